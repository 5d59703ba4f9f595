/* The short sequences from which centres are built and wings paired, with what each does to the cells.
 *
 * Outer turns only rearrange what is done, so a sequence is judged by what it does besides them: a few transfers of a
 * piece from one cell to another. No sequence changes the parity of the wings or moves the fixed centres, and those for
 * wings keep the centres solved. */
#ifndef CUBE_MACROS_H
#define CUBE_MACROS_H

#include "large/cells.h"

enum { LONGEST_MACRO = 7, LARGEST_WITH_MACROS = 7, DEPTHS = (LARGEST_WITH_MACROS + 1) / 2 };

struct transfer {
    uint8_t from, to;
};

struct macro {
    pzl_perm_step turns[LONGEST_MACRO];
    uint8_t length;
    uint8_t transfer_count;
};

struct macros {
    struct cells cells;
    struct macro *items;
    size_t count;
    struct transfer *transfers; /* of one macro after the other */
    uint8_t sources[FACES][DEPTHS][DEPTHS][4][MOST_CELLS];
};

/* For all the wings or all the centres. They last for the run. */
pzl_result macros_of(pzl_job *job, struct cells cells, const struct macros **macros);

/* Moves the pieces by a macro, and the labels that are wanted by its outer turns. */
void macros_apply(const struct macros *macros, const struct macro *macro, uint8_t *have, uint8_t *want);

#endif
