/* From the model to a document, in the canonical form. */
#include "keys.h"
#include "model.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 9 };

static bool is_whole_number(const char *text)
{
    size_t digits = 0;
    while (text[digits] >= '0' && text[digits] <= '9')
        digits++;
    return digits > 0 && digits <= LONGEST_NUMBER && !text[digits] && (*text != '0' || digits == 1);
}

static void put_number(pzl_node *map, const char *number)
{
    if (number && is_whole_number(number))
        pzl_put_bare(map, "number", number);
    else
        pzl_put_text(map, "number", number);
}

static void put_position(const struct crossword *puzzle, pzl_node *parent, const char *key, size_t index)
{
    pzl_node *position = pzl_put_list(parent, key);
    pzl_put_int(position, NULL, (int64_t)(index / puzzle->columns));
    pzl_put_int(position, NULL, (int64_t)(index % puzzle->columns));
}

static void put_texts(pzl_node *map, const char *key, const struct crossword_texts *texts)
{
    if (!texts || texts->count == 0)
        return;
    pzl_node *list = pzl_put_list(map, key);
    for (size_t i = 0; i < texts->count; i++)
        pzl_put_text(list, NULL, texts->items[i]);
}

static void put_bits(pzl_node *map, const char *key, const char *names, unsigned bits)
{
    pzl_node *list = bits ? pzl_put_list(map, key) : NULL;
    for (; bits && *names; bits >>= 1) {
        size_t length = strcspn(names, " ");
        if (bits & 1)
            pzl_put_span(list, NULL, names, length);
        names += length + (names[length] == ' ');
    }
}

static void put_flag(pzl_node *map, const char *key, bool flag)
{
    if (flag)
        pzl_put_bool(map, key, true);
    else
        pzl_remove(map, key);
}

static const char *unless_empty(const char *text)
{
    return text && *text ? text : NULL;
}

static void write_clue(const struct crossword *puzzle, const struct crossword_clue *clue, pzl_node *list)
{
    pzl_node *map = pzl_set_place(pzl_put_map(list, NULL), clue->line, clue->column);
    put_number(map, unless_empty(clue->number));
    pzl_put_text(map, "clue", clue->text.plain ? clue->text.plain : "");
    if (crossword_is_simple(clue) && !clue->node)
        return;
    pzl_put_text(map, "label", unless_empty(clue->label));
    pzl_put_text(map, "html", clue->text.html);
    pzl_put_text(map, "answer", unless_empty(clue->answer));
    pzl_put_text(map, "enumeration", unless_empty(clue->enumeration));
    pzl_node *continued = clue->continued_count ? pzl_put_list(map, "continued") : NULL;
    for (size_t i = 0; i < clue->continued_count; i++) {
        pzl_node *reference = pzl_put_map(continued, NULL);
        pzl_put_text(reference, "direction", crossword_direction_name(clue->continued[i].direction));
        put_number(reference, clue->continued[i].number);
        crossword_copy_unknown(reference, clue->continued[i].node, CROSSWORD_REFERENCE_KEYS);
    }
    pzl_node *cells = clue->cell_count ? pzl_put_list(map, "cells") : NULL;
    for (size_t i = 0; i < clue->cell_count; i++)
        put_position(puzzle, cells, NULL, clue->cells[i]);
    pzl_put_text(map, "annotation", unless_empty(clue->annotation));
    put_texts(map, "hints", &clue->hints);
    crossword_copy_unknown(map, clue->node, CROSSWORD_CLUE_KEYS);
}

/* Whether a clue is simple, and a map is the one that it was read from and says just that. */
static bool is_written(const struct crossword_clue *clue, const pzl_node *map)
{
    const pzl_node *number = pzl_item(map, 0);
    const pzl_node *text = pzl_item(map, 1);
    return crossword_is_simple(clue) && clue->node == map && pzl_count(map) == 2 && pzl_kind_of(number) == PZL_NUMBER &&
           pzl_kind_of(text) == PZL_TEXT && pzl_text(number) == clue->number && pzl_text(text) == clue->text.plain &&
           is_whole_number(clue->number);
}

/* Most documents that are normalised were written by pzl, and their clues need not be built again. */
static bool are_written(const struct crossword *puzzle, const pzl_node *clues)
{
    if (puzzle->list_count != CROSSWORD_DIRECTIONS || pzl_count(clues) != CROSSWORD_DIRECTIONS)
        return false;
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++) {
        const struct crossword_list *list = &puzzle->lists[direction];
        const pzl_node *items = pzl_item(clues, direction);
        if (!crossword_same_text(pzl_key(clues, direction), list->name) || pzl_kind_of(items) != PZL_LIST ||
            pzl_count(items) != list->count)
            return false;
        for (size_t i = 0; i < list->count; i++)
            if (!is_written(&list->clues[i], pzl_item(items, i)))
                return false;
    }
    return true;
}

