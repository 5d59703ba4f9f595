/* What the page layout needs of a picture format. Lengths are in points, from the top left corner of the page. */
#ifndef PAGE_PAINTER_H
#define PAGE_PAINTER_H

#include "scene.h"

/* Fonts with the widths of Helvetica, which nearly every system has under one of these names. */
#define PAINTER_FONTS "Liberation Sans,Helvetica,Arial,sans-serif"

/* Subscripts and superscripts: their size, and how far they stand above the baseline, as parts of the type size. */
#define SCRIPT_SIZE 0.7

static inline double script_rise(unsigned styles)
{
    if (styles & STYLE_SUPERSCRIPT)
        return 0.35;
    return styles & STYLE_SUBSCRIPT ? -0.2 : 0;
}

/* As a part of the type size. */
#define CAPITAL_HEIGHT 0.7

enum { GREY_INK = 0x555555 };

struct segment {
    struct point from, to;
};

struct box {
    double x, y, width, height;
};

struct pen {
    double width;
    int32_t colour;
};

enum anchor { ANCHOR_LEFT, ANCHOR_MIDDLE, ANCHOR_RIGHT };

/* One line of text. */
struct lettering {
    struct point at; /* on the baseline */
    enum anchor anchor;
    double size;
    int32_t colour;
    const struct span *spans;
};

/* A format puts this at the start of a struct of its own. */
struct painter {
    pzl_job *job;         /* for memory that one puzzle needs */
    const char *language; /* of that puzzle, or NULL */
    /* The width of a text at size 1. Only bold and italic count among the styles. */
    double (*measure)(struct painter *painter, const char *text, unsigned styles);
    void (*fill)(struct painter *painter, struct box box, int32_t colour);
    void (*stroke)(struct painter *painter, const struct segment *segments, size_t count, struct pen pen);
    /* These two are filled, unless the colour is NO_COLOUR. A polygon has round corners. */
    void (*ring)(struct painter *painter, struct point centre, double radius, int32_t colour, struct pen pen);
    void (*polygon)(struct painter *painter, const struct point *points, size_t count, int32_t colour, struct pen pen);
    void (*write)(struct painter *painter, const struct lettering *lettering);
    /* The next thing painted is on a new page. `height` is less than the paper's only on a cropped sheet. */
    void (*end_page)(struct painter *painter, double height);
};

/* Writes a text of one style, and ignores the lettering's spans. */
static inline void paint_text(struct painter *painter, struct lettering lettering, const char *text, unsigned styles)
{
    const struct span spans[] = {{text, styles}, {0}};
    lettering.spans = spans;
    painter->write(painter, &lettering);
}

#endif
