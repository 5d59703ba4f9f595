/* Telling options from arguments on a command line. */
#include <ctype.h>
#include <string.h>

#include "modules/options.h"
#include "run/run.h"
#include "text/c_locale.h"

static const char *long_name(char letter)
{
    return letter == 'o' ? "output" : letter == 'n' ? "puzzles" : letter == 'h' ? "help" : NULL;
}

/* A negative number is an argument, and so is a one-line puzzle such as "-x 1 L". */
static bool is_option(const char *word)
{
    if (word[0] != '-' || word[1] == '\0' || isdigit((unsigned char)word[1]))
        return false;
    return word[strcspn(word, " =")] != ' ';
}

/* Takes the option at `words[0]`, and returns how many words it used. */
static int take_option(pzl_run *run, int count, char *const *words)
{
    const char *word = words[0];
    const char *name = long_name(word[1]);
    const char *value = word[2] ? word + 2 : NULL;
    if (word[1] == '-') {
        size_t length = strcspn(word + 2, "=");
        name = pzl_format(pzl_run_job(run), "%.*s", (int)length, word + 2);
        value = word[2 + length] ? word + 3 + length : NULL;
    } else if (!name) {
        pzl_usage(pzl_run_job(run), "there is no option %s%s", word,
                  word[2] ? "; long options start with two dashes" : "");
        return count;
    }
    const pzl_option *option = option_declared(&run->request, name);
    if (!option)
        return count;
    bool takes_next = option->kind != PZL_OPTION_FLAG && !value && count > 1;
    pzl_run_option(run, name, takes_next ? words[1] : value);
    return takes_next ? 2 : 1;
}

void pzl_run_parse(pzl_run *run, int count, char *const *words)
{
    USE_C_LOCALE;
    if (!run || !command_exists(&run->request))
        return;
    bool options_ended = false;
    for (int at = 0; at < count;) {
        if (options_ended || !is_option(words[at])) {
            pzl_run_argument(run, words[at++]);
        } else if (strcmp(words[at], "--") == 0) {
            options_ended = true;
            at++;
        } else {
            at += take_option(run, count - at, words + at);
        }
    }
}
