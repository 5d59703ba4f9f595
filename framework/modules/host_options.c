/* The options that belong to no plugin. */
#include "job/parallel.h"
#include "modules/options.h"

enum {
    WRITING = PZL_FOR_GENERATE | PZL_FOR_SOLVE | PZL_FOR_CONVERT,
    PICTURING = WRITING | PZL_FOR_SHOW,
    STREAMING = PZL_FOR_WRITING | PZL_FOR_VERIFY,
    SEARCHING = PZL_FOR_GENERATE | PZL_FOR_SOLVE | PZL_FOR_PLAY
};

static const pzl_option options[] = {
    PZL_OPTION(.name = "puzzles", .kind = PZL_OPTION_INT, .commands = PZL_FOR_GENERATE, .value = "N",
               .help = "how many to make (1)", .min = 1, .max = 1e15),
    PZL_OPTION(.name = "output", .kind = PZL_OPTION_TEXT, .value = "FILE",
               .help = "where to write (standard output); a name that ends in .gz is gzipped"),
    PZL_OPTION(.name = "out-dir", .kind = PZL_OPTION_TEXT, .commands = WRITING, .value = "DIR",
               .help = "one output for each input, numbered where a format holds one puzzle"),
    PZL_OPTION(.name = "to", .kind = PZL_OPTION_TEXT, .commands = PICTURING, .value = "FORMAT",
               .help = "the format to write (the output's suffix, else yaml)"),
    PZL_OPTION(.name = "get", .kind = PZL_OPTION_TEXT, .commands = WRITING, .value = "KEY",
               .help = "print only this value, such as solution.moves"),
    PZL_OPTION(.name = "from", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_READING, .value = "FORMAT",
               .help = "the format to read (found from the content, then the suffix)"),
    PZL_OPTION(.name = "type", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_READING, .value = "TYPE",
               .help = "for input that does not name its type"),
    PZL_OPTION(.name = "encoding", .kind = PZL_OPTION_TEXT, .value = "NAME",
               .help = "of text that is not UTF-8, such as cp949 or windows-1252 (guessed)"),
    PZL_OPTION(.name = "solution", .commands = PICTURING, .help = "show the solution in a picture"),
    PZL_OPTION(.name = "no-solution", .commands = PICTURING, .help = "strip the solution from the output"),
    PZL_OPTION(.name = "seed", .kind = PZL_OPTION_TEXT, .value = "S",
               .help = "a whole number that decides all chance (0; generate draws one)"),
    PZL_OPTION(.name = "threads", .kind = PZL_OPTION_INT, .value = "N", .help = "how many to use (every core)",
               .min = 1, .max = MAX_THREADS),
    PZL_OPTION(.name = "timeout", .kind = PZL_OPTION_REAL, .commands = STREAMING | SEARCHING, .value = "SECONDS",
               .help = "give up on a puzzle after this long (never)", .min = 0, .max = 1e9),
    PZL_OPTION(.name = "strict", .help = "count warnings as errors, and write no puzzle that has one"),
    PZL_OPTION(.name = "ignore", .kind = PZL_OPTION_TEXT, .value = "CODE",
               .help = "drop this kind of finding; may be repeated"),
    PZL_OPTION(.name = "json", .help = "print reports as JSON Lines"),
    PZL_OPTION(.name = "colour", .commands = PZL_FOR_SHOW | PZL_FOR_PLAY,
               .help = "use colour even when not writing to a terminal"),
    PZL_OPTION(.name = "columns", .kind = PZL_OPTION_INT, .commands = PZL_FOR_SHOW | PZL_FOR_PLAY, .value = "N",
               .help = "the width to fit (the terminal's)", .min = 1, .max = 100000),
    PZL_OPTION(.name = "lines", .commands = PZL_FOR_PLAY, .help = "play by typing lines, not on the full screen"),
    PZL_OPTION(.name = "help", .help = "explain the command"),
    {0},
};

/* Those that are younger than 1.0, so that a plugin may have taken their names first. */
static const pzl_option later_options[] = {
    PZL_OPTION(.name = "to", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_VERIFY, .value = "FORMAT",
               .help = "give the reports as a table, in csv or tsv"),
    PZL_OPTION(.name = "grade", .commands = PZL_FOR_VERIFY,
               .help = "mark each solution as someone's answer, so that a missing one is an error"),
    PZL_OPTION(.name = "prove", .commands = PZL_FOR_VERIFY, .help = "check every claim, however long it takes"),
    PZL_OPTION(.name = "duplicates", .commands = PZL_FOR_VERIFY,
               .help = "warn of each puzzle that repeats an earlier one"),
    PZL_OPTION(.name = "force",
               .help = "write over an input without keeping it as NAME~, or over an OUT that looks like one"),
    PZL_OPTION(.name = "audit", .help = "warn of each option that a plugin reads but has not declared"),
    {0},
};

const pzl_export later_host_options = PZL_EXPORT(.name = "pzl", .options = later_options);
const pzl_export host_options = PZL_EXPORT(.name = "pzl", .options = options);
