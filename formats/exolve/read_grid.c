/* Reading Exolve: the grid with its decorators, the colours, and the alternative letters. */
#include "reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ZERO = 1, UNNUMBERED = 2, SHAPED = 4 };

struct grid_reader {
    struct exolve_reader *file;
    unsigned char *notes; /* for each cell: it is a bare '0'; it has the decorator '~'; it has a shape */
    pzl_buffer *letters;
    size_t line;
};

static bool read_side(const struct exolve_reader *reader, const char *name, size_t *side)
{
    const struct exolve_section *section = exolve_section(reader, name);
    if (!section)
        return crossword_lines_reject(&reader->lines, reader->begin, "this puzzle has no exolve-%s", name);
    *side = isdigit((unsigned char)*section->value) ? strtoul(section->value, NULL, 10) : 0;
    return *side > 0 ||
           crossword_lines_reject(&reader->lines, section->line, "the %s should be a number above 0", name);
}

static const char *read_letters(const struct grid_reader *reader, size_t index, const char *at)
{
    struct crossword *puzzle = reader->file->puzzle;
    struct crossword_cell *cell = &puzzle->cells[index];
    bool bare = *at != '&' || !at[1];
    if (*at == '.') {
        cell->kind = CROSSWORD_BLOCK;
        return at + 1;
    }
    reader->notes[index] = *at == '0' ? ZERO : 0;
    pzl_truncate(reader->letters, 0);
    do {
        at += *at == '&' && at[1];
        size_t size = pzl_letter_size(at);
        pzl_append(reader->letters, at, size);
        at += size;
    } while (reader->file->spaced_cells && !reader->notes[index] && *at &&
             !strchr(CROSSWORD_BLANKS EXOLVE_DECORATORS ".0", *at));
    const char *letters =
        exolve_replace(puzzle->job, pzl_buffer_text(reader->letters), EXOLVE_CAPITAL_SHARP_S, EXOLVE_SHARP_S);
    if (!bare || strcmp(letters, "?") != 0)
        cell->answer = crossword_letters(puzzle->job, letters, strlen(letters));
    return at;
}

/* Returns the end of drawings, such as "{1,2}", or of a shape, such as "[1]". Else NULL. */
static const char *keep_drawings(const struct grid_reader *reader, struct crossword_cell *cell, const char *at)
{
    const char *end = strchr(at, *at == '{' ? '}' : ']');
    if (!end) {
        crossword_lines_reject(&reader->file->lines, reader->line, "a cell's '%c' is never closed", *at);
        return NULL;
    }
    pzl_put_span(crossword_kept_store(reader->file->puzzle, &cell->node, EXOLVE, CROSSWORD_KEPT_CONTENT),
                 *at == '{' ? "decorators" : "shape", at + 1, end - at - 1);
    return end;
}

/* Returns the start of the next cell, or NULL. */
static const char *read_decorators(const struct grid_reader *reader, size_t index, const char *at)
{
    struct crossword *puzzle = reader->file->puzzle;
    struct crossword_cell *cell = &puzzle->cells[index];
    for (; *at && strchr(CROSSWORD_BLANKS EXOLVE_DECORATORS, *at); at++) {
        cell->bars |= *at == '|' || *at == '+' ? CROSSWORD_RIGHT : 0;
        cell->bars |= *at == '_' || *at == '+' ? CROSSWORD_BOTTOM : 0;
        cell->circle |= *at == '@';
        cell->diagramless |= *at == '*';
        cell->given = *at == '!' ? cell->answer : cell->given;
        reader->notes[index] |= *at == '~' ? UNNUMBERED : 0;
        /* The bars before a '*' are for the solver to find. */
        if (*at == '*' && cell->bars)
            pzl_put_int(crossword_kept_store(puzzle, &cell->node, EXOLVE, CROSSWORD_KEPT_CONTENT), "hidden-bars",
                        cell->bars);
        reader->notes[index] |= *at == '[' ? SHAPED : 0;
        if ((*at == '{' || *at == '[') && !(at = keep_drawings(reader, cell, at)))
            return NULL;
    }
    return at;
}

