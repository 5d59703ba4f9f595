/* The `voxel` element: a box with a symbol for each cell, and perhaps a colour after it. */
#ifndef XMPUZZLE_VOXELS_H
#define XMPUZZLE_VOXELS_H

#include "xmpuzzle.h"

/* Colours above `palette_size` are errors. */
pzl_result voxels_read(pzl_job *job, const struct xml_node *element, int palette_size, struct fitting_board *grid);

/* `attributes` are written as they are. */
void voxels_write(pzl_buffer *out, const struct fitting_board *grid, const char *attributes);

/* Reads an attribute from `min` to `max`, and reports one that will not do. An absent one leaves `value` as it is. */
pzl_result attribute_in_range(pzl_job *job, const struct xml_node *element, const char *name, int64_t min, int64_t max,
                              int64_t *value);

#endif
