/* Writing xd: the grid and the given letters. Whatever is not a letter or a digit goes through the header Rebus, so no
 * answer can be taken for a block or for syntax. */
#include "writer.h"

#include <ctype.h>
#include <string.h>

/* Some readers take only letters and digits in a grid, so lower case comes next if it marks nothing. */
#define REBUS_DIGITS "1234567890"
#define REBUS_SIGNS "@$%&+!^"

void xd_append_cell(pzl_buffer *picture, const struct crossword *puzzle, size_t index, const char *symbol)
{
    pzl_append_text(picture, symbol);
    if ((index + 1) % puzzle->columns == 0)
        pzl_append_text(picture, "\n");
}

/* White space parts the items of the header, and so may a comma at the end of one or before an equals sign. */
static const char *fit_letters(const struct xd_writer *writer, size_t index, const char *letters)
{
    const struct crossword *puzzle = writer->puzzle;
    if (!letters || !strpbrk(letters, CROSSWORD_BLANKS "\n,"))
        return letters;
    bool commas_part = strchr(letters, '=') || (letters[1] && letters[strlen(letters) - 1] == ',');
    pzl_buffer *fitted = pzl_buffer_new(puzzle->job);
    for (const char *at = letters; *at; at++)
        if (!strchr(commas_part ? CROSSWORD_BLANKS "\n," : CROSSWORD_BLANKS "\n", *at))
            pzl_append(fitted, at, 1);
    if (pzl_buffer_length(fitted) != strlen(letters))
        crossword_lose(puzzle, &writer->format, "the spaces or commas in the rebus at %s",
                       crossword_cell_name(puzzle, index));
    return pzl_buffer_length(fitted) ? pzl_buffer_text(fitted) : NULL;
}

static void fit_cell(const struct xd_writer *writer, size_t index)
{
    const struct crossword *puzzle = writer->puzzle;
    struct crossword_cell *cell = &puzzle->cells[index];
    cell->answer = cell->kind == CROSSWORD_OPEN ? fit_letters(writer, index, cell->answer) : NULL;
    cell->given = fit_letters(writer, index, cell->given);
    if (cell->alternatives && !cell->answer) {
        crossword_lose(puzzle, &writer->format, "either-or cells without a first answer (%s)",
                       crossword_cell_name(puzzle, index));
        cell->alternatives = NULL;
    }
    for (size_t i = 0; cell->alternatives && i < cell->alternatives->count; i++)
        cell->alternatives->items[i] = fit_letters(writer, index, cell->alternatives->items[i]);
}

static const char *answers_of(pzl_job *job, const struct crossword_cell *cell)
{
    if (!cell->alternatives)
        return cell->answer;
    pzl_buffer *answers = pzl_buffer_new(job);
    pzl_append_text(answers, cell->answer);
    for (size_t i = 0; i < cell->alternatives->count; i++)
        if (cell->alternatives->items[i])
            pzl_print(answers, " %s", cell->alternatives->items[i]);
    return pzl_buffer_text(answers);
}

static bool is_special(const struct crossword_cell *cell)
{
    return cell->circle || cell->shade;
}

/* Lower case can mark one kind of cell, if each has an answer and there are letters enough for those that are rebus. */
static const char *choose_special(struct xd_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    const struct crossword_cell *end = puzzle->cells + puzzle->area;
    bool circles = false;
    bool shades = false;
    for (const struct crossword_cell *cell = puzzle->cells; cell < end; cell++) {
        if (!is_special(cell))
            continue;
        if (!cell->answer || (cell->shade && strcmp(cell->shade, CROSSWORD_PLAIN_SHADE) != 0))
            return NULL;
        circles = circles || cell->circle;
        shades = shades || cell->shade;
        if (crossword_is_capital(cell->answer))
            writer->lower.taken[tolower((unsigned char)*cell->answer)] = true;
    }
    if (circles == shades)
        return NULL;
    for (const struct crossword_cell *cell = puzzle->cells; cell < end; cell++) {
        const char *answers = is_special(cell) ? answers_of(puzzle->job, cell) : NULL;
        if (answers && !crossword_is_capital(answers) && !crossword_legend_symbol(&writer->lower, answers))
            return NULL;
    }
    return circles ? "circle" : "shaded";
}

static const char *symbol_for(struct xd_writer *writer, const char *answers)
{
    return crossword_legend_stands_alone(writer->puzzle->job, answers)
               ? answers
               : crossword_legend_symbol(&writer->plain, answers);
}

