#include "cover.h"

#include "placements.h"

#include <pzl/hash.h>

static void bound_cells(const struct fitting_board *board, struct scan *scan)
{
    struct fitting_voxel ends[2] = {{.at = {INT32_MAX, INT32_MAX, INT32_MAX}}, {.at = {0}}};
    for (size_t i = 0; i < board->volume; i++) {
        struct fitting_voxel voxel = fitting_board_voxel(board, i);
        for (int axis = 0; board->cells[i] && axis < PZL_AXES; axis++) {
            ends[0].at[axis] = voxel.at[axis] < ends[0].at[axis] ? voxel.at[axis] : ends[0].at[axis];
            ends[1].at[axis] = voxel.at[axis] > ends[1].at[axis] ? voxel.at[axis] : ends[1].at[axis];
        }
    }
    bool empty = ends[0].at[PZL_ROW] == INT32_MAX;
    fitting_voxels_bounds(&ends[empty], empty ? 1 : 2, scan->corner, scan->extent);
}

static void choose_strides(struct scan *scan)
{
    static const int on_a_tie[PZL_AXES] = {PZL_COLUMN, PZL_ROW, PZL_LAYER};
    scan->volume = 1;
    scan->width = 1;
    for (int done = 0; done < PZL_AXES; done++) {
        int shortest = PZL_AXES;
        for (int i = 0; i < PZL_AXES; i++) {
            int axis = on_a_tie[i];
            if (!scan->stride[axis] && (shortest == PZL_AXES || scan->extent[axis] < scan->extent[shortest]))
                shortest = axis;
        }
        scan->stride[shortest] = scan->volume;
        scan->volume *= scan->extent[shortest];
        scan->width = scan->width > 1 ? scan->width : scan->volume;
    }
}

static bool number_cells(pzl_job *job, struct cover *cover)
{
    const struct fitting_board *board = &cover->fitting->board;
    struct scan *scan = &cover->scan;
    bound_cells(board, scan);
    choose_strides(scan);
    scan->cell_at = pzl_alloc(job, scan->volume, sizeof *scan->cell_at);
    cover->position = pzl_alloc(job, scan->volume, sizeof *cover->position);
    cover->site = pzl_alloc(job, scan->volume, sizeof *cover->site);
    if (!scan->cell_at || !cover->position || !cover->site)
        return false;
    for (uint32_t position = 0; position < scan->volume; position++) {
        int32_t at[PZL_AXES];
        for (int axis = 0; axis < PZL_AXES; axis++)
            at[axis] = scan->corner[axis] + (int32_t)(position / scan->stride[axis] % scan->extent[axis]);
        size_t site = fitting_board_index(board, at);
        scan->cell_at[position] = board->cells[site] ? cover->cell_count : FITTING_NONE;
        if (board->cells[site]) {
            cover->position[cover->cell_count] = position;
            cover->site[cover->cell_count++] = (uint32_t)site;
            cover->required_count += board->cells[site] == FITTING_CELL_REQUIRED;
        }
    }
    return true;
}

static void add_gap(struct cover *cover)
{
    uint64_t least_volume = cover->required_count;
    uint64_t piece_volume = 0;
    for (uint32_t i = 0; i < cover->kinds.count; i++)
        piece_volume += (uint64_t)cover->kinds.items[i].min * cover->kinds.items[i].size;
    least_volume = piece_volume > least_volume ? piece_volume : least_volume;
    uint32_t most = least_volume < cover->cell_count ? cover->cell_count - (uint32_t)least_volume : 0;
    most = cover->fitting->max_empty < most ? cover->fitting->max_empty : most;
    cover->gap = most > 0 ? cover->kinds.count++ : FITTING_NONE;
    if (most > 0)
        cover->kinds.items[cover->gap] = (struct fitting_kind){0, most, 1, FITTING_NONE, cover->gap, NULL, 0, 0};
}

/* Walks every pair of an item and a placement: first to count each item's chunks, then to fill them in. */
static void pass_over_columns(struct cover *cover, uint32_t *last_word, uint32_t *end)
{
    for (uint32_t item = 0; item < cover->cell_count + cover->kinds.count; item++)
        last_word[item] = FITTING_NONE;
    for (uint32_t placement = 0; placement < cover->placement_count; placement++) {
        uint32_t size = cover_size(cover, placement);
        uint32_t word = placement / WORD_BITS;
        for (uint32_t i = 0; i <= size; i++) {
            uint32_t item = i < size ? cover_cells(cover, placement)[i] : cover->cell_count + cover->kind_of[placement];
            end[item] += last_word[item] != word;
            last_word[item] = word;
            if (cover->columns) {
                cover->columns[end[item] - 1].word = word;
                cover->columns[end[item] - 1].bits |= bit_of(placement);
            }
        }
    }
}

