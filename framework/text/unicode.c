#include "text/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "memory/memory.h"
#include "text/buffer.h"
#include "text/lanes.h"

enum {
    FIRST_COMBINING_MARK = 0x300,
    LAST_ACCENT = 0x36F,
    SHARP_S = 0xDF,
    LONGEST_SEQUENCE = 4,
    SHORT_TEXT = 12,
    /* Sorting a run of marks takes time that is quadratic in its length. No language needs more than a few. */
    MAX_MARKS = 30
};

/* Decodes one code point. A NUL or a stray byte is U+FFFD, one byte long. */
static size_t decode(const char *text, size_t length, int32_t *code_point)
{
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)length, code_point);
    if (size > 0 && *code_point != 0)
        return (size_t)size;
    *code_point = REPLACEMENT_CHARACTER;
    return 1;
}

size_t ascii_length(const char *text, size_t length)
{
    size_t at = 0;
    for (; at + 2 * (size_t)LANES <= length; at += 2 * (size_t)LANES)
        if (lanes_first(~((lanes_load(text + at) > 0) & (lanes_load(text + at + LANES) > 0))) < LANES)
            break;
    for (; at + LANES <= length; at += LANES) {
        unsigned first = lanes_first(lanes_load(text + at) <= 0);
        if (first < LANES)
            return at + first;
    }
    while (at < length && (signed char)text[at] > 0)
        at++;
    return at;
}

