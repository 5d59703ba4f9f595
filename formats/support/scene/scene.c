#include "scene.h"

#include <string.h>
#include <strings.h>

#include "cells.h"
#include "values.h"

const char *const SIDE_NAMES[SIDES] = {"top", "right", "bottom", "left"};

/* A grid with nothing in it is left out. */
static bool add_grid(pzl_job *job, const pzl_node *map, struct block *block, size_t *cells_left)
{
    struct grid *grid = &block->grids[block->grid_count];
    if (!cells_read(job, map, grid, cells_left) || !polygons_read(job, map, grid, cells_left))
        return false;
    grid->caption = value_words(job, pzl_get(map, "caption"));
    grid->dotted = pzl_bool(pzl_get(map, "dotted"), false);
    grid->ruled = grid->dotted || pzl_bool(pzl_get(map, "ruled"), false);
    block->grid_count += grid->cells || grid->polygon_count > 0;
    return true;
}

static struct item read_item(pzl_job *job, const pzl_node *map)
{
    return (struct item){
        .label = value_words(job, pzl_get(map, "label")),
        .spans = spans_read(job, pzl_text(pzl_get(map, "text")), pzl_text(pzl_get(map, "html"))),
        .text = pzl_text(pzl_get(map, "text")),
        .cells = pzl_get(map, "cells"),
    };
}

static bool read_block(pzl_job *job, const pzl_node *map, struct block *block, size_t *cells_left)
{
    const pzl_node *grids = pzl_get(map, "grids");
    const pzl_node *items = pzl_get(map, "items");
    block->heading = value_words(job, pzl_get(map, "heading"));
    block->grids = pzl_alloc(job, pzl_count(grids) + 1, sizeof *block->grids);
    block->items = pzl_alloc(job, pzl_count(items) + 1, sizeof *block->items);
    if (!block->grids || !block->items)
        return false;
    for (size_t i = 0; i < pzl_count(grids); i++)
        if (!add_grid(job, pzl_item(grids, i), block, cells_left))
            return false;
    int64_t stepped = pzl_int(pzl_get(map, "stepped"), 0);
    block->stepped = stepped > 0 ? (size_t)stepped : 0;
    if (grids)
        return true;
    block->is_list = items != NULL;
    for (size_t i = 0; i < pzl_count(items); i++)
        block->items[block->item_count++] = read_item(job, pzl_item(items, i));
    if (!items && !value_is_blank(pzl_text(pzl_get(map, "text")))) {
        block->items[block->item_count++] = read_item(job, map);
        block->items->label = NULL;
    }
    return true;
}

static void add_notes(pzl_job *job, const char *notes, struct scene *scene)
{
    struct item *item = value_is_blank(notes) ? NULL : pzl_alloc(job, 1, sizeof *item);
    if (!item)
        return;
    item->spans = spans_read(job, notes, NULL);
    scene->blocks[scene->block_count++] = (struct block){.items = item, .item_count = 1};
}

static const struct grid *find_board(const struct scene *scene)
{
    const struct grid *grid = scene_first_grid(scene);
    if (!grid || grid->dotted || grid->polygon_count > 0)
        return NULL;
    bool has_input = false;
    for (size_t i = 0; i < grid->rows * grid->columns; i++) {
        if (grid->cells[i].in_margin || grid->cells[i].split || grid->cells[i].marks)
            return NULL;
        has_input |= grid->cells[i].input;
    }
    return has_input ? grid : NULL;
}

const struct scene *scene_read(pzl_job *job, const pzl_node *tree)
{
    const pzl_node *blocks = pzl_get(tree, "blocks");
    struct scene *scene = pzl_alloc(job, 1, sizeof *scene);
    if (!scene || !(scene->blocks = pzl_alloc(job, pzl_count(blocks) + 1, sizeof *scene->blocks)))
        return NULL;
    scene->title = value_words(job, pzl_get(tree, "title"));
    scene->byline = value_words(job, pzl_get(tree, "byline"));
    scene->footer = value_words(job, pzl_get(tree, "footer"));
    scene->language = value_words(job, pzl_get(tree, "language"));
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

const struct mark *grid_mark(const struct grid *grid, size_t y, size_t x)
{
    /* A side belongs to two cells, and a vertex to four. */
    for (size_t down = y % 2; down < SPOTS_ACROSS && down <= y; down += 2)
        for (size_t across = x % 2; across < SPOTS_ACROSS && across <= x; across += 2) {
            const struct mark *marks = grid_cell(grid, (y - down) / 2, (x - across) / 2)->marks;
            if (marks && marks[down * SPOTS_ACROSS + across].text)
                return &marks[down * SPOTS_ACROSS + across];
        }
    return NULL;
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

int32_t cell_fill(const struct cell *cell)
{
    if (cell->colour != NO_COLOUR)
        return cell->colour;
    return cell->block ? BLACK : WHITE;
}

int lightness(int32_t colour)
{
    /* Luma with the weights of ITU-R BT.601, in thousandths. */
    enum { RED = 299, GREEN = 587, BLUE = 114 };
    return (RED * (colour >> 16) + GREEN * (colour >> 8 & 0xFF) + BLUE * (colour & 0xFF)) / (RED + GREEN + BLUE);
}

int32_t ink_on(int32_t fill)
{
    enum { DARK = 110 };
    return fill != NO_COLOUR && lightness(fill) < DARK ? WHITE : BLACK;
}