static void write_clues(const struct crossword *puzzle, pzl_node *document)
{
    pzl_node *headings = NULL;
    for (size_t i = 0; i < puzzle->list_count; i++) {
        if (!unless_empty(puzzle->lists[i].heading))
            continue;
        if (!headings)
            headings = pzl_put_map(document, "headings");
        pzl_put_text(headings, puzzle->lists[i].name, puzzle->lists[i].heading);
    }
    if (!headings)
        pzl_remove(document, "headings");
    if (crossword_clue_count(puzzle) == 0) {
        pzl_remove(document, "clues");
        return;
    }
    if (are_written(puzzle, pzl_get(document, "clues")))
        return;
    pzl_node *clues = pzl_put_map(document, "clues");
    for (size_t which = 0; which < puzzle->list_count; which++) {
        const struct crossword_list *list = &puzzle->lists[which];
        if (which >= CROSSWORD_DIRECTIONS && list->count == 0)
            continue;
        pzl_node *items = pzl_put_list(clues, list->name);
        for (size_t i = 0; i < list->count; i++)
            write_clue(puzzle, &list->clues[i], items);
    }
}

/* A bar between two cells is written once, on the cell to its left or above it. */
static unsigned written_bars(const struct crossword *puzzle, size_t index)
{
    unsigned bars = puzzle->cells[index].bars;
    if (bars && index / puzzle->columns > 0)
        bars &= ~(unsigned)CROSSWORD_TOP;
    if (bars && index % puzzle->columns > 0)
        bars &= ~(unsigned)CROSSWORD_LEFT;
    return bars;
}

static inline bool needs_whole(const struct crossword_cell *cell, const char *letters)
{
    return letters && cell->kind == CROSSWORD_OPEN && !crossword_is_capital(letters) && !crossword_shows_whole(letters);
}

static bool is_special(const struct crossword *puzzle, size_t index)
{
    const struct crossword_cell *cell = &puzzle->cells[index];
    return cell->circle || cell->shade || cell->given || cell->marks || cell->diagramless || cell->alternatives ||
           written_bars(puzzle, index) || needs_whole(cell, cell->answer) || needs_whole(cell, cell->player) ||
           (cell->node && crossword_has_unknown(cell->node, CROSSWORD_CELL_KEYS));
}

static void write_cell(const struct crossword *puzzle, size_t index, bool own_number, pzl_node *list)
{
    const struct crossword_cell *cell = &puzzle->cells[index];
    pzl_node *map = pzl_set_place(pzl_put_map(list, NULL), pzl_line_of(cell->node), pzl_column_of(cell->node));
    put_position(puzzle, map, "at", index);
    if (needs_whole(cell, cell->answer))
        pzl_put_text(map, "rebus", cell->answer);
    put_texts(map, "alternatives", cell->alternatives);
    put_flag(map, "circle", cell->circle);
    if (crossword_same_text(cell->shade, CROSSWORD_PLAIN_SHADE))
        pzl_put_bool(map, "shade", true);
    else
        pzl_put_text(map, "shade", unless_empty(cell->shade));
    put_bits(map, "bars", CROSSWORD_SIDE_NAMES, written_bars(puzzle, index));
    if (cell->given && cell->kind == CROSSWORD_OPEN && crossword_same_text(cell->given, cell->answer))
        pzl_put_bool(map, "given", true);
    else
        pzl_put_text(map, "given", cell->given);
    if (own_number)
        put_number(map, cell->number ? cell->number : "");
    if (needs_whole(cell, cell->player))
        pzl_put_text(map, "player", cell->player);
    put_bits(map, "marks", CROSSWORD_MARK_NAMES, cell->marks);
    put_flag(map, "diagramless", cell->diagramless);
    crossword_copy_unknown(map, cell->node, CROSSWORD_CELL_KEYS);
}

/* `count` is how many cells before this one start an entry. */
static bool has_usual_number(const struct crossword_cell *cell, size_t index, long *count)
{
    bool starts = false;
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++)
        starts = starts || (cell->entries[direction] && cell->entries[direction]->first == index);
    if (!starts)
        return !cell->number;
    ++*count;
    return cell->number && is_whole_number(cell->number) && strtol(cell->number, NULL, 10) == *count;
}

static void write_cells(const struct crossword *puzzle, pzl_node *document)
{
    pzl_node *list = NULL;
    long count = 0;
    for (size_t i = 0; i < puzzle->area; i++) {
        bool own_number = puzzle->own_numbers && !has_usual_number(&puzzle->cells[i], i, &count);
        if (!own_number && !is_special(puzzle, i))
            continue;
        if (!list)
            list = pzl_put_list(document, "cells");
        write_cell(puzzle, i, own_number, list);
    }
    if (!list)
        pzl_remove(document, "cells");
}

