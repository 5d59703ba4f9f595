/* The JSON of the New York Times' own player. */
#include "feed.h"

#include <string.h>

enum { PLAIN = 1, CIRCLED, SHADED, VOID };

static int probe(pzl_input *input)
{
    const pzl_node *body = pzl_find(feed_peek(input), "body.0");
    return pzl_get(body, "cells") && pzl_get(body, "dimensions") ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

static bool read_cell(struct crossword *puzzle, struct crossword_cell *cell, const pzl_node *node)
{
    int64_t type = pzl_int(pzl_get(node, "type"), pzl_has(node, "answer") ? PLAIN : 0);
    if (type == 0 || type == VOID) {
        cell->kind = type == VOID ? CROSSWORD_VOID : CROSSWORD_BLOCK;
        return true;
    }
    feed_answer(puzzle, cell, pzl_text(pzl_get(node, "answer")));
    cell->number = feed_number(puzzle->job, pzl_get(node, "label"));
    cell->circle = type == CIRCLED;
    cell->shade = type == SHADED ? CROSSWORD_PLAIN_SHADE : NULL;
    const pzl_node *others = pzl_get(pzl_get(node, "moreAnswers"), "valid");
    for (size_t i = 0; cell->answer && i < pzl_count(others); i++) {
        const char *text = pzl_text(pzl_item(others, i));
        if (text && !crossword_add_alternative(puzzle, cell, crossword_letters(puzzle->job, text, strlen(text))))
            return false;
    }
    return true;
}

/* A clue names its direction, or a list names the clue, or else its cells show it. */
static const char *list_name(const pzl_node *clue, const char *listed)
{
    const char *own = pzl_text(pzl_get(clue, "direction"));
    if (own || listed)
        return own ? own : listed;
    const pzl_node *cells = pzl_get(clue, "cells");
    bool across = pzl_int(pzl_item(cells, 0), 0) == pzl_int(pzl_item(cells, 1), 0) - 1;
    return crossword_direction_name(across ? CROSSWORD_ACROSS : CROSSWORD_DOWN);
}

static bool read_clue(struct crossword *puzzle, const pzl_node *node, const char *listed)
{
    const pzl_node *text = pzl_item(pzl_get(node, "text"), 0);
    const char *html = pzl_text(pzl_get(text, pzl_has(text, "formatted") ? "formatted" : "plain"));
    struct crossword_clue *clue =
        feed_clue(puzzle, crossword_list_named(puzzle, list_name(node, listed)),
                  feed_number(puzzle->job, pzl_get(node, "label")), html, pzl_line_of(node), pzl_column_of(node));
    const pzl_node *cells = pzl_get(node, "cells");
    for (size_t i = 0; clue && i < pzl_count(cells); i++) {
        int64_t index = pzl_int(pzl_item(cells, i), -1);
        if (index < 0 || (size_t)index >= puzzle->area)
            return crossword_reject(puzzle->job, pzl_item(cells, i), "this cell of a clue is not in the grid");
        if (!crossword_add_clue_cell(puzzle, clue, (size_t)index))
            return false;
    }
    return clue != NULL;
}

static bool read_clues(struct crossword *puzzle, const pzl_node *body)
{
    const pzl_node *clues = pzl_get(body, "clues");
    const pzl_node *lists = pzl_get(body, "clueLists");
    const char **listed = pzl_alloc(puzzle->job, pzl_count(clues) + 1, sizeof *listed);
    for (size_t i = 0; listed && i < pzl_count(lists); i++) {
        const pzl_node *members = pzl_get(pzl_item(lists, i), "clues");
        for (size_t k = 0; k < pzl_count(members); k++) {
            int64_t index = pzl_int(pzl_item(members, k), -1);
            if (index < 0 || (size_t)index >= pzl_count(clues))
                return crossword_reject(puzzle->job, pzl_item(members, k), "a list names a clue that is not there");
            listed[index] = pzl_text(pzl_get(pzl_item(lists, i), "name"));
        }
    }
    for (size_t i = 0; listed && i < pzl_count(clues); i++)
        if (!read_clue(puzzle, pzl_item(clues, i), listed[i]))
            return false;
    return listed != NULL;
}

/* Makes a field of a list's items, or of what each has under `key`. */
static void join(struct crossword *puzzle, enum crossword_field field, const pzl_node *list, const char *key,
                 const char *separator, const char *last_separator)
{
    pzl_buffer *html = pzl_buffer_new(puzzle->job);
    for (size_t i = 0; i < pzl_count(list); i++) {
        const char *text = pzl_text(key ? pzl_get(pzl_item(list, i), key) : pzl_item(list, i));
        if (text && pzl_buffer_length(html))
            pzl_append_text(html, i + 1 < pzl_count(list) ? separator : last_separator);
        pzl_append_text(html, text ? text : "");
    }
    puzzle->fields[field] =
        crossword_take_html(puzzle->job, pzl_buffer_text(html), pzl_line_of(list), pzl_column_of(list));
}

static pzl_result read_nyt(pzl_job *job, pzl_input *input)
{
    const pzl_node *root = pzl_read_json(input);
    struct crossword *puzzle = root ? feed_new(job, root, "body.0.dimensions.height", "body.0.dimensions.width") : NULL;
    const pzl_node *body = pzl_find(root, "body.0");
    const pzl_node *cells = pzl_get(body, "cells");
    bool sound = puzzle && feed_expect_list(puzzle, cells, "`cells`", puzzle->area);
    for (size_t i = 0; sound && i < puzzle->area; i++)
        sound = read_cell(puzzle, &puzzle->cells[i], pzl_item(cells, i));
    if (!sound || !read_clues(puzzle, body))
        return pzl_failure(job);
    if (pzl_count(pzl_get(body, "overlays")))
        pzl_warn(job, pzl_get(body, "overlays"), "lossy", "the picture over the grid is left out");
    feed_field(puzzle, CROSSWORD_TITLE, pzl_get(root, "title"));
    feed_field(puzzle, CROSSWORD_EDITOR, pzl_get(root, "editor"));
    feed_field(puzzle, CROSSWORD_COPYRIGHT, pzl_get(root, "copyright"));
    feed_field(puzzle, CROSSWORD_DATE, pzl_get(root, "publicationDate"));
    join(puzzle, CROSSWORD_AUTHOR, pzl_get(root, "constructors"), NULL, ", ", " and ");
    join(puzzle, CROSSWORD_NOTES, pzl_get(root, "notes"), "text", "\n", "\n");
    return feed_emit(puzzle);
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec, .type = "crossword", .probe = probe, .read = read_nyt};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "nyt", .summary = "the JSON of the New York Times", .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "nyt", .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
