/* Reading files and keeping data. Include pzl/plugin.h, not this.
 *
 * An input belongs to the job that it was passed to or opened by. Gzip is undone on the way. Text comes as UTF-8 with
 * line feeds and no BOM, however it was saved: any other encoding is guessed, and named in a note. A reader that fails
 * has reported why, with the file's name; pzl_input_result then gives the result to return. */
#ifndef PZL_IO_H
#define PZL_IO_H

#include <pzl/base.h>

typedef struct pzl_input pzl_input;

/* The name for messages. */
PZL_API const char *pzl_input_name(const pzl_input *input);

/* PZL_DONE unless reading has failed. */
PZL_API pzl_result pzl_input_result(const pzl_input *input);

/* The start of the input (1 MiB at most) with a NUL after it, without using it up or reporting anything. Valid until
 * the input is read. On a pipe it waits for that much, or for the end. What is not text peeks as "". `length` may be
 * NULL in all of these. */
PZL_API const unsigned char *pzl_peek_bytes(pzl_input *input, size_t *length);
PZL_API const char *pzl_peek_text(pzl_input *input, size_t *length);

/* For probes: the JSON object that the text starts with, as far as it is sound and lies in the first `most` bytes that
 * can be peeked at. It may reach further, since all probes share one parse. Empty or NULL if there is no object. */
PZL_API const pzl_node *pzl_peek_json(pzl_input *input, size_t most);

/* For a format that declares or defines its encoding, before the input is read: text that is not UTF-8 is then taken
 * as this, and not guessed. A byte order mark and the user's --encoding still come first. The name is copied. */
PZL_API void pzl_declare_encoding(pzl_input *input, const char *encoding);

/* The whole input (256 MiB at most) with a NUL after it, valid until the job ends; NULL on failure. Text is in NFC and
 * may be changed in place. Use only one way of reading on an input. */
PZL_API const unsigned char *pzl_read_bytes(pzl_input *input, size_t *length);
PZL_API char *pzl_read_text(pzl_input *input, size_t *length);

/* The whole input as one JSON object with its places, which the probes have often parsed already. It is valid until the
 * job ends. NULL on failure: return pzl_failure. */
PZL_API const pzl_node *pzl_read_json(pzl_input *input);

/* The next line, in NFC and without its line feed, or the next piece of text of any length. Valid until the next call.
 * NULL at the end and on failure. */
PZL_API const char *pzl_read_line(pzl_input *input, size_t *length);
PZL_API const char *pzl_read_piece(pzl_input *input, size_t *length);

/* One row of a spreadsheet, valid during the call that it is passed to. */
typedef struct pzl_row {
    size_t size;
    size_t line; /* where it starts in the file, from 1 */
    size_t count;
    const char *const *cells;
    const bool *literal; /* NULL, or for each cell: it is text, even if it looks like a number */
} pzl_row;

typedef pzl_result pzl_row_reader(pzl_job *job, const pzl_row *row, void *context);

/* Reads the input as a spreadsheet in whichever installed format it has (CSV if no other claims it). Cells are in NFC.
 * Empty rows may be passed or left out. Stops at the first result other than PZL_DONE. */
PZL_API pzl_result pzl_read_rows(pzl_job *job, pzl_input *input, pzl_row_reader *reader, void *context);

/* Reads the first puzzle of an input in any format, normalised. The job owns it. NULL on failure. */
PZL_API pzl_node *pzl_read_puzzle(pzl_job *job, pzl_input *input);

/* Appends every puzzle of an input to a list, likewise. It stops at the first that cannot be read. */
PZL_API pzl_result pzl_read_puzzles(pzl_job *job, pzl_input *input, pzl_node *list);

/* The same for a file that was met in a folder. One that no codec knows adds nothing, and one that cannot be read gets
 * only the warning `skipped`. Nothing is said of the puzzles that are added. */
PZL_API pzl_result pzl_skim_puzzles(pzl_job *job, const char *path, pzl_node *list);

typedef enum pzl_origin {
    PZL_PATH,     /* a path that the user gave in an option or an argument */
    PZL_SHIPPED,  /* data installed with pzl, such as "dicts/english.csv" */
    PZL_USER_DATA /* the same under $XDG_DATA_HOME/pzl */
} pzl_origin;

PZL_API bool pzl_exists(pzl_job *job, pzl_origin origin, const char *name);

/* Where a file is, to tell the user. The job owns it. NULL if there is no such place, as for want of a home folder. */
PZL_API const char *pzl_path(pzl_job *job, pzl_origin origin, const char *name);

/* The names in a folder that do not start with a dot, in byte order and ending with NULL. The job owns them. NULL if it
 * is no folder or cannot be read, which is not reported. */
PZL_API const char *const *pzl_folder(pzl_job *job, pzl_origin origin, const char *name);

/* Opens a file until the job ends. NULL after reporting why not. */
PZL_API pzl_input *pzl_open(pzl_job *job, pzl_origin origin, const char *name);

/* An input over bytes in memory, such as a member of a zip, which must last as long as it does. */
PZL_API pzl_input *pzl_open_bytes(pzl_job *job, const char *name, const void *bytes, size_t length);

/* Replaces a file under PZL_USER_DATA, whole or not at all. */
PZL_API pzl_result pzl_save(pzl_job *job, const char *name, const void *bytes, size_t length);

#endif
