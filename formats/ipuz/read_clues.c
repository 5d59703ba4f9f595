/* Reading the clue lists. A list's key is its direction, perhaps with a colon and a heading after it. */
#include "file.h"

#include <stdlib.h>
#include <string.h>

#define REFERENCE_KEYS "direction number"

enum { MOST_CODES = 100 };

struct clue_reader {
    struct ipuz_file *file;
    size_t list;
    int64_t first_cell; /* what the file counts rows and columns from */
};

static bool read_direction(const char *text, enum crossword_direction *direction)
{
    size_t length = strcspn(text, ":");
    for (*direction = 0; *direction <= CROSSWORD_DOWN; ++*direction) {
        const char *name = crossword_direction_name(*direction);
        if (length == strlen(name) && strncasecmp(text, name, length) == 0)
            return true;
    }
    return false;
}

/* ---- Cells ---- */

/* Finds the cell that a [column, row] pair names. */
static bool locate(const struct crossword *puzzle, const pzl_node *pair, int64_t first, size_t *index)
{
    uint64_t column = (uint64_t)pzl_int(pzl_item(pair, 0), -1) - first;
    uint64_t row = (uint64_t)pzl_int(pzl_item(pair, 1), -1) - first;
    *index = row * puzzle->columns + column;
    return pzl_count(pair) == 2 && row < puzzle->rows && column < puzzle->columns;
}

/* How badly the clue's cells fit the grid if they are counted from `first`. */
static size_t misfit(const struct crossword *puzzle, const pzl_node *clue, int64_t first)
{
    const pzl_node *cells = pzl_get(clue, "cells");
    const char *number = ipuz_scalar(pzl_get(clue, "number"));
    size_t faults = 0;
    for (size_t i = 0; i < pzl_count(cells); i++) {
        size_t index;
        if (!locate(puzzle, pzl_item(cells, i), first, &index)) {
            faults += puzzle->area;
            continue;
        }
        const struct crossword_cell *cell = &puzzle->cells[index];
        faults += cell->kind != CROSSWORD_OPEN;
        faults += i == 0 && number && (!cell->number || strcmp(cell->number, number) != 0);
    }
    return faults;
}

/* Writers disagree on whether to count from 0 or from 1, and the file does not say. */
static int64_t find_first_cell(const struct crossword *puzzle, const pzl_node *lists)
{
    size_t from_zero = 0, from_one = 0;
    for (size_t list = 0; list < pzl_count(lists); list++) {
        const pzl_node *clues = pzl_item(lists, list);
        for (size_t i = 0, count = pzl_count(clues); i < count; i++) {
            const pzl_node *clue = pzl_item(clues, i);
            if (!pzl_get(clue, "cells"))
                continue;
            from_zero += misfit(puzzle, clue, 0);
            from_one += misfit(puzzle, clue, 1);
        }
    }
    return from_zero < from_one ? 0 : 1;
}

static pzl_result read_cells(const struct clue_reader *reader, const pzl_node *cells, struct crossword_clue *clue)
{
    struct crossword *puzzle = reader->file->puzzle;
    for (size_t i = 0; i < pzl_count(cells); i++) {
        size_t index;
        if (!locate(puzzle, pzl_item(cells, i), reader->first_cell, &index))
            return pzl_error(puzzle->job, pzl_item(cells, i), "malformed",
                             "a clue's cell must be [column, row], inside the grid");
        if (!crossword_add_clue_cell(puzzle, clue, index))
            return pzl_failure(puzzle->job);
    }
    return PZL_DONE;
}

/* ---- Clues. The functions for one key say whether the model holds its value. ---- */

static bool is_list_of_scalars(const pzl_node *list)
{
    for (size_t i = 0; i < pzl_count(list); i++) {
        if (!ipuz_scalar(pzl_item(list, i)))
            return false;
    }
    return pzl_kind_of(list) == PZL_LIST;
}

