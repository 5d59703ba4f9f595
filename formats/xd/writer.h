/* The parts of writing xd. Those that return false have run out of symbols, or of memory. */
#ifndef XD_WRITER_H
#define XD_WRITER_H

#include "syntax.h"

#include <pzl/kits/crossword.h>

struct xd_writer {
    struct crossword *puzzle;
    struct crossword_format format;
    bool headed;
    const char *special;                  /* "circle" or "shaded" if lower-case letters mark such cells, else NULL */
    struct crossword_legend plain, lower; /* each text is a cell's answers, with spaces between them */
    pzl_buffer *grid;
    pzl_buffer *design, *start; /* NULL if the puzzle needs none */
    const char *split;          /* what stands for a space in an answer, or NULL */
};

pzl_result xd_write(pzl_job *job, const pzl_node *document, pzl_buffer *out);

/* Makes the three pictures, and sets `special`, and `headed` if they need it. */
bool xd_draw_pictures(struct xd_writer *writer);
bool xd_draw_design(struct xd_writer *writer);
void xd_append_cell(pzl_buffer *picture, const struct crossword *puzzle, size_t index, const char *symbol);

/* The value of the header Rebus. */
const char *xd_rebus_header(const struct xd_writer *writer);

/* Before crossword_fit: decides whether this puzzle's further lists and stray clues can be held. */
void xd_prepare_clues(struct xd_writer *writer);

/* The value of the header Cluegroup. */
const char *xd_groups_header(const struct xd_writer *writer);

void xd_write_clues(const struct xd_writer *writer, pzl_buffer *out);

#endif
