/*
 * Makes a board with a hole for every piece of the table. Both are divided into squares with a gap between them,
 * and each shape takes a random square on either, so no two shapes can touch.
 */
#include "generate.h"
#include "holes.h"
#include <pzl/kits/fitting.h>

enum { LARGEST_SHAPE = 6, USUAL_SQUARE = 3, SIDES = 4 };

struct division {
    int32_t square, pitch[2]; /* the largest side of a shape, and the distances between squares */
    uint32_t across, count;
};

static struct division divide(const int32_t extent[PZL_AXES], int32_t square)
{
    int32_t down = (extent[PZL_ROW] + 1) / (square + 1);
    int32_t across = (extent[PZL_COLUMN] + 1) / (square + 1);
    if (down == 0 || across == 0)
        return (struct division){0};
    return (struct division){
        square, {(extent[PZL_ROW] + 1) / down, (extent[PZL_COLUMN] + 1) / across}, across, down * across};
}

/* The largest squares of which there are enough. */
static struct division choose_division(const int32_t extent[PZL_AXES], uint32_t pieces)
{
    int32_t square = pieces > 0 ? LARGEST_SHAPE : USUAL_SQUARE;
    while (square > 1 && divide(extent, square).count < (pieces > 0 ? pieces : 1))
        square--;
    return divide(extent, square);
}

static void grow_shape(pzl_job *job, int32_t square, struct fitting_shape *shape)
{
    size_t most = square * square < LARGEST_SHAPE ? square * square : LARGEST_SHAPE;
    size_t wanted = most - pzl_random(job, most * 2 / 3 + 1) % most;
    bool taken[LARGEST_SHAPE][LARGEST_SHAPE] = {{false}};
    struct fitting_voxel next = {.at = {(int32_t)pzl_random(job, square), (int32_t)pzl_random(job, square)}};
    for (shape->size = 0; shape->size < wanted;) {
        bool inside = next.at[PZL_ROW] >= 0 && next.at[PZL_ROW] < square && next.at[PZL_COLUMN] >= 0 &&
                      next.at[PZL_COLUMN] < square;
        if (inside && !taken[next.at[PZL_ROW]][next.at[PZL_COLUMN]]) {
            taken[next.at[PZL_ROW]][next.at[PZL_COLUMN]] = true;
            shape->voxels[shape->size++] = next;
        }
        uint64_t side = pzl_random(job, SIDES);
        next = shape->voxels[pzl_random(job, shape->size)];
        next.at[side / 2] += side % 2 ? 1 : -1;
    }
    fitting_shape_settle(FITTING_CUBES, shape, NULL);
}

static void put_on_square(pzl_job *job, const struct division *division, uint32_t square,
                          const struct fitting_shape *shape, struct fitting_board *grid)
{
    int32_t corner[PZL_AXES] = {(int32_t)(square / division->across), (int32_t)(square % division->across)};
    for (int axis = PZL_ROW; axis <= PZL_COLUMN; axis++) {
        int32_t leeway = division->pitch[axis] - shape->extent[axis];
        corner[axis] = corner[axis] * division->pitch[axis] + (int32_t)pzl_random(job, leeway);
    }
    fitting_shape_stamp(shape, corner, grid);
}

static bool scatter_shapes(pzl_job *job, const struct division *division, uint32_t pieces, struct fitting_board *board,
                           struct fitting_board *table)
{
    struct fitting_turns turns;
    fitting_lattice_turns(FITTING_CUBES, false, false, &turns);
    const uint32_t *on_board = random_order(job, division->count);
    const uint32_t *on_table = random_order(job, division->count);
    for (uint32_t i = 0; on_board && on_table && i < pieces; i++) {
        struct fitting_voxel voxels[2][LARGEST_SHAPE];
        struct fitting_shape hole = {.voxels = voxels[0]};
        struct fitting_shape piece = {.voxels = voxels[1]};
        grow_shape(job, division->square, &hole);
        fitting_shape_turn(FITTING_CUBES, &hole, &turns.items[pzl_random(job, turns.count)], &piece);
        put_on_square(job, division, on_board[i], &hole, board);
        put_on_square(job, division, on_table[i], &piece, table);
    }
    return on_board && on_table;
}

pzl_result generate_holes(pzl_job *job, const struct settings *settings, pzl_node *puzzle)
{
    if (settings->unique)
        return pzl_usage(job, "--unique is for the rule `pack` only");
    if (settings->extent[PZL_LAYER] > 1)
        return pzl_usage(job, "the rule `holes` has no layers; give a --size such as 11 or 8x12");
    struct division division = choose_division(settings->extent, settings->pieces);
    if (settings->pieces > division.count)
        return pzl_usage(job, "--pieces can be at most %u for this --size", division.count);

    struct fitting_board board;
    struct fitting_board table;
    if (!fitting_board_create(job, &board, settings->extent) || !fitting_board_create(job, &table, settings->extent) ||
        !scatter_shapes(job, &division, settings->pieces > 0 ? settings->pieces : division.count, &board, &table))
        return PZL_NO_MEMORY;
    pzl_put_text(puzzle, "rule", "holes");
    pzl_picture_put(job, puzzle, "board", board.extent, board.cells, FITTING_HOLES_LEGEND.marks);
    pzl_picture_put(job, puzzle, "table", table.extent, table.cells, FITTING_SHAPE_LEGEND.marks);

    /* Reading it back numbers the pieces as every reader will. */
    struct fitting fitting;
    struct fitting_solution solution;
    pzl_result result = fitting_read(job, puzzle, &fitting);
    if (result == PZL_DONE)
        result = holes_solve(job, &fitting, &solution);
    if (result == PZL_DONE)
        fitting_solution_write(&fitting, &solution, puzzle);
    return result;
}
