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

static void append_picture(pzl_buffer *out, const struct crossword *puzzle, bool player)
{
    for (size_t row = 0; row < puzzle->rows; row++) {
        char line[CROSSWORD_MAX_SIDE + 1];
        size_t length = 0;
        for (size_t column = 0; column < puzzle->columns; column++) {
            const struct crossword_cell *cell = crossword_cell_at(puzzle, row, column);
            const char *letters = player ? cell->player : cell->answer;
            size_t size = 1;
            if (cell->kind != CROSSWORD_OPEN)
                letters = cell->kind == CROSSWORD_BLOCK ? "#" : "_";
            else if (!letters || !crossword_is_capital(letters))
                letters = letters ? crossword_shown_letter(letters, &size) : ".";
            if (size == 1) {
                line[length++] = *letters;
            } else {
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
