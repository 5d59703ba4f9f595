#include "drawing.h"

#include <string.h>

static pzl_result draw_scene(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node **scene)
{
    *scene = pzl_document(job);
    return pzl_scene(job, puzzle, solution, *scene);
}

static bool holds(const pzl_node *list, const pzl_node *item)
{
    for (size_t i = 0; i < pzl_count(list); i++)
        if (pzl_equal(pzl_item(list, i), item))
            return true;
    return false;
}

static pzl_node *make_key(pzl_job *job, const struct drawing *drawing)
{
    pzl_node *key = pzl_document(job);
    pzl_put_copy(key, "title", pzl_get(drawing->solved, "title"));
    pzl_put_copy(key, "language", pzl_get(drawing->solved, "language"));
    pzl_node *news = pzl_put_list(key, "blocks");
    const pzl_node *blocks = pzl_get(drawing->solved, "blocks");
    for (size_t i = 0; i < pzl_count(blocks); i++)
        if (!holds(pzl_get(drawing->plain, "blocks"), pzl_item(blocks, i)))
            pzl_put_copy(news, NULL, pzl_item(blocks, i));
    return pzl_count(news) ? key : NULL;
}

pzl_result drawing_make(pzl_job *job, const pzl_node *puzzle, bool with_solution, struct drawing *drawing)
{
    *drawing = (struct drawing){0};
    pzl_result result = draw_scene(job, puzzle, false, &drawing->plain);
    if (result != PZL_DONE || !with_solution)
        return result;
    result = draw_scene(job, puzzle, true, &drawing->solved);
    if (result != PZL_DONE)
        return result;
    drawing->key = make_key(job, drawing);
    if (pzl_out_of_memory(job))
        return PZL_NO_MEMORY;
    if (!drawing->key)
        drawing->solved = NULL;
    if (!drawing->key && pzl_option_given(job, "solution"))
        pzl_note(job, "the puzzle has no solution to show");
    return PZL_DONE;
}

const pzl_node *without_progress(pzl_job *job, const pzl_node *puzzle)
{
    if (!pzl_has(puzzle, "player") || pzl_option_given(job, "progress"))
        return puzzle;
    pzl_node *copy = pzl_clone(job, puzzle);
    pzl_remove(copy, "player");
    return copy;
}

static void empty_inputs(pzl_node *scene)
{
    const pzl_node *blocks = pzl_get(scene, "blocks");
    const pzl_node *cells = NULL;
    for (size_t i = 0; i < pzl_count(blocks) && !cells; i++)
        cells = pzl_get(pzl_item(pzl_get(pzl_item(blocks, i), "grids"), 0), "cells");
    for (size_t i = 0; i < pzl_count(cells); i++)
        if (pzl_bool(pzl_get(pzl_item(cells, i), "input"), false))
            pzl_remove(pzl_item(cells, i), "text");
}

void drawing_drop_progress(pzl_job *job, const struct drawing *drawing)
{
    if (pzl_option_given(job, "progress"))
        return;
    empty_inputs(drawing->plain);
    empty_inputs(drawing->key);
}

void drawing_ensure_title(pzl_job *job, const pzl_node *puzzle, const struct drawing *drawing)
{
    const char *title = pzl_text(pzl_get(drawing->plain, "title"));
    if (title && title[strspn(title, " \t\n")])
        return;
    const char *type = pzl_text(pzl_get(puzzle, "type"));
    char *name = pzl_recast(job, type, strlen(type), 0);
    if (!name)
        return;
    for (char *hyphen = name; (hyphen = strchr(hyphen, '-'));)
        *hyphen = ' ';
    if (*name >= 'a' && *name <= 'z')
        *name += 'A' - 'a';
    pzl_put_text(drawing->plain, "title", name);
    pzl_put_text(drawing->key, "title", name);
}
