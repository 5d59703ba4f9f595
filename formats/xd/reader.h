/* The parts of reading xd. Those that return false have reported why. */
#ifndef XD_READER_H
#define XD_READER_H

#include "syntax.h"

/* Besides a section, a line may be one of these. */
enum { XD_LINE_HEADING = XD_UNKNOWN + 1, XD_LINE_COMMENT };

struct xd_reader {
    struct crossword_lines lines;
    unsigned char *roles; /* for each line, its enum xd_section or one of the above */
    bool headed, has_rebus;
    pzl_node *rebus;     /* for each symbol its answer, or a list of them */
    const char *special; /* these three are the values of headers, or NULL */
    const char *split;
    const char *groups;
    struct crossword *puzzle;
    bool *dots;       /* the cells that the grid shows as '.' */
    bool dots_unsure; /* they stand among letters, so they may be blocks or empty cells */
};

int xd_probe(pzl_input *input);
pzl_result xd_read(pzl_job *job, pzl_input *input);

/* Sets `roles` and `headed`. */
bool xd_find_sections(struct xd_reader *reader);

/* The first line from `index` on that is in a section and not blank, or the number of lines. */
size_t xd_next_line(const struct xd_reader *reader, enum xd_section section, size_t index);

/* Makes the puzzle, with the size of the grid. */
bool xd_measure_grid(struct xd_reader *reader);
bool xd_read_rebus(struct xd_reader *reader, char *value, size_t index);
bool xd_read_grid(struct xd_reader *reader);
bool xd_read_start(struct xd_reader *reader);
bool xd_read_design(struct xd_reader *reader);

typedef bool xd_cell_reader(struct xd_reader *reader, size_t cell, const char *symbol, void *context);

/* Visits the cells of a picture of the grid's size, whose rows are the section's lines from `first` on. */
bool xd_read_picture(struct xd_reader *reader, enum xd_section section, size_t first, xd_cell_reader *read,
                     void *context);

bool xd_read_clues(struct xd_reader *reader);

/* With the clues at hand: decides what '.' means, and numbers the puzzle. */
bool xd_settle_dots(struct xd_reader *reader);

/* After that: fills the '*' cells from the answers, and drops the answers that the grid spells. */
bool xd_settle_answers(struct xd_reader *reader);

#endif
