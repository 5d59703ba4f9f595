#include "cfp.h"

#include <stdlib.h>
#include <string.h>

#define SPACE " \t\n\r"

/* A map from each grid character that stands for a rebus to its letters. */
static const pzl_node *read_rebuses(pzl_job *job, const struct xml_node *root)
{
    pzl_node *map = pzl_document(job);
    const struct xml_node *list = xml_child(root, "REBUSES");
    for (const struct xml_node *rebus = xml_child(list, "REBUS"); rebus; rebus = xml_next(rebus, "REBUS")) {
        const char *input = xml_attribute(rebus, "input");
        const char *letters = xml_attribute(rebus, "letters");
        if (letters && !crossword_legend_check_length(job, strlen(letters), rebus->line))
            return NULL;
        if (input && !crossword_is_blank(letters))
            pzl_put_text(map, input, letters);
    }
    return map;
}

static void read_cell(const struct crossword *puzzle, struct crossword_cell *cell, const pzl_node *rebuses,
                      const char *letter, size_t size)
{
    const char *rebus =
        pzl_count(rebuses) ? pzl_text(pzl_get(rebuses, pzl_recast(puzzle->job, letter, size, 0))) : NULL;
    if (rebus)
        feed_answer(puzzle, cell, rebus);
    else if (*letter == *CFP_BLOCK)
        cell->kind = CROSSWORD_BLOCK;
    else if (*letter != *CFP_EMPTY)
        cell->answer = crossword_letters(puzzle->job, letter, size);
}

static const char *next_row(const char *row)
{
    row += strcspn(row, SPACE);
    return row + strspn(row, SPACE);
}

static struct crossword *read_grid(pzl_job *job, const struct xml_node *root)
{
    const struct xml_node *grid = xml_child(root, "GRID");
    int64_t width;
    if (!xml_integer(xml_attribute(grid, "width"), &width) || width < 1) {
        xml_error(job, grid ? grid : root, "malformed", "there should be a <GRID> with a width from 1");
        return NULL;
    }
    const char *text = xml_text(job, grid);
    text += strspn(text, SPACE);
    size_t rows = 0;
    for (const char *row = text; *row; row = next_row(row))
        rows++;
    const pzl_node *rebuses = read_rebuses(job, root);
    struct crossword *puzzle = rebuses ? crossword_new(job, rows, (size_t)width) : NULL;
    for (size_t row = 0; puzzle && row < rows; row++, text = next_row(text)) {
        size_t column = 0;
        for (size_t size; !strchr(SPACE, *text) && (size = pzl_letter_size(text)); text += size, column++)
            if (column < puzzle->columns)
                read_cell(puzzle, crossword_cell_at(puzzle, row, column), rebuses, text, size);
        if (column != puzzle->columns) {
            xml_error(job, grid, "malformed", "row %zu has %zu cells, but the width is %zu", row + 1, column,
                      puzzle->columns);
            return NULL;
        }
    }
    return puzzle;
}

static pzl_result read_circles(struct crossword *puzzle, const struct xml_node *circles)
{
    const char *rest = xml_text(puzzle->job, circles);
    while (*(rest += strspn(rest, SPACE ","))) {
        char *end;
        unsigned long index = strtoul(rest, &end, 10);
        if (end == rest || index >= puzzle->area)
            return xml_error(puzzle->job, circles, "malformed", "a circle should be a cell's number, from 0 to %zu",
                             puzzle->area - 1);
        puzzle->cells[index].circle = true;
        rest = end;
    }
    return PZL_DONE;
}

static pzl_result read_word(struct crossword *puzzle, const struct xml_node *word)
{
    const char *direction = xml_attribute(word, "dir");
    const char *html = xml_text(puzzle->job, word);
    bool theme = xml_true(xml_attribute(word, "isTheme"));
    if (!direction || (strcasecmp(direction, "across") != 0 && strcasecmp(direction, "down") != 0))
        return xml_error(puzzle->job, word, "malformed", "a word's `dir` should be ACROSS or DOWN");
    struct crossword_clue *clue = feed_clue(puzzle, crossword_list_named(puzzle, direction), xml_attribute(word, "num"),
                                            html, word->line, word->column);
    if (clue && theme)
        pzl_put_bool(crossword_kept_store(puzzle, &clue->node, CFP, CROSSWORD_KEPT_CONTENT), "isTheme", true);
    return clue ? PZL_DONE : pzl_failure(puzzle->job);
}

pzl_result cfp_read(pzl_job *job, pzl_input *input)
{
    const struct xml_node *root;
    pzl_result result = xml_read(job, input, &root);
    if (result != PZL_DONE)
        return result;
    struct crossword *puzzle = read_grid(job, root);
    if (!puzzle)
        return pzl_failure(job);
    result = read_circles(puzzle, xml_child(root, "CIRCLES"));
    const struct xml_node *word = xml_child(xml_child(root, "WORDS"), "WORD");
    for (; word && result == PZL_DONE; word = xml_next(word, "WORD"))
        result = read_word(puzzle, word);
    for (enum crossword_field field = CROSSWORD_TITLE; field <= CROSSWORD_NOTES; field++) {
        const struct xml_node *element = xml_child(root, cfp_field_element(field));
        if (element)
            puzzle->fields[field] = crossword_take_html(job, xml_text(job, element), element->line, element->column);
    }
    result = pzl_checked(job, result);
    return result == PZL_DONE ? crossword_emit(puzzle) : result;
}
