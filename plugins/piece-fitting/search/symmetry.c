#include "symmetry.h"

#include <string.h>

static uint32_t kind_image(const struct cover *cover, const struct symmetry *symmetry, uint32_t kind)
{
    return symmetry->mirrors ? cover->kinds.items[kind].mirror : kind;
}

/* Finds the shift that brings the turned board back into its box. */
static bool fits_box_again(const struct cover *cover, const struct fitting_turn *turn,
                           const struct fitting_voxel *cells, int32_t shift[PZL_AXES])
{
    int32_t low[PZL_AXES] = {INT32_MAX, INT32_MAX, INT32_MAX};
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        struct fitting_voxel turned;
        if (!fitting_voxel_turn(cover->fitting->lattice, turn, cells[0].at, cells[cell], &turned))
            return false;
        for (int axis = 0; axis < PZL_AXES; axis++) {
            low[axis] = turned.at[axis] < low[axis] ? turned.at[axis] : low[axis];
            if (turned.at[axis] - low[axis] >= cover->scan.extent[axis])
                return false;
        }
    }
    for (int axis = 0; axis < PZL_AXES; axis++)
        shift[axis] = cover->cell_count ? cover->scan.corner[axis] - low[axis] : 0;
    return fitting_lattice_allows_shift(cover->fitting->lattice, (int32_t[PZL_AXES]){0}, shift);
}

static bool maps_board_onto_itself(const struct cover *cover, const struct fitting_turn *turn,
                                   const struct fitting_voxel *cells, uint32_t *image)
{
    const struct fitting_board *board = &cover->fitting->board;
    const struct scan *scan = &cover->scan;
    int32_t shift[PZL_AXES];
    if (!fits_box_again(cover, turn, cells, shift))
        return false;
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        struct fitting_voxel voxel;
        fitting_voxel_turn(cover->fitting->lattice, turn, cells[0].at, cells[cell], &voxel);
        uint32_t position = 0;
        for (int axis = 0; axis < PZL_AXES; axis++) {
            int32_t at = voxel.at[axis] + shift[axis] - scan->corner[axis];
            if (at >= scan->extent[axis])
                return false;
            position += at * scan->stride[axis];
        }
        image[cell] = scan->cell_at[position];
        if (image[cell] == FITTING_NONE || cover_is_optional(cover, image[cell]) != cover_is_optional(cover, cell) ||
            fitting_board_colour(board, cover->site[image[cell]]) != voxel.colour)
            return false;
    }
    return true;
}

/* On a board that is one cell thick, two turns can move the cells alike. */
static bool is_known(const struct symmetries *symmetries, const uint32_t *image)
{
    for (uint32_t i = 0; i < symmetries->count; i++) {
        if (memcmp(symmetries->items[i].image, image, symmetries->cover->cell_count * sizeof *image) == 0)
            return true;
    }
    return false;
}

static bool undoes(const struct cover *cover, const struct symmetry *one, const struct symmetry *other)
{
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        if (one->image[other->image[cell]] != cell)
            return false;
    }
    return true;
}

static void find_inverses(struct symmetries *symmetries)
{
    for (struct symmetry *symmetry = symmetries->items; symmetry < symmetries->items + symmetries->count; symmetry++) {
        while (!undoes(symmetries->cover, &symmetries->items[symmetry->inverse], symmetry))
            symmetry->inverse++;
    }
}

bool symmetries_find(pzl_job *job, const struct cover *cover, struct symmetries *symmetries)
{
    bool set_has_mirrors = true;
    for (uint32_t kind = 0; kind < cover->kinds.count; kind++)
        set_has_mirrors = set_has_mirrors && cover->kinds.items[kind].mirror != FITTING_NONE;
    struct fitting_turns turns;
    fitting_lattice_turns(cover->fitting->lattice, !fitting_is_flat(cover->fitting), set_has_mirrors, &turns);
    struct fitting_voxel *cells = pzl_alloc(job, cover->cell_count + 1, sizeof *cells);
    for (uint32_t cell = 0; cells && cell < cover->cell_count; cell++)
        cells[cell] = fitting_board_voxel(&cover->fitting->board, cover->site[cell]);

    *symmetries = (struct symmetries){.cover = cover};
    uint32_t *image = NULL;
    for (size_t i = 0; i < turns.count && symmetries->count < PZL_SYMMETRIES; i++) {
        image = image ? image : pzl_alloc(job, cover->cell_count + 1, sizeof *image);
        if (!image || !cells)
            return false;
        if (maps_board_onto_itself(cover, &turns.items[i], cells, image) && !is_known(symmetries, image)) {
            symmetries->items[symmetries->count++] = (struct symmetry){image, turns.items[i].mirrors, 0};
            image = NULL;
        }
    }
    find_inverses(symmetries);
    return true;
}

