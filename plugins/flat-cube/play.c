/* The state is the puzzle, with its tiles moved. */
#include "play.h"

#include <string.h>

#include "draw.h"
#include "moves.h"

/* A game that starts on its target is for trying the moves out, and goes on until the player leaves. */
static pzl_result start(pzl_job *job, pzl_node *state)
{
    if (!pzl_has(state, "tiles")) {
        pzl_put_text(state, "tiles", FLAT_DEFAULT_TARGET);
        pzl_put_text(state, "target", FLAT_DEFAULT_TARGET);
    }
    struct tiles tiles;
    struct tiles target;
    pzl_result result = tiles_read_puzzle(job, state, &tiles, &target);
    if (result == PZL_DONE && !tiles_equal(&tiles, &target))
        pzl_put_bool(state, "aiming", true);
    return result;
}

static pzl_result split(pzl_job *job, const pzl_node *state, const char *line, pzl_node *names)
{
    (void)state;
    size_t length = strcspn(line, "Qq");
    pzl_perm_word moves;
    pzl_result result = flat_read_moves(job, pzl_format(job, "%.*s", (int)length, line), NULL, NULL, &moves);
    for (size_t i = 0; result == PZL_DONE && i < moves.count; i++)
        pzl_put_text(names, NULL, flat_moves_text(job, (pzl_perm_word){&moves.steps[i], 1}));
    if (line[length])
        pzl_put_text(names, NULL, "Q");
    return length == 0 || line[length + strspn(line + length, "Qq")] ? PZL_MALFORMED : result;
}

static pzl_result move(pzl_job *job, pzl_node *state, const char *name, pzl_turn *turn)
{
    struct tiles tiles;
    struct tiles target;
    pzl_perm_word moves;
    pzl_result result = tiles_read_puzzle(job, state, &tiles, &target);
    if (result == PZL_DONE)
        result = flat_read_moves(job, name, NULL, NULL, &moves);
    if (result != PZL_DONE)
        return result;
    flat_move(&tiles, moves);
    tiles_put(job, state, "tiles", &tiles);
    turn->won = pzl_has(state, "aiming") && tiles_equal(&tiles, &target);
    return PZL_DONE;
}

static pzl_result hint(pzl_job *job, pzl_node *state, pzl_turn *turn)
{
    struct tiles tiles;
    struct tiles target;
    pzl_perm_word moves;
    pzl_result result = tiles_read_puzzle(job, state, &tiles, &target);
    if (result == PZL_DONE)
        result = flat_shortest(job, &tiles, &target, &moves);
    if (result == PZL_NO_SOLUTION)
        return pzl_error(job, NULL, "no-solution", "No moves lead to the target.");
    if (result == PZL_DONE)
        pzl_append_text(turn->reply, moves.count ? flat_moves_text(job, (pzl_perm_word){moves.steps, 1})
                                                 : "the tiles are on their target");
    return result;
}

static pzl_result view(pzl_job *job, const pzl_node *state, pzl_node *scene)
{
    struct tiles tiles;
    struct tiles target;
    pzl_result result = tiles_read_puzzle(job, state, &tiles, &target);
    if (result != PZL_DONE)
        return result;
    pzl_node *grids = pzl_put_list(pzl_put_map(pzl_put_list(scene, "blocks"), NULL), "grids");
    pzl_node *now = flat_draw_tiles(grids, &tiles);
    if (pzl_has(state, "aiming")) {
        pzl_put_text(now, "caption", "Now");
        pzl_put_text(flat_draw_tiles(grids, &target), "caption", "Target");
    }
    return PZL_DONE;
}

const pzl_play flat_cube_play = {
    .size = sizeof flat_cube_play,
    .flags = PZL_PLAY_BARE_START | PZL_PLAY_EACH_MOVE | PZL_PLAY_WHOLE_LINE,
    .prompt = "CUBE> ",
    .help = "Type moves from U U' R R' L L' B B', such as UUR, or Q to quit.",
    .farewell = "Bye~",
    .start = start,
    .split = split,
    .move = move,
    .hint = hint,
    .view = view,
};
