/* A host program may have set any locale, but a number in a file is "95.0" everywhere, and "I" is the capital of "i".
 * So a thread has the C locale while it is inside the library, and with it every plugin that the library calls. Each
 * public function that runs a plugin or prints a number starts with USE_C_LOCALE, and so does each thread. */
#ifndef TEXT_C_LOCALE_H
#define TEXT_C_LOCALE_H

#include <locale.h>

static inline void restore_locale(const locale_t *before)
{
    uselocale(*before);
}

/* Lasts to the end of the block. */
#define USE_LOCALE(locale)                                                                                             \
    __attribute__((cleanup(restore_locale), unused)) const locale_t locale_before = uselocale(locale)

/* glibc has this locale built in, so nothing is allocated and nothing can fail. */
#define USE_C_LOCALE USE_LOCALE(newlocale(LC_ALL_MASK, "C", (locale_t)0))

/* For a call back into the host program. */
#define USE_HOST_LOCALE USE_LOCALE(LC_GLOBAL_LOCALE)

#endif
