/* What is played on a page, and what its script must know of that. */
#ifndef HTML_GAME_H
#define HTML_GAME_H

#include "blocks.h"
#include "drawing.h"

/* What a player does. All but the first two are the controls of a scene's `play`. */
enum control { CONTROL_NONE, CONTROL_WORDS, CONTROL_CHOICES, CONTROL_CYCLE, CONTROL_MOVES, CONTROL_PIECES, CONTROLS };

struct game {
    enum control control;
    const struct scene *scene;  /* with the blocks that the page shows */
    const struct block *board;  /* the one of those that is played on */
    const struct grid *answers; /* for words: the board with the solution, or NULL */
    pzl_node *play;             /* for the script */
    pzl_node *attempt;          /* NULL if nothing can be saved */
    uint64_t fingerprint;       /* tells one page's progress from another's in the browser's storage */
};

pzl_result game_prepare(pzl_job *job, const pzl_node *puzzle, const struct drawing *drawing, struct game *game);

/* The board with all that stands around it. */
void append_game(const struct page *page, const struct game *game);

#endif