/* A reference is a number in the clue's own direction, or an object with both. */
static const char *read_reference(size_t list, const pzl_node *reference, enum crossword_direction *direction)
{
    const char *stated = ipuz_scalar(pzl_get(reference, "direction"));
    *direction = list == CROSSWORD_DOWN ? CROSSWORD_DOWN : CROSSWORD_ACROSS;
    if (stated ? !read_direction(stated, direction) : list >= CROSSWORD_DIRECTIONS)
        return NULL;
    return ipuz_scalar(pzl_kind_of(reference) == PZL_MAP ? pzl_get(reference, "number") : reference);
}

static bool read_references(const struct clue_reader *reader, const pzl_node *references, size_t from,
                            struct crossword_clue *clue)
{
    struct crossword *puzzle = reader->file->puzzle;
    enum crossword_direction direction;
    for (size_t i = from; i < pzl_count(references); i++) {
        if (!read_reference(reader->list, pzl_item(references, i), &direction))
            return false;
    }
    if (pzl_kind_of(references) != PZL_LIST || pzl_count(references) > CROSSWORD_MAX_CONTINUED)
        return false;
    for (size_t i = from; i < pzl_count(references); i++) {
        const pzl_node *reference = pzl_item(references, i);
        const char *number = read_reference(reader->list, reference, &direction);
        if (!crossword_add_continuation(puzzle, clue, direction, number))
            break;
        if (pzl_kind_of(reference) == PZL_MAP && crossword_has_unknown(reference, REFERENCE_KEYS))
            crossword_copy_unknown(crossword_kept_store(puzzle, &clue->continued[clue->continued_count - 1].node, IPUZ,
                                                        CROSSWORD_KEPT_CONTENT),
                                   reference, REFERENCE_KEYS);
    }
    return true;
}

static bool read_numbers(const struct clue_reader *reader, const pzl_node *numbers, struct crossword_clue *clue)
{
    if (!is_list_of_scalars(numbers) || pzl_count(numbers) == 0)
        return false;
    clue->number = ipuz_scalar(pzl_item(numbers, 0));
    if (!read_references(reader, numbers, 1, clue))
        return false;
    pzl_put_bool(crossword_kept_store(reader->file->puzzle, &clue->node, IPUZ, CROSSWORD_KEPT_SPELLING), "numbers",
                 true);
    return true;
}

static bool read_hints(const struct ipuz_file *file, const pzl_node *hints, struct crossword_clue *clue)
{
    if (!is_list_of_scalars(hints))
        return false;
    for (size_t i = 0; i < pzl_count(hints); i++) {
        const char *hint = ipuz_read_html(file, pzl_item(hints, i)).plain;
        if (hint)
            crossword_add_text(file->puzzle, &clue->hints, hint);
    }
    return true;
}

static bool read_scalar(const struct ipuz_file *file, const char *key, const pzl_node *value,
                        struct crossword_clue *clue)
{
    const char *text = ipuz_scalar(value);
    if (text && !*text)
        text = NULL;
    if (strcmp(key, "clue") == 0)
        clue->text = ipuz_read_html(file, value);
    else if (strcmp(key, "number") == 0)
        clue->number = text;
    else if (strcmp(key, "label") == 0)
        clue->label = text;
    else if (strcmp(key, "answer") == 0)
        clue->answer = text;
    else if (strcmp(key, "enumeration") == 0)
        clue->enumeration = ipuz_part_words(file->job, text, ',');
    else if (strcmp(key, "explanation") == 0)
        clue->annotation = text ? ipuz_read_html(file, value).plain : NULL;
    else
        return false;
    return true;
}

