/* The `svg` format: a puzzle's pages, one below the other. */
#include "drawing.h"
#include "page.h"
#include "svg_painter.h"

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

static pzl_result write_svg(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    struct drawing drawing;
    pzl_result result = drawing_make(job, puzzle, pzl_option_given(job, "solution"), &drawing);
    if (result != PZL_DONE)
        return result;
    drawing_ensure_title(job, puzzle, &drawing);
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
    static const pzl_option options[] = {PAPER_OPTION("make whole pages (default: as wide as a4, and cropped)"), {0}};
    static const pzl_codec codec = {.size = sizeof codec, .suffixes = "svg", .write = write_svg};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "svg", .summary = "a picture for documents and web pages",
                   .options = options, .table = &codec),
        {0},
    };
    return exports;
}
