#include "packing.h"

#include "blockwise.h"
#include "problem/obstacle.h"

#include <stdlib.h>
#include <string.h>

/* On a large board the whole search and packing by blocks take turns at first. */
enum { BLOCKWISE_ATTEMPTS = 8, STEPS_BEFORE_BLOCKWISE = 1 << 19 };

/* Symmetries shorten a proof that there is no solution, for which there is no hope on more cells than this. */
enum { MOST_CELLS_TO_EXHAUST = 2048 };

bool decoder_create(pzl_job *job, const struct problem *problem, struct decoder *decoder)
{
    *decoder = (struct decoder){.problem = problem};
    decoder->solution.placements = pzl_alloc(job, problem->cell_count + 1, sizeof *decoder->solution.placements);
    decoder->voxels = pzl_alloc(job, problem->cell_count + 1, sizeof *decoder->voxels);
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
static void name_copies(const struct problem *problem, struct fitting_placement *copies, size_t count)
{
    const struct fitting_kind *kind = &problem->kinds.items[copies[0].piece];
    size_t spare = count - kind->min;
    for (uint32_t index = kind->first_piece; index != FITTING_NONE; index = problem->kinds.next_piece[index]) {
        const struct fitting_piece *piece = &problem->fitting->pieces[index];
        size_t extra = piece->max - piece->min < spare ? piece->max - piece->min : spare;
        spare -= extra;
        for (size_t i = 0; i < piece->min + extra; i++)
            copies++->piece = index;
    }
}

struct fitting_placement decoder_placement(const struct problem *problem, uint32_t placement,
                                           struct fitting_voxel *voxels)
{
    pzl_cover_placement laid = pzl_cover_placement_at(problem->cover, placement);
    for (uint32_t i = 0; i < laid.size; i++)
        voxels[i] = fitting_board_voxel(&problem->fitting->board, problem->site[laid.cells[i]]);
    qsort(voxels, laid.size, sizeof *voxels, fitting_voxel_compare);
    return (struct fitting_placement){laid.kind, voxels, laid.size};
}

const struct fitting_solution *decoder_run(struct decoder *decoder, const uint32_t *path, size_t count)
{
    const struct problem *problem = decoder->problem;
    struct fitting_placement *placements = decoder->solution.placements;
    struct fitting_voxel *voxels = decoder->voxels;
    for (size_t i = 0; i < count; i++) {
        placements[i] = decoder_placement(problem, path[i], voxels);
        voxels += placements[i].size;
    }
    /* Until it is named, a placement holds its kind. */
    qsort(placements, count, sizeof *placements, by_piece_and_place);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && placements[end].piece == placements[first].piece)
            end++;
        name_copies(problem, placements + first, end - first);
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

pzl_result packing_prepare(pzl_job *job, const struct fitting *fitting, bool distinct, struct problem *problem,
                           const char **reason)
{
    pzl_result result = problem_begin(job, fitting, problem);
    *reason = result == PZL_DONE ? obstacle_of_volume(job, problem) : NULL;
    if (result == PZL_DONE && !*reason)
        result = problem_finish(job, problem);
    if (result != PZL_DONE || *reason)
        return result;
    *reason = obstacle_of_fit(job, problem);
    if (*reason)
        return PZL_DONE;
    if (distinct || problem->cell_count <= MOST_CELLS_TO_EXHAUST)
        result = problem_add_symmetries(job, problem);
    return result == PZL_DONE ? pzl_cover_reduce(problem->cover) : result;
}

static pzl_result search_problem(pzl_job *job, const struct problem *problem, uint64_t budget, struct packing *packing)
{
    pzl_cover_answer answer;
    pzl_result result = pzl_cover_find(job, problem->cover, budget, &answer);
    packing->finding = answer.verdict;
    if (result != PZL_DONE || answer.verdict != PZL_COVER_FOUND)
        return result;
    struct decoder decoder;
    if (!decoder_create(job, problem, &decoder))
        return PZL_NO_MEMORY;
    packing->solution = *decoder_run(&decoder, answer.placements, answer.count);
    return PZL_DONE;
}

static pzl_result look_for_obstacle(pzl_job *job, const struct fitting *fitting, struct problem *problem,
                                    struct packing *packing)
{
    *packing = (struct packing){.finding = PZL_COVER_UNDECIDED};
    pzl_result result = packing_prepare(job, fitting, false, problem, &packing->reason);
    if (packing->reason)
        packing->finding = PZL_COVER_IMPOSSIBLE;
    return result;
}

pzl_result packing_search(pzl_job *job, const struct fitting *fitting, uint64_t budget, struct packing *packing)
{
    struct problem problem;
    pzl_result result = look_for_obstacle(job, fitting, &problem, packing);
    return result != PZL_DONE || packing->reason ? result : search_problem(job, &problem, budget, packing);
}

pzl_result packing_complete(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *laid,
                            uint64_t budget, struct packing *packing)
{
    struct fitting rest = *fitting;
    struct problem problem;
    if (laid && laid->count > 0 && !take_away(job, laid, &rest))
        return PZL_NO_MEMORY;
    pzl_result result = look_for_obstacle(job, &rest, &problem, packing);
    unsigned attempts = budget == PZL_COVER_NO_BUDGET ? BLOCKWISE_ATTEMPTS : 1;
    for (unsigned i = 0; i < attempts && result == PZL_DONE && blockwise_may_help(&problem); i++) {
        if (packing->finding == PZL_COVER_UNDECIDED)
            result = search_problem(job, &problem, (uint64_t)STEPS_BEFORE_BLOCKWISE << i, packing);
        if (result == PZL_DONE && packing->finding == PZL_COVER_UNDECIDED)
            result = blockwise_pack(job, &rest, i, packing);
    }
    if (result != PZL_DONE || packing->finding != PZL_COVER_UNDECIDED)
        return result;
    return search_problem(job, &problem, budget, packing);
}
