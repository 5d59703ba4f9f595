/* From a document to the model: `cells`, the cells that have something special. */
#include "keys.h"
#include "read.h"

#include <string.h>

enum { LONGEST_COLOUR = 32 };

#define HEX_DIGITS "0123456789abcdef"

/* Adds the bits of words such as "right, bottom". `initials`, unless NULL, also allows the form "RB". */
static bool add_bits(const char *text, const char *names, const char *initials, unsigned char *bits)
{
    for (text += strspn(text, " ,"); *text; text += strspn(text, " ,")) {
        size_t length = strcspn(text, " ,");
        int index = crossword_word_index(names, text, length);
        if (index >= 0)
            *bits |= 1U << index;
        else if (!initials || strspn(text, initials) != length)
            return false;
        for (size_t i = 0; index < 0 && i < length; i++)
            *bits |= 1U << (strchr(initials, text[i]) - initials);
        text += length;
    }
    return true;
}

static bool read_bits(pzl_job *job, const pzl_node *map, const char *key, const char *names, const char *initials,
                      unsigned char *bits)
{
    const pzl_node *node = pzl_get(map, key);
    for (size_t i = 0; i < crossword_value_count(node); i++) {
        const char *text = pzl_text(crossword_value(node, i));
        if (text && !(text = pzl_recast(job, text, strlen(text), PZL_LOWER)))
            return false;
        if (!text || !add_bits(text, names, initials, bits))
            return crossword_reject(job, node, "`%s` is a list of these: %s", key, names);
    }
    return true;
}

static bool read_shade(pzl_job *job, const pzl_node *map, struct crossword_cell *cell)
{
    const pzl_node *node = pzl_get(map, "shade");
    if (!node)
        return true;
    if (pzl_bool(node, false) == pzl_bool(node, true)) {
        cell->shade = pzl_bool(node, false) ? CROSSWORD_PLAIN_SHADE : NULL;
        return true;
    }
    const char *text = pzl_text(node);
    const char *colour = text ? pzl_recast(job, text, strlen(text), PZL_LOWER) : "";
    if (!colour)
        return false;
    const char *digits = colour + (*colour == '#');
    size_t count = strspn(digits, HEX_DIGITS);
    if (!digits[count] && count == strlen("rrggbb"))
        colour = pzl_format(job, "#%s", digits);
    else if (!digits[count] && count == strlen("rgb") && *colour == '#')
        colour = pzl_format(job, "#%c%c%c%c%c%c", digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]);
    /* A colour ends up in style sheets, so it has no room for anything that could close one. */
    size_t length = strspn(colour, "abcdefghijklmnopqrstuvwxyz0123456789#(),.% -");
    if (length == 0 || length > LONGEST_COLOUR || colour[length])
        return crossword_reject(job, node, "`shade` is true, a colour's name, or \"#rrggbb\" in quotes");
    cell->shade = colour;
    return true;
}

/* Reads the whole text of a cell whose first letter a picture shows. */
static bool read_whole(struct crossword *puzzle, const pzl_node *map, const char *key, size_t index,
                       const char **letters)
{
    const char *text = NULL;
    if (!crossword_read_text(puzzle->job, map, key, &text))
        return false;
    if (!text)
        return true;
    if (puzzle->cells[index].kind != CROSSWORD_OPEN)
        return crossword_reject(puzzle->job, map, "%s is not an open cell, so it cannot have `%s`",
                                crossword_cell_name(puzzle, index), key);
    const char *whole = crossword_letters(puzzle->job, text, strlen(text));
    if (!whole)
        return false;
    size_t size;
    const char *shown = crossword_shown_letter(whole, &size);
    if (*letters && strncmp(*letters, shown, size) != 0)
        pzl_report(puzzle->job,
                   PZL_FINDING(.severity = PZL_DAMAGE, .code = "answer-mismatch", .node = map, .axes = 2,
                               .at = {index / puzzle->columns, index % puzzle->columns}),
                   "%s shows %s, but its `%s` is %s, which is what counts", crossword_cell_name(puzzle, index),
                   *letters, key, whole);
    *letters = whole;
    return true;
}

