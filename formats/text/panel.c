#include "panel.h"

#include <string.h>

struct panel panel_new(pzl_job *job)
{
    return (struct panel){
        .job = job, .bytes = pzl_buffer_new(job), .coloured = pzl_option_given(job, "colour"), .look = PLAIN_LOOK};
}

/* The nearest colour of the 6 by 6 by 6 cube that every 256-colour terminal has. Its levels are 0, 95, 135 ... 255. */
static int palette_index(int32_t colour)
{
    enum { CUBE_START = 16, LEVELS = 6, FIRST_LIT = 95, STEP = 40 };
    int index = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        int value = colour >> shift & 0xFF;
        int level = value < FIRST_LIT ? value > FIRST_LIT / 2 : 1 + (value - FIRST_LIT + STEP / 2) / STEP;
        index = index * LEVELS + level;
    }
    return CUBE_START + index;
}

static void change_look(struct panel *panel, struct look look)
{
    bool same = look.ink == panel->look.ink && look.fill == panel->look.fill && look.styles == panel->look.styles;
    if (!panel->coloured || same)
        return;
    panel->look = look;
    pzl_print(panel->bytes, "\x1b[0%s%s%s%s", look.styles & STYLE_BOLD ? ";1" : "",
              look.styles & STYLE_ITALIC ? ";3" : "", look.styles & STYLE_UNDERLINE ? ";4" : "",
              look.styles & STYLE_STRIKE ? ";9" : "");
    if (look.ink != NO_COLOUR)
        pzl_print(panel->bytes, ";38;5;%d", palette_index(look.ink));
    if (look.fill != NO_COLOUR)
        pzl_print(panel->bytes, ";48;5;%d", palette_index(look.fill));
    pzl_append_text(panel->bytes, "m");
}

void panel_write(struct panel *panel, struct look look, const char *text)
{
    size_t width = pzl_text_width(text);
    panel->column += width;
    if (!text[strspn(text, " ")] && (!panel->coloured || look.fill == NO_COLOUR)) {
        panel->spaces_owed += width;
        return;
    }
    if (panel->spaces_owed > 0) {
        change_look(panel, PLAIN_LOOK);
        pzl_print(panel->bytes, "%*s", (int)panel->spaces_owed, "");
        panel->spaces_owed = 0;
    }
    change_look(panel, look);
    pzl_append_text(panel->bytes, text);
}

void panel_repeat(struct panel *panel, struct look look, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++)
        panel_write(panel, look, text);
}

void panel_end_line(struct panel *panel)
{
    change_look(panel, PLAIN_LOOK);
    size_t width = panel->column - panel->spaces_owed;
    panel->column = panel->spaces_owed = 0;
    struct panel_line *lines = pzl_grow(panel->job, panel->lines, panel->count, &panel->capacity, sizeof *lines);
    if (!lines)
        return;
    panel->lines = lines;
    lines[panel->count++] = (struct panel_line){pzl_buffer_length(panel->bytes), width};
    if (width > panel->width)
        panel->width = width;
}

static void append_side_by_side(pzl_buffer *out, const struct panel *panels, size_t count)
{
    size_t height = 0;
    for (size_t i = 0; i < count; i++)
        height = panels[i].count > height ? panels[i].count : height;
    for (size_t row = 0; row < height; row++) {
        size_t owed = 0;
        for (const struct panel *panel = panels; panel < panels + count; panel++) {
            size_t width = row < panel->count ? panel->lines[row].width : 0;
            if (width > 0) {
                size_t start = row ? panel->lines[row - 1].end : 0;
                pzl_print(out, "%*s", (int)owed, "");
                pzl_append(out, pzl_buffer_text(panel->bytes) + start, panel->lines[row].end - start);
                owed = 0;
            }
            owed += panel->width - width + PANEL_GAP;
        }
        pzl_append_text(out, "\n");
    }
}

void panels_append(pzl_buffer *out, const struct panel *panels, size_t count, size_t width)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        size_t used = panels[end++].width;
        while (end < count && used + PANEL_GAP + panels[end].width <= width)
            used += PANEL_GAP + panels[end++].width;
        if (first > 0)
            pzl_append_text(out, "\n");
        append_side_by_side(out, panels + first, end - first);
    }
}
