#include "dict/command.h"

#include "dict/actions.h"
#include "fill/grid_request.h"
#include "words/loading.h"

#include <string.h>

static const struct action {
    const char *name;
    pzl_result (*run)(pzl_job *job, const pzl_node *arguments, pzl_buffer *out);
    const char *options; /* those that it heeds, each between spaces */
} actions[] = {
    {"import", dict_import, " name scowl wordnet hunspell "},
    {"match", dict_match, " dict exclude min-score top "},
    {"anagram", dict_anagram, " dict exclude min-score top "},
    {"stats", dict_stats, " dict exclude min-score "},
    {"candidates", dict_candidates, " dict exclude min-score top prove clued distinct-stems max-shared "},
    {"history", dict_history, " dict "},
    {0},
};

/* An option that another action heeds and this one would ignore, or NULL. */
static const char *misplaced_option(pzl_job *job, const struct action *action)
{
    for (const pzl_option *option = dict_options; option->name; option++) {
        const char *spaced = pzl_format(job, " %s ", option->name);
        for (const struct action *other = actions; other->name && pzl_option_given(job, option->name); other++)
            if (strstr(other->options, spaced) && !strstr(action->options, spaced))
                return option->name;
    }
    return NULL;
}

static pzl_result run(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    const char *name = pzl_text(pzl_item(arguments, 0));
    for (const struct action *action = actions; name && action->name; action++) {
        if (strcmp(name, action->name) != 0)
            continue;
        const char *misplaced = misplaced_option(job, action);
        if (misplaced)
            return pzl_usage(job, "pzl dict %s does not take --%s", name, misplaced);
        return action->run(job, arguments, out);
    }
    return pzl_usage(job, "pzl dict takes import, match, anagram, stats, candidates or history; see pzl dict --help");
}

const pzl_command dict_command = {
    .size = sizeof dict_command,
    .usage = "Usage: pzl dict import                compile english-large and korean-large from the system's packages\n"
             "       pzl dict import FILE...        keep your own lists under a name, for --dict\n"
             "       pzl dict import FOLDER         the same with the answers and clues of its puzzles\n"
             "       pzl dict history TEXT          where an answer or a clue has run in those puzzles\n"
             "       pzl dict candidates FILE 17a   words that the crossings leave possible in an entry\n"
             "       pzl dict candidates FILE       their number for every entry\n"
             "       pzl dict match PATTERN         words that fit: ? is any letter, and * any run of letters\n"
             "       pzl dict anagram LETTERS       words of just these letters; ? is a blank\n"
             "       pzl dict stats [NAME|FILE]...  words, clues and scores by length\n\n"
             "Examples:\n"
             "  pzl dict match 'C?T'\n"
             "  pzl dict anagram listen --dict english\n",
    .run = run,
};

const pzl_option dict_options[] = {
    WORD_LIST_OPTIONS(0),
    FILL_RULE_OPTIONS(0),
    PZL_OPTION(.name = "top", .kind = PZL_OPTION_INT, .value = "N", .min = 1, .max = INT32_MAX,
               .help = "print only the first N words"),
    PZL_OPTION(.name = "prove", .kind = PZL_OPTION_FLAG, .help = "candidates: only those that lead to a whole fill"),
    PZL_OPTION(.name = "name", .kind = PZL_OPTION_TEXT, .value = "NAME",
               .help = "import: what to call the list (the first file's name)"),
    PZL_OPTION(.name = "scowl", .kind = PZL_OPTION_TEXT, .value = "DIR",
               .help = "import: SCOWL's word files (/usr/share/dict/scowl)"),
    PZL_OPTION(.name = "wordnet", .kind = PZL_OPTION_TEXT, .value = "DIR",
               .help = "import: WordNet's database (/usr/share/wordnet)"),
    PZL_OPTION(.name = "hunspell", .kind = PZL_OPTION_TEXT, .value = "FILE",
               .help = "import: hunspell-ko's dictionary (/usr/share/hunspell/ko.dic)"),
    {0},
};
