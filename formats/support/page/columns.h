/* Cutting a flow into columns. */
#ifndef PAGE_COLUMNS_H
#define PAGE_COLUMNS_H

#include "flow.h"
#include "sheet.h"

enum { MOST_COLUMNS = 5, COLUMN_GAP = 14 };

/* Columns of one width. Those under a picture start lower than the others. */
struct columns {
    size_t count;
    double width;
    struct point tops[MOST_COLUMNS];
};

/* Divides the sheet's frame, from where it has been filled to. */
struct columns columns_of(const struct sheet *sheet, size_t count);

/* Whether all of a flow fits above this height. */
bool columns_hold(const struct columns *columns, const struct flow *flow, double bottom);

/* Paints a flow that has been set to the columns' width, so that they end as level as they can. What does not fit
 * runs on in further frames. */
void columns_paint(struct sheet *sheet, struct columns columns, const struct flow *flow);

/* Sets a flow in columns across the frame, and paints it below a gap. */
void columns_print(struct sheet *sheet, struct flow *flow, double size, size_t count, double gap);

#endif
