#include "soundness.h"

#include <stdlib.h>
#include <string.h>

enum { COLOUR_DIGITS = 6 };

/* How many there are of each thing that is named by its position. */
struct bounds {
    size_t tiles, forms, poses;
    const struct block *board;
};

typedef bool test(const pzl_node *node, const struct bounds *bounds);

static bool is_list_of(test *holds, const pzl_node *list, const struct bounds *bounds)
{
    bool all = pzl_kind_of(list) == PZL_LIST;
    for (size_t i = 0; all && i < pzl_count(list); i++)
        all = holds(pzl_item(list, i), bounds);
    return all;
}

static bool is_absent_or_list_of(test *holds, const pzl_node *list, const struct bounds *bounds)
{
    return !list || is_list_of(holds, list, bounds);
}

static bool is_number(const pzl_node *node, const struct bounds *bounds)
{
    (void)bounds;
    return pzl_kind_of(node) == PZL_NUMBER;
}

static bool is_text(const pzl_node *node, const struct bounds *bounds)
{
    (void)bounds;
    return pzl_text(node) != NULL;
}

static bool is_below(const pzl_node *node, size_t count)
{
    return pzl_kind_of(node) == PZL_NUMBER && pzl_int(node, -1) >= 0 && (size_t)pzl_int(node, 0) < count;
}

static bool is_colour(const pzl_node *node)
{
    const char *text = pzl_text(node);
    return text && *text == '#' && strlen(text + 1) == COLOUR_DIGITS &&
           strspn(text + 1, "0123456789abcdefABCDEF") == COLOUR_DIGITS;
}

static size_t tiles_in(const struct grid *grid)
{
    const size_t *margins = grid->margins;
    if (grid->polygon_count > 0)
        return grid->polygon_count;
    return (grid->rows - margins[SIDE_TOP] - margins[SIDE_BOTTOM]) *
           (grid->columns - margins[SIDE_LEFT] - margins[SIDE_RIGHT]);
}

static bool is_position(const pzl_node *node, const struct bounds *bounds)
{
    return is_below(node, bounds->tiles);
}

/* A polygon has no sides. */
static bool is_spot(const pzl_node *node, const struct bounds *bounds)
{
    const char *text = pzl_text(node);
    size_t digits = text ? strspn(text, "0123456789") : 0;
    if (digits == 0 || text[digits] != ' ' || (*text == '0' && digits > 1))
        return is_position(node, bounds);
    size_t position = strtoull(text, NULL, 10);
    if (position >= bounds->tiles)
        return false;
    const struct grid *grid = bounds->board->grids;
    for (; position >= tiles_in(grid); grid++)
        position -= tiles_in(grid);
    for (int side = 0; side < SIDES; side++)
        if (strcmp(text + digits + 1, SIDE_NAMES[side]) == 0)
            return grid->polygon_count == 0;
    return false;
}

static bool is_numbers(const pzl_node *node, const struct bounds *bounds)
{
    return is_list_of(is_number, node, bounds);
}

static bool is_island(const pzl_node *node, const struct bounds *bounds)
{
    return is_numbers(node, bounds) && is_position(pzl_item(node, 0), bounds);
}

static bool is_side(const pzl_node *node, const struct bounds *bounds)
{
    return is_spot(node, bounds) && !is_position(node, bounds);
}

/* A list, if it is there, with an item for each of another's. */
static bool runs_beside(test *holds, const pzl_node *list, const pzl_node *other, const struct bounds *bounds)
{
    return !list || (is_list_of(holds, list, bounds) && pzl_count(list) == pzl_count(other));
}

static bool is_check(const pzl_node *node, const struct bounds *bounds)
{
    const pzl_node *spots = pzl_get(node, "spots");
    return is_list_of(pzl_bool(pzl_get(node, "loop"), false) ? is_side : is_spot, spots, bounds) &&
           runs_beside(is_text, pzl_get(node, "texts"), spots, bounds) &&
           is_absent_or_list_of(is_number, pzl_get(node, "runs"), bounds) &&
           is_absent_or_list_of(is_island, pzl_get(node, "islands"), bounds);
}

