/* Placements arrive in any order. They wait in a draft, and are then sorted by their lowest cells. */
#include "cover.h"

#include <pzl/hash.h>
#include <stdlib.h>
#include <string.h>

/* A placement in a draft is these words and then its cells. */
enum { KIND, ADDED, SIZE, HEAD_WORDS };

enum { FIRST_ROOM = 1 << 12 };

/* Its words use the heap, so that they can be given back before the search. */
struct draft {
    uint32_t *words;
    size_t length, room;
    size_t cell_total;
    uint32_t calls, count;
    pzl_result result;
};

static void release_words(void *thing)
{
    struct draft *draft = thing;
    free(draft->words);
    draft->words = NULL;
}

static bool fits_one_word(const pzl_cover_problem *problem)
{
    const uint32_t *positions = problem->grid_positions;
    if (!positions || problem->cell_count == 0 || problem->grid_width == 0 || problem->grid_width >= WORD_BITS)
        return false;
    for (uint32_t cell = 0; cell < problem->cell_count; cell++) {
        if (positions[cell] >= WORD_BITS || (cell > 0 && positions[cell] <= positions[cell - 1]))
            return false;
    }
    return true;
}

static void copy_kinds(const pzl_cover_problem *problem, pzl_cover *cover)
{
    for (uint32_t i = 0; i < problem->kind_count; i++) {
        const pzl_cover_kind *kind = &problem->kinds[i];
        cover->kinds[cover->kind_count++] = (struct kind){kind->min, kind->max, kind->bulk, 0};
        if (kind->min > kind->max && cover->draft->result == PZL_DONE)
            cover->draft->result = pzl_error(cover->job, NULL, "malformed", "kind %u has its `min` above its `max`", i);
    }
    uint32_t optional_count = cover->cell_count - cover->required_count;
    uint32_t most_empty = problem->most_empty < optional_count ? problem->most_empty : optional_count;
    if (most_empty > 0) {
        cover->gap = cover->kind_count++;
        cover->kinds[cover->gap] = (struct kind){.max = most_empty};
    }
}

pzl_cover *pzl_cover_new(pzl_job *job, const pzl_cover_problem *problem)
{
    pzl_cover *cover = pzl_alloc(job, 1, sizeof *cover);
    struct draft *draft = pzl_alloc(job, 1, sizeof *draft);
    if (!cover || !draft || !pzl_defer(job, release_words, draft))
        return NULL;
    *cover = (pzl_cover){.job = job, .draft = draft, .cell_count = problem->cell_count, .gap = PZL_COVER_NONE};
    cover->symmetries = (struct symmetries){.cover = cover, .items = {{.order = 1}}, .count = 1};
    if (problem->cell_count > PZL_COVER_MOST_CELLS || problem->kind_count > PZL_COVER_MOST_CELLS) {
        draft->result = pzl_error(job, NULL, "limit", "a cover has at most %d cells or kinds", PZL_COVER_MOST_CELLS);
        return cover;
    }
    cover->optional = pzl_alloc(job, cover->cell_count + 1, sizeof *cover->optional);
    cover->first_at = pzl_alloc(job, cover->cell_count + 1, sizeof *cover->first_at);
    cover->kinds = pzl_alloc(job, problem->kind_count + 1, sizeof *cover->kinds);
    cover->position = fits_one_word(problem) ? pzl_alloc(job, cover->cell_count, sizeof *cover->position) : NULL;
    if (pzl_out_of_memory(job))
        return NULL;
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        cover->optional[cell] = problem->optional && problem->optional[cell];
        cover->required_count += !cover->optional[cell];
    }
    if (cover->position)
        memcpy(cover->position, problem->grid_positions, cover->cell_count * sizeof *cover->position);
    cover->width = problem->grid_width;
    copy_kinds(problem, cover);
    return cover;
}

static int ascending(const void *one, const void *other)
{
    return (*(const uint32_t *)one > *(const uint32_t *)other) - (*(const uint32_t *)one < *(const uint32_t *)other);
}

