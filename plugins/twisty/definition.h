/* What a twisty puzzle is: its sets of pieces, its solved state and its moves. */
#ifndef TWISTY_DEFINITION_H
#define TWISTY_DEFINITION_H

#include <pzl/kits/permutation.h>

enum { MOST_NAMED_MOVES = 1024, MOST_WAYS_UP = 120 };

struct set {
    const char *name;
    size_t first, count; /* its places */
    int turns;
    const pzl_node *names; /* NULL, or a list with one for each place */
};

struct definition {
    const pzl_node *node;
    struct set *sets;
    size_t set_count;
    /* Every move that can be written: those for solutions, from `other_moves` on those that only scrambles and --using
     * may have, and from `rotations` on those that count for nothing. */
    pzl_perm_puzzle all;
    size_t other_moves, rotations;
    const char **move_names;
    int *orders;
    const pzl_perm_piece *goals; /* the solved state, and then that held in each other way */
    size_t goal_count;
};

/* The definition that a puzzle has or names. It lasts as long as the job and the puzzle. */
pzl_result definition_of(pzl_job *job, const pzl_node *puzzle, const struct definition **definition);

/* NULL if there is none of that name. */
const struct set *definition_set(const struct definition *definition, const char *name);

/* The names of the shipped definitions, with commas between them. */
const char *shipped_names(pzl_job *job);

#endif
