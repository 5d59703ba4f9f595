/* The JSON of Amuse Labs' PuzzleMe, which many newspapers use. Its grids are indexed by the column first. */
#include "feed.h"

#include <string.h>

#define WRAPPED "data.attributes.amuse_data"
#define NUL_CHARACTER "\uFFFD" /* as a tree holds \u0000 */

static const pzl_node *unwrap(const pzl_node *root)
{
    return pzl_find(root, WRAPPED) ? pzl_find(root, WRAPPED) : root;
}

static int probe(pzl_input *input)
{
    return pzl_get(unwrap(feed_peek(input)), "placedWords") ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

/* Word searches, Sudokus and others share the format. */
static bool check_kind(pzl_job *job, const pzl_node *data)
{
    const pzl_node *type = pzl_get(data, "puzzleType");
    if (!crossword_is_blank(pzl_text(type)) && !strcasestr(pzl_text(type), "cross"))
        return crossword_reject(job, type, "this PuzzleMe file is of the kind %.40s, not a crossword", pzl_text(type));
    const pzl_node *section = pzl_find(data, "placedWords.0.clueSection");
    if (crossword_same_text(pzl_text(section), "Rows") && !pzl_find(data, "placedWords.0.nBoxes"))
        return crossword_reject(job, section, "this PuzzleMe file is a Rows Garden, which pzl does not read");
    return true;
}

static bool read_box(struct crossword *puzzle, const pzl_node *box)
{
    if (!feed_expect_list(puzzle, box, "`box`", puzzle->columns))
        return false;
    for (size_t x = 0; x < puzzle->columns; x++) {
        if (!feed_expect_list(puzzle, pzl_item(box, x), "this column", puzzle->rows))
            return false;
        for (size_t y = 0; y < puzzle->rows; y++) {
            const char *text = pzl_text(pzl_item(pzl_item(box, x), y));
            if (!text || strcmp(text, NUL_CHARACTER) == 0)
                crossword_cell_at(puzzle, y, x)->kind = CROSSWORD_BLOCK;
            else
                feed_answer(puzzle, crossword_cell_at(puzzle, y, x), text);
        }
    }
    return true;
}

static struct crossword_cell *find_cell(const struct crossword *puzzle, const pzl_node *node)
{
    bool pair = pzl_kind_of(node) == PZL_LIST;
    struct crossword_cell *cell = feed_cell(puzzle, pzl_int(pair ? pzl_item(node, 1) : pzl_get(node, "y"), -1),
                                            pzl_int(pair ? pzl_item(node, 0) : pzl_get(node, "x"), -1));
    if (!cell)
        crossword_reject(puzzle->job, node, "this cell is not in the grid");
    return cell;
}

static const char *enumeration_of(pzl_job *job, const pzl_node *word)
{
    const pzl_node *lengths = pzl_get(word, "wordLens");
    pzl_buffer *text = pzl_buffer_new(job);
    for (size_t i = 0; i < pzl_count(lengths); i++)
        pzl_print(text, "%s%lld", i ? "," : "", (long long)pzl_int(pzl_item(lengths, i), 0));
    return pzl_count(lengths) ? pzl_buffer_text(text) : pzl_text(pzl_get(word, "nBoxes"));
}

static bool read_word(struct crossword *puzzle, const pzl_node *data, const pzl_node *node)
{
    const char *number = feed_number(puzzle->job, pzl_get(node, "clueNum"));
    bool clued = !crossword_same_text(number, "0");
    struct feed_word word = {.direction =
                                 pzl_bool(pzl_get(node, "acrossNotDown"), false) ? CROSSWORD_ACROSS : CROSSWORD_DOWN,
                             .row = pzl_int(pzl_get(node, "y"), -1),
                             .column = pzl_int(pzl_get(node, "x"), -1),
                             .length = pzl_int(pzl_get(node, "nBoxes"), 0),
                             .number = clued ? number : NULL,
                             .where = node};
    struct crossword_clue *clue = NULL;
    if (clued && !(clue = feed_clue(puzzle, &puzzle->lists[word.direction], number,
                                    pzl_text(pzl_find(node, "clue.clue")), pzl_line_of(node), pzl_column_of(node))))
        return false;
    if (clue && pzl_bool(pzl_get(data, "wordLengthsEnabled"), false))
        clue->enumeration = enumeration_of(puzzle->job, node);
    /* An answer that bends lists its cells. */
    const pzl_node *boxes = pzl_get(node, "boxesForWord");
    for (size_t i = 0; clue && i < pzl_count(boxes); i++) {
        struct crossword_cell *cell = find_cell(puzzle, pzl_item(boxes, i));
        if (!cell || !crossword_add_clue_cell(puzzle, clue, (size_t)(cell - puzzle->cells)))
            return false;
        cell->number = i == 0 && !cell->number ? number : cell->number;
    }
    if (pzl_count(boxes) && pzl_has(data, "box"))
        return true;
    return feed_place(puzzle, &word, pzl_count(boxes) ? NULL : clue) &&
           (pzl_has(data, "box") || feed_lay(puzzle, &word, pzl_text(pzl_get(node, "word"))));
}

static bool read_cell_info(const struct crossword *puzzle, const pzl_node *info)
{
    static const char *const walls[] = {"topWall", "rightWall", "bottomWall",
                                        "leftWall"}; /* in the order of the bits */
    struct crossword_cell *cell = find_cell(puzzle, info);
    if (!cell)
        return false;
    if (pzl_bool(pzl_get(info, "isVoid"), false)) {
        *cell = (struct crossword_cell){.kind = CROSSWORD_VOID};
        return true;
    }
    for (size_t side = 0; side < sizeof walls / sizeof *walls; side++)
        cell->bars |= pzl_bool(pzl_get(info, walls[side]), false) << side;
    cell->circle = pzl_bool(pzl_get(info, "isCircled"), false);
    uint32_t colour;
    if (crossword_colour_parse(pzl_text(pzl_get(info, "bgColor")), &colour) && colour != CROSSWORD_COLOUR_WHITE)
        cell->shade = pzl_format(puzzle->job, "#%06x", colour);
    return true;
}

static bool read_decorations(struct crossword *puzzle, const pzl_node *data)
{
    const pzl_node *infos = pzl_get(data, "cellInfos");
    for (size_t i = 0; i < pzl_count(infos); i++)
        if (!read_cell_info(puzzle, pzl_item(infos, i)))
            return false;
    const pzl_node *circles = pzl_get(data, "backgroundShapeBoxes");
    for (size_t i = 0; i < pzl_count(circles); i++) {
        struct crossword_cell *cell = find_cell(puzzle, pzl_item(circles, i));
        if (!cell)
            return false;
        cell->circle = true;
    }
    const pzl_node *shown = pzl_get(data, "preRevealIdxs");
    for (size_t i = 0; shown && i < puzzle->area; i++)
        if (pzl_bool(pzl_item(pzl_item(shown, i % puzzle->columns), i / puzzle->columns), false))
            puzzle->cells[i].given = puzzle->cells[i].answer;
    if (pzl_count(pzl_get(data, "imagesInGrid")))
        pzl_warn(puzzle->job, pzl_get(data, "imagesInGrid"), "lossy", "the pictures in the grid are left out");
    return true;
}

static pzl_result read_amuse(pzl_job *job, pzl_input *input)
{
    const pzl_node *data = unwrap(pzl_read_json(input));
    struct crossword *puzzle = data && check_kind(job, data) ? feed_new(job, data, "h", "w") : NULL;
    if (!puzzle || (pzl_has(data, "box") && !read_box(puzzle, pzl_get(data, "box"))))
        return pzl_failure(job);
    if (!pzl_has(data, "box"))
        feed_fill_with_blocks(puzzle);
    const pzl_node *words = pzl_get(data, "placedWords");
    for (size_t i = 0; i < pzl_count(words); i++)
        if (!read_word(puzzle, data, pzl_item(words, i)))
            return pzl_failure(job);
    if (!read_decorations(puzzle, data))
        return pzl_failure(job);
    feed_field(puzzle, CROSSWORD_TITLE, pzl_get(data, "title"));
    feed_field(puzzle, CROSSWORD_AUTHOR, pzl_get(data, "author"));
    feed_field(puzzle, CROSSWORD_COPYRIGHT, pzl_get(data, "copyright"));
    feed_field(puzzle, CROSSWORD_NOTES, pzl_get(data, "description"));
    puzzle->fields[CROSSWORD_DATE].plain = feed_day(job, pzl_get(data, "publishTime"));
    return feed_emit(puzzle);
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec, .type = "crossword", .probe = probe, .read = read_amuse};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "amuse", .summary = "the JSON of Amuse Labs' PuzzleMe",
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "amuse", .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
