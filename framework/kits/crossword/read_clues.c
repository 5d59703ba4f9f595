/* From a document to the model: `clues` and `headings`, in every form that they may be typed in. */
#include "read.h"

#include <string.h>
#include <strings.h>

/* "across", "Down", "a", "D". */
static bool read_direction(const char *text, enum crossword_direction *direction)
{
    for (*direction = CROSSWORD_ACROSS; text && *text && *direction <= CROSSWORD_DOWN; ++*direction)
        if (strncasecmp(text, crossword_direction_name(*direction), strlen(text)) == 0)
            return true;
    return false;
}

/* {direction: down, number: 3}, "3 down" or "3d". */
static bool read_continuation(struct crossword *puzzle, struct crossword_clue *clue, const pzl_node *node)
{
    const char *number = pzl_text(pzl_get(node, "number"));
    const char *name = pzl_text(pzl_get(node, "direction"));
    const char *text = pzl_text(node);
    if (text) {
        size_t digits = strspn(text, "0123456789");
        number = pzl_recast(puzzle->job, text, digits, 0);
        name = text + digits + strspn(text + digits, " -");
    }
    enum crossword_direction direction;
    if (crossword_is_blank(number) || !read_direction(name, &direction))
        return crossword_reject(puzzle->job, node,
                                "`continued` lists entries, such as {direction: down, number: 3} or 3d");
    if (!crossword_add_continuation(puzzle, clue, direction, number))
        return false;
    clue->continued[clue->continued_count - 1].node = text ? NULL : node;
    return true;
}

/* "4,3", "(4,3)" or [4, 3]. */
static bool read_enumeration(pzl_job *job, const pzl_node *map, const char **enumeration)
{
    const pzl_node *node = pzl_get(map, "enumeration");
    if (pzl_kind_of(node) == PZL_LIST) {
        pzl_buffer *joined = pzl_buffer_new(job);
        for (size_t i = 0; i < pzl_count(node); i++) {
            if (pzl_int(pzl_item(node, i), 0) <= 0)
                return crossword_reject(job, node, "`enumeration` is the lengths of the words, such as \"4,3\"");
            pzl_print(joined, "%s%s", i ? "," : "", pzl_text(pzl_item(node, i)));
        }
        *enumeration = pzl_count(node) ? pzl_buffer_text(joined) : NULL;
        return true;
    }
    if (!crossword_read_text(job, map, "enumeration", enumeration))
        return false;
    const char *text = *enumeration;
    size_t inside = text && *text == '(' ? strcspn(text + 1, "()") : 0;
    if (inside && strcmp(text + 1 + inside, ")") == 0)
        *enumeration = pzl_recast(job, text + 1, inside, 0);
    return true;
}

static bool read_lists_of_clue(struct crossword *puzzle, struct crossword_clue *clue, const pzl_node *map)
{
    const pzl_node *continued = pzl_get(map, "continued");
    for (size_t i = 0; i < crossword_value_count(continued); i++)
        if (!read_continuation(puzzle, clue, crossword_value(continued, i)))
            return false;
    const pzl_node *cells = pzl_get(map, "cells");
    for (size_t i = 0; i < crossword_value_count(cells); i++) {
        size_t index;
        if (!crossword_read_position(puzzle, crossword_value(cells, i), &index) ||
            !crossword_add_clue_cell(puzzle, clue, index))
            return false;
    }
    const pzl_node *hints = pzl_get(map, "hints");
    for (size_t i = 0; i < crossword_value_count(hints); i++) {
        const char *hint = pzl_text(crossword_value(hints, i));
        if (!hint)
            return crossword_reject(puzzle->job, hints, "`hints` must be a list of texts");
        if (!crossword_add_text(puzzle, &clue->hints, hint))
            return false;
    }
    return true;
}

static bool read_clue_map(struct crossword *puzzle, struct crossword_clue *clue, const pzl_node *map)
{
    pzl_job *job = puzzle->job;
    const char *html = NULL;
    clue->node = map;
    if (!crossword_read_text(job, map, "number", &clue->number) ||
        !crossword_read_text(job, map, "clue", &clue->text.plain))
        return false;
    /* Most clues have nothing else. */
    if (pzl_count(map) == 2 && clue->text.plain && pzl_get(map, "number"))
        return true;
    if (!crossword_read_text(job, map, "label", &clue->label) ||
        !crossword_read_text(job, map, "answer", &clue->answer) ||
        !crossword_read_text(job, map, "annotation", &clue->annotation) ||
        !crossword_read_text(job, map, "html", &html))
        return false;
    if (html)
        crossword_read_styled(job, pzl_get(map, "html"), &clue->text);
    return read_enumeration(job, map, &clue->enumeration) && read_lists_of_clue(puzzle, clue, map);
}

