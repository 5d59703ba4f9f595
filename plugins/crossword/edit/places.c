#include "edit/places.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

static const char *after_spaces(const char *text)
{
    return text + strspn(text, " ");
}

static bool is_word(const char *text, size_t length, const char *word)
{
    return strlen(word) == length && strncasecmp(text, word, length) == 0;
}

struct crossword_entry *take_entry(const struct crossword *puzzle, const char **text)
{
    pzl_job *job = puzzle->job;
    size_t digits = strspn(*text, DIGITS);
    const char *way = *text + digits + strspn(*text + digits, " -");
    size_t length = strcspn(way, " ");
    bool across = is_word(way, length, "a") || is_word(way, length, "across");
    if (digits == 0 || !(across || is_word(way, length, "d") || is_word(way, length, "down"))) {
        crossword_reject(job, NULL, "name an entry as 17a or 4d, not \"%.40s\"", *text);
        return NULL;
    }
    enum crossword_direction direction = across ? CROSSWORD_ACROSS : CROSSWORD_DOWN;
    const char *number = pzl_format(job, "%.*s", (int)digits, *text);
    struct crossword_entry *entry = crossword_find_entry(puzzle, number, direction);
    if (!entry && !pzl_out_of_memory(job))
        crossword_reject(job, NULL, "the grid has no %.40s %s", number, crossword_direction_name(direction));
    *text = after_spaces(way + length);
    return entry;
}

static bool starts_with_cell(const char *text)
{
    size_t digits = strspn(text, DIGITS);
    return digits > 0 && text[digits] == ',';
}

bool take_cell(const struct crossword *puzzle, const char **text, size_t *index)
{
    char *end = NULL;
    unsigned long row = starts_with_cell(*text) ? strtoul(*text, &end, 10) : 0;
    unsigned long column = end && strspn(after_spaces(end + 1), DIGITS) ? strtoul(end + 1, &end, 10) : 0;
    if (!end || (*end && *end != ' '))
        return crossword_reject(puzzle->job, NULL, "name a cell as ROW,COLUMN, such as 3,4, not \"%.40s\"", *text);
    if (row < 1 || row > puzzle->rows || column < 1 || column > puzzle->columns)
        return crossword_reject(puzzle->job, NULL, "there is no cell %lu,%lu: they go from 1,1 to %zu,%zu", row, column,
                                puzzle->rows, puzzle->columns);
    *index = (row - 1) * puzzle->columns + column - 1;
    *text = after_spaces(end);
    return true;
}

static bool lies_between(size_t value, size_t one, size_t other)
{
    return (one <= value && value <= other) || (other <= value && value <= one);
}

bool *take_selection(const struct crossword *puzzle, const char **text)
{
    size_t first = 0;
    size_t last = 0;
    if (starts_with_cell(*text)) {
        if (!take_cell(puzzle, text, &first))
            return NULL;
        last = first;
        if (starts_with_cell(*text) && !take_cell(puzzle, text, &last))
            return NULL;
    } else {
        const struct crossword_entry *entry = take_entry(puzzle, text);
        if (!entry)
            return NULL;
        first = entry->first;
        last = first + (entry->length - 1) * entry->step;
    }
    size_t columns = puzzle->columns;
    bool *selected = pzl_alloc(puzzle->job, puzzle->area, sizeof *selected);
    for (size_t cell = 0; selected && cell < puzzle->area; cell++)
        selected[cell] = lies_between(cell / columns, first / columns, last / columns) &&
                         lies_between(cell % columns, first % columns, last % columns);
    return selected;
}

bool take_end(const struct crossword *puzzle, const char *text)
{
    return !*text || crossword_reject(puzzle->job, NULL, "there is more than this takes: \"%.40s\"", text);
}

const char *short_entry_name(const struct crossword *puzzle, const struct crossword_entry *entry)
{
    return pzl_format(puzzle->job, "%s%c", entry->number ? entry->number : "",
                      *crossword_direction_name(entry->direction));
}
