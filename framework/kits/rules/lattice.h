/* Links are treated as edges: those of a lattice whose vertices are the centres of the cells. It has a row and a column
 * fewer than the board, and lies half a cell further in. */
#ifndef RULES_LATTICE_H
#define RULES_LATTICE_H

#include "board.h"

/* In half cells. */
static inline int lattice_inset(const pzl_board *board)
{
    return board->logic->places == PZL_ON_LINKS;
}

/* Whether the places are edges or links, either of which is named by a side of a cell. */
static inline bool is_on_sides(const pzl_board *board)
{
    return board->logic->places == PZL_ON_EDGES || board->logic->places == PZL_ON_LINKS;
}

/* Whether the line of such a place runs from left to right. */
static inline bool is_level(const pzl_board *board, int place)
{
    return (rules_spot_of(board, place).x - lattice_inset(board)) % 2;
}

#endif
