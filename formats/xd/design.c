/* The section Design: a style sheet with a rule for each symbol, and a picture of those symbols. */
#include "reader.h"
#include "writer.h"

#include <pzl/kits/crossword.h>
#include <string.h>
#include <strings.h>

#define STYLE "<style>"
#define STYLE_END "</style>"

enum { SIDES = 4 };

/* In the order of the bits. */
static const char *const bars[SIDES] = {"bar-top", "bar-right", "bar-bottom", "bar-left"};

/* Says whether the model has a place for the property. */
static bool apply(struct crossword *puzzle, struct crossword_cell *cell, const char *name, const char *value)
{
    uint32_t rgb;
    for (unsigned side = 0; side < SIDES; side++) {
        if (strcasecmp(name, bars[side]) == 0) {
            cell->bars |= strcasecmp(value, "false") != 0 ? 1U << side : 0;
            return true;
        }
    }
    bool background = strcasecmp(name, "background") == 0;
    if (background && strcasecmp(value, "circle") == 0)
        cell->circle = true;
    else if (background && crossword_line_starts(value, "shade"))
        cell->shade = cell->shade ? cell->shade : CROSSWORD_PLAIN_SHADE;
    else if ((background || strcasecmp(name, "background-light") == 0) && crossword_colour_parse(value, &rgb))
        cell->shade = *value == '#' ? pzl_format(puzzle->job, "#%06x", rgb) : value;
    else if (strcasecmp(name, "background-dark") == 0 && crossword_colour_parse(value, &rgb))
        pzl_put_text(crossword_kept_store(puzzle, &cell->node, XD, CROSSWORD_KEPT_SPELLING), "dark", value);
    else
        return false;
    return true;
}

static bool read_cell(struct xd_reader *reader, size_t index, const char *symbol, void *context)
{
    struct crossword *puzzle = reader->puzzle;
    struct crossword_cell *cell = &puzzle->cells[index];
    const pzl_node *rule = pzl_get(context, symbol);
    for (size_t i = 0; i + 1 < pzl_count(rule); i += 2) {
        const char *name = crossword_kept_nth(rule, i);
        const char *value = crossword_kept_nth(rule, i + 1);
        if (!apply(puzzle, cell, name, value))
            pzl_put_text(
                crossword_kept_map(crossword_kept_store(puzzle, &cell->node, XD, CROSSWORD_KEPT_CONTENT), "style"),
                name, value);
    }
    return true;
}

/* A rule is a list of names and values by turns, since "background" may stand twice. A symbol may have several. */
static bool read_rule(const struct xd_reader *reader, pzl_node *rules, char *selectors, const char *body, size_t index)
{
    pzl_job *job = reader->lines.job;
    for (char *selector; (selector = strsep(&selectors, ","));) {
        selector = crossword_line_trim(selector);
        pzl_node *rule = pzl_get(rules, selector) ? pzl_get(rules, selector) : pzl_put_list(rules, selector);
        size_t length = strlen(body);
        for (size_t i = 0; i < pzl_count(rule); i++)
            length += strlen(crossword_kept_nth(rule, i)) + 1;
        char *more =
            crossword_legend_check_length(job, length, index + 1) ? pzl_recast(job, body, strlen(body), 0) : NULL;
        if (!more)
            return false;
        for (char *value; (value = strsep(&more, ";"));) {
            char *name = strsep(&value, ":");
            pzl_put_text(rule, NULL, value ? crossword_line_trim(name) : NULL);
            pzl_put_text(rule, NULL, value ? crossword_line_trim(value) : NULL);
        }
    }
    return true;
}

/* Blanks out each picture that the sheet itself holds, whose text is long and has the signs that part a rule. */
static void drop_pictures(const struct xd_reader *reader, char *sheet, size_t index)
{
    for (char *at = sheet; (at = strstr(at, "background-image")); at++) {
        char *quote = at + strcspn(at, "'\";}");
        char *end = (*quote == '\'' || *quote == '"') && crossword_line_starts(quote + 1, "data:")
                        ? strchr(quote + 1, *quote)
                        : NULL;
        if (!end) {
            at = quote - 1;
            continue;
        }
        end += 1 + (end[1] == ')');
        memset(at, ' ', (size_t)(end - at));
        at = end - 1;
        pzl_report(reader->lines.job,
                   PZL_FINDING(.severity = PZL_WARNING, .code = "lossy", .line = index + 1, .column = 1),
                   "a picture in the design is left out");
    }
}

static bool read_sheet(const struct xd_reader *reader, char *sheet, pzl_node *rules, size_t index)
{
    while (!crossword_is_blank(sheet)) {
        char *open = strchr(sheet, '{');
        char *close = open ? strchr(open, '}') : NULL;
        if (!close || sheet + strspn(sheet, ",") == open)
            return crossword_lines_reject(&reader->lines, index, "a style should be like \"O { background: circle }\"");
        *open = *close = '\0';
        if (!read_rule(reader, rules, sheet, crossword_line_trim(open + 1), index))
            return false;
        sheet = close + 1;
    }
    return true;
}

