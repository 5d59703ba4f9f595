/* How ipuz spells scalars and text. */
#include "file.h"

#include <pzl/kits/crossword.h>
#include <string.h>

#define OWN_TAG "<ipuz:"

enum { MOST_DIGITS = 9, LONGEST_SHORT_SCALAR = 32 };

const char *ipuz_scalar(const pzl_node *node)
{
    pzl_kind kind = pzl_kind_of(node);
    return kind == PZL_TEXT || kind == PZL_NUMBER ? pzl_text(node) : NULL;
}

const char *ipuz_short_scalar(const pzl_node *node)
{
    const char *text = ipuz_scalar(node);
    return text && strnlen(text, LONGEST_SHORT_SCALAR + 1) <= LONGEST_SHORT_SCALAR ? text : NULL;
}

const char *ipuz_value(const pzl_node *value)
{
    pzl_kind kind = pzl_kind_of(value);
    if (kind == PZL_LIST)
        return ipuz_value(pzl_item(value, 0));
    if (kind != PZL_MAP)
        return kind == PZL_TEXT || kind == PZL_NUMBER ? pzl_text(value) : NULL;
    const char *text = ipuz_value(pzl_get(value, "value"));
    return text ? text : ipuz_value(pzl_get(value, pzl_has(value, "Across") ? "Across" : "Down"));
}

const char *ipuz_letters(const struct ipuz_file *file, const char *text)
{
    return crossword_letters(file->job, text, strlen(text));
}

void ipuz_put_label(pzl_node *parent, const char *key, const char *label)
{
    size_t digits = label ? strspn(label, "0123456789") : 0;
    if (digits > 0 && digits <= MOST_DIGITS && !label[digits])
        pzl_put_bare(parent, key, label);
    else
        pzl_put_text(parent, key, label);
}

const char *ipuz_part_words(pzl_job *job, const char *enumeration, char separator)
{
    if (!enumeration || !strpbrk(enumeration, " ,") || enumeration[strspn(enumeration, CROSSWORD_DIGITS " ,-.'")])
        return enumeration;
    pzl_buffer *out = pzl_buffer_new(job);
    for (const char *at = enumeration; *at;) {
        size_t gap = strspn(at, " ,");
        pzl_append(out, gap ? &separator : at, !gap || (at > enumeration && at[gap]));
        at += gap ? gap : 1;
    }
    return pzl_buffer_text(out);
}

/* A tag such as <ipuz:fill/> stands for words that each program chooses, to suit how it shows the puzzle. */
static const char *with_own_words(const struct ipuz_file *file, const pzl_node *node)
{
    static const char *const words[][2] = {{"fill", "___"}, {"highlight", "highlighted"}, {"color", "coloured"}};
    const char *html = ipuz_scalar(node);
    if (!html || !strchr(html, '<') || !strstr(html, OWN_TAG))
        return html;
    pzl_warn(file->job, node, "lossy", "a tag such as <ipuz:fill/> becomes plain words in this text");
    pzl_buffer *out = pzl_buffer_new(file->job);
    for (const char *tag, *end; (tag = strstr(html, OWN_TAG)) && (end = strchr(tag, '>')); html = end + 1) {
        pzl_append(out, html, (size_t)(tag - html));
        for (size_t i = 0; i < sizeof words / sizeof *words; i++)
            pzl_append_text(out, crossword_line_starts(tag + strlen(OWN_TAG), words[i][0]) ? words[i][1] : "");
    }
    pzl_append_text(out, html);
    return pzl_buffer_text(out);
}

struct crossword_text ipuz_read_html(const struct ipuz_file *file, const pzl_node *node)
{
    return crossword_take_html(file->job, with_own_words(file, node), pzl_line_of(node), pzl_column_of(node));
}

void ipuz_put_html(const struct ipuz_file *file, pzl_node *parent, const char *key, struct crossword_text text)
{
    pzl_truncate(file->scratch, 0);
    if (text.plain)
        crossword_append_html(file->scratch, text);
    pzl_put_text(parent, key, pzl_buffer_text(file->scratch));
}

void ipuz_put_kept(pzl_node *object, const pzl_node *kept, const char *skipped)
{
    for (size_t i = 0; pzl_kind_of(kept) == PZL_MAP && i < pzl_count(kept); i++) {
        const char *key = pzl_key(kept, i);
        if (!pzl_get(object, key) && !crossword_is_key(skipped, key))
            pzl_put_copy(object, key, pzl_item(kept, i));
    }
}
