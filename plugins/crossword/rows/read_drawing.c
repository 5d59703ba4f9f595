/* A crossword drawn in a spreadsheet, anywhere on the sheet and perhaps under a title. Where blocks are marked, an
 * empty cell is an open one. Where they are not, it is a block. */
#include "rows/rows.h"

#include <pzl/kits/crossword.h>
#include <string.h>

/* At most one cell in this many may be a rebus, and none longer than this. */
enum { CELLS_PER_REBUS = 4, LONGEST_REBUS = 12 };

#define BLOCK_MARKS "# * ■ █ ⬛"

struct survey {
    size_t first_row, rows; /* among the rows that have cells */
    size_t top, bottom;     /* lines */
    size_t left, right;
    size_t cells, marks, numbers, rebuses, o_and_x;
    const pzl_node *stranger; /* a cell that can be no square */
};

/* A cell's text without the spaces round it. */
static const char *trimmed(const pzl_node *cell, size_t *length)
{
    const char *text = pzl_text(cell) ? pzl_text(cell) : "";
    text += strspn(text, " \t");
    for (*length = strlen(text); *length && strchr(" \t", text[*length - 1]);)
        --*length;
    return text;
}

static bool is_one_of(const char *words, const char *text, size_t length)
{
    return crossword_word_index(words, text, length) >= 0;
}

static size_t filled_cells(const pzl_node *row, size_t *letters)
{
    size_t filled = 0;
    *letters = 0;
    for (size_t i = 0; i < pzl_count(row); i++) {
        size_t length;
        const char *text = trimmed(pzl_item(row, i), &length);
        filled += length > 0;
        *letters += length > 0 && pzl_letter_size(text) >= length;
    }
    return filled;
}

static void survey_cell(const pzl_node *cell, size_t column, struct survey *survey)
{
    size_t length;
    const char *text = trimmed(cell, &length);
    if (length == 0)
        return;
    bool number = strspn(text, "0123456789") == length;
    survey->left = survey->cells == 0 || column < survey->left ? column : survey->left;
    survey->right = column > survey->right ? column : survey->right;
    survey->cells++;
    survey->numbers += number;
    survey->marks += is_one_of(BLOCK_MARKS, text, length);
    survey->o_and_x += is_one_of("O X o x", text, length);
    survey->rebuses += !number && pzl_letter_size(text) < length;
    if (!survey->stranger && (memchr(text, ' ', length) || pzl_letter_count(text) > LONGEST_REBUS))
        survey->stranger = cell;
}

static struct survey survey_sheet(const pzl_node *rows)
{
    struct survey survey = {0};
    for (size_t i = 0; i < pzl_count(rows); i++) {
        const pzl_node *row = pzl_item(rows, i);
        size_t letters;
        size_t filled = filled_cells(row, &letters);
        bool title = survey.rows == 0 && filled == 1 && letters == 0;
        if (filled == 0 || title)
            continue;
        if (survey.rows++ == 0) {
            survey.first_row = i;
            survey.top = pzl_line_of(row);
        }
        survey.bottom = pzl_line_of(row);
        for (size_t column = 0; column < pzl_count(row); column++)
            survey_cell(pzl_item(row, column), column, &survey);
    }
    return survey;
}

bool drawing_matches(const pzl_node *rows)
{
    struct survey survey = survey_sheet(rows);
    size_t letters;
    size_t filled = filled_cells(pzl_item(rows, survey.first_row), &letters);
    bool has_header = 2 * letters < filled;
    return survey.rows >= 2 && survey.right > survey.left && !has_header && !survey.stranger &&
           survey.numbers < survey.cells && survey.rebuses * CELLS_PER_REBUS <= survey.cells;
}

static void read_square(struct crossword *puzzle, struct crossword_cell *cell, const pzl_node *source,
                        const struct survey *survey)
{
    size_t length;
    const char *text = trimmed(source, &length);
    if (length == 0)
        return;
    bool pattern = survey->o_and_x == survey->cells;
    /* An empty grid is often drawn with its clue numbers in it. */
    bool numbered = survey->numbers + survey->marks == survey->cells;
    if (is_one_of(pattern ? "X x" : BLOCK_MARKS, text, length))
        cell->kind = CROSSWORD_BLOCK;
    else
        cell->kind = is_one_of("_", text, length) ? CROSSWORD_VOID : CROSSWORD_OPEN;
    if (cell->kind == CROSSWORD_OPEN && !pattern && !numbered && !is_one_of(". ?", text, length))
        cell->answer = crossword_letters(puzzle->job, text, length);
}

pzl_result drawing_read(pzl_job *job, const pzl_node *rows, pzl_node *document)
{
    struct survey survey = survey_sheet(rows);
    if (survey.stranger)
        return pzl_error(job, survey.stranger, "malformed",
                         "\"%.40s\" is not a square of a crossword; a drawn grid has its sheet to itself",
                         pzl_text(survey.stranger));
    size_t columns = survey.right - survey.left + 1;
    /* In a drawing with no empty cells, an empty row is only spacing. */
    bool gaps_count = survey.cells < survey.rows * columns && survey.bottom + 1 >= survey.top + survey.rows;
    struct crossword *puzzle = crossword_new(job, gaps_count ? survey.bottom - survey.top + 1 : survey.rows, columns);
    if (!puzzle)
        return pzl_failure(job);
    puzzle->grid_line = survey.top;
    for (size_t i = 0; i < puzzle->area && survey.marks == 0; i++)
        puzzle->cells[i].kind = CROSSWORD_BLOCK;
    for (size_t i = survey.first_row, next = 0; i < pzl_count(rows); i++) {
        const pzl_node *source = pzl_item(rows, i);
        size_t letters;
        if (filled_cells(source, &letters) == 0)
            continue;
        size_t row = gaps_count ? pzl_line_of(source) - survey.top : next++;
        for (size_t column = 0; column < columns && row < puzzle->rows; column++)
            read_square(puzzle, crossword_cell_at(puzzle, row, column), pzl_item(source, survey.left + column),
                        &survey);
    }
    return crossword_number(puzzle) ? crossword_write(puzzle, document) : PZL_NO_MEMORY;
}
