#include "draw.h"

#include "document.h"

#include <ctype.h>

enum { MOST_IN_A_ROW = 12 };

struct sticker {
    const struct set *set;
    size_t place;
    int side;
};

static bool read_sticker(const struct definition *definition, const pzl_node *node, struct sticker *sticker)
{
    const struct set *set = definition_set(definition, pzl_text(pzl_get(node, "set")));
    int64_t place = pzl_int(pzl_get(node, "place"), -1);
    int64_t side = pzl_int(pzl_get(node, "side"), 0);
    if (!set || place < 0 || place >= (int64_t)set->count || side < 0 || side >= set->turns)
        return false;
    *sticker = (struct sticker){set, set->first + (size_t)place, (int)side};
    return pzl_text(pzl_get(node, "colour")) && pzl_kind_of(pzl_get(node, "points")) == PZL_LIST;
}

/* Which side of a piece shows on a side of its place. */
static int side_shown(pzl_perm_piece piece, struct sticker sticker)
{
    return piece.turn == PZL_PERM_ANY_TURN ? 0 : (sticker.side + sticker.set->turns - piece.turn) % sticker.set->turns;
}

static pzl_result draw_stickers(pzl_job *job, const struct definition *definition, const pzl_perm_piece *state,
                                pzl_node *grid)
{
    const pzl_node *picture = pzl_get(definition->node, "picture");
    const pzl_node *list = pzl_get(picture, "stickers");
    size_t count = pzl_count(list);
    if (count > 4 * (size_t)PZL_PERM_MAX_PLACES)
        return pzl_error(job, list, "limit", "a picture has %d stickers at most", 4 * PZL_PERM_MAX_PLACES);
    struct sticker *stickers = pzl_alloc(job, count + 1, sizeof *stickers);
    if (!stickers)
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        if (!read_sticker(definition, pzl_item(list, i), &stickers[i]))
            return pzl_error(job, pzl_item(list, i), "malformed",
                             "a sticker needs a `set`, a `place` and a `side` that exist, a `colour` and `points`");
    pzl_put_copy(grid, "unit", pzl_get(picture, "unit"));
    pzl_node *polygons = pzl_put_list(grid, "polygons");
    for (size_t i = 0; i < count; i++) {
        pzl_perm_piece piece = state[stickers[i].place];
        const char *symbol = "?";
        for (size_t home = 0; home < count; home++) {
            pzl_perm_piece solved = definition->goals[stickers[home].place];
            if (stickers[home].set == stickers[i].set && solved.number == piece.number &&
                side_shown(solved, stickers[home]) == side_shown(piece, stickers[i]))
                symbol = pzl_text(pzl_get(pzl_item(list, home), "colour"));
        }
        const char *colour = pzl_text(pzl_get(pzl_get(picture, "colours"), symbol));
        pzl_node *polygon = pzl_put_map(polygons, NULL);
        pzl_put_copy(polygon, "points", pzl_get(pzl_item(list, i), "points"));
        pzl_put_text(polygon, "colour", colour ? colour : pzl_perm_colour(symbol));
        pzl_put_text(polygon, "symbol", symbol);
    }
    return PZL_DONE;
}

/* Each piece by its number from 1, with its orientation in the corner. */
static void draw_set(const struct set *set, const pzl_perm_piece *state, pzl_node *block)
{
    size_t columns = set->count < MOST_IN_A_ROW ? set->count : MOST_IN_A_ROW;
    size_t rows = (set->count + columns - 1) / columns;
    pzl_put_text(block, "heading", set->name);
    pzl_node *grid = pzl_scene_grid(pzl_put_list(block, "grids"), (int32_t)rows, (int32_t)columns, NULL);
    pzl_put_bool(grid, "ruled", true);
    for (size_t i = set->count; i < rows * columns; i++)
        pzl_put_bool(pzl_scene_cell(grid, i), "void", true);
    for (size_t i = 0; i < set->count; i++) {
        pzl_perm_piece piece = state[set->first + i];
        pzl_put_format(pzl_scene_cell(grid, i), "text", "%zu", piece.number - set->first + 1);
        if (piece.turn != 0 && piece.turn != PZL_PERM_ANY_TURN)
            pzl_put_format(pzl_scene_cell(grid, i), "label", "+%d", piece.turn);
    }
}

pzl_result twisty_draw_state(pzl_job *job, const struct definition *definition, const pzl_perm_piece *state,
                             pzl_node *blocks)
{
    if (pzl_has(definition->node, "picture"))
        return draw_stickers(job, definition, state,
                             pzl_put_map(pzl_put_list(pzl_put_map(blocks, NULL), "grids"), NULL));
    for (size_t i = 0; i < definition->set_count; i++)
        draw_set(&definition->sets[i], state, pzl_put_map(blocks, NULL));
    return PZL_DONE;
}

/* A scramble that repeats a pattern, as the megaminx's does, gets a line for each time. */
static void break_scramble(pzl_job *job, const struct twisty *twisty, pzl_node *block)
{
    const pzl_node *rule = pzl_get(twisty->definition->node, "scrambles");
    size_t repeat = (size_t)pzl_int(pzl_get(rule, "repeat"), 1);
    size_t per_line = repeat > 0 && twisty->scramble_length % repeat == 0 ? twisty->scramble_length / repeat : 0;
    const char *text = pzl_text(pzl_get(block, "text"));
    if (!text || per_line == 0 || per_line < pzl_count(pzl_get(rule, "pattern")))
        return;
    pzl_buffer *lines = pzl_buffer_new(job);
    for (size_t spaces = 0; *text; text++)
        pzl_append(lines, *text == ' ' && ++spaces % per_line == 0 ? "\n" : text, 1);
    pzl_put_text(block, "text", pzl_buffer_text(lines));
}

pzl_result twisty_draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene)
{
    struct twisty twisty;
    pzl_result result = twisty_read(job, puzzle, NULL, &twisty);
    if (result != PZL_DONE)
        return result;
    const char *name = pzl_text(pzl_get(twisty.definition->node, "name"));
    if (name && *name && !pzl_has(puzzle, "title"))
        pzl_put_format(scene, "title", "%c%s", toupper((unsigned char)*name), name + 1);
    pzl_node *blocks = pzl_put_list(scene, "blocks");
    pzl_perm_draw_scramble(puzzle, blocks);
    break_scramble(job, &twisty, pzl_item(blocks, 0));
    result = twisty_draw_state(job, twisty.definition, twisty.start, blocks);
    if (result == PZL_DONE)
        twisty_put_controls(job, puzzle, solution, &twisty, scene);
    if (solution)
        pzl_perm_draw_solution(puzzle, blocks);
    return result;
}
