/* Extending pzl: the one header that a puzzle type or a file format includes.
 *
 * A module defines pzl_module_v1, which lists what it exports. Each export is a small table of functions for one named,
 * versioned interface. Exports with the same name belong together: the type "cube", its one-line form, its picture.
 *
 * The host calls these functions from several threads at once, each call with a job of its own, so a module keeps no
 * mutable state outside of a job. It never prints, exits, opens a path of its own or reads the environment. It is
 * always called in the C locale, whichever the host program has set, so printf, strtod and ctype.h mean the same
 * everywhere.
 *
 * Structs start with their size and are only ever appended to, so a compiled module works with every later pzl. */
#ifndef PZL_PLUGIN_H
#define PZL_PLUGIN_H

#include <pzl/io.h>
#include <pzl/job.h>
#include <pzl/play.h>
#include <pzl/scene.h>
#include <pzl/text.h>
#include <pzl/tree.h>

/* ---- Modules ---- */

typedef enum pzl_option_kind { PZL_OPTION_FLAG, PZL_OPTION_TEXT, PZL_OPTION_INT, PZL_OPTION_REAL } pzl_option_kind;

enum {
    PZL_FOR_GENERATE = 1,
    PZL_FOR_SOLVE = 2,
    PZL_FOR_VERIFY = 4,
    PZL_FOR_CONVERT = 8,
    PZL_FOR_SHOW = 16,
    PZL_FOR_PLAY = 32,
    PZL_FOR_READING = 64,
    PZL_FOR_WRITING = 128
};

typedef struct pzl_option {
    size_t size;
    const char *name; /* without the dashes; it may be declared again for other commands */
    pzl_option_kind kind;
    unsigned commands; /* PZL_FOR_ flags; READING and WRITING mean every command that does so; 0 means all */
    const char *value; /* what --help calls the value, such as "N". Choices written as "a|b|c" are enforced */
    const char *help;  /* one line, which names the default */
    double min, max;   /* the range of a number, unless both are 0 */
} pzl_option;

#define PZL_OPTION(...)                                                                                                \
    {                                                                                                                  \
        .size = sizeof(pzl_option), __VA_ARGS__                                                                        \
    }

typedef struct pzl_export {
    size_t size;
    const char *interface;
    const char *name;          /* lower-case letters, digits and hyphens */
    const char *summary;       /* one line for `pzl list` */
    const pzl_option *options; /* NULL, or an array that ends with {0} */
    const void *table;
} pzl_export;

#define PZL_EXPORT(...)                                                                                                \
    {                                                                                                                  \
        .size = sizeof(pzl_export), __VA_ARGS__                                                                        \
    }

/* The module's one symbol. It returns a static array that ends with {0}. */
PZL_API const pzl_export *pzl_module_v1(void);

/* ---- Puzzle types ---- */

#define PZL_TYPE "pzl.type/1"

/* The host sets and checks `pzl`, `type`, `title`, `author`, `copyright`, `notes`, `language` and `generated`. */
typedef struct pzl_type {
    size_t size;
    /* Checks the shape of a document and spells out its defaults and short forms, keeping unknown keys. Doing so twice
     * changes nothing. Every other function, and every codec that writes, gets only puzzles that passed it. */
    pzl_result (*normalise)(pzl_job *job, pzl_node *puzzle);
    /* Fills in a new puzzle with its solution. The host normalises it afterwards. May be NULL. */
    pzl_result (*generate)(pzl_job *job, pzl_node *puzzle);
    /* Adds or replaces the solution. On failure the puzzle must be left as it was. May be NULL. */
    pzl_result (*solve)(pzl_job *job, pzl_node *puzzle);
    /* Reports all that is wrong with the puzzle, and with its solution if it has one. The errors reported decide the
     * verdict, so PZL_DONE and PZL_WRONG are alike here. May be NULL. */
    pzl_result (*verify)(pzl_job *job, const pzl_node *puzzle);
} pzl_type;

/* A puzzle on one line, as in `pzl solve cube "R U F'"`. */
#define PZL_LINE "pzl.line/1"

typedef struct pzl_line {
    size_t size;
    const char *example;
    /* Puts the line's keys into a puzzle that has only its type, and whose place is the line's. */
    pzl_result (*read)(pzl_job *job, const char *line, pzl_node *puzzle);
    /* Appends the puzzle without a line feed. The host reports the keys that do not read back as `lossy`. */
    pzl_result (*write)(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out);
} pzl_line;

/* A layout of the type's own for spreadsheets, with one puzzle to a file. `rows` is a list of lists of scalars. Rows
 * that were read have their places, no empty cells at their ends, and null for an empty cell. */
#define PZL_ROWS "pzl.rows/1"

typedef struct pzl_rows {
    size_t size;
    /* Whether the first rows of a sheet (32 at most) are in this layout. */
    bool (*matches)(pzl_job *job, const pzl_node *rows);
    pzl_result (*read)(pzl_job *job, const pzl_node *rows, pzl_node *puzzle);
    pzl_result (*write)(pzl_job *job, const pzl_node *puzzle, pzl_node *rows);
} pzl_rows;

/* Claims documents that have no `type`. */
#define PZL_RECOGNISE "pzl.recognise/1"

typedef struct pzl_recognise {
    size_t size;
    bool (*matches)(const pzl_node *document);
} pzl_recognise;

