/* How Exolve names cells, clues and colours. */
#include "syntax.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LETTERED_COLUMNS = 26, LONGEST_POSITION = 4, LONGEST_COLOUR = 32 };

/* Reads a letter and the number after it, or leaves the text alone and gives 0. */
static size_t read_position(const char **text, char letter)
{
    size_t digits = letter && **text == letter ? strspn(*text + 1, CROSSWORD_DIGITS) : 0;
    if (digits == 0 || digits > LONGEST_POSITION)
        return 0;
    size_t number = strtoul(*text + 1, NULL, 10);
    *text += 1 + digits;
    return number;
}

size_t exolve_read_cell(const struct crossword *puzzle, const char *text, size_t *index)
{
    const char *at = text;
    size_t row = read_position(&at, 'r');
    size_t column = read_position(&at, 'c');
    row = row ? row : read_position(&at, 'r');
    if (!row || !column) {
        at = text;
        column = islower((unsigned char)*text) ? *text - 'a' + 1 : 0;
        row = read_position(&at, *text);
    }
    if (!row || !column || row > puzzle->rows || column > puzzle->columns || isalnum((unsigned char)*at))
        return 0;
    *index = (puzzle->rows - row) * puzzle->columns + column - 1;
    return at - text;
}

const char *exolve_cell_name(const struct crossword *puzzle, size_t index)
{
    size_t row = puzzle->rows - index / puzzle->columns;
    size_t column = index % puzzle->columns;
    if (puzzle->columns <= LETTERED_COLUMNS)
        return pzl_format(puzzle->job, "%c%zu", (char)('a' + column), row);
    return pzl_format(puzzle->job, "r%zuc%zu", row, column + 1);
}

/* Any start of "across" or "down" will do, and so will "dn". A reversed entry runs "back" or "up". */
static int read_direction(const char **text)
{
    size_t length = 0;
    while (isalpha((unsigned char)(*text)[length]))
        length++;
    bool across = length && (strncasecmp(*text, "across", length) == 0 || strncasecmp(*text, "back", length) == 0);
    bool down = length && (strncasecmp(*text, "down", length) == 0 || strncasecmp(*text, "dn", length) == 0 ||
                           strncasecmp(*text, "up", length) == 0);
    if (!across && !down)
        return EXOLVE_NO_DIRECTION;
    *text += length;
    return across ? CROSSWORD_ACROSS : CROSSWORD_DOWN;
}

/* "1, 5 down Text" has a direction after a space, if what follows looks like a clue or another number. */
static int read_spaced_direction(const char **text)
{
    static const char *const words[] = {" across", " a", " down", " d"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (!crossword_line_starts(*text, words[i]))
            continue;
        const char *after = *text + strlen(words[i]);
        bool number = *after == ',' && isdigit((unsigned char)after[1 + (after[1] == ' ')]);
        if (!number && !(*after == ' ' && (isupper((unsigned char)after[1]) || isdigit((unsigned char)after[1]))))
            break;
        *text = after;
        return words[i][1] == 'a' ? CROSSWORD_ACROSS : CROSSWORD_DOWN;
    }
    return EXOLVE_NO_DIRECTION;
}

static bool read_link(const char **text)
{
    static const char *const words[] = {"and", "&amp;", "&#038;", "&", "/"};
    const char *at = *text + strspn(*text, CROSSWORD_BLANKS);
    if (*at == ',') {
        *text = at + 1;
        return true;
    }
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        const char *next = crossword_line_starts(at, words[i]) ? at + strlen(words[i]) : "";
        next += strspn(next, CROSSWORD_BLANKS);
        if (*next >= '1' && *next <= '9') {
            *text = next;
            return true;
        }
    }
    return false;
}

static const char *read_bracketed(pzl_job *job, const char **text)
{
    const char *close = strchr(*text, ']');
    char *label = close ? pzl_recast(job, *text + 1, close - *text - 1, 0) : NULL;
    if (!label)
        return NULL;
    *text = close + 1;
    label = crossword_line_trim(label);
    if (*label && label[strlen(label) - 1] == '.')
        label[strlen(label) - 1] = '\0';
    return crossword_line_trim(label);
}

struct exolve_label exolve_read_label(pzl_job *job, const char *text, bool later)
{
    struct exolve_label label = {.end = text};
    const char *at = text + strspn(text, CROSSWORD_BLANKS);
    label.direction = read_direction(&at);
    const char *digits = at + strspn(at, CROSSWORD_BLANKS);
    if (*digits >= '1' && *digits <= '9') {
        at = digits + strspn(digits, CROSSWORD_DIGITS);
        label.text = pzl_recast(job, digits, at - digits, 0);
    } else if (*at == '[') {
        label.text = read_bracketed(job, &at);
        label.bracketed = true;
    }
    if (!label.text)
        return label;
    if (label.direction == EXOLVE_NO_DIRECTION)
        label.direction = read_direction(&at);
    if (label.direction == EXOLVE_NO_DIRECTION && later)
        label.direction = read_spaced_direction(&at);
    label.linked = read_link(&at);
    const char *stop = at + strspn(at, CROSSWORD_BLANKS);
    if (*stop == '.' && stop[1] != '.') {
        label.linked = false;
        at = stop + 1;
    }
    label.end = at;
    return label;
}

const char *exolve_replace(pzl_job *job, const char *text, const char *from, const char *to)
{
    if (!text || !strstr(text, from))
        return text;
    pzl_buffer *out = pzl_buffer_new(job);
    for (const char *found; (found = strstr(text, from)); text = found + strlen(from))
        pzl_print(out, "%.*s%s", (int)(found - text), text, to);
    pzl_append_text(out, text);
    return pzl_buffer_text(out);
}

bool exolve_is_colour(const char *word)
{
    uint32_t rgb;
    if (crossword_colour_parse(word, &rgb))
        return *word == '#' || word[strspn(word, CROSSWORD_DIGITS "abcdef")];
    return (*word == '#' || crossword_line_starts(word, "rgb") || crossword_line_starts(word, "hsl")) &&
           strlen(word) <= LONGEST_COLOUR && !word[strspn(word, "abcdefghilrs#(),.%" CROSSWORD_DIGITS)];
}
