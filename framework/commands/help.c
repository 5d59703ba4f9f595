/* The texts of --help. Options are listed from their declarations, so a plugin's appear by themselves. */
#include <string.h>

#include "codecs/formats.h"
#include "commands/commands.h"
#include "io/paths.h"
#include "modules/module_file.h"
#include "modules/options.h"
#include "modules/types.h"

enum { OPTION_WIDTH = 24 };

static const char overview[] = "Usage: pzl COMMAND [ARGUMENT...] [OPTION...]\n\n"
                               "Generates, solves, verifies and converts puzzles.\n\n"
                               "Commands:\n"
                               "  generate  make new puzzles, each with its solution\n"
                               "  solve     add a solution to each puzzle\n"
                               "  verify    say what is wrong with each puzzle and its solution\n"
                               "  convert   write puzzles in another format\n"
                               "  show      draw puzzles in the terminal\n"
                               "  play      play a puzzle\n"
                               "  edit      change a puzzle\n"
                               "  diff      say what differs between two puzzles\n"
                               "  serve     open the workbench in a browser\n"
                               "  list      show the installed types, formats and dictionaries\n"
                               "  cache     list or clear the computed tables\n"
                               "  plugin    start a plugin of your own, or check one\n";

static const char overview_end[] = "\nExamples:\n"
                                   "  pzl generate crossword -o crossword.pdf\n"
                                   "  pzl verify submissions/\n"
                                   "  pzl convert monday.puz monday.ipuz\n"
                                   "  pzl solve cube \"R U F' D2\"\n\n"
                                   "`pzl COMMAND --help` explains a command, and `pzl COMMAND TYPE --help` adds a "
                                   "type's options.\n"
                                   "Status: 0 done, 1 the answer is no, 2 bad usage, input or output, 3 out of time, "
                                   "130 interrupted.\n";

#define INPUT_TEXT                                                                                                     \
    "INPUT is files, folders, or - for standard input. It may also be a type's name, followed by one\n"                \
    "puzzle on one line, or by nothing to read one a line from standard input.\n\n"

static const char *const usages[] = {
    [VERB_GENERATE] = "Usage: pzl generate TYPE [-n N] [OPTION...]\n\n"
                      "Makes new puzzles, each with its solution. The same --seed makes the same ones.\n\n"
                      "Examples:\n"
                      "  pzl generate crossword --size 11 -o class.pdf\n"
                      "  pzl generate cube -n 5 --get scramble\n",
    [VERB_SOLVE] =
        "Usage: pzl solve INPUT [OPTION...]\n\n"
        "Writes the same puzzles, each with a solution. One that stays unsolved is written as it is.\n" INPUT_TEXT
        "Examples:\n"
        "  pzl solve grid.txt --dict words.dict -o filled.puz\n"
        "  pzl solve string-rotation \"apple 3 L\" --get solution.result\n",
    [VERB_VERIFY] =
        "Usage: pzl verify INPUT [OPTION...]\n\n"
        "Says what is wrong with each puzzle, and with its solution if it has one.\n" INPUT_TEXT "Examples:\n"
        "  pzl verify submissions/ --style american\n"
        "  pzl verify attempts/ --key answers.yaml --json\n",
    [VERB_CONVERT] =
        "Usage: pzl convert IN OUT\n"
        "       pzl convert INPUT [--to FORMAT] [-o FILE | --out-dir DIR] [OPTION...]\n\n"
        "Writes the same puzzles in another format, and lists whatever that format cannot hold.\n" INPUT_TEXT
        "Examples:\n"
        "  pzl convert monday.puz monday.yaml\n"
        "  pzl convert archive/ --to ipuz --out-dir converted/\n",
    [VERB_SHOW] = "Usage: pzl show INPUT [--solution] [OPTION...]\n\n"
                  "Draws puzzles in the terminal. For a file, convert to svg, pdf or html.\n" INPUT_TEXT "Examples:\n"
                  "  pzl show monday.puz --solution\n"
                  "  pzl show cube \"R U R' U'\"\n",
    [VERB_PLAY] = "Usage: pzl play FILE|TYPE [OPTION...]\n\n"
                  "Plays a puzzle. It reads plain lines when standard input is not a terminal.\n"
                  "In a game, `help` lists what can be typed. With -o, progress is saved there.\n\n"
                  "Examples:\n"
                  "  pzl play monday.puz\n"
                  "  pzl play cube\n",
    [VERB_EDIT] = "Usage: pzl edit FILE EDIT... [-o FILE] [OPTION...]\n\n"
                  "Writes the puzzle after these edits, in order. If one is bad, nothing is written.\n"
                  "Every type has `set KEY VALUE`, with KEY as for --get; the value null removes it.\n"
                  "`pzl edit TYPE --help` lists a type's own edits.\n\n"
                  "Examples:\n"
                  "  pzl edit monday.puz \"set title Cats, mostly\" -o monday.puz\n",
    [VERB_DIFF] = "Usage: pzl diff A B [--json] [OPTION...]\n\n"
                  "Says what differs between two puzzles, in any two formats. The status is 1 if anything does.\n\n"
                  "Examples:\n"
                  "  pzl diff draft.puz final.ipuz\n",
};

