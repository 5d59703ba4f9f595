/* Text as people save it, turned into UTF-8 with line feeds. What is not UTF-8 goes to ICU. */
#ifndef IO_DECODE_H
#define IO_DECODE_H

#include <pzl/text.h>

#include "io/converter.h"

/* Start with only `job` and `named` set. */
struct decoder {
    pzl_job *job;
    const char *named;    /* what text is that is not UTF-8; or NULL to guess */
    const char *encoding; /* NULL while there has been nothing but ASCII */
    bool marked;          /* the encoding is that of a byte order mark */
    const struct converter_calls *icu;
    struct converter *converter; /* NULL for UTF-8 */
    bool begun, after_return;
    size_t lines; /* line feeds so far */
    const char *problem;
};

/* Whether running on these bytes would settle on an encoding other than UTF-8, which is best done on many. */
bool decoder_would_choose(const struct decoder *decoder, const char *bytes, size_t length);

/* Appends the text of the bytes, and returns how many it took: a character that is not yet whole may be left. On bad
 * input it appends what comes before, and sets `problem`. */
size_t decoder_run(struct decoder *decoder, const char *bytes, size_t length, bool last, pzl_buffer *text);

void decoder_end(struct decoder *decoder);

/* Whether decoding would change nothing. */
bool is_clean_text(const char *bytes, size_t length);

bool encoding_is_known(pzl_job *job, const char *name);

#endif
