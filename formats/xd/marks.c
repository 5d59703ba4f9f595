/* Styled text. One pass pairs each "{*" with its "*}", and a second turns the pairs into HTML for the model to reduce.
 * A mark without a partner is text. */
#include "syntax.h"

#include <pzl/kits/crossword.h>
#include <string.h>

/* The styles come first, in the order of the bits of enum crossword_style; then link, colour, picture and small
 * capitals. */
#define MARKS "*/_-~^@#!="
#define LITERAL "{\\"
#define LITERAL_END "\\}"

enum { STYLES = 6, MAX_DEPTH = 16, MARK_SIZE = 2 };

/* For each position where a mark opens, the position where it closes; else 0. */
static size_t *pair_marks(pzl_job *job, const char *text, size_t length)
{
    size_t *partners = pzl_alloc(job, length, sizeof *partners);
    size_t open[MAX_DEPTH];
    size_t depth = 0;
    const char *literal_end = text;
    for (size_t i = 0; partners && i + 1 < length; i++) {
        if (literal_end && crossword_line_starts(text + i, LITERAL) &&
            (literal_end = strstr(text + i + MARK_SIZE, LITERAL_END))) {
            partners[i] = (size_t)(literal_end - text);
            i = partners[i] + 1;
            continue;
        }
        size_t inner = text[i + 1] == '}' ? depth : 0;
        while (inner && text[open[inner - 1] + 1] != text[i])
            inner--;
        if (inner) {
            depth = inner - 1;
            partners[open[depth]] = i++;
        } else if (text[i] == '{' && strchr(MARKS, text[i + 1]) && depth < MAX_DEPTH) {
            open[depth++] = i++;
        }
    }
    return partners;
}

struct marked {
    pzl_job *job;
    const char *text;
    const size_t *partners;
    pzl_buffer *html;
    bool dropped;
};

/* The position of the next '|' that is in no inner mark, or `end`. */
static size_t field_end(const struct marked *marked, size_t at, size_t end)
{
    while (at < end && marked->text[at] != '|')
        at = marked->partners[at] ? marked->partners[at] + MARK_SIZE : at + 1;
    return at;
}

static void convert(struct marked *marked, size_t at, size_t end);

/* The text is the first field. Only a picture from before version 4 has it second, after the address. */
static void convert_field(struct marked *marked, char mark, size_t at, size_t end)
{
    const char *text = marked->text;
    marked->dropped = true;
    size_t second = field_end(marked, at, end);
    if (mark == '!' && !memmem(text + second, end - second, "src:", strlen("src:"))) {
        end -= end > at && text[end - 1] == ']';
        at = field_end(marked, at, end);
        at += at < end;
    }
    end = mark == '=' ? end : field_end(marked, at, end);
    while (at < end && text[at] == ' ')
        at++;
    while (at < end && text[end - 1] == ' ')
        end--;
    convert(marked, at, end);
}

static bool is_special(char byte)
{
    return byte == '{' || byte == '\\' || byte == '<' || byte == '&';
}

static void convert(struct marked *marked, size_t at, size_t end)
{
    static const char *const tags[STYLES] = {"b", "i", "u", "s", "sub", "sup"};
    while (at < end) {
        char byte = marked->text[at];
        size_t close = marked->partners[at];
        if (!close) {
            size_t plain = 0;
            while (at + plain < end && !is_special(marked->text[at + plain]))
                plain++;
            pzl_append(marked->html, marked->text + at, plain);
            at += plain;
            if (plain)
                continue;
            const char *escape = byte == '\\' ? "<br>" : byte == '<' ? "&lt;" : byte == '&' ? "&amp;" : NULL;
            pzl_append(marked->html, escape ? escape : &byte, escape ? strlen(escape) : 1);
            at++;
            continue;
        }
        char mark = marked->text[at + 1];
        size_t style = strcspn(MARKS, (char[]){mark, '\0'});
        if (mark == '\\') {
            /* A literal is not read for marks, and an empty one is a line break. */
            const char *literal =
                pzl_format(marked->job, "%.*s", (int)(close - at - MARK_SIZE), marked->text + at + MARK_SIZE);
            crossword_append_html(marked->html, (struct crossword_text){.plain = *literal ? literal : "\n"});
        } else if (style < STYLES) {
            pzl_print(marked->html, "<%s>", tags[style]);
            convert(marked, at + MARK_SIZE, close);
            pzl_print(marked->html, "</%s>", tags[style]);
        } else {
            convert_field(marked, mark, at + MARK_SIZE, close);
        }
        at = close + MARK_SIZE;
    }
}

struct crossword_text xd_read_marks(pzl_job *job, const char *marked, bool *dropped)
{
    if (!strpbrk(marked, "{\\"))
        return (struct crossword_text){.plain = marked};
    size_t length = strlen(marked);
    struct marked state = {job, marked, pair_marks(job, marked, length), pzl_buffer_new(job), false};
    if (!state.partners)
        return (struct crossword_text){0};
    convert(&state, 0, length);
    if (dropped && state.dropped)
        *dropped = true;
    return crossword_from_html(job, pzl_buffer_text(state.html), NULL);
}

const char *xd_write_marks(pzl_job *job, struct crossword_text text)
{
    const struct crossword_run *run = crossword_runs(job, text);
    pzl_buffer *out = pzl_buffer_new(job);
    for (; run && run->text; run++) {
        for (unsigned style = 0; style < STYLES; style++)
            if (run->styles & 1U << style)
                pzl_print(out, "{%c", MARKS[style]);
        for (const char *at = run->text; *at;) {
            size_t length = strcspn(at, "\r\n");
            pzl_append(out, at, length);
            at += length;
            if (*at && *at++ == '\n')
                pzl_append_text(out, "\\");
        }
        for (unsigned style = STYLES; style-- > 0;)
            if (run->styles & 1U << style)
                pzl_print(out, "%c}", MARKS[style]);
    }
    return crossword_line_flatten(job, pzl_buffer_text(out));
}
