#include "symmetry.h"

static bool covers_cell(const pzl_cover *cover, uint32_t placement, uint32_t cell)
{
    const uint32_t *cells = cover_cells(cover, placement);
    uint32_t low = 0;
    for (uint32_t width = cover_size(cover, placement); width > 1; width -= width / 2)
        low += cells[low + width / 2] <= cell ? width / 2 : 0;
    return cells[low] == cell;
}

uint64_t cover_image_signature(const pzl_cover *cover, const struct symmetry *symmetry, uint32_t placement,
                               uint32_t *lowest)
{
    const uint64_t *weights = cover->symmetries.weights;
    const uint32_t *end = cover_cells(cover, placement + 1);
    uint64_t signature = weights[cover->cell_count + symmetry->kind_image[cover->kind_of[placement]]];
    uint32_t least = PZL_COVER_NONE;
    for (const uint32_t *cell = cover_cells(cover, placement); cell < end; cell++) {
        uint32_t image = symmetry->image[*cell];
        signature += weights[image];
        least = image < least ? image : least;
    }
    *lowest = least;
    return signature;
}

uint32_t cover_symmetry_image(const struct symmetries *symmetries, uint32_t symmetry, uint32_t placement)
{
    if (symmetry == 0)
        return placement;
    const pzl_cover *cover = symmetries->cover;
    uint32_t lowest;
    uint64_t signature = cover_image_signature(cover, &symmetries->items[symmetry], placement, &lowest);
    for (uint32_t other = cover->first_at[lowest]; other < cover->first_at[lowest + 1]; other++) {
        if (symmetries->signatures[other] == signature)
            return other;
    }
    return PZL_COVER_NONE;
}

bool cover_group_fixes_item(const struct symmetries *symmetries, uint64_t group, uint32_t item)
{
    const pzl_cover *cover = symmetries->cover;
    for (group &= group - 1; group; group &= group - 1) {
        const struct symmetry *symmetry = &symmetries->items[lowest_bit(group)];
        uint32_t kind = item - cover->cell_count;
        if (item < cover->cell_count ? symmetry->image[item] != item : symmetry->kind_image[kind] != kind)
            return false;
    }
    return true;
}

uint64_t cover_group_fixing(const struct symmetries *symmetries, uint64_t group, uint32_t placement)
{
    uint64_t fixing = TRIVIAL_GROUP;
    for (group &= group - 1; group; group &= group - 1) {
        if (cover_symmetry_image(symmetries, lowest_bit(group), placement) == placement)
            fixing |= group & -group;
    }
    return fixing;
}

bool cover_is_least_in_orbit(const struct symmetries *symmetries, uint64_t group, uint32_t placement)
{
    for (group &= group - 1; group; group &= group - 1) {
        if (cover_symmetry_image(symmetries, lowest_bit(group), placement) < placement)
            return false;
    }
    return true;
}

bool cover_comparer_create(pzl_job *job, const struct symmetries *symmetries, struct comparer *comparer)
{
    comparer->symmetries = symmetries;
    comparer->owner = pzl_alloc(job, symmetries->cover->cell_count + 1, sizeof *comparer->owner);
    return comparer->owner != NULL;
}

/* 0 also if an open cell comes before any difference. */
static int compare_with_image(const struct comparer *comparer, uint32_t symmetry)
{
    const struct symmetries *symmetries = comparer->symmetries;
    const uint32_t *source = symmetries->items[symmetries->items[symmetry].inverse].image;
    for (uint32_t cell = 0; cell < symmetries->cover->cell_count; cell++) {
        uint32_t own = comparer->owner[cell];
        uint32_t other = comparer->owner[source[cell]];
        if (own == PZL_COVER_NONE || other == PZL_COVER_NONE)
            return 0;
        if (cover_cells(symmetries->cover, own)[0] < cell)
            continue; /* both have it, since they agree on its first cell */
        other = cover_symmetry_image(symmetries, symmetry, other);
        if (own != other)
            return own < other ? -1 : 1;
    }
    return 0;
}

static uint64_t group_at_pivot(const struct symmetries *symmetries, uint64_t group, uint32_t pivot,
                               const uint32_t *path, size_t length)
{
    const pzl_cover *cover = symmetries->cover;
    for (size_t i = 0; pivot != PZL_COVER_NONE && i < length; i++) {
        if (cover->cell_count + cover->kind_of[path[i]] == pivot || covers_cell(cover, path[i], pivot))
            return cover_group_fixing(symmetries, group, path[i]);
    }
    return pivot == PZL_COVER_NONE ? group : TRIVIAL_GROUP;
}

static uint32_t compare_with_group(struct comparer *comparer, uint64_t group, const uint32_t *path, size_t length,
                                   bool complete)
{
    const pzl_cover *cover = comparer->symmetries->cover;
    if (group == TRIVIAL_GROUP)
        return 1;
    for (uint32_t cell = 0; cell < cover->cell_count; cell++)
        comparer->owner[cell] = complete ? cover_gap_at(cover, cell) : PZL_COVER_NONE;
    for (size_t i = 0; i < length; i++) {
        for (uint32_t k = 0; k < cover_size(cover, path[i]); k++)
            comparer->owner[cover_cells(cover, path[i])[k]] = path[i];
    }
    uint32_t equal = 1;
    for (group &= group - 1; group; group &= group - 1) {
        int order = compare_with_image(comparer, lowest_bit(group));
        if (order > 0)
            return 0;
        equal += order == 0;
    }
    return equal;
}

uint32_t cover_comparer_judge(struct comparer *comparer, uint64_t group, uint32_t pivot, const uint32_t *path,
                              size_t length)
{
    group = group_at_pivot(comparer->symmetries, group, pivot, path, length);
    return compare_with_group(comparer, group, path, length, true);
}

bool cover_comparer_admits(struct comparer *comparer, uint64_t group, uint32_t pivot, const uint32_t *path,
                           size_t length)
{
    group = group_at_pivot(comparer->symmetries, group, pivot, path, length);
    return compare_with_group(comparer, group, path, length, false) > 0;
}
