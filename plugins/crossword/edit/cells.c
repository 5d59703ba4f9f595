/* The edits that change cells by hand. */
#include "edit/edits.h"
#include "edit/places.h"
#include "edit/symmetry.h"

#include <string.h>
#include <strings.h>

void set_answer(struct crossword_cell *cell, const char *letters)
{
    if (crossword_same_text(cell->answer, letters))
        return;
    if (cell->given && crossword_same_text(cell->given, cell->answer))
        cell->given = letters;
    cell->answer = letters;
    cell->alternatives = NULL;
    cell->marks = 0;
}

/* The letters and digits of a text, with a '.' for each '.' or '?' among them. Only in a pattern, which has no spaces
 * and is just as long as the entry, do these stand for cells; in "St. Paul" and "Why me?" they are punctuation. */
static const char *typed_letters(pzl_job *job, const char *text, size_t cells)
{
    char *letters = pzl_recast(job, text, strlen(text), PZL_UPPER);
    if (!letters || pzl_letter_count(letters) != cells || !strpbrk(letters, ".?") || strpbrk(letters, " #_"))
        return crossword_bare_letters(job, text);
    for (char *mark = letters; (mark = strchr(mark, '?'));)
        *mark = '.';
    return letters;
}

pzl_result edit_word(struct editing *editing, const char *argument)
{
    pzl_job *job = editing->job;
    struct crossword *puzzle = editing->puzzle;
    const struct crossword_entry *entry = take_entry(puzzle, &argument);
    if (!entry)
        return pzl_failure(job);
    const char *letters = typed_letters(job, argument, entry->length);
    size_t typed = pzl_letter_count(letters);
    size_t with_rebuses = pzl_letter_count(crossword_entry_answer(puzzle, entry));
    if (pzl_out_of_memory(job))
        return PZL_NO_MEMORY;
    if (typed != entry->length && typed != with_rebuses)
        return pzl_error(job, NULL, "malformed", "%s has %zu cells, and \"%.80s\" has %zu letters",
                         crossword_entry_name(puzzle, entry), entry->length, argument, typed);
    for (size_t position = 0; position < entry->length; position++) {
        struct crossword_cell *cell = crossword_entry_cell(puzzle, entry, position);
        size_t count = typed != entry->length && cell->answer ? pzl_letter_count(cell->answer) : 1;
        size_t size = 0;
        while (count-- > 0)
            size += pzl_letter_size(letters + size);
        set_answer(cell, *letters == '.' ? NULL : crossword_letters(job, letters, size));
        letters += size;
    }
    return PZL_DONE;
}

static struct crossword_cell *take_open_cell(const struct crossword *puzzle, const char **text)
{
    size_t index = 0;
    if (!take_cell(puzzle, text, &index))
        return NULL;
    if (puzzle->cells[index].kind == CROSSWORD_OPEN)
        return &puzzle->cells[index];
    crossword_reject(puzzle->job, NULL, "%s is not an open cell", crossword_cell_name(puzzle, index));
    return NULL;
}

pzl_result edit_letter(struct editing *editing, const char *argument)
{
    struct crossword_cell *cell = take_open_cell(editing->puzzle, &argument);
    if (!cell)
        return pzl_failure(editing->job);
    if (strchr(argument, ' '))
        return pzl_error(editing->job, NULL, "malformed", "a cell holds no spaces; `word` types a whole entry");
    set_answer(cell, strcmp(argument, ".") == 0 ? NULL : crossword_letters(editing->job, argument, strlen(argument)));
    return PZL_DONE;
}

pzl_result edit_clear(struct editing *editing, const char *argument)
{
    struct crossword *puzzle = editing->puzzle;
    bool everything = !*argument;
    const bool *selected = everything ? NULL : take_selection(puzzle, &argument);
    if (!everything && (!selected || !take_end(puzzle, argument)))
        return pzl_failure(editing->job);
    for (size_t index = 0; index < puzzle->area; index++)
        if (everything || selected[index])
            set_answer(&puzzle->cells[index], NULL);
    return PZL_DONE;
}

/* A grid that is being built has many symmetries at first, and passes through others by chance. So the one that its
 * blocks keep is written down, unless it is the usual one. */
static const struct symmetry *settle_symmetry(struct editing *editing)
{
    const struct symmetry *symmetry = kept_symmetry(editing->puzzle);
    if (symmetry->map != PZL_HALF_TURN && symmetry->map != PZL_IDENTITY)
        pzl_put_text(editing->document, "symmetry", symmetry->name);
    editing->puzzle->own_numbers = false;
    return symmetry;
}

