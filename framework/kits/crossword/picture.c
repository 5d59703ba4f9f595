/* Grids as pictures, with one letter to a cell. */
#include "model.h"

void crossword_set_cell(struct crossword_cell *cell, const char *letters)
{
    int mark = !letters || letters[1] ? 0 : letters[0];
    cell->kind = mark == '#' ? CROSSWORD_BLOCK : mark == '_' ? CROSSWORD_VOID : CROSSWORD_OPEN;
    cell->answer = cell->kind == CROSSWORD_OPEN && mark != '.' ? letters : NULL;
}

const char *crossword_shown_letter(const char *letters, size_t *size)
{
    *size = pzl_letter_size(letters);
    if (*letters != '#' && *letters != '.' && *letters != '_' && pzl_letter_stands_alone(letters, *size))
        return letters;
    *size = 1;
    return "?";
}

bool crossword_shows_whole(const char *letters)
{
    size_t size;
    return !letters || crossword_is_capital(letters) ||
           (crossword_shown_letter(letters, &size) == letters && !letters[size]);
}

static inline void append_picture(pzl_buffer *out, const struct crossword *puzzle, bool player)
{
    const struct crossword_cell *cell = puzzle->cells;
    for (size_t row = 0; row < puzzle->rows; row++) {
        char line[CROSSWORD_MAX_SIDE + 1];
        size_t length = 0;
        for (const struct crossword_cell *end = cell + puzzle->columns; cell < end; cell++) {
            const char *letters = player ? cell->player : cell->answer;
            if (cell->kind != CROSSWORD_OPEN || !letters) {
                line[length++] = ".#_"[cell->kind];
            } else if (crossword_is_capital(letters)) {
                line[length++] = *letters;
            } else {
                size_t size;
                letters = crossword_shown_letter(letters, &size);
                pzl_append(out, line, length);
                pzl_append(out, letters, size);
                length = 0;
            }
        }
        line[length++] = '\n';
        pzl_append(out, line, length);
    }
}

void crossword_append_grid(pzl_buffer *out, const struct crossword *puzzle)
{
    append_picture(out, puzzle, false);
}

void crossword_append_player(pzl_buffer *out, const struct crossword *puzzle)
{
    append_picture(out, puzzle, true);
}

static inline bool has_extras(const struct crossword_cell *cell)
{
    uintptr_t texts = (uintptr_t)cell->player | (uintptr_t)cell->given | (uintptr_t)cell->shade |
                      (uintptr_t)cell->alternatives | (uintptr_t)cell->node;
    return texts | cell->bars | cell->marks | cell->circle | cell->diagramless;
}

const char *crossword_plain_picture(struct crossword *puzzle)
{
    char *picture = puzzle->own_numbers ? NULL : pzl_alloc(puzzle->job, puzzle->area + puzzle->rows + 1, 1);
    char *next = picture;
    for (struct crossword_cell *cell = puzzle->cells, *last = cell + puzzle->area; picture && cell < last;) {
        for (const struct crossword_cell *end = cell + puzzle->columns; cell < end; cell++) {
            if (has_extras(cell))
                return NULL;
            if (!cell->answer) {
                *next++ = ".#_"[cell->kind];
            } else if (cell->kind == CROSSWORD_OPEN && crossword_is_capital(cell->answer)) {
                cell->answer = crossword_capital(*cell->answer);
                *next++ = *cell->answer;
            } else {
                return NULL;
            }
        }
        *next++ = '\n';
    }
    return picture;
}
