/* A crossword's pattern as a list of slots: [row, column, length, 100 (across) or -100 (down), crossings].
 *
 * It is written one slot a line, and read from that, from a nested list, or from the array in a C or Java program:
 * int slots[][5] = {{5, 2, 7, 100, 3}, ...}; The list does not say how large the grid is. */

#include <pzl/kits/crossword.h>
#include <stdlib.h>
#include <string.h>

enum { ROW, COLUMN, LENGTH, DIRECTION, CROSSINGS, FIELDS };
enum { ACROSS = 100, DOWN = -100, LONGEST_NUMBER = 9 };

struct slot {
    int64_t fields[FIELDS];
    size_t field_count;
    size_t line, column;
};

struct scanner {
    const char *at;
    const char *line_start;
    size_t line;
};

enum scan { SCANNED_SLOT, SCANNED_ALL, SCANNED_STRAY_TEXT, SCANNED_WRONG_COUNT };

static void advance(struct scanner *scanner, size_t bytes)
{
    for (; bytes > 0; bytes--) {
        if (*scanner->at++ == '\n') {
            scanner->line++;
            scanner->line_start = scanner->at;
        }
    }
}

static bool skip_comment(struct scanner *scanner)
{
    const char *at = scanner->at;
    const char *end = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
    if (end)
        advance(scanner, (size_t)(end + 2 - at));
    else if (at[0] == '#' || (at[0] == '/' && at[1] == '/'))
        advance(scanner, strcspn(at, "\n"));
    return scanner->at != at;
}

/* Starts after the declaration, if there is one. */
static struct scanner start_scanning(const char *text)
{
    struct scanner scanner = {text, text, 1};
    do
        advance(&scanner, strspn(scanner.at, " \t\n"));
    while (skip_comment(&scanner));
    size_t declaration = strcspn(scanner.at, "=\n,:");
    if (scanner.at[declaration] == '=')
        advance(&scanner, declaration + 1);
    return scanner;
}

static size_t number_size(const char *text)
{
    size_t sign = *text == '-' || *text == '+';
    size_t digits = strspn(text + sign, "0123456789");
    return digits == 0 || digits > LONGEST_NUMBER ? 0 : sign + digits;
}

/* A slot ends at its closing bracket, or at the end of its line if it has none. */
static enum scan scan_slot(struct scanner *scanner, struct slot *slot)
{
    bool bracketed = false;
    slot->field_count = 0;
    while (*scanner->at) {
        char next = *scanner->at;
        size_t size = number_size(scanner->at);
        if (slot->field_count > 0 && (strchr("]});", next) || (next == '\n' && !bracketed)))
            break;
        if (size > 0) {
            if (slot->field_count == FIELDS)
                return SCANNED_WRONG_COUNT;
            if (slot->field_count == 0)
                *slot = (struct slot){.line = scanner->line, .column = (size_t)(scanner->at - scanner->line_start) + 1};
            slot->fields[slot->field_count++] = strtol(scanner->at, NULL, 10);
            advance(scanner, size);
        } else if (strchr(" \t\n,;]})", next) || (slot->field_count == 0 && strchr("[{(", next))) {
            bracketed |= strchr("[{(", next) != NULL;
            advance(scanner, 1);
        } else if (!skip_comment(scanner)) {
            return SCANNED_STRAY_TEXT;
        }
    }
    if (slot->field_count == 0)
        return SCANNED_ALL;
    return slot->field_count >= CROSSINGS ? SCANNED_SLOT : SCANNED_WRONG_COUNT;
}

