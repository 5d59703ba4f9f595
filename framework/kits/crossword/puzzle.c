/* Building a crossword, and plain questions about one. */
#include "model.h"

#include <string.h>
#include <strings.h>

enum { FIRST_CAPACITY = 8 };

const char *crossword_direction_name(enum crossword_direction direction)
{
    return direction == CROSSWORD_ACROSS ? "across" : "down";
}

const char *crossword_field_name(enum crossword_field field)
{
    static const char *const names[CROSSWORD_FIELDS] = {"title",      "author", "copyright", "notes",
                                                        "language",   "editor", "publisher", "date",
                                                        "difficulty", "url",    "intro",     "explanation"};
    return names[field];
}

void *crossword_alloc(const struct crossword *puzzle, size_t count, size_t size)
{
    return puzzle->home ? pzl_alloc_in(puzzle->home, count, size) : pzl_alloc(puzzle->job, count, size);
}

/* pzl_grow, in the puzzle's memory. */
static void *grow(const struct crossword *puzzle, void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    size_t wanted = count ? 2 * count : FIRST_CAPACITY;
    void *grown = crossword_alloc(puzzle, wanted, size);
    if (grown)
        *capacity = wanted;
    return grown && count ? memcpy(grown, items, count * size) : grown;
}

struct crossword *crossword_new(pzl_job *job, size_t rows, size_t columns)
{
    pzl_node *home = pzl_document(job);
    return home ? crossword_new_in(job, home, rows, columns) : NULL;
}

struct crossword *crossword_new_in(pzl_job *job, pzl_node *home, size_t rows, size_t columns)
{
    if (rows == 0 || columns == 0) {
        pzl_error(job, NULL, "malformed", "the grid has no cells");
        return NULL;
    }
    if (rows > CROSSWORD_MAX_SIDE || columns > CROSSWORD_MAX_SIDE) {
        pzl_error(job, NULL, "limit", "the grid has %zu rows and %zu columns, and the limit is %d of each", rows,
                  columns, CROSSWORD_MAX_SIDE);
        return NULL;
    }
    struct crossword empty = {.job = job, .home = home, .rows = rows, .columns = columns, .area = rows * columns};
    struct crossword *puzzle = crossword_alloc(&empty, 1, sizeof *puzzle);
    if (!puzzle)
        return NULL;
    *puzzle = empty;
    puzzle->cells = crossword_alloc(puzzle, puzzle->area, sizeof *puzzle->cells);
    bool made = puzzle->cells && crossword_list_named(puzzle, "across") && crossword_list_named(puzzle, "down");
    return made ? puzzle : NULL;
}

const char *crossword_letters(pzl_job *job, const char *text, size_t length)
{
    if (!text || length == 0 || !*text)
        return NULL;
    if (length == 1 && *text >= 'A' && *text <= 'Z')
        return crossword_capital(*text);
    return pzl_recast(job, text, length, PZL_UPPER);
}

struct crossword_list *crossword_list_named(struct crossword *puzzle, const char *name)
{
    for (size_t i = 0; i < puzzle->list_count; i++) {
        const char *known = puzzle->lists[i].name;
        if ((i < CROSSWORD_DIRECTIONS ? strcasecmp(known, name) : strcmp(known, name)) == 0)
            return &puzzle->lists[i];
    }
    if (puzzle->list_count == CROSSWORD_MAX_LISTS) {
        pzl_error(puzzle->job, NULL, "limit", "there are more than %d lists of clues", CROSSWORD_MAX_LISTS);
        return NULL;
    }
    struct crossword_list *lists =
        grow(puzzle, puzzle->lists, puzzle->list_count, &puzzle->list_capacity, sizeof *lists);
    if (!lists)
        return NULL;
    puzzle->lists = lists;
    lists[puzzle->list_count] = (struct crossword_list){.name = name};
    return &lists[puzzle->list_count++];
}

bool crossword_reserve_clues(struct crossword *puzzle, struct crossword_list *list, size_t count)
{
    if (list->count || count == 0)
        return true;
    list->clues = crossword_alloc(puzzle, count, sizeof *list->clues);
    list->capacity = list->clues ? count : 0;
    return list->clues != NULL;
}

struct crossword_clue *crossword_add_clue(struct crossword *puzzle, struct crossword_list *list, const char *number,
                                          const char *text)
{
    struct crossword_clue *clues = list ? grow(puzzle, list->clues, list->count, &list->capacity, sizeof *clues) : NULL;
    if (!clues)
        return NULL;
    list->clues = clues;
    struct crossword_clue *clue = &clues[list->count++];
    *clue = crossword_empty_clue;
    clue->number = number;
    clue->text.plain = text;
    return clue;
}

bool crossword_add_text(struct crossword *puzzle, struct crossword_texts *texts, const char *text)
{
    if (!text)
        return true;
    const char **items = pzl_grow(puzzle->job, texts->items, texts->count, &texts->capacity, sizeof *items);
    if (!items)
        return false;
    texts->items = items;
    items[texts->count++] = text;
    return true;
}

