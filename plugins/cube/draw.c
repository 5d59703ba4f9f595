#include "draw.h"

#include <string.h>

#include "model/puzzle.h"
#include <pzl/kits/permutation.h>

enum { NET_ROWS = 3, NET_COLUMNS = 4, NO_FACE = FACES };

static const int NET[NET_ROWS][NET_COLUMNS] = {
    {NO_FACE, FACE_U, NO_FACE, NO_FACE},
    {FACE_L, FACE_F, FACE_R, FACE_B},
    {NO_FACE, FACE_D, NO_FACE, NO_FACE},
};

/* `initials` has the letter of each of the cube's colours. */
static pzl_node *draw_net(pzl_node *grids, const struct stickers *cube, const char *const *initials)
{
    int size = cube->size;
    pzl_node *grid = pzl_scene_grid(grids, NET_ROWS * size, NET_COLUMNS * size, NULL);
    for (int row = 0; row < NET_ROWS * size; row++) {
        for (int column = 0; column < NET_COLUMNS * size; column++) {
            pzl_node *cell = pzl_scene_cell(grid, (size_t)row * NET_COLUMNS * size + column);
            int face = NET[row / size][column / size];
            if (face == NO_FACE) {
                pzl_put_bool(cell, "void", true);
                continue;
            }
            const char *initial = initials[cube->colours[(face * size + row % size) * size + column % size]];
            pzl_put_int(cell, "region", face + 1);
            pzl_put_text(cell, "colour", pzl_perm_colour(initial));
            pzl_put_text(cell, "symbol", initial);
        }
    }
    return grid;
}

pzl_node *cube_draw_net(pzl_node *grids, const struct stickers *cube, const char *letters)
{
    char texts[FACES][2] = {{0}};
    const char *initials[MOST_COLOURS];
    for (int colour = 0; colour < MOST_COLOURS; colour++)
        initials[colour] = colour < FACES ? memcpy(texts[colour], &letters[colour], 1) : "?";
    return draw_net(grids, cube, initials);
}

/* A cube that cannot be solved may still be in the letters that it was typed in, and is then shown in those. */
static pzl_node *draw_facelets(pzl_job *job, pzl_node *grids, const struct facelets *cube)
{
    int named_after_faces = 0;
    for (int colour = 0; colour < cube->colours; colour++)
        named_after_faces += strstr(FACE_LETTERS, cube->letters[colour]) != NULL;
    const char *initials[MOST_COLOURS];
    for (int colour = 0; colour < cube->colours; colour++) {
        const char *face = named_after_faces >= FACES ? strstr(FACE_LETTERS, cube->letters[colour]) : NULL;
        initials[colour] =
            face ? pzl_format(job, "%c", CUBE_STANDARD_COLOURS[FACES - strlen(face)]) : cube->letters[colour];
    }
    if (cube->is_partial)
        initials[FACES] = ANY_STICKER;
    return draw_net(grids, &cube->stickers, initials);
}

pzl_result cube_draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene)
{
    struct cube_puzzle cube;
    pzl_result result = cube_read(job, puzzle, &cube);
    if (result != PZL_DONE)
        return result;
    pzl_node *blocks = pzl_put_list(scene, "blocks");
    pzl_perm_draw_scramble(puzzle, blocks);
    pzl_node *grids = pzl_put_list(pzl_put_map(blocks, NULL), "grids");
    pzl_node *start = draw_facelets(job, grids, &cube.start);
    if (pzl_has(puzzle, "target")) {
        pzl_put_text(start, "caption", "Start");
        pzl_put_text(draw_facelets(job, grids, &cube.target), "caption", "Target");
    }
    cube_put_controls(job, puzzle, solution, cube.start.stickers.size, grids, scene);
    if (solution)
        pzl_perm_draw_solution(puzzle, blocks);
    return PZL_DONE;
}
