#include "main_grid.h"

#include <math.h>

#include "columns.h"
#include "figure.h"
#include "grid_rows.h"

/* Type sizes are tried in steps of half a point, so they are counted in halves. */
enum { LARGEST_TYPE = 24, OVERLEAF_TYPE = 19, SMALLEST_OVERLEAF_TYPE = 16, OVERLEAF_COLUMNS = 3 };

static const double TALLEST_GRID = 0.62; /* as a part of the frame */

/* The grid stands at the top right, over some of the columns. */
struct arrangement {
    size_t columns, under_grid;
    int smallest_type;
};

/* The first that fits is taken, so a large grid is worth smaller type only up to a point. */
static const struct arrangement ARRANGEMENTS[] = {
    {2, 2, 20}, {3, 3, 20}, {4, 3, 19}, {3, 2, 17}, {4, 3, 16}, {5, 3, 15}, {3, 2, 15}, {4, 3, 14}, {5, 4, 14},
};

struct plan {
    struct columns columns;
    struct point corner; /* of the grid */
    double side, grid_bottom;
};

static struct plan plan_of(const struct sheet *sheet, const struct grid *grid, struct arrangement arrangement,
                           double tallest)
{
    struct plan plan = {.columns = columns_of(sheet, arrangement.columns)};
    size_t first = arrangement.columns - arrangement.under_grid;
    double left = plan.columns.tops[first].x;
    double room = sheet->left + sheet->width - left;
    plan.side = fmin(LARGEST_SQUARE, fmin(room / (double)grid->columns, tallest / (double)grid->rows));
    plan.corner = (struct point){left + (room - plan.side * (double)grid->columns) / 2, sheet->y};
    plan.grid_bottom = sheet->y + plan.side * (double)grid->rows;
    for (size_t i = first; i < arrangement.columns; i++)
        plan.columns.tops[i].y = plan.grid_bottom + BLOCK_GAP;
    return plan;
}

/* Sets the lists in the largest type that fits. */
static bool fit_type(struct flow *lists, const struct columns *columns, int smallest, double bottom)
{
    for (int halves = LARGEST_TYPE; halves >= smallest; halves--) {
        flow_set(lists, halves / 2.0, columns->width);
        if (columns_hold(columns, lists, bottom))
            return true;
    }
    return false;
}

static void paint_grid(struct sheet *sheet, const struct grid *grid, const struct plan *plan)
{
    if (!sheet->dry)
        figure_paint(sheet->painter, grid, plan->corner, plan->side);
    sheet->y = plan->grid_bottom;
}

/* The lists are known to fit, and must leave the footer its room however they are shared out. */
static void paint_lists(struct sheet *sheet, struct columns columns, const struct flow *lists, double reserved)
{
    double bottom = sheet->bottom;
    sheet->bottom -= reserved;
    columns_paint(sheet, columns, lists);
    sheet->bottom = bottom;
}

static void print_on_next_page(struct sheet *sheet, const struct grid *grid, struct flow *lists, double reserved)
{
    sheet_reserve(sheet, 0, (sheet->bottom - sheet->top) / 2);
    struct plan plan = plan_of(sheet, grid, (struct arrangement){1, 1, 0}, sheet->bottom - sheet->y);
    paint_grid(sheet, grid, &plan);
    struct sheet next = *sheet;
    next.y = next.top;
    struct columns whole_page = columns_of(&next, OVERLEAF_COLUMNS);
    if (fit_type(lists, &whole_page, SMALLEST_OVERLEAF_TYPE, sheet->bottom - reserved)) {
        sheet_advance(sheet);
        paint_lists(sheet, whole_page, lists, reserved);
    } else {
        columns_print(sheet, lists, OVERLEAF_TYPE / 2.0, OVERLEAF_COLUMNS, BLOCK_GAP);
    }
}

void main_grid_print(struct sheet *sheet, const struct grid *grid, struct flow *lists, double reserved)
{
    sheet_reserve(sheet, BLOCK_GAP, 0);
    double bottom = sheet->bottom - reserved;
    double tallest = TALLEST_GRID * (sheet->bottom - sheet->top);
    for (size_t i = 0; i < sizeof ARRANGEMENTS / sizeof *ARRANGEMENTS; i++) {
        struct plan plan = plan_of(sheet, grid, ARRANGEMENTS[i], tallest);
        if (plan.side >= SMALLEST_SQUARE && plan.grid_bottom <= bottom &&
            fit_type(lists, &plan.columns, ARRANGEMENTS[i].smallest_type, bottom)) {
            paint_grid(sheet, grid, &plan);
            paint_lists(sheet, plan.columns, lists, reserved);
            return;
        }
    }
    print_on_next_page(sheet, grid, lists, reserved);
}
