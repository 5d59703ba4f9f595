/* Finding a grid's entries, numbering them, and looking them up by number. */
#include "model.h"

#include <pzl/hash.h>
#include <string.h>

enum { NUMBER_SIZE = 8, SIDES = 4 };
_Static_assert(CROSSWORD_MAX_SIDE < 3000, "a cell's number must fit NUMBER_SIZE");

static size_t step_of(const struct crossword *puzzle, enum crossword_direction direction)
{
    return direction == CROSSWORD_ACROSS ? 1 : puzzle->columns;
}

static void share_bar(struct crossword_cell *before, unsigned far_side, struct crossword_cell *after,
                      unsigned near_side)
{
    if ((before->bars & far_side) || (after->bars & near_side)) {
        before->bars |= far_side;
        after->bars |= near_side;
    }
}

static void share_bars(struct crossword *puzzle)
{
    for (size_t row = 0; row < puzzle->rows; row++) {
        for (size_t column = 0; column < puzzle->columns; column++) {
            struct crossword_cell *cell = crossword_cell_at(puzzle, row, column);
            if (column > 0)
                share_bar(cell - 1, CROSSWORD_RIGHT, cell, CROSSWORD_LEFT);
            if (row > 0)
                share_bar(cell - puzzle->columns, CROSSWORD_BOTTOM, cell, CROSSWORD_TOP);
        }
    }
}

/* Returns a bound on the number of entries: each starts at the edge, after a closed cell or after a bar. */
static size_t prepare_cells(struct crossword *puzzle)
{
    size_t closed = 0;
    size_t barred = 0;
    for (struct crossword_cell *cell = puzzle->cells, *end = cell + puzzle->area; cell < end; cell++) {
        closed += cell->kind != CROSSWORD_OPEN;
        barred += cell->bars != 0;
    }
    if (barred)
        share_bars(puzzle);
    size_t bound = puzzle->rows + puzzle->columns + CROSSWORD_DIRECTIONS * closed + SIDES * barred;
    return bound < puzzle->area ? bound : puzzle->area;
}

/* What the pass through the grid has made so far. */
struct progress {
    char *numbers; /* NUMBER_SIZE bytes for each */
    size_t count;
    bool unusual;
};

static const char *next_number(struct progress *progress)
{
    char *digit = progress->numbers + ++progress->count * NUMBER_SIZE - 1;
    for (unsigned rest = (unsigned)progress->count; rest; rest /= 10)
        *--digit = (char)('0' + rest % 10);
    return digit;
}

static bool same_number(const char *one, const char *other)
{
    if (!one || !other)
        return one == other;
    while (*one && *one == *other) {
        one++;
        other++;
    }
    return *one == *other;
}

/* Gives a cell the usual number, or none, unless the file has stated another. */
static inline void set_number(const struct crossword *puzzle, struct crossword_cell *cell, const char *usual,
                              struct progress *progress)
{
    const char *own = cell->number && puzzle->own_numbers && *cell->number ? cell->number : NULL;
    bool differs = puzzle->own_numbers && !same_number(own, usual);
    progress->unusual |= differs;
    cell->number = differs ? own : usual;
}

static inline struct crossword_entry *begin_entry(struct crossword *puzzle, enum crossword_direction direction,
                                                  const struct crossword_cell *cell, size_t number)
{
    struct crossword_entry *entry = &puzzle->entries[puzzle->entry_count++];
    entry->direction = direction;
    entry->first = (size_t)(cell - puzzle->cells);
    entry->step = step_of(puzzle, direction);
    entry->number = cell->number;
    puzzle->by_number[CROSSWORD_DIRECTIONS * number + direction] = (uint32_t)puzzle->entry_count;
    return entry;
}

static inline bool are_joined(const struct crossword_cell *cell, const struct crossword_cell *next, unsigned side)
{
    return next->kind == CROSSWORD_OPEN && !(cell->bars & side);
}

/* For an open cell that may be barred, numbered or the first of an entry. It comes with the entries of the cells to its
 * left and above it, which it is in too unless a bar is between. */
static void enter_cell(struct crossword *puzzle, struct crossword_cell *cell, size_t row, size_t column,
                       struct progress *progress)
{
    struct crossword_entry **across = &cell->entries[CROSSWORD_ACROSS];
    struct crossword_entry **down = &cell->entries[CROSSWORD_DOWN];
    *across = cell->bars & CROSSWORD_LEFT ? NULL : *across;
    *down = cell->bars & CROSSWORD_TOP ? NULL : *down;
    bool starts_across = !*across && column + 1 < puzzle->columns && are_joined(cell, cell + 1, CROSSWORD_RIGHT);
    bool starts_down = !*down && row + 1 < puzzle->rows && are_joined(cell, cell + puzzle->columns, CROSSWORD_BOTTOM);
    set_number(puzzle, cell, starts_across || starts_down ? next_number(progress) : NULL, progress);
    if (starts_across)
        *across = begin_entry(puzzle, CROSSWORD_ACROSS, cell, progress->count);
    if (starts_down)
        *down = begin_entry(puzzle, CROSSWORD_DOWN, cell, progress->count);
    if (*across)
        (*across)->length++;
    if (*down)
        (*down)->length++;
}

