/* The kit's own: a puzzle's memory, its pictures, and leaving it with its document. */
#ifndef CROSSWORD_KIT_MODEL_H
#define CROSSWORD_KIT_MODEL_H

#include <pzl/kits/crossword.h>
#include <pzl/kits/grid.h>

/* crossword_new, with the cells, entries and clues in the memory of a document, or else of the job. */
struct crossword *crossword_new_in(pzl_job *job, pzl_node *home, size_t rows, size_t columns);
void *crossword_alloc(const struct crossword *puzzle, size_t count, size_t size);

/* A text that lasts, for a letter from A to Z. */
static inline const char *crossword_capital(char letter)
{
    static const char capitals[][2] = {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
                                       "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z"};
    return capitals[letter - 'A'];
}

/* Whether a clue has no more than a number and a text, as most have. */
static inline bool crossword_is_simple(const struct crossword_clue *clue)
{
    return !(clue->label || clue->text.html || clue->answer || clue->enumeration || clue->annotation ||
             clue->continued_count || clue->cell_count || clue->hints.count);
}

/* Whether a picture can show a cell's text whole. */
bool crossword_shows_whole(const char *letters);
void crossword_append_player(pzl_buffer *out, const struct crossword *puzzle);

/* Most grids have only blocks and the letters A to Z, with the usual numbers. For those, one pass does all that writing
 * and attaching need of the cells, and gives the picture. NULL for any other grid. */
const char *crossword_plain_picture(struct crossword *puzzle);

/* Leaves a puzzle with its home, into which it has just been written, if reading that would give the same puzzle.
 * `plain` says that crossword_plain_picture has dealt with the cells. */
void crossword_attach(struct crossword *puzzle, bool plain);

/* A clue with nothing in it. Compilers copy this faster than they clear one. */
extern const struct crossword_clue crossword_empty_clue;

/* Takes the puzzle that was left with a document, not linked; or NULL. It can be given back while it is unchanged. */
struct crossword *crossword_detach(pzl_job *job, const pzl_node *document);
void crossword_give_back(struct crossword *puzzle, pzl_node *document);

#endif
