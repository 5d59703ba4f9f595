/*
 * Pieces of one shape are interchangeable, so no search is needed: each hole takes the first free piece of its shape.
 * Shapes meet in a hash table under a fingerprint that turning leaves alone, and a match is then checked cell by cell.
 */
#include "holes.h"

#include <pzl/kits/fitting.h>

#include <pzl/hash.h>

/* The free pieces with one fingerprint. */
struct group {
    uint64_t fingerprint;
    uint32_t first; /* a piece plus 1, or 0 */
};

struct free_pieces {
    struct fitting_turns turns;
    struct group *groups;
    uint32_t *slots; /* a hash table over the groups */
    size_t slot_count;
    uint32_t *next; /* for each piece, the next in its group plus 1, or 0 */
};

/* The least, over the rotations, of a sum over the cells. A sum needs no sorting. */
static uint64_t fingerprint(const struct fitting_voxel *voxels, size_t size)
{
    static const pzl_symmetry rotations[] = {PZL_IDENTITY, PZL_QUARTER_TURN, PZL_HALF_TURN,
                                             PZL_QUARTER_TURN ^ PZL_HALF_TURN};
    int32_t corner[PZL_AXES];
    int32_t extent[PZL_AXES];
    fitting_voxels_bounds(voxels, size, corner, extent);
    uint64_t least = UINT64_MAX;
    for (size_t turn = 0; turn < sizeof rotations / sizeof *rotations; turn++) {
        uint64_t sum = 0;
        for (size_t i = 0; i < size; i++) {
            const int32_t at[PZL_AXES] = {voxels[i].at[PZL_ROW] - corner[PZL_ROW],
                                          voxels[i].at[PZL_COLUMN] - corner[PZL_COLUMN]};
            int32_t turned[PZL_AXES];
            pzl_symmetry_place(rotations[turn], extent, at, turned);
            sum += pzl_mix((uint64_t)turned[PZL_ROW] * FITTING_MOST_CELLS + turned[PZL_COLUMN]);
        }
        least = sum < least ? sum : least;
    }
    return least;
}

static bool has_fingerprint(const void *groups, size_t position, const void *print)
{
    return ((const struct group *)groups)[position].fingerprint == *(const uint64_t *)print;
}

static uint32_t *slot_of(const struct free_pieces *pieces, uint64_t print)
{
    return pzl_hash_slot(pieces->slots, pieces->slot_count, print, has_fingerprint, pieces->groups, &print);
}

static bool group_pieces(pzl_job *job, const struct fitting *fitting, struct free_pieces *pieces)
{
    fitting_turns(fitting, &pieces->turns);
    pieces->slot_count = 2 * fitting->piece_count + 1;
    pieces->slots = pzl_alloc(job, pieces->slot_count, sizeof *pieces->slots);
    pieces->groups = pzl_alloc(job, fitting->piece_count + 1, sizeof *pieces->groups);
    pieces->next = pzl_alloc(job, fitting->piece_count + 1, sizeof *pieces->next);
    if (!pieces->slots || !pieces->groups || !pieces->next)
        return false;
    uint32_t group_count = 0;
    for (size_t piece = fitting->piece_count; piece-- > 0;) {
        const struct fitting_shape *shape = &fitting->pieces[piece].shape;
        uint64_t print = fingerprint(shape->voxels, shape->size);
        uint32_t *slot = slot_of(pieces, print);
        if (!*slot)
            *slot = ++group_count;
        pieces->next[piece] = pieces->groups[*slot - 1].first;
        pieces->groups[*slot - 1] = (struct group){print, (uint32_t)piece + 1};
    }
    return true;
}

pzl_result holes_solve(pzl_job *job, const struct fitting *fitting, struct fitting_solution *solution)
{
    struct free_pieces pieces;
    struct fitting_regions holes;
    if (!group_pieces(job, fitting, &pieces) || !fitting_regions_find(job, &fitting->board, &holes))
        return PZL_NO_MEMORY;
    *solution = (struct fitting_solution){.placements = pzl_alloc(job, holes.count + 1, sizeof *solution->placements)};
    if (!solution->placements)
        return PZL_NO_MEMORY;
    for (uint32_t hole = 0; hole < holes.count; hole++) {
        struct fitting_placement placement = {0, holes.voxels + holes.start[hole],
                                              holes.start[hole + 1] - holes.start[hole]};
        uint32_t group = *slot_of(&pieces, fingerprint(placement.cells, placement.size));
        if (!group)
            continue;
        for (uint32_t *link = &pieces.groups[group - 1].first; *link; link = &pieces.next[placement.piece]) {
            placement.piece = *link - 1;
            if (fitting_piece_lies_on(fitting, &pieces.turns, &placement, holes.label, hole + 1) ==
                FITTING_MISFIT_NONE) {
                solution->placements[solution->count++] = placement;
                *link = pieces.next[placement.piece];
                break;
            }
        }
    }
    return PZL_DONE;
}
