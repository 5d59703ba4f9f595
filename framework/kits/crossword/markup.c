/* HTML is read into runs of text, each with a set of styles, and the safe form is written from those. So however the
 * input nests or fails to close its tags, the output is well formed, and reducing it again changes nothing. */

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <string.h>

enum { STYLES = 6 };

#define SPACES " \t\r\n"

/* In the order of the bits: the safe tag, the tags that mean the same, and how a style sheet says it. */
static const struct {
    const char *tag, *synonyms, *css;
} styles[STYLES] = {
    {"b", "b strong", "bold"},   {"i", "i em cite var dfn", "italic"},
    {"u", "u ins", "underline"}, {"s", "s strike del", "line-through"},
    {"sub", "sub", "sub"},       {"sup", "sup", "super"},
};

static const char line_elements[] = "p div li tr h1 h2 h3 h4 h5 h6 blockquote pre hr ul ol table center dl dt dd";
static const char unseen_elements[] = "script style title template iframe";
static const char lost_elements[] = "a img audio video iframe object embed canvas";

struct open_tags {
    unsigned order[STYLES];
    size_t depth;
    unsigned styles;
};

struct reader {
    pzl_job *job;
    pzl_buffer *plain;
    struct stretch {
        size_t start;
        unsigned styles;
    } * stretches;
    size_t count, capacity;
    int open[STYLES]; /* how many elements that give each style we are in */
    int unseen;       /* likewise */
    bool dropped;
    bool line_wanted;
};

static void add_text(struct reader *reader, const char *text, size_t length)
{
    size_t start = pzl_buffer_length(reader->plain);
    if (start == 0 || reader->line_wanted) {
        for (; length && strchr(SPACES, *text); length--)
            text++;
    }
    if (length == 0)
        return;
    if (reader->line_wanted && start && pzl_buffer_text(reader->plain)[start - 1] != '\n') {
        pzl_append_text(reader->plain, "\n");
        start++;
    }
    reader->line_wanted = false;
    unsigned current = 0;
    for (unsigned i = 0; i < STYLES; i++)
        current |= reader->open[i] ? 1U << i : 0;
    if (reader->count == 0 || reader->stretches[reader->count - 1].styles != current) {
        struct stretch *grown =
            pzl_grow(reader->job, reader->stretches, reader->count, &reader->capacity, sizeof *grown);
        if (!grown)
            return;
        reader->stretches = grown;
        grown[reader->count++] = (struct stretch){start, current};
    }
    pzl_append(reader->plain, text, length);
}

static void take_part(void *context, const pzl_html_part *part)
{
    struct reader *reader = context;
    int step = part->closing ? -1 : 1;
    if (part->element) {
        reader->unseen += crossword_is_key(unseen_elements, part->element) ? step : 0;
        reader->dropped |= part->coloured || crossword_is_key(lost_elements, part->element);
        for (unsigned i = 0; i < STYLES; i++)
            if (crossword_is_key(styles[i].synonyms, part->element) || strstr(part->style, styles[i].css))
                reader->open[i] += step;
    }
    if (reader->unseen)
        return;
    if (!part->element) {
        add_text(reader, part->text, strlen(part->text));
    } else if (strcmp(part->element, "br") == 0 && !part->closing) {
        reader->line_wanted = false;
        add_text(reader, "\n", 1);
    } else {
        reader->line_wanted |= crossword_is_key(line_elements, part->element);
    }
}

/* The length of the reference that a text starts with, if it is one that writers escape plain text by; else 0. */
static size_t take_escape(struct reader *reader, const char *text)
{
    static const char *const escapes[][2] = {{"&amp;", "&"},   {"&lt;", "<"},  {"&gt;", ">"},
                                             {"&quot;", "\""}, {"&#39;", "'"}, {"& ", "& "}};
    for (size_t i = 0; i < sizeof escapes / sizeof *escapes; i++) {
        if (strncmp(text, escapes[i][0], strlen(escapes[i][0])) == 0) {
            add_text(reader, escapes[i][1], strlen(escapes[i][1]));
            return strlen(escapes[i][0]);
        }
    }
    return 0;
}

