/* The inside of a game. States are kept as JSON, so a move that fails changes nothing, and undoing one is a look-up. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "codecs/formats.h"
#include "game/history.h"
#include "run/run.h"

struct pzl_game {
    struct request *request;
    const char *type;
    const pzl_play *rules;
    pzl_node *puzzle;     /* as it was before any move; the run's job owns it */
    const char *file;     /* where it came from, or NULL */
    struct format format; /* of that file */
    const char *own_file; /* the file beside it that holds this game's progress, once there is one */
    struct history history;
    double started; /* set back by the time of earlier sittings */
    double stopped; /* 0 until it is won */
    bool over, unsaved, save_failed;
};

/* One call into the type, with its own memory, on the present state. */
struct step {
    pzl_job job;
    pzl_node *state;
    pzl_turn turn;
};

bool step_begin(struct step *step, pzl_game *game);

/* Tells the player why, unless the result is PZL_DONE, and says whether it is. */
bool step_end(struct step *step, pzl_game *game, pzl_result result);

/* Makes a move, if the type accepts it. With `reply` the type's words are appended there. */
bool game_move(pzl_game *game, const char *move, pzl_buffer *reply);

/* Prints the state: all of it, or its grids alone. */
void game_show(pzl_game *game, bool whole);

void game_say(pzl_game *game, const char *format, ...) PZL_PRINTF(2, 3);
int64_t game_seconds(const pzl_game *game);

/* Finds the puzzle that the run's arguments name, or the progress that was saved beside it. */
pzl_result game_load(pzl_game *game);

/* Saves to `path`, or if that is NULL to the usual place, and says so. */
void game_save(pzl_game *game, const char *path);

/* "monday.saved.yaml" for "monday.xd". */
const char *game_file_beside(pzl_job *job, const char *path);

#endif
