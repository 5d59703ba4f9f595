#include "plugin/command.h"

#include <stdlib.h>
#include <string.h>

#include "console.h"

static const double usual_seconds = 60;

static const char usage[] =
    "Usage: pzl plugin new NAME [--rules | --codec]\n"
    "       pzl plugin check MODULE [SAMPLE...] [--timeout SECONDS]\n\n"
    "`new` writes a working puzzle type in ./NAME, with --rules a logic puzzle on the rules kit, or with --codec a\n"
    "file format.\n"
    "`check` tries a module against the rules that all plugins follow. It uses the puzzles that can be\n"
    "generated, and any SAMPLE files. A rule that takes longer than --timeout (60) counts as a hang.\n\n"
    "Examples:\n"
    "  pzl plugin new riddle\n"
    "  pzl plugin check riddle/build/riddle.so\n";

pzl_status plugin_complain(const char *message)
{
    (void)fputs("pzl: error: ", stderr);
    console_print_safely(stderr, *message ? message : "out of memory");
    (void)fputs("\n", stderr);
    return PZL_STATUS_FAILED;
}

static pzl_status dispatch(pzl_job *job, int count, char *const *words)
{
    bool checking = count > 0 && strcmp(words[0], "check") == 0;
    if (!checking && (count == 0 || strcmp(words[0], "new") != 0))
        return plugin_complain("say `pzl plugin new NAME` or `pzl plugin check MODULE`");
    const char *subject = NULL;
    pzl_node *samples = pzl_put_list(pzl_document(job), "samples");
    enum starter starter = STARTER_TYPE;
    double seconds = usual_seconds;
    for (int i = 1; i < count; i++) {
        bool may_choose = !checking && starter == STARTER_TYPE;
        if (may_choose && strcmp(words[i], "--codec") == 0)
            starter = STARTER_CODEC;
        else if (may_choose && strcmp(words[i], "--rules") == 0)
            starter = STARTER_RULES;
        else if (checking && strcmp(words[i], "--timeout") == 0)
            seconds = ++i < count ? strtod(words[i], NULL) : 0;
        else if (words[i][0] == '-' || (subject && !checking))
            return plugin_complain(pzl_format(job, "\"%s\" is not expected here; see `pzl plugin --help`", words[i]));
        else if (subject)
            pzl_put_text(samples, NULL, words[i]);
        else
            subject = words[i];
    }
    if (!subject)
        return plugin_complain(checking ? "name the module to check, such as build/riddle.so" : "name the plugin");
    if (!(seconds > 0))
        return plugin_complain("--timeout needs a number of seconds above 0");
    return checking ? plugin_check(job, subject, samples, seconds) : plugin_scaffold(job, subject, starter);
}

pzl_status plugin_command(int count, char *const *words, bool explain)
{
    for (int i = 0; i < count; i++)
        explain |= strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0;
    if (explain)
        return fputs(usage, stdout) < 0 ? PZL_STATUS_FAILED : PZL_STATUS_DONE;
    pzl_run *owner = pzl_run_new("plugin", NULL);
    pzl_status status = owner ? dispatch(pzl_run_job(owner), count, words) : plugin_complain("");
    pzl_run_free(owner);
    return fflush(stdout) == 0 ? status : PZL_STATUS_FAILED;
}