/* Likewise for a tag of the safe form: a break, one that opens a style, or one that closes the last opened. */
static size_t take_safe_tag(struct reader *reader, const char *text, struct open_tags *open)
{
    bool closing = text[1] == '/';
    const char *name = text + 1 + closing;
    if (strncmp(text, "<br>", strlen("<br>")) == 0) {
        add_text(reader, "\n", 1);
        return strlen("<br>");
    }
    for (unsigned style = 0; style < STYLES; style++) {
        size_t length = strlen(styles[style].tag);
        if (strncmp(name, styles[style].tag, length) != 0 || name[length] != '>')
            continue;
        if (closing ? open->depth == 0 || open->order[open->depth - 1] != style : reader->open[style] > 0)
            return 0;
        if (closing)
            open->depth--;
        else
            open->order[open->depth++] = style;
        reader->open[style] = !closing;
        return (size_t)(name - text) + length + 1;
    }
    return 0;
}

/* The safe form itself is most of the HTML that is met, and needs no parser. False at anything else. */
static bool read_safe_html(struct reader *reader, const char *html)
{
    struct open_tags open = {0};
    for (size_t length; *html; html += length) {
        for (length = 0; (unsigned char)html[length] >= ' ' && html[length] != '<' && html[length] != '&';)
            length++;
        if (length)
            add_text(reader, html, length);
        else if (*html == '&' || *html == '<')
            length = *html == '&' ? take_escape(reader, html) : take_safe_tag(reader, html, &open);
        if (length == 0)
            return false;
    }
    return true;
}

static void read_html(struct reader *reader, const char *html)
{
    if (!read_safe_html(reader, html)) {
        pzl_truncate(reader->plain, 0);
        *reader = (struct reader){.job = reader->job, .plain = reader->plain};
        pzl_read_html(reader->job, html, take_part, reader);
    }
    size_t length = pzl_buffer_length(reader->plain);
    while (length && strchr(SPACES, pzl_buffer_text(reader->plain)[length - 1]))
        length--;
    pzl_truncate(reader->plain, length);
    while (reader->count && reader->stretches[reader->count - 1].start >= length)
        reader->count--;
}

static size_t stretch_length(const struct reader *reader, size_t index)
{
    size_t end = index + 1 < reader->count ? reader->stretches[index + 1].start : pzl_buffer_length(reader->plain);
    return end > reader->stretches[index].start ? end - reader->stretches[index].start : 0;
}

static void append_escaped(pzl_buffer *out, const char *text, size_t length)
{
    size_t start = 0;
    for (size_t i = 0; i < length; i++) {
        const char *escape = text[i] == '&' ? "&amp;" : text[i] == '<' ? "&lt;" : text[i] == '>' ? "&gt;" : NULL;
        if (text[i] == '\r' && i + 1 < length && text[i + 1] == '\n')
            escape = ""; /* or the one break would be read as two */
        if (!escape && text[i] != '\n')
            continue;
        pzl_append(out, text + start, i - start);
        pzl_append_text(out, escape ? escape : "<br>");
        start = i + 1;
    }
    pzl_append(out, text + start, length - start);
}

static void append_tag(pzl_buffer *out, const char *start, unsigned style)
{
    pzl_append_text(out, start);
    pzl_append_text(out, styles[style].tag);
    pzl_append_text(out, ">");
}

static void change_styles(pzl_buffer *out, struct open_tags *open, unsigned wanted)
{
    while (open->styles & ~wanted) {
        unsigned style = open->order[--open->depth];
        append_tag(out, "</", style);
        open->styles &= ~(1U << style);
    }
    for (unsigned style = 0; style < STYLES; style++) {
        if (wanted & ~open->styles & 1U << style) {
            append_tag(out, "<", style);
            open->order[open->depth++] = style;
        }
    }
    open->styles = wanted;
}

static const char *safe_html(const struct reader *reader)
{
    unsigned used = 0;
    for (size_t i = 0; i < reader->count; i++)
        used |= reader->stretches[i].styles;
    if (!used)
        return NULL;
    pzl_buffer *out = pzl_buffer_new(reader->job);
    struct open_tags open = {0};
    for (size_t i = 0; i < reader->count; i++) {
        change_styles(out, &open, reader->stretches[i].styles);
        append_escaped(out, pzl_buffer_text(reader->plain) + reader->stretches[i].start, stretch_length(reader, i));
    }
    change_styles(out, &open, 0);
    return pzl_recast(reader->job, pzl_buffer_text(out), pzl_buffer_length(out), 0);
}

