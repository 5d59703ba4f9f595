#include "picture.h"

#include <string.h>

enum { LONGEST_LETTER = 64, DELETE = 0x7F, LAST_CONTROL = 0x9F };

static const char no_break_space[] = "\xC2\xA0";
static const char wide_space[] = "\xE3\x80\x80";

static size_t space_size(const char *text)
{
    if (*text == ' ' || *text == '\t' || *text == '\r')
        return 1;
    if ((unsigned char)*text <= DELETE)
        return 0;
    if (strncmp(text, no_break_space, strlen(no_break_space)) == 0)
        return strlen(no_break_space);
    return strncmp(text, wide_space, strlen(wide_space)) == 0 ? strlen(wide_space) : 0;
}

/* pzl_letter_size, without the call where the answer is plain. */
static size_t letter_size(const char *text)
{
    return (unsigned char)text[0] < DELETE && (unsigned char)text[1] < DELETE ? 1 : pzl_letter_size(text);
}

struct picture_reader {
    pzl_job *job;
    const char *key;
    struct crossword_picture *picture;
    size_t count, capacity;
    size_t in_row;
};

static bool add_cell(struct picture_reader *reader, const pzl_node *where, const char *text, size_t size)
{
    if (reader->in_row == CROSSWORD_MAX_SIDE || reader->picture->rows == CROSSWORD_MAX_SIDE) {
        pzl_error(reader->job, where, "limit", "`%s` has more than %d rows or columns", reader->key,
                  CROSSWORD_MAX_SIDE);
        return false;
    }
    if (reader->count == reader->capacity) {
        const char **cells =
            pzl_grow(reader->job, reader->picture->cells, reader->count, &reader->capacity, sizeof *cells);
        if (!cells)
            return false;
        reader->picture->cells = cells;
    }
    const char *letters = size == 1 && *text == '#'   ? "#"
                          : size == 1 && *text == '.' ? "."
                                                      : crossword_letters(reader->job, text, size);
    reader->picture->cells[reader->count++] = letters;
    reader->in_row++;
    return letters != NULL;
}

static bool end_row(struct picture_reader *reader, const pzl_node *where)
{
    struct crossword_picture *picture = reader->picture;
    if (reader->in_row == 0)
        return true;
    if (picture->rows > 0 && reader->in_row != picture->columns) {
        pzl_error(reader->job, where, "malformed", "row %zu of `%s` has %zu cells, but the first row has %zu",
                  picture->rows + 1, reader->key, reader->in_row, picture->columns);
        return false;
    }
    picture->columns = reader->in_row;
    picture->rows++;
    reader->in_row = 0;
    return true;
}

static bool read_lines(struct picture_reader *reader, const pzl_node *node)
{
    for (const char *at = pzl_text(node); *at;) {
        size_t size = *at == '\n' ? 1 : space_size(at);
        if (*at == '\n' && !end_row(reader, node))
            return false;
        if (size == 0 && !add_cell(reader, node, at, size = letter_size(at)))
            return false;
        at += size;
    }
    return end_row(reader, node);
}

static bool read_row(struct picture_reader *reader, const pzl_node *row)
{
    if (!crossword_is_blank(pzl_text(row)))
        return read_lines(reader, row);
    if (pzl_kind_of(row) != PZL_LIST || pzl_count(row) == 0) {
        pzl_error(reader->job, row, "malformed",
                  "row %zu of `%s` is empty or is not text; in YAML, put quotes round a row that starts with #",
                  reader->picture->rows + 1, reader->key);
        return false;
    }
    for (size_t i = 0; i < pzl_count(row); i++) {
        const char *text = pzl_text(pzl_item(row, i));
        if (crossword_is_blank(text))
            text = ".";
        if (!add_cell(reader, row, text, strlen(text)))
            return false;
    }
    return end_row(reader, row);
}

bool crossword_read_picture(pzl_job *job, const pzl_node *node, const char *key, struct crossword_picture *picture)
{
    struct picture_reader reader = {.job = job, .key = key, .picture = picture};
    *picture = (struct crossword_picture){0};
    if (pzl_text(node) && !read_lines(&reader, node))
        return false;
    for (size_t i = 0; pzl_kind_of(node) == PZL_LIST && i < pzl_count(node); i++)
        if (!read_row(&reader, pzl_item(node, i)))
            return false;
    if (picture->rows == 0)
        pzl_error(job, node, "malformed", "`%s` must be a picture: a line of text for each row", key);
    return picture->rows > 0;
}

void crossword_set_cell(struct crossword_cell *cell, const char *letters)
{
    int mark = !letters || letters[1] ? 0 : letters[0];
    cell->kind = mark == '#' ? CROSSWORD_BLOCK : mark == '_' ? CROSSWORD_VOID : CROSSWORD_OPEN;
    cell->answer = cell->kind == CROSSWORD_OPEN && mark != '.' ? letters : NULL;
}

/* A lone accent, a jamo or half of a flag would join the letter beside it, and the row would come up short. */
static bool stands_alone(const char *letter, size_t size)
{
    static const char syllable[] = "\xEA\xB0\x80";
    const size_t start = strlen(syllable);
    char row[2 * sizeof syllable + 2 * LONGEST_LETTER] = "";
    if (size > LONGEST_LETTER)
        return false;
    memcpy(row, syllable, sizeof syllable);
    memcpy(row + start, letter, size);
    memcpy(row + start + size, letter, size);
    return pzl_letter_size(row) == start && pzl_letter_size(row + start) == size;
}

const char *crossword_shown_letter(const char *letters, size_t *size)
{
    *size = letter_size(letters);
    unsigned char first = *letters;
    bool shown = first > ' ' && first != DELETE && first != '#' && first != '.' && first != '_';
    if (shown && *size > 1) {
        uint32_t code_point;
        pzl_code_point(letters, &code_point);
        shown =
            (code_point < DELETE || code_point > LAST_CONTROL) && !space_size(letters) && stands_alone(letters, *size);
    }
    if (shown)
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