/* One slot with a direction in its place is enough: no other format starts like that. */
static int probe(pzl_input *input)
{
    struct scanner scanner = start_scanning(pzl_peek_text(input, NULL));
    struct slot slot;
    if (scan_slot(&scanner, &slot) != SCANNED_SLOT)
        return PZL_PROBE_NO;
    return slot.fields[DIRECTION] == ACROSS || slot.fields[DIRECTION] == DOWN ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

struct extent {
    int64_t rows, columns;
};

static void extend(struct extent *extent, const struct slot *slot)
{
    bool down = slot->fields[DIRECTION] == DOWN;
    int64_t rows = slot->fields[ROW] + (down ? slot->fields[LENGTH] : 1);
    int64_t columns = slot->fields[COLUMN] + (down ? 1 : slot->fields[LENGTH]);
    extent->rows = rows > extent->rows ? rows : extent->rows;
    extent->columns = columns > extent->columns ? columns : extent->columns;
}

static pzl_result read_slots(pzl_job *job, pzl_input *input)
{
    const char *text = pzl_read_text(input, NULL);
    if (!text)
        return pzl_input_result(input);
    pzl_node *document = pzl_document(job);
    pzl_node *list = pzl_put_list(document, "slots");
    struct scanner scanner = start_scanning(text);
    struct extent extent = {1, 1};
    struct slot slot;
    enum scan scan = scan_slot(&scanner, &slot);
    for (; scan == SCANNED_SLOT; scan = scan_slot(&scanner, &slot)) {
        extend(&extent, &slot);
        if (extent.rows > CROSSWORD_MAX_SIDE || extent.columns > CROSSWORD_MAX_SIDE ||
            pzl_count(list) == CROSSWORD_MAX_SIDE * CROSSWORD_MAX_SIDE)
            return pzl_report(job, PZL_FINDING(.code = "limit", .line = slot.line, .column = slot.column),
                              "this slot is beyond the largest grid, of %d rows and columns", CROSSWORD_MAX_SIDE);
        pzl_node *item = pzl_set_place(pzl_put_list(list, NULL), slot.line, slot.column);
        for (size_t field = 0; field < slot.field_count; field++)
            pzl_put_int(item, NULL, slot.fields[field]);
    }
    if (scan == SCANNED_STRAY_TEXT)
        slot = (struct slot){.line = scanner.line, .column = (size_t)(scanner.at - scanner.line_start) + 1};
    if (scan != SCANNED_ALL)
        return pzl_report(job, PZL_FINDING(.code = "malformed", .line = slot.line, .column = slot.column),
                          "%s: a slot is [row, column, length, 100 (across) or -100 (down), crossings]",
                          scan == SCANNED_STRAY_TEXT ? "a whole number is expected here" : "wrong number of values");
    pzl_put_format(document, "size", "%lldx%lld", (long long)extent.rows, (long long)extent.columns);
    return pzl_emit(job, document);
}

static struct slot slot_of(const struct crossword *puzzle, const struct crossword_entry *entry)
{
    struct slot slot = {.fields = {[ROW] = (int64_t)(entry->first / puzzle->columns),
                                   [COLUMN] = (int64_t)(entry->first % puzzle->columns),
                                   [LENGTH] = (int64_t)entry->length,
                                   [DIRECTION] = entry->direction == CROSSWORD_ACROSS ? ACROSS : DOWN}};
    for (size_t position = 0; position < entry->length; position++)
        slot.fields[CROSSINGS] += crossword_entry_cell(puzzle, entry, position)->entries[!entry->direction] != NULL;
    return slot;
}

/* Most crossings, then longest, then in reading order with across before down. */
static int hardest_first(const void *one, const void *other)
{
    static const struct {
        int field, sign;
    } keys[] = {{CROSSINGS, -1}, {LENGTH, -1}, {ROW, 1}, {COLUMN, 1}, {DIRECTION, -1}};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        int64_t first = ((const struct slot *)one)->fields[keys[i].field];
        int64_t second = ((const struct slot *)other)->fields[keys[i].field];
        if (first != second)
            return first > second ? keys[i].sign : -keys[i].sign;
    }
    return 0;
}

static const struct crossword_format format = {.name = "slots"};

static void report_lost_cells(const struct crossword *puzzle, struct extent extent)
{
    if ((size_t)extent.rows != puzzle->rows || (size_t)extent.columns != puzzle->columns)
        crossword_lose(puzzle, &format, "the last rows or columns, which have no entry");
    for (size_t index = 0; index < puzzle->area; index++) {
        const struct crossword_cell *cell = &puzzle->cells[index];
        if (cell->kind == CROSSWORD_OPEN && !cell->entries[CROSSWORD_ACROSS] && !cell->entries[CROSSWORD_DOWN]) {
            crossword_lose(puzzle, &format, "an open cell that is in no entry, as at %s",
                           crossword_cell_name(puzzle, index));
            return;
        }
    }
}

static pzl_result write_slots(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    /* `show --slots` is a view, like any other picture: nothing is lost by looking. */
    bool is_view = pzl_option_given(job, "slots");
    struct crossword *puzzle = crossword_read(job, document);
    struct slot *slots = puzzle ? pzl_alloc(job, puzzle->entry_count + 1, sizeof *slots) : NULL;
    if (!slots)
        return pzl_failure(job);
    pzl_result result = is_view ? PZL_DONE : crossword_fit(puzzle, &format);
    if (result != PZL_DONE)
        return result;
    if (puzzle->entry_count == 0 && !is_view)
        return crossword_refuse(puzzle, &format, "a grid with no entries");
    struct extent extent = {1, 1};
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        slots[i] = slot_of(puzzle, &puzzle->entries[i]);
        extend(&extent, &slots[i]);
    }
    if (!is_view)
        report_lost_cells(puzzle, extent);
    qsort(slots, puzzle->entry_count, sizeof *slots, hardest_first);
    for (size_t i = 0; i < puzzle->entry_count; i++)
        for (size_t field = 0; field < FIELDS; field++)
            pzl_print(out, "%s%lld%s", field == 0 ? "[" : ", ", (long long)slots[i].fields[field],
                      field == CROSSINGS ? "]\n" : "");
    return PZL_DONE;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_option options[] = {
        PZL_OPTION(.name = "slots", .kind = PZL_OPTION_FLAG, .commands = PZL_FOR_SHOW,
                   .help = "list a crossword's slots, most crossings first, in place of the picture"),
        {0},
    };
    static const pzl_codec codec = {
        .size = sizeof codec,
        .suffixes = "slots",
        .type = "crossword",
        .probe = probe,
        .read = read_slots,
        .write = write_slots,
    };
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "slots", .summary = "a crossword's pattern as a list of slots",
                   .options = options, .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "slots", .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