static bool never_composes(int32_t code_point)
{
    static const int32_t ranges[][2] = {
        {0, FIRST_COMBINING_MARK - 1},
        {0xAC00, 0xD7A3}, /* Hangul syllables */
        {0x0388, 0x0482}, /* Greek and Cyrillic */
        {0x2010, 0x20C0}, /* punctuation and currencies */
        {0x2100, 0x2125}, /* signs such as the trade mark */
        {0x2190, 0x2328}, /* arrows and mathematics */
        {0x2460, 0x27BF}, /* shapes and dingbats */
        {0x4E00, 0x9FFF}, /* Chinese characters */
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (code_point >= ranges[i][0] && code_point <= ranges[i][1])
            return true;
    return false;
}

static size_t scan(const char *text, size_t length, bool only_plain)
{
    size_t at = 0;
    while ((at += ascii_length(text + at, length - at)) < length) {
        int32_t code_point;
        size_t size = decode(text + at, length - at, &code_point);
        if (size == 1 || (only_plain && !never_composes(code_point)))
            break;
        at += size;
    }
    return at;
}

size_t valid_length(const char *text, size_t length)
{
    return scan(text, length, false);
}

bool is_plainly_composed(const char *text, size_t length)
{
    return scan(text, length, true) == length;
}

static bool is_mark(int32_t code_point)
{
    utf8proc_category_t category = utf8proc_category(code_point);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

static bool is_control(int32_t code_point)
{
    bool reorders = (code_point >= 0x202A && code_point <= 0x202E) || (code_point >= 0x2066 && code_point <= 0x2069);
    return code_point < ' ' || (code_point >= 0x7F && code_point < 0xA0) || reorders;
}

/* The code point as the flags want it, or 0 to drop it. */
static int32_t recast_one(int32_t code_point, unsigned flags)
{
    if (flags & PZL_UNACCENTED) {
        int32_t parts[LONGEST_SEQUENCE];
        utf8proc_ssize_t count = utf8proc_decompose_char(code_point, parts, LONGEST_SEQUENCE, UTF8PROC_DECOMPOSE, NULL);
        if (code_point >= FIRST_COMBINING_MARK && code_point <= LAST_ACCENT)
            return 0;
        if (count > 1 && count <= LONGEST_SEQUENCE && parts[1] >= FIRST_COMBINING_MARK && parts[1] <= LAST_ACCENT)
            code_point = parts[0];
    }
    if ((flags & PZL_PRINTABLE) && is_control(code_point))
        return code_point == '\t' || code_point == '\n' || code_point == '\r' ? ' ' : REPLACEMENT_CHARACTER;
    if ((flags & PZL_UPPER) && code_point != SHARP_S)
        return utf8proc_toupper(code_point);
    return flags & PZL_LOWER ? utf8proc_tolower(code_point) : code_point;
}

static char *recast_into(struct arena *arena, const char *text, size_t length, unsigned flags)
{
    uint8_t *valid = malloc(length * LONGEST_SEQUENCE + 1);
    if (!valid)
        return NULL;
    utf8proc_ssize_t size = 0;
    for (size_t at = 0, marks = 0; at < length;) {
        int32_t code_point;
        at += decode(text + at, length - at, &code_point);
        marks = is_mark(code_point) ? marks + 1 : 0;
        code_point = marks > MAX_MARKS ? REPLACEMENT_CHARACTER : recast_one(code_point, flags);
        if (code_point)
            size += utf8proc_encode_char(code_point, valid + size);
    }
    uint8_t *composed = NULL;
    size = utf8proc_map(valid, size, &composed, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    char *copy = size >= 0 ? arena_copy(arena, (const char *)composed, (size_t)size) : NULL;
    free(composed);
    free(valid);
    return copy;
}

char *compose_into(struct arena *arena, const char *text, size_t length)
{
    /* Most keys and values are a few ASCII characters, for which one loop beats a scan and a copy. */
    if (length <= SHORT_TEXT) {
        char *copy = arena_take(arena, length + 1, 1);
        if (!copy)
            return NULL;
        size_t at = 0;
        for (; at < length && (signed char)text[at] > 0; at++)
            copy[at] = text[at];
        copy[at] = '\0';
        if (at == length)
            return copy;
    }
    return is_plainly_composed(text, length) ? arena_copy(arena, text, length) : recast_into(arena, text, length, 0);
}

char *pzl_recast(pzl_job *job, const char *text, size_t length, unsigned flags)
{
    if (!job || !text)
        return NULL;
    bool quick = flags ? ascii_length(text, length) == length : is_plainly_composed(text, length);
    for (size_t i = 0; quick && (flags & PZL_PRINTABLE) && i < length; i++)
        quick = text[i] >= ' ' && text[i] <= '~';
    char *copy = quick ? arena_copy(&job_memory(job)->arena, text, length)
                       : recast_into(&job_memory(job)->arena, text, length, flags);
    if (!copy)
        return job_out_of_memory(job);
    char first = flags & PZL_UPPER ? 'a' : 'A';
    for (size_t i = 0; quick && (flags & (PZL_UPPER | PZL_LOWER)) && i < length; i++)
        if (copy[i] >= first && copy[i] <= first + ('z' - 'a'))
            copy[i] ^= 'a' - 'A';
    return copy;
}

size_t pzl_code_point(const char *text, uint32_t *code_point)
{
    int32_t found = (unsigned char)*text;
    size_t size = found < 0x80 ? found != 0 : decode(text, strnlen(text, LONGEST_SEQUENCE), &found);
    *code_point = (uint32_t)found;
    return size;
}

size_t pzl_letter_size(const char *text)
{
    if (!*text)
        return 0;
    if ((signed char)text[0] >= ' ' && (signed char)text[1] >= 0)
        return 1;
    uint32_t previous;
    uint32_t next;
    int32_t state = 0;
    size_t size = pzl_code_point(text, &previous);
    for (size_t more; (more = pzl_code_point(text + size, &next)) > 0; size += more, previous = next)
        if (utf8proc_grapheme_break_stateful((int32_t)previous, (int32_t)next, &state))
            break;
    return size;
}

size_t pzl_letter_count(const char *text)
{
    size_t count = 0;
    for (; *text; text += pzl_letter_size(text))
        count++;
    return count;
}

size_t pzl_text_width(const char *text)
{
    size_t width = 0;
    for (; *text; text += pzl_letter_size(text)) {
        uint32_t code_point;
        pzl_code_point(text, &code_point);
        width += (size_t)utf8proc_charwidth((int32_t)code_point);
    }
    return width;
}

bool pzl_is_alphanumeric(uint32_t code_point)
{
    utf8proc_category_t category = utf8proc_category((int32_t)code_point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

void pzl_append_code_point(pzl_buffer *buffer, uint32_t code_point)
{
    uint8_t bytes[LONGEST_SEQUENCE];
    int32_t valid = utf8proc_codepoint_valid((int32_t)code_point) ? (int32_t)code_point : REPLACEMENT_CHARACTER;
    pzl_append(buffer, bytes, (size_t)utf8proc_encode_char(valid, bytes));
}

void pzl_append_escaped(pzl_buffer *buffer, const char *text)
{
    static const char *const entities[] = {
        ['\r'] = "&#13;", ['"'] = "&quot;", ['&'] = "&amp;", ['\''] = "&#39;", ['<'] = "&lt;", ['>'] = "&gt;"};
    uint32_t code_point;
    for (size_t size; buffer && text && (size = pzl_code_point(text, &code_point)) > 0; text += size) {
        bool forbidden = (code_point < ' ' && code_point != '\t' && code_point != '\n') || (code_point | 1) == 0xFFFF;
        if (code_point <= '>' && entities[code_point])
            pzl_append_text(buffer, entities[code_point]);
        else if (forbidden || code_point >= 0x80)
            pzl_append_code_point(buffer, forbidden ? REPLACEMENT_CHARACTER : code_point);
        else
            buffer_put(buffer, *text);
    }
}
