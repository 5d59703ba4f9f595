/* Wings or centres as a row of cells, one for each place, with a label for the piece in it. */
#ifndef CUBE_CELLS_H
#define CUBE_CELLS_H

#include "model/layout.h"

enum { MOST_CELLS = 6 * ORBIT }; /* the centres at size 7 */

/* Whole orbits of one kind. */
struct cells {
    const struct layout *layout;
    size_t first, count; /* of the layout's places */
};

/* The cell that each cell gets its piece from in a turn. */
void cells_sources(struct cells cells, pzl_perm_step turn, uint8_t *sources);

/* A centre's label is its colour, and a wing's is its home within its orbit. */
void cells_read(struct cells cells, const struct stickers *cube, uint8_t *labels);

static inline void cells_move(uint8_t *labels, const uint8_t *sources, size_t count)
{
    uint8_t before[MOST_CELLS];
    __builtin_memcpy(before, labels, count);
    for (size_t i = 0; i < count; i++)
        labels[i] = before[sources[i]];
}

/* Whether different labels are an odd permutation. */
bool cells_are_odd(const uint8_t *labels, size_t count);

/* For each wing's place, the other one on its edge. */
void cells_partners(const struct layout *layout, uint8_t partners[ORBIT]);

#endif