/* Prints the heading before the first option, and then forgets it. */
static void print_options(pzl_job *job, pzl_buffer *out, const pzl_export *export, const char **heading)
{
    for (const pzl_option *option = first_option(export); option; option = option_after(option)) {
        if (job->request->verb != VERB_OTHER && !option_applies(job->request, export, option))
            continue;
        if (*heading)
            pzl_print(out, "\n%s:\n", *heading);
        *heading = NULL;
        const char *form = pzl_format(job, "%s %s", option_spelling(job, option->name),
                                      option->kind == PZL_OPTION_FLAG ? ""
                                      : option->value                 ? option->value
                                                                      : "VALUE");
        if (strlen(form) > OPTION_WIDTH)
            pzl_print(out, "  %s\n", form);
        pzl_print(out, "  %-*s %s\n", OPTION_WIDTH, strlen(form) > OPTION_WIDTH ? "" : form,
                  option->help ? option->help : "");
    }
}

static void print_plugin_options(pzl_job *job, pzl_buffer *out, const char *name)
{
    const char *heading = pzl_format(job, "Options of %s", name);
    for (struct registration *registered = registry_first(job);
         (registered = registration_search(registered, name, NULL)); registered = registered->next)
        print_options(job, out, registered->export, &heading);
}

static pzl_result help_for_type(pzl_job *job, const char *name, pzl_buffer *out)
{
    const struct registration *registered = type_named_by(job, name);
    if (!registered)
        return pzl_usage(job, "there is no puzzle type \"%s\"%s", name, type_hint(job, name));
    const pzl_line *line = pzl_interface(job, name, PZL_LINE);
    pzl_print(out, "\n%s: %s\n", name, registered->export->summary ? registered->export->summary : "a puzzle type");
    if (line && line->example)
        pzl_print(out, "Its one-line form: %s\n", line->example);
    const pzl_edit *edits = job->request->verb == VERB_EDIT ? pzl_interface(job, name, PZL_EDIT) : NULL;
    if (edits && edits->help)
        pzl_print(out, "\nEdits of %s:\n%s%s", name, edits->help, has_suffix(edits->help, "\n") ? "" : "\n");
    print_plugin_options(job, out, name);
    return PZL_DONE;
}

static void help_for_formats(pzl_job *job, pzl_buffer *out)
{
    for (struct registration *registered = registry_load(job, ROLE_ANY); registered; registered = registered->next)
        if (format_of(registered).registered)
            print_plugin_options(job, out, registered->export->name);
    pzl_print(out, "\n`pzl %s TYPE --help` lists a type's own options%s.\n", job->request->command, type_hint(job, ""));
}

pzl_result help_for_command(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    const char *heading = "Options";
    if (job->request->verb == VERB_OTHER) {
        const pzl_export *export = command_named(job, job->request->command);
        if (!export)
            return PZL_NO_MEMORY;
        pzl_append_text(out, ((const pzl_command *)export->table)->usage);
        print_options(job, out, export, &heading);
        return PZL_DONE;
    }
    pzl_append_text(out, usages[job->request->verb]);
    print_options(job, out, &host_options, &heading);
    print_options(job, out, &later_host_options, &heading);
    const char *word = pzl_text(pzl_item(arguments, 0));
    if (word && (type_named_by(job, word) || !(strpbrk(word, "./") || pzl_exists(job, PZL_PATH, word))))
        return help_for_type(job, word, out);
    help_for_formats(job, out);
    return PZL_DONE;
}

static pzl_result help(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    (void)arguments;
    pzl_append_text(out, overview);
    struct registration *registered = registry_load(job, ROLE_TYPES | ROLE_FORMATS);
    for (; (registered = registration_search(registered, NULL, PZL_COMMAND)); registered = registered->next)
        pzl_print(out, "  %-9s %s\n", registered->export->name,
                  registered->export->summary ? registered->export->summary : "");
    pzl_append_text(out, overview_end);
    return PZL_DONE;
}

static const pzl_command command = {.size = sizeof command, .usage = "Usage: pzl help [COMMAND]\n", .run = help};

const pzl_export help_command = PZL_EXPORT(.interface = PZL_COMMAND, .name = "help", .table = &command);
