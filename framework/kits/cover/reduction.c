/*
 * Large pieces, as in a burr, fit in many places where they leave some cell or piece no room. Without those the bitsets
 * are several times shorter. For small pieces too few go to pay for the trials.
 */
#include "control.h"
#include "symmetry.h"
#include "walker.h"

#include <string.h>

enum { LEAST_MEAN_SIZE = 8, MOST_PLACEMENTS = 1 << 15, MOST_PASSES = 8, MOST_FOR_OVERLAPS = 1 << 13 };

static bool reduction_may_help(const pzl_cover *cover)
{
    return cover->cell_count <= WHOLE_BOARD_CELLS && cover->placement_count <= MOST_PLACEMENTS &&
           cover->cells_start[cover->placement_count] >= LEAST_MEAN_SIZE * cover->placement_count;
}

/* Returns whether any placement was banned. Its images go with it, whatever the order of the trials. */
static bool ban_dead_ends(const struct symmetries *symmetries, struct walker *walker, struct control *control)
{
    const pzl_cover *cover = walker->cover;
    bool banned = false;
    for (uint32_t placement = 0; placement < cover->placement_count && control_spend(control, WORD_BITS); placement++) {
        if (cover->kind_of[placement] == cover->gap || !walker_is_live(walker, placement))
            continue;
        cover_walker_lay(walker, placement);
        bool stuck = cover_walker_is_stuck(walker);
        cover_walker_lift(walker);
        for (uint32_t symmetry = 0; stuck && symmetry < symmetries->count; symmetry++)
            cover_walker_ban(walker, cover_symmetry_image(symmetries, symmetry, placement));
        banned = banned || stuck;
    }
    return banned;
}

static void keep_live_placements(pzl_cover *cover, const struct walker *walker)
{
    uint32_t kept = 0;
    uint32_t placement = 0;
    uint32_t source = 0;
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        for (; placement < cover->first_at[cell + 1]; placement++) {
            uint32_t size = cover->cells_start[placement + 1] - source;
            if (walker_is_live(walker, placement)) {
                memmove(cover->cells + cover->cells_start[kept], cover->cells + source, size * sizeof *cover->cells);
                cover->kind_of[kept] = cover->kind_of[placement];
                cover->added[kept] = cover->added[placement];
                if (cover->symmetries.signatures)
                    cover->symmetries.signatures[kept] = cover->symmetries.signatures[placement];
                cover->cells_start[kept + 1] = cover->cells_start[kept] + size;
                kept++;
            }
            source += size;
        }
        cover->first_at[cell + 1] = kept;
    }
    cover->placement_count = kept;
}

static bool list_overlaps(pzl_cover *cover)
{
    size_t words = words_for(cover->placement_count);
    cover->overlaps = pzl_alloc(cover->job, cover->placement_count * words + 1, sizeof *cover->overlaps);
    for (uint32_t placement = 0; cover->overlaps && placement < cover->placement_count; placement++) {
        uint64_t *row = cover->overlaps + placement * words;
        for (const uint32_t *cell = cover_cells(cover, placement); cell < cover_cells(cover, placement + 1); cell++) {
            for (uint32_t i = cover->column_start[*cell]; i < cover->column_start[*cell + 1]; i++)
                row[cover->columns[i].word] |= cover->columns[i].bits;
        }
    }
    return cover->overlaps != NULL;
}

pzl_result cover_reduce(pzl_cover *cover)
{
    pzl_job *job = cover->job;
    struct walker walker;
    struct control control = {.job = job, .budget = PZL_COVER_NO_BUDGET};
    if (!cover_walker_create(job, cover, &walker))
        return PZL_NO_MEMORY;
    int passes = 0;
    while (passes < MOST_PASSES && ban_dead_ends(&cover->symmetries, &walker, &control))
        passes++;
    if (control.halted)
        return control.result;
    keep_live_placements(cover, &walker);
    cover->overlaps = NULL;
    if (!cover_index(job, cover) || (cover->placement_count <= MOST_FOR_OVERLAPS && !list_overlaps(cover)))
        return PZL_NO_MEMORY;
    return PZL_DONE;
}

pzl_result pzl_cover_reduce(pzl_cover *cover)
{
    return reduction_may_help(cover) ? cover_reduce(cover) : PZL_DONE;
}
