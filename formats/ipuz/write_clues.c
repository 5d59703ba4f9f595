/* Writing the clue lists. A clue is a pair of its number and its text unless it needs an object. */
#include "file.h"

#include <string.h>

static const char *const direction_keys[CROSSWORD_DIRECTIONS] = {"Across", "Down"};

/* Whether the file listed the parts of this linked clue as `numbers`, which can still say it. */
static bool uses_numbers(const struct crossword_clue *clue, size_t list)
{
    for (size_t i = 0; i < clue->continued_count; i++) {
        if (clue->continued[i].direction != list)
            return false;
    }
    return clue->number &&
           pzl_bool(pzl_get(crossword_kept_find(clue->node, IPUZ, CROSSWORD_KEPT_SPELLING), "numbers"), false);
}

static void write_numbers(const struct crossword_clue *clue, size_t list, pzl_node *object)
{
    if (uses_numbers(clue, list)) {
        pzl_node *numbers = pzl_put_list(object, "numbers");
        ipuz_put_label(numbers, NULL, clue->number);
        for (size_t i = 0; i < clue->continued_count; i++)
            ipuz_put_label(numbers, NULL, clue->continued[i].number);
        return;
    }
    ipuz_put_label(object, "number", clue->number);
    pzl_node *continued = clue->continued_count ? pzl_put_list(object, "continued") : NULL;
    for (size_t i = 0; i < clue->continued_count; i++) {
        pzl_node *reference = pzl_put_map(continued, NULL);
        pzl_put_text(reference, "direction", direction_keys[clue->continued[i].direction]);
        pzl_put_text(reference, "number", clue->continued[i].number);
        ipuz_put_kept(reference, crossword_kept_find(clue->continued[i].node, IPUZ, CROSSWORD_KEPT_CONTENT), "");
    }
}

static void write_cells(const struct crossword *puzzle, const struct crossword_clue *clue, pzl_node *object)
{
    int64_t first =
        pzl_int(pzl_get(crossword_kept_find(puzzle->node, IPUZ, CROSSWORD_KEPT_SPELLING), "first-cell"), 1) != 0;
    pzl_node *cells = clue->cell_count ? pzl_put_list(object, "cells") : NULL;
    for (size_t i = 0; i < clue->cell_count; i++) {
        pzl_node *pair = pzl_put_list(cells, NULL);
        pzl_put_int(pair, NULL, (int64_t)(clue->cells[i] % puzzle->columns) + first);
        pzl_put_int(pair, NULL, (int64_t)(clue->cells[i] / puzzle->columns) + first);
    }
}

static bool needs_object(const struct crossword_clue *clue)
{
    return !clue->number || clue->label || clue->answer || clue->enumeration || clue->annotation || clue->hints.count ||
           clue->continued_count || clue->cell_count || crossword_kept_find(clue->node, IPUZ, CROSSWORD_KEPT_SPELLING);
}

static void write_object(const struct ipuz_file *file, const struct crossword_clue *clue, size_t list, pzl_node *object)
{
    write_numbers(clue, list, object);
    pzl_put_text(object, "label", clue->label);
    ipuz_put_html(file, object, "clue", clue->text);
    pzl_put_text(object, "enumeration", ipuz_part_words(file->job, clue->enumeration, ' '));
    pzl_put_text(object, "answer", clue->answer);
    if (clue->annotation)
        ipuz_put_html(file, object, "explanation", (struct crossword_text){.plain = clue->annotation});
    pzl_node *hints = clue->hints.count ? pzl_put_list(object, "hints") : NULL;
    for (size_t i = 0; i < clue->hints.count; i++)
        ipuz_put_html(file, hints, NULL, (struct crossword_text){.plain = clue->hints.items[i]});
    write_cells(file->puzzle, clue, object);
    ipuz_put_kept(object, crossword_kept_find(clue->node, IPUZ, CROSSWORD_KEPT_CONTENT), "solution");
    ipuz_put_kept(object, crossword_kept_find(clue->node, IPUZ, CROSSWORD_KEPT_SECRET), "");
}

/* Whether a list's name is one of the format's directions, perhaps with a heading. */
static bool is_direction(const char *name)
{
    static const char *const directions[] = {
        "Across", "Down", "Diagonal", "Diagonal Up", "Diagonal Down Left", "Diagonal Up Left", "Zones", "Clues"};
    for (size_t i = 0; i < sizeof directions / sizeof *directions; i++)
        if (strlen(directions[i]) == strcspn(name, ":") && strncmp(name, directions[i], strlen(directions[i])) == 0)
            return true;
    return false;
}

static const char *key_for(const struct ipuz_file *file, const pzl_node *lists, size_t index)
{
    const struct crossword_list *list = &file->puzzle->lists[index];
    const char *key = index < CROSSWORD_DIRECTIONS ? direction_keys[index] : list->name;
    if (!is_direction(key) && list->heading && strcmp(list->heading, key) != 0)
        crossword_lose(file->puzzle, &ipuz_format, "both a name and a heading for the list \"%.80s\"", key);
    if (!is_direction(key))
        key = pzl_format(file->job, IPUZ_OTHER_LIST "%s", list->heading ? list->heading : key);
    else if (list->heading)
        key = pzl_format(file->job, "%s:%s", key, list->heading);
    /* One list's name can spell another's name and heading. */
    while (*key && pzl_get(lists, key))
        key = pzl_format(file->job, "%s ", key);
    return key;
}

void ipuz_write_clues(struct ipuz_file *file)
{
    pzl_node *lists = pzl_put_map(file->root, "clues");
    for (size_t index = 0; index < file->puzzle->list_count; index++) {
        const struct crossword_list *list = &file->puzzle->lists[index];
        pzl_node *clues = list->count ? pzl_put_list(lists, key_for(file, lists, index)) : NULL;
        for (size_t i = 0; i < list->count; i++) {
            const struct crossword_clue *clue = &list->clues[i];
            if (needs_object(clue)) {
                write_object(file, clue, index, pzl_put_map(clues, NULL));
                continue;
            }
            pzl_node *pair = pzl_put_list(clues, NULL);
            ipuz_put_label(pair, NULL, clue->number);
            ipuz_put_html(file, pair, NULL, clue->text);
        }
    }
}
