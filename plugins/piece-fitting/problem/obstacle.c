#include "obstacle.h"

#include <string.h>

/* A test that would visit more sums than this is left out. */
enum { MOST_SUM_VISITS = 1 << 26 };

/* Which totals from 0 to `most` can be made. */
struct sums {
    uint8_t *reachable;
    uint32_t *copies_needed;
    size_t most;
};

static bool sums_create(pzl_job *job, size_t most, struct sums *sums)
{
    *sums = (struct sums){pzl_alloc(job, most + 1, 1), pzl_alloc(job, most + 1, sizeof *sums->copies_needed), most};
    if (sums->reachable)
        sums->reachable[0] = true;
    return sums->reachable && sums->copies_needed;
}

/* Allows up to `copies` terms of this size on top of the totals so far. */
static void sums_allow(struct sums *sums, size_t term, uint64_t copies)
{
    memset(sums->copies_needed, 0, (sums->most + 1) * sizeof *sums->copies_needed);
    for (size_t total = term; term > 0 && total <= sums->most; total++) {
        if (!sums->reachable[total] && sums->reachable[total - term] && sums->copies_needed[total - term] < copies) {
            sums->reachable[total] = true;
            sums->copies_needed[total] = sums->copies_needed[total - term] + 1;
        }
    }
}

static const char *unplaceable_piece(pzl_job *job, const struct problem *problem)
{
    uint32_t kind = pzl_cover_unplaceable_kind(problem->cover);
    if (kind == PZL_COVER_NONE)
        return NULL;
    return pzl_format(job, "piece %s fits nowhere on the board",
                      problem->fitting->pieces[problem->kinds.items[kind].first_piece].name);
}

static const char *uncoverable_cell(pzl_job *job, const struct problem *problem)
{
    uint32_t cell = pzl_cover_uncoverable_cell(problem->cover);
    if (cell == PZL_COVER_NONE)
        return NULL;
    struct fitting_voxel voxel = fitting_board_voxel(&problem->fitting->board, problem->site[cell]);
    return pzl_format(job, "no piece can cover %s", fitting_place_name(job, problem->fitting, voxel.at));
}

const char *obstacle_of_volume(pzl_job *job, const struct problem *problem)
{
    unsigned long long least = 0;
    unsigned long long most = 0;
    for (uint32_t i = 0; i < problem->kinds.count; i++) {
        const struct fitting_kind *kind = &problem->kinds.items[i];
        least += (uint64_t)kind->min * kind->size;
        most += i == problem->gap ? 0 : (uint64_t)kind->max * kind->size;
    }
    uint32_t gaps = problem->gap == FITTING_NONE ? 0 : problem->kinds.items[problem->gap].max;
    if (least > problem->cell_count)
        return pzl_format(job, "the volumes differ: the pieces have %s%llu cells, and the board has %u",
                          least < most ? "at least " : "", least, problem->cell_count);
    if (most + gaps < problem->cell_count)
        return pzl_format(job, "the volumes differ: the pieces have %s%llu cells, and the board has %u to cover",
                          least < most ? "at most " : "", most, problem->cell_count - gaps);

    struct sums sums;
    size_t rest = problem->cell_count - least;
    if (rest * problem->kinds.count > MOST_SUM_VISITS || !sums_create(job, rest, &sums))
        return NULL;
    for (const struct fitting_kind *kind = problem->kinds.items; kind < problem->kinds.items + problem->kinds.count;
         kind++)
        sums_allow(&sums, kind->size, kind->max - kind->min);
    if (sums.reachable[rest])
        return NULL;
    return pzl_format(job, "the volumes differ: no choice of the pieces adds up to the board's %u cells",
                      problem->cell_count);
}

/* How many more of the voxels lie on one colour of a chessboard than on the other. */
static int64_t imbalance(const struct fitting_voxel *voxels, size_t size)
{
    int64_t excess = 0;
    for (size_t i = 0; i < size; i++)
        excess += (voxels[i].at[PZL_ROW] + voxels[i].at[PZL_COLUMN] + voxels[i].at[PZL_LAYER]) % 2 ? -1 : 1;
    return excess;
}

static size_t magnitude(int64_t number)
{
    return (size_t)(number < 0 ? -number : number);
}

static size_t kind_imbalance(const struct fitting_kind *kind)
{
    return kind->orientations ? magnitude(imbalance(kind->orientations[0].voxels, kind->size)) : 1;
}

static size_t most_copies(const struct problem *problem, const struct fitting_kind *kind)
{
    return kind->max < problem->cell_count / kind->size ? kind->max : problem->cell_count / kind->size;
}

/*
 * Each piece covers its own imbalance more of one colour than of the other, and either colour can be the one. From the
 * sum with all of them favouring one colour, a piece that turns sides takes away twice its imbalance, and a piece that
 * is left out once.
 */
static bool pieces_may_make_up(pzl_job *job, const struct problem *problem, size_t excess)
{
    const struct fitting_kind *end = problem->kinds.items + problem->kinds.count;
    size_t highest = 0;
    for (const struct fitting_kind *kind = problem->kinds.items; kind < end; kind++)
        highest += kind_imbalance(kind) * most_copies(problem, kind);
    if (highest < excess)
        return false;
    struct sums sums;
    if (highest * problem->kinds.count > MOST_SUM_VISITS || !sums_create(job, highest - excess, &sums))
        return true;
    for (const struct fitting_kind *kind = problem->kinds.items; kind < end; kind++) {
        if (kind->min == most_copies(problem, kind))
            sums_allow(&sums, 2 * kind_imbalance(kind), kind->min);
        else
            sums_allow(&sums, kind_imbalance(kind), 2 * most_copies(problem, kind));
    }
    return sums.reachable[highest - excess];
}

static const char *wrong_colouring(pzl_job *job, const struct problem *problem)
{
    int64_t board_imbalance = 0;
    for (uint32_t cell = 0; cell < problem->cell_count; cell++) {
        struct fitting_voxel voxel = fitting_board_voxel(&problem->fitting->board, problem->site[cell]);
        board_imbalance += imbalance(&voxel, 1);
    }
    size_t excess = magnitude(board_imbalance);
    if (pieces_may_make_up(job, problem, excess))
        return NULL;
    return pzl_format(job,
                      "coloured like a chessboard, the board has %zu cells of one colour and %zu of the other, and the "
                      "pieces cannot cover them in those numbers",
                      (problem->cell_count + excess) / 2, (problem->cell_count - excess) / 2);
}

const char *obstacle_of_fit(pzl_job *job, const struct problem *problem)
{
    const char *reason = unplaceable_piece(job, problem);
    if (!reason)
        reason = uncoverable_cell(job, problem);
    return reason || !problem->fitting->lattice->chequered ? reason : wrong_colouring(job, problem);
}