pzl_result edit_block(struct editing *editing, const char *argument)
{
    struct crossword *puzzle = editing->puzzle;
    size_t first = 0;
    if (!take_cell(puzzle, &argument, &first) || !take_end(puzzle, argument))
        return pzl_failure(editing->job);
    const struct symmetry *symmetry = settle_symmetry(editing);
    enum crossword_cell_kind kind = puzzle->cells[first].kind == CROSSWORD_OPEN ? CROSSWORD_BLOCK : CROSSWORD_OPEN;
    size_t index = first;
    do {
        if (puzzle->cells[index].kind != kind)
            puzzle->cells[index] = (struct crossword_cell){.kind = kind, .bars = puzzle->cells[index].bars};
        index = symmetry_partner(symmetry, puzzle, index);
    } while (index != first);
    return PZL_DONE;
}

/* The cell on the other side has the same bar. */
static void set_bar(struct crossword *puzzle, size_t index, unsigned side, bool present)
{
    size_t row = index / puzzle->columns + (side == CROSSWORD_BOTTOM) - (side == CROSSWORD_TOP);
    size_t column = index % puzzle->columns + (side == CROSSWORD_RIGHT) - (side == CROSSWORD_LEFT);
    unsigned opposite = side < CROSSWORD_BOTTOM ? side << 2 : side >> 2;
    struct crossword_cell *cell = &puzzle->cells[index];
    cell->bars = (unsigned char)(present ? cell->bars | side : cell->bars & ~side);
    if (row >= puzzle->rows || column >= puzzle->columns)
        return;
    cell = crossword_cell_at(puzzle, row, column);
    cell->bars = (unsigned char)(present ? cell->bars | opposite : cell->bars & ~opposite);
}

pzl_result edit_bar(struct editing *editing, const char *argument)
{
    static const char *const sides[] = {"top", "right", "bottom", "left", NULL};
    struct crossword *puzzle = editing->puzzle;
    size_t first = 0;
    if (!take_cell(puzzle, &argument, &first))
        return pzl_failure(editing->job);
    size_t position = 0;
    while (sides[position] && strcasecmp(sides[position], argument) != 0)
        position++;
    if (!sides[position])
        return pzl_error(editing->job, NULL, "malformed", "write `bar ROW,COLUMN top|right|bottom|left`");
    const struct symmetry *symmetry = settle_symmetry(editing);
    unsigned side = 1U << position;
    bool present = !(puzzle->cells[first].bars & side);
    size_t index = first;
    do {
        set_bar(puzzle, index, side, present);
        index = symmetry_partner(symmetry, puzzle, index);
        side = symmetry_side(symmetry, side);
    } while (index != first || side != 1U << position);
    return PZL_DONE;
}

/* As in a word processor, a selection loses a style only if all of it has that. */
pzl_result edit_circle(struct editing *editing, const char *argument)
{
    struct crossword *puzzle = editing->puzzle;
    const bool *selected = take_selection(puzzle, &argument);
    if (!selected || !take_end(puzzle, argument))
        return pzl_failure(editing->job);
    bool lacking = false;
    for (size_t index = 0; index < puzzle->area; index++)
        lacking |= selected[index] && puzzle->cells[index].kind == CROSSWORD_OPEN && !puzzle->cells[index].circle;
    for (size_t index = 0; index < puzzle->area; index++)
        if (selected[index] && puzzle->cells[index].kind == CROSSWORD_OPEN)
            puzzle->cells[index].circle = lacking;
    return PZL_DONE;
}

pzl_result edit_shade(struct editing *editing, const char *argument)
{
    struct crossword *puzzle = editing->puzzle;
    const bool *selected = take_selection(puzzle, &argument);
    if (!selected)
        return pzl_failure(editing->job);
    uint32_t rgb = 0;
    if (*argument && !crossword_colour_parse(argument, &rgb))
        return pzl_error(editing->job, NULL, "malformed", "\"%.40s\" is no colour; give a name or #rrggbb", argument);
    const char *shade = *argument ? pzl_format(editing->job, "#%06x", (unsigned)rgb) : CROSSWORD_PLAIN_SHADE;
    bool lacking = false;
    for (size_t index = 0; index < puzzle->area; index++) {
        const struct crossword_cell *cell = &puzzle->cells[index];
        bool has_it = *argument ? crossword_same_text(cell->shade, shade) : cell->shade != NULL;
        lacking |= selected[index] && cell->kind == CROSSWORD_OPEN && !has_it;
    }
    for (size_t index = 0; index < puzzle->area; index++)
        if (selected[index] && puzzle->cells[index].kind == CROSSWORD_OPEN)
            puzzle->cells[index].shade = lacking ? shade : NULL;
    return PZL_DONE;
}
