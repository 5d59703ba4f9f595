/* The `text` format: a scene for a terminal. */
#include "drawing.h"
#include "grid_text.h"
#include "polygon_text.h"
#include "prose.h"

/* With no terminal to fit, nothing is wrapped, but small grids still start a new row at the usual width. */
enum { USUAL_WIDTH = 80, UNBOUNDED = INT32_MAX, NARROWEST_LIST = 32 };

struct screen {
    pzl_job *job;
    pzl_buffer *out;
    size_t start; /* where the scene begins in `out` */
    size_t width;
};

static void begin_part(const struct screen *screen)
{
    if (pzl_buffer_length(screen->out) > screen->start)
        pzl_append_text(screen->out, "\n");
}

static void show_lines(const struct screen *screen, const char *bold, const char *plain)
{
    if (!bold && !plain)
        return;
    struct panel panel = panel_new(screen->job);
    prose_write(&panel, bold, STYLE_BOLD, screen->width);
    prose_write(&panel, plain, 0, screen->width);
    begin_part(screen);
    panels_append(screen->out, &panel, 1, screen->width);
}

static void show_grids(const struct screen *screen, const struct block *block)
{
    struct panel *panels = pzl_alloc(screen->job, block->grid_count, sizeof *panels);
    if (!panels)
        return;
    for (size_t i = 0; i < block->grid_count; i++) {
        panels[i] = panel_new(screen->job);
        (block->grids[i].cells ? grid_text_write : polygon_text_write)(&panels[i], &block->grids[i], screen->width);
    }
    if (block->heading)
        show_lines(screen, block->heading, NULL);
    else
        begin_part(screen);
    panels_append(screen->out, panels, block->grid_count, screen->width == UNBOUNDED ? USUAL_WIDTH : screen->width);
}

/* One block of text, or two side by side. */
static void show_prose(const struct screen *screen, const struct block *blocks, size_t count)
{
    struct panel panels[2];
    size_t width = count == 1 ? screen->width : (screen->width - PANEL_GAP) / 2;
    for (size_t i = 0; i < count; i++) {
        panels[i] = panel_new(screen->job);
        prose_write(&panels[i], blocks[i].heading, STYLE_BOLD, width);
        prose_write_items(&panels[i], &blocks[i], width);
    }
    if (count == 1 && panels->count == 0)
        return;
    begin_part(screen);
    panels_append(screen->out, panels, count, screen->width);
}

static pzl_result show(pzl_job *job, const pzl_node *tree, pzl_buffer *out)
{
    const struct scene *scene = scene_read(job, tree);
    if (!scene)
        return pzl_failure(job);
    struct screen screen = {job, out, pzl_buffer_length(out), (size_t)pzl_option_int(job, "columns", UNBOUNDED)};
    bool holds_two_lists = screen.width != UNBOUNDED && screen.width >= 2 * NARROWEST_LIST + PANEL_GAP;
    show_lines(&screen, scene->title, scene->byline);
    for (size_t i = 0; i < scene->block_count;) {
        const struct block *block = &scene->blocks[i];
        size_t count = holds_two_lists && i + 1 < scene->block_count && block[0].is_list && block[1].is_list ? 2 : 1;
        if (block->grid_count > 0)
            show_grids(&screen, block);
        else
            show_prose(&screen, block, count);
        i += count;
    }
    show_lines(&screen, NULL, scene->footer);
    return pzl_checked(job, PZL_DONE);
}

static pzl_result write_text(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    struct drawing drawing;
    pzl_result result = drawing_make(job, puzzle, pzl_option_given(job, "solution"), &drawing);
    return result == PZL_DONE ? show(job, drawing.solved ? drawing.solved : drawing.plain, out) : result;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {
        .size = sizeof codec, .suffixes = "", .flags = PZL_CODEC_MANY, .separator = "\n", .write = write_text};
    static const pzl_view view = {.size = sizeof view, .show = show};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "text", .summary = "a picture for a terminal, as `pzl show` writes",
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_VIEW, .name = "text", .table = &view),
        {0},
    };
    return exports;
}
