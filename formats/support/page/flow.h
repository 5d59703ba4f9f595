/* A flow: headings and items set as one long column of lines, before that is cut up for a page. The words are
 * measured once, so trying another type size or width is cheap. */
#ifndef PAGE_FLOW_H
#define PAGE_FLOW_H

#include "words.h"

struct passage {
    const char *label;
    double label_width; /* at size 1 */
    size_t first, end;  /* among the flow's words */
    bool is_heading, leftwards;
};

struct line {
    const struct passage *passage;
    size_t first, end;
    double indent;
    double gap;     /* above it, unless it starts a column */
    bool opens;     /* it is its passage's first */
    bool may_start; /* a column may start with it */
};

struct flow {
    struct painter *painter;
    int32_t ink;
    struct words words;
    struct passage *passages;
    size_t passage_count, passage_capacity;
    double margin; /* for the labels, at size 1 */
    /* What flow_set makes. */
    struct line *lines;
    size_t line_count, line_capacity;
    double size, width;
    double leading; /* the height of a line */
};

/* As with trees, running out of memory marks the job and leaves things out. A NULL text adds nothing. */
void flow_add_text(struct flow *flow, const char *text, unsigned styles);
void flow_add_heading(struct flow *flow, const char *heading);
void flow_add_block(struct flow *flow, const struct block *block);

/* Breaks all passages into lines. */
void flow_set(struct flow *flow, double size, double width);

/* The height of the lines from `first` up to `end` in one column. */
double flow_height(const struct flow *flow, size_t first, size_t end);

void flow_paint_line(const struct flow *flow, const struct line *line, struct point top_left);

#endif
