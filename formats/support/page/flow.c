#include "flow.h"

#include <math.h>

/* Lengths as parts of the type size. */
static const double LEADING = 1.2;
static const double BASELINE = 0.93;
static const double ITEM_GAP = 0.25;
static const double HEADING_GAP = 0.9;
static const double HEADING_SIZE = 1.15;
static const double LABEL_GAP = 0.5;
static const double WIDEST_MARGIN = 1.8; /* a wider label pushes only its own first line aside */

/* A passage of more lines than this may be split between columns. */
enum { UNSPLIT_LINES = 6 };

static void add_passage(struct flow *flow, struct passage passage, const struct span *spans, unsigned styles)
{
    struct painter *painter = flow->painter;
    struct passage *passages =
        pzl_grow(painter->job, flow->passages, flow->passage_count, &flow->passage_capacity, sizeof *passages);
    passage.first = flow->words.count;
    if (!passages || !words_add(painter, &flow->words, spans, styles))
        return;
    passage.end = flow->words.count;
    passage.leftwards = spans_run_leftwards(spans);
    passage.label_width = passage.label ? painter->measure(painter, passage.label, STYLE_BOLD) : 0;
    if (passage.label_width <= WIDEST_MARGIN)
        flow->margin = fmax(flow->margin, passage.label_width);
    flow->passages = passages;
    passages[flow->passage_count++] = passage;
}

void flow_add_text(struct flow *flow, const char *text, unsigned styles)
{
    if (text)
        add_passage(flow, (struct passage){0}, (const struct span[]){{text, 0}, {0}}, styles);
}

void flow_add_heading(struct flow *flow, const char *heading)
{
    if (heading)
        add_passage(flow, (struct passage){.is_heading = true}, (const struct span[]){{heading, 0}, {0}}, STYLE_BOLD);
}

void flow_add_block(struct flow *flow, const struct block *block)
{
    flow_add_heading(flow, block->heading);
    for (size_t i = 0; i < block->item_count; i++)
        add_passage(flow, (struct passage){.label = block->items[i].label}, block->items[i].spans, 0);
}

static double type_size(const struct flow *flow, const struct passage *passage)
{
    return flow->size * (passage->is_heading ? HEADING_SIZE : 1);
}

/* Where a line ends: at the last place that allows it, else wherever it is full. It is left empty only if it is short,
 * as beside a long label, and not even the first word fits. */
static size_t line_end(const struct flow *flow, const struct line *line, bool is_short)
{
    const struct word *words = flow->words.items;
    double room = (flow->width - line->indent) / type_size(flow, line->passage);
    size_t allowed = line->first;
    for (size_t i = line->first; i < line->passage->end; i++) {
        bool begun = i > line->first;
        if (begun && words[i].joint == JOINT_BREAK)
            return i;
        if (words[i].joint == JOINT_LOOSE)
            allowed = i;
        room -= words[i].width + (begun ? words[i].space : 0);
        if (room < 0 && (begun || is_short))
            return allowed > line->first || is_short ? allowed : i;
    }
    return line->passage->end;
}

static bool add_line(struct flow *flow, struct line line)
{
    struct line *lines =
        pzl_grow(flow->painter->job, flow->lines, flow->line_count, &flow->line_capacity, sizeof *lines);
    if (lines) {
        flow->lines = lines;
        lines[flow->line_count++] = line;
    }
    return lines != NULL;
}

static void set_passage(struct flow *flow, const struct passage *passage)
{
    size_t start = flow->line_count;
    double margin = passage->label ? (flow->margin + LABEL_GAP) * flow->size : 0;
    struct line line = {
        .passage = passage,
        .first = passage->first,
        .indent = passage->label ? fmax(margin, (passage->label_width + LABEL_GAP) * flow->size) : 0,
        .gap = (passage->is_heading ? HEADING_GAP : ITEM_GAP) * flow->size,
        .opens = true,
        .may_start = passage == flow->passages || passage->is_heading || !passage[-1].is_heading,
    };
    do {
        line.end = line_end(flow, &line, line.indent > margin);
        if (!add_line(flow, line))
            return;
        line = (struct line){.passage = passage, .first = line.end, .indent = margin};
    } while (line.first < passage->end);
    for (size_t i = start + 2; flow->line_count - start > UNSPLIT_LINES && i + 2 <= flow->line_count; i++)
        flow->lines[i].may_start = true;
}

void flow_set(struct flow *flow, double size, double width)
{
    flow->size = size;
    flow->width = width;
    flow->leading = size * LEADING;
    flow->line_count = 0;
    for (size_t i = 0; i < flow->passage_count; i++)
        set_passage(flow, &flow->passages[i]);
}

double flow_height(const struct flow *flow, size_t first, size_t end)
{
    double height = 0;
    for (size_t i = first; i < end; i++)
        height += flow->leading + (i > first ? flow->lines[i].gap : 0);
    return height;
}

/* Joins a line's words into as few spans as their styles allow. NULL marks the job. */
static const struct span *join_words(const struct flow *flow, const struct line *line)
{
    enum { RIGHT_TO_LEFT_EMBEDDING = 0x202B };
    pzl_job *job = flow->painter->job;
    struct span *spans = pzl_alloc(job, 2 * (line->end - line->first), sizeof *spans);
    struct span *span = spans;
    pzl_buffer *text = pzl_buffer_new(job);
    if (line->passage->leftwards)
        pzl_append_code_point(text, RIGHT_TO_LEFT_EMBEDDING);
    for (size_t i = line->first; spans && i < line->end; i++) {
        const struct word *word = &flow->words.items[i];
        bool spaced = i + 1 < line->end && word[1].space > 0;
        bool ends_span = i + 1 == line->end || word[1].styles != word->styles;
        pzl_print(text, "%s%s", word->text, spaced && !ends_span ? " " : "");
        if (!ends_span)
            continue;
        *span++ = (struct span){pzl_format(job, "%s", pzl_buffer_text(text)), word->styles};
        pzl_truncate(text, 0);
        /* A space is underlined, say, only if the words on both sides are. */
        if (spaced)
            *span++ = (struct span){" ", word->styles & word[1].styles};
    }
    return spans;
}

void flow_paint_line(const struct flow *flow, const struct line *line, struct point top_left)
{
    const struct passage *passage = line->passage;
    bool mirrored = passage->leftwards;
    double label_end = line->indent - LABEL_GAP * flow->size;
    struct lettering lettering = {
        .at = {top_left.x + (mirrored ? flow->width - label_end : label_end), top_left.y + BASELINE * flow->size},
        .anchor = mirrored ? ANCHOR_LEFT : ANCHOR_RIGHT,
        .size = type_size(flow, passage),
        .colour = flow->ink,
    };
    if (line->opens && passage->label)
        paint_text(flow->painter, lettering, passage->label, STYLE_BOLD);
    lettering.at.x = top_left.x + (mirrored ? flow->width - line->indent : line->indent);
    lettering.anchor = mirrored ? ANCHOR_RIGHT : ANCHOR_LEFT;
    lettering.spans = line->end > line->first ? join_words(flow, line) : NULL;
    if (lettering.spans)
        flow->painter->write(flow->painter, &lettering);
}
