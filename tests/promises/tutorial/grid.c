#include "grid.h"

#include <string.h>

bool grid_parse(const char *text, struct grid *grid)
{
    int count = 0;
    for (; *text; text++) {
        if (strchr(" \t\n", *text))
            continue;
        if (count == CELLS || !strchr(".0123456789", *text))
            return false;
        grid->digits[count++] = *text == '.' ? 0 : *text - '0';
    }
    return count == CELLS;
}

struct grid grid_at(const pzl_node *puzzle, const char *path)
{
    struct grid grid = {{0}};
    const char *text = pzl_text(pzl_find(puzzle, path));
    return text && grid_parse(text, &grid) ? grid : (struct grid){{0}};
}

void grid_put(pzl_node *map, const char *key, const struct grid *grid)
{
    char picture[SIDE][SIDE + 1];
    for (int cell = 0; cell < CELLS; cell++) {
        picture[cell / SIDE][cell % SIDE] = ".123456789"[grid->digits[cell]];
        picture[cell / SIDE][SIDE] = '\n';
    }
    pzl_put_span(map, key, (const char *)picture, sizeof picture);
}

int box_of(int cell)
{
    return cell / SIDE / BOX * BOX + cell % SIDE / BOX;
}

/* A bit for each digit that stands in each row, column and box. */
struct used {
    unsigned rows[SIDE], columns[SIDE], boxes[SIDE];
};

static unsigned used_at(const struct used *used, int cell)
{
    return used->rows[cell / SIDE] | used->columns[cell % SIDE] | used->boxes[box_of(cell)];
}

/* Fills in `used` up to the first clash, and returns where that is. */
static int take_stock(const struct grid *grid, struct used *used)
{
    *used = (struct used){0};
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned bit = grid->digits[cell] ? 1U << grid->digits[cell] : 0;
        if (used_at(used, cell) & bit)
            return cell;
        used->rows[cell / SIDE] |= bit;
        used->columns[cell % SIDE] |= bit;
        used->boxes[box_of(cell)] |= bit;
    }
    return CELLS;
}

int grid_first_clash(const struct grid *grid)
{
    struct used used;
    return take_stock(grid, &used);
}

/* Backtracking, always on the empty cell with the fewest digits left. */
pzl_result grid_search(struct search *search, struct grid *grid)
{
    struct used used;
    take_stock(grid, &used);
    int best = CELLS;
    for (int cell = 0; cell < CELLS; cell++)
        if (!grid->digits[cell] &&
            (best == CELLS || __builtin_popcount(used_at(&used, cell)) > __builtin_popcount(used_at(&used, best))))
            best = cell;
    if (best == CELLS) {
        if (search->found++ == 0)
            search->first = *grid;
        return PZL_DONE;
    }
    pzl_result result = pzl_tick(search->job);
    int start = search->shuffled ? (int)pzl_random(search->job, SIDE) : 0;
    for (int i = 0; i < SIDE && result == PZL_DONE && search->found < search->enough; i++) {
        int digit = 1 + (start + i) % SIDE;
        if (used_at(&used, best) & 1U << digit)
            continue;
        grid->digits[best] = digit;
        result = grid_search(search, grid);
    }
    grid->digits[best] = 0;
    return result;
}
