/* Asking a puzzle's type for its scenes. The job owns them. */
#ifndef SCENE_DRAWING_H
#define SCENE_DRAWING_H

#include <pzl/plugin.h>

struct drawing {
    pzl_node *plain;  /* without the solution */
    pzl_node *solved; /* with it; NULL if it was not asked for, or if the puzzle has none */
    pzl_node *key;    /* the blocks of `solved` that `plain` lacks; NULL whenever `solved` is */
};

/* Notes it if the user asked for a solution that the puzzle does not have. */
pzl_result drawing_make(pzl_job *job, const pzl_node *puzzle, bool with_solution, struct drawing *drawing);

#define PROGRESS_OPTION                                                                                                \
    PZL_OPTION(.name = "progress", .commands = PZL_FOR_WRITING, .help = "keep the letters that a solver has entered")

/* The puzzle, or unless --progress is given a copy without its `player`. NULL marks the job. */
const pzl_node *without_progress(pzl_job *job, const pzl_node *puzzle);

/* Empties the cells that a player has written in, unless --progress is given. */
void drawing_drop_progress(pzl_job *job, const struct drawing *drawing);

/* Names untitled scenes after the puzzle's type, since a page needs a heading. */
void drawing_ensure_title(pzl_job *job, const pzl_node *puzzle, const struct drawing *drawing);

#endif
