/* Clues that a type writes and draws as symbols. */
#ifndef RULES_SYMBOLS_H
#define RULES_SYMBOLS_H

#include "board.h"

/* NULL if the cell has none. */
static inline const pzl_symbol *rules_symbol_of(const pzl_board *board, int cell)
{
    const pzl_symbol *symbols = board->logic->symbols;
    pzl_clues kind = board->logic->clues;
    bool of_numbers = kind == PZL_CLUES_NUMBERS || kind == PZL_CLUES_CLEAR || kind == PZL_CLUES_WALLS;
    for (int clue = 0; of_numbers && symbols && symbols[clue].text; clue++)
        if (clue == board->clues[cell])
            return &symbols[clue];
    return NULL;
}

#endif
