/* The parts of writing Exolve. */
#ifndef EXOLVE_WRITER_H
#define EXOLVE_WRITER_H

#include "syntax.h"

struct exolve_writer {
    struct crossword *puzzle;
    struct crossword_format format;
    pzl_buffer *out;
    bool diagramless;     /* some cell is, so Exolve numbers none */
    bool compound;        /* see exolve_has_compound_letters */
    const bool *reversed; /* see exolve_find_reversals */
    bool *relabelled;     /* for each cell: Exolve would not count it so, and a clue must give it its number */
};

pzl_result exolve_write(pzl_job *job, const pzl_node *document, pzl_buffer *out);

/* Appends lines of source that were kept, each with an indent, leaving out any that would open a section. */
void exolve_append_kept(const struct exolve_writer *writer, const char *indent, const char *text);

/* Sets `diagramless`, `reversed` and `relabelled`. False marks the job. */
bool exolve_survey_numbers(struct exolve_writer *writer);

/* Whether the puzzle's own numbers can all be written, as skipped numbers and as the labels of clues. */
bool exolve_holds_numbers(const struct exolve_writer *writer);

/* For each entry, whether its clue runs through it backwards. NULL if none does, or if some across or down clue is more
 * than exolve-reversals can say. */
const bool *exolve_find_reversals(const struct crossword *puzzle);
void exolve_write_reversals(const struct exolve_writer *writer);

/* The numbers of a clue that has a reversed entry, such as "1, 5u". */
void exolve_append_reversed_labels(const struct exolve_writer *writer, const struct crossword_clue *clue);

/* Whether a cell's text needs the option rebus-cells, and whether Exolve would refuse that option in this puzzle. */
bool exolve_needs_rebus(const struct exolve_writer *writer, const char *letters);
bool exolve_forbids_rebus(const struct exolve_writer *writer);

/* Whether the language has letters of several code points, which are no rebus. */
bool exolve_has_compound_letters(const struct crossword *puzzle);

/* Takes out of the cells, and reports, what only Exolve cannot hold. */
void exolve_fit_cells(const struct exolve_writer *writer);

/* Ends a line. A '#' at its end would be a comment, so a space follows one. */
void exolve_end_line(pzl_buffer *out);

void exolve_write_options(const struct exolve_writer *writer);
void exolve_write_grid(const struct exolve_writer *writer);

/* Refuses an across or down clue whose cells contradict the grid. */
pzl_result exolve_check_clues(const struct exolve_writer *writer);
void exolve_write_clues(const struct exolve_writer *writer);

#endif