static bool read_row(const struct grid_reader *reader, size_t row)
{
    const struct crossword *puzzle = reader->file->puzzle;
    const char *at = reader->file->lines.items[reader->line];
    size_t column = 0;
    for (; *at && column < puzzle->columns; column++) {
        size_t index = row * puzzle->columns + column;
        if (!(at = read_decorators(reader, index, read_letters(reader, index, at))))
            return false;
    }
    if (*at || column < puzzle->columns)
        return crossword_lines_reject(&reader->file->lines, reader->line,
                                      "row %zu has %s cells than exolve-width's %zu", row + 1, *at ? "more" : "fewer",
                                      puzzle->columns);
    return true;
}

/* '0' is an answer only where digits are allowed and the grid has other answers. */
static void settle_zeros(const struct grid_reader *reader)
{
    const struct crossword *puzzle = reader->file->puzzle;
    bool answered = false;
    for (size_t i = 0; i < puzzle->area; i++)
        answered |= puzzle->cells[i].kind == CROSSWORD_OPEN && !puzzle->cells[i].given && !(reader->notes[i] & ZERO);
    for (size_t i = 0; i < puzzle->area && !(answered && reader->file->zero_allowed); i++)
        if ((reader->notes[i] & ZERO) && !puzzle->cells[i].given)
            puzzle->cells[i].answer = NULL;
}

static void settle_diagramless(struct crossword *puzzle)
{
    for (size_t i = 0; i < puzzle->area; i++)
        if (!puzzle->cells[i].diagramless)
            return;
    puzzle->diagramless = true;
    for (size_t i = 0; i < puzzle->area; i++)
        puzzle->cells[i].diagramless = false;
}

/* A shaped cell is joined to no other, so only a clue that lists its cells can run through it. */
static void part_shaped_cells(const struct grid_reader *reader)
{
    const struct crossword *puzzle = reader->file->puzzle;
    for (size_t i = 0; i < puzzle->area; i++) {
        const size_t next[] = {(i + 1) % puzzle->columns ? i + 1 : puzzle->area, i + puzzle->columns};
        for (size_t k = 0; k < CROSSWORD_DIRECTIONS && puzzle->cells[i].kind == CROSSWORD_OPEN; k++)
            if (next[k] < puzzle->area && puzzle->cells[next[k]].kind == CROSSWORD_OPEN &&
                ((reader->notes[i] | reader->notes[next[k]]) & SHAPED))
                puzzle->cells[i].bars |= k == CROSSWORD_ACROSS ? CROSSWORD_RIGHT : CROSSWORD_BOTTOM;
    }
}

static bool number_cells(const struct grid_reader *reader)
{
    struct crossword *puzzle = reader->file->puzzle;
    if (!crossword_number(puzzle) || !exolve_read_reversals(reader->file))
        return false;
    const bool *reversed = reader->file->reversed;
    puzzle->own_numbers = reversed != NULL;
    size_t count = 0;
    for (size_t i = 0; i < puzzle->area; i++) {
        struct crossword_cell *cell = &puzzle->cells[i];
        bool starts = reversed ? exolve_starts_entry(puzzle, reversed, i) : cell->number != NULL;
        bool counted = starts && !(reader->notes[i] & UNNUMBERED);
        puzzle->own_numbers |= starts && !counted;
        count += counted;
        if (puzzle->own_numbers)
            cell->number = counted ? pzl_format(puzzle->job, "%zu", count) : NULL;
    }
    if (puzzle->own_numbers && !crossword_number(puzzle))
        return false;
    exolve_index_reversals(reader->file);
    return true;
}

