/* Reading a grid's cells and its margins. */
#ifndef SCENE_CELLS_H
#define SCENE_CELLS_H

#include "scene.h"

/* Leaves a grid that has no cells as it is. False after reporting `limit`, or marking the job. */
bool cells_read(pzl_job *job, const pzl_node *map, struct grid *grid, size_t *cells_left);

#endif
