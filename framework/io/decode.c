#include "io/decode.h"

#include <string.h>

#include "io/on_demand.h"
#include "job/job.h"
#include "text/buffer.h"
#include "text/unicode.h"

enum {
    LONGEST_SEQUENCE = 4,
    /* After this many bytes of UTF-8 beyond ASCII, a bad one is damage and no sign of another encoding. */
    SURELY_UTF8 = 8,
    /* ICU heeds mostly the start of what it is shown, so that must be near the first byte that is not UTF-8. */
    SAMPLE_LEAD = 256,
    SAMPLE_SIZE = 64 << 10
};

static const char utf8[] = "UTF-8";
static const char byte_order_mark[] = "\xEF\xBB\xBF";
static const char not_text[] = "this is not text: it has a zero byte; if it is UTF-16, say so with --encoding";

static bool has_utf8_mark(const char *bytes, size_t length)
{
    return length >= strlen(byte_order_mark) && memcmp(bytes, byte_order_mark, strlen(byte_order_mark)) == 0;
}

bool is_clean_text(const char *bytes, size_t length)
{
    return !has_utf8_mark(bytes, length) && !memchr(bytes, '\r', length) && valid_length(bytes, length) == length;
}

static bool load_icu(struct decoder *decoder)
{
    static const void *_Atomic loaded;
    decoder->icu = load_on_demand(decoder->job, "icu", &loaded);
    if (!decoder->icu)
        decoder->problem = "this is not UTF-8, and pzl's module for other encodings, icu.so, cannot be loaded";
    return decoder->icu;
}

static bool succeeded(struct decoder *decoder, pzl_result result)
{
    if (result == PZL_NO_MEMORY)
        job_out_of_memory(decoder->job);
    return result == PZL_DONE;
}

bool encoding_is_known(pzl_job *job, const char *name)
{
    struct decoder decoder = {.job = job};
    bool known = load_icu(&decoder) && succeeded(&decoder, decoder.icu->open(name, &decoder.converter));
    decoder_end(&decoder);
    return known;
}

/* Whether the bytes after the valid ones may be the start of a character. */
static bool is_cut_short(const char *bytes, size_t length, size_t valid)
{
    for (size_t at = valid; at < length; at++)
        if ((signed char)bytes[at] >= 0)
            return false;
    return length - valid < LONGEST_SEQUENCE;
}

bool decoder_would_choose(const struct decoder *decoder, const char *bytes, size_t length)
{
    return !decoder->encoding && !is_cut_short(bytes, length, valid_length(bytes, length));
}

static void open_converter(struct decoder *decoder, const char *bytes, size_t length, size_t valid)
{
    size_t skipped = valid > SAMPLE_LEAD ? (valid - SAMPLE_LEAD) & ~(size_t)1 : 0;
    size_t sampled = length - skipped < SAMPLE_SIZE ? length - skipped : SAMPLE_SIZE;
    const char *marked = decoder->begun || skipped ? NULL : decoder->icu->marked(bytes, sampled);
    decoder->marked = marked;
    decoder->encoding = marked ? marked : decoder->named;
    if (!decoder->encoding)
        succeeded(decoder, decoder->icu->guess(bytes + skipped, sampled, &decoder->encoding));
    if (decoder->encoding && succeeded(decoder, decoder->icu->open(decoder->encoding, &decoder->converter)))
        return;
    decoder->problem = decoder->named ? pzl_format(decoder->job, "there is no encoding \"%s\"", decoder->named)
                                      : "this is not UTF-8; give its encoding with --encoding, or save it as UTF-8";
}

/* No encoding has so many zeros in a row. Probes peek at binary files too, which should not load ICU. */
static bool is_binary(const char *bytes, size_t length)
{
    static const char zeros[LONGEST_SEQUENCE + 2] = {0};
    return memmem(bytes, length, zeros, sizeof zeros);
}

/* Decides at the first byte that is not ASCII, once its character is whole. */
static void choose_encoding(struct decoder *decoder, const char *bytes, size_t length, size_t valid, bool last)
{
    size_t beyond_ascii = 0;
    for (size_t at = ascii_length(bytes, valid); at < valid && beyond_ascii < SURELY_UTF8; at++)
        beyond_ascii += (signed char)bytes[at] < 0;
    if (valid == length || (!last && is_cut_short(bytes, length, valid)))
        decoder->encoding = beyond_ascii ? utf8 : NULL;
    else if (has_utf8_mark(bytes, length) || (beyond_ascii == SURELY_UTF8 && !decoder->named) ||
             is_binary(bytes, length))
        decoder->encoding = utf8;
    else if (load_icu(decoder))
        open_converter(decoder, bytes, length, valid);
}

static void refuse_bad_byte(struct decoder *decoder, const char *bytes, size_t length, size_t valid, bool last)
{
    if (memchr(bytes + valid, '\0', length - valid))
        decoder->problem = not_text;
    else if (last || !is_cut_short(bytes, length, valid))
        decoder->problem = "a byte here is not UTF-8, as the text before it is; save it again as UTF-8";
}

static void convert(struct decoder *decoder, const char *bytes, size_t length, bool last, pzl_buffer *text)
{
    if (!buffer_reserve(text, length * MOST_UTF8_PER_BYTE + MOST_HELD_BACK))
        return;
    char *start = text->bytes + text->length;
    char *end = start;
    if (!succeeded(decoder, decoder->icu->convert(decoder->converter, bytes, length, last, &end)))
        decoder->problem = pzl_format(decoder->job, "a byte here is not %s; give the right encoding with --encoding",
                                      decoder->encoding);
    size_t written = strnlen(start, (size_t)(end - start));
    if (start + written < end)
        decoder->problem = not_text;
    buffer_commit(text, written);
}

/* Turns CR LF and a lone CR into LF, from `start` on, and counts the lines. */
static void mend_line_ends(struct decoder *decoder, pzl_buffer *text, size_t start)
{
    size_t kept = start;
    for (size_t at = start; at < text->length; at++) {
        char byte = text->bytes[at];
        if (byte != '\n' || !decoder->after_return) {
            text->bytes[kept] = (char)(byte == '\r' ? '\n' : byte);
            decoder->lines += text->bytes[kept++] == '\n';
        }
        decoder->after_return = byte == '\r';
    }
    pzl_truncate(text, kept);
}

size_t decoder_run(struct decoder *decoder, const char *bytes, size_t length, bool last, pzl_buffer *text)
{
    size_t valid = decoder->converter ? 0 : valid_length(bytes, length);
    if (!decoder->encoding)
        choose_encoding(decoder, bytes, length, valid, last);
    size_t start = text->length;
    if (decoder->icu && decoder->converter) {
        convert(decoder, bytes, length, last, text);
    } else {
        pzl_append(text, bytes, valid);
        if (valid < length && !decoder->problem)
            refuse_bad_byte(decoder, bytes, length, valid, last);
    }
    if (!decoder->begun && text->length > start) {
        decoder->begun = true;
        if (has_utf8_mark(text->bytes, text->length))
            buffer_drop_front(text, strlen(byte_order_mark));
    }
    mend_line_ends(decoder, text, start);
    return decoder->converter ? length : valid;
}

void decoder_end(struct decoder *decoder)
{
    if (decoder->converter)
        decoder->icu->close(decoder->converter);
    decoder->converter = NULL;
}
