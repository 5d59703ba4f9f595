#include "scene.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const SIDE_NAMES[SIDES] = {"top", "right", "bottom", "left"};

static bool is_blank(const char *text)
{
    return !text || !text[strspn(text, " \t\r\n")];
}

static const char *read_words(pzl_job *job, const pzl_node *map, const char *key)
{
    const char *text = pzl_text(pzl_get(map, key));
    if (is_blank(text))
        return NULL;
    text += strspn(text, " \t\r\n");
    return pzl_recast(job, text, strlen(text), PZL_PRINTABLE);
}

static int32_t read_colour(const char *text)
{
    enum { DIGITS = 6 };
    bool sound = text && text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == DIGITS && !text[DIGITS + 1];
    return sound ? (int32_t)strtol(text + 1, NULL, 16) : NO_COLOUR;
}

static uint8_t read_bars(const pzl_node *names)
{
    uint8_t bars = 0;
    for (size_t i = 0; i < pzl_count(names); i++) {
        const char *name = pzl_text(pzl_item(names, i));
        for (int side = 0; name && side < SIDES; side++)
            if (strcmp(name, SIDE_NAMES[side]) == 0)
                bars |= 1U << side;
    }
    return bars;
}

static struct cell read_cell(pzl_job *job, const pzl_node *map)
{
    struct cell cell = {.text = read_words(job, map, "text"), .colour = NO_COLOUR};
    if (!map || pzl_bool(pzl_get(map, "void"), false))
        return cell;
    int64_t region = pzl_int(pzl_get(map, "region"), 0);
    cell.present = true;
    cell.label = read_words(job, map, "label");
    cell.symbol = read_words(job, map, "symbol");
    cell.accepts = pzl_get(map, "accepts");
    cell.region = region > 0 ? region : 0;
    cell.colour = read_colour(pzl_text(pzl_get(map, "colour")));
    cell.bars = read_bars(pzl_get(map, "bars"));
    cell.block = pzl_bool(pzl_get(map, "block"), false);
    cell.circle = pzl_bool(pzl_get(map, "circle"), false);
    cell.input = !cell.block && pzl_bool(pzl_get(map, "input"), false);
    return cell;
}

/* A grid with no cells is left out, and a short last row is filled up with voids. */
static bool add_grid(pzl_job *job, const pzl_node *map, struct block *block, size_t *cells_left)
{
    const pzl_node *cells = pzl_get(map, "cells");
    size_t count = pzl_count(cells);
    if (count == 0)
        return true;
    if (count > *cells_left) {
        pzl_error(job, NULL, "limit", "a picture has at most %d cells", PZL_SCENE_MAX_CELLS);
        return false;
    }
    *cells_left -= count;
    int64_t columns = pzl_int(pzl_get(map, "columns"), 0);
    struct grid *grid = &block->grids[block->grid_count++];
    grid->caption = read_words(job, map, "caption");
    grid->ruled = pzl_bool(pzl_get(map, "ruled"), false);
    grid->columns = columns > 0 && (size_t)columns < count ? (size_t)columns : count;
    grid->rows = (count + grid->columns - 1) / grid->columns;
    grid->cells = pzl_alloc(job, grid->rows * grid->columns, sizeof *grid->cells);
    for (size_t i = 0; grid->cells && i < grid->rows * grid->columns; i++)
        grid->cells[i] = read_cell(job, pzl_item(cells, i));
    return grid->cells != NULL;
}

static struct item read_item(pzl_job *job, const pzl_node *map)
{
    return (struct item){
        .label = read_words(job, map, "label"),
        .spans = spans_read(job, pzl_text(pzl_get(map, "text")), pzl_text(pzl_get(map, "html"))),
        .cells = pzl_get(map, "cells"),
    };
}