static bool read_alternatives(struct crossword *puzzle, const pzl_node *node, struct crossword_cell *cell)
{
    for (size_t i = 0; i < crossword_value_count(node); i++) {
        const char *text = pzl_text(crossword_value(node, i));
        if (!text)
            return crossword_reject(puzzle->job, node, "`alternatives` must be a list of texts");
        if (!crossword_add_alternative(puzzle, cell, crossword_letters(puzzle->job, text, strlen(text))))
            return false;
    }
    return true;
}

static bool read_given(struct crossword *puzzle, const pzl_node *map, size_t index)
{
    struct crossword_cell *cell = &puzzle->cells[index];
    const pzl_node *node = pzl_get(map, "given");
    const char *text = NULL;
    if (!crossword_read_text(puzzle->job, map, "given", &text))
        return false;
    if (!text)
        return true;
    /* What a cell shows is in capitals, so `yes` and `no` in lower case are not its text. */
    if (pzl_kind_of(node) != PZL_BOOL && strcmp(text, "yes") != 0 && strcmp(text, "no") != 0) {
        cell->given = crossword_letters(puzzle->job, text, strlen(text));
    } else if (pzl_bool(node, false)) {
        cell->given = cell->answer;
        if (!cell->answer)
            pzl_warn(puzzle->job, node, "lossy", "%s has no letter to give, so `given` is left out",
                     crossword_cell_name(puzzle, index));
    }
    return true;
}

/* A cell that is listed twice keeps the unknown keys of both. */
static void keep_node(struct crossword *puzzle, struct crossword_cell *cell, const pzl_node *map)
{
    if (!crossword_has_unknown(cell->node, CROSSWORD_CELL_KEYS)) {
        cell->node = map;
        return;
    }
    pzl_node *both = pzl_set_place(crossword_new_node(puzzle), pzl_line_of(map), pzl_column_of(map));
    crossword_copy_unknown(both, cell->node, CROSSWORD_CELL_KEYS);
    crossword_copy_unknown(both, map, CROSSWORD_CELL_KEYS);
    cell->node = both;
}

static bool read_cell(struct crossword *puzzle, const pzl_node *map)
{
    pzl_job *job = puzzle->job;
    size_t index;
    if (!pzl_has(map, "at"))
        return crossword_reject(job, map, "each item of `cells` needs `at`, as in {at: [0, 0], circle: true}");
    if (!crossword_read_position(puzzle, pzl_get(map, "at"), &index))
        return false;
    struct crossword_cell *cell = &puzzle->cells[index];
    keep_node(puzzle, cell, map);
    return read_whole(puzzle, map, "rebus", index, &cell->answer) &&
           read_whole(puzzle, map, "player", index, &cell->player) &&
           read_alternatives(puzzle, pzl_get(map, "alternatives"), cell) && read_given(puzzle, map, index) &&
           crossword_read_flag(job, map, "circle", &cell->circle) &&
           crossword_read_flag(job, map, "diagramless", &cell->diagramless) && read_shade(job, map, cell) &&
           read_bits(job, map, "bars", CROSSWORD_SIDE_NAMES, "trbl", &cell->bars) &&
           read_bits(job, map, "marks", CROSSWORD_MARK_NAMES, NULL, &cell->marks);
}

/* A document has only the numbers that differ from the usual ones. */
static bool read_own_numbers(struct crossword *puzzle, const pzl_node *cells)
{
    for (size_t i = 0; i < pzl_count(cells); i++) {
        const pzl_node *map = pzl_item(cells, i);
        size_t index;
        if (!pzl_get(map, "number") || !crossword_read_position(puzzle, pzl_get(map, "at"), &index))
            continue;
        puzzle->own_numbers = true;
        puzzle->cells[index].number = NULL;
        if (!crossword_read_text(puzzle->job, map, "number", &puzzle->cells[index].number))
            return false;
    }
    return !puzzle->own_numbers || crossword_number(puzzle);
}

bool crossword_read_cells(struct crossword *puzzle, const pzl_node *cells)
{
    if (crossword_value_count(cells) && pzl_kind_of(cells) != PZL_LIST)
        return crossword_reject(puzzle->job, cells, "`cells` must be a list, such as [{at: [0, 0], circle: true}]");
    for (size_t i = 0; i < pzl_count(cells); i++)
        if (!read_cell(puzzle, pzl_item(cells, i)))
            return false;
    return crossword_number(puzzle) && read_own_numbers(puzzle, cells);
}
