/* What the formats that hold only a twisty puzzle's definition have in common. */
#ifndef SUPPORT_TWISTY_DEFINITIONS_H
#define SUPPORT_TWISTY_DEFINITIONS_H

#include <pzl/kits/permutation.h>

/* The definition that a puzzle has or names, after a warning about each other thing in it. NULL after an error. */
const pzl_node *definition_to_write(pzl_job *job, const pzl_node *puzzle, const char *format);

#endif