static const char *cell_symbol(struct xd_writer *writer, const struct crossword_cell *cell, const char *unknown)
{
    if (cell->kind != CROSSWORD_OPEN)
        return cell->kind == CROSSWORD_BLOCK ? "#" : "_";
    if (!cell->answer)
        return unknown;
    const char *answers = answers_of(writer->puzzle->job, cell);
    if (!writer->special || !is_special(cell))
        return symbol_for(writer, answers);
    return crossword_is_capital(answers) ? pzl_recast(writer->puzzle->job, answers, 1, PZL_LOWER)
                                         : crossword_legend_symbol(&writer->lower, answers);
}

static bool draw_start(struct xd_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    for (size_t i = 0; i < puzzle->area && !writer->start; i++)
        if (puzzle->cells[i].given && !(writer->start = pzl_buffer_new(puzzle->job)))
            return false;
    for (size_t i = 0; i < puzzle->area && writer->start; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        const char *symbol = cell->given ? symbol_for(writer, cell->given) : cell->kind == CROSSWORD_OPEN ? "." : "#";
        if (!symbol)
            return false;
        xd_append_cell(writer->start, puzzle, i, symbol);
    }
    return true;
}

/* A '.' would be read as a block under headings and among letters with no '#', and perhaps if a clue is missing. */
static const char *unknown_symbol(const struct xd_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    if (writer->headed || !crossword_has_answers(puzzle))
        return writer->headed ? "?" : ".";
    for (size_t i = 0; i < puzzle->entry_count && crossword_clue_count(puzzle); i++)
        if (!puzzle->entries[i].clue)
            return "?";
    for (size_t i = 0; i < puzzle->area; i++)
        if (puzzle->cells[i].kind == CROSSWORD_BLOCK)
            return ".";
    return "?";
}

static void reserve(struct crossword_legend *legend, const char *letters)
{
    if (letters && isdigit((unsigned char)*letters) && !letters[1])
        legend->taken[(unsigned char)*letters] = true;
}

bool xd_draw_pictures(struct xd_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    writer->plain = (struct crossword_legend){.job = puzzle->job, .unlimited = true};
    writer->lower = (struct crossword_legend){.job = puzzle->job, .pool = CROSSWORD_LEGEND_LOWER_CASE};
    for (size_t i = 0; i < puzzle->area; i++) {
        fit_cell(writer, i);
        reserve(&writer->plain, puzzle->cells[i].answer);
        reserve(&writer->plain, puzzle->cells[i].given);
        writer->headed = writer->headed || puzzle->cells[i].bars || puzzle->cells[i].given;
    }
    writer->special = writer->headed ? NULL : choose_special(writer);
    writer->plain.pool =
        writer->special ? REBUS_DIGITS REBUS_SIGNS : REBUS_DIGITS CROSSWORD_LEGEND_LOWER_CASE REBUS_SIGNS;
    if (!xd_draw_design(writer))
        return false;
    writer->headed = writer->headed || writer->design;
    writer->grid = pzl_buffer_new(puzzle->job);
    const char *unknown = unknown_symbol(writer);
    for (size_t i = 0; i < puzzle->area; i++) {
        const char *symbol = cell_symbol(writer, &puzzle->cells[i], unknown);
        if (!symbol)
            return false;
        xd_append_cell(writer->grid, puzzle, i, symbol);
    }
    return draw_start(writer);
}

static void append_item(pzl_buffer *out, const char *symbol, const char *answer)
{
    pzl_print(out, "%s%s=%.*s", pzl_buffer_length(out) ? " " : "", symbol, (int)strcspn(answer, " "), answer);
}

/* Of a symbol's answers some programs keep the first and xd's own the last, so the grid's stands at both ends. */
static void append_items(pzl_buffer *out, const pzl_node *symbols)
{
    for (size_t i = 0; i < pzl_count(symbols); i++) {
        const char *symbol = pzl_text(pzl_item(symbols, i));
        const char *answers = pzl_key(symbols, i);
        append_item(out, symbol, answers);
        for (const char *space = strchr(answers, ' '); space; space = strchr(space + 1, ' '))
            append_item(out, symbol, space + 1);
        if (strchr(answers, ' '))
            append_item(out, symbol, answers);
    }
}

const char *xd_rebus_header(const struct xd_writer *writer)
{
    pzl_buffer *out = pzl_buffer_new(writer->puzzle->job);
    /* A digit in the grid is always a symbol, even for itself. */
    for (char digit[] = "0"; *digit <= '9'; ++*digit)
        if (writer->plain.taken[(unsigned char)*digit])
            append_item(out, digit, digit);
    append_items(out, writer->plain.symbols);
    if (writer->special)
        append_items(out, writer->lower.symbols);
    return pzl_buffer_text(out);
}
