/* What `verify --duplicates` and `pzl diff` make of a puzzle. */
#ifndef PIECES_COMPARE_H
#define PIECES_COMPARE_H

#include <pzl/compare.h>

extern const pzl_compare FITTING_COMPARE;

/* A puzzle is the same whatever the names and the order of its pieces, and however they and the board are turned. */
pzl_result fitting_identify(pzl_job *job, const pzl_node *puzzle, pzl_node *identity);

#endif
