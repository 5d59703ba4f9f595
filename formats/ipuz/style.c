/* The style of a cell: an object, or the name of one in `styles`. */
#include "file.h"

#include <pzl/kits/crossword.h>
#include <string.h>

/* In the order of CROSSWORD_TOP, CROSSWORD_RIGHT and so on. */
static const char side_letters[] = "TRBL";

enum { SIDES = sizeof side_letters - 1, SHORT_PALETTE_NUMBER = 2 };

/* What the model holds of a style. */
struct look {
    bool circle;
    bool highlight;
    bool palette; /* a numbered colour, which each program chooses for itself */
    bool coloured;
    uint32_t colour;
    unsigned bars;
};

static void read_colour(const pzl_node *node, enum crossword_cell_kind kind, struct look *look)
{
    const char *text = ipuz_short_scalar(node);
    if (!text)
        return;
    if (pzl_int(node, -1) >= 0 &&
        (strlen(text) <= SHORT_PALETTE_NUMBER || !crossword_colour_parse(text, &look->colour))) {
        look->palette = pzl_int(node, 0) > 0;
        return;
    }
    /* Some writers spell out the colour that the cell has anyway. */
    uint32_t usual = kind == CROSSWORD_BLOCK ? CROSSWORD_COLOUR_BLACK : CROSSWORD_COLOUR_WHITE;
    look->coloured = crossword_colour_parse(text, &look->colour) && look->colour != usual;
}

static struct look look_of(const pzl_node *style, enum crossword_cell_kind kind)
{
    const char *shape = ipuz_scalar(pzl_get(style, "shapebg"));
    struct look look = {.circle = shape && strcasecmp(shape, "circle") == 0,
                        .highlight = pzl_bool(pzl_get(style, "highlight"), false)};
    read_colour(pzl_get(style, "color"), kind, &look);
    const char *barred = ipuz_short_scalar(pzl_get(style, "barred"));
    for (unsigned side = 0; barred && side < SIDES; side++) {
        if (strcasestr(barred, (char[]){side_letters[side], '\0'}))
            look.bars |= 1U << side;
    }
    return look;
}

/* ---- Reading ---- */

/* Whether the look says all that this key does; else how it is kept. */
static bool is_held(const struct look *look, const char *key, const pzl_node *value, enum crossword_kept_kind *kind)
{
    *kind = CROSSWORD_KEPT_CONTENT;
    uint32_t colour;
    if (strcmp(key, "color") == 0 && !look->coloured && !look->palette &&
        crossword_colour_parse(ipuz_short_scalar(value), &colour))
        *kind = CROSSWORD_KEPT_SPELLING;
    if (strcmp(key, "color") == 0)
        return look->coloured;
    if (strcmp(key, "highlight") == 0)
        return !look->highlight || !(look->coloured || look->palette);
    if (strcmp(key, "shapebg") == 0)
        return look->circle;
    return strcmp(key, "barred") == 0;
}

static void keep_name(struct crossword *puzzle, const char *name, const pzl_node *style, struct crossword_cell *cell)
{
    struct look look = look_of(style, cell->kind);
    enum crossword_kept_kind kind = style ? CROSSWORD_KEPT_SPELLING : CROSSWORD_KEPT_CONTENT;
    for (size_t i = 0; kind == CROSSWORD_KEPT_SPELLING && i < pzl_count(style); i++) {
        if (is_held(&look, pzl_key(style, i), pzl_item(style, i), &kind))
            kind = CROSSWORD_KEPT_SPELLING;
    }
    pzl_put_text(crossword_kept_store(puzzle, &cell->node, IPUZ, kind), "style", name);
}

static const pzl_node *style_named(const struct ipuz_file *file, const char *name)
{
    const pzl_node *style = name ? pzl_get(file->styles, name) : NULL;
    return pzl_kind_of(style) == PZL_MAP ? style : NULL;
}

void ipuz_read_style(struct ipuz_file *file, const pzl_node *style, struct crossword_cell *cell)
{
    const char *name = ipuz_scalar(style);
    if (name) {
        style = style_named(file, name);
        keep_name(file->puzzle, name, style, cell);
    }
    if (pzl_kind_of(style) != PZL_MAP)
        return;
    struct look look = look_of(style, cell->kind);
    cell->circle = look.circle;
    cell->bars = look.bars;
    if (look.coloured)
        cell->shade = pzl_format(file->job, "#%06x", look.colour);
    else if (look.highlight || look.palette)
        cell->shade = CROSSWORD_PLAIN_SHADE;
    for (size_t i = 0; !name && i < pzl_count(style); i++) {
        enum crossword_kept_kind kind;
        if (!is_held(&look, pzl_key(style, i), pzl_item(style, i), &kind))
            pzl_put_copy(crossword_kept_store(file->puzzle, &cell->node, IPUZ, kind), pzl_key(style, i),
                         pzl_item(style, i));
    }
}

/* ---- Writing ---- */

static const char *kept_name(const struct crossword_cell *cell)
{
    const char *name = ipuz_scalar(pzl_get(crossword_kept_find(cell->node, IPUZ, CROSSWORD_KEPT_CONTENT), "style"));
    return name ? name : ipuz_scalar(pzl_get(crossword_kept_find(cell->node, IPUZ, CROSSWORD_KEPT_SPELLING), "style"));
}

static bool has_shade_of(const struct crossword_cell *cell, const struct look *look)
{
    uint32_t colour;
    if (look->coloured)
        return crossword_colour_parse(cell->shade, &colour) && colour == look->colour;
    if (look->highlight || look->palette)
        return cell->shade && strcmp(cell->shade, CROSSWORD_PLAIN_SHADE) == 0;
    return !cell->shade;
}