static bool rises(const uint32_t *cells, size_t size)
{
    bool rising = true;
    for (size_t i = 1; i < size; i++)
        rising &= cells[i - 1] < cells[i];
    return rising;
}

/* Sorts them too. */
static bool are_different_cells(const pzl_cover *cover, uint32_t *cells, size_t size)
{
    if (!rises(cells, size)) {
        qsort(cells, size, sizeof *cells, ascending);
        if (!rises(cells, size))
            return false;
    }
    return cells[size - 1] < cover->cell_count;
}

/* Until the cover is finished, first_at[cell + 1] counts the placements whose lowest cell that is. */
static pzl_result draft_placement(pzl_cover *cover, uint32_t kind, const uint32_t *cells, size_t size)
{
    struct draft *draft = cover->draft;
    uint32_t added = draft->calls++;
    if (size > PZL_COVER_MOST_CELLS - draft->cell_total)
        return pzl_error(cover->job, NULL, "limit", "the placements have more than %d cells together",
                         PZL_COVER_MOST_CELLS);
    if (draft->length + HEAD_WORDS + size > draft->room) {
        size_t room = 2 * draft->room + size + FIRST_ROOM;
        uint32_t *words = realloc(draft->words, room * sizeof *words);
        if (!words)
            return PZL_NO_MEMORY;
        draft->words = words;
        draft->room = room;
    }
    uint32_t *head = draft->words + draft->length;
    head[KIND] = kind;
    head[ADDED] = added;
    head[SIZE] = (uint32_t)size;
    if (size == 0 || !are_different_cells(cover, memcpy(head + HEAD_WORDS, cells, size * sizeof *cells), size))
        return pzl_error(cover->job, NULL, "malformed", "placement %u is not one or more different cells below %u",
                         added, cover->cell_count);
    if (cover->kinds[kind].max > 0) {
        cover->first_at[head[HEAD_WORDS] + 1]++;
        draft->length += HEAD_WORDS + size;
        draft->cell_total += size;
        draft->count++;
    }
    return PZL_DONE;
}

pzl_result pzl_cover_add(pzl_cover *cover, uint32_t kind, const uint32_t *cells, size_t size)
{
    if (!cover)
        return PZL_NO_MEMORY;
    struct draft *draft = cover->draft;
    if (!draft)
        return pzl_error(cover->job, NULL, "malformed", "a cover that is finished takes no more placements");
    if (draft->result == PZL_DONE && (kind >= cover->kind_count || kind == cover->gap))
        draft->result = pzl_error(cover->job, NULL, "malformed", "placement %u has no known kind", draft->calls);
    if (draft->result == PZL_DONE)
        draft->result = draft_placement(cover, kind, cells, size);
    return draft->result;
}

/* Stores where each placement begins in the draft, by lowest cell. That leaves in first_at[cell + 1] where those of the
 * cell end. Returns the most that one cell has. */
static uint32_t sort_draft(pzl_cover *cover, uint32_t *starts)
{
    const struct draft *draft = cover->draft;
    uint32_t *next = cover->first_at + 1;
    uint32_t most = 0;
    for (uint32_t cell = 0, before = 0; cell < cover->cell_count; cell++) {
        uint32_t count = next[cell];
        most = count > most ? count : most;
        next[cell] = before;
        before += count;
    }
    for (size_t at = 0; at < draft->length; at += HEAD_WORDS + draft->words[at + SIZE])
        starts[next[draft->words[at + HEAD_WORDS]]++] = (uint32_t)at;
    return most;
}

static void append_placement(pzl_cover *cover, const uint32_t *head)
{
    uint32_t placement = cover->placement_count++;
    struct kind *kind = &cover->kinds[head[KIND]];
    memcpy(cover->cells + cover->cells_start[placement], head + HEAD_WORDS, head[SIZE] * sizeof *head);
    cover->cells_start[placement + 1] = cover->cells_start[placement] + head[SIZE];
    cover->kind_of[placement] = head[KIND];
    cover->added[placement] = head[ADDED];
    cover->sizes_differ = cover->sizes_differ || (kind->size && kind->size != head[SIZE]);
    kind->size = kind->size && kind->size < head[SIZE] ? kind->size : head[SIZE];
}