struct crossword_text crossword_from_html(pzl_job *job, const char *html, bool *dropped)
{
    if (!html)
        return (struct crossword_text){0};
    if (!strpbrk(html, "<&\r")) {
        html += strspn(html, SPACES);
        size_t length = strlen(html);
        while (length && strchr(SPACES, html[length - 1]))
            length--;
        return (struct crossword_text){.plain = pzl_recast(job, html, length, 0)};
    }
    struct reader reader = {.job = job, .plain = pzl_buffer_new(job)};
    read_html(&reader, html);
    if (dropped && reader.dropped)
        *dropped = true;
    if (pzl_out_of_memory(job))
        return (struct crossword_text){0};
    const char *plain = pzl_recast(job, pzl_buffer_text(reader.plain), pzl_buffer_length(reader.plain), 0);
    return (struct crossword_text){plain, plain ? safe_html(&reader) : NULL};
}

void crossword_append_html(pzl_buffer *out, struct crossword_text text)
{
    if (text.html)
        pzl_append_text(out, text.html);
    else if (text.plain)
        append_escaped(out, text.plain, strlen(text.plain));
}

const char *crossword_sparing_html(pzl_job *job, struct crossword_text text)
{
    const char *plain = text.plain ? text.plain : "";
    if (!text.html &&
        (!strpbrk(plain, "<&") || crossword_same_text(crossword_from_html(job, plain, NULL).plain, plain)))
        return plain;
    pzl_buffer *html = pzl_buffer_new(job);
    crossword_append_html(html, text);
    return pzl_buffer_text(html);
}

const struct crossword_run *crossword_runs(pzl_job *job, struct crossword_text text)
{
    struct reader reader = {.job = job};
    if (text.html) {
        reader.plain = pzl_buffer_new(job);
        read_html(&reader, text.html);
    }
    struct crossword_run *runs = pzl_alloc(job, reader.count + 2, sizeof *runs);
    if (!runs || pzl_out_of_memory(job))
        return NULL;
    if (!text.html && text.plain && *text.plain)
        runs[0].text = text.plain;
    for (size_t i = 0; i < reader.count; i++) {
        runs[i].text =
            pzl_recast(job, pzl_buffer_text(reader.plain) + reader.stretches[i].start, stretch_length(&reader, i), 0);
        runs[i].styles = reader.stretches[i].styles;
        if (!runs[i].text)
            return NULL;
    }
    return runs;
}

/* The sign to put before a raised or lowered text, or NULL where it means the same on the line: 1st, H2O. */
static const char *script_sign(const char *before, const struct crossword_run *run)
{
    static const char abbreviations[] = "st nd rd th d e er re o a me lle TM";
    bool after_digit = isdigit((unsigned char)*before);
    if (run->styles & CROSSWORD_SUBSCRIPT)
        return after_digit && isdigit((unsigned char)*run->text) ? "_" : NULL;
    bool telling = strpbrk(run->text, CROSSWORD_DIGITS) || isalpha((unsigned char)*run->text);
    return run->styles & CROSSWORD_SUPERSCRIPT && telling && !crossword_is_key(abbreviations, run->text) ? "^" : NULL;
}

const char *crossword_unstyled(pzl_job *job, struct crossword_text text)
{
    if (!text.html || !strstr(text.html, "<su"))
        return text.plain;
    pzl_buffer *out = pzl_buffer_new(job);
    for (const struct crossword_run *run = crossword_runs(job, text); run && run->text; run++) {
        size_t length = pzl_buffer_length(out);
        const char *sign = script_sign(pzl_buffer_text(out) + (length ? length - 1 : 0), run);
        if (!sign)
            pzl_append_text(out, run->text);
        else if (strpbrk(run->text + 1, "+-/ ") || (run[1].text && isalnum((unsigned char)*run[1].text)))
            pzl_print(out, "%s(%s)", sign, run->text);
        else
            pzl_print(out, "%s%s", sign, run->text);
    }
    return pzl_buffer_text(out);
}

const char *crossword_decode_entities(pzl_job *job, const char *text)
{
    if (!strchr(text, '&'))
        return text;
    pzl_buffer *out = pzl_buffer_new(job);
    for (size_t length; *text; text += length) {
        length = pzl_append_entity(job, out, text);
        if (length == 0) {
            length = 1 + strcspn(text + 1, "&");
            pzl_append(out, text, length);
        }
    }
    return pzl_recast(job, pzl_buffer_text(out), pzl_buffer_length(out), 0);
}