static bool read_key(const struct clue_reader *reader, const pzl_node *object, size_t index,
                     struct crossword_clue *clue)
{
    const char *key = pzl_key(object, index);
    const pzl_node *value = pzl_item(object, index);
    if (ipuz_scalar(value))
        return read_scalar(reader->file, key, value, clue);
    if (strcmp(key, "cells") == 0)
        return pzl_kind_of(value) == PZL_LIST;
    if (strcmp(key, "continued") == 0)
        return read_references(reader, value, 0, clue);
    if (strcmp(key, "numbers") == 0)
        return !pzl_get(object, "number") && !pzl_get(object, "continued") && read_numbers(reader, value, clue);
    if (strcmp(key, "hints") == 0)
        return read_hints(reader->file, value, clue);
    return pzl_kind_of(value) == PZL_NULL && read_scalar(reader->file, key, value, clue);
}

static pzl_result read_object(const struct clue_reader *reader, const pzl_node *object, struct crossword_clue *clue)
{
    for (size_t i = 0; i < pzl_count(object); i++) {
        const char *key = pzl_key(object, i);
        if (read_key(reader, object, i, clue))
            continue;
        enum crossword_kept_kind kind =
            crossword_is_key("answer explanation solution", key) ? CROSSWORD_KEPT_SECRET : CROSSWORD_KEPT_CONTENT;
        pzl_put_copy(crossword_kept_store(reader->file->puzzle, &clue->node, IPUZ, kind), key, pzl_item(object, i));
    }
    const pzl_node *cells = pzl_get(object, "cells");
    return pzl_kind_of(cells) == PZL_LIST ? read_cells(reader, cells, clue) : PZL_DONE;
}

/* A number and a text with no markup, which starts with a capital or a sign and so cannot be `true` or `false`. */
static bool read_usual_pair(const pzl_node *pair, struct crossword_clue *clue)
{
    const char *texts[2];
    pzl_texts(pair, texts, 2);
    const char *number = texts[0], *text = texts[1];
    if (!number || !text || *number < '0' || *number > '9' || *text <= ' ' || *text > '_' || pzl_count(pair) != 2)
        return false;
    size_t length = strcspn(text, "<&\r");
    if (text[length] || (unsigned char)text[length - 1] <= ' ')
        return false;
    clue->number = number;
    clue->text.plain = text;
    return true;
}

static pzl_result read_clue(const struct clue_reader *reader, const pzl_node *node)
{
    struct ipuz_file *file = reader->file;
    struct crossword_clue *clue = crossword_add_clue(file->puzzle, &file->puzzle->lists[reader->list], NULL, NULL);
    if (!clue)
        return pzl_failure(file->job);
    clue->line = pzl_line_of(node);
    clue->column = pzl_column_of(node);
    if (pzl_kind_of(node) == PZL_MAP)
        return read_object(reader, node, clue);
    if (read_usual_pair(node, clue))
        return PZL_DONE;
    if (ipuz_scalar(node)) {
        clue->text = ipuz_read_html(file, node);
        return PZL_DONE;
    }
    /* The pair is a number and a text. Some writers have several numbers, or add an object with the rest. */
    const pzl_node *number = pzl_item(node, 0), *text = pzl_item(node, 1), *rest = pzl_item(node, 2);
    const char *spelt = ipuz_scalar(number);
    clue->number = spelt && *spelt ? spelt : NULL;
    bool has_number = spelt || read_numbers(reader, number, clue);
    if (!has_number || !(ipuz_scalar(text) || pzl_kind_of(text) == PZL_NULL) ||
        (rest && pzl_kind_of(rest) != PZL_MAP) || pzl_item(node, 3))
        return pzl_error(file->job, node, "malformed", "a clue must be text, a number and a text, or an object");
    clue->text = ipuz_read_html(file, text);
    return rest ? read_object(reader, rest, clue) : PZL_DONE;
}

