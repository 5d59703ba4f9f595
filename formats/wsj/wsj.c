/* The JSON of the Wall Street Journal. */
#include "feed.h"

static int probe(pzl_input *input)
{
    const pzl_node *data = pzl_get(feed_peek(input), "data");
    return pzl_get(data, "copy") && pzl_get(data, "grid") ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

static void read_cell(const struct crossword *puzzle, struct crossword_cell *cell, const pzl_node *node)
{
    if (!crossword_is_blank(pzl_text(pzl_get(node, "Blank")))) {
        cell->kind = CROSSWORD_BLOCK;
        return;
    }
    feed_answer(puzzle, cell, pzl_text(pzl_get(node, "Letter")));
    const char *number = feed_number(puzzle->job, pzl_get(node, "Number"));
    cell->number = crossword_is_blank(number) || *number == '0' ? NULL : number;
    const pzl_node *style = pzl_get(node, "style");
    cell->circle = !crossword_is_blank(pzl_text(pzl_get(style, "shapebg")));
    cell->shade = pzl_bool(pzl_get(style, "highlight"), false) ? CROSSWORD_PLAIN_SHADE : NULL;
}

static struct crossword *read_grid(pzl_job *job, const pzl_node *root)
{
    const pzl_node *rows = pzl_find(root, "data.grid");
    if (pzl_kind_of(rows) != PZL_LIST) {
        crossword_reject(job, rows ? rows : root, "`data.grid` should be a list of rows");
        return NULL;
    }
    struct crossword *puzzle = crossword_new(job, pzl_count(rows), pzl_count(pzl_item(rows, 0)));
    for (size_t row = 0; puzzle && row < puzzle->rows; row++) {
        const pzl_node *cells = pzl_item(rows, row);
        if (!feed_expect_list(puzzle, cells, "this row", puzzle->columns))
            return NULL;
        for (size_t column = 0; column < puzzle->columns; column++)
            read_cell(puzzle, crossword_cell_at(puzzle, row, column), pzl_item(cells, column));
    }
    return puzzle;
}

/* Every clue has a `format`. They are enumerations only in a puzzle where one is more than a length. */
static bool is_enumerated(const pzl_node *lists)
{
    for (size_t i = 0; i < pzl_count(lists); i++) {
        const pzl_node *clues = pzl_get(pzl_item(lists, i), "clues");
        for (size_t k = 0; k < pzl_count(clues); k++) {
            const char *format = pzl_text(pzl_get(pzl_item(clues, k), "format"));
            if (!crossword_is_blank(format) && !crossword_line_is_number(format))
                return true;
        }
    }
    return false;
}

static bool read_list(struct crossword *puzzle, const pzl_node *node, bool enumerated)
{
    const char *title = pzl_text(pzl_get(node, "title"));
    if (crossword_is_blank(title))
        return crossword_reject(puzzle->job, node, "a list of clues needs a `title`, such as Across");
    struct crossword_list *list = crossword_list_named(puzzle, title);
    const pzl_node *clues = pzl_get(node, "clues");
    for (size_t i = 0; list && i < pzl_count(clues); i++) {
        const pzl_node *item = pzl_item(clues, i);
        struct crossword_clue *clue =
            feed_clue(puzzle, list, feed_number(puzzle->job, pzl_get(item, "number")), pzl_text(pzl_get(item, "clue")),
                      pzl_line_of(item), pzl_column_of(item));
        if (!clue)
            return false;
        clue->enumeration = enumerated ? pzl_text(pzl_get(item, "format")) : NULL;
    }
    return list != NULL;
}

static pzl_result read_wsj(pzl_job *job, pzl_input *input)
{
    const pzl_node *root = pzl_read_json(input);
    struct crossword *puzzle = root ? read_grid(job, root) : NULL;
    if (!puzzle)
        return pzl_failure(job);
    const pzl_node *copy = pzl_find(root, "data.copy");
    const pzl_node *lists = pzl_get(copy, "clues");
    bool enumerated = is_enumerated(lists);
    for (size_t i = 0; i < pzl_count(lists); i++)
        if (!read_list(puzzle, pzl_item(lists, i), enumerated))
            return pzl_failure(job);
    feed_field(puzzle, CROSSWORD_TITLE, pzl_get(copy, "title"));
    feed_field(puzzle, CROSSWORD_AUTHOR, pzl_get(copy, "byline"));
    feed_field(puzzle, CROSSWORD_AUTHOR, pzl_find(root, "data.meta.author")); /* better, as it lacks the editor */
    feed_field(puzzle, CROSSWORD_PUBLISHER, pzl_get(copy, "publisher"));
    feed_field(puzzle, CROSSWORD_NOTES, pzl_get(copy, "description"));
    puzzle->fields[CROSSWORD_DATE].plain = feed_date(job, pzl_text(pzl_get(copy, "date-publish")));
    return feed_emit(puzzle);
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec, .type = "crossword", .probe = probe, .read = read_wsj};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "wsj", .summary = "the JSON of the Wall Street Journal",
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "wsj", .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
