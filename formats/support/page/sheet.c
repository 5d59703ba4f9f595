#include "sheet.h"

#include <strings.h>

/* Half an inch and a little more, which every office printer can reach. */
enum { MARGIN = 40, FRAME_GAP = 24, FOLIO_SIZE = 9, FOLIO_RISE = 23 };

struct paper paper_chosen(const pzl_job *job)
{
    static const struct paper a4 = {595.276, 841.89};
    static const struct paper letter = {612, 792};
    return strcasecmp(pzl_option_text(job, "paper", "a4"), "letter") == 0 ? letter : a4;
}

struct paper sheet_frame_size(const struct sheet *sheet, struct frames frames)
{
    return (struct paper){(sheet->paper.width - 2 * MARGIN + FRAME_GAP) / (double)frames.across - FRAME_GAP,
                          (sheet->paper.height - 2 * MARGIN + FRAME_GAP) / (double)frames.down - FRAME_GAP};
}

static void enter_frame(struct sheet *sheet, size_t frame)
{
    struct paper size = sheet_frame_size(sheet, sheet->frames);
    size_t row = frame / sheet->frames.across;
    sheet->frame = frame;
    sheet->width = size.width;
    sheet->left = MARGIN + (double)(frame % sheet->frames.across) * (size.width + FRAME_GAP);
    sheet->top = MARGIN + (double)row * (size.height + FRAME_GAP);
    sheet->bottom = sheet->top + size.height;
    sheet->y = sheet->top;
}

struct sheet sheet_begin(struct painter *painter, struct paper paper)
{
    struct sheet sheet = {.painter = painter, .paper = paper, .page = 1, .frames = {1, 1}};
    enter_frame(&sheet, 0);
    return sheet;
}

static void end_page(const struct sheet *sheet, bool numbered)
{
    struct painter *painter = sheet->painter;
    if (sheet->dry)
        return;
    struct lettering folio = {
        {sheet->paper.width / 2, sheet->paper.height - FOLIO_RISE}, ANCHOR_MIDDLE, FOLIO_SIZE, GREY_INK, NULL};
    if (numbered && !sheet->cropped)
        paint_text(painter, folio, pzl_format(painter->job, "%zu", sheet->page), 0);
    painter->end_page(painter, sheet->cropped && sheet->frame == 0 ? sheet->y + MARGIN : sheet->paper.height);
}

void sheet_turn_page(struct sheet *sheet, struct frames frames)
{
    if (sheet->frame > 0 || sheet->y > sheet->top) {
        end_page(sheet, true);
        sheet->page++;
    }
    sheet->frames = frames;
    enter_frame(sheet, 0);
}

void sheet_advance(struct sheet *sheet)
{
    if (sheet->y <= sheet->top)
        return;
    if (sheet->frame + 1 < sheet->frames.across * sheet->frames.down)
        enter_frame(sheet, sheet->frame + 1);
    else
        sheet_turn_page(sheet, sheet->frames);
}

void sheet_reserve(struct sheet *sheet, double gap, double height)
{
    if (sheet->y + gap + height > sheet->bottom)
        sheet_advance(sheet);
    if (sheet->y > sheet->top)
        sheet->y += gap;
}

void sheet_end(struct sheet *sheet)
{
    end_page(sheet, sheet->page > 1);
}
