/* HTML is read into runs of text, each with a set of styles, and the safe form is written from those. So however the
 * input nests or fails to close its tags, the output is well formed, and reducing it again changes nothing. */

#include "entities.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <string.h>
#include <strings.h>

enum { STYLES = 6, NAME_SIZE = 12, MAX_OPEN = 32 };

#define SPACES " \t\r\n"

/* In the order of the bits: the safe tag, the tags that mean the same, and how a style sheet says it. */
static const struct {
    const char *tag, *synonyms, *css;
} styles[STYLES] = {
    {"b", "b strong", "bold"},   {"i", "i em cite var dfn", "italic"},
    {"u", "u ins", "underline"}, {"s", "s strike del", "line-through"},
    {"sub", "sub", ":sub"},      {"sup", "sup", ":super"},
};

static const char line_elements[] = "p div li tr h1 h2 h3 h4 h5 h6 blockquote pre hr ul ol table center dl dt dd";
static const char unseen_elements[] = "script style head title template";
static const char lost_elements[] = "a img svg audio video iframe object embed canvas math";
static const char plain_elements[] =
    "span font small big code tt kbd samp mark abbr q nobr wbr td th tbody thead html body "
    "label button input form link meta section article ruby rt rp path g source";

struct tag {
    char name[NAME_SIZE];
    bool closing;
    const char *attributes, *end; /* `end` is just past the '>' */
};

struct reader {
    pzl_job *job;
    pzl_buffer *plain;
    struct stretch {
        size_t start;
        unsigned styles;
    } * stretches;
    size_t count, capacity;
    struct {
        char name[NAME_SIZE];
        unsigned styles; /* its own and those of all that it is in */
    } open[MAX_OPEN];
    size_t depth;
    bool dropped;
    bool line_wanted;
};

static unsigned style_of(const char *name)
{
    for (unsigned i = 0; i < STYLES; i++)
        if (crossword_is_key(styles[i].synonyms, name))
            return 1U << i;
    return 0;
}

static bool is_element(const char *name)
{
    return style_of(name) || strcmp(name, "br") == 0 || crossword_is_key(plain_elements, name) ||
           crossword_is_key(line_elements, name) || crossword_is_key(lost_elements, name) ||
           crossword_is_key(unseen_elements, name);
}

/* A tag ends before the next '<', so no text is searched twice. */
static bool read_tag(const char *text, struct tag *tag)
{
    *tag = (struct tag){.closing = text[1] == '/'};
    const char *at = text + 1 + tag->closing;
    for (size_t i = 0; i + 1 < NAME_SIZE && isalnum((unsigned char)*at); i++)
        tag->name[i] = (char)tolower((unsigned char)*at++);
    if (!*at || !strchr(SPACES "/>", *at) || !is_element(tag->name))
        return false;
    tag->attributes = at;
    char quote = 0;
    for (; *at && *at != '<' && (quote || *at != '>'); at++) {
        if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\'') && at[-1] == '=')
            quote = *at;
    }
    tag->end = at + 1;
    /* "a <b and c> d" is a sum, not a tag. */
    size_t length = at - tag->attributes;
    return *at == '>' && (strspn(tag->attributes, SPACES "/") == length || memchr(tag->attributes, '=', length));
}

static bool has_attribute_text(const struct tag *tag, const char *text)
{
    return memmem(tag->attributes, tag->end - tag->attributes, text, strlen(text)) != NULL;
}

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
    unsigned current = reader->depth ? reader->open[reader->depth - 1].styles : 0;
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

static void open_element(struct reader *reader, const struct tag *tag)
{
    unsigned own = style_of(tag->name);
    for (unsigned i = 0; i < STYLES && has_attribute_text(tag, "style="); i++)
        own |= has_attribute_text(tag, styles[i].css) ? 1U << i : 0;
    if (crossword_is_key(lost_elements, tag->name) || has_attribute_text(tag, "color"))
        reader->dropped = true;
    bool empty = tag->end[-2] == '/' || crossword_is_key("img hr wbr input link meta embed source", tag->name);
    if (empty || reader->depth == MAX_OPEN)
        return;
    memcpy(reader->open[reader->depth].name, tag->name, NAME_SIZE);
    reader->open[reader->depth].styles = own | (reader->depth ? reader->open[reader->depth - 1].styles : 0);
    reader->depth++;
}

static void close_element(struct reader *reader, const struct tag *tag)
{
    for (size_t depth = reader->depth; depth > 0; depth--) {
        if (strcmp(reader->open[depth - 1].name, tag->name) == 0) {
            reader->depth = depth - 1;
            return;
        }
    }
}

/* Where the text goes on after `ending` and the next '>'. */
static const char *skip_past(const char *text, const char *ending)
{
    const char *found = strcasestr(text, ending);
    found = found ? strchr(found, '>') : NULL;
    return found ? found + 1 : text + strlen(text);
}

static const char *follow_tag(struct reader *reader, const struct tag *tag)
{
    if (strcmp(tag->name, "br") == 0) {
        reader->line_wanted = false;
        add_text(reader, "\n", 1);
    } else if (tag->closing) {
        close_element(reader, tag);
    } else if (crossword_is_key(unseen_elements, tag->name)) {
        return skip_past(tag->end, pzl_format(reader->job, "</%s", tag->name));
    } else {
        open_element(reader, tag);
    }
    reader->line_wanted = reader->line_wanted || crossword_is_key(line_elements, tag->name);
    return tag->end;
}

static void read_html(struct reader *reader, const char *html)
{
    pzl_buffer *decoded = pzl_buffer_new(reader->job);
    while (*html) {
        struct tag tag;
        uint32_t code_point;
        size_t length = crossword_read_entity(html, &code_point);
        if (length) {
            pzl_truncate(decoded, 0);
            pzl_append_code_point(decoded, code_point);
            add_text(reader, pzl_buffer_text(decoded), pzl_buffer_length(decoded));
            html += length;
        } else if (strncmp(html, "<!--", strlen("<!--")) == 0) {
            html = skip_past(html, "-->");
        } else if (*html == '<' && read_tag(html, &tag)) {
            html = follow_tag(reader, &tag);
        } else {
            length = 1 + strcspn(html + 1, "<&");
            add_text(reader, html, length);
            html += length;
        }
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
        if (!escape && text[i] != '\n')
            continue;
        pzl_append(out, text + start, i - start);
        pzl_append_text(out, escape ? escape : "<br>");
        start = i + 1;
    }
    pzl_append(out, text + start, length - start);
}

struct open_tags {
    unsigned order[STYLES];
    size_t depth;
    unsigned styles;
};

static void change_styles(pzl_buffer *out, struct open_tags *open, unsigned wanted)
{
    while (open->styles & ~wanted) {
        unsigned style = open->order[--open->depth];
        pzl_print(out, "</%s>", styles[style].tag);
        open->styles &= ~(1U << style);
    }
    for (unsigned style = 0; style < STYLES; style++) {
        if (wanted & ~open->styles & 1U << style) {
            pzl_print(out, "<%s>", styles[style].tag);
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
    if (!strpbrk(html, "<&")) {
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
