#include "edit/symmetry.h"

#include <strings.h>

static const struct symmetry symmetries[] = {
    {"half-turn", "after a half turn", PZL_HALF_TURN},
    {"mirror", "from left to right and back", PZL_MIRROR_COLUMNS},
    {"up-down", "from top to bottom and back", PZL_MIRROR_ROWS},
    {"diagonal", "across as down", PZL_TRANSPOSE},
    {"quarter-turn", "after a quarter turn", PZL_QUARTER_TURN},
    {"none", "as itself", PZL_IDENTITY},
    {0},
};

const struct symmetry *symmetry_named(const char *name)
{
    for (const struct symmetry *symmetry = symmetries; name && symmetry->name; symmetry++)
        if (strcasecmp(symmetry->name, name) == 0)
            return symmetry;
    return NULL;
}

bool symmetry_fits(const struct symmetry *symmetry, const struct crossword *puzzle)
{
    const int32_t extent[PZL_AXES] = {(int32_t)puzzle->rows, (int32_t)puzzle->columns, 1};
    return pzl_symmetry_fits(symmetry->map, extent, extent);
}

size_t symmetry_partner(const struct symmetry *symmetry, const struct crossword *puzzle, size_t cell)
{
    return pzl_symmetry_cell(symmetry->map, (int32_t[PZL_AXES]){(int32_t)puzzle->rows, (int32_t)puzzle->columns, 1},
                             cell);
}

const struct symmetry *stated_symmetry(const struct crossword *puzzle)
{
    const struct symmetry *symmetry = symmetry_named(pzl_text(pzl_get(puzzle->node, "symmetry")));
    return symmetry && symmetry_fits(symmetry, puzzle) ? symmetry : symmetries;
}

static bool blocks_keep(const struct symmetry *symmetry, const struct crossword *puzzle)
{
    for (size_t cell = 0; cell < puzzle->area; cell++)
        if (puzzle->cells[cell].kind != puzzle->cells[symmetry_partner(symmetry, puzzle, cell)].kind)
            return false;
    return true;
}

const struct symmetry *kept_symmetry(const struct crossword *puzzle)
{
    if (pzl_has(puzzle->node, "symmetry"))
        return stated_symmetry(puzzle);
    const struct symmetry *symmetry = symmetries;
    while (!symmetry_fits(symmetry, puzzle) || !blocks_keep(symmetry, puzzle))
        symmetry++;
    return symmetry;
}

/* The sides are found as the middle cells of the edges of a 3 by 3 grid. */
unsigned symmetry_side(const struct symmetry *symmetry, unsigned side)
{
    static const size_t middles[] = {1, 5, 7, 3};
    size_t mapped = pzl_symmetry_cell(symmetry->map, (int32_t[PZL_AXES]){3, 3, 1}, middles[__builtin_ctz(side)]);
    unsigned position = 0;
    while (middles[position] != mapped)
        position++;
    return 1U << position;
}
