/* A crossword drawn in a spreadsheet, anywhere on the sheet. Where blocks are marked, an empty cell is an open one.
 * Where they are not, it is a block. */
#include "rows/drawing_frame.h"
#include "rows/rows.h"

#include <pzl/kits/crossword.h>
#include <string.h>

/* At most one cell in this many may be a rebus, and none longer than this. */
enum { CELLS_PER_REBUS = 4, LONGEST_REBUS = 12 };

#define BLOCK_MARKS "# * ■ █ ⬛"

struct survey {
    struct drawing_frame frame;
    size_t rows; /* of the grid, that have cells */
    size_t cells, marks, numbers, rebuses, o_and_x;
    const pzl_node *stranger; /* a cell in the grid that can be no square */
    size_t outsiders;         /* cells around the grid that are neither its title nor its labels */
    const pzl_node *first_outsider;
};

static bool is_one_of(const char *words, struct sheet_cell cell)
{
    return crossword_word_index(words, cell.text, cell.length) >= 0;
}

static bool stands_alone(const pzl_node *rows, size_t row, size_t column)
{
    return !sheet_cell_at(rows, row - 1, column).kind && !sheet_cell_at(rows, row + 1, column).kind &&
           !sheet_cell_at(rows, row, column - 1).kind && !sheet_cell_at(rows, row, column + 1).kind;
}

static void survey_square(const pzl_node *rows, size_t row, size_t column, struct survey *survey)
{
    struct sheet_cell cell = sheet_cell_at(rows, row, column);
    survey->cells++;
    survey->numbers += cell.kind == SHEET_NUMBER;
    survey->marks += is_one_of(BLOCK_MARKS, cell);
    survey->o_and_x += is_one_of("O X o x", cell);
    survey->rebuses += cell.kind == SHEET_WORD;
    if (!survey->stranger && cell.kind == SHEET_WORD &&
        (memchr(cell.text, ' ', cell.length) || pzl_letter_count(cell.text) > LONGEST_REBUS ||
         is_one_of("Across Down 가로 세로", cell) || (!survey->marks && stands_alone(rows, row, column))))
        survey->stranger = cell.node;
}

static bool survey_sheet(const pzl_node *rows, struct survey *survey)
{
    *survey = (struct survey){0};
    if (!find_drawing(rows, &survey->frame))
        return false;
    for (size_t row = 0; row < pzl_count(rows); row++) {
        size_t before = survey->cells;
        size_t outsiders = 0;
        const pzl_node *outsider = NULL;
        for (size_t column = 0; column < pzl_count(pzl_item(rows, row)); column++) {
            struct sheet_cell cell = sheet_cell_at(rows, row, column);
            if (cell.kind != SHEET_EMPTY && frame_has(survey->frame.grid, row, column))
                survey_square(rows, row, column, survey);
            else if (cell.kind != SHEET_EMPTY && !frame_has(survey->frame.labelled, row, column) && outsiders++ == 0)
                outsider = cell.node;
        }
        survey->rows += survey->cells > before;
        if (row < survey->frame.labelled.top && outsiders == 1)
            continue;
        survey->first_outsider = survey->first_outsider ? survey->first_outsider : outsider;
        survey->outsiders += outsiders;
    }
    return true;
}

bool drawing_matches(const pzl_node *rows)
{
    struct survey survey;
    return survey_sheet(rows, &survey) && survey.rows >= 2 && survey.numbers + survey.rebuses < survey.cells &&
           survey.rebuses * CELLS_PER_REBUS <= survey.cells;
}

static void read_square(struct crossword *puzzle, struct crossword_cell *cell, struct sheet_cell source,
                        const struct survey *survey)
{
    if (source.kind == SHEET_EMPTY)
        return;
    bool pattern = survey->o_and_x == survey->cells;
    /* An empty grid is often drawn with its clue numbers in it. */
    bool numbered = survey->numbers + survey->marks == survey->cells;
    if (is_one_of(pattern ? "X x" : BLOCK_MARKS, source))
        cell->kind = CROSSWORD_BLOCK;
    else
        cell->kind = is_one_of("_", source) ? CROSSWORD_VOID : CROSSWORD_OPEN;
    if (cell->kind == CROSSWORD_OPEN && !pattern && !numbered && !is_one_of(". ?", source))
        cell->answer = crossword_letters(puzzle->job, source.text, source.length);
}

static bool has_squares(const pzl_node *rows, size_t row, struct frame grid)
{
    for (size_t column = grid.left; column <= grid.right; column++)
        if (sheet_cell_at(rows, row, column).kind != SHEET_EMPTY)
            return true;
    return false;
}

pzl_result drawing_read(pzl_job *job, const pzl_node *rows, pzl_node *document)
{
    struct survey survey;
    if (!survey_sheet(rows, &survey))
        return pzl_error(job, NULL, "malformed", "the drawn grid cannot be told from what is around it");
    if (survey.stranger)
        return pzl_error(job, survey.stranger, "malformed",
                         "\"%.40s\" is not a square of a crossword; move it away from the drawn grid",
                         pzl_text(survey.stranger));
    if (survey.outsiders > 0)
        pzl_warn(job, survey.first_outsider, "skipped",
                 "\"%.40s\"%s outside the drawn grid, and not read; clues need a table with a row for each entry",
                 pzl_text(survey.first_outsider),
                 survey.outsiders > 1 ? pzl_format(job, " and %zu more cells are", survey.outsiders - 1) : " is");
    struct frame grid = survey.frame.grid;
    if (survey.frame.may_have_labels)
        pzl_warn(job, pzl_item(rows, grid.top), "ambiguous",
                 "the numbers along the edge are read as answers; if they are labels, remove them");
    size_t top = pzl_line_of(pzl_item(rows, grid.top));
    size_t bottom = pzl_line_of(pzl_item(rows, grid.bottom));
    size_t columns = grid.right - grid.left + 1;
    /* In a drawing with no empty cells, an empty row is only spacing. */
    bool gaps_count = survey.cells < survey.rows * columns && bottom + 1 >= top + survey.rows;
    struct crossword *puzzle = crossword_new(job, gaps_count ? bottom - top + 1 : survey.rows, columns);
    if (!puzzle)
        return pzl_failure(job);
    puzzle->grid_line = top;
    for (size_t i = 0; i < puzzle->area && survey.marks == 0; i++)
        puzzle->cells[i].kind = CROSSWORD_BLOCK;
    for (size_t i = grid.top, next = 0; i <= grid.bottom; i++) {
        if (!has_squares(rows, i, grid))
            continue;
        size_t row = gaps_count ? pzl_line_of(pzl_item(rows, i)) - top : next++;
        for (size_t column = 0; column < columns && row < puzzle->rows; column++)
            read_square(puzzle, crossword_cell_at(puzzle, row, column), sheet_cell_at(rows, i, grid.left + column),
                        &survey);
    }
    return crossword_number(puzzle) ? crossword_write(puzzle, document) : PZL_NO_MEMORY;
}
