/* Finding a grid's entries, numbering them, and looking them up by number. */

#include <pzl/kits/crossword.h>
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

/* Whether a cell is in one entry with the cell to its left, and with the one above it. */
static bool joins_left(const struct crossword_cell *cell)
{
    return cell->kind == CROSSWORD_OPEN && cell[-1].kind == CROSSWORD_OPEN && !(cell->bars & CROSSWORD_LEFT);
}

static bool joins_above(const struct crossword_cell *cell, size_t columns)
{
    return cell->kind == CROSSWORD_OPEN && (cell - columns)->kind == CROSSWORD_OPEN && !(cell->bars & CROSSWORD_TOP);
}

/* Adds a cell to a new entry, or to that of the cell before it. */
static inline void join_entry(struct crossword *puzzle, size_t index, enum crossword_direction direction, bool starts)
{
    size_t step = step_of(puzzle, direction);
    struct crossword_entry *entry =
        starts ? &puzzle->entries[puzzle->entry_count++] : puzzle->cells[index - step].entries[direction];
    if (starts)
        *entry = (struct crossword_entry){.direction = direction, .first = index, .step = step};
    entry->length++;
    puzzle->cells[index].entries[direction] = entry;
}

static void find_entries(struct crossword *puzzle)
{
    size_t columns = puzzle->columns;
    for (size_t row = 0, index = 0; row < puzzle->rows; row++) {
        for (size_t column = 0; column < columns; column++, index++) {
            struct crossword_cell *cell = &puzzle->cells[index];
            bool left = column > 0 && joins_left(cell);
            if (left || (column + 1 < columns && joins_left(cell + 1)))
                join_entry(puzzle, index, CROSSWORD_ACROSS, !left);
            bool above = row > 0 && joins_above(cell, columns);
            if (above || (row + 1 < puzzle->rows && joins_above(cell + columns, columns)))
                join_entry(puzzle, index, CROSSWORD_DOWN, !above);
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
    char *numbers = pzl_alloc(puzzle->job, puzzle->entry_count + 1, NUMBER_SIZE);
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
        if (!puzzle->own_numbers)
            cell->number = usual;
        else if (cell->number && !*cell->number)
            cell->number = NULL;
        unusual = unusual || (cell->number != usual && !crossword_same_text(cell->number, usual));
        for (; entry < end && entry->first == i; entry++)
            entry->number = cell->number;
    }
    puzzle->own_numbers = unusual;
    return true;
}

/* The bucket that has this entry, or the empty one where it would go. */
static struct crossword_entry **bucket_of(const struct crossword *puzzle, const char *number,
                                          enum crossword_direction direction)
{
    static const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    uint64_t hash = direction;
    for (const char *at = number; *at; at++)
        hash = (hash + (unsigned char)*at) * golden_ratio;
    for (size_t i = hash >> 32;; i++) {
        struct crossword_entry **bucket = &puzzle->by_number[i & (puzzle->bucket_count - 1)];
        if (!*bucket || ((*bucket)->direction == direction && strcmp((*bucket)->number, number) == 0))
            return bucket;
    }
}

static bool index_entries(struct crossword *puzzle)
{
    puzzle->bucket_count = 1;
    while (puzzle->bucket_count <= 2 * puzzle->entry_count)
        puzzle->bucket_count *= 2;
    puzzle->by_number = pzl_alloc(puzzle->job, puzzle->bucket_count, sizeof(struct crossword_entry *));
    if (!puzzle->by_number)
        return false;
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        struct crossword_entry *entry = &puzzle->entries[i];
        struct crossword_entry **bucket = entry->number ? bucket_of(puzzle, entry->number, entry->direction) : NULL;
        if (bucket && !*bucket)
            *bucket = entry;
    }
    return true;
}

bool crossword_number(struct crossword *puzzle)
{
    puzzle->by_number = NULL;
    puzzle->entry_count = 0;
    puzzle->entries = pzl_alloc(puzzle->job, prepare_cells(puzzle), sizeof *puzzle->entries);
    if (!puzzle->entries)
        return false;
    find_entries(puzzle);
    return number_cells(puzzle) && index_entries(puzzle);
}

struct crossword_entry *crossword_find_entry(const struct crossword *puzzle, const char *number,
                                             enum crossword_direction direction)
{
    return number && puzzle->by_number ? *bucket_of(puzzle, number, direction) : NULL;
}