bool crossword_add_alternative(struct crossword *puzzle, struct crossword_cell *cell, const char *letters)
{
    if (!letters)
        return true;
    if (!cell->alternatives)
        cell->alternatives = pzl_alloc(puzzle->job, 1, sizeof *cell->alternatives);
    return cell->alternatives && crossword_add_text(puzzle, cell->alternatives, letters);
}

bool crossword_add_continuation(struct crossword *puzzle, struct crossword_clue *clue,
                                enum crossword_direction direction, const char *number)
{
    if (clue->continued_count == CROSSWORD_MAX_CONTINUED) {
        pzl_report(puzzle->job, PZL_FINDING(.code = "limit", .line = clue->line, .column = clue->column),
                   "a clue runs on through more than %d entries", CROSSWORD_MAX_CONTINUED);
        return false;
    }
    struct crossword_reference *continued =
        pzl_grow(puzzle->job, clue->continued, clue->continued_count, &clue->continued_capacity, sizeof *continued);
    if (!continued)
        return false;
    clue->continued = continued;
    continued[clue->continued_count++] =
        (struct crossword_reference){.direction = direction, .number = number ? number : "?"};
    return true;
}

bool crossword_add_clue_cell(struct crossword *puzzle, struct crossword_clue *clue, size_t index)
{
    size_t *cells = pzl_grow(puzzle->job, clue->cells, clue->cell_count, &clue->cell_capacity, sizeof *cells);
    if (!cells)
        return false;
    clue->cells = cells;
    cells[clue->cell_count++] = index;
    return true;
}

pzl_node *crossword_new_node(struct crossword *puzzle)
{
    if (!puzzle->spare_nodes)
        puzzle->spare_nodes = pzl_put_list(pzl_document(puzzle->job), "nodes");
    return pzl_put_map(puzzle->spare_nodes, NULL);
}

bool crossword_is_rebus(const char *letters)
{
    return letters && letters[0] && letters[1] && letters[pzl_letter_size(letters)];
}

bool crossword_has_answers(const struct crossword *puzzle)
{
    for (size_t i = 0; i < puzzle->area; i++)
        if (puzzle->cells[i].answer)
            return true;
    return false;
}

bool crossword_is_blank(const char *text)
{
    return !text || !text[strspn(text, " \t\r\n")];
}

bool crossword_same_text(const char *one, const char *other)
{
    return one == other || (one && other && strcmp(one, other) == 0);
}

const char *crossword_bare_letters(pzl_job *job, const char *text)
{
    char *letters = pzl_recast(job, text, strlen(text), PZL_UPPER);
    if (!letters)
        return "";
    char *end = letters;
    uint32_t code_point;
    size_t size;
    for (const char *at = letters; (size = pzl_code_point(at, &code_point)); at += size) {
        if (pzl_is_alphanumeric(code_point)) {
            memmove(end, at, size);
            end += size;
        }
    }
    *end = '\0';
    return letters;
}

size_t crossword_clue_count(const struct crossword *puzzle)
{
    size_t count = 0;
    for (size_t i = 0; i < puzzle->list_count; i++)
        count += puzzle->lists[i].count;
    return count;
}

static const char *letters_or_dot(const struct crossword_cell *cell)
{
    return cell->answer ? cell->answer : ".";
}

/* The cells are those of `path`, or else those of `entry`. */
static const char *join_answers(const struct crossword *puzzle, const size_t *path, const struct crossword_entry *entry,
                                size_t count)
{
    size_t size = 1;
    for (size_t i = 0; i < count; i++)
        size += strlen(letters_or_dot(entry ? crossword_entry_cell(puzzle, entry, i) : &puzzle->cells[path[i]]));
    char *answer = pzl_alloc(puzzle->job, size, 1);
    if (!answer)
        return "";
    char *end = answer;
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, letters_or_dot(entry ? crossword_entry_cell(puzzle, entry, i) : &puzzle->cells[path[i]]));
    return answer;
}

const char *crossword_entry_answer(const struct crossword *puzzle, const struct crossword_entry *entry)
{
    return join_answers(puzzle, NULL, entry, entry->length);
}

const char *crossword_clue_answer(const struct crossword *puzzle, const struct crossword_clue *clue)
{
    return join_answers(puzzle, clue->path, NULL, clue->path_length);
}

const char *crossword_cell_name(const struct crossword *puzzle, size_t index)
{
    return pzl_format(puzzle->job, "row %zu, column %zu", index / puzzle->columns + 1, index % puzzle->columns + 1);
}

const char *crossword_entry_name(const struct crossword *puzzle, const struct crossword_entry *entry)
{
    const char *direction = crossword_direction_name(entry->direction);
    if (entry->number)
        return pzl_format(puzzle->job, "%s %s", entry->number, direction);
    return pzl_format(puzzle->job, "the entry %s from %s", direction, crossword_cell_name(puzzle, entry->first));
}

const char *crossword_clue_name(const struct crossword *puzzle, const struct crossword_list *list,
                                const struct crossword_clue *clue)
{
    const char *number = clue->number ? clue->number : clue->label;
    if (number)
        return pzl_format(puzzle->job, "%s %s", number, list->name);
    return pzl_format(puzzle->job, "clue %zu of %s", (size_t)(clue - list->clues) + 1, list->name);
}
