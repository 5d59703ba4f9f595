/* Detecting and converting encodings, with ICU. */
#include "io/converter.h"

#include <errno.h>
#include <iconv.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

enum { PIVOT_SIZE = 1024, LONGEST_CHARACTER = 8 };

struct converter {
    UConverter *from, *to;

    /* Release 1.0 took every name that iconv knows for --encoding, and a few of them, such as johab, ICU lacks. */
    bool uses_iconv;
    iconv_t iconv;
    char held[LONGEST_CHARACTER];
    size_t held_count;
};

/* Where ICU names a standard whose Windows superset is what people save, or does not take a name as Windows does. */
static const struct {
    const char *name, *meant;
} spellings[] = {
    {"EUC-KR", "windows-949"},      {"CP949", "windows-949"},    {"MSCP949", "windows-949"}, {"UHC", "windows-949"},
    {"ISO-8859-1", "windows-1252"}, {"MS-ANSI", "windows-1252"}, {"CP874", "windows-874"},   {"CP950", "windows-950"},
    {"UTF-16", "UTF-16LE"},         {"UNICODE", "UTF-16LE"},     {"UCS-2", "UTF-16LE"},      {"UCS-2LE", "UTF-16LE"},
    {"UCS-2BE", "UTF-16BE"},
};

static const char *meant_by(const char *name)
{
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        if (ucnv_compareNames(name, spellings[i].name) == 0)
            return spellings[i].meant;
    return name;
}

static pzl_result result_of(UErrorCode status)
{
    return U_SUCCESS(status) ? PZL_DONE : status == U_MEMORY_ALLOCATION_ERROR ? PZL_NO_MEMORY : PZL_MALFORMED;
}

static const char *marked(const char *bytes, size_t length)
{
    UErrorCode status = U_ZERO_ERROR;
    return ucnv_detectUnicodeSignature(bytes, (int32_t)length, NULL, &status);
}

/* ICU does not always say that memory ran out while it made a detector, and can then neither use nor close it. So one
 * is made, and kept. */
static pzl_result guess(const char *bytes, size_t length, const char **encoding)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static UCharsetDetector *detector;
    UErrorCode status = U_ZERO_ERROR;
    pthread_mutex_lock(&lock);
    errno = 0;
    UCharsetDetector *made = detector ? detector : ucsdet_open(&status);
    if (errno == ENOMEM)
        status = U_MEMORY_ALLOCATION_ERROR;
    else
        detector = made;
    ucsdet_setText(detector, bytes, (int32_t)length, &status);
    const UCharsetMatch *match = ucsdet_detect(detector, &status);
    if (match)
        *encoding = meant_by(ucsdet_getName(match, &status));
    pthread_mutex_unlock(&lock);
    return match || U_FAILURE(status) ? result_of(status) : PZL_MALFORMED;
}

static void close_converter(struct converter *converter)
{
    ucnv_close(converter->from);
    ucnv_close(converter->to);
    if (converter->uses_iconv)
        iconv_close(converter->iconv);
    free(converter);
}

static pzl_result open_converter(const char *encoding, struct converter **opened)
{
    struct converter *converter = calloc(1, sizeof *converter);
    if (!converter)
        return PZL_NO_MEMORY;
    UErrorCode status = U_ZERO_ERROR;
    converter->from = ucnv_open(meant_by(encoding), &status);
    converter->to = ucnv_open("UTF-8", &status);
    ucnv_setToUCallBack(converter->from, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
    if (result_of(status) == PZL_MALFORMED) {
        converter->iconv = iconv_open("UTF-8", encoding);
        converter->uses_iconv = (intptr_t)converter->iconv != -1;
        status = converter->uses_iconv ? U_ZERO_ERROR : status;
    }
    if (U_SUCCESS(status))
        *opened = converter;
    else
        close_converter(converter);
    return result_of(status);
}

/* A byte at a time, since a character may be split between two calls. */
static pzl_result convert_by_iconv(struct converter *converter, const char *bytes, size_t length, bool last, char **out)
{
    size_t room = length * MOST_UTF8_PER_BYTE + MOST_HELD_BACK;
    for (size_t at = 0; at < length; at++) {
        converter->held[converter->held_count++] = bytes[at];
        char *in = converter->held;
        if (iconv(converter->iconv, &in, &converter->held_count, out, &room) == (size_t)-1 &&
            (errno != EINVAL || converter->held_count == LONGEST_CHARACTER))
            return PZL_MALFORMED;
        memmove(converter->held, in, converter->held_count);
    }
    if (last)
        iconv(converter->iconv, NULL, NULL, out, &room); /* a letter may be waiting for an accent */
    return last && converter->held_count > 0 ? PZL_MALFORMED : PZL_DONE;
}

static pzl_result convert(struct converter *converter, const char *bytes, size_t length, bool last, char **out)
{
    if (converter->uses_iconv)
        return convert_by_iconv(converter, bytes, length, last, out);
    const char *end = bytes + length;
    const char *out_end = *out + length * MOST_UTF8_PER_BYTE + MOST_HELD_BACK;
    UErrorCode reading;
    UErrorCode writing = U_ZERO_ERROR;
    /* Not ucnv_convertEx, which would keep from us the text before a bad byte, and with it the line to report. */
    do {
        UChar pivot[PIVOT_SIZE];
        UChar *filled = pivot;
        const UChar *emptied = pivot;
        reading = U_ZERO_ERROR;
        ucnv_toUnicode(converter->from, &filled, pivot + PIVOT_SIZE, &bytes, end, NULL, last, &reading);
        ucnv_fromUnicode(converter->to, out, out_end, &emptied, filled, NULL, false, &writing);
    } while (reading == U_BUFFER_OVERFLOW_ERROR);
    return result_of(U_FAILURE(reading) ? reading : writing);
}

PZL_API const struct converter_calls pzl_icu_calls = {marked, guess, open_converter, convert, close_converter};
