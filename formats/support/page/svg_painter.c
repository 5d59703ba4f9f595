#include "svg_painter.h"

#include <math.h>
#include <stdlib.h>

/* An SVG file names its fonts and leaves them to the viewer, so its lines are broken by these widths: those of
 * Helvetica from the space to the tilde, in thousandths of the type size. */
static const short PLAIN_WIDTHS[] = {278,  278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
                                     556,  556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
                                     1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
                                     667,  778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
                                     333,  556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
                                     556,  556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584};
static const double BOLD_WIDENING = 1.09;

/* Beyond ASCII the estimate errs on the wide side. */
static double letter_width(const char *letter)
{
    enum { WIDE = 1000, NARROW = 640, QUOTE = 333, FIRST_WIDE = 0x0900, FIRST_QUOTE = 0x2018, LAST_QUOTE = 0x201F };
    uint32_t code_point = 0;
    pzl_code_point(letter, &code_point);
    if (code_point >= ' ' && code_point <= '~')
        return PLAIN_WIDTHS[code_point - ' '];
    if (code_point >= FIRST_QUOTE && code_point <= LAST_QUOTE)
        return QUOTE;
    return code_point < FIRST_WIDE ? NARROW : WIDE;
}

static double measure(struct painter *painter, const char *text, unsigned styles)
{
    (void)painter;
    double thousandths = 0;
    for (; *text; text += pzl_letter_size(text))
        thousandths += letter_width(text);
    return thousandths / 1000 * (styles & STYLE_BOLD ? BOLD_WIDENING : 1);
}

void svg_append_length(pzl_buffer *out, double length)
{
    long hundredths = labs(lround(length * 100));
    pzl_print(out, "%s%ld", length < 0 ? "-" : "", hundredths / 100);
    if (hundredths % 100)
        pzl_print(out, ".%02ld", hundredths % 100);
}

static void append_attribute(pzl_buffer *out, const char *name, double length)
{
    pzl_print(out, " %s=\"", name);
    svg_append_length(out, length);
    pzl_append_text(out, "\"");
}

static void end_with_pen(pzl_buffer *out, int32_t fill, struct pen pen)
{
    append_attribute(out, "stroke-width", pen.width);
    pzl_print(out, " stroke=\"#%06x\"", (unsigned)pen.colour);
    if (fill == NO_COLOUR)
        pzl_append_text(out, " fill=\"none\"/>\n");
    else
        pzl_print(out, " fill=\"#%06x\"/>\n", (unsigned)fill);
}

static void fill(struct painter *painter, struct box box, int32_t colour)
{
    const struct svg_painter *svg = (struct svg_painter *)painter;
    pzl_append_text(svg->out, "<rect");
    append_attribute(svg->out, "x", box.x);
    append_attribute(svg->out, "y", svg->top + box.y);
    append_attribute(svg->out, "width", box.width);
    append_attribute(svg->out, "height", box.height);
    pzl_print(svg->out, " fill=\"#%06x\"/>\n", (unsigned)colour);
}

static void append_step(const struct svg_painter *svg, const char *command, struct point point)
{
    pzl_append_text(svg->out, command);
    svg_append_length(svg->out, point.x);
    pzl_append_text(svg->out, " ");
    svg_append_length(svg->out, svg->top + point.y);
}

static void stroke(struct painter *painter, const struct segment *segments, size_t count, struct pen pen)
{
    const struct svg_painter *svg = (struct svg_painter *)painter;
    pzl_append_text(svg->out, "<path d=\"");
    for (size_t i = 0; i < count; i++) {
        append_step(svg, "M", segments[i].from);
        append_step(svg, "L", segments[i].to);
    }
    pzl_append_text(svg->out, "\"");
    end_with_pen(svg->out, NO_COLOUR, pen);
}

static void ring(struct painter *painter, struct point centre, double radius, int32_t colour, struct pen pen)
{
    const struct svg_painter *svg = (struct svg_painter *)painter;
    pzl_append_text(svg->out, "<circle");
    append_attribute(svg->out, "cx", centre.x);
    append_attribute(svg->out, "cy", svg->top + centre.y);
    append_attribute(svg->out, "r", radius);
    end_with_pen(svg->out, colour, pen);
}

static void polygon(struct painter *painter, const struct point *points, size_t count, int32_t colour, struct pen pen)
{
    const struct svg_painter *svg = (struct svg_painter *)painter;
    pzl_append_text(svg->out, "<polygon points=\"");
    for (size_t i = 0; i < count; i++)
        append_step(svg, i ? " " : "", points[i]);
    pzl_append_text(svg->out, "\" stroke-linejoin=\"round\"");
    end_with_pen(svg->out, colour, pen);
}

/* Not every viewer knows `baseline-shift`, so a span moves the baseline by `shift` and the next moves it back. */
static void append_span(pzl_buffer *out, const struct span *span, double size, double shift)
{
    unsigned styles = span->styles;
    if (!styles && shift == 0) {
        pzl_append_escaped(out, span->text);
        return;
    }
    pzl_print(out, "<tspan%s%s", styles & STYLE_BOLD ? " font-weight=\"bold\"" : "",
              styles & STYLE_ITALIC ? " font-style=\"italic\"" : "");
    if (styles & (STYLE_UNDERLINE | STYLE_STRIKE))
        pzl_print(out, " text-decoration=\"%s %s\"", styles & STYLE_UNDERLINE ? "underline" : "",
                  styles & STYLE_STRIKE ? "line-through" : "");
    if (styles & (STYLE_SUBSCRIPT | STYLE_SUPERSCRIPT))
        append_attribute(out, "font-size", size * SCRIPT_SIZE);
    if (shift != 0)
        append_attribute(out, "dy", shift);
    pzl_append_text(out, ">");
    pzl_append_escaped(out, span->text);
    pzl_append_text(out, "</tspan>");
}

static void write_lettering(struct painter *painter, const struct lettering *lettering)
{
    const struct svg_painter *svg = (struct svg_painter *)painter;
    pzl_append_text(svg->out, "<text");
    append_attribute(svg->out, "x", lettering->at.x);
    append_attribute(svg->out, "y", svg->top + lettering->at.y);
    append_attribute(svg->out, "font-size", lettering->size);
    if (lettering->anchor != ANCHOR_LEFT)
        pzl_print(svg->out, " text-anchor=\"%s\"", lettering->anchor == ANCHOR_MIDDLE ? "middle" : "end");
    if (lettering->colour != BLACK)
        pzl_print(svg->out, " fill=\"#%06x\"", (unsigned)lettering->colour);
    pzl_append_text(svg->out, ">");
    double baseline = 0;
    for (const struct span *span = lettering->spans; span->text; span++) {
        double wanted = -lettering->size * script_rise(span->styles);
        append_span(svg->out, span, lettering->size, wanted - baseline);
        baseline = wanted;
    }
    pzl_append_text(svg->out, "</text>\n");
}

static void end_page(struct painter *painter, double height)
{
    ((struct svg_painter *)painter)->top += height;
}

struct svg_painter svg_painter_new(pzl_job *job, pzl_buffer *out)
{
    return (struct svg_painter){.painter = {job, NULL, measure, fill, stroke, ring, polygon, write_lettering, end_page},
                                .out = out};
}