/* For --no-solution, where removing the key `solution` is not enough. */
#define PZL_CONCEAL "pzl.conceal/1"

typedef struct pzl_conceal {
    size_t size;
    pzl_result (*conceal)(pzl_job *job, pzl_node *puzzle);
} pzl_conceal;

/* Changes that are typed, as in `pzl edit FILE "clue 17a Tabby"`: a verb, and after a space its argument. The host has
 * `set`, and the options for solving apply. */
#define PZL_EDIT "pzl.edit/1"

typedef struct pzl_edit {
    size_t size;
    const char *verbs; /* separated by spaces */
    const char *help;  /* a line for each edit, for --help */
    /* The argument may be "". The host normalises the puzzle afterwards, and drops it after any error; report a bad
     * edit as `malformed`. An edit must not leave a solution or a claim that it has made false. */
    pzl_result (*apply)(pzl_job *job, pzl_node *puzzle, const char *verb, const char *argument);
} pzl_edit;

/* ---- File formats ---- */

#define PZL_CODEC "pzl.codec/1"

enum {
    PZL_CODEC_MANY = 1,  /* a file holds any number of puzzles */
    PZL_CODEC_BINARY = 2 /* not to be written to a terminal */
};

/* A probe's score. The highest wins, the file's suffix decides between equals, and any other tie is an error. A codec
 * whose suffix the file has is tried even if it scores nothing, as long as no other scores PZL_PROBE_LIKELY. */
enum { PZL_PROBE_NO = 0, PZL_PROBE_PERHAPS = 25, PZL_PROBE_LIKELY = 50, PZL_PROBE_CERTAIN = 100 };

typedef struct pzl_codec {
    size_t size;
    const char *suffixes; /* separated by spaces, the usual one first: "yaml yml" */
    const char *type;     /* the one type that it holds, or NULL for any; the host sets and checks it */
    unsigned flags;
    const char *separator; /* NULL, or what the host writes between two puzzles */
    /* Scores the input from 0 to 100 by peeking at it. NULL if the codec only writes or is only asked for by name. */
    int (*probe)(pzl_input *input);
    /* Emits each puzzle. NULL if the codec only writes. */
    pzl_result (*read)(pzl_job *job, pzl_input *input);
    /* Appends one puzzle, with a `lossy` warning for each thing that the format cannot hold. To refuse the puzzle,
     * report an error; what was appended is then dropped. NULL if the codec only reads. */
    pzl_result (*write)(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out);
    /* NULL, or appends the end of a file. A codec that has it gets one file's puzzles one by one and in order, and may
     * keep state between them with pzl_file_state. */
    pzl_result (*finish)(pzl_job *job, pzl_buffer *out);
} pzl_codec;

/* For `write` and `finish` of a codec that has `finish`: zeroed memory, the same each time for one output file, given
 * to `release` (which may be NULL) and freed when that file is closed. NULL marks the job. */
PZL_API void *pzl_file_state(pzl_job *job, size_t size, void (*release)(void *state));

/* A codec keeps what the type has no place for in a map under its own name, at the root of a puzzle or in any map
 * within it. This export, with the codec's name, says what the keys of those maps are. Each list has spaces between its
 * words, and may be NULL. Without the export nothing is spare, and --no-solution removes the maps whole. */
#define PZL_KEYS "pzl.keys/1"

typedef struct pzl_keys {
    size_t size;
    /* Keys that only say how a file was spelt: to drop one is not `lossy`, and puzzles that differ in one are the same.
     * "*" is every key but those listed after a '!', as in "* !layers". */
    const char *spare;
    /* Keys, or dotted paths such as "layers.key", that could give the solution away. --no-solution removes them. */
    const char *revealing;
} pzl_keys;

/* Whether an installed codec has declared a key of its own map to be spare. */
PZL_API bool pzl_is_spare(pzl_job *job, const char *format, const char *key);

/* A format that holds rows of cells. The host maps them to and from puzzles, and passes them to pzl_read_rows. */
#define PZL_SHEET "pzl.sheet/1"

typedef struct pzl_sheet {
    size_t size;
    const char *suffixes;
    int (*probe)(pzl_input *input);
    pzl_result (*read)(pzl_job *job, pzl_input *input, pzl_row_reader *reader, void *context);
    /* Appends one row; the first of a file has `line` 1. NULL if the format is only read. */
    pzl_result (*write)(pzl_job *job, const pzl_row *row, pzl_buffer *out);
} pzl_sheet;

/* ---- Commands ---- */

/* `pzl NAME ARGUMENT...`, with the export's options. */
#define PZL_COMMAND "pzl.command/1"

typedef struct pzl_command {
    size_t size;
    const char *usage; /* the lines that --help prints above the options, with examples */
    /* `arguments` is a list of texts. What is appended to `out` goes to standard output, or to the file of -o.
     * pzl_emit(job, NULL) lets the host pass on what is there so far, which may empty `out`. */
    pzl_result (*run)(pzl_job *job, const pzl_node *arguments, pzl_buffer *out);
} pzl_command;

/* A section of `pzl list`, such as the dictionaries. The export's name is its key, and the summary its heading. */
#define PZL_INVENTORY "pzl.inventory/1"

typedef struct pzl_inventory {
    size_t size;
    /* Appends a map for each thing, with at least `name` and `summary`. */
    pzl_result (*list)(pzl_job *job, pzl_node *things);
} pzl_inventory;

#endif
