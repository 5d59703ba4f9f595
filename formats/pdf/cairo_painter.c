#include "cairo_painter.h"

#include <cairo-pdf.h>
#include <math.h>

static cairo_t *dip(struct painter *painter, int32_t colour)
{
    cairo_t *cairo = ((struct cairo_painter *)painter)->cairo;
    cairo_set_source_rgb(cairo, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0);
    return cairo;
}

static double measure(struct painter *painter, const char *text, unsigned styles)
{
    return fonts_measure(((struct cairo_painter *)painter)->fonts, painter->language, text, styles);
}

static void fill(struct painter *painter, struct box box, int32_t colour)
{
    cairo_t *cairo = dip(painter, colour);
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_fill(cairo);
}

static void stroke(struct painter *painter, const struct segment *segments, size_t count, struct pen pen)
{
    cairo_t *cairo = dip(painter, pen.colour);
    for (size_t i = 0; i < count; i++) {
        cairo_move_to(cairo, segments[i].from.x, segments[i].from.y);
        cairo_line_to(cairo, segments[i].to.x, segments[i].to.y);
    }
    cairo_set_line_width(cairo, pen.width);
    cairo_stroke(cairo);
}

static void paint_outline(struct painter *painter, int32_t colour, struct pen pen)
{
    cairo_t *cairo = ((struct cairo_painter *)painter)->cairo;
    cairo_close_path(cairo);
    if (colour != NO_COLOUR)
        cairo_fill_preserve(dip(painter, colour));
    cairo_set_line_width(cairo, pen.width);
    cairo_stroke(dip(painter, pen.colour));
}

static void ring(struct painter *painter, struct point centre, double radius, int32_t colour, struct pen pen)
{
    cairo_arc(((struct cairo_painter *)painter)->cairo, centre.x, centre.y, radius, 0, 2 * M_PI);
    paint_outline(painter, colour, pen);
}

static void polygon(struct painter *painter, const struct point *points, size_t count, int32_t colour, struct pen pen)
{
    for (size_t i = 0; i < count; i++)
        cairo_line_to(((struct cairo_painter *)painter)->cairo, points[i].x, points[i].y);
    paint_outline(painter, colour, pen);
}

static void write_lettering(struct painter *painter, const struct lettering *lettering)
{
    static const double shifts[] = {[ANCHOR_LEFT] = 0, [ANCHOR_MIDDLE] = 0.5, [ANCHOR_RIGHT] = 1};
    PangoLayout *layout = fonts_shape(((struct cairo_painter *)painter)->fonts, painter->language, lettering->spans);
    int width = 0;
    if (lettering->anchor != ANCHOR_LEFT)
        pango_layout_get_size(layout, &width, NULL);
    cairo_t *cairo = dip(painter, lettering->colour);
    cairo_translate(cairo, lettering->at.x, lettering->at.y);
    cairo_scale(cairo, lettering->size / SHAPING_SIZE, lettering->size / SHAPING_SIZE);
    cairo_move_to(cairo, -shifts[lettering->anchor] * width / PANGO_SCALE, 0);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
    cairo_new_path(cairo);
    cairo_identity_matrix(cairo);
}

static void end_page(struct painter *painter, double height)
{
    (void)height;
    cairo_show_page(((struct cairo_painter *)painter)->cairo);
}

static cairo_status_t take_bytes(void *out, const unsigned char *bytes, unsigned length)
{
    pzl_append(out, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

void cairo_painter_open(struct cairo_painter *pdf, struct fonts *fonts, struct paper paper, pzl_buffer *out)
{
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(take_bytes, out, paper.width, paper.height);
    /* A date that cannot be read takes the place of the present one, so the same puzzle gives the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "pzl");
    *pdf = (struct cairo_painter){
        .painter = {NULL, NULL, measure, fill, stroke, ring, polygon, write_lettering, end_page},
        .fonts = fonts,
        .cairo = cairo_create(surface),
    };
    cairo_surface_destroy(surface);
    cairo_set_line_cap(pdf->cairo, CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_join(pdf->cairo, CAIRO_LINE_JOIN_ROUND);
}

void cairo_painter_set_title(const struct cairo_painter *pdf, const char *title)
{
    GString *text = g_string_new("");
    append_for_cairo(text, title);
    cairo_pdf_surface_set_metadata(cairo_get_target(pdf->cairo), CAIRO_PDF_METADATA_TITLE, text->str);
    g_string_free(text, TRUE);
}

pzl_result cairo_painter_close(pzl_job *job, struct cairo_painter *pdf)
{
    cairo_surface_t *surface = cairo_get_target(pdf->cairo);
    cairo_status_t status = cairo_status(pdf->cairo);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_destroy(pdf->cairo);
    if (status == CAIRO_STATUS_NO_MEMORY)
        return PZL_NO_MEMORY;
    if (status != CAIRO_STATUS_SUCCESS)
        return pzl_error(job, NULL, "malformed", "cairo could not make the PDF: %s", cairo_status_to_string(status));
    return PZL_DONE;
}
