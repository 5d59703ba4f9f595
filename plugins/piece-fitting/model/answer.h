/* The short ways to write a solution, as people hand them in. */
#ifndef PIECES_ANSWER_H
#define PIECES_ANSWER_H

#include <pzl/kits/fitting.h>

/*
 * Rewrites a `solution` that is a grid of letters, a bare list of placements, a map from names to cells, or under
 * `holes` a number, as a map with `placements` or `filled`. Whether it is right is not judged. Other forms stay.
 */
pzl_result answer_spell_out(pzl_job *job, const struct fitting *fitting, pzl_node *puzzle);

#endif
