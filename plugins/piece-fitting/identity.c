#include "compare.h"

#include <inttypes.h>
#include <pzl/hash.h>
#include <pzl/kits/fitting.h>

/* A larger shape is taken as it lies. */
enum { MOST_CELLS_TO_TURN = 1 << 16 };

static uint64_t hash_voxels(const struct fitting_shape *shape)
{
    uint64_t hash = 0;
    for (const struct fitting_voxel *voxel = shape->voxels; voxel < shape->voxels + shape->size; voxel++) {
        for (int axis = 0; axis < PZL_AXES; axis++)
            hash = pzl_mix(hash ^ (uint32_t)voxel->at[axis]);
        hash = pzl_mix(hash ^ (uint32_t)voxel->colour);
    }
    return hash;
}

/* The least hash of all the ways that a settled shape can lie. */
static uint64_t hash_shape(const struct fitting *fitting, const struct fitting_turns *turns,
                           const struct fitting_shape *shape, struct fitting_voxel *scratch)
{
    uint64_t least = hash_voxels(shape);
    for (size_t i = 1; i < turns->count && shape->size > 0 && shape->size <= MOST_CELLS_TO_TURN; i++) {
        struct fitting_shape turned = {.voxels = scratch};
        uint64_t hash =
            fitting_shape_turn(fitting->lattice, shape, &turns->items[i], &turned) ? hash_voxels(&turned) : least;
        least = hash < least ? hash : least;
    }
    return least;
}

/* An optional cell gets a colour of its own. False if memory runs out. */
static bool shape_of_board(pzl_job *job, const struct fitting *fitting, struct fitting_shape *shape)
{
    const struct fitting_board *board = &fitting->board;
    size_t cells = board->volume - fitting_board_count(board, FITTING_CELL_BLOCKED);
    *shape = (struct fitting_shape){.voxels = pzl_alloc(job, cells + 1, sizeof *shape->voxels)};
    for (size_t i = 0; shape->voxels && i < board->volume; i++) {
        if (board->cells[i] == FITTING_CELL_BLOCKED)
            continue;
        shape->voxels[shape->size] = fitting_board_voxel(board, i);
        shape->voxels[shape->size++].colour += board->cells[i] == FITTING_CELL_OPTIONAL ? FITTING_COLOURS : 0;
    }
    if (shape->size > 0)
        fitting_shape_settle(fitting->lattice, shape, NULL);
    return shape->voxels != NULL;
}

/* A group is known by the shapes in it, since its number means nothing. */
static uint64_t hash_group(const struct fitting *fitting, const uint64_t *shapes, uint32_t group)
{
    uint64_t hash = 0;
    for (size_t i = 0; group && i < fitting->piece_count; i++)
        hash += fitting->pieces[i].group == group ? pzl_mix(shapes[i]) : 0;
    return hash;
}

static void add_to(pzl_node *map, const char *key, int64_t more, int64_t most)
{
    int64_t sum = pzl_int(pzl_get(map, key), 0) + more;
    pzl_put_int(map, key, sum < most ? sum : most);
}

/* Copies add up, and `any` is as many as there is room for. */
static void identify_pieces(pzl_job *job, const struct fitting *fitting, const uint64_t *shapes, size_t room,
                            pzl_node *kinds)
{
    for (size_t i = 0; i < fitting->piece_count; i++) {
        const struct fitting_piece *piece = &fitting->pieces[i];
        if (piece->max == 0 || piece->shape.size == 0)
            continue;
        const char *key = pzl_format(job, "%" PRIx64, shapes[i] + hash_group(fitting, shapes, piece->group));
        pzl_node *kind = pzl_has(kinds, key) ? pzl_get(kinds, key) : pzl_put_map(kinds, key);
        add_to(kind, "min", piece->min, INT64_MAX);
        add_to(kind, "max", piece->max,
               fitting->rule == FITTING_RULE_PACK ? (int64_t)(room / piece->shape.size) : INT64_MAX);
        add_to(kind, "kinds", 1, fitting->interchangeable ? 1 : INT64_MAX);
    }
}

static void identify_colours(const struct fitting *fitting, pzl_node *pairs)
{
    uint64_t on_board = fitting_board_colours(fitting);
    for (uint64_t left = fitting_piece_colours(fitting); left; left &= left - 1)
        pzl_put_format(pairs, NULL, "%" PRIx64, fitting->lies_on[__builtin_ctzll(left)] & on_board);
}

pzl_result fitting_identify(pzl_job *job, const pzl_node *puzzle, pzl_node *identity)
{
    struct fitting fitting;
    struct fitting_turns turns;
    struct fitting_shape board;
    pzl_result result = fitting_read(job, puzzle, &fitting);
    if (result != PZL_DONE || !shape_of_board(job, &fitting, &board))
        return pzl_checked(job, result);
    size_t largest = board.size;
    for (size_t i = 0; i < fitting.piece_count; i++)
        largest = fitting.pieces[i].shape.size > largest ? fitting.pieces[i].shape.size : largest;
    uint64_t *shapes = pzl_alloc(job, fitting.piece_count + 1, sizeof *shapes);
    struct fitting_voxel *scratch =
        pzl_alloc(job, largest < MOST_CELLS_TO_TURN ? largest + 1 : MOST_CELLS_TO_TURN, sizeof *scratch);
    if (!shapes || !scratch)
        return PZL_NO_MEMORY;
    fitting_turns(&fitting, &turns);
    for (size_t i = 0; i < fitting.piece_count && result == PZL_DONE; i++) {
        shapes[i] = hash_shape(&fitting, &turns, &fitting.pieces[i].shape, scratch);
        result = pzl_tick(job);
    }
    size_t optional = fitting_board_count(&fitting.board, FITTING_CELL_OPTIONAL);
    pzl_put_int(identity, "rule", fitting.rule);
    pzl_put_text(identity, "lattice", fitting.lattice->name);
    pzl_put_bool(identity, "flip", fitting.flip);
    pzl_put_int(identity, "max_empty", (int64_t)(fitting.max_empty < optional ? fitting.max_empty : optional));
    pzl_put_format(identity, "board", "%" PRIx64, hash_shape(&fitting, &turns, &board, scratch));
    identify_pieces(job, &fitting, shapes, board.size, pzl_put_map(identity, "pieces"));
    identify_colours(&fitting, pzl_put_list(identity, "colours"));
    return pzl_checked(job, result);
}
