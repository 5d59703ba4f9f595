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
        cell->entries[CROSSWORD_ACROSS] = cell->entries[CROSSWORD_DOWN] = NULL;
        closed += cell->kind != CROSSWORD_OPEN;
        barred += cell->bars != 0;
    }
    if (barred)
        share_bars(puzzle);
    size_t bound = puzzle->rows + puzzle->columns + CROSSWORD_DIRECTIONS * closed + SIDES * barred;
    return bound < puzzle->area ? bound : puzzle->area;
}

static struct crossword_entry *begin_entry(struct crossword *puzzle, enum crossword_direction direction, size_t index)
{
    struct crossword_entry *entry = &puzzle->entries[puzzle->entry_count++];
    *entry = (struct crossword_entry){.direction = direction, .first = index, .step = step_of(puzzle, direction)};
    return entry;
}

/* Gives a cell's entry in one direction to the next cell, if they are in one, and begins it if need be. */
static inline void join(struct crossword *puzzle, struct crossword_cell *cell, struct crossword_cell *next,
                        enum crossword_direction direction, unsigned side)
{
    if (next->kind != CROSSWORD_OPEN || cell->bars & side)
        return;
    struct crossword_entry *entry = cell->entries[direction];
    if (!entry) {
        entry = cell->entries[direction] = begin_entry(puzzle, direction, (size_t)(cell - puzzle->cells));
        entry->length = 1;
    }
    entry->length++;
    next->entries[direction] = entry;
}

static void find_entries(struct crossword *puzzle)
{
    const size_t rows = puzzle->rows;
    const size_t columns = puzzle->columns;
    struct crossword_cell *cell = puzzle->cells;
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++, cell++) {
            if (cell->kind != CROSSWORD_OPEN)
                continue;
            if (column + 1 < columns)
                join(puzzle, cell, cell + 1, CROSSWORD_ACROSS, CROSSWORD_RIGHT);
            if (row + 1 < rows)
                join(puzzle, cell, cell + columns, CROSSWORD_DOWN, CROSSWORD_BOTTOM);
        }
    }
}

static const char *spell_number(char buffer[NUMBER_SIZE], size_t number)
{
    char *digit = buffer + NUMBER_SIZE - 1;
    for (; number; number /= 10)
        *--digit = (char)('0' + number % 10);
    return digit;
}

static bool number_cells(struct crossword *puzzle)
{
    char *numbers = crossword_alloc(puzzle, puzzle->entry_count + 1, NUMBER_SIZE);
    if (!numbers)
        return false;
    struct crossword_entry *entry = puzzle->entries;
    const struct crossword_entry *end = entry + puzzle->entry_count;
    size_t count = 0;
    bool unusual = false;
    for (size_t i = 0; i < puzzle->area; i++) {
        struct crossword_cell *cell = &puzzle->cells[i];
        const char *usual = NULL;
        if (entry < end && entry->first == i) {
            usual = spell_number(numbers + count * NUMBER_SIZE, count + 1);
            count++;
        }
        if (puzzle->own_numbers && cell->number && !*cell->number)
            cell->number = NULL;
        if (!puzzle->own_numbers || cell->number == usual || crossword_same_text(cell->number, usual))
            cell->number = usual;
        else
            unusual = true;
        for (; entry < end && entry->first == i; entry++)
            entry->number = cell->number;
    }
    puzzle->own_numbers = unusual;
    return true;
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

static uint32_t *slot_of(const struct crossword *puzzle, const char *number, enum crossword_direction direction)
{
    if (!puzzle->hashed)
        return &puzzle->by_number[usual_slot(puzzle, number, direction)];
    return pzl_hash_slot(puzzle->by_number, puzzle->slot_count, pzl_hash_bytes(number, strlen(number)) + direction,
                         is_entry, puzzle->entries, &(struct crossword_reference){direction, number, NULL});
}

static bool index_entries(struct crossword *puzzle)
{
    puzzle->hashed = puzzle->own_numbers;
    puzzle->slot_count = CROSSWORD_DIRECTIONS * (puzzle->entry_count + 1);
    puzzle->by_number = crossword_alloc(puzzle, puzzle->slot_count, sizeof *puzzle->by_number);
    for (size_t i = 0; puzzle->by_number && i < puzzle->entry_count; i++) {
        const struct crossword_entry *entry = &puzzle->entries[i];
        uint32_t *slot = entry->number ? slot_of(puzzle, entry->number, entry->direction) : NULL;
        if (slot && !*slot)
            *slot = (uint32_t)i + 1;
    }
    return puzzle->by_number != NULL;
}

bool crossword_number(struct crossword *puzzle)
{
    puzzle->by_number = NULL;
    puzzle->entry_count = 0;
    puzzle->entries = crossword_alloc(puzzle, prepare_cells(puzzle), sizeof *puzzle->entries);
    if (!puzzle->entries)
        return false;
    find_entries(puzzle);
    return number_cells(puzzle) && index_entries(puzzle);
}

struct crossword_entry *crossword_find_entry(const struct crossword *puzzle, const char *number,
                                             enum crossword_direction direction)
{
    uint32_t found = number && puzzle->by_number ? *slot_of(puzzle, number, direction) : 0;
    return found ? &puzzle->entries[found - 1] : NULL;
}