/* A clue is a map, its text alone, or [number, text]. */
static bool read_clue(struct crossword *puzzle, struct crossword_list *list, const char *number, const pzl_node *node)
{
    struct crossword_clue *clue = crossword_add_clue(puzzle, list, number, pzl_text(node));
    if (!clue)
        return false;
    clue->line = pzl_line_of(node);
    clue->column = pzl_column_of(node);
    if (pzl_kind_of(node) == PZL_LIST) {
        clue->number = pzl_text(pzl_item(node, 0));
        clue->text.plain = pzl_text(pzl_item(node, 1));
        if (number || pzl_count(node) != 2 || crossword_is_blank(clue->number) || !clue->text.plain)
            return crossword_reject(
                puzzle->job, node,
                "a clue is text, or {number: 1, clue: text}; in YAML, put quotes round one that starts with [");
    } else if (pzl_kind_of(node) == PZL_MAP) {
        /* `- 1: Taxi` */
        const char *key = pzl_count(node) == 1 ? pzl_key(node, 0) : "";
        if (number || !*key || key[strspn(key, "0123456789")] || !pzl_text(pzl_item(node, 0)))
            return read_clue_map(puzzle, clue, node);
        clue->number = key;
        clue->text.plain = pzl_text(pzl_item(node, 0));
    }
    return true;
}

/* A list of nothing but texts gives the clues in the order of the grid. */
static void number_in_order(const struct crossword *puzzle, enum crossword_direction direction, const pzl_node *items)
{
    const struct crossword_list *list = &puzzle->lists[direction];
    if (list->count != pzl_count(items))
        return;
    for (size_t i = 0; i < list->count; i++)
        if (list->clues[i].number || list->clues[i].node)
            return;
    size_t next = 0;
    for (size_t i = 0; i < puzzle->entry_count && next < list->count; i++)
        if (puzzle->entries[i].direction == direction)
            list->clues[next++].number = puzzle->entries[i].number;
}

static bool read_list(struct crossword *puzzle, const char *name, const pzl_node *items)
{
    struct crossword_list *list = crossword_list_named(puzzle, name);
    if (!list || !crossword_reserve_clues(puzzle, list, pzl_count(items)))
        return false;
    pzl_kind kind = pzl_kind_of(items);
    if (kind != PZL_LIST && kind != PZL_MAP && kind != PZL_NULL)
        return crossword_reject(puzzle->job, items, "the clues of `%.40s` must be a list, or a map from number to clue",
                                name);
    for (size_t i = 0; i < pzl_count(items); i++) {
        const char *number = kind == PZL_MAP && *pzl_key(items, i) ? pzl_key(items, i) : NULL;
        if (!read_clue(puzzle, list, number, pzl_item(items, i)))
            return false;
    }
    size_t position = list - puzzle->lists;
    if (position < CROSSWORD_DIRECTIONS)
        number_in_order(puzzle, position, items);
    return true;
}

bool crossword_read_clues(struct crossword *puzzle, const pzl_node *document)
{
    const pzl_node *clues = pzl_get(document, "clues");
    const pzl_node *headings = pzl_get(document, "headings");
    bool empty_list = pzl_kind_of(clues) == PZL_LIST && pzl_count(clues) == 0;
    if (pzl_has(document, "clues") && pzl_kind_of(clues) != PZL_MAP && !empty_list)
        return crossword_reject(puzzle->job, clues, "`clues` must be a map with the lists `across` and `down`");
    if (pzl_has(document, "headings") && pzl_kind_of(headings) != PZL_MAP)
        return crossword_reject(puzzle->job, headings, "`headings` must be a map, such as {across: Orizzontali}");
    for (size_t i = 0; i < pzl_count(clues); i++)
        if (!read_list(puzzle, pzl_key(clues, i), pzl_item(clues, i)))
            return false;
    for (size_t i = 0; i < pzl_count(headings); i++) {
        struct crossword_list *list = crossword_list_named(puzzle, pzl_key(headings, i));
        if (!list || !crossword_read_text(puzzle->job, headings, pzl_key(headings, i), &list->heading))
            return false;
    }
    return true;
}
