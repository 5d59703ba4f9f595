#include "blockwise.h"

#include <string.h>

enum { LEAST_CELLS = 300, LEAST_FLAT_SIDE = 6, LEAST_SOLID_SIDE = 4, SIDES_TRIED = 6, PATCH_STEPS = 1 << 17 };

/* The cells from `low` up to but not including `high`. */
struct span {
    int32_t low[PZL_AXES], high[PZL_AXES];
};

struct whole_board {
    const struct fitting *fitting;
    int32_t reach; /* how far a piece can stick out */
    uint64_t budget;
    uint32_t *copy_at;  /* for each board_index, the first cell of the copy on it plus 1, or 0 */
    uint32_t *piece_at; /* for each such first cell */
    uint32_t *used;     /* for each piece */
    size_t cells, covered;
};

/* One try at one block. */
struct patch {
    struct whole_board *whole;
    struct span block;
    int32_t lift; /* copies that begin this near the block are laid again */
    bool may_stick_out, last, packed;

    struct span window; /* the part of the board that the small puzzle has */
    struct fitting puzzle;
};

bool blockwise_may_help(const struct problem *problem)
{
    bool has_copies = false;
    for (uint32_t kind = 0; kind < problem->kinds.count; kind++)
        has_copies = has_copies || (kind != problem->gap && problem->kinds.items[kind].max > 1);
    return problem->cell_count >= LEAST_CELLS && problem->fitting->lattice == FITTING_CUBES &&
           problem->fitting->max_empty == FITTING_ANY_NUMBER && has_copies;
}

static struct span widen(const struct fitting_board *board, struct span span, int32_t margin)
{
    for (int axis = 0; axis < PZL_AXES; axis++) {
        span.low[axis] = span.low[axis] > margin ? span.low[axis] - margin : 0;
        span.high[axis] =
            span.high[axis] + margin < board->extent[axis] ? span.high[axis] + margin : board->extent[axis];
    }
    return span;
}

static bool contains(const struct span *span, const struct fitting_board *board, size_t index)
{
    struct fitting_voxel voxel = fitting_board_voxel(board, index);
    for (int axis = 0; axis < PZL_AXES; axis++) {
        if (voxel.at[axis] < span->low[axis] || voxel.at[axis] >= span->high[axis])
            return false;
    }
    return true;
}

static size_t index_on_board(const struct patch *patch, struct fitting_voxel voxel)
{
    for (int axis = 0; axis < PZL_AXES; axis++)
        voxel.at[axis] += patch->window.low[axis];
    return fitting_board_index(&patch->whole->fitting->board, voxel.at);
}

/* Fills in the small board, and counts the copies of each piece that come free. Returns the cells that it must cover.
 */
static size_t cut_out_board(struct patch *patch, uint32_t *lifted)
{
    const struct whole_board *whole = patch->whole;
    const struct fitting_board *board = &whole->fitting->board;
    struct fitting_board *small = &patch->puzzle.board;
    struct span lifting = widen(board, patch->block, patch->lift);
    for (size_t i = 0; i < small->volume; i++) {
        size_t index = index_on_board(patch, fitting_board_voxel(small, i));
        uint32_t copy = whole->copy_at[index];
        small->colours[i] = (uint8_t)fitting_board_colour(board, index);
        if (copy ? contains(&lifting, board, copy - 1) : contains(&patch->block, board, index))
            small->cells[i] = board->cells[index];
        else if (!copy && board->cells[index] && patch->may_stick_out)
            small->cells[i] = FITTING_CELL_OPTIONAL;
        if (small->cells[i] && copy == index + 1)
            lifted[whole->piece_at[index]]++;
    }
    return fitting_board_count(small, FITTING_CELL_REQUIRED);
}

