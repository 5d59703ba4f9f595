#include "packing.h"

#include "blockwise.h"
#include "search/obstacle.h"
#include "search/reduction.h"

#include <stdlib.h>
#include <string.h>

/* On a large board the whole search and packing by blocks take turns at first. */
enum { BLOCKWISE_ATTEMPTS = 8, STEPS_BEFORE_BLOCKWISE = 1 << 19 };

bool decoder_create(pzl_job *job, const struct cover *cover, struct decoder *decoder)
{
    *decoder = (struct decoder){.cover = cover};
    decoder->solution.placements = pzl_alloc(job, cover->cell_count + 1, sizeof *decoder->solution.placements);
    decoder->voxels = pzl_alloc(job, cover->cell_count + 1, sizeof *decoder->voxels);
    return decoder->solution.placements && decoder->voxels;
}

static int by_piece_and_place(const void *left, const void *right)
{
    const struct fitting_placement *one = left;
    const struct fitting_placement *other = right;
    if (one->piece != other->piece)
        return one->piece < other->piece ? -1 : 1;
    return fitting_voxel_compare(one->cells, other->cells);
}

/* Shares out the copies of a kind among its pieces: to each its `min`, and the rest to the first that have room. */
static void name_copies(const struct cover *cover, struct fitting_placement *copies, size_t count)
{
    const struct fitting_kind *kind = &cover->kinds.items[copies[0].piece];
    size_t spare = count - kind->min;
    for (uint32_t index = kind->first_piece; index != FITTING_NONE; index = cover->kinds.next_piece[index]) {
        const struct fitting_piece *piece = &cover->fitting->pieces[index];
        size_t extra = piece->max - piece->min < spare ? piece->max - piece->min : spare;
        spare -= extra;
        for (size_t i = 0; i < piece->min + extra; i++)
            copies++->piece = index;
    }
}

struct fitting_placement decoder_placement(const struct cover *cover, uint32_t placement, struct fitting_voxel *voxels)
{
    uint32_t size = cover_size(cover, placement);
    for (uint32_t i = 0; i < size; i++)
        voxels[i] = fitting_board_voxel(&cover->fitting->board, cover->site[cover_cells(cover, placement)[i]]);
    qsort(voxels, size, sizeof *voxels, fitting_voxel_compare);
    return (struct fitting_placement){cover->kind_of[placement], voxels, size};
}

const struct fitting_solution *decoder_run(struct decoder *decoder, const uint32_t *path, size_t length)
{
    const struct cover *cover = decoder->cover;
    struct fitting_placement *placements = decoder->solution.placements;
    struct fitting_voxel *voxels = decoder->voxels;
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        if (cover->kind_of[path[i]] == cover->gap)
            continue;
        placements[count] = decoder_placement(cover, path[i], voxels);
        voxels += placements[count++].size;
    }
    /* Until it is named, a placement holds its kind. */
    qsort(placements, count, sizeof *placements, by_piece_and_place);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && placements[end].piece == placements[first].piece)
            end++;
        name_copies(cover, placements + first, end - first);
    }
    decoder->solution.count = count;
    return &decoder->solution;
}

/* Makes the puzzle that is left: the board without the covered cells, and fewer pieces. */
static bool take_away(pzl_job *job, const struct fitting_solution *laid, struct fitting *rest)
{
    uint8_t *cells = pzl_alloc(job, rest->board.volume, 1);
    struct fitting_piece *pieces = pzl_alloc(job, rest->piece_count, sizeof *pieces);
    if (!cells || !pieces)
        return false;
    rest->board.cells = memcpy(cells, rest->board.cells, rest->board.volume);
    rest->pieces = memcpy(pieces, rest->pieces, rest->piece_count * sizeof *pieces);
    for (const struct fitting_placement *placement = laid->placements; placement < laid->placements + laid->count;
         placement++) {
        struct fitting_piece *piece = &pieces[placement->piece];
        piece->min -= piece->min > 0;
        piece->max -= piece->max > 0 && piece->max != FITTING_ANY_NUMBER;
        for (size_t i = 0; i < placement->size; i++)
            cells[fitting_board_index(&rest->board, placement->cells[i].at)] = FITTING_CELL_BLOCKED;
    }
    return true;
}

pzl_result packing_prepare(pzl_job *job, const struct fitting *fitting, struct cover *cover, const char **reason)
{
    pzl_result result = cover_begin(job, fitting, cover);
    *reason = result == PZL_DONE ? obstacle_of_volume(job, cover) : NULL;
    if (result == PZL_DONE && !*reason)
        result = cover_finish(job, cover);
    if (result != PZL_DONE || *reason)
        return result;
    *reason = obstacle_of_fit(job, cover);
    return !*reason && reduction_may_help(cover) ? reduction_apply(job, cover) : PZL_DONE;
}

static pzl_result search_cover(pzl_job *job, const struct cover *cover, uint64_t budget, struct packing *packing)
{
    struct find find;
    pzl_result result = find_packing(job, cover, budget, &find);
    packing->finding = find.finding;
    if (result != PZL_DONE || find.finding != PACKING_FOUND)
        return result;
    struct decoder decoder;
    if (!decoder_create(job, cover, &decoder))
        return PZL_NO_MEMORY;
    packing->solution = *decoder_run(&decoder, find.path, find.length);
    return PZL_DONE;
}

static pzl_result look_for_obstacle(pzl_job *job, const struct fitting *fitting, struct cover *cover,
                                    struct packing *packing)
{
    *packing = (struct packing){.finding = PACKING_UNDECIDED};
    pzl_result result = packing_prepare(job, fitting, cover, &packing->reason);
    if (packing->reason)
        packing->finding = PACKING_IMPOSSIBLE;
    return result;
}

pzl_result packing_search(pzl_job *job, const struct fitting *fitting, uint64_t budget, struct packing *packing)
{
    struct cover cover;
    pzl_result result = look_for_obstacle(job, fitting, &cover, packing);
    return result != PZL_DONE || packing->reason ? result : search_cover(job, &cover, budget, packing);
}

pzl_result packing_complete(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *laid,
                            uint64_t budget, struct packing *packing)
{
    struct fitting rest = *fitting;
    struct cover cover;
    if (laid && laid->count > 0 && !take_away(job, laid, &rest))
        return PZL_NO_MEMORY;
    pzl_result result = look_for_obstacle(job, &rest, &cover, packing);
    unsigned attempts = budget == NO_BUDGET ? BLOCKWISE_ATTEMPTS : 1;
    for (unsigned i = 0; i < attempts && result == PZL_DONE && blockwise_may_help(&cover); i++) {
        if (packing->finding == PACKING_UNDECIDED)
            result = search_cover(job, &cover, (uint64_t)STEPS_BEFORE_BLOCKWISE << i, packing);
        if (result == PZL_DONE && packing->finding == PACKING_UNDECIDED)
            result = blockwise_pack(job, &rest, i, packing);
    }
    if (result != PZL_DONE || packing->finding != PACKING_UNDECIDED)
        return result;
    return search_cover(job, &cover, budget, packing);
}