bool xd_read_design(struct xd_reader *reader)
{
    pzl_job *job = reader->lines.job;
    size_t first = xd_next_line(reader, XD_DESIGN, 0);
    if (first == reader->lines.count)
        return true;
    /* The sheet ends with </style>, or since version 4 may just end with its last rule. */
    bool wrapped = crossword_line_starts(crossword_line_trim(reader->lines.items[first]), STYLE);
    size_t last = reader->lines.count;
    for (size_t i = first; i < reader->lines.count && !(wrapped && last < i);
         i = xd_next_line(reader, XD_DESIGN, i + 1))
        last = strstr(reader->lines.items[i], wrapped ? STYLE_END : "}") ? i : last;
    if (last == reader->lines.count)
        return crossword_lines_reject(&reader->lines, first, "a design should start with its styles%s",
                                      wrapped ? ", and close them with " STYLE_END
                                              : ", such as \"O { background: circle }\"");
    pzl_buffer *text = pzl_buffer_new(job);
    for (size_t i = first; i <= last; i = xd_next_line(reader, XD_DESIGN, i + 1))
        pzl_print(text, "%s ", crossword_line_trim(reader->lines.items[i]));
    char *sheet = pzl_recast(job, pzl_buffer_text(text), pzl_buffer_length(text), 0);
    if (!sheet || pzl_out_of_memory(job))
        return false;
    char *end = wrapped ? strstr(sheet, STYLE_END) : NULL;
    if (end) {
        *end = '\0';
        sheet += strlen(STYLE);
    }
    drop_pictures(reader, sheet, first);
    pzl_node *rules = pzl_document(job);
    return read_sheet(reader, sheet, rules, first) && xd_read_picture(reader, XD_DESIGN, last + 1, read_cell, rules);
}

static void add_property(pzl_buffer *rule, const char *name, const char *value)
{
    if (value && !strpbrk(name, "{};:<\r\n") && !strpbrk(value, "{};<\r\n"))
        pzl_print(rule, "%s%s: %s", pzl_buffer_length(rule) ? "; " : "", name, value);
}

static void add_shade(const struct xd_writer *writer, size_t index, pzl_buffer *rule)
{
    const struct crossword *puzzle = writer->puzzle;
    const struct crossword_cell *cell = &puzzle->cells[index];
    uint32_t rgb;
    if (crossword_colour_parse(cell->shade, &rgb)) {
        add_property(rule, "background-light", cell->shade);
        add_property(rule, "background-dark", crossword_kept_text(cell->node, XD, CROSSWORD_KEPT_SPELLING, "dark"));
        return;
    }
    if (strcmp(cell->shade, CROSSWORD_PLAIN_SHADE) != 0)
        crossword_lose(puzzle, &writer->format, "the colour \"%.40s\" at %s: it becomes the plain shade", cell->shade,
                       crossword_cell_name(puzzle, index));
    add_property(rule, "background", "shade");
}

static void describe_cell(const struct xd_writer *writer, size_t index, pzl_buffer *rule)
{
    const struct crossword *puzzle = writer->puzzle;
    const struct crossword_cell *cell = &puzzle->cells[index];
    if (cell->shade && !writer->special)
        add_shade(writer, index, rule);
    if (cell->circle && !writer->special)
        add_property(rule, "background", "circle");
    /* Other programs know only the top and the left, so the other two are for the grid's edge alone. */
    unsigned sides = CROSSWORD_TOP | CROSSWORD_LEFT;
    sides |= (index + 1) % puzzle->columns ? 0 : CROSSWORD_RIGHT;
    sides |= index + puzzle->columns < puzzle->area ? 0 : CROSSWORD_BOTTOM;
    for (unsigned side = 0; side < SIDES; side++)
        if (cell->bars & sides & 1U << side)
            add_property(rule, bars[side], "true");
    const pzl_node *style = pzl_get(crossword_kept_find(cell->node, XD, CROSSWORD_KEPT_CONTENT), "style");
    for (size_t i = 0; i < pzl_count(style) && pzl_kind_of(style) == PZL_MAP; i++)
        add_property(rule, pzl_key(style, i), pzl_text(pzl_item(style, i)));
}

bool xd_draw_design(struct xd_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    struct crossword_legend legend = {
        .job = puzzle->job, .pool = "OSABCDEFGHIJKLMNPQRTUVWXYZ" CROSSWORD_LEGEND_LOWER_CASE, .unlimited = true};
    pzl_buffer *picture = pzl_buffer_new(puzzle->job);
    pzl_buffer *rule = pzl_buffer_new(puzzle->job);
    for (size_t i = 0; i < puzzle->area; i++) {
        pzl_truncate(rule, 0);
        describe_cell(writer, i, rule);
        const char *symbol = puzzle->cells[i].kind == CROSSWORD_OPEN ? "." : "#";
        if (pzl_buffer_length(rule) && !(symbol = crossword_legend_symbol(&legend, pzl_buffer_text(rule))))
            return false;
        xd_append_cell(picture, puzzle, i, symbol);
    }
    if (!legend.symbols)
        return true;
    writer->design = pzl_buffer_new(puzzle->job);
    pzl_append_text(writer->design, "<style>\n");
    for (size_t i = 0; i < pzl_count(legend.symbols); i++)
        pzl_print(writer->design, "%s { %s }\n", pzl_text(pzl_item(legend.symbols, i)), pzl_key(legend.symbols, i));
    pzl_print(writer->design, "</style>\n\n%s", pzl_buffer_text(picture));
    return true;
}
