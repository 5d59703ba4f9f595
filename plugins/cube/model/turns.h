/* Turns of any layers of a cube of any size, as steps of the permutation kit, and how they are counted and written. */
#ifndef CUBE_TURNS_H
#define CUBE_TURNS_H

#include "model/moves.h"

#include <pzl/kits/permutation.h>

enum { SMALLEST_SIZE = 2, LARGEST_SIZE = 21, LAYER_BITS = 5 };

enum metric { METRIC_FACE, METRIC_QUARTER, METRIC_SLICE };
#define METRIC_NAMES "face|quarter|slice"

/* The layers from `first` to `last`, counted from 0 behind a face, and turned as that face is. */
struct block {
    int face, first, last;
};

static inline pzl_perm_step turn_of(int face, int first, int last, int quarters)
{
    return (pzl_perm_step){(uint16_t)((face << LAYER_BITS | first) << LAYER_BITS | last), (int16_t)quarters};
}

static inline pzl_perm_step turn_of_move(cube_move move)
{
    return turn_of(move_layer(move), 0, 0, move_quarters(move));
}

static inline struct block turn_block(pzl_perm_step turn)
{
    int mask = (1 << LAYER_BITS) - 1;
    return (struct block){turn.move >> 2 * LAYER_BITS, turn.move >> LAYER_BITS & mask, turn.move & mask};
}

/* The same turn as seen from U, R or F, with 0 to 3 quarters. */
pzl_perm_step turn_on_axis(int size, pzl_perm_step turn);

/* A rotation counts for nothing. An inner block counts as two outer ones, but one slice as one in the slice metric. */
size_t turns_length(int size, pzl_perm_word turns, enum metric metric);

/* Joins turns of the same layers, also across other turns about their axis. */
void turns_cancel(int size, pzl_perm_word *turns);

/* With spaces between them, as a text that the job owns. */
const char *turns_text(pzl_job *job, int size, pzl_perm_word turns);

/* Turns that grow, in a job's memory. A failure marks the job. */
struct turn_list {
    pzl_job *job;
    pzl_perm_word word;
    size_t capacity;
};

void turn_list_add(struct turn_list *list, pzl_perm_step turn);

/* Adds every block that the metric counts as one move, but for those that only repeat another with the cube held
 * another way. With `outer_only` these are the moves of an official scramble. */
void turn_list_add_usual(struct turn_list *list, int size, bool outer_only);

/* Adds random outer blocks, none of which joins with an earlier one. */
void turn_list_add_random(struct turn_list *list, int size, size_t count);

#endif
