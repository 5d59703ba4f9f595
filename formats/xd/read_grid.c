/* Reading xd: the grid, its rebus symbols, and the given letters. */
#include "reader.h"

#include <pzl/kits/crossword.h>
#include <string.h>

enum { SYMBOL_SIZE = 64 };

bool xd_measure_grid(struct xd_reader *reader)
{
    size_t first = xd_next_line(reader, XD_GRID, 0);
    if (first == reader->lines.count)
        return crossword_lines_reject(&reader->lines, 0, "the file has no grid");
    size_t rows = 0;
    for (size_t i = first; i < reader->lines.count; i = xd_next_line(reader, XD_GRID, i + 1))
        rows++;
    const char *row = crossword_line_trim(reader->lines.items[first]);
    if (strpbrk(row, CROSSWORD_BLANKS))
        return crossword_lines_reject(&reader->lines, first,
                                      "this should be a header or the grid, whose rows have no spaces");
    reader->puzzle = crossword_new(reader->lines.job, rows, pzl_letter_count(row));
    if (reader->puzzle)
        reader->puzzle->grid_line = first + 1;
    return reader->puzzle != NULL;
}

/* Some files have commas between the items, but an answer may hold one too. */
static bool ends_item(const char *at)
{
    if (*at != ',')
        return !*at || strchr(CROSSWORD_BLANKS, *at);
    at += 1 + strspn(at + 1, CROSSWORD_BLANKS);
    return *at && at[pzl_letter_size(at)] == '=';
}

bool xd_read_rebus(struct xd_reader *reader, char *value, size_t index)
{
    pzl_job *job = reader->lines.job;
    for (char *at = value; *at; at += strspn(at, CROSSWORD_BLANKS)) {
        size_t size = pzl_letter_size(at);
        if (at[size] != '=' || !at[size + 1] || strchr(CROSSWORD_BLANKS, at[size + 1]))
            return crossword_lines_reject(&reader->lines, index,
                                          "a rebus should be one symbol and its letters, such as 1=HEART");
        at[size] = '\0';
        char *answer = at + size + 1;
        char *end = answer + 1;
        while (!ends_item(end))
            end++;
        size_t length = end - answer;
        const char *letters = crossword_letters(job, answer, length);
        const char *earlier;
        for (size_t i = 0; (earlier = crossword_kept_nth(pzl_get(reader->rebus, at), i)); i++)
            length += strlen(earlier) + 1;
        bool repeated = crossword_same_text(crossword_kept_nth(pzl_get(reader->rebus, at), 0), letters);
        if (!repeated && !crossword_legend_check_length(job, length, index + 1))
            return false;
        if (!repeated)
            crossword_kept_add(reader->rebus, at, letters);
        reader->has_rebus = true;
        at = end + (*end == ',');
    }
    return true;
}

/* Reads the capitals and blocks that a row of the grid starts with, and counts them. */
static size_t read_plain_cells(struct xd_reader *reader, size_t row, const char *text)
{
    struct crossword_cell *cells = crossword_cell_at(reader->puzzle, row, 0);
    size_t count = xd_plain_cells(text);
    count = count < reader->puzzle->columns ? count : reader->puzzle->columns;
    for (size_t i = 0; i < count; i++) {
        if (text[i] == '#')
            cells[i].kind = CROSSWORD_BLOCK;
        else
            cells[i].answer = crossword_letters(reader->lines.job, &text[i], 1);
    }
    return count;
}

bool xd_read_picture(struct xd_reader *reader, enum xd_section section, size_t first, xd_cell_reader *read,
                     void *context)
{
    const struct crossword *puzzle = reader->puzzle;
    size_t row = 0;
    for (size_t i = first; (i = xd_next_line(reader, section, i)) < reader->lines.count; i++, row++) {
        if (row == puzzle->rows)
            return crossword_lines_reject(&reader->lines, i, "this section has more rows than the grid's %zu",
                                          puzzle->rows);
        const char *at = crossword_line_trim(reader->lines.items[i]);
        size_t column = 0;
        if (section == XD_GRID && !reader->has_rebus)
            column = read_plain_cells(reader, row, at);
        at += column;
        for (size_t size; (size = pzl_letter_size(at)); at += size, column++) {
            char symbol[SYMBOL_SIZE];
            if (size >= SYMBOL_SIZE || (section == XD_GRID && strchr(CROSSWORD_BLANKS, *at)))
                return crossword_lines_reject(&reader->lines, i, "row %zu, column %zu is not a cell", row + 1,
                                              column + 1);
            memcpy(symbol, at, size);
            symbol[size] = '\0';
            if (column < puzzle->columns && !read(reader, row * puzzle->columns + column, symbol, context))
                return false;
        }
        /* The pictures that lie over the grid may stop short. */
        if (column > puzzle->columns || (column < puzzle->columns && section == XD_GRID))
            return crossword_lines_reject(&reader->lines, i, "row %zu has %zu cells, but the grid's first row has %zu",
                                          row + 1, column, puzzle->columns);
    }
    return true;
}

