#include <pzl/kits/fitting.h>

#include <stdlib.h>

static int compare_shapes(const void *one, const void *other)
{
    return fitting_shape_compare(one, other);
}

bool fitting_kind_orient(pzl_job *job, const struct fitting *fitting, const struct fitting_shape *shape,
                         struct fitting_kind *kind)
{
    struct fitting_turns turns;
    fitting_turns(fitting, &turns);
    struct fitting_shape *turned = pzl_alloc(job, turns.count, sizeof *turned);
    struct fitting_voxel *voxels = pzl_alloc(job, turns.count * shape->size, sizeof *voxels);
    if (!turned || !voxels)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < turns.count; i++) {
        turned[count].voxels = voxels + count * shape->size;
        count += fitting_shape_turn(fitting->lattice, shape, &turns.items[i], &turned[count]);
    }
    qsort(turned, count, sizeof *turned, compare_shapes);
    kind->orientations = turned;
    kind->orientation_count = 1;
    for (size_t i = 1; i < count; i++) {
        if (fitting_shape_compare(&turned[i], &turned[kind->orientation_count - 1]) != 0)
            turned[kind->orientation_count++] = turned[i];
    }
    return true;
}

static bool has_orientation(const struct fitting_kind *kind, const struct fitting_shape *shape)
{
    return kind->size == shape->size &&
           bsearch(shape, kind->orientations, kind->orientation_count, sizeof *shape, compare_shapes);
}

static uint32_t kind_of_piece(const struct fitting_kinds *kinds, const struct fitting_piece *piece)
{
    for (uint32_t i = 0; i < kinds->count; i++) {
        if (kinds->items[i].group == piece->group && has_orientation(&kinds->items[i], &piece->shape))
            return i;
    }
    return FITTING_NONE;
}

static uint32_t add_counts(uint32_t one, uint32_t other)
{
    return one > FITTING_ANY_NUMBER - other ? FITTING_ANY_NUMBER : one + other;
}

static bool add_piece(pzl_job *job, const struct fitting *fitting, uint32_t index, struct fitting_kinds *kinds)
{
    const struct fitting_piece *piece = &fitting->pieces[index];
    uint32_t known = fitting->interchangeable ? kind_of_piece(kinds, piece) : FITTING_NONE;
    kinds->next_piece[index] = FITTING_NONE;
    if (known == FITTING_NONE) {
        struct fitting_kind *kind = &kinds->items[kinds->count++];
        *kind = (struct fitting_kind){piece->min, piece->max,  (uint32_t)piece->shape.size, index, FITTING_NONE, NULL,
                                      0,          piece->group};
        return fitting_kind_orient(job, fitting, &piece->shape, kind);
    }
    struct fitting_kind *kind = &kinds->items[known];
    kind->min = add_counts(kind->min, piece->min);
    kind->max = add_counts(kind->max, piece->max);
    uint32_t last = kind->first_piece;
    while (kinds->next_piece[last] != FITTING_NONE)
        last = kinds->next_piece[last];
    kinds->next_piece[last] = index;
    return true;
}

/* Pairs a kind with itself or the first later one that is free, so mirroring twice changes nothing. */
static bool find_mirror(pzl_job *job, const struct fitting_lattice *lattice, struct fitting_kinds *kinds,
                        uint32_t index)
{
    struct fitting_kind *kind = &kinds->items[index];
    struct fitting_shape image = {.voxels = pzl_alloc(job, kind->size, sizeof *image.voxels)};
    if (!image.voxels)
        return false;
    struct fitting_turn mirror = lattice->turn(lattice->motions[FITTING_MOTION_FLIP]);
    fitting_shape_turn(lattice, &kind->orientations[0], &mirror, &image);
    for (uint32_t i = index; i < kinds->count && kind->mirror == FITTING_NONE; i++) {
        struct fitting_kind *other = &kinds->items[i];
        if (other->mirror == FITTING_NONE && other->min == kind->min && other->max == kind->max &&
            other->group == kind->group && has_orientation(other, &image)) {
            kind->mirror = i;
            other->mirror = index;
        }
    }
    return true;
}

pzl_result fitting_kinds_find(pzl_job *job, const struct fitting *fitting, struct fitting_kinds *kinds)
{
    size_t cells = 0;
    for (size_t i = 0; i < fitting->piece_count; i++)
        cells += fitting->pieces[i].shape.size;
    if (cells > FITTING_MOST_PIECE_CELLS)
        return pzl_error(job, NULL, "limit", "the pieces have more than %d cells together", FITTING_MOST_PIECE_CELLS);
    kinds->count = 0;
    kinds->items = pzl_alloc(job, fitting->piece_count + 1, sizeof *kinds->items);
    kinds->next_piece = pzl_alloc(job, fitting->piece_count + 1, sizeof *kinds->next_piece);
    if (!kinds->items || !kinds->next_piece)
        return PZL_NO_MEMORY;
    pzl_result result = PZL_DONE;
    for (uint32_t i = 0; i < fitting->piece_count && result == PZL_DONE; i++) {
        if (fitting->pieces[i].max > 0)
            result = add_piece(job, fitting, i, kinds) ? pzl_tick(job) : PZL_NO_MEMORY;
    }
    for (uint32_t i = 0; i < kinds->count && result == PZL_DONE; i++)
        result = find_mirror(job, fitting->lattice, kinds, i) ? pzl_tick(job) : PZL_NO_MEMORY;
    return result;
}
