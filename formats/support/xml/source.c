#include "source.h"

#include "xml.h"

#include <string.h>

#define SPACE " \t\n\r"
#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The place just after `end`, or the end of the text. */
static const char *skip_to(const char *text, const char *end)
{
    for (text = strchrnul(text, end[0]); *text; text = strchrnul(text + 1, end[0])) {
        if (starts_with(text, end))
            return text + strlen(end);
    }
    return text;
}

bool xml_has_root(const char *text, const char *name)
{
    text += strspn(text, SPACE);
    while (starts_with(text, "<?") || starts_with(text, "<!")) {
        if (starts_with(text, "<!--"))
            text = skip_to(text, "-->");
        else
            text += 1 + strcspn(text + 1, "<");
        text = strchrnul(text, '<');
    }
    if (*text++ != '<')
        return false;
    size_t length = strcspn(text, SPACE "/>");
    const char *colon = memchr(text, ':', length);
    const char *local = colon ? colon + 1 : text;
    return (size_t)(text + length - local) == strlen(name) && starts_with(local, name);
}

/* What the file is in, if not in UTF-8. With no declaration that is Windows-1252, as in BurrTools' files. */
static const char *declared_encoding(pzl_job *job, const char *start, size_t length)
{
    if (length >= 2 && (start[0] == '\0' || start[1] == '\0'))
        return start[0] ? "UTF-16LE" : "UTF-16BE";
    start += strspn(start, SPACE);
    const char *key =
        starts_with(start, "<?xml") ? memmem(start, strcspn(start, ">"), "encoding", strlen("encoding")) : NULL;
    if (!key)
        return "windows-1252";
    const char *value = key + strlen("encoding");
    value += strspn(value, SPACE "=\"'");
    return pzl_format(job, "%.*s", (int)strspn(value, LETTERS_AND_DIGITS "-_."), value);
}

const char *xml_decode(pzl_job *job, pzl_input *input, size_t *length)
{
    const char *start = (const char *)pzl_peek_bytes(input, length);
    pzl_declare_encoding(input, declared_encoding(job, start, *length));
    return pzl_read_text(input, length);
}

static bool is_xml_reference(const char *name, size_t length)
{
    static const char *const predefined[] = {"amp;", "lt;", "gt;", "quot;", "apos;"};
    for (size_t i = 0; i < sizeof predefined / sizeof *predefined; i++) {
        if (starts_with(name, predefined[i]))
            return true;
    }
    return length == 0 && name[0] == '#' && name[1 + strspn(name + 1, "x0123456789abcdefABCDEF")] == ';';
}

/* The next ampersand outside of CDATA sections and comments, or the end of the text. */
static const char *next_ampersand(const char *start, const char *text)
{
    for (text += strcspn(text, "&!"); *text == '!'; text += strcspn(text, "&!")) {
        bool in_tag = text > start && text[-1] == '<';
        if (in_tag && starts_with(text, "![CDATA["))
            text = skip_to(text, "]]>");
        else if (in_tag && starts_with(text, "!--"))
            text = skip_to(text, "-->");
        else
            text++;
    }
    return text;
}

const char *xml_mend_references(pzl_job *job, const char *text, size_t *length)
{
    pzl_buffer *mended = NULL;
    pzl_buffer *meaning = NULL;
    const char *copied = text;
    for (const char *at = next_ampersand(text, text); *at; at = next_ampersand(text, at + 1)) {
        const char *name = at + 1;
        size_t size = strspn(name, LETTERS_AND_DIGITS);
        if (is_xml_reference(name, size))
            continue;
        if (!mended && !((mended = pzl_buffer_new(job)) && (meaning = pzl_buffer_new(job))))
            return NULL;
        pzl_truncate(meaning, 0);
        size = pzl_append_entity(job, meaning, at);
        pzl_append(mended, copied, at - copied);
        uint32_t code_point;
        for (const char *rest = size ? pzl_buffer_text(meaning) : "&"; *rest;) {
            rest += pzl_code_point(rest, &code_point);
            pzl_print(mended, "&#%u;", code_point);
        }
        copied = size ? at + size : name;
    }
    if (!mended)
        return text;
    pzl_append(mended, copied, text + *length - copied);
    *length = pzl_buffer_length(mended);
    return pzl_out_of_memory(job) ? NULL : pzl_buffer_text(mended);
}