static bool covers_cell(const struct cover *cover, uint32_t placement, uint32_t cell)
{
    const uint32_t *cells = cover_cells(cover, placement);
    uint32_t low = 0;
    for (uint32_t width = cover_size(cover, placement); width > 1; width -= width / 2)
        low += cells[low + width / 2] <= cell ? width / 2 : 0;
    return cells[low] == cell;
}

uint32_t symmetry_image(const struct symmetries *symmetries, uint32_t symmetry, uint32_t placement)
{
    const struct cover *cover = symmetries->cover;
    const uint32_t *image = symmetries->items[symmetry].image;
    const uint32_t *cells = cover_cells(cover, placement);
    uint32_t size = cover_size(cover, placement);
    uint32_t kind = kind_image(cover, &symmetries->items[symmetry], cover->kind_of[placement]);
    uint32_t lowest = FITTING_NONE;
    for (uint32_t i = 0; i < size; i++)
        lowest = image[cells[i]] < lowest ? image[cells[i]] : lowest;
    for (uint32_t other = cover->first_at[lowest]; other < cover->first_at[lowest + 1]; other++) {
        uint32_t matched = 0;
        while (cover->kind_of[other] == kind && matched < size && covers_cell(cover, other, image[cells[matched]]))
            matched++;
        if (matched == size)
            return other;
    }
    return FITTING_NONE;
}

bool group_fixes_item(const struct symmetries *symmetries, uint64_t group, uint32_t item)
{
    const struct cover *cover = symmetries->cover;
    for (; group; group &= group - 1) {
        const struct symmetry *symmetry = &symmetries->items[lowest_bit(group)];
        uint32_t kind = item - cover->cell_count;
        if (item < cover->cell_count ? symmetry->image[item] != item : kind_image(cover, symmetry, kind) != kind)
            return false;
    }
    return true;
}

uint64_t group_fixing(const struct symmetries *symmetries, uint64_t group, uint32_t placement)
{
    uint64_t fixing = TRIVIAL_GROUP;
    for (group &= group - 1; group; group &= group - 1) {
        if (symmetry_image(symmetries, lowest_bit(group), placement) == placement)
            fixing |= group & -group;
    }
    return fixing;
}

bool is_least_in_orbit(const struct symmetries *symmetries, uint64_t group, uint32_t placement)
{
    for (group &= group - 1; group; group &= group - 1) {
        if (symmetry_image(symmetries, lowest_bit(group), placement) < placement)
            return false;
    }
    return true;
}

bool comparer_create(pzl_job *job, const struct symmetries *symmetries, struct comparer *comparer)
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
        if (own == FITTING_NONE || other == FITTING_NONE)
            return 0;
        if (cover_cells(symmetries->cover, own)[0] < cell)
            continue; /* both have it, since they agree on its first cell */
        other = symmetry_image(symmetries, symmetry, other);
        if (own != other)
            return own < other ? -1 : 1;
    }
    return 0;
}

static uint64_t group_at_pivot(const struct symmetries *symmetries, uint64_t group, uint32_t pivot,
                               const uint32_t *path, size_t length)
{
    const struct cover *cover = symmetries->cover;
    for (size_t i = 0; pivot != FITTING_NONE && i < length; i++) {
        if (cover->cell_count + cover->kind_of[path[i]] == pivot || covers_cell(cover, path[i], pivot))
            return group_fixing(symmetries, group, path[i]);
    }
    return pivot == FITTING_NONE ? group : TRIVIAL_GROUP;
}

static uint32_t compare_with_group(struct comparer *comparer, uint64_t group, const uint32_t *path, size_t length,
                                   bool complete)
{
    const struct cover *cover = comparer->symmetries->cover;
    if (group == TRIVIAL_GROUP)
        return 1;
    for (uint32_t cell = 0; cell < cover->cell_count; cell++)
        comparer->owner[cell] = complete ? cover_gap_at(cover, cell) : FITTING_NONE;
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

uint32_t comparer_judge(struct comparer *comparer, uint64_t group, uint32_t pivot, const uint32_t *path, size_t length)
{
    group = group_at_pivot(comparer->symmetries, group, pivot, path, length);
    return compare_with_group(comparer, group, path, length, true);
}

bool comparer_admits(struct comparer *comparer, uint64_t group, uint32_t pivot, const uint32_t *path, size_t length)
{
    group = group_at_pivot(comparer->symmetries, group, pivot, path, length);
    return compare_with_group(comparer, group, path, length, false) > 0;
}