static bool is_placement(const void *items, size_t placement, const void *key)
{
    const pzl_cover *cover = items;
    const uint32_t *head = key;
    return cover->kind_of[placement] == head[KIND] && cover_size(cover, (uint32_t)placement) == head[SIZE] &&
           memcmp(cover_cells(cover, (uint32_t)placement), head + HEAD_WORDS, head[SIZE] * sizeof *head) == 0;
}

/* Appends the drafts of one lowest cell, without repeats. */
static void append_different(pzl_cover *cover, const uint32_t *starts, size_t count, uint32_t *slots)
{
    memset(slots, 0, 2 * count * sizeof *slots);
    for (size_t i = 0; i < count; i++) {
        const uint32_t *head = cover->draft->words + starts[i];
        uint64_t hash = head[KIND];
        for (uint32_t k = 0; k < head[SIZE]; k++)
            hash = (hash << 5 | hash >> 59) + head[HEAD_WORDS + k];
        uint32_t *slot = pzl_hash_slot(slots, 2 * count, hash, is_placement, cover, head);
        if (!*slot) {
            append_placement(cover, head);
            *slot = cover->placement_count;
        }
    }
}

static bool settle_placements(pzl_cover *cover, uint32_t *starts)
{
    pzl_job *job = cover->job;
    size_t gaps = cover->cell_count - cover->required_count;
    uint32_t *slots = pzl_alloc(job, 2 * (size_t)sort_draft(cover, starts) + 1, sizeof *slots);
    cover->kind_of = pzl_alloc(job, cover->draft->count + gaps + 1, sizeof *cover->kind_of);
    cover->added = pzl_alloc(job, cover->draft->count + gaps + 1, sizeof *cover->added);
    cover->cells_start = pzl_alloc(job, cover->draft->count + gaps + 1, sizeof *cover->cells_start);
    cover->cells = pzl_alloc(job, cover->draft->cell_total + gaps + 1, sizeof *cover->cells);
    if (pzl_out_of_memory(job))
        return false;
    for (uint32_t cell = 0, first = 0; cell < cover->cell_count; cell++) {
        uint32_t end = cover->first_at[cell + 1];
        append_different(cover, starts + first, end - first, slots);
        if (cover_has_gap(cover, cell))
            append_placement(cover, (const uint32_t[]){cover->gap, PZL_COVER_NONE, 1, cell});
        cover->first_at[cell + 1] = cover->placement_count;
        first = end;
    }
    for (struct kind *kind = cover->kinds; kind < cover->kinds + cover->kind_count; kind++)
        kind->size += kind->size == 0;
    return true;
}

pzl_result pzl_cover_finish(pzl_cover *cover)
{
    if (!cover || !cover->draft)
        return cover ? PZL_DONE : PZL_NO_MEMORY;
    struct draft *draft = cover->draft;
    if (draft->result != PZL_DONE)
        return draft->result;
    uint32_t *starts = calloc(draft->count + 1, sizeof *starts);
    bool settled = starts && settle_placements(cover, starts);
    free(starts);
    release_words(draft);
    if (settled && cover_index(cover->job, cover))
        cover->draft = NULL;
    else
        draft->result = PZL_NO_MEMORY;
    return draft->result;
}

uint32_t pzl_cover_placement_count(const pzl_cover *cover)
{
    return cover->placement_count;
}

pzl_cover_placement pzl_cover_placement_at(const pzl_cover *cover, uint32_t placement)
{
    uint32_t kind = cover->kind_of[placement];
    return (pzl_cover_placement){kind == cover->gap ? PZL_COVER_NONE : kind, cover->added[placement],
                                 cover_cells(cover, placement), cover_size(cover, placement)};
}

size_t cover_drop_gaps(const pzl_cover *cover, const uint32_t *path, size_t length, uint32_t *placements)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        if (cover->kind_of[path[i]] != cover->gap)
            placements[count++] = path[i];
    }
    return count;
}
