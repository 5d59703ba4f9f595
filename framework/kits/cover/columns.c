/* For each item, the placements that cover it. */
#include "cover.h"

#include <pzl/hash.h>

/* Walks every pair of an item and a placement: first to count each item's chunks, then to fill them in. */
static void pass_over_columns(pzl_cover *cover, uint32_t *last_word, uint32_t *end)
{
    for (uint32_t item = 0; item < cover->cell_count + cover->kind_count; item++)
        last_word[item] = PZL_COVER_NONE;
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

static bool build_columns(pzl_job *job, pzl_cover *cover)
{
    uint32_t items = cover->cell_count + cover->kind_count;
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

static uint64_t column_hash(const pzl_cover *cover, uint32_t cell)
{
    uint64_t hash = 0;
    for (uint32_t i = cover->column_start[cell]; i < cover->column_start[cell + 1]; i++)
        hash = pzl_mix(hash ^ cover->columns[i].bits) + cover->columns[i].word;
    return hash;
}

static bool same_column(const pzl_cover *cover, uint32_t one, uint32_t other)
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
static bool find_representatives(pzl_job *job, pzl_cover *cover)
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

bool cover_index(pzl_job *job, pzl_cover *cover)
{
    cover->columns = NULL;
    return build_columns(job, cover) && find_representatives(job, cover);
}

uint32_t pzl_cover_uncoverable_cell(const pzl_cover *cover)
{
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        if (!cover_has_placements(cover, cell))
            return cell;
    }
    return PZL_COVER_NONE;
}

uint32_t pzl_cover_unplaceable_kind(const pzl_cover *cover)
{
    for (uint32_t kind = 0; kind < cover->kind_count; kind++) {
        if (cover->kinds[kind].min > 0 && !cover_has_placements(cover, cover->cell_count + kind))
            return kind;
    }
    return PZL_COVER_NONE;
}
