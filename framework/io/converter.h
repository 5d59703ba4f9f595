/* What the library asks of ICU, which is a module of its own (icu/converter.c). */
#ifndef IO_CONVERTER_H
#define IO_CONVERTER_H

#include <pzl/base.h>

enum { MOST_UTF8_PER_BYTE = 4, MOST_HELD_BACK = 64 };

struct converter;

/* Each call gives PZL_DONE, PZL_MALFORMED or PZL_NO_MEMORY. Names are never freed. */
struct converter_calls {
    /* The encoding that a byte order mark stands for, or NULL if the bytes start with none. */
    const char *(*marked)(const char *bytes, size_t length);

    pzl_result (*guess)(const char *bytes, size_t length, const char **encoding);
    pzl_result (*open)(const char *encoding, struct converter **converter);

    /* Takes all the bytes, and holds back a character that is not yet whole. It writes UTF-8 up to any bad byte and
     * moves `out` past it. There must be room for MOST_UTF8_PER_BYTE for each byte, and MOST_HELD_BACK more. */
    pzl_result (*convert)(struct converter *converter, const char *bytes, size_t length, bool last, char **out);

    void (*close)(struct converter *converter);
};

#endif
