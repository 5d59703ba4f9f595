/* The paper, and how far it has been filled. A page is one frame, or several in rows and columns, each
 * filled from the top. */
#ifndef PAGE_SHEET_H
#define PAGE_SHEET_H

#include "painter.h"

#define PAPER_OPTION(help_text)                                                                                        \
    PZL_OPTION(.name = "paper", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_WRITING, .value = "a4|letter",            \
               .help = (help_text))

#define PER_PAGE_OPTION                                                                                                \
    PZL_OPTION(.name = "per-page", .kind = PZL_OPTION_INT, .commands = PZL_FOR_WRITING, .value = "N", .min = 1,        \
               .max = 12, .help = "puzzles on each page of a booklet (default: as their size suggests)")

struct frames {
    size_t across, down;
};

struct paper {
    double width, height;
};

struct sheet {
    struct painter *painter;
    struct paper paper;
    bool cropped; /* each page ends just below what is on it */
    bool dry;     /* a rehearsal on a copy of the sheet, which paints nothing */
    size_t page;  /* from 1 */
    struct frames frames;
    size_t frame;                    /* in reading order, from 0 */
    size_t per_page;                 /* what the user asked for, or 0 */
    double left, width, top, bottom; /* of the current frame */
    double y;                        /* where the next thing goes */
};

/* The paper that the option names. */
struct paper paper_chosen(const pzl_job *job);

struct sheet sheet_begin(struct painter *painter, struct paper paper);

/* Goes on to a page with these frames. A page with nothing on it is used again. */
void sheet_turn_page(struct sheet *sheet, struct frames frames);

/* The size that each of them would have. */
struct paper sheet_frame_size(const struct sheet *sheet, struct frames frames);

/* Goes on to the next frame, unless this one is empty. */
void sheet_advance(struct sheet *sheet);

/* Leaves a gap, and advances if something of this height would not fit below it. A frame never starts with a gap. */
void sheet_reserve(struct sheet *sheet, double gap, double height);

void sheet_end(struct sheet *sheet);

#endif
