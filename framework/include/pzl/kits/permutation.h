/* The permutation kit: puzzles whose moves permute and turn pieces. Link pzl::permutation. */
#ifndef PZL_KITS_PERMUTATION_H
#define PZL_KITS_PERMUTATION_H

#include <pzl/kits/grid.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Solutions in documents: `solution: {moves, length, optimal}` ---- */

/* The length in bytes of the prime, in any of its spellings, that a text starts with; or 0. */
size_t pzl_prime_size(const char *text);

/* Spells out a solution that is given as a text or a list of moves, and checks the kinds of its keys. Returns the map,
 * whose `moves` is then a text; NULL after reporting why not. */
pzl_node *pzl_need_solution(pzl_job *job, pzl_node *puzzle);

/* Reports a `length` that is not this one. */
pzl_result pzl_check_length(pzl_job *job, const pzl_node *puzzle, size_t length);

/* Appends a paragraph with the moves of a puzzle's solution to a scene's blocks, if it has one. */
void pzl_draw_solution(const pzl_node *puzzle, pzl_node *blocks);

/* The colour that an initial such as "R" stands for, as "#rrggbb". Any other letter is light grey. */
const char *pzl_swatch(const char *letter);

#ifdef __cplusplus
}
#endif

#endif
