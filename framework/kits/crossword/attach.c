/* A puzzle is built once: by the format that reads it, or else by crossword_normalise. It is then left with its
 * document for the next step. That may be another job on another thread, so everything that the puzzle points to is
 * first moved to the document's memory, where its cells, entries and clues are already.
 *
 * The next step trusts the puzzle as if crossword_read had checked it. So each function here says whether reading would
 * give just the same, and if one does not, nothing is attached and the document is read as any other. */
#include "model.h"
#include "read.h"

#include <string.h>

const struct crossword_clue crossword_empty_clue = {0};

static const char *text_under(const pzl_node *map, const char *key)
{
    const char *text = pzl_text(pzl_get(map, key));
    return text && *text ? text : NULL;
}

static void *copy_of(const struct crossword *puzzle, const void *items, size_t count, size_t size)
{
    void *copy = count ? crossword_alloc(puzzle, count, size) : NULL;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

static bool move_letters(const struct crossword *puzzle, const char **letters)
{
    const char *text = *letters;
    if (crossword_is_capital(text))
        *letters = crossword_capital(*text);
    else if (text)
        *letters = copy_of(puzzle, text, strlen(text) + 1, 1);
    else
        return true;
    return crossword_is_capital(text) || crossword_same_text(text, crossword_letters(puzzle->job, text, strlen(text)));
}

static void move_texts(const struct crossword *puzzle, struct crossword_texts *texts, const pzl_node *list)
{
    texts->capacity = texts->count = pzl_count(list);
    texts->items = texts->count ? crossword_alloc(puzzle, texts->count, sizeof *texts->items) : NULL;
    for (size_t i = 0; texts->items && i < texts->count; i++)
        texts->items[i] = pzl_text(pzl_item(list, i));
}

static bool move_styled(const struct crossword *puzzle, struct crossword_text *text, const char *plain,
                        const char *html)
{
    *text = (struct crossword_text){plain, html};
    struct crossword_text safe = html ? crossword_from_html(puzzle->job, html, NULL) : *text;
    return !html || (!crossword_is_blank(plain) && crossword_same_text(safe.plain, plain) &&
                     crossword_same_text(safe.html, html));
}

static bool is_usual_shade(const char *shade)
{
    return !shade || strcmp(shade, CROSSWORD_PLAIN_SHADE) == 0 ||
           (*shade == '#' && strlen(shade) == strlen("#rrggbb") && !shade[1 + strspn(shade + 1, "0123456789abcdef")]);
}

static bool move_special_cell(const struct crossword *puzzle, const pzl_node *map)
{
    size_t index;
    if (!crossword_read_position(puzzle, pzl_get(map, "at"), &index))
        return false;
    struct crossword_cell *cell = &puzzle->cells[index];
    cell->node = map;
    cell->shade = text_under(map, "shade");
    if (pzl_get(map, "number"))
        cell->number = text_under(map, "number");
    bool same = is_usual_shade(cell->shade) && move_letters(puzzle, &cell->given);
    const pzl_node *alternatives = pzl_get(map, "alternatives");
    cell->alternatives = alternatives ? crossword_alloc(puzzle, 1, sizeof *cell->alternatives) : NULL;
    if (cell->alternatives)
        move_texts(puzzle, cell->alternatives, alternatives);
    for (size_t i = 0; same && cell->alternatives && cell->alternatives->items && i < cell->alternatives->count; i++)
        same = move_letters(puzzle, &cell->alternatives->items[i]);
    return same;
}

static bool move_cells(const struct crossword *puzzle, const pzl_node *special)
{
    for (struct crossword_cell *cell = puzzle->cells, *end = cell + puzzle->area; cell < end; cell++) {
        cell->node = NULL;
        if (cell->kind != CROSSWORD_OPEN)
            cell->answer = cell->player = NULL;
        else if (crossword_is_capital(cell->answer) && !cell->player)
            cell->answer = crossword_capital(*cell->answer);
        else if (!move_letters(puzzle, &cell->answer) || !move_letters(puzzle, &cell->player))
            return false;
    }
    for (size_t i = 0; i < pzl_count(special); i++)
        if (!move_special_cell(puzzle, pzl_item(special, i)))
            return false;
    for (size_t i = 0; puzzle->own_numbers && i < puzzle->entry_count; i++)
        puzzle->entries[i].number = puzzle->cells[puzzle->entries[i].first].number;
    return true;
}

static bool move_clue(const struct crossword *puzzle, struct crossword_clue *clue, const pzl_node *map)
{
    /* The number, if there is one, and the text are written first. Most clues have nothing else. */
    bool numbered = clue->number && *clue->number;
    const char *plain = pzl_text(pzl_item(map, numbered));
    plain = plain && *plain ? plain : NULL;
    clue->number = numbered ? pzl_text(pzl_item(map, 0)) : NULL;
    clue->text.plain = plain;
    clue->node = map;
    if (crossword_is_simple(clue)) {
        clue->cell_capacity = 0; /* crossword_simplify_clues leaves an array of the job */
        return true;
    }
    clue->label = clue->label ? text_under(map, "label") : NULL;
    clue->answer = clue->answer ? text_under(map, "answer") : NULL;
    clue->enumeration = clue->enumeration ? text_under(map, "enumeration") : NULL;
    clue->annotation = clue->annotation ? text_under(map, "annotation") : NULL;
    move_texts(puzzle, &clue->hints, clue->hints.count ? pzl_get(map, "hints") : NULL);
    clue->cells = copy_of(puzzle, clue->cells, clue->cell_count, sizeof *clue->cells);
    clue->cell_capacity = clue->cell_count;
    clue->continued = copy_of(puzzle, clue->continued, clue->continued_count, sizeof *clue->continued);
    clue->continued_capacity = clue->continued_count;
    for (size_t i = 0; clue->continued && i < clue->continued_count; i++) {
        clue->continued[i].node = pzl_item(pzl_get(map, "continued"), i);
        clue->continued[i].number = text_under(clue->continued[i].node, "number");
        if (crossword_is_blank(clue->continued[i].number))
            return false;
    }
    return !(clue->enumeration && *clue->enumeration == '(') &&
           move_styled(puzzle, &clue->text, plain, clue->text.html ? text_under(map, "html") : NULL);
}

static bool move_lists(struct crossword *puzzle, const pzl_node *lists, const pzl_node *headings)
{
    if (puzzle->list_count != (lists ? pzl_count(lists) : CROSSWORD_DIRECTIONS))
        return false;
    for (size_t which = 0; which < puzzle->list_count; which++) {
        struct crossword_list *list = &puzzle->lists[which];
        list->name = which < CROSSWORD_DIRECTIONS ? crossword_direction_name(which) : pzl_key(lists, which);
        list->heading = text_under(headings, list->name);
        const pzl_node *items = pzl_item(lists, which);
        for (size_t i = 0; i < list->count; i++)
            if (!move_clue(puzzle, &list->clues[i], pzl_item(items, i)))
                return false;
    }
    return true;
}

static bool move_fields(struct crossword *puzzle, const pzl_node *document)
{
    const pzl_node *html = pzl_get(document, "html");
    for (enum crossword_field field = 0; field < CROSSWORD_FIELDS; field++) {
        struct crossword_text *text = &puzzle->fields[field];
        const char *name = crossword_field_name(field);
        if ((text->plain || text->html) &&
            !move_styled(puzzle, text, text_under(document, name), text_under(html, name)))
            return false;
    }
    return !puzzle->timer.present || puzzle->timer.seconds >= 0;
}

void crossword_attach(struct crossword *puzzle, bool plain)
{
    pzl_node *document = puzzle->home;
    puzzle->node = document;
    puzzle->spare_nodes = NULL;
    puzzle->locked = puzzle->locked && !crossword_has_answers(puzzle);
    puzzle->grid_line = crossword_grid_line(pzl_get(document, "grid"));
    bool same = move_fields(puzzle, document) && (plain || move_cells(puzzle, pzl_get(document, "cells"))) &&
                move_lists(puzzle, pzl_get(document, "clues"), pzl_get(document, "headings"));
    if (same && !pzl_out_of_memory(puzzle->job))
        crossword_give_back(puzzle, document);
}

void crossword_give_back(struct crossword *puzzle, pzl_node *document)
{
    pzl_attach(document, CROSSWORD_LAYOUT, puzzle);
}

struct crossword *crossword_detach(pzl_job *job, const pzl_node *document)
{
    struct crossword *puzzle = pzl_detach(document, CROSSWORD_LAYOUT);
    if (puzzle) {
        puzzle->job = job;
        puzzle->home = NULL; /* others may be reading the document, so what is added now belongs to the job */
    }
    return puzzle;
}
