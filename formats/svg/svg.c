/* The `svg` format: a puzzle's pages, one below the other. */
#include <stdlib.h>
#include <string.h>

#include "drawing.h"
#include "page.h"
#include "svg_painter.h"

static const char highlighted_cell[] = "#ffb9b2";
static const char highlighted_block[] = "#8c1d18";

static void append_size(pzl_buffer *out, struct paper size, const char *before, const char *between, const char *after)
{
    pzl_append_text(out, before);
    svg_append_length(out, size.width);
    pzl_append_text(out, between);
    svg_append_length(out, size.height);
    pzl_append_text(out, after);
}

static void append_document(pzl_buffer *out, const struct scene *scene, struct paper size, const pzl_buffer *elements)
{
    pzl_append_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"");
    append_size(out, size, " width=\"", "pt\" height=\"", "pt\"");
    append_size(out, size, " viewBox=\"0 0 ", " ", "\" " SVG_DEFAULTS);
    if (scene->language) {
        pzl_append_text(out, " xml:lang=\"");
        pzl_append_escaped(out, scene->language);
        pzl_append_text(out, "\"");
    }
    pzl_append_text(out, ">\n<title>");
    pzl_append_escaped(out, scene->title ? scene->title : "");
    pzl_append_text(out, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n");
    pzl_append(out, pzl_buffer_text(elements), pzl_buffer_length(elements));
    pzl_append_text(out, "</svg>\n");
}

/* Tints a cell of the scene's first grids, which stand for the layers. A place that has no cell is passed over. */
static void highlight(pzl_node *scene, const char *place)
{
    long at[] = {0, 0, 1};
    for (size_t axis = 0; axis < sizeof at / sizeof *at && *place; axis++) {
        char *end;
        at[axis] = strtol(place, &end, 10);
        place = end + (*end == ',');
    }
    const pzl_node *blocks = pzl_get(scene, "blocks");
    const pzl_node *grids = NULL;
    for (size_t i = 0; i < pzl_count(blocks) && !grids; i++)
        grids = pzl_get(pzl_item(blocks, i), "grids");
    const pzl_node *grid = at[2] >= 1 ? pzl_item(grids, (size_t)at[2] - 1) : NULL;
    int64_t columns = pzl_int(pzl_get(grid, "columns"), 0);
    if (at[0] < 1 || at[0] > PZL_SCENE_MAX_CELLS || at[1] < 1 || at[1] > columns || columns > PZL_SCENE_MAX_CELLS)
        return;
    pzl_node *cell = pzl_item(pzl_get(grid, "cells"), (size_t)((at[0] - 1) * columns + at[1] - 1));
    pzl_put_text(cell, "colour", pzl_has(cell, "block") ? highlighted_block : highlighted_cell);
    if (pzl_has(cell, "block"))
        pzl_put_bool(cell, "block", false);
}

static pzl_result write_svg(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    puzzle = without_progress(job, puzzle);
    if (!puzzle)
        return PZL_NO_MEMORY;
    struct drawing drawing;
    pzl_result result = drawing_make(job, puzzle, pzl_option_given(job, "solution"), &drawing);
    if (result != PZL_DONE)
        return result;
    drawing_ensure_title(job, puzzle, &drawing);
    const char *place;
    for (size_t i = 0; (place = pzl_option_nth(job, "highlight", i)); i++) {
        if (place[strspn(place, "0123456789,")] || !strchr(place, ','))
            return pzl_usage(job, "--highlight takes a cell such as 3,4, not \"%s\"", place);
        highlight(drawing.plain, place);
        highlight(drawing.key, place);
    }
    const struct scene *scene = scene_read(job, drawing.plain);
    const struct scene *key = scene && drawing.key ? scene_read(job, drawing.key) : NULL;
    if (!scene || (drawing.key && !key))
        return pzl_failure(job);

    struct svg_painter svg = svg_painter_new(job, pzl_buffer_new(job));
    struct sheet sheet = sheet_begin(&svg.painter, paper_chosen(job));
    sheet.cropped = !pzl_option_given(job, "paper");
    page_print_puzzle(&sheet, scene, 0);
    if (key) {
        page_begin_keys(&sheet, key, false);
        page_print_key(&sheet, key, 0);
    }
    sheet_end(&sheet);
    append_document(out, scene, (struct paper){sheet.paper.width, svg.top}, svg.out);
    return PZL_DONE;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_option options[] = {
        PAPER_OPTION("make whole pages (default: as wide as a4, and cropped)"),
        PROGRESS_OPTION,
        PZL_OPTION(.name = "highlight", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_WRITING, .value = "ROW,COLUMN",
                   .help = "tint this cell, counted from 1; may be repeated"),
        {0},
    };
    static const pzl_codec codec = {.size = sizeof codec, .suffixes = "svg", .write = write_svg};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "svg", .summary = "a picture for documents and web pages",
                   .options = options, .table = &codec),
        {0},
    };
    return exports;
}
