/* HTML's character references, and the Windows-1252 that the numbers 128 to 159 stand for in them. */
#include "entities.h"

#include "html_entities.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 32, MAX_CODE_POINT = 0x10FFFF, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };
enum { REPLACEMENT = 0xFFFD, FIRST_SPECIAL = 0x80, SPECIALS = 32, LAST_BYTE = 0xFF, MAX_DIGITS = 8 };

static const uint16_t specials[SPECIALS] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
};

static bool is_special(uint32_t value)
{
    return value >= FIRST_SPECIAL && value < FIRST_SPECIAL + SPECIALS;
}

uint32_t crossword_from_1252(unsigned char byte)
{
    return is_special(byte) ? specials[byte - FIRST_SPECIAL] : byte;
}

int crossword_to_1252(uint32_t code_point)
{
    if (code_point <= LAST_BYTE && !is_special(code_point))
        return (int)code_point;
    for (int i = 0; i < SPECIALS; i++)
        if (specials[i] == code_point)
            return FIRST_SPECIAL + i;
    return -1;
}

static size_t read_numeric(const char *text, uint32_t *code_point)
{
    bool hex = text[2] == 'x' || text[2] == 'X';
    const char *digits = text + (hex ? strlen("&#x") : strlen("&#"));
    size_t count = strspn(digits, hex ? "0123456789abcdefABCDEF" : "0123456789");
    if (count == 0 || count > MAX_DIGITS || digits[count] != ';')
        return 0;
    unsigned long value = strtoul(digits, NULL, hex ? 16 : 10);
    if (value == 0 || value > MAX_CODE_POINT || (value >= FIRST_SURROGATE && value <= LAST_SURROGATE))
        value = REPLACEMENT;
    *code_point = is_special(value) ? crossword_from_1252(value) : value;
    return (size_t)(digits - text) + count + 1;
}

size_t crossword_read_entity(const char *text, uint32_t *code_point)
{
    if (text[0] != '&')
        return 0;
    if (text[1] == '#')
        return read_numeric(text, code_point);
    size_t end = 1;
    while (end <= LONGEST_NAME && isalnum((unsigned char)text[end]))
        end++;
    if (text[end] != ';')
        return 0;
    *code_point = html_entity(text + 1, end - 1);
    return *code_point ? end + 1 : 0;
}

const char *crossword_decode_entities(pzl_job *job, const char *text)
{
    if (!strchr(text, '&'))
        return text;
    pzl_buffer *out = pzl_buffer_new(job);
    while (*text) {
        uint32_t code_point;
        size_t length = crossword_read_entity(text, &code_point);
        if (length) {
            pzl_append_code_point(out, code_point);
        } else {
            length = 1 + strcspn(text + 1, "&");
            pzl_append(out, text, length);
        }
        text += length;
    }
    return pzl_recast(job, pzl_buffer_text(out), pzl_buffer_length(out), 0);
}
