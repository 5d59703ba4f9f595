/* The scalars of a scene, for the files that read it. */
#ifndef SCENE_VALUES_H
#define SCENE_VALUES_H

#include <pzl/plugin.h>

bool value_is_blank(const char *text);

/* A text that is safe to show on one line, or NULL if it is blank. */
const char *value_words(pzl_job *job, const pzl_node *node);

/* NO_COLOUR unless it is "#rrggbb". */
int32_t value_colour(const pzl_node *node);

/* The position of a text among some names, or `count`. */
int value_choice(const pzl_node *node, const char *const *names, int count);

/* Takes cells from what is left of a scene's allowance, or reports `limit`. */
bool spend_cells(pzl_job *job, size_t count, size_t *cells_left);

#endif