/* Each piece keeps pace with the board, give or take a copy, or the awkward ones would all be left for the end. */
static void share_out_pieces(struct patch *patch, const uint32_t *lifted, size_t required)
{
    const struct whole_board *whole = patch->whole;
    uint64_t covered = whole->covered + required;
    for (size_t i = 0; i < patch->puzzle.piece_count; i++)
        covered -= lifted[i] * patch->puzzle.pieces[i].shape.size;
    for (size_t i = 0; i < patch->puzzle.piece_count; i++) {
        struct fitting_piece *piece = &patch->puzzle.pieces[i];
        uint32_t used = whole->used[i] - lifted[i];
        if (!patch->last) {
            uint64_t least = piece->min * covered / whole->cells;
            uint64_t most = piece->max * covered / whole->cells + 2;
            piece->min = least > 0 ? (uint32_t)least - 1 : 0;
            piece->max = piece->max == FITTING_ANY_NUMBER || piece->max < most ? piece->max : (uint32_t)most;
        }
        piece->min = piece->min > used ? piece->min - used : 0;
        if (piece->max != FITTING_ANY_NUMBER)
            piece->max = piece->max > used ? piece->max - used : 0;
    }
}

static void keep_patch(struct patch *patch, const uint32_t *lifted, const struct fitting_solution *solution)
{
    struct whole_board *whole = patch->whole;
    for (size_t i = 0; i < patch->puzzle.board.volume; i++) {
        if (patch->puzzle.board.cells[i])
            whole->copy_at[index_on_board(patch, fitting_board_voxel(&patch->puzzle.board, i))] = 0;
    }
    for (size_t i = 0; i < patch->puzzle.piece_count; i++) {
        whole->used[i] -= lifted[i];
        whole->covered -= lifted[i] * patch->puzzle.pieces[i].shape.size;
    }
    for (const struct fitting_placement *copy = solution->placements; copy < solution->placements + solution->count;
         copy++) {
        size_t first = index_on_board(patch, copy->cells[0]);
        for (size_t i = 0; i < copy->size; i++)
            whole->copy_at[index_on_board(patch, copy->cells[i])] = (uint32_t)first + 1;
        whole->piece_at[first] = (uint32_t)copy->piece;
        whole->used[copy->piece]++;
        whole->covered += copy->size;
    }
    patch->packed = true;
}

/* A task, so that the small puzzle's memory is freed at once. */
static pzl_result try_patch(pzl_job *job, size_t index, void *context)
{
    (void)index;
    struct patch *patch = context;
    const struct fitting *fitting = patch->whole->fitting;
    int32_t extent[PZL_AXES];
    patch->window = widen(&fitting->board, patch->block, patch->lift + patch->whole->reach);
    for (int axis = 0; axis < PZL_AXES; axis++)
        extent[axis] = patch->window.high[axis] - patch->window.low[axis];
    patch->puzzle = *fitting;
    uint32_t *lifted = pzl_alloc(job, fitting->piece_count, sizeof *lifted);
    patch->puzzle.pieces = pzl_alloc(job, fitting->piece_count, sizeof *fitting->pieces);
    if (!lifted || !patch->puzzle.pieces || !fitting_board_create(job, &patch->puzzle.board, extent))
        return PZL_NO_MEMORY;
    patch->puzzle.board.colours = pzl_alloc(job, patch->puzzle.board.volume, 1);
    if (!patch->puzzle.board.colours)
        return PZL_NO_MEMORY;
    memcpy(patch->puzzle.pieces, fitting->pieces, fitting->piece_count * sizeof *fitting->pieces);
    share_out_pieces(patch, lifted, cut_out_board(patch, lifted));

    struct packing packing;
    pzl_result result = packing_search(job, &patch->puzzle, patch->whole->budget, &packing);
    if (result == PZL_DONE && packing.finding == PZL_COVER_FOUND)
        keep_patch(patch, lifted, &packing.solution);
    return result;
}

/* A block that can be packed by itself comes first, since it leaves straight edges. */
static pzl_result pack_block(pzl_job *job, struct patch *patch, int32_t most_lift)
{
    pzl_result result = pzl_parallel(job, 1, try_patch, patch, NULL);
    patch->may_stick_out = true;
    for (; result == PZL_DONE && !patch->packed && patch->lift <= most_lift; patch->lift++)
        result = pzl_parallel(job, 1, try_patch, patch, NULL);
    return result;
}