static const char *letters_of(const struct xd_reader *reader, const char *symbol)
{
    const char *rebus = reader->has_rebus ? crossword_kept_nth(pzl_get(reader->rebus, symbol), 0) : NULL;
    if (rebus)
        return rebus;
    return strchr("#_.? ", *symbol) ? NULL : crossword_letters(reader->lines.job, symbol, strlen(symbol));
}

static void read_special(const struct xd_reader *reader, struct crossword_cell *cell, const char *symbol)
{
    if (!reader->special || crossword_same_text(crossword_letters(reader->lines.job, symbol, strlen(symbol)), symbol))
        return;
    if (strcasestr(reader->special, "circ"))
        cell->circle = true;
    else
        cell->shade = CROSSWORD_PLAIN_SHADE;
}

static bool read_cell(struct xd_reader *reader, size_t index, const char *symbol, void *context)
{
    (void)context;
    struct crossword_cell *cell = &reader->puzzle->cells[index];
    cell->answer = letters_of(reader, symbol);
    if (!cell->answer) {
        cell->kind = *symbol == '#' ? CROSSWORD_BLOCK : *symbol == '_' ? CROSSWORD_VOID : CROSSWORD_OPEN;
        reader->dots[index] = *symbol == '.';
        return true;
    }
    read_special(reader, cell, symbol);
    const pzl_node *answers = reader->has_rebus ? pzl_get(reader->rebus, symbol) : NULL;
    for (size_t i = 1; i < pzl_count(answers); i++)
        if (!crossword_add_alternative(reader->puzzle, cell, crossword_kept_nth(answers, i)))
            return false;
    return true;
}

static void set_dots(const struct xd_reader *reader, bool blocks)
{
    for (size_t i = 0; i < reader->puzzle->area; i++)
        if (reader->dots[i])
            reader->puzzle->cells[i].kind = blocks ? CROSSWORD_BLOCK : CROSSWORD_OPEN;
}

static bool has_blocks(const struct crossword *puzzle)
{
    for (size_t i = 0; i < puzzle->area; i++)
        if (puzzle->cells[i].kind == CROSSWORD_BLOCK)
            return true;
    return false;
}

bool xd_read_grid(struct xd_reader *reader)
{
    const struct crossword *puzzle = reader->puzzle;
    reader->dots = pzl_alloc(puzzle->job, puzzle->area, sizeof *reader->dots);
    if (!reader->dots || !xd_read_picture(reader, XD_GRID, 0, read_cell, NULL))
        return false;
    reader->dots_unsure = memchr(reader->dots, true, puzzle->area) && crossword_has_answers(puzzle);
    if (reader->dots_unsure)
        set_dots(reader, !has_blocks(puzzle));
    return true;
}

static bool read_given(struct xd_reader *reader, size_t index, const char *symbol, void *context)
{
    (void)context;
    reader->puzzle->cells[index].given = letters_of(reader, symbol);
    return true;
}

bool xd_read_start(struct xd_reader *reader)
{
    return xd_read_picture(reader, XD_START, 0, read_given, NULL);
}

/* Whether there is a clue for every entry and no other. */
static bool clues_fit(const struct crossword *puzzle)
{
    for (size_t i = 0; i < puzzle->entry_count; i++)
        if (!puzzle->entries[i].clue)
            return false;
    return puzzle->entry_count == puzzle->lists[CROSSWORD_ACROSS].count + puzzle->lists[CROSSWORD_DOWN].count;
}

/* The dialects disagree on '.'. The usual reading stands unless only the other one fits the clues. */
bool xd_settle_dots(struct xd_reader *reader)
{
    struct crossword *puzzle = reader->puzzle;
    const bool *dot = reader->dots_unsure ? memchr(reader->dots, true, puzzle->area) : NULL;
    if (!dot || crossword_clue_count(puzzle) == 0)
        return crossword_number(puzzle);
    for (size_t i = 0; i < 3; i++) { /* the usual reading, the other, and the usual again */
        if (i > 0)
            set_dots(reader, puzzle->cells[dot - reader->dots].kind == CROSSWORD_OPEN);
        if (!crossword_number(puzzle) || !crossword_link(puzzle))
            return false;
        if (clues_fit(puzzle))
            break;
    }
    return true;
}