/* "Clues:Rows" is the list "Rows". If two lists have one direction, the later is named by its whole key. */
static struct crossword_list *list_for(struct crossword *puzzle, const char *key)
{
    const char *colon = strchr(key, ':');
    if (!colon || colon == key || !colon[1])
        return crossword_list_named(puzzle, *key ? key : "Clues");
    enum crossword_direction direction;
    if (strncmp(key, IPUZ_OTHER_LIST, strlen(IPUZ_OTHER_LIST)) == 0 && !read_direction(colon + 1, &direction))
        return crossword_list_named(puzzle, colon + 1);
    const char *name = pzl_format(puzzle->job, "%.*s", (int)(colon - key), key);
    if (colon[1] == ' ' && !read_direction(name, &direction))
        return crossword_list_named(puzzle, key);
    struct crossword_list *list = crossword_list_named(puzzle, name);
    if (list && list->count > 0)
        return crossword_list_named(puzzle, key);
    if (list && strcasecmp(colon + 1, name) != 0)
        list->heading = colon + 1;
    return list;
}

/* A grid may leave out its numbers. If the clues have some, they can only mean the usual ones. */
static void settle_numbers(struct crossword *puzzle)
{
    bool has_clues = crossword_clue_count(puzzle) > 0;
    for (size_t list = 0; list < CROSSWORD_DIRECTIONS && !puzzle->own_numbers; list++) {
        for (size_t i = 0; i < puzzle->lists[list].count; i++) {
            if (puzzle->lists[list].clues[i].number) {
                pzl_put_bool(crossword_kept_store(puzzle, &puzzle->node, IPUZ, CROSSWORD_KEPT_SPELLING), "hide-numbers",
                             true);
                return;
            }
        }
    }
    puzzle->own_numbers |= has_clues;
}

/* With no clues and a number in every cell, the numbers stand for letters if one of them comes twice. */
static bool is_codeword(const struct crossword *puzzle)
{
    if (crossword_clue_count(puzzle) > 0)
        return false;
    bool seen[MOST_CODES] = {0};
    bool repeats = false;
    for (const struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++) {
        if (cell->kind != CROSSWORD_OPEN)
            continue;
        unsigned long code = cell->number ? strtoul(cell->number, NULL, 10) : 0;
        if (code == 0 || code >= MOST_CODES)
            return false;
        repeats |= seen[code];
        seen[code] = true;
    }
    return repeats;
}

pzl_result ipuz_read_clues(struct ipuz_file *file)
{
    struct crossword *puzzle = file->puzzle;
    const pzl_node *lists = pzl_get(file->root, "clues");
    if (pzl_kind_of(lists) != PZL_MAP && (pzl_count(lists) > 0 || ipuz_scalar(lists)))
        return pzl_error(file->job, lists, "malformed", "'clues' must be an object with a list for each direction");
    struct clue_reader reader = {.file = file, .first_cell = find_first_cell(puzzle, lists)};
    if (reader.first_cell == 0)
        pzl_put_int(crossword_kept_store(puzzle, &puzzle->node, IPUZ, CROSSWORD_KEPT_SPELLING), "first-cell", 0);
    pzl_result result = PZL_DONE;
    for (size_t key = 0; key < pzl_count(lists) && result == PZL_DONE; key++) {
        const pzl_node *clues = pzl_item(lists, key);
        if (pzl_kind_of(clues) != PZL_LIST && pzl_kind_of(clues) != PZL_NULL)
            pzl_warn(file->job, clues, "skipped", "the clues of '%.40s' are not a list, so they are left out",
                     pzl_key(lists, key));
        if (pzl_kind_of(clues) != PZL_LIST || pzl_count(clues) == 0)
            continue;
        struct crossword_list *list = list_for(puzzle, pzl_key(lists, key));
        if (!list || !crossword_reserve_clues(puzzle, list, pzl_count(clues)))
            return pzl_failure(file->job);
        reader.list = list - puzzle->lists;
        for (size_t i = 0; i < pzl_count(clues) && result == PZL_DONE; i++)
            result = read_clue(&reader, pzl_item(clues, i));
    }
    if (result == PZL_DONE && is_codeword(puzzle))
        return pzl_error(file->job, file->root, "malformed", "this is a codeword puzzle, not a crossword with clues");
    settle_numbers(puzzle);
    return result;
}
