#include "text.h"

#include <errno.h>
#include <iconv.h>
#include <pzl/kits/crossword.h>
#include <string.h>

enum { FIRST_NON_ASCII = 0x80, FIRST_LATIN = 0xA0, LAST_LATIN = 0xFF };

#define SPACES " \t\r\n"

/* Sets the top bit of some byte if any of the eight is a control, a semicolon or beyond ASCII. */
static uint64_t odd_bytes(const unsigned char *bytes)
{
    const uint64_t ones = 0x0101010101010101U;
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return (word | (word - ones * ' ') | ((word ^ ones * ';') - ones)) & ones << 7;
}

bool puz_is_simple(struct puz_span span)
{
    uint64_t odd = 0;
    if (span.length >= sizeof odd) {
        for (size_t i = 0; i + sizeof odd < span.length; i += sizeof odd)
            odd |= odd_bytes(span.bytes + i);
        odd |= odd_bytes(span.bytes + span.length - sizeof odd);
    } else {
        for (size_t i = 0; i < span.length; i++)
            odd |= span.bytes[i] < ' ' || span.bytes[i] >= FIRST_NON_ASCII || span.bytes[i] == ';';
    }
    return !odd && (span.length == 0 || (span.bytes[0] != ' ' && span.bytes[span.length - 1] != ' '));
}

static struct puz_span span_of_text(const char *text)
{
    return (struct puz_span){(const unsigned char *)text, strlen(text)};
}

static bool is_utf8(const char *text)
{
    uint32_t code_point;
    for (size_t size; (size = pzl_code_point(text, &code_point)); text += size)
        if (size == 1 && code_point >= FIRST_NON_ASCII)
            return false;
    return true;
}

/* Converts one character. False if the other encoding lacks it. */
static bool recode(const char *from, void *in, size_t in_size, const char *to, void *out, size_t out_size)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;
    bool done = iconv(converter, &(char *){in}, &in_size, &(char *){out}, &out_size) == 0;
    iconv_close(converter);
    return done;
}

/* Outside one row of punctuation Windows-1252 is Unicode, which spares most files the loading of a converter. */
static bool is_same_in_1252(uint32_t value)
{
    return value < FIRST_NON_ASCII || (value >= FIRST_LATIN && value <= LAST_LATIN);
}

/* The five bytes that stand for nothing are kept as the controls with their numbers, as Windows does. 0 if there is no
 * converter. */
static uint32_t from_1252(unsigned char byte)
{
    uint32_t code_point = byte;
    bool known = is_same_in_1252(byte) || recode("CP1252", &byte, 1, "WCHAR_T", &code_point, sizeof code_point);
    return known || errno == EILSEQ ? code_point : 0;
}

int puz_byte_of(uint32_t code_point)
{
    unsigned char byte = (unsigned char)code_point;
    if (code_point <= LAST_LATIN)
        return from_1252(byte) == code_point ? byte : -1;
    bool found = recode("WCHAR_T", &code_point, sizeof code_point, "CP1252", &byte, 1);
    return found && from_1252(byte) == code_point ? byte : -1;
}

const char *puz_decode(pzl_job *job, struct puz_span bytes)
{
    char *text = pzl_alloc(job, bytes.length + 1, 1);
    if (!text)
        return NULL;
    size_t length = 0;
    for (size_t i = 0; i < bytes.length; i++)
        if (bytes.bytes[i])
            text[length++] = (char)bytes.bytes[i];
    if (is_utf8(text))
        return pzl_recast(job, text, length, 0);
    pzl_buffer *out = pzl_buffer_new(job);
    for (size_t i = 0; i < length; i++) {
        uint32_t code_point = from_1252((unsigned char)text[i]);
        if (!code_point) {
            pzl_error(job, NULL, "malformed", "cannot convert from Windows-1252: %s", strerror(errno));
            break;
        }
        pzl_append_code_point(out, code_point);
    }
    return pzl_buffer_text(out);
}

struct puz_span puz_encode(pzl_job *job, const struct puz_file *file, const char *text)
{
    struct puz_span utf8 = span_of_text(text);
    if (puz_version_from(file, 2, 0) || puz_is_simple(utf8))
        return utf8;
    unsigned char *bytes = pzl_alloc(job, utf8.length + 1, 1);
    struct puz_span span = {bytes, 0};
    uint32_t code_point;
    size_t size;
    for (const char *at = text; bytes && (size = pzl_code_point(at, &code_point)); at += size) {
        int byte = puz_byte_of(code_point);
        if (byte < 0)
            return (struct puz_span){0};
        bytes[span.length++] = (unsigned char)byte;
    }
    return bytes && crossword_same_text(puz_decode(job, span), text) ? span : (struct puz_span){0};
}

/* A copy with no white space at its ends, and a line feed for each line end. */
static const char *tidy(pzl_job *job, const char *text)
{
    char *copy = text ? pzl_alloc(job, strlen(text) + 1, 1) : NULL;
    if (!copy)
        return NULL;
    size_t length = 0;
    for (text += strspn(text, SPACES); *text; text++)
        if (*text != '\r' || text[1] != '\n')
            copy[length++] = *text == '\r' ? '\n' : *text;
    while (length && strchr(SPACES, copy[length - 1]))
        copy[--length] = '\0';
    return copy;
}

const char *puz_decode_string(pzl_job *job, const struct puz_file *file, struct puz_span bytes)
{
    const char *text = puz_decode(job, bytes);
    return tidy(job, text && !puz_version_from(file, 2, 0) ? crossword_decode_entities(job, text) : text);
}

bool puz_spells(pzl_job *job, const struct puz_file *file, struct puz_span bytes, const char *text)
{
    return bytes.bytes && !memchr(bytes.bytes, 0, bytes.length) &&
           crossword_same_text(puz_decode_string(job, file, bytes), tidy(job, text));
}

struct puz_span puz_encode_string(pzl_job *job, const struct puz_file *file, const char *text)
{
    if (puz_is_simple(span_of_text(text)))
        return span_of_text(text);
    pzl_buffer *lines = pzl_buffer_new(job);
    for (const char *at = text; *at; at++) {
        if (*at == '\n' && (at == text || at[-1] != '\r'))
            pzl_append_text(lines, "\r");
        pzl_append(lines, at, 1);
    }
    struct puz_span bytes = puz_encode(job, file, pzl_buffer_text(lines));
    return puz_version_from(file, 2, 0) || puz_spells(job, file, bytes, text) ? bytes : (struct puz_span){0};
}

struct crossword_text puz_clue_text(pzl_job *job, const char *text)
{
    bool dropped = false;
    struct crossword_text styled = text && strchr(text, '<') && strstr(text, "</")
                                       ? crossword_from_html(job, text, &dropped)
                                       : (struct crossword_text){0};
    return styled.html && !dropped ? styled : (struct crossword_text){.plain = text};
}

enum crossword_field puz_string_field(const struct puz_file *file, size_t index)
{
    static const enum crossword_field first[PUZ_FIRST_CLUE] = {CROSSWORD_TITLE, CROSSWORD_AUTHOR, CROSSWORD_COPYRIGHT};
    if (index < PUZ_FIRST_CLUE)
        return first[index];
    return index + 1 == file->string_count ? CROSSWORD_NOTES : CROSSWORD_FIELDS;
}

const char *puz_string_name(const struct crossword *puzzle, const struct puz_file *file, size_t index)
{
    enum crossword_field field = puz_string_field(file, index);
    if (field != CROSSWORD_FIELDS)
        return crossword_field_name(field);
    return crossword_entry_name(puzzle, &puzzle->entries[index - PUZ_FIRST_CLUE]);
}