static bool is_cycle(const pzl_node *node, const struct bounds *bounds)
{
    return is_list_of(is_position, node, bounds);
}

static bool is_move(const pzl_node *node, const struct bounds *bounds)
{
    return pzl_kind_of(pzl_get(node, "name")) == PZL_TEXT && is_list_of(is_cycle, pzl_get(node, "cycles"), bounds);
}

static bool is_coordinates(const pzl_node *node, const struct bounds *bounds)
{
    return is_numbers(node, bounds) && (pzl_count(node) == 2 || pzl_count(node) == 3);
}

static bool is_form_position(const pzl_node *node, const struct bounds *bounds)
{
    return is_below(node, bounds->forms);
}

static bool is_hole(const pzl_node *node, const struct bounds *bounds)
{
    return is_position(pzl_get(node, "cell"), bounds) && is_coordinates(pzl_get(node, "at"), bounds) &&
           (!pzl_has(node, "form") || is_form_position(pzl_get(node, "form"), bounds));
}

static bool is_pose(const pzl_node *node, const struct bounds *bounds)
{
    static const char *const motions[] = {"turn", "flip", "roll", "spin"};
    for (size_t i = 0; i < sizeof motions / sizeof *motions; i++)
        if (pzl_has(node, motions[i]) && !is_below(pzl_get(node, motions[i]), bounds->poses))
            return false;
    const pzl_node *cells = pzl_get(node, "cells");
    return pzl_count(cells) > 0 && is_list_of(is_coordinates, cells, bounds) &&
           runs_beside(is_numbers, pzl_get(node, "kinds"), cells, bounds) &&
           runs_beside(is_text, pzl_get(node, "texts"), cells, bounds) &&
           runs_beside(is_form_position, pzl_get(node, "forms"), cells, bounds);
}

static bool is_piece(const pzl_node *node, const struct bounds *bounds)
{
    struct bounds own = *bounds;
    own.poses = pzl_count(pzl_get(node, "poses"));
    return pzl_text(pzl_get(node, "name")) && is_colour(pzl_get(node, "colour")) && own.poses > 0 &&
           is_list_of(is_pose, pzl_get(node, "poses"), &own);
}

static bool is_polygon(const pzl_node *node, const struct bounds *bounds)
{
    return is_numbers(pzl_get(node, "points"), bounds) && pzl_count(pzl_get(node, "points")) > 1 &&
           (!pzl_has(node, "colour") || is_colour(pzl_get(node, "colour")));
}

static bool is_form(const pzl_node *node, const struct bounds *bounds)
{
    return is_coordinates(pzl_get(node, "at"), bounds) && pzl_count(pzl_get(node, "polygons")) > 0 &&
           is_list_of(is_polygon, pzl_get(node, "polygons"), bounds);
}

static bool is_view(const pzl_node *node, const struct bounds *bounds)
{
    const pzl_node *axes = pzl_get(node, "axes");
    return pzl_count(axes) == 3 && is_list_of(is_coordinates, axes, bounds) && pzl_count(pzl_get(node, "forms")) > 0 &&
           is_list_of(is_form, pzl_get(node, "forms"), bounds);
}

const char *unsound_key(const struct game *game)
{
    static const struct {
        const char *key;
        test *holds;
    } lists[] = {{"choices", is_text}, {"cycle", is_text}, {"spots", is_spot}, {"checks", is_check},
                 {"moves", is_move},   {"steps", is_move}, {"holes", is_hole}, {"pieces", is_piece}};
    const pzl_node *view = pzl_get(game->play, "view");
    struct bounds bounds = {.forms = view ? pzl_count(pzl_get(view, "forms")) : 1, .board = game->board};
    for (size_t i = 0; i < game->board->grid_count; i++)
        bounds.tiles += tiles_in(&game->board->grids[i]);
    if (view && !is_view(view, &bounds))
        return "view";
    if (!runs_beside(is_text, pzl_get(game->play, "entered"), pzl_get(game->play, "spots"), &bounds))
        return "entered";
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        if (!is_absent_or_list_of(lists[i].holds, pzl_get(game->play, lists[i].key), &bounds))
            return lists[i].key;
    return NULL;
}
