/* Exolve's texts are HTML. The model keeps only safe styles, so a link or a highlighted definition survives as source,
 * and only if nothing in it could run in a browser. */
#include "syntax.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <string.h>

#define HIGHLIGHT "~{"
#define HIGHLIGHT_END "}~"

static const char harmless_elements[] =
    "a b i u s em strong sub sup br hr p div span font small big code tt pre center "
    "strike del ins blockquote ul ol li h1 h2 h3 h4 h5 h6 table tr td th img";
static const char harmless_attributes[] = "href src target rel class style color alt title width height align size";

static size_t name_size(const char *text)
{
    size_t size = 0;
    while (isalnum((unsigned char)text[size]))
        size++;
    return size;
}

static bool is_harmless_value(const char *value, size_t length, bool address)
{
    if (memchr(value, '<', length) || memchr(value, '\\', length) || memmem(value, length, "url(", strlen("url(")))
        return false;
    if (!address || crossword_line_starts(value, "https:") || crossword_line_starts(value, "http:") ||
        crossword_line_starts(value, "mailto:"))
        return true;
    return !memchr(value, ':', length) && !memchr(value, '&', length);
}

/* Returns the end of the tag, or NULL unless it and all its attributes are known to be harmless. */
static const char *pass_tag(const char *at)
{
    at += 1 + (at[1] == '/');
    if (crossword_word_index(harmless_elements, at, name_size(at)) < 0)
        return NULL;
    for (at += name_size(at); *(at += strspn(at, CROSSWORD_BLANKS "/")) != '>';) {
        size_t size = name_size(at);
        if (crossword_word_index(harmless_attributes, at, size) < 0 || at[size] != '=' ||
            (at[size + 1] != '"' && at[size + 1] != '\''))
            return NULL;
        const char *value = at + size + strlen("=\"");
        const char *end = strchr(value, value[-1]);
        if (!end || !is_harmless_value(value, end - value,
                                       crossword_line_starts(at, "href") || crossword_line_starts(at, "src")))
            return NULL;
        at = end + 1;
    }
    return at;
}

static bool is_harmless(pzl_job *job, const char *html)
{
    const char *at = pzl_recast(job, html, strlen(html), PZL_LOWER);
    if (!at || strpbrk(at, "\r\n"))
        return false;
    while ((at = strchr(at, '<'))) {
        at = isalpha((unsigned char)at[1]) || (at[1] && strchr("/!?", at[1])) ? pass_tag(at) : at + 1;
        if (!at)
            return false;
    }
    return true;
}

/* Takes out the marks of "~{definition}~" and "~{{class}definition}~". */
static const char *without_highlights(pzl_job *job, const char *source)
{
    pzl_buffer *out = NULL;
    const char *open;
    const char *close;
    while ((open = strstr(source, HIGHLIGHT)) && (close = strstr(open + strlen(HIGHLIGHT), HIGHLIGHT_END))) {
        out = out ? out : pzl_buffer_new(job);
        pzl_append(out, source, open - source);
        open += strlen(HIGHLIGHT);
        const char *class_end = *open == '{' ? memchr(open, '}', close - open) : NULL;
        open = class_end ? class_end + 1 : open;
        pzl_append(out, open, close - open);
        source = close + strlen(HIGHLIGHT_END);
    }
    pzl_append_text(out, source);
    return out ? pzl_buffer_text(out) : source;
}

static const char *own_html(pzl_job *job, struct crossword_text text)
{
    pzl_buffer *html = pzl_buffer_new(job);
    crossword_append_html(html, text);
    return exolve_escape(job, pzl_buffer_text(html));
}

static struct crossword_text reduce(pzl_job *job, const char *source, unsigned flags, bool *dropped)
{
    const char *html = without_highlights(job, source);
    *dropped = html != source;
    struct crossword_text text = crossword_from_html(job, html, dropped);
    if (text.html && (flags & EXOLVE_UNSTYLED)) {
        text.html = NULL;
        *dropped = true;
    }
    return text;
}

struct crossword_text exolve_read_html(struct crossword *puzzle, const pzl_node **node, const char *key,
                                       const char *source, unsigned flags, size_t line)
{
    pzl_job *job = puzzle->job;
    bool dropped;
    struct crossword_text text = reduce(job, source, flags, &dropped);
    if (!dropped && (!strchr(source, '<') || strcmp(source, own_html(job, text)) == 0))
        return text;
    if (!is_harmless(job, source)) {
        crossword_warn_of_styles(job, line, 1);
        return text;
    }
    bool secret = flags & EXOLVE_SECRET;
    pzl_node *map = crossword_kept_store(puzzle, node, EXOLVE,
                                         !dropped ? CROSSWORD_KEPT_SPELLING
                                         : secret ? CROSSWORD_KEPT_SECRET
                                                  : CROSSWORD_KEPT_CONTENT);
    pzl_put_text(secret && !dropped ? crossword_kept_map(map, "solution") : map, pzl_format(job, "%s-markup", key),
                 source);
    return text;
}

const char *exolve_html(pzl_job *job, const pzl_node *node, const char *key, struct crossword_text text, unsigned flags)
{
    const pzl_node *spelling = crossword_kept_find(node, EXOLVE, CROSSWORD_KEPT_SPELLING);
    enum { PLACES = 4 };
    const pzl_node *maps[PLACES] = {spelling, pzl_get(spelling, "solution"),
                                    crossword_kept_find(node, EXOLVE, CROSSWORD_KEPT_CONTENT),
                                    crossword_kept_find(node, EXOLVE, CROSSWORD_KEPT_SECRET)};
    for (size_t i = 0; spelling && i < PLACES; i++) {
        const char *source = pzl_text(pzl_get(maps[i], pzl_format(job, "%s-markup", key)));
        if (!source || !is_harmless(job, source))
            continue;
        bool dropped;
        struct crossword_text read = reduce(job, source, flags, &dropped);
        if (crossword_same_text(read.plain, text.plain ? text.plain : "") && crossword_same_text(read.html, text.html))
            return exolve_disguise(job, source, "");
    }
    return own_html(job, text);
}

static bool is_syntax(const char *start, const char *at)
{
    size_t word = strlen(EXOLVE);
    switch (*at) {
    case '#':
        return !at[1] || at[1] == ' ';
    case '-':
        return (size_t)(at - start) >= word && strncmp(at - word, EXOLVE, word) == 0;
    case '$':
        return at[1] == '{';
    case '\r':
    case '\n':
    case '`':
    case '\\':
        return true;
    default:
        return false;
    }
}

const char *exolve_disguise(pzl_job *job, const char *html, const char *characters)
{
    pzl_buffer *out = pzl_buffer_new(job);
    const char *rest = html;
    for (const char *at = html; *at; at++) {
        if (isalnum((unsigned char)*at) || (!is_syntax(html, at) && !strchr(characters, *at)))
            continue;
        pzl_append(out, rest, at - rest);
        pzl_print(out, "&#%d;", *at);
        rest = at + 1;
    }
    pzl_append_text(out, rest);
    return pzl_buffer_text(out);
}

const char *exolve_escape(pzl_job *job, const char *html)
{
    return exolve_disguise(job, html, strstr(html, HIGHLIGHT) ? "~" : "");
}
