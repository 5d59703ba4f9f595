/* Checking the symmetries that a cover is given, and closing them into a group. */
#include "cover.h"

#include <pzl/hash.h>
#include <string.h>

/* A symmetry's images of the cells and then of the kinds are one array. */
static size_t item_count(const pzl_cover *cover)
{
    return (size_t)cover->cell_count + cover->kind_count;
}

static bool symmetry_create(const pzl_cover *cover, struct symmetry *symmetry)
{
    *symmetry = (struct symmetry){.image = pzl_alloc(cover->job, item_count(cover) + 1, sizeof *symmetry->image)};
    symmetry->kind_image = symmetry->image ? symmetry->image + cover->cell_count : NULL;
    return symmetry->image != NULL;
}

static bool identity_create(const pzl_cover *cover, struct symmetry *identity)
{
    if (!symmetry_create(cover, identity))
        return false;
    for (uint32_t cell = 0; cell < cover->cell_count; cell++)
        identity->image[cell] = cell;
    for (uint32_t kind = 0; kind < cover->kind_count; kind++)
        identity->kind_image[kind] = kind;
    identity->order = 1;
    return true;
}

static uint32_t image_of_kind(const pzl_cover *cover, const uint32_t *kind_images, uint32_t kind)
{
    bool matters = kind_images && kind != cover->gap && cover_has_placements(cover, cover->cell_count + kind);
    return matters ? kind_images[kind] : kind;
}

static bool is_known(const pzl_cover *cover, const uint32_t *cell_images, const uint32_t *kind_images)
{
    const struct symmetries *group = &cover->symmetries;
    for (const struct symmetry *known = group->items; known < group->items + group->count; known++) {
        bool same = known->image && memcmp(known->image, cell_images, cover->cell_count * sizeof *cell_images) == 0;
        for (uint32_t kind = 0; same && kind < cover->kind_count; kind++)
            same = known->kind_image[kind] == image_of_kind(cover, kind_images, kind);
        if (same)
            return true;
    }
    return false;
}

/* `seen` has a false for each image. */
static bool is_permutation(const uint32_t *images, uint32_t count, bool *seen)
{
    for (uint32_t i = 0; i < count; i++) {
        if (images[i] >= count || seen[images[i]])
            return false;
        seen[images[i]] = true;
    }
    return true;
}

/* False if memory runs out. */
static bool sign_placements(pzl_cover *cover)
{
    struct symmetries *group = &cover->symmetries;
    group->weights = pzl_alloc(cover->job, item_count(cover) + 1, sizeof *group->weights);
    uint64_t *signatures = pzl_alloc(cover->job, cover->placement_count + 1, sizeof *signatures);
    if (!group->weights || !signatures)
        return false;
    for (size_t item = 0; item < item_count(cover); item++)
        group->weights[item] = pzl_mix(item);
    for (uint32_t placement = 0; placement < cover->placement_count; placement++)
        signatures[placement] = cover_image_signature(cover, &group->items[0], placement, &(uint32_t){0});
    group->signatures = signatures;
    return true;
}

/* Compares hashes of the two sets, whatever their order. */
static bool keeps_placements(const pzl_cover *cover, const struct symmetry *symmetry)
{
    uint64_t difference = 0;
    for (uint32_t placement = 0; placement < cover->placement_count; placement++)
        difference += pzl_mix(cover_image_signature(cover, symmetry, placement, &(uint32_t){0})) -
                      pzl_mix(cover->symmetries.signatures[placement]);
    return difference == 0;
}

static bool keeps_problem(const pzl_cover *cover, const struct symmetry *symmetry, bool *seen)
{
    if (!is_permutation(symmetry->image, cover->cell_count, seen) ||
        !is_permutation(symmetry->kind_image, cover->kind_count, seen + cover->cell_count))
        return false;
    for (uint32_t kind = 0; kind < cover->kind_count; kind++) {
        const struct kind *image = &cover->kinds[symmetry->kind_image[kind]];
        if (image->min != cover->kinds[kind].min || image->max != cover->kinds[kind].max)
            return false;
    }
    return keeps_placements(cover, symmetry);
}

