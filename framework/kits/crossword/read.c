/* From a document to the model: the grid, the player's letters and the metadata. */
#include "read.h"
#include "model.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = 400 };

bool crossword_reject(pzl_job *job, const pzl_node *where, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    pzl_error(job, where, "malformed", "%s", message);
    return false;
}

bool crossword_read_text(pzl_job *job, const pzl_node *map, const char *key, const char **text)
{
    const pzl_node *node = pzl_get(map, key);
    if (!node)
        return true;
    if (pzl_kind_of(node) == PZL_LIST || pzl_kind_of(node) == PZL_MAP)
        return crossword_reject(job, node, "`%s` must be text; in YAML, put quotes round it", key);
    const char *found = pzl_text(node);
    /* The answer NULL is text, but `null` and `~` mean that there is none. */
    bool none = !found || !*found || (pzl_kind_of(node) == PZL_NULL && (*found == 'n' || *found == '~'));
    if (!none)
        *text = found;
    return true;
}

bool crossword_read_flag(pzl_job *job, const pzl_node *map, const char *key, bool *flag)
{
    if (!pzl_has(map, key))
        return true;
    const pzl_node *node = pzl_get(map, key);
    *flag = pzl_bool(node, false);
    return *flag == pzl_bool(node, true) || crossword_reject(job, node, "`%s` must be true or false", key);
}

static bool same_but_for_spaces(const char *one, const char *other)
{
    for (;; one++, other++) {
        one += strspn(one, " \t\r\n");
        other += strspn(other, " \t\r\n");
        if (*one != *other || !*one)
            return *one == *other;
    }
}

void crossword_read_styled(pzl_job *job, const pzl_node *html, struct crossword_text *text)
{
    bool dropped = false;
    struct crossword_text styled = crossword_from_html(job, pzl_text(html), &dropped);
    if (crossword_is_blank(styled.plain))
        return;
    if (!text->plain || strcmp(text->plain, crossword_unstyled(job, styled)) == 0)
        text->plain = styled.plain;
    if (!same_but_for_spaces(text->plain, styled.plain)) {
        pzl_warn(job, html, "lossy", "`html` does not say the same as the plain text beside it, so it is left out");
        return;
    }
    if (dropped)
        pzl_warn(job, html, "lossy", "the links, pictures and colours of `html` are left out");
    text->html = styled.html;
}

bool crossword_read_position(const struct crossword *puzzle, const pzl_node *node, size_t *index)
{
    int64_t row = pzl_int(pzl_item(node, 0), INT64_MIN);
    int64_t column = pzl_int(pzl_item(node, 1), INT64_MIN);
    if (pzl_kind_of(node) != PZL_LIST || pzl_count(node) != 2 || row == INT64_MIN || column == INT64_MIN)
        return crossword_reject(puzzle->job, node, "a cell is named by [row, column], counted from 0");
    if (row < 0 || column < 0 || (size_t)row >= puzzle->rows || (size_t)column >= puzzle->columns)
        return crossword_reject(puzzle->job, node,
                                "[%lld, %lld] is outside the grid, which runs from [0, 0] to [%zu, %zu]",
                                (long long)row, (long long)column, puzzle->rows - 1, puzzle->columns - 1);
    *index = (size_t)row * puzzle->columns + (size_t)column;
    return true;
}

size_t crossword_value_count(const pzl_node *node)
{
    if (pzl_kind_of(node) == PZL_LIST)
        return pzl_count(node);
    return node && pzl_kind_of(node) != PZL_NULL;
}

const pzl_node *crossword_value(const pzl_node *node, size_t index)
{
    return pzl_kind_of(node) == PZL_LIST ? pzl_item(node, index) : node;
}

static const pzl_picture *read_picture(pzl_job *job, const pzl_node *node, const char *what)
{
    return pzl_picture_read(job, node,
                            PZL_PICTURE_FORM(.what = what, .flags = PZL_PICTURE_UPPER, .max_side = CROSSWORD_MAX_SIDE));
}

/* A grid that starts on the line of its key does not have a line for each row. */
size_t crossword_grid_line(const pzl_node *grid)
{
    return pzl_column_of(grid) <= strlen("grid: ") ? pzl_line_of(grid) : 0;
}

static bool check_size(pzl_job *job, const pzl_node *size, const int32_t extent[PZL_AXES])
{
    int64_t rows;
    int64_t columns;
    crossword_read_size(size, &rows, &columns);
    return (rows == extent[PZL_ROW] && columns == extent[PZL_COLUMN]) ||
           crossword_reject(job, size, "`size` does not fit `grid`, which is %dx%d; a grid needs no size",
                            extent[PZL_ROW], extent[PZL_COLUMN]);
}