/* Whether the cell had a named style that no edit has contradicted. `bars` gets those that the name draws. */
static bool name_fits(const struct ipuz_file *file, const struct crossword_cell *cell, unsigned *bars)
{
    const char *name = kept_name(cell);
    *bars = 0;
    if (!name)
        return false;
    struct look look = look_of(style_named(file, name), cell->kind);
    if (look.circle != cell->circle || !has_shade_of(cell, &look) || (look.bars & ~cell->bars))
        return false;
    *bars = look.bars;
    return true;
}

/* Of two cells with a bar between them, whether the upper or left one has it in its style. As a rule the other has, as
 * in most files, but it spares a named style, a block or a void cell the need for a style of its own. */
static bool first_has_bar(const struct ipuz_file *file, const struct crossword_cell *first, unsigned its_side,
                          const struct crossword_cell *second, unsigned facing_side)
{
    unsigned first_bars, second_bars;
    bool first_named = name_fits(file, first, &first_bars);
    bool second_named = name_fits(file, second, &second_bars);
    if ((first_bars & its_side) || (second_bars & facing_side))
        return first_bars & its_side;
    return (second_named || second->kind != CROSSWORD_OPEN) && !first_named && first->kind == CROSSWORD_OPEN;
}

static unsigned bars_to_write(const struct ipuz_file *file, size_t index)
{
    size_t columns = file->puzzle->columns;
    const struct crossword_cell *cell = &file->puzzle->cells[index];
    unsigned bars = cell->bars;
    if (!bars)
        return 0;
    if (index >= columns && first_has_bar(file, cell - columns, CROSSWORD_BOTTOM, cell, CROSSWORD_TOP))
        bars &= ~CROSSWORD_TOP;
    if (index % columns > 0 && first_has_bar(file, cell - 1, CROSSWORD_RIGHT, cell, CROSSWORD_LEFT))
        bars &= ~CROSSWORD_LEFT;
    if (index + columns < file->puzzle->area &&
        !first_has_bar(file, cell, CROSSWORD_BOTTOM, cell + columns, CROSSWORD_TOP))
        bars &= ~CROSSWORD_BOTTOM;
    if ((index + 1) % columns > 0 && !first_has_bar(file, cell, CROSSWORD_RIGHT, cell + 1, CROSSWORD_LEFT))
        bars &= ~CROSSWORD_RIGHT;
    return bars;
}

#define NOT_STYLE_KEYS "style extra puzzle solution saved"

static bool has_style_keys(const pzl_node *kept)
{
    for (size_t i = 0; i < pzl_count(kept); i++) {
        if (!crossword_is_key(NOT_STYLE_KEYS, pzl_key(kept, i)))
            return true;
    }
    return false;
}

bool ipuz_needs_style(const struct ipuz_file *file, size_t index)
{
    const struct crossword_cell *cell = &file->puzzle->cells[index];
    if (cell->circle || cell->shade || bars_to_write(file, index))
        return true;
    return cell->node &&
           (kept_name(cell) || has_style_keys(crossword_kept_find(cell->node, IPUZ, CROSSWORD_KEPT_CONTENT)) ||
            has_style_keys(crossword_kept_find(cell->node, IPUZ, CROSSWORD_KEPT_SPELLING)));
}

static void write_shade(const struct ipuz_file *file, size_t index, pzl_node *style)
{
    const struct crossword_cell *cell = &file->puzzle->cells[index];
    struct look look = look_of(style, cell->kind);
    if (has_shade_of(cell, &look))
        return;
    uint32_t colour;
    if (crossword_colour_parse(cell->shade, &colour)) {
        pzl_put_format(style, "color", "%06X", colour);
        return;
    }
    pzl_remove(style, "color");
    pzl_remove(style, "highlight");
    if (cell->shade)
        pzl_put_bool(style, "highlight", true);
    if (cell->shade && strcmp(cell->shade, CROSSWORD_PLAIN_SHADE) != 0)
        crossword_lose(file->puzzle, &ipuz_format, "the colour '%s' at %s", cell->shade,
                       crossword_cell_name(file->puzzle, index));
}

void ipuz_write_style(const struct ipuz_file *file, size_t index, pzl_node *object)
{
    const struct crossword_cell *cell = &file->puzzle->cells[index];
    unsigned bars = bars_to_write(file, index);
    unsigned named_bars;
    if (name_fits(file, cell, &named_bars) && !(bars & ~named_bars)) {
        pzl_put_text(object, "style", kept_name(cell));
        return;
    }
    pzl_node *style = pzl_put_map(object, "style");
    ipuz_put_kept(style, crossword_kept_find(cell->node, IPUZ, CROSSWORD_KEPT_CONTENT), NOT_STYLE_KEYS " barred");
    ipuz_put_kept(style, crossword_kept_find(cell->node, IPUZ, CROSSWORD_KEPT_SPELLING), NOT_STYLE_KEYS " barred");
    ipuz_put_kept(style, style_named(file, kept_name(cell)), "barred");
    if (cell->circle)
        pzl_put_text(style, "shapebg", "circle");
    else if (look_of(style, cell->kind).circle)
        pzl_remove(style, "shapebg");
    write_shade(file, index, style);
    char barred[SIDES + 1] = {0};
    for (unsigned side = 0; side < SIDES; side++) {
        if (bars & (1U << side))
            barred[strlen(barred)] = side_letters[side];
    }
    if (bars)
        pzl_put_text(style, "barred", barred);
}
