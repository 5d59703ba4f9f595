/* Writing Exolve: the grid, its colours and its alternative letters. */
#include "writer.h"

#include <ctype.h>
#include <string.h>

enum { GROUPS_IN_ONE_CLUE = 3 };

static void lose_at(const struct exolve_writer *writer, size_t index, const char *what)
{
    crossword_lose(writer->puzzle, &writer->format, "%s (%s)", what, crossword_cell_name(writer->puzzle, index));
}

static const char *without_spaces(const struct exolve_writer *writer, size_t index, const char *letters)
{
    if (!letters || !strpbrk(letters, CROSSWORD_BLANKS "\n"))
        return letters;
    lose_at(writer, index, "spaces in rebus cells");
    pzl_buffer *kept = pzl_buffer_new(writer->puzzle->job);
    for (; *letters; letters++)
        pzl_append(kept, letters, !strchr(CROSSWORD_BLANKS "\n", *letters));
    return pzl_buffer_length(kept) ? pzl_buffer_text(kept) : NULL;
}

/* Whether JavaScript's upper case has several letters for this one, which pzl's leaves as it is. */
static bool grows_in_upper_case(uint32_t code_point)
{
    static const uint32_t ranges[][2] = {{0x149, 0x149}, {0x1F0, 0x1F0},   {0x390, 0x390},   {0x3B0, 0x3B0},
                                         {0x587, 0x587}, {0x1E96, 0x1E9A}, {0x1F80, 0x1FAF}, {0xFB00, 0xFB17}};
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (code_point >= ranges[i][0] && code_point <= ranges[i][1])
            return true;
    return false;
}

static const char *fit_letters(const struct exolve_writer *writer, size_t index, const char *letters)
{
    pzl_job *job = writer->puzzle->job;
    if (!letters || crossword_is_capital(letters))
        return letters;
    letters = exolve_replace(job, without_spaces(writer, index, letters), EXOLVE_SHARP_S, EXOLVE_CAPITAL_SHARP_S);
    if (exolve_forbids_rebus(writer) && exolve_needs_rebus(writer, letters)) {
        lose_at(writer, index, "rebus cells in a diagramless grid, or beside letters of several characters");
        letters = crossword_letters(job, letters, pzl_letter_size(letters));
        letters = exolve_needs_rebus(writer, letters) ? NULL : letters;
    }
    uint32_t code_point = 0;
    if (letters && !letters[pzl_code_point(letters, &code_point)] && grows_in_upper_case(code_point)) {
        lose_at(writer, index, "an answer that has no capital of one letter, so the cell is left empty");
        return NULL;
    }
    return letters;
}

static void fit_given(const struct exolve_writer *writer, size_t index)
{
    struct crossword_cell *cell = &writer->puzzle->cells[index];
    if (!cell->given || (cell->kind == CROSSWORD_OPEN && crossword_same_text(cell->given, cell->answer)))
        return;
    if (cell->kind == CROSSWORD_OPEN && !cell->answer) {
        lose_at(writer, index, "given letters apart from the answers, so they become the answers");
        cell->answer = cell->given;
    } else {
        lose_at(writer, index, "given letters that are not the answer");
        cell->given = NULL;
    }
}

static bool is_letters(const char *text)
{
    for (; *text; text++)
        if (!isupper((unsigned char)*text) && isascii((unsigned char)*text))
            return false;
    return true;
}

static void fit_alternatives(const struct exolve_writer *writer, size_t index, bool solved)
{
    struct crossword_cell *cell = &writer->puzzle->cells[index];
    if (!cell->alternatives || cell->alternatives->count == 0)
        return;
    const char *other = cell->alternatives->items[0];
    if (!solved || writer->diagramless || cell->given || !cell->answer || !is_letters(other) ||
        (exolve_forbids_rebus(writer) && exolve_needs_rebus(writer, other)) || strcmp(other, cell->answer) == 0) {
        lose_at(writer, index, "either-or cells except with letters, in a grid that is solved and shown");
        cell->alternatives = NULL;
    } else if (cell->alternatives->count > 1) {
        lose_at(writer, index, "either-or cells with more than two answers");
    }
}

static bool is_solved(const struct crossword *puzzle)
{
    for (size_t i = 0; i < puzzle->area; i++)
        if (puzzle->cells[i].answer && !puzzle->cells[i].given)
            return true;
    return false;
}

void exolve_fit_cells(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    bool solved = is_solved(puzzle);
    for (size_t i = 0; i < puzzle->area; i++) {
        struct crossword_cell *cell = &puzzle->cells[i];
        fit_given(writer, i);
        cell->answer = cell->kind == CROSSWORD_OPEN ? fit_letters(writer, i, cell->answer) : NULL;
        fit_alternatives(writer, i, solved);
        bool leftmost = i % puzzle->columns == 0;
        if (((cell->bars & CROSSWORD_TOP) && i < puzzle->columns) || ((cell->bars & CROSSWORD_LEFT) && leftmost))
            lose_at(writer, i, "bars at the top and the left edge");
    }
}

void exolve_end_line(pzl_buffer *out)
{
    size_t length = pzl_buffer_length(out);
    pzl_append_text(out, length && pzl_buffer_text(out)[length - 1] == '#' ? " \n" : "\n");
}