bool exolve_read_grid(struct exolve_reader *reader)
{
    pzl_job *job = reader->lines.job;
    const struct exolve_section *grid = exolve_section(reader, "grid");
    size_t rows = 0;
    size_t columns = 0;
    if (!read_side(reader, "width", &columns) || !read_side(reader, "height", &rows))
        return false;
    if (!grid)
        return crossword_lines_reject(&reader->lines, reader->begin, "this puzzle has no exolve-grid");
    size_t found = 0;
    for (size_t i = grid->body.first; i < grid->body.end; i++)
        found += *reader->lines.items[i] != '\0';
    if (found != rows)
        return crossword_lines_reject(&reader->lines, grid->line, "the grid has %zu rows, but exolve-height is %zu",
                                      found, rows);
    if (!(reader->puzzle = crossword_new(job, rows, columns)))
        return false;
    struct grid_reader state = {reader, pzl_alloc(job, reader->puzzle->area, 1), pzl_buffer_new(job), 0};
    if (!state.notes)
        return false;
    state.line = crossword_lines_tighten(&reader->lines, grid->body).first;
    reader->puzzle->grid_line = state.line + 1;
    for (size_t row = 0; row < rows; state.line++)
        if (*reader->lines.items[state.line] && !read_row(&state, row++))
            return false;
    settle_zeros(&state);
    part_shaped_cells(&state);
    settle_diagramless(reader->puzzle);
    return number_cells(&state);
}

/* Says whether the word names cells. */
static bool shade(const struct exolve_reader *reader, const char *word, const char *colour)
{
    const struct crossword *puzzle = reader->puzzle;
    size_t index;
    if (exolve_read_cell(puzzle, word, &index)) {
        puzzle->cells[index].shade = colour;
        return true;
    }
    const struct crossword_entry *entry = exolve_find_entry(reader, word);
    for (size_t i = 0; entry && i < entry->length; i++)
        crossword_entry_cell(puzzle, entry, i)->shade = colour;
    return entry != NULL;
}

bool exolve_read_colour(struct exolve_reader *reader, const struct exolve_section *section)
{
    struct crossword *puzzle = reader->puzzle;
    char *lower = pzl_recast(puzzle->job, section->value, strlen(section->value), PZL_LOWER);
    if (!lower)
        return false;
    char *rest;
    const char *colour = strtok_r(lower, CROSSWORD_BLANKS, &rest);
    while (colour && !exolve_is_colour(colour))
        colour = strtok_r(NULL, CROSSWORD_BLANKS, &rest);
    const char *model_shade = crossword_same_text(colour, EXOLVE_PLAIN_SHADE) ? CROSSWORD_PLAIN_SHADE : colour;
    /* What is left may name a class of the page's own, or a clue without a direction. */
    pzl_buffer *left = pzl_buffer_new(puzzle->job);
    bool unknown = false;
    for (const char *word = strtok_r(section->value, CROSSWORD_BLANKS, &rest); word;
         word = strtok_r(NULL, CROSSWORD_BLANKS, &rest)) {
        bool own = colour && strcasecmp(word, colour) == 0;
        if (!own && colour && shade(reader, word, model_shade))
            continue;
        unknown = unknown || !own;
        pzl_print(left, "%s%s", pzl_buffer_length(left) ? " " : "", word);
    }
    if (unknown)
        crossword_kept_add(crossword_kept_store(puzzle, &puzzle->node, EXOLVE, CROSSWORD_KEPT_CONTENT),
                           EXOLVE_PREFIX "colour", pzl_buffer_text(left));
    return true;
}

bool exolve_read_alternatives(struct exolve_reader *reader, const struct exolve_section *section)
{
    struct crossword *puzzle = reader->puzzle;
    size_t first = SIZE_MAX;
    char *rest;
    for (const char *item = strtok_r(section->value, CROSSWORD_BLANKS, &rest); item;
         item = strtok_r(NULL, CROSSWORD_BLANKS, &rest)) {
        size_t index;
        size_t size = exolve_read_cell(puzzle, item, &index);
        if (size == 0 || item[size] != ':' || !item[size + 1] || puzzle->cells[index].kind != CROSSWORD_OPEN)
            return crossword_lines_reject(&reader->lines, section->line,
                                          "an alternative should be an open cell and its letter, such as r1c6:Z");
        struct crossword_cell *cell = &puzzle->cells[index];
        if (!crossword_add_alternative(puzzle, cell,
                                       crossword_letters(puzzle->job, item + size + 1, strlen(item + size + 1))))
            return false;
        /* The cells of one line change together, and the first of them stands for the group. */
        first = first == SIZE_MAX ? index : first;
        pzl_put_int(crossword_kept_store(puzzle, &cell->node, EXOLVE, CROSSWORD_KEPT_SPELLING), "group",
                    (int64_t)first);
    }
    return true;
}
