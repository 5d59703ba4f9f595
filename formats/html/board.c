#include "board.h"

#include "wording.h"

static void append_classes(pzl_buffer *out, const struct grid *grid, size_t row, size_t column)
{
    const struct cell *cell = grid_cell(grid, row, column);
    const enum edge edges[SIDES] = {edge_above(grid, row, column), edge_before(grid, row, column + 1),
                                    edge_above(grid, row + 1, column), edge_before(grid, row, column)};
    pzl_print(out, " class=\"square%s%s%s%s%s", cell->present ? "" : " void", cell->block ? " block" : "",
              cell->input ? " input" : "", cell->circle ? " circle" : "", cell->colour != NO_COLOUR ? " shaded" : "");
    pzl_append_text(out, cell->blockable ? " blockable" : "");
    for (int side = 0; cell->present && side < SIDES; side++)
        if (edges[side] >= EDGE_OUTLINE)
            pzl_print(out, " thick-%s", SIDE_NAMES[side]);
    pzl_append_text(out, "\"");
}

static void append_answers(const struct page *page, const struct cell *solved)
{
    pzl_node *scratch = pzl_document(page->job);
    pzl_node *answers = pzl_put_list(scratch, "answers");
    /* A cell that turns out to be a block is right when it is left empty. */
    pzl_put_text(answers, NULL, solved->text ? solved->text : "");
    for (size_t i = 0; i < pzl_count(solved->accepts); i++)
        pzl_put_text(answers, NULL, pzl_text(pzl_item(solved->accepts, i)));
    append_json_attribute(page, "data-answers", answers);
    pzl_discard(scratch);
}

static void append_square(const struct page *page, size_t row, size_t column, const struct grid *answers)
{
    pzl_buffer *out = page->out;
    const struct cell *cell = grid_cell(page->scene->board, row, column);
    const struct cell *solved = answers ? grid_cell(answers, row, column) : NULL;
    pzl_append_text(out, "<div role=\"gridcell\"");
    append_classes(out, page->scene->board, row, column);
    if (cell->colour != NO_COLOUR)
        pzl_print(out, " style=\"--fill:#%06x;--ink:#%06x\"", (unsigned)cell->colour, (unsigned)ink_on(cell->colour));
    if (cell->input && solved && !solved->input && (solved->text || solved->block))
        append_answers(page, solved);
    pzl_append_text(out, ">");
    append_between(out, "<span class=\"label\">", cell->label, "</span> ");
    append_between(out, "<span class=\"letter\">", cell->text ? cell->text : "", "</span></div>\n");
}

static void append_grid(const struct page *page, const struct grid *answers)
{
    const struct grid *grid = page->scene->board;
    bool labelled = false;
    for (size_t i = 0; i < grid->rows * grid->columns; i++)
        labelled = labelled || grid->cells[i].label;
    pzl_print(page->out,
              "<div class=\"board%s\" style=\"--columns:%zu;--rows:%zu\">\n<div role=\"grid\" aria-label=\"%s\">\n",
              labelled ? " labelled" : "", grid->columns, grid->rows, phrase("grid", page->scene->korean));
    for (size_t row = 0; row < grid->rows; row++) {
        pzl_append_text(page->out, "<div role=\"row\">\n");
        for (size_t column = 0; column < grid->columns; column++)
            append_square(page, row, column, answers);
        pzl_append_text(page->out, "</div>\n");
    }
    pzl_print(
        page->out,
        "</div>\n<input id=\"pen\" type=\"text\" aria-label=\"%s\" aria-describedby=\"help\" autocomplete=\"off\" "
        "autocorrect=\"off\" autocapitalize=\"characters\" spellcheck=\"false\" enterkeyhint=\"next\">\n</div>\n",
        phrase("grid", page->scene->korean));
}

void append_board(const struct page *page, const struct grid *answers)
{
    bool korean = page->scene->korean;
    pzl_print(page->out,
              "<div id=\"prompt\"><button type=\"button\" id=\"previous\" aria-label=\"%s\">‹</button>"
              "<p id=\"clue\"></p><button type=\"button\" id=\"next\" aria-label=\"%s\">›</button></div>\n",
              phrase("previous", korean), phrase("next", korean));
    append_grid(page, answers);
}