static void write_fields(const struct crossword *puzzle, pzl_node *document)
{
    pzl_node *html = pzl_get(puzzle->node, "html");
    if (puzzle->node != document)
        html = pzl_put_copy(document, "html", html);
    for (enum crossword_field field = 0; field < CROSSWORD_FIELDS; field++) {
        const char *name = crossword_field_name(field);
        struct crossword_text text = puzzle->fields[field];
        /* A value that has not changed keeps its kind, as in `difficulty: 3`. */
        if (!unless_empty(text.plain))
            pzl_remove(document, name);
        else if (!crossword_same_text(pzl_text(pzl_get(document, name)), text.plain))
            pzl_put_text(document, name, text.plain);
        if (text.html && pzl_kind_of(html) != PZL_MAP)
            html = pzl_put_map(document, "html");
        if (text.html)
            pzl_put_text(html, name, text.html);
        else
            pzl_remove(html, name);
    }
    if (pzl_count(html) == 0)
        pzl_remove(document, "html");
}

static void write_pictures(const struct crossword *puzzle, const char *plain_picture, pzl_node *document)
{
    pzl_buffer *picture = pzl_buffer_new(puzzle->job);
    if (!plain_picture)
        crossword_append_grid(picture, puzzle);
    pzl_node *grid = pzl_put_text(document, "grid", plain_picture ? plain_picture : pzl_buffer_text(picture));
    if (puzzle->grid_line && !pzl_line_of(grid))
        pzl_set_place(grid, puzzle->grid_line, 1);
    /* A blank attempt is still an attempt, and must not be marked by its grid. */
    bool played = pzl_has(document, "player");
    for (size_t i = 0; i < puzzle->area && !played && !plain_picture; i++)
        played = puzzle->cells[i].player && puzzle->cells[i].kind == CROSSWORD_OPEN;
    if (!played) {
        pzl_remove(document, "player");
        return;
    }
    pzl_truncate(picture, 0);
    crossword_append_player(picture, puzzle);
    pzl_put_span(document, "player", pzl_buffer_text(picture), pzl_buffer_length(picture));
}

static void write_timer(const struct crossword *puzzle, pzl_node *document)
{
    if (!puzzle->timer.present) {
        pzl_remove(document, "timer");
        return;
    }
    const pzl_node *before = pzl_get(puzzle->node, "timer");
    pzl_node *timer = pzl_put_map(document, "timer");
    pzl_put_int(timer, "seconds", puzzle->timer.seconds);
    pzl_put_bool(timer, "running", puzzle->timer.running);
    crossword_copy_unknown(timer, before, CROSSWORD_TIMER_KEYS);
}

/* `plain_picture` is that of crossword_plain_picture, or NULL. */
static pzl_result write_puzzle(const struct crossword *puzzle, const char *plain_picture, pzl_node *document)
{
    if (!pzl_has(document, "type"))
        pzl_put_text(document, "type", "crossword");
    write_fields(puzzle, document);
    put_flag(document, "diagramless", puzzle->diagramless);
    put_flag(document, "locked", puzzle->locked && !crossword_has_answers(puzzle));
    write_pictures(puzzle, plain_picture, document);
    write_timer(puzzle, document);
    write_clues(puzzle, document);
    if (!plain_picture)
        write_cells(puzzle, document);
    pzl_remove(document, "size");
    pzl_remove(document, "slots");
    if (puzzle->node != document)
        crossword_copy_unknown(document, puzzle->node, CROSSWORD_ROOT_KEYS);
    return pzl_checked(puzzle->job, PZL_DONE);
}

pzl_result crossword_write(const struct crossword *puzzle, pzl_node *document)
{
    return write_puzzle(puzzle, NULL, document);
}

static bool any_clue_lists_cells(const struct crossword *puzzle)
{
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++)
        for (size_t i = 0; i < puzzle->lists[direction].count; i++)
            if (puzzle->lists[direction].clues[i].cell_count)
                return true;
    return false;
}

static pzl_result emit(struct crossword *puzzle, bool played)
{
    if ((!puzzle->entries || puzzle->own_numbers) && !crossword_number(puzzle))
        return pzl_failure(puzzle->job);
    if (any_clue_lists_cells(puzzle) && !(crossword_link(puzzle) && crossword_simplify_clues(puzzle)))
        return pzl_failure(puzzle->job);
    pzl_node *document = puzzle->home ? puzzle->home : pzl_document(puzzle->job);
    if (played)
        pzl_put_text(document, "player", "");
    const char *plain_picture = crossword_plain_picture(puzzle);
    pzl_result result = write_puzzle(puzzle, plain_picture, document);
    if (result != PZL_DONE)
        return result;
    if (puzzle->home)
        crossword_attach(puzzle, plain_picture != NULL);
    return pzl_emit(puzzle->job, document);
}

pzl_result crossword_emit(struct crossword *puzzle)
{
    return emit(puzzle, false);
}

pzl_result crossword_emit_playable(struct crossword *puzzle)
{
    return emit(puzzle, pzl_option_given(puzzle->job, "key") || pzl_option_given(puzzle->job, "grade"));
}