static void number_row(struct crossword *puzzle, size_t row, struct progress *progress)
{
    const size_t columns = puzzle->columns;
    struct crossword_cell *cell = crossword_cell_at(puzzle, row, 0);
    struct crossword_entry *across = NULL;
    for (size_t column = 0; column < columns; column++, cell++) {
        if (cell->kind != CROSSWORD_OPEN) {
            across = cell->entries[CROSSWORD_ACROSS] = cell->entries[CROSSWORD_DOWN] = NULL;
            if (cell->number)
                set_number(puzzle, cell, NULL, progress);
            continue;
        }
        struct crossword_entry *down = row > 0 ? (cell - columns)->entries[CROSSWORD_DOWN] : NULL;
        cell->entries[CROSSWORD_ACROSS] = across;
        cell->entries[CROSSWORD_DOWN] = down;
        if (across && down && !cell->bars && !cell->number) {
            across->length++;
            down->length++;
        } else {
            enter_cell(puzzle, cell, row, column, progress);
            across = cell->entries[CROSSWORD_ACROSS];
        }
    }
}

static bool is_entry(const void *entries, size_t position, const void *reference)
{
    const struct crossword_entry *entry = (const struct crossword_entry *)entries + position;
    const struct crossword_reference *wanted = reference;
    return entry->direction == wanted->direction && strcmp(entry->number, wanted->number) == 0;
}

/* The usual numbers need no hashing, as there are slots for each, and those of 0 stay empty for any other text. */
static size_t usual_slot(const struct crossword *puzzle, const char *number, enum crossword_direction direction)
{
    size_t value = 0;
    const char *at = number;
    for (; *at >= '0' && *at <= '9' && value <= puzzle->entry_count; at++)
        value = 10 * value + (size_t)(*at - '0');
    return *at || *number == '0' || value > puzzle->entry_count ? 0 : CROSSWORD_DIRECTIONS * value + direction;
}

static uint32_t *hashed_slot(const struct crossword *puzzle, const char *number, enum crossword_direction direction)
{
    return pzl_hash_slot(puzzle->by_number, puzzle->slot_count, pzl_hash_bytes(number, strlen(number)) + direction,
                         is_entry, puzzle->entries, &(struct crossword_reference){direction, number, NULL});
}

/* The file's own numbers may be any texts, and may stand twice. */
static void hash_entries(struct crossword *puzzle)
{
    memset(puzzle->by_number, 0, puzzle->slot_count * sizeof *puzzle->by_number);
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        const struct crossword_entry *entry = &puzzle->entries[i];
        uint32_t *slot = entry->number ? hashed_slot(puzzle, entry->number, entry->direction) : NULL;
        if (slot && !*slot)
            *slot = (uint32_t)i + 1;
    }
}

bool crossword_number(struct crossword *puzzle)
{
    size_t bound = prepare_cells(puzzle);
    struct progress progress = {.numbers = crossword_alloc(puzzle, bound + 1, NUMBER_SIZE)};
    puzzle->entry_count = 0;
    puzzle->entries = crossword_alloc(puzzle, bound, sizeof *puzzle->entries);
    puzzle->by_number = crossword_alloc(puzzle, CROSSWORD_DIRECTIONS * (bound + 1), sizeof *puzzle->by_number);
    if (!progress.numbers || !puzzle->entries || !puzzle->by_number) {
        puzzle->by_number = NULL;
        for (size_t i = 0; i < puzzle->area; i++)
            memset(puzzle->cells[i].entries, 0, sizeof puzzle->cells[i].entries);
        return false;
    }
    for (size_t row = 0; row < puzzle->rows; row++)
        number_row(puzzle, row, &progress);
    puzzle->slot_count = CROSSWORD_DIRECTIONS * (puzzle->entry_count + 1);
    puzzle->hashed = puzzle->own_numbers = progress.unusual;
    if (puzzle->hashed)
        hash_entries(puzzle);
    return true;
}

struct crossword_entry *crossword_find_entry(const struct crossword *puzzle, const char *number,
                                             enum crossword_direction direction)
{
    if (!number || !puzzle->by_number)
        return NULL;
    uint32_t found = puzzle->hashed ? *hashed_slot(puzzle, number, direction)
                                    : puzzle->by_number[usual_slot(puzzle, number, direction)];
    return found ? &puzzle->entries[found - 1] : NULL;
}
