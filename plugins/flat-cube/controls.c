/* How a page plays a flat cube. */
#include "draw.h"
#include "moves.h"

/* A move shows where it takes each tile when the tiles are numbered. */
static void put_move(pzl_job *job, pzl_perm_step step, bool with_back, pzl_node *list)
{
    static const char numbers[FLAT_TILES][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8"};
    struct tiles tiles;
    size_t destinations[FLAT_TILES];
    for (size_t i = 0; i < FLAT_TILES; i++)
        tiles.letters[i] = numbers[i];
    flat_move(&tiles, (pzl_perm_word){&step, 1});
    for (size_t i = 0; i < FLAT_TILES; i++)
        destinations[*tiles.letters[i] - '0'] = i;
    const char *name = flat_moves_text(job, (pzl_perm_word){&step, 1});
    pzl_perm_put_move(list, name, with_back ? pzl_format(job, "%s'", name) : NULL, destinations, FLAT_TILES);
}

void flat_put_controls(pzl_job *job, const pzl_node *puzzle, bool solution, const pzl_node *target, pzl_node *scene)
{
    pzl_node *play =
        pzl_perm_put_play(scene, "Make the start look like the target. U and B roll the top and the bottom "
                                 "row, and L and R the left and the right column.");
    pzl_perm_word word = {0};
    if (flat_read_moves(job, "U R L B", NULL, NULL, &word) == PZL_DONE)
        for (size_t i = 0; i < word.count; i++)
            put_move(job, word.steps[i], true, pzl_get(play, "moves"));
    pzl_perm_put_goal(play, pzl_get(target, "cells"), 0, NULL);

    const char *moves = solution ? pzl_text(pzl_find(puzzle, "solution.moves")) : NULL;
    if (!moves || flat_read_moves(job, moves, NULL, NULL, &word) != PZL_DONE)
        return;
    pzl_node *steps = pzl_put_list(play, "steps");
    for (size_t i = 0; i < word.count; i++)
        put_move(job, word.steps[i], false, steps);
}
