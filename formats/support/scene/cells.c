#include "cells.h"

#include "values.h"

static uint8_t read_bars(const pzl_node *names)
{
    unsigned bars = 0;
    for (size_t i = 0; i < pzl_count(names); i++)
        bars |= 1U << value_choice(pzl_item(names, i), SIDE_NAMES, SIDES);
    return bars & ((1U << SIDES) - 1);
}

static const struct mark *read_marks(pzl_job *job, const pzl_node *map)
{
    static const char *const spots[SPOTS] = {"top-left", "top",         "top-right", "left",        "centre",
                                             "right",    "bottom-left", "bottom",    "bottom-right"};
    static const char *const shapes[SHAPE_TEXT] = {"dot", "cross", "star", "disc", "ring", "link"};
    static const char *const letters[SHAPE_TEXT] = {"•", "×", "★", "●", "○", "┃"};
    struct mark *marks = pzl_count(map) ? pzl_alloc(job, SPOTS, sizeof *marks) : NULL;
    for (int spot = 0; marks && spot < SPOTS; spot++) {
        const pzl_node *value = pzl_get(map, spots[spot]);
        enum shape shape = value_choice(value, shapes, SHAPE_TEXT);
        marks[spot] = (struct mark){shape, shape == SHAPE_TEXT ? value_words(job, value) : letters[shape]};
        if (shape == SHAPE_LINK && spot / SPOTS_ACROSS == 1)
            marks[spot].text = "━";
    }
    return marks;
}

static const struct split *read_split(pzl_job *job, const pzl_node *map)
{
    struct split *split = pzl_kind_of(map) == PZL_MAP ? pzl_alloc(job, 1, sizeof *split) : NULL;
    if (split)
        *split = (struct split){value_words(job, pzl_get(map, "lower")), value_words(job, pzl_get(map, "upper"))};
    return split;
}

static struct cell read_cell(pzl_job *job, const pzl_node *map)
{
    struct cell cell = {.text = value_words(job, pzl_get(map, "text")), .colour = NO_COLOUR};
    if (!map || pzl_bool(pzl_get(map, "void"), false))
        return cell;
    int64_t region = pzl_int(pzl_get(map, "region"), 0);
    cell.present = true;
    cell.label = value_words(job, pzl_get(map, "label"));
    cell.symbol = value_words(job, pzl_get(map, "symbol"));
    cell.accepts = pzl_get(map, "accepts");
    cell.marks = read_marks(job, pzl_get(map, "marks"));
    cell.split = read_split(job, pzl_get(map, "split"));
    cell.region = region > 0 ? region : 0;
    cell.colour = value_colour(pzl_get(map, "colour"));
    cell.bars = read_bars(pzl_get(map, "bars"));
    cell.block = pzl_bool(pzl_get(map, "block"), false);
    cell.circle = pzl_bool(pzl_get(map, "circle"), false);
    cell.pencilled = pzl_bool(pzl_get(map, "pencilled"), false);
    cell.input = !cell.block && pzl_bool(pzl_get(map, "input"), false);
    cell.blockable = cell.input && pzl_bool(pzl_get(map, "blockable"), false);
    return cell;
}

static size_t clue_length(const pzl_node *clue)
{
    return pzl_kind_of(clue) == PZL_LIST ? pzl_count(clue) : pzl_text(clue) != NULL;
}

static size_t margin_depth(const pzl_node *clues)
{
    size_t depth = 0;
    for (size_t i = 0; i < pzl_count(clues); i++)
        depth = clue_length(pzl_item(clues, i)) > depth ? clue_length(pzl_item(clues, i)) : depth;
    return depth;
}

/* Each clue stands against the grid, and reads downwards or to the right. */
static void fill_margin(pzl_job *job, const pzl_node *clues, enum side side, struct grid *grid)
{
    const size_t *margins = grid->margins;
    bool upright = side == SIDE_TOP || side == SIDE_BOTTOM;
    size_t first_line = margins[upright ? SIDE_LEFT : SIDE_TOP];
    size_t end_line = upright ? grid->columns - margins[SIDE_RIGHT] : grid->rows - margins[SIDE_BOTTOM];
    for (size_t line = first_line; line < end_line; line++) {
        const pzl_node *clue = pzl_item(clues, line - first_line);
        size_t length = clue_length(clue);
        size_t start = side == SIDE_TOP || side == SIDE_LEFT ? margins[side] - length
                                                             : (upright ? grid->rows : grid->columns) - margins[side];
        for (size_t i = 0; i < length; i++) {
            size_t at = upright ? (start + i) * grid->columns + line : line * grid->columns + start + i;
            grid->cells[at].text = value_words(job, pzl_kind_of(clue) == PZL_LIST ? pzl_item(clue, i) : clue);
            grid->cells[at].in_margin = true;
        }
    }
}

/* A short last row is filled up with voids. */
bool cells_read(pzl_job *job, const pzl_node *map, struct grid *grid, size_t *cells_left)
{
    const pzl_node *cells = pzl_get(map, "cells");
    const pzl_node *margins = pzl_get(map, "margins");
    size_t count = pzl_count(cells);
    if (count == 0)
        return true;
    int64_t asked = pzl_int(pzl_get(map, "columns"), 0);
    size_t columns = asked > 0 && (size_t)asked < count ? (size_t)asked : count;
    size_t rows = (count + columns - 1) / columns;
    for (int side = 0; side < SIDES; side++)
        grid->margins[side] = margin_depth(pzl_get(margins, SIDE_NAMES[side]));
    grid->columns = grid->margins[SIDE_LEFT] + columns + grid->margins[SIDE_RIGHT];
    grid->rows = grid->margins[SIDE_TOP] + rows + grid->margins[SIDE_BOTTOM];
    grid->width = (double)grid->columns;
    grid->height = (double)grid->rows;
    size_t area = grid->rows * grid->columns;
    if (!spend_cells(job, count + area - rows * columns, cells_left) ||
        !(grid->cells = pzl_alloc(job, area, sizeof *grid->cells)))
        return false;
    for (size_t i = 0; i < area; i++)
        grid->cells[i].colour = NO_COLOUR;
    struct cell *first = grid->cells + grid->margins[SIDE_TOP] * grid->columns + grid->margins[SIDE_LEFT];
    for (size_t i = 0; i < count; i++)
        first[i / columns * grid->columns + i % columns] = read_cell(job, pzl_item(cells, i));
    for (int side = 0; side < SIDES; side++)
        fill_margin(job, pzl_get(margins, SIDE_NAMES[side]), side, grid);
    return true;
}
