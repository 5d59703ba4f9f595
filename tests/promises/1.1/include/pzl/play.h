/* Games. Include pzl/plugin.h, not this.
 *
 * A type knows only its moves and its picture. The host has the prompt, line editing, undo and redo, the move count,
 * the clock, saving and resuming, and answers the words help, hint, show, undo, redo, save, quit and Q itself.
 *
 * A game's state is a document that starts as the puzzle, and may gain any keys. Each call has a job of its own, so the
 * state is all that lasts. A move is a text, and must always do the same to the same state: a saved game is replayed.
 * To refuse a line or a move, report an error; its message is the player's one line of help, and the state stays. */
#ifndef PZL_PLAY_H
#define PZL_PLAY_H

#include <pzl/text.h>

#define PZL_PLAY "pzl.play/1"

enum {
    PZL_PLAY_BARE_START = 1, /* `pzl play TYPE` starts from a document with only its type, not a generated puzzle */
    PZL_PLAY_EACH_MOVE = 2,  /* each move of a line is named and drawn, not only the last */
    PZL_PLAY_WHOLE_LINE = 4  /* only the last move of a line can win */
};

/* What came of a move. */
typedef struct pzl_turn {
    size_t size;
    pzl_buffer *reply; /* words for the player, if any */
    int64_t count;     /* how many moves it counts as; 1 unless it is changed */
    bool won;
} pzl_turn;

typedef struct pzl_play {
    size_t size;
    unsigned flags;
    const char *prompt;   /* NULL for "> " */
    const char *help;     /* one line on what to type */
    const char *farewell; /* NULL, or what is said on leaving in place of the time and the number of moves */
    /* Makes the first state of a puzzle. May be NULL. */
    pzl_result (*start)(pzl_job *job, pzl_node *state);
    /* Appends a line's moves to a list of texts, deciding any chance now. The move "Q" quits. If it is NULL, a line is
     * one move. */
    pzl_result (*split)(pzl_job *job, const pzl_node *state, const char *line, pzl_node *moves);
    pzl_result (*move)(pzl_job *job, pzl_node *state, const char *move, pzl_turn *turn);
    /* Puts a hint into the reply. It may note a plan in the state, as long as no move's outcome depends on that. May be
     * NULL. */
    pzl_result (*hint)(pzl_job *job, pzl_node *state, pzl_turn *turn);
    /* Draws the state. If it is NULL, the type's own picture is used. */
    pzl_result (*view)(pzl_job *job, const pzl_node *state, pzl_node *scene);
    /* Only for a puzzle that is filled in: writes in the `input` cell at this position of the scene's first grid, or
     * empties it if the text is "". The host then offers its full screen, which checks and reveals from the scene with
     * the solution, and saves the state itself, which must stay a sound puzzle. */
    pzl_result (*enter)(pzl_job *job, pzl_node *state, size_t cell, const char *text, bool revealed, pzl_turn *turn);
} pzl_play;

#endif
