#include "draw.h"

pzl_node *flat_draw_tiles(pzl_node *grids, const struct tiles *tiles)
{
    pzl_node *grid = pzl_scene_grid(grids, FLAT_SIDE, FLAT_SIDE, tiles->letters);
    for (int i = 0; i < FLAT_TILES; i++) {
        pzl_node *cell = pzl_scene_cell(grid, i);
        pzl_put_text(cell, "colour", pzl_perm_colour(tiles->letters[i]));
        pzl_put_int(cell, "region", 1);
    }
    return grid;
}

pzl_result flat_cube_draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene)
{
    struct tiles tiles;
    struct tiles target;
    pzl_result result = tiles_read_puzzle(job, puzzle, &tiles, &target);
    if (result != PZL_DONE)
        return result;
    pzl_node *blocks = pzl_put_list(scene, "blocks");
    pzl_node *grids = pzl_put_list(pzl_put_map(blocks, NULL), "grids");
    pzl_put_text(flat_draw_tiles(grids, &tiles), "caption", "Start");
    pzl_put_text(flat_draw_tiles(grids, &target), "caption", "Target");
    flat_put_controls(job, puzzle, solution, pzl_item(grids, 1), scene);
    if (solution)
        pzl_perm_draw_solution(puzzle, blocks);
    return PZL_DONE;
}
