/* How a page plays a twisty puzzle. Every side of every place is a tile: a sticker of the definition's picture, or else
 * a cell of a table with a column for each place. */
#include "draw.h"
#include "notation.h"

enum { MOST_PLAYED_TILES = 4 * PZL_PERM_MAX_PLACES, MOST_SHOWN_STEPS = 1000 };

struct tile {
    size_t place;
    int side;
};

struct table {
    pzl_job *job;
    const struct definition *definition;
    struct tile tiles[MOST_PLAYED_TILES];
    size_t destinations[MOST_PLAYED_TILES];
    size_t count;
};

static void add_tile(struct table *table, size_t place, int side)
{
    table->destinations[table->count] = table->count;
    table->tiles[table->count++] = (struct tile){place, side};
}

/* A place whose turns do not show has one sticker for all its sides. */
static size_t tile_at(const struct table *table, size_t place, int side, size_t fallback)
{
    for (size_t i = 0; i < table->count; i++) {
        if (table->tiles[i].place == place && table->tiles[i].side == side)
            return i;
        fallback = table->tiles[i].place == place ? i : fallback;
    }
    return fallback;
}

static void put_step(struct table *table, pzl_perm_step step, bool with_back, pzl_node *list)
{
    const struct definition *definition = table->definition;
    pzl_perm_piece *effect = pzl_perm_identity(table->job, definition->all.places);
    if (!effect)
        return;
    twisty_replay(definition, effect, (pzl_perm_word){&step, 1});
    for (size_t i = 0; i < table->count; i++) {
        struct tile tile = table->tiles[i];
        pzl_perm_piece from = effect[tile.place];
        int turns = definition->all.turns[tile.place];
        if (from.number != tile.place || from.turn != 0)
            table->destinations[tile_at(table, from.number, (tile.side + turns - from.turn) % turns, i)] = i;
    }
    pzl_perm_step back = {step.move, (int16_t)-step.power};
    with_back = with_back && 2 * step.power % definition->orders[step.move] != 0;
    pzl_perm_put_move(list, twisty_moves_text(table->job, definition, (pzl_perm_word){&step, 1}),
                      with_back ? twisty_moves_text(table->job, definition, (pzl_perm_word){&back, 1}) : NULL,
                      table->destinations, table->count);
}

/* Each side of a piece has its number and a letter. */
static const pzl_node *draw_sides(const struct set *set, const pzl_perm_piece *state, const char *role, pzl_node *grids)
{
    pzl_node *grid = pzl_scene_grid(grids, set->turns, (int32_t)set->count, NULL);
    pzl_put_format(grid, "caption", "%s%s", set->name, role);
    for (size_t i = 0; i < set->count * (size_t)set->turns; i++) {
        pzl_perm_piece piece = state[set->first + i % set->count];
        bool has_sides = set->turns > 1 && piece.turn != PZL_PERM_ANY_TURN;
        int side = ((int)(i / set->count) + set->turns - piece.turn) % set->turns;
        pzl_put_format(pzl_scene_cell(grid, i), "text", "%zu%.*s", piece.number - set->first + 1, has_sides,
                       (char[]){(char)('a' + side % 26), '\0'});
    }
    return pzl_get(grid, "cells");
}

static pzl_node *play_on_table(struct table *table, const pzl_perm_piece *start, pzl_node *scene)
{
    const struct definition *definition = table->definition;
    pzl_node *play = pzl_perm_put_play(
        scene,
        "Make moves until each table looks like its target. A column is a piece, and the letters are its sides.");
    pzl_node *grids = pzl_put_list(pzl_put_map(pzl_put_list(play, "blocks"), NULL), "grids");
    const struct set *end = definition->sets + definition->set_count;
    for (const struct set *set = definition->sets; set < end; set++)
        draw_sides(set, start, "", grids);
    for (const struct set *set = definition->sets; set < end; set++) {
        pzl_perm_put_goal(play, draw_sides(set, definition->goals, ": target", grids), table->count, NULL);
        for (size_t i = 0; i < set->count * (size_t)set->turns; i++)
            add_tile(table, set->first + i % set->count, (int)(i / set->count));
    }
    return play;
}

/* The picture has been drawn, so its stickers are sound. */
static pzl_node *play_on_picture(struct table *table, const pzl_node *stickers, pzl_node *scene)
{
    const struct definition *definition = table->definition;
    pzl_node *play = pzl_perm_put_play(scene, "Make moves until each face has one colour.");
    for (size_t i = 0; i < pzl_count(stickers); i++) {
        const pzl_node *sticker = pzl_item(stickers, i);
        const struct set *set = definition_set(definition, pzl_text(pzl_get(sticker, "set")));
        add_tile(table, set->first + (size_t)pzl_int(pzl_get(sticker, "place"), 0),
                 (int)pzl_int(pzl_get(sticker, "side"), 0));
    }
    pzl_node *solved = pzl_put_list(pzl_document(table->job), "blocks");
    twisty_draw_state(table->job, definition, definition->goals, solved);
    const pzl_node *polygons = pzl_get(pzl_item(pzl_get(pzl_item(solved, 0), "grids"), 0), "polygons");
    if (definition->goal_count > 1)
        pzl_perm_put_faces(table->job, play, polygons);
    else
        pzl_perm_put_goal(play, polygons, 0, NULL);
    return play;
}

void twisty_put_controls(pzl_job *job, const pzl_node *puzzle, bool solution, const struct twisty *twisty,
                         pzl_node *scene)
{
    const struct definition *definition = twisty->definition;
    const pzl_node *stickers = pzl_find(definition->node, "picture.stickers");
    size_t sides = 0;
    for (size_t place = 0; place < definition->all.places; place++)
        sides += definition->all.turns[place];
    struct table *table = sides <= MOST_PLAYED_TILES ? pzl_alloc(job, 1, sizeof *table) : NULL;
    if (!table)
        return;
    table->job = job;
    table->definition = definition;
    pzl_node *play = stickers ? play_on_picture(table, stickers, scene) : play_on_table(table, twisty->start, scene);
    for (size_t i = 0; i < twisty->using.count; i++)
        put_step(table, twisty->using.steps[i], true, pzl_get(play, "moves"));

    const char *moves = solution ? pzl_text(pzl_find(puzzle, "solution.moves")) : NULL;
    pzl_perm_word word;
    if (!moves || twisty_read_moves(job, definition, moves, NULL, NULL, &word) != PZL_DONE ||
        word.count > MOST_SHOWN_STEPS)
        return;
    pzl_node *steps = pzl_put_list(play, "steps");
    for (size_t i = 0; i < word.count; i++)
        put_step(table, word.steps[i], false, steps);
}