static bool build_columns(pzl_job *job, struct cover *cover)
{
    uint32_t items = cover->cell_count + cover->kinds.count;
    uint32_t *last_word = pzl_alloc(job, items + 1, sizeof *last_word);
    uint32_t *end = pzl_alloc(job, items + 1, sizeof *end);
    cover->column_start = pzl_alloc(job, items + 1, sizeof *cover->column_start);
    if (!last_word || !end || !cover->column_start)
        return false;
    pass_over_columns(cover, last_word, end);
    for (uint32_t item = 0; item < items; item++) {
        cover->column_start[item + 1] = cover->column_start[item] + end[item];
        end[item] = cover->column_start[item];
    }
    cover->columns = pzl_alloc(job, cover->column_start[items] + 1, sizeof *cover->columns);
    if (!cover->columns)
        return false;
    pass_over_columns(cover, last_word, end);
    return true;
}

static uint64_t column_hash(const struct cover *cover, uint32_t cell)
{
    uint64_t hash = 0;
    for (uint32_t i = cover->column_start[cell]; i < cover->column_start[cell + 1]; i++)
        hash = pzl_mix(hash ^ cover->columns[i].bits) + cover->columns[i].word;
    return hash;
}

static bool same_column(const struct cover *cover, uint32_t one, uint32_t other)
{
    const struct chunk *first = cover->columns + cover->column_start[one];
    const struct chunk *second = cover->columns + cover->column_start[other];
    uint32_t length = cover->column_start[one + 1] - cover->column_start[one];
    if (length != cover->column_start[other + 1] - cover->column_start[other])
        return false;
    for (uint32_t i = 0; i < length; i++) {
        if (first[i].word != second[i].word || first[i].bits != second[i].bits)
            return false;
    }
    return true;
}

/* In a burr most cells go with their neighbours. A small cache finds those; one that it misses only costs time. */
static bool find_representatives(pzl_job *job, struct cover *cover)
{
    enum { CACHE_SIZE = 1024 };
    uint32_t recent[CACHE_SIZE] = {0}; /* a cell plus 1 */
    cover->representative = pzl_alloc(job, words_for(cover->cell_count) + 1, sizeof *cover->representative);
    for (uint32_t cell = 0; cover->representative && cell < cover->cell_count; cell++) {
        uint32_t *earlier = &recent[column_hash(cover, cell) % CACHE_SIZE];
        if (cover_has_gap(cover, cell) || (*earlier && same_column(cover, *earlier - 1, cell)))
            continue;
        *earlier = cell + 1;
        cover->representative[cell / WORD_BITS] |= bit_of(cell);
    }
    return cover->representative != NULL;
}

bool cover_index(pzl_job *job, struct cover *cover)
{
    cover->columns = NULL;
    return build_columns(job, cover) && find_representatives(job, cover);
}

pzl_result cover_begin(pzl_job *job, const struct fitting *fitting, struct cover *cover)
{
    *cover = (struct cover){.fitting = fitting};
    pzl_result result = number_cells(job, cover) ? fitting_kinds_find(job, fitting, &cover->kinds) : PZL_NO_MEMORY;
    if (result == PZL_DONE)
        add_gap(cover);
    return result;
}

pzl_result cover_finish(pzl_job *job, struct cover *cover)
{
    pzl_result result = placements_list(job, cover);
    return result == PZL_DONE && !cover_index(job, cover) ? PZL_NO_MEMORY : result;
}

pzl_result cover_build(pzl_job *job, const struct fitting *fitting, struct cover *cover)
{
    pzl_result result = cover_begin(job, fitting, cover);
    return result == PZL_DONE ? cover_finish(job, cover) : result;
}

uint64_t cover_hash(const struct cover *cover)
{
    uint64_t hash = 0;
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        size_t site = cover->site[cell];
        hash = pzl_mix(hash ^ site) + (uint64_t)fitting_board_colour(&cover->fitting->board, site);
    }
    for (uint32_t i = 0; i < cover->kinds.count; i++) {
        const struct fitting_kind *kind = &cover->kinds.items[i];
        hash = pzl_mix(pzl_mix(hash ^ kind->min) ^ kind->max) + kind->mirror + ((uint64_t)kind->group << 32);
    }
    for (uint32_t placement = 0; placement < cover->placement_count; placement++) {
        hash = pzl_mix(hash ^ cover->kind_of[placement]);
        for (uint32_t i = 0; i < cover_size(cover, placement); i++)
            hash = pzl_mix(hash ^ cover_cells(cover, placement)[i]);
    }
    return hash;
}