static struct crossword *read_grid(pzl_job *job, const pzl_node *document, pzl_node *home)
{
    const pzl_node *grid = pzl_get(document, "grid");
    if (pzl_has(document, "slots") == pzl_has(document, "grid")) {
        crossword_reject(job, grid ? grid : document, "a crossword needs either `grid`, or `size` and `slots`");
        return NULL;
    }
    if (!pzl_has(document, "grid"))
        return crossword_read_slots(job, document, home);
    const pzl_picture *picture = read_picture(job, grid, "`grid`");
    if (!picture || (pzl_has(document, "size") && !check_size(job, pzl_get(document, "size"), picture->extent)))
        return NULL;
    struct crossword *puzzle = crossword_new_in(job, home, picture->extent[PZL_ROW], picture->extent[PZL_COLUMN]);
    if (!puzzle)
        return NULL;
    for (size_t i = 0; i < puzzle->area; i++)
        crossword_set_cell(&puzzle->cells[i], picture->texts[i]);
    puzzle->grid_line = crossword_grid_line(grid);
    return puzzle;
}

static bool read_player(struct crossword *puzzle, const pzl_node *player)
{
    const pzl_picture *picture = read_picture(puzzle->job, player, "`player`");
    if (!picture)
        return false;
    size_t rows = picture->extent[PZL_ROW];
    size_t columns = picture->extent[PZL_COLUMN];
    if (rows != puzzle->rows || columns != puzzle->columns)
        return crossword_reject(puzzle->job, player,
                                "`player` has %zu rows and %zu columns, but the grid has %zu and %zu", rows, columns,
                                puzzle->rows, puzzle->columns);
    for (size_t i = 0; i < puzzle->area; i++) {
        struct crossword_cell entered = {0};
        crossword_set_cell(&entered, picture->texts[i]);
        const char *letters = entered.answer;
        if (!letters)
            continue;
        if (puzzle->cells[i].kind == CROSSWORD_OPEN)
            puzzle->cells[i].player = letters;
        else
            pzl_warn(puzzle->job, player, "lossy", "the player's %s at %s is on a block, so it is left out", letters,
                     crossword_cell_name(puzzle, i));
    }
    return true;
}

static bool read_fields(struct crossword *puzzle, const pzl_node *document)
{
    const pzl_node *html = pzl_get(document, "html");
    if (pzl_has(document, "html") && pzl_kind_of(html) != PZL_MAP)
        return crossword_reject(puzzle->job, html, "`html` must be a map, such as {title: \"<i>Spring</i>\"}");
    for (enum crossword_field field = 0; field < CROSSWORD_FIELDS; field++) {
        const char *name = crossword_field_name(field);
        const char *styled = NULL;
        if (!crossword_read_text(puzzle->job, document, name, &puzzle->fields[field].plain) ||
            !crossword_read_text(puzzle->job, html, name, &styled))
            return false;
        if (styled)
            crossword_read_styled(puzzle->job, pzl_get(html, name), &puzzle->fields[field]);
    }
    return true;
}

static bool read_timer(struct crossword *puzzle, const pzl_node *timer)
{
    puzzle->timer.present = true;
    puzzle->timer.seconds = pzl_int(pzl_kind_of(timer) == PZL_MAP ? pzl_get(timer, "seconds") : timer, -1);
    if (puzzle->timer.seconds < 0)
        return crossword_reject(puzzle->job, timer, "`timer` needs `seconds`, a whole number from 0");
    return crossword_read_flag(puzzle->job, timer, "running", &puzzle->timer.running);
}

struct crossword *crossword_parse(pzl_job *job, const pzl_node *document, pzl_node *home)
{
    struct crossword *puzzle = read_grid(job, document, home);
    if (!puzzle)
        return NULL;
    puzzle->node = document;
    bool read = read_fields(puzzle, document) &&
                crossword_read_flag(job, document, "diagramless", &puzzle->diagramless) &&
                crossword_read_flag(job, document, "locked", &puzzle->locked) &&
                (!pzl_has(document, "timer") || read_timer(puzzle, pzl_get(document, "timer"))) &&
                (!pzl_has(document, "player") || read_player(puzzle, pzl_get(document, "player"))) &&
                crossword_read_cells(puzzle, pzl_get(document, "cells")) && crossword_read_clues(puzzle, document);
    /* Answers that were typed in win over scrambled ones. */
    puzzle->locked = puzzle->locked && !crossword_has_answers(puzzle);
    return read && !pzl_out_of_memory(job) ? puzzle : NULL;
}

struct crossword *crossword_read(pzl_job *job, const pzl_node *document)
{
    struct crossword *puzzle = crossword_detach(job, document);
    if (!puzzle)
        puzzle = crossword_parse(job, document, NULL);
    return puzzle && crossword_link(puzzle) ? puzzle : NULL;
}
