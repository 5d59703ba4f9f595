#include "columns.h"

#include <math.h>

struct columns columns_of(const struct sheet *sheet, size_t count)
{
    struct columns columns = {.count = count, .width = (sheet->width + COLUMN_GAP) / (double)count - COLUMN_GAP};
    for (size_t i = 0; i < count; i++)
        columns.tops[i] = (struct point){sheet->left + (double)i * (columns.width + COLUMN_GAP), sheet->y};
    return columns;
}

/* The line that the next column starts with, after one of this height that starts with `first`. */
static size_t column_end(const struct flow *flow, size_t first, double height)
{
    size_t allowed = first;
    for (size_t i = first; i < flow->line_count; i++) {
        if (flow->lines[i].may_start)
            allowed = i;
        height -= flow->leading + (i > first ? flow->lines[i].gap : 0);
        if (height < 0)
            return allowed;
    }
    return flow->line_count;
}

static bool holds_rest(const struct columns *columns, const struct flow *flow, size_t first, double bottom)
{
    for (size_t i = 0; i < columns->count; i++)
        first = column_end(flow, first, bottom - columns->tops[i].y);
    return first == flow->line_count;
}

bool columns_hold(const struct columns *columns, const struct flow *flow, double bottom)
{
    return holds_rest(columns, flow, 0, bottom);
}

/* The highest bottom at which the rest still fits, by bisection; `bottom` itself if the rest does not fit at all. */
static double level_bottom(const struct columns *columns, const struct flow *flow, size_t first, double bottom)
{
    static const double precision = 0.25;
    for (double too_high = 0; bottom - too_high > precision;) {
        double middle = (too_high + bottom) / 2;
        if (holds_rest(columns, flow, first, middle))
            bottom = middle;
        else
            too_high = middle;
    }
    return bottom;
}

static void paint_column(struct sheet *sheet, const struct flow *flow, size_t first, size_t end, struct point at)
{
    for (size_t i = first; i < end; i++) {
        at.y += i > first ? flow->lines[i].gap : 0;
        if (!sheet->dry)
            flow_paint_line(flow, &flow->lines[i], at);
        at.y += flow->leading;
        sheet->y = fmax(sheet->y, at.y);
    }
}

/* A flow with just one headed list for each column reads best that way, even if the lists differ in length. */
static bool paint_list_by_list(struct sheet *sheet, const struct columns *columns, const struct flow *flow)
{
    size_t starts[MOST_COLUMNS + 1];
    size_t lists = 0;
    for (size_t i = 0; i < flow->line_count && lists <= columns->count; i++)
        if (flow->lines[i].opens && flow->lines[i].passage->is_heading)
            starts[lists++] = i;
    if (lists == 0 || lists != columns->count || starts[0] != 0)
        return false;
    starts[lists] = flow->line_count;
    for (size_t i = 0; i < lists; i++)
        if (columns->tops[i].y + flow_height(flow, starts[i], starts[i + 1]) > sheet->bottom)
            return false;
    for (size_t i = 0; i < lists; i++)
        paint_column(sheet, flow, starts[i], starts[i + 1], columns->tops[i]);
    return true;
}

void columns_paint(struct sheet *sheet, struct columns columns, const struct flow *flow)
{
    if (paint_list_by_list(sheet, &columns, flow))
        return;
    /* An empty frame always takes some lines, since few are kept together. */
    for (size_t first = 0; first < flow->line_count;) {
        double bottom = level_bottom(&columns, flow, first, sheet->bottom);
        for (size_t i = 0; i < columns.count; i++) {
            size_t end = column_end(flow, first, bottom - columns.tops[i].y);
            paint_column(sheet, flow, first, end, columns.tops[i]);
            first = end;
        }
        if (first < flow->line_count) {
            sheet_advance(sheet);
            columns = columns_of(sheet, columns.count);
        }
    }
}

void columns_print(struct sheet *sheet, struct flow *flow, double size, size_t count, double gap)
{
    flow_set(flow, size, columns_of(sheet, count).width);
    if (flow->line_count == 0)
        return;
    sheet_reserve(sheet, gap, flow->leading);
    columns_paint(sheet, columns_of(sheet, count), flow);
}
