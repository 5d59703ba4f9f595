/* The edits of a crossword. */
#ifndef CROSSWORD_EDIT_EDITS_H
#define CROSSWORD_EDIT_EDITS_H

#include <pzl/kits/crossword.h>

extern const pzl_edit crossword_edits;

struct editing {
    pzl_job *job;
    pzl_node *document;
    const struct crossword *before;
    struct crossword *puzzle; /* a second reading, which the edit changes, and which is then written */
};

typedef pzl_result edit_function(struct editing *editing, const char *argument);

/* cells.c: these leave the numbers and the clues to the caller. */
edit_function edit_word, edit_letter, edit_clear, edit_block, edit_bar, edit_circle, edit_shade;

/* filling.c */
edit_function edit_fill, edit_refill, edit_ban, edit_unban;

/* Puts letters, or NULL, in the place of all that a cell held. */
void set_answer(struct crossword_cell *cell, const char *letters);

#endif
