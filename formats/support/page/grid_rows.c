#include "grid_rows.h"

#include <math.h>

#include "columns.h"
#include "figure.h"

enum { CAPTION_SIZE = 9, CAPTION_HEIGHT = 15, GRID_GAP = 16, HEADING_GAP = 6 };

/* Several grids shrink, down to this side of a cell, until they take only a part of the frame's height. */
enum { SMALL_CELL = 9 };
static const double FAIR_SHARE = 0.36;
static const double SHRINKING = 0.92;

struct grid_rows {
    struct sheet *sheet;
    const struct block *block;
    double *caption_widths;
    double caption_height; /* 0 if no grid has one */
    double side;
};

static double slot_width(const struct grid_rows *layout, size_t index)
{
    return fmax(layout->block->grids[index].width * layout->side, layout->caption_widths[index]);
}

/* Where the row of grids that starts with this one ends, and how high it is. */
static size_t row_end(const struct grid_rows *layout, size_t first, double *height)
{
    double room = layout->sheet->width + GRID_GAP;
    size_t end = first;
    *height = 0;
    while (end < layout->block->grid_count && ((room -= slot_width(layout, end) + GRID_GAP) >= 0 || end == first))
        *height = fmax(*height, layout->caption_height + layout->block->grids[end++].height * layout->side);
    return end;
}

static double total_height(const struct grid_rows *layout)
{
    double total = -GRID_GAP;
    double height;
    for (size_t first = 0; first < layout->block->grid_count; total += height + GRID_GAP)
        first = row_end(layout, first, &height);
    return total;
}

static void choose_side(struct grid_rows *layout, double heading_height)
{
    const struct sheet *sheet = layout->sheet;
    const struct block *block = layout->block;
    double frame = sheet->bottom - sheet->top;
    /* A grid shrinks a little to stay with what is above it, rather than leave that alone on its page. */
    double left = sheet->bottom - sheet->y - 2 * BLOCK_GAP;
    double room = fmax(left > frame / 2 ? left : frame - heading_height, frame / 2) - layout->caption_height;
    for (const struct grid *grid = block->grids; grid < block->grids + block->grid_count; grid++)
        layout->side = fmin(layout->side, fmin(sheet->width / grid->width, room / grid->height));
    while (block->grid_count > 1 && layout->side > SMALL_CELL && total_height(layout) > FAIR_SHARE * frame)
        layout->side *= SHRINKING;
}

static void paint_row(const struct grid_rows *layout, size_t first, size_t end)
{
    const struct sheet *sheet = layout->sheet;
    double x = sheet->left;
    for (size_t i = first; i < end; i++) {
        const struct grid *grid = &layout->block->grids[i];
        double size = CAPTION_SIZE * fmin(1, sheet->width / slot_width(layout, i));
        struct lettering caption = {{x, sheet->y + CAPTION_SIZE}, ANCHOR_LEFT, size, BLACK, NULL};
        if (grid->caption)
            paint_text(sheet->painter, caption, grid->caption, 0);
        figure_paint(sheet->painter, grid, (struct point){x, sheet->y + layout->caption_height}, layout->side);
        x += slot_width(layout, i) + GRID_GAP;
    }
}

double grid_rows_print(struct sheet *sheet, const struct block *block, double largest)
{
    struct painter *painter = sheet->painter;
    struct grid_rows layout = {sheet, block, pzl_alloc(painter->job, block->grid_count, sizeof(double)), 0, largest};
    if (!layout.caption_widths)
        return largest;
    for (size_t i = 0; i < block->grid_count; i++) {
        if (block->grids[i].caption) {
            layout.caption_widths[i] = CAPTION_SIZE * painter->measure(painter, block->grids[i].caption, 0);
            layout.caption_height = CAPTION_HEIGHT;
        }
    }
    struct flow heading = {.painter = painter};
    flow_add_heading(&heading, block->heading);
    flow_set(&heading, BODY_SIZE, sheet->width);
    double heading_height = block->heading ? flow_height(&heading, 0, heading.line_count) + HEADING_GAP : 0;
    choose_side(&layout, heading_height);

    double height;
    row_end(&layout, 0, &height);
    sheet_reserve(sheet, BLOCK_GAP, heading_height + height);
    columns_paint(sheet, columns_of(sheet, 1), &heading);
    double gap = block->heading ? HEADING_GAP : 0;
    for (size_t first = 0, end = 0; first < block->grid_count; first = end) {
        end = row_end(&layout, first, &height);
        sheet_reserve(sheet, first ? GRID_GAP : gap, height);
        if (!sheet->dry)
            paint_row(&layout, first, end);
        sheet->y += height;
    }
    return layout.side;
}