static const char *bar_mark(unsigned bars)
{
    if (bars & CROSSWORD_RIGHT)
        return bars & CROSSWORD_BOTTOM ? "+" : "|";
    return bars & CROSSWORD_BOTTOM ? "_" : "";
}

static void append_cell(const struct exolve_writer *writer, size_t index, bool solved)
{
    const struct crossword *puzzle = writer->puzzle;
    const struct crossword_cell *cell = &puzzle->cells[index];
    pzl_buffer *out = writer->out;
    if (!cell->answer)
        pzl_append_text(out, cell->kind != CROSSWORD_OPEN ? "." : solved ? "?" : "0");
    for (const char *at = cell->answer; at && *at; at++) {
        pzl_append(out, "&", strchr(EXOLVE_DECORATORS ".0?&#", *at) != NULL);
        pzl_append(out, at, 1);
    }
    const pzl_node *kept = crossword_kept_find(cell->node, EXOLVE, CROSSWORD_KEPT_CONTENT);
    bool diagramless = cell->diagramless || puzzle->diagramless;
    unsigned hidden = diagramless ? cell->bars & (unsigned)pzl_int(pzl_get(kept, "hidden-bars"), 0) : 0;
    pzl_append_text(out, bar_mark(hidden));
    pzl_append(out, "*", diagramless);
    const char *shape = pzl_text(pzl_get(kept, "shape"));
    if (crossword_line_is_number(shape) && !cell->entries[CROSSWORD_ACROSS] && !cell->entries[CROSSWORD_DOWN])
        pzl_print(out, "[%s]", shape);
    else
        pzl_append_text(out, bar_mark(cell->bars & ~hidden));
    pzl_append(out, "@", cell->circle);
    pzl_append(out, "!", cell->given && cell->answer);
    pzl_append(out, "~",
               (!cell->number || writer->relabelled[index]) && exolve_starts_entry(puzzle, writer->reversed, index));
    const char *decorators = pzl_text(pzl_get(kept, "decorators"));
    if (decorators && !strpbrk(decorators, "}\r\n"))
        pzl_print(out, "{%s}", decorators);
}

static void write_rows(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    bool solved = is_solved(puzzle);
    pzl_append_text(writer->out, "  exolve-grid:\n");
    for (size_t i = 0; i < puzzle->area; i++) {
        pzl_append_text(writer->out, i % puzzle->columns ? " " : "    ");
        append_cell(writer, i, solved);
        if ((i + 1) % puzzle->columns == 0)
            exolve_end_line(writer->out);
    }
}

/* Writes a line for each key of a map, with the key itself if `named`, and the words that were added under it. */
static void write_groups(const struct exolve_writer *writer, const char *section, const pzl_node *groups, bool named)
{
    for (size_t i = 0; i < pzl_count(groups); i++) {
        pzl_print(writer->out, "  exolve-%s:%s%s", section, named ? " " : "", named ? pzl_key(groups, i) : "");
        const char *word;
        for (size_t k = 0; (word = crossword_kept_nth(pzl_item(groups, i), k)); k++)
            pzl_print(writer->out, " %s", word);
        pzl_append_text(writer->out, "\n");
    }
}

static void write_colours(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    pzl_node *colours = pzl_document(puzzle->job);
    for (size_t i = 0; i < puzzle->area; i++) {
        const char *colour = puzzle->cells[i].shade;
        if (!colour)
            continue;
        if (strcmp(colour, EXOLVE_PLAIN_SHADE) == 0) {
            colour = "#dcdcdc";
        } else if (strcmp(colour, CROSSWORD_PLAIN_SHADE) == 0) {
            colour = EXOLVE_PLAIN_SHADE;
        } else if (!exolve_is_colour(colour)) {
            lose_at(writer, i, pzl_format(puzzle->job, "the colour \"%s\", which becomes the plain shade", colour));
            colour = EXOLVE_PLAIN_SHADE;
        }
        crossword_kept_add(colours, colour, exolve_cell_name(puzzle, i));
    }
    write_groups(writer, "colour", colours, true);
}

/* Cells that came with no group are independent, if there are few enough for Exolve, and else change together. */
static void write_alternatives(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    size_t count = 0;
    for (size_t i = 0; i < puzzle->area; i++)
        count += puzzle->cells[i].alternatives != NULL;
    pzl_node *groups = pzl_document(puzzle->job);
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        if (!cell->alternatives || cell->alternatives->count == 0)
            continue;
        const char *name = exolve_cell_name(puzzle, i);
        const char *group = crossword_kept_text(cell->node, EXOLVE, CROSSWORD_KEPT_SPELLING, "group");
        group = group ? group : count <= GROUPS_IN_ONE_CLUE ? name : "all";
        crossword_kept_add(groups, group, pzl_format(puzzle->job, "%s:%s", name, cell->alternatives->items[0]));
    }
    write_groups(writer, "alternatives", groups, false);
}

void exolve_write_grid(const struct exolve_writer *writer)
{
    write_rows(writer);
    exolve_write_reversals(writer);
    write_colours(writer);
    write_alternatives(writer);
}
