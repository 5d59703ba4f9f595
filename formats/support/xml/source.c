#include "source.h"

#include "html_entities.h"
#include "xml.h"

#include <iconv.h>
#include <string.h>

#define SPACE " \t\n\r"
#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { LONGEST_ENCODING_NAME = 31, MOST_UTF8_PER_BYTE = 3 };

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

/* The encoding that the declaration names, unless the host finds it by itself. Those are better found than believed:
 * editors change a file's encoding and leave its declaration. */
static bool declares_rare_encoding(const char *start, char name[static LONGEST_ENCODING_NAME + 1])
{
    if (!starts_with(start, "<?xml"))
        return false;
    const char *key = memmem(start, strcspn(start, ">"), "encoding", strlen("encoding"));
    if (!key)
        return false;
    const char *value = key + strlen("encoding");
    value += strspn(value, SPACE "=\"'");
    size_t length = strspn(value, LETTERS_AND_DIGITS "-_.");
    if (length == 0 || length > LONGEST_ENCODING_NAME)
        return false;
    memcpy(name, value, length);
    name[length] = '\0';
    static const char *const usual[] = {"us-ascii", "ascii", "iso-8859-1", "latin1", "windows-1252", "cp1252"};
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++) {
        if (strcasecmp(name, usual[i]) == 0)
            return false;
    }
    return strncasecmp(name, "utf", strlen("utf")) != 0;
}

static const char *convert(pzl_job *job, pzl_input *input, const char *encoding, size_t *length)
{
    size_t left;
    char *bytes = (char *)pzl_read_bytes(input, &left);
    char *text = bytes ? pzl_alloc(job, left + 1, MOST_UTF8_PER_BYTE) : NULL;
    if (!text)
        return NULL;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        pzl_error(job, NULL, "malformed", "cannot decode the encoding '%s'; save the file as UTF-8", encoding);
        return NULL;
    }
    char *end = text;
    size_t room = left * MOST_UTF8_PER_BYTE;
    size_t status = iconv(converter, &bytes, &left, &end, &room);
    iconv_close(converter);
    if (status == (size_t)-1) {
        pzl_error(job, NULL, "malformed", "the file is not in the encoding '%s' that it declares", encoding);
        return NULL;
    }
    *length = end - text;
    return text;
}

const char *xml_decode(pzl_job *job, pzl_input *input, size_t *length)
{
    char encoding[LONGEST_ENCODING_NAME + 1];
    const char *start = (const char *)pzl_peek_bytes(input, NULL);
    if (start && !pzl_option_given(job, "encoding") && declares_rare_encoding(start, encoding))
        return convert(job, input, encoding, length);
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
    const char *copied = text;
    for (const char *at = next_ampersand(text, text); *at; at = next_ampersand(text, at + 1)) {
        const char *name = at + 1;
        size_t size = strspn(name, LETTERS_AND_DIGITS);
        if (is_xml_reference(name, size))
            continue;
        if (!mended && !(mended = pzl_buffer_new(job)))
            return NULL;
        uint32_t code_point = name[size] == ';' ? html_entity(name, size) : 0;
        pzl_append(mended, copied, at - copied);
        pzl_print(mended, "&#%u;", code_point ? code_point : '&');
        copied = code_point ? name + size + 1 : name;
    }
    if (!mended)
        return text;
    pzl_append(mended, copied, text + *length - copied);
    *length = pzl_buffer_length(mended);
    return pzl_out_of_memory(job) ? NULL : pzl_buffer_text(mended);
}
