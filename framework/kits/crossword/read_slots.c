/* A grid that is given as `size` and `slots`: [row, column, length, 100 or -100, crossings] for each entry. */
#include "model.h"
#include "read.h"

#include <stdlib.h>

enum { SLOT_ROW, SLOT_COLUMN, SLOT_LENGTH, SLOT_DIRECTION, SLOT_CROSSINGS, SLOT_FIELDS };
enum { SLOT_ACROSS = 100, SLOT_DOWN = -100 };

static bool is_side(int64_t side)
{
    return side >= 1 && side <= CROSSWORD_MAX_SIDE;
}

void crossword_read_size(const pzl_node *size, int64_t *rows, int64_t *columns)
{
    *rows = *columns = 0;
    if (pzl_kind_of(size) == PZL_LIST && pzl_count(size) == 2) {
        *rows = pzl_int(pzl_item(size, 0), 0);
        *columns = pzl_int(pzl_item(size, 1), 0);
    } else if (pzl_text(size)) {
        char *end;
        *rows = *columns = strtoll(pzl_text(size), &end, 10);
        if (*end == 'x' || *end == 'X')
            *columns = strtoll(end + 1, &end, 10);
        if (*end)
            *rows = 0;
    }
}

static struct crossword *blank_grid(pzl_job *job, const pzl_node *document, pzl_node *home)
{
    const pzl_node *size = pzl_get(document, "size");
    int64_t rows;
    int64_t columns;
    crossword_read_size(size, &rows, &columns);
    if (!is_side(rows) || !is_side(columns)) {
        pzl_error(job, size ? size : document, rows > 0 && columns > 0 ? "limit" : "malformed",
                  "`slots` needs a `size` such as 11 or 11x13 (rows, columns), with sides from 1 to %d",
                  CROSSWORD_MAX_SIDE);
        return NULL;
    }
    struct crossword *puzzle = crossword_new_in(job, home, rows, columns);
    for (size_t i = 0; puzzle && i < puzzle->area; i++)
        puzzle->cells[i].kind = CROSSWORD_BLOCK;
    return puzzle;
}

static bool read_slot(const struct crossword *puzzle, const pzl_node *node, struct crossword_entry *slot)
{
    int64_t row = pzl_int(pzl_item(node, SLOT_ROW), -1);
    int64_t column = pzl_int(pzl_item(node, SLOT_COLUMN), -1);
    int64_t length = pzl_int(pzl_item(node, SLOT_LENGTH), -1);
    int64_t direction = pzl_int(pzl_item(node, SLOT_DIRECTION), 0);
    bool counted = pzl_count(node) == SLOT_FIELDS && pzl_int(pzl_item(node, SLOT_CROSSINGS), -1) >= 0;
    if (pzl_kind_of(node) != PZL_LIST || (!counted && pzl_count(node) != SLOT_CROSSINGS) || row < 0 || column < 0 ||
        length < 2 || (direction != SLOT_ACROSS && direction != SLOT_DOWN))
        return crossword_reject(puzzle->job, node,
                                "a slot is [row, column, length of 2 or more, 100 (across) or -100 (down), crossings]");
    bool across = direction == SLOT_ACROSS;
    if ((size_t)row + (across ? 1 : (size_t)length) > puzzle->rows ||
        (size_t)column + (across ? (size_t)length : 1) > puzzle->columns)
        return crossword_reject(puzzle->job, node, "this slot runs out of the grid, which has %zu rows and %zu columns",
                                puzzle->rows, puzzle->columns);
    slot->direction = across ? CROSSWORD_ACROSS : CROSSWORD_DOWN;
    slot->first = (size_t)row * puzzle->columns + (size_t)column;
    slot->step = across ? 1 : puzzle->columns;
    slot->length = length;
    return true;
}

static bool check_slot(const struct crossword *puzzle, const pzl_node *node, const struct crossword_entry *slot,
                       bool *listed)
{
    const struct crossword_entry *entry = puzzle->cells[slot->first].entries[slot->direction];
    if (entry->length != slot->length)
        return crossword_reject(puzzle->job, node,
                                "the slot %s from %s has %zu cells, but other slots lengthen it to %zu",
                                crossword_direction_name(slot->direction), crossword_cell_name(puzzle, slot->first),
                                slot->length, entry->length);
    listed[entry - puzzle->entries] = true;
    int64_t crossings = 0;
    for (size_t i = 0; i < entry->length; i++)
        crossings += crossword_entry_cell(puzzle, entry, i)->entries[!entry->direction] != NULL;
    int64_t stated = pzl_int(pzl_item(node, SLOT_CROSSINGS), crossings);
    if (stated != crossings) {
        const char *name = crossword_entry_name(puzzle, entry);
        pzl_report(puzzle->job,
                   PZL_FINDING(.severity = PZL_WARNING, .code = "crossings", .node = node, .entry = name, .axes = 2,
                               .at = {entry->first / puzzle->columns, entry->first % puzzle->columns}),
                   "%s, from %s, has %lld crossings, not %lld", name, crossword_cell_name(puzzle, entry->first),
                   (long long)crossings, (long long)stated);
    }
    return true;
}

struct crossword *crossword_read_slots(pzl_job *job, const pzl_node *document, pzl_node *home)
{
    const pzl_node *list = pzl_get(document, "slots");
    size_t count = pzl_count(list);
    if (pzl_kind_of(list) != PZL_LIST || count == 0) {
        crossword_reject(job, list, "`slots` must be a list with at least one slot");
        return NULL;
    }
    struct crossword *puzzle = blank_grid(job, document, home);
    struct crossword_entry *slots = puzzle ? pzl_alloc(job, count, sizeof *slots) : NULL;
    if (!slots)
        return NULL;
    for (size_t i = 0; i < count; i++) {
        if (!read_slot(puzzle, pzl_item(list, i), &slots[i]))
            return NULL;
        for (size_t position = 0; position < slots[i].length; position++)
            crossword_entry_cell(puzzle, &slots[i], position)->kind = CROSSWORD_OPEN;
    }
    bool *listed = crossword_number(puzzle) ? pzl_alloc(job, puzzle->entry_count, sizeof *listed) : NULL;
    if (!listed)
        return NULL;
    for (size_t i = 0; i < count; i++)
        if (!check_slot(puzzle, pzl_item(list, i), &slots[i], listed))
            return NULL;
    for (size_t i = 0; i < puzzle->entry_count; i++)
        if (!listed[i])
            pzl_warn(job, list, "crossings", "slots that lie side by side also make %s, from %s, which is not listed",
                     crossword_entry_name(puzzle, &puzzle->entries[i]),
                     crossword_cell_name(puzzle, puzzle->entries[i].first));
    return puzzle;
}
