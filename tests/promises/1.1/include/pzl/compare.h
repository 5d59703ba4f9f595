/* How a type's puzzles are compared. A type that exports this includes it beside pzl/plugin.h.
 *
 * Without it, `pzl diff` compares documents key by key, and `verify --duplicates` compares the keys that the type knows
 * (see pzl_known_keys), other than `solution` and `count`. */
#ifndef PZL_COMPARE_H
#define PZL_COMPARE_H

#include <pzl/plugin.h>

#define PZL_COMPARE "pzl.compare/1"

/* Either function may be NULL. */
typedef struct pzl_compare {
    size_t size;
    /* Fills the empty map `identity` with what makes the puzzle this one, whatever its wording and its solution.
     * Puzzles with equal identities are duplicates. */
    pzl_result (*identify)(pzl_job *job, const pzl_node *puzzle, pzl_node *identity);
    /* Rearranges `outline`, a copy of the puzzle, so that the parts that belong together in two versions of it have the
     * same keys. A map may have two more keys, which are not compared: "@entry" names it for the user, as in
     * "12 across", and "@path" is where it stands in the document. */
    pzl_result (*outline)(pzl_job *job, const pzl_node *puzzle, pzl_node *outline);
} pzl_compare;

#endif