/* The last block along an axis takes what is left over. Sets `done` if every block was packed. */
static pzl_result pack_blocks(pzl_job *job, struct whole_board *whole, int32_t side, bool *done)
{
    const struct fitting_board *board = &whole->fitting->board;
    struct fitting_board blocks = {.volume = 1};
    for (int axis = 0; axis < PZL_AXES; axis++) {
        blocks.extent[axis] = board->extent[axis] > side ? board->extent[axis] / side : 1;
        blocks.volume *= blocks.extent[axis];
    }
    pzl_result result = PZL_DONE;
    *done = true;
    for (size_t i = 0; i < blocks.volume && result == PZL_DONE && *done; i++) {
        struct patch patch = {.whole = whole, .last = i + 1 == blocks.volume};
        struct fitting_voxel place = fitting_board_voxel(&blocks, i);
        for (int axis = 0; axis < PZL_AXES; axis++) {
            patch.block.low[axis] = place.at[axis] * side;
            bool at_end = place.at[axis] + 1 == blocks.extent[axis];
            patch.block.high[axis] = at_end ? board->extent[axis] : patch.block.low[axis] + side;
        }
        result = pack_block(job, &patch, 2 * side);
        *done = patch.packed;
    }
    return result;
}

/* Takes over `piece_at`, which then says for each first cell which placement begins there. */
static bool collect_copies(pzl_job *job, struct whole_board *whole, struct fitting_solution *solution)
{
    const struct fitting *fitting = whole->fitting;
    struct fitting_voxel *voxels = pzl_alloc(job, fitting->board.volume, sizeof *voxels);
    size_t copies = 0;
    for (size_t i = 0; i < fitting->piece_count; i++)
        copies += whole->used[i];
    *solution = (struct fitting_solution){.placements = pzl_alloc(job, copies + 1, sizeof *solution->placements)};
    if (!voxels || !solution->placements)
        return false;
    for (size_t index = 0; index < fitting->board.volume; index++) {
        uint32_t copy = whole->copy_at[index];
        if (copy == index + 1) {
            size_t piece = whole->piece_at[index];
            whole->piece_at[index] = (uint32_t)solution->count;
            solution->placements[solution->count++] = (struct fitting_placement){piece, voxels, 0};
            voxels += fitting->pieces[piece].shape.size;
        }
        if (copy) {
            struct fitting_placement *placement = &solution->placements[whole->piece_at[copy - 1]];
            placement->cells[placement->size++] = fitting_board_voxel(&fitting->board, index);
        }
    }
    return true;
}

pzl_result blockwise_pack(pzl_job *job, const struct fitting *fitting, unsigned attempt, struct packing *packing)
{
    const struct fitting_board *board = &fitting->board;
    struct whole_board whole = {.fitting = fitting, .budget = (uint64_t)PATCH_STEPS << attempt / 2};
    whole.cells = board->volume - fitting_board_count(board, FITTING_CELL_BLOCKED);
    whole.copy_at = pzl_alloc(job, board->volume, sizeof *whole.copy_at);
    whole.piece_at = pzl_alloc(job, board->volume, sizeof *whole.piece_at);
    whole.used = pzl_alloc(job, fitting->piece_count, sizeof *whole.used);
    if (!whole.copy_at || !whole.piece_at || !whole.used)
        return PZL_NO_MEMORY;
    for (const struct fitting_piece *piece = fitting->pieces; piece < fitting->pieces + fitting->piece_count; piece++) {
        for (int axis = 0; axis < PZL_AXES; axis++)
            whole.reach = piece->shape.extent[axis] > whole.reach ? piece->shape.extent[axis] - 1 : whole.reach;
    }
    int32_t side = board->extent[PZL_LAYER] > 1 ? LEAST_SOLID_SIDE : LEAST_FLAT_SIDE;
    side = (side > whole.reach ? side : whole.reach + 1) + (int32_t)(attempt % SIDES_TRIED);

    bool done;
    pzl_result result = pack_blocks(job, &whole, side, &done);
    if (result != PZL_DONE || !done)
        return result;
    packing->finding = PZL_COVER_FOUND;
    return collect_copies(job, &whole, &packing->solution) ? PZL_DONE : PZL_NO_MEMORY;
}
