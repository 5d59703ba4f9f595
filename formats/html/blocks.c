#include "blocks.h"

#include <math.h>
#include <string.h>

#include "figure.h"
#include "svg_painter.h"
#include "wording.h"

enum { FEW_GRIDS = 5 };

void append_between(pzl_buffer *out, const char *before, const char *text, const char *after)
{
    if (!text)
        return;
    pzl_append_text(out, before);
    pzl_append_escaped(out, text);
    pzl_append_text(out, after);
}

void append_json_attribute(const struct page *page, const char *name, const pzl_node *value)
{
    pzl_buffer *json = pzl_buffer_new(page->job);
    pzl_append_json(json, value);
    pzl_print(page->out, " %s", name);
    append_between(page->out, "=\"", pzl_buffer_text(json), "\"");
}

/* The styles keep line feeds as they are. */
static void append_spans(pzl_buffer *out, const struct span *spans)
{
    for (const struct span *span = spans; span->text; span++) {
        for (int bit = 0; bit < STYLE_COUNT; bit++)
            if (span->styles >> bit & 1)
                pzl_print(out, "<%s>", STYLE_TAGS[bit]);
        pzl_append_escaped(out, span->text);
        for (int bit = STYLE_COUNT - 1; bit >= 0; bit--)
            if (span->styles >> bit & 1)
                pzl_print(out, "</%s>", STYLE_TAGS[bit]);
    }
}

/* What a screen reader says for a picture: its letters, row by row. */
static void append_description(const struct page *page, const struct grid *grid)
{
    pzl_print(page->out, "%s:", phrase("picture", page->scene->korean));
    for (size_t i = 0; i < grid->rows * grid->columns; i++) {
        const struct cell *cell = &grid->cells[i];
        append_between(page->out, " ", cell->text ? cell->text : cell->symbol, "");
        append_between(page->out, " ", cell->marks ? cell->marks[SPOT_CENTRE].text : NULL, "");
        append_between(page->out, " ", cell->split ? cell->split->lower : NULL, "\\");
        append_between(page->out, " \\", cell->split ? cell->split->upper : NULL, "");
        pzl_append_text(page->out, (i + 1) % grid->columns ? "" : ";");
    }
}

static void append_picture(const struct page *page, const struct grid *grid, size_t side)
{
    pzl_buffer *out = page->out;
    size_t width = (size_t)ceil(grid->width * (double)side) + 2 * RIM;
    size_t height = (size_t)ceil(grid->height * (double)side) + 2 * RIM;
    pzl_append_text(out, "<figure>");
    append_between(out, "<figcaption>", grid->caption, "</figcaption>");
    pzl_print(out, "<svg width=\"%zu\" viewBox=\"0 0 %zu %zu\" " SVG_DEFAULTS " role=\"img\" aria-label=\"", width,
              width, height);
    append_description(page, grid);
    pzl_append_text(out, "\">\n");
    struct svg_painter svg = svg_painter_new(page->job, out);
    figure_paint(&svg.painter, grid, (struct point){RIM, RIM}, (double)side);
    pzl_append_text(out, "</svg></figure>\n");
}

static void append_list(const struct page *page, const struct block *block)
{
    pzl_append_text(page->out, "<ul>\n");
    for (const struct item *item = block->items; item < block->items + block->item_count; item++) {
        pzl_append_text(page->out, "<li");
        if (pzl_kind_of(item->cells) == PZL_LIST)
            append_json_attribute(page, "data-cells", item->cells);
        append_between(page->out, "><span class=\"label\">", item->label ? item->label : "", "</span> ");
        pzl_append_text(page->out, "<span class=\"text\" dir=\"auto\">");
        append_spans(page->out, item->spans);
        pzl_append_text(page->out, "</span></li>\n");
    }
    pzl_append_text(page->out, "</ul>\n");
}

void append_block(const struct page *page, const struct block *block)
{
    pzl_buffer *out = page->out;
    pzl_append_text(out, block->is_list ? "<section class=\"list\">\n" : "<section>\n");
    append_between(out, "<h2 dir=\"auto\">", block->heading, "</h2>\n");
    if (block->grid_count > 0) {
        pzl_append_text(out, "<div class=\"pictures\"");
        if (block->stepped > 0)
            pzl_print(out, " data-stepped=\"%zu\"", block->stepped);
        pzl_append_text(out, ">\n");
        bool is_few = (block->stepped > 0 ? block->stepped : block->grid_count) <= FEW_GRIDS;
        for (const struct grid *grid = block->grids; grid < block->grids + block->grid_count; grid++)
            if (grid != page->scene->board)
                append_picture(page, grid, is_few ? LARGE_CELL : SMALL_CELL);
        pzl_append_text(out, "</div>\n");
    } else if (block->is_list) {
        append_list(page, block);
    } else if (block->item_count > 0) {
        pzl_append_text(out, "<p class=\"text\" dir=\"auto\">");
        append_spans(out, block->items->spans);
        pzl_append_text(out, "</p>\n");
    }
    pzl_append_text(out, "</section>\n");
}
