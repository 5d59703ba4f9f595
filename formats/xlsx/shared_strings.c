#include "shared_strings.h"

#include <stdlib.h>
#include <string.h>

enum {
    ESCAPE_DIGITS = 4,
    ESCAPE_SIZE = sizeof "_x000D_" - 1,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATES = 0x400, /* of each kind */
    FIRST_PAIRED = 0x10000,
    REPLACEMENT = 0xFFFD
};

/* What XML cannot hold is written like _x000D_, as a unit of UTF-16. */
static bool read_escape(const char *text, uint32_t *unit)
{
    if (strncmp(text, "_x", 2) != 0 || strspn(text + 2, "0123456789ABCDEFabcdef") != ESCAPE_DIGITS ||
        text[ESCAPE_SIZE - 1] != '_')
        return false;
    *unit = strtoul(text + 2, NULL, 16);
    return true;
}

static void append_unescaped(pzl_buffer *out, const char *text)
{
    while (*text) {
        uint32_t unit, low;
        if (!read_escape(text, &unit)) {
            size_t plain = 1 + strcspn(text + 1, "_");
            pzl_append(out, text, plain);
            text += plain;
            continue;
        }
        text += ESCAPE_SIZE;
        if (unit - HIGH_SURROGATE < SURROGATES && read_escape(text, &low) && low - LOW_SURROGATE < SURROGATES) {
            unit = FIRST_PAIRED + (unit - HIGH_SURROGATE) * SURROGATES + (low - LOW_SURROGATE);
            text += ESCAPE_SIZE;
        }
        if (unit == 0 || unit - HIGH_SURROGATE < 2 * SURROGATES)
            unit = REPLACEMENT;
        /* As in a CSV file, a line ends with a line feed alone. */
        if (unit != '\r')
            pzl_append_code_point(out, unit);
    }
}

const char *shared_strings_text(pzl_job *job, struct shared_strings *strings, const struct xml_node *string)
{
    if (!strings->scratch)
        strings->scratch = pzl_buffer_new(job);
    pzl_buffer *text = strings->scratch;
    pzl_truncate(text, 0);
    if (xml_is(string, "v"))
        append_unescaped(text, xml_text(job, string));
    for (const struct xml_node *part = xml_child(string, NULL); part; part = xml_next(part, NULL)) {
        if (xml_is(part, "t") || xml_is(part, "r"))
            append_unescaped(text, xml_text(job, xml_is(part, "r") ? xml_child(part, "t") : part));
    }
    return pzl_recast(job, pzl_buffer_text(text), pzl_buffer_length(text), 0);
}

static pzl_result add_string(pzl_job *job, const struct xml_node *string, void *context)
{
    struct shared_strings *strings = context;
    const char *text = shared_strings_text(job, strings, string);
    strings->items = pzl_grow(job, strings->items, strings->count, &strings->capacity, sizeof *strings->items);
    if (!text || !strings->items)
        return PZL_NO_MEMORY;
    strings->items[strings->count++] = text;
    return PZL_DONE;
}

pzl_result shared_strings_read(pzl_job *job, pzl_input *part, struct shared_strings *strings)
{
    return xml_read_each(job, part, (const char *[]){"si", NULL}, add_string, strings);
}
