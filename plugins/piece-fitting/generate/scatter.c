/*
 * Makes a board with a hole for every piece of the table. Both are divided into squares with a gap between them,
 * and each shape takes a random square on either, so no two shapes can touch.
 */
#include "generate.h"
#include "holes.h"
#include "model/picture.h"

enum { LARGEST_SHAPE = 6, USUAL_SQUARE = 3, SIDES = 4 };

struct division {
    int32_t square, pitch[2]; /* the largest side of a shape, and the distances between squares */
    uint32_t across, count;
};

static struct division divide(const int32_t extent[AXES], int32_t square)
{
    int32_t down = (extent[ROW] + 1) / (square + 1);
    int32_t across = (extent[COLUMN] + 1) / (square + 1);
    if (down == 0 || across == 0)
        return (struct division){0};
    return (struct division){square, {(extent[ROW] + 1) / down, (extent[COLUMN] + 1) / across}, across, down * across};
}

/* The largest squares of which there are enough. */
static struct division choose_division(const int32_t extent[AXES], uint32_t pieces)
{
    int32_t square = pieces > 0 ? LARGEST_SHAPE : USUAL_SQUARE;
    while (square > 1 && divide(extent, square).count < (pieces > 0 ? pieces : 1))
        square--;
    return divide(extent, square);
}

static void grow_shape(pzl_job *job, int32_t square, struct shape *shape)
{
    size_t most = square * square < LARGEST_SHAPE ? square * square : LARGEST_SHAPE;
    size_t wanted = most - pzl_random(job, most * 2 / 3 + 1) % most;
    bool taken[LARGEST_SHAPE][LARGEST_SHAPE] = {{false}};
    struct voxel next = {.at = {(int32_t)pzl_random(job, square), (int32_t)pzl_random(job, square)}};
    for (shape->size = 0; shape->size < wanted;) {
        bool inside = next.at[ROW] >= 0 && next.at[ROW] < square && next.at[COLUMN] >= 0 && next.at[COLUMN] < square;
        if (inside && !taken[next.at[ROW]][next.at[COLUMN]]) {
            taken[next.at[ROW]][next.at[COLUMN]] = true;
            shape->voxels[shape->size++] = next;
        }
        uint64_t side = pzl_random(job, SIDES);
        next = shape->voxels[pzl_random(job, shape->size)];
        next.at[side / 2] += side % 2 ? 1 : -1;
    }
    shape_settle(shape);
}

static void put_on_square(pzl_job *job, const struct division *division, uint32_t square, const struct shape *shape,
                          struct board *grid)
{
    int32_t corner[AXES] = {(int32_t)(square / division->across), (int32_t)(square % division->across)};
    for (int axis = ROW; axis <= COLUMN; axis++) {
        int32_t leeway = division->pitch[axis] - shape->extent[axis];
        corner[axis] = corner[axis] * division->pitch[axis] + (int32_t)pzl_random(job, leeway);
    }
    shape_stamp(shape, corner, grid);
}

static bool scatter_shapes(pzl_job *job, const struct division *division, uint32_t pieces, struct board *board,
                           struct board *table)
{
    pzl_symmetry turns[PZL_SYMMETRIES];
    size_t turn_count = pzl_symmetries(false, false, turns);
    const uint32_t *on_board = random_order(job, division->count);
    const uint32_t *on_table = random_order(job, division->count);
    for (uint32_t i = 0; on_board && on_table && i < pieces; i++) {
        struct voxel voxels[2][LARGEST_SHAPE];
        struct shape hole = {.voxels = voxels[0]};
        struct shape piece = {.voxels = voxels[1]};
        grow_shape(job, division->square, &hole);
        shape_turn(&hole, turns[pzl_random(job, turn_count)], &piece);
        put_on_square(job, division, on_board[i], &hole, board);
        put_on_square(job, division, on_table[i], &piece, table);
    }
    return on_board && on_table;
}

pzl_result generate_holes(pzl_job *job, const struct settings *settings, pzl_node *puzzle)
{
    if (settings->unique)
        return pzl_usage(job, "--unique is for the rule `pack` only");
    if (settings->extent[LAYER] > 1)
        return pzl_usage(job, "the rule `holes` has no layers; give a --size such as 11 or 8x12");
    struct division division = choose_division(settings->extent, settings->pieces);
    if (settings->pieces > division.count)
        return pzl_usage(job, "--pieces can be at most %u for this --size", division.count);

    struct board board;
    struct board table;
    if (!board_create(job, &board, settings->extent) || !board_create(job, &table, settings->extent) ||
        !scatter_shapes(job, &division, settings->pieces > 0 ? settings->pieces : division.count, &board, &table))
        return PZL_NO_MEMORY;
    pzl_put_text(puzzle, "rule", "holes");
    pzl_picture_put(job, puzzle, "board", board.extent, board.cells, HOLES_LEGEND.marks);
    pzl_picture_put(job, puzzle, "table", table.extent, table.cells, SHAPE_LEGEND.marks);

    /* Reading it back numbers the pieces as every reader will. */
    struct fitting fitting;
    struct solution solution;
    pzl_result result = fitting_read(job, puzzle, &fitting);
    if (result == PZL_DONE)
        result = holes_solve(job, &fitting, &solution);
    if (result == PZL_DONE)
        solution_write(&fitting, &solution, puzzle);
    return result;
}
