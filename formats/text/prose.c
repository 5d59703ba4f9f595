#include "prose.h"

#include <string.h>

/* A label wider than this pushes its own first line aside instead of the whole list. */
enum { WIDEST_MARGIN = 6 };

struct wrapper {
    struct panel *panel;
    size_t margin, width;
    pzl_buffer *letter;
};

static void break_line(const struct wrapper *wrapper)
{
    panel_end_line(wrapper->panel);
    panel_repeat(wrapper->panel, PLAIN_LOOK, " ", wrapper->margin);
}

static const char *copy_letter(const struct wrapper *wrapper, const char *text)
{
    pzl_truncate(wrapper->letter, 0);
    pzl_append(wrapper->letter, text, pzl_letter_size(text));
    return pzl_buffer_text(wrapper->letter);
}

/* The width of the word that starts here and may run on into later spans. Counting stops once no line could hold it. */
static size_t word_width(const struct wrapper *wrapper, const struct span *span, const char *text)
{
    size_t width = 0;
    while (text && *text != ' ' && *text != '\n' && width <= wrapper->width) {
        width += pzl_text_width(copy_letter(wrapper, text));
        text = *text ? text + pzl_letter_size(text) : (++span)->text;
    }
    return width;
}

static void write_spans(struct panel *panel, const struct span *spans, size_t margin, size_t width)
{
    struct wrapper wrapper = {panel, margin, width, pzl_buffer_new(panel->job)};
    for (const struct span *span = spans; span->text; span++) {
        struct look look = {NO_COLOUR, NO_COLOUR, span->styles};
        for (const char *text = span->text; *text; text += pzl_letter_size(text)) {
            bool begun = panel->column > margin;
            if (*text == '\n' ||
                (*text == ' ' && begun && panel->column + word_width(&wrapper, span, text + 1) >= width)) {
                if (text[1] || span[1].text)
                    break_line(&wrapper);
                continue;
            }
            const char *letter = copy_letter(&wrapper, text);
            if (begun && panel->column + pzl_text_width(letter) > width)
                break_line(&wrapper);
            panel_write(panel, look, letter);
        }
    }
    panel_end_line(panel);
}

void prose_write(struct panel *panel, const char *text, unsigned styles, size_t width)
{
    const struct span spans[] = {{text, styles}, {0}};
    if (text)
        write_spans(panel, spans, 0, width);
}

static size_t label_width(const struct item *item)
{
    return item->label ? pzl_text_width(item->label) : 0;
}

/* A terminal cannot raise or lower letters, so there the plain text, such as 10^30, says more than the styled one. */
static const struct span *shown_spans(pzl_job *job, const struct item *item)
{
    unsigned styles = 0;
    for (const struct span *span = item->spans; span->text; span++)
        styles |= span->styles;
    bool raised = item->text && styles & (STYLE_SUBSCRIPT | STYLE_SUPERSCRIPT);
    const struct span *plain = raised ? spans_read(job, item->text, NULL) : NULL;
    return plain ? plain : item->spans;
}

void prose_write_items(struct panel *panel, const struct block *block, size_t width)
{
    size_t widest = 0;
    for (const struct item *item = block->items; item < block->items + block->item_count; item++)
        if (label_width(item) > widest && label_width(item) < WIDEST_MARGIN)
            widest = label_width(item);
    for (const struct item *item = block->items; item < block->items + block->item_count; item++) {
        panel_repeat(panel, PLAIN_LOOK, " ", label_width(item) < widest ? widest - label_width(item) : 0);
        panel_write(panel, BOLD_LOOK, item->label ? item->label : "");
        panel_repeat(panel, PLAIN_LOOK, " ", widest > 0 || item->label);
        write_spans(panel, shown_spans(panel->job, item), widest ? widest + 1 : 0, width);
    }
}
