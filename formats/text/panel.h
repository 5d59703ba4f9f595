/* A rectangle of terminal text, built line by line, which can be set beside others. */
#ifndef TEXT_PANEL_H
#define TEXT_PANEL_H

#include "scene.h"

/* How text looks on a colour terminal. */
struct look {
    int32_t ink, fill; /* NO_COLOUR for the terminal's own */
    unsigned styles;
};

#define PLAIN_LOOK ((struct look){NO_COLOUR, NO_COLOUR, 0})
#define BOLD_LOOK ((struct look){NO_COLOUR, NO_COLOUR, STYLE_BOLD})

struct panel_line {
    size_t end;   /* in the panel's bytes */
    size_t width; /* in the terminal's columns */
};

struct panel {
    pzl_job *job;
    pzl_buffer *bytes;
    struct panel_line *lines;
    size_t count, capacity;
    size_t width; /* of the widest line */
    bool coloured;
    /* The line being written. Its trailing spaces are owed until something follows them. */
    size_t column, spaces_owed;
    struct look look;
};

struct panel panel_new(pzl_job *job);
void panel_write(struct panel *panel, struct look look, const char *text);
void panel_repeat(struct panel *panel, struct look look, const char *text, size_t times);
void panel_end_line(struct panel *panel);

enum { PANEL_GAP = 3 };

/* Appends panels side by side, in as many rows as a terminal of this width needs. */
void panels_append(pzl_buffer *out, const struct panel *panels, size_t count, size_t width);

#endif