static bool read_block(pzl_job *job, const pzl_node *map, struct block *block, size_t *cells_left)
{
    const pzl_node *grids = pzl_get(map, "grids");
    const pzl_node *items = pzl_get(map, "items");
    block->heading = read_words(job, map, "heading");
    block->grids = pzl_alloc(job, pzl_count(grids) + 1, sizeof *block->grids);
    block->items = pzl_alloc(job, pzl_count(items) + 1, sizeof *block->items);
    if (!block->grids || !block->items)
        return false;
    for (size_t i = 0; i < pzl_count(grids); i++)
        if (!add_grid(job, pzl_item(grids, i), block, cells_left))
            return false;
    if (grids)
        return true;
    block->is_list = items != NULL;
    for (size_t i = 0; i < pzl_count(items); i++)
        block->items[block->item_count++] = read_item(job, pzl_item(items, i));
    if (!items && !is_blank(pzl_text(pzl_get(map, "text")))) {
        block->items[block->item_count++] = read_item(job, map);
        block->items->label = NULL;
    }
    return true;
}

static void add_notes(pzl_job *job, const char *notes, struct scene *scene)
{
    struct item *item = is_blank(notes) ? NULL : pzl_alloc(job, 1, sizeof *item);
    if (!item)
        return;
    item->spans = spans_read(job, notes, NULL);
    scene->blocks[scene->block_count++] = (struct block){.items = item, .item_count = 1};
}

static const struct grid *find_board(const struct scene *scene)
{
    const struct grid *grid = scene_first_grid(scene);
    for (size_t i = 0; grid && i < grid->rows * grid->columns; i++)
        if (grid->cells[i].input)
            return grid;
    return NULL;
}

const struct scene *scene_read(pzl_job *job, const pzl_node *tree)
{
    const pzl_node *blocks = pzl_get(tree, "blocks");
    struct scene *scene = pzl_alloc(job, 1, sizeof *scene);
    if (!scene || !(scene->blocks = pzl_alloc(job, pzl_count(blocks) + 1, sizeof *scene->blocks)))
        return NULL;
    scene->title = read_words(job, tree, "title");
    scene->byline = read_words(job, tree, "byline");
    scene->footer = read_words(job, tree, "footer");
    scene->language = read_words(job, tree, "language");
    scene->korean = scene->language && strcspn(scene->language, "-_") == 2 && !strncasecmp(scene->language, "ko", 2);
    add_notes(job, pzl_text(pzl_get(tree, "notes")), scene);
    size_t cells_left = PZL_SCENE_MAX_CELLS;
    for (size_t i = 0; i < pzl_count(blocks); i++)
        if (!read_block(job, pzl_item(blocks, i), &scene->blocks[scene->block_count++], &cells_left))
            return NULL;
    scene->board = find_board(scene);
    return pzl_out_of_memory(job) ? NULL : scene;
}

const struct grid *scene_first_grid(const struct scene *scene)
{
    for (size_t i = 0; i < scene->block_count; i++)
        if (scene->blocks[i].grid_count > 0)
            return scene->blocks[i].grids;
    return NULL;
}

const struct cell *grid_cell(const struct grid *grid, size_t row, size_t column)
{
    static const struct cell outside = {.colour = NO_COLOUR};
    return row < grid->rows && column < grid->columns ? &grid->cells[row * grid->columns + column] : &outside;
}

static enum edge edge_between(const struct cell *one, enum side its_side, const struct cell *other, enum side facing)
{
    if ((one->bars >> its_side & 1) || (other->bars >> facing & 1))
        return EDGE_BAR;
    if (one->region != other->region)
        return EDGE_OUTLINE;
    return one->present || other->present ? EDGE_RULE : EDGE_NONE;
}

enum edge edge_above(const struct grid *grid, size_t row, size_t column)
{
    return edge_between(grid_cell(grid, row - 1, column), SIDE_BOTTOM, grid_cell(grid, row, column), SIDE_TOP);
}

enum edge edge_before(const struct grid *grid, size_t row, size_t column)
{
    return edge_between(grid_cell(grid, row, column - 1), SIDE_RIGHT, grid_cell(grid, row, column), SIDE_LEFT);
}

int32_t ink_on(int32_t fill)
{
    /* Luma with the weights of ITU-R BT.601, in thousandths. */
    enum { RED = 299, GREEN = 587, BLUE = 114, DARK = 110 * 1000 };
    if (fill == NO_COLOUR)
        return BLACK;
    return RED * (fill >> 16) + GREEN * (fill >> 8 & 0xFF) + BLUE * (fill & 0xFF) < DARK ? WHITE : BLACK;
}
