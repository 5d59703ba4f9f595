/* The parts of reading Exolve. Those that return false have reported why. */
#ifndef EXOLVE_READER_H
#define EXOLVE_READER_H

#include "syntax.h"

/* From a line "exolve-name: value" up to the next such line. Its lines are trimmed, and have no comments. */
struct exolve_section {
    const char *name; /* in lower case, without the prefix */
    char *value;
    size_t line; /* the index of its own line */
    struct crossword_line_range body;
};

/* What a clue's line says that can only be understood once all of them are read. */
struct exolve_pending {
    size_t list, position;
    const char *links; /* the labels after its own, or NULL */
    size_t start;      /* the cell that it names, if `placed` */
    bool placed, bracketed;
};

struct exolve_reader {
    struct crossword_lines lines;
    size_t begin; /* the index of the puzzle's first line */
    struct exolve_section *sections;
    size_t count, capacity;
    bool spaced_cells; /* a cell may hold several characters */
    bool zero_allowed;
    bool signed_copyright;  /* its sign was moved to a comment */
    bool *reversed;         /* NULL, or for each entry whether it is */
    pzl_node *by_last_cell; /* the positions of those entries, under names such as "12 across" */
    struct crossword *puzzle;
    struct exolve_pending *pending;
    size_t pending_count, pending_capacity;
};

int exolve_probe(pzl_input *input);
pzl_result exolve_read(pzl_job *job, pzl_input *input);

/* The index of the first line from `index` on that begins a puzzle, or the number of lines. */
size_t exolve_find_begin(const struct crossword_lines *lines, size_t index);

/* Cuts the puzzle at `begin` into sections, and sets `end` to the index of the line after it. */
bool exolve_find_sections(struct exolve_reader *reader, size_t *end);

/* The last section of a name, which is the one that counts, or NULL. */
const struct exolve_section *exolve_section(const struct exolve_reader *reader, const char *name);

/* Makes the puzzle, and numbers it as Exolve would. */
bool exolve_read_grid(struct exolve_reader *reader);
bool exolve_read_colour(struct exolve_reader *reader, const struct exolve_section *section);
bool exolve_read_alternatives(struct exolve_reader *reader, const struct exolve_section *section);

/* Sets `reversed`, before the cells are numbered; and `by_last_cell`, after that. */
bool exolve_read_reversals(struct exolve_reader *reader);
void exolve_index_reversals(struct exolve_reader *reader);

/* The entry that has a number in Exolve; and the one that a whole word such as "12a" names. Else NULL. */
const struct crossword_entry *exolve_numbered(const struct exolve_reader *reader, const char *number,
                                              enum crossword_direction direction);
const struct crossword_entry *exolve_find_entry(const struct exolve_reader *reader, const char *word);

/* Adds an entry's cells to a clue, in the order in which it reads. */
bool exolve_add_entry(const struct exolve_reader *reader, struct crossword_clue *clue,
                      const struct crossword_entry *entry);

/* Gives a clue its cells in place of its links, if any of its entries is reversed. */
bool exolve_follow_reversals(const struct exolve_reader *reader, struct crossword_clue *clue,
                             enum crossword_direction direction);

bool exolve_read_clues(struct exolve_reader *reader, const struct exolve_section *section);

/* Deals with what is pending: ties linked clues together, and gives cells the labels of their clues. */
bool exolve_settle_clues(struct exolve_reader *reader);

#endif