/* The number of the symmetry that is `first` and then `second`, or the group's count if it has none. */
static uint32_t find_product(const struct symmetries *group, const struct symmetry *first,
                             const struct symmetry *second)
{
    const pzl_cover *cover = group->cover;
    for (uint32_t number = 0; number < group->count; number++) {
        const struct symmetry *known = &group->items[number];
        bool same = true;
        for (uint32_t cell = 0; same && cell < cover->cell_count; cell++)
            same = known->image[cell] == second->image[first->image[cell]];
        for (uint32_t kind = 0; same && kind < cover->kind_count; kind++)
            same = known->kind_image[kind] == second->kind_image[first->kind_image[kind]];
        if (same)
            return number;
    }
    return group->count;
}

/* `symmetry` has its images. */
static pzl_result append(struct symmetries *group, struct symmetry symmetry)
{
    if (group->count == PZL_COVER_MOST_SYMMETRIES)
        return pzl_error(group->cover->job, NULL, "limit", "a cover has at most %d symmetries",
                         PZL_COVER_MOST_SYMMETRIES);
    group->items[group->count++] = symmetry;
    return PZL_DONE;
}

static pzl_result append_product(struct symmetries *group, const struct symmetry *first, const struct symmetry *second)
{
    struct symmetry product;
    if (!symmetry_create(group->cover, &product))
        return PZL_NO_MEMORY;
    for (uint32_t cell = 0; cell < group->cover->cell_count; cell++)
        product.image[cell] = second->image[first->image[cell]];
    for (uint32_t kind = 0; kind < group->cover->kind_count; kind++)
        product.kind_image[kind] = second->kind_image[first->kind_image[kind]];
    return append(group, product);
}

static pzl_result close_group(struct symmetries *group)
{
    pzl_result result = PZL_DONE;
    for (uint32_t number = 1; number < group->count; number++) {
        for (uint64_t left = group->generators; left && result == PZL_DONE; left &= left - 1) {
            const struct symmetry *generator = &group->items[lowest_bit(left)];
            if (find_product(group, &group->items[number], generator) == group->count)
                result = append_product(group, &group->items[number], generator);
        }
    }
    return result;
}

/* The last power of a symmetry before the identity is its inverse. */
static void find_inverse(const struct symmetries *group, struct symmetry *symmetry)
{
    symmetry->order = 1;
    for (uint32_t power = (uint32_t)(symmetry - group->items); power != 0; symmetry->order++) {
        symmetry->inverse = power;
        power = find_product(group, &group->items[power], symmetry);
    }
}

pzl_result pzl_cover_add_symmetry(pzl_cover *cover, const uint32_t *cell_images, const uint32_t *kind_images)
{
    if (!cover->symmetries.items[0].image && !identity_create(cover, cover->symmetries.items))
        return PZL_NO_MEMORY;
    if (is_known(cover, cell_images, kind_images))
        return PZL_DONE;
    struct symmetry symmetry;
    bool *seen = pzl_alloc(cover->job, item_count(cover) + 1, sizeof *seen);
    if (!seen || !symmetry_create(cover, &symmetry) || (!cover->symmetries.signatures && !sign_placements(cover)))
        return PZL_NO_MEMORY;
    memcpy(symmetry.image, cell_images, cover->cell_count * sizeof *cell_images);
    for (uint32_t kind = 0; kind < cover->kind_count; kind++)
        symmetry.kind_image[kind] = image_of_kind(cover, kind_images, kind);
    if (!keeps_problem(cover, &symmetry, seen))
        return pzl_error(cover->job, NULL, "malformed", "a symmetry does not map the placements onto themselves");

    struct symmetries group = cover->symmetries;
    group.generators |= bit_of(group.count);
    pzl_result result = append(&group, symmetry);
    if (result == PZL_DONE)
        result = close_group(&group);
    if (result != PZL_DONE)
        return result;
    for (uint32_t number = cover->symmetries.count; number < group.count; number++)
        find_inverse(&group, &group.items[number]);
    cover->symmetries = group;
    return PZL_DONE;
}
