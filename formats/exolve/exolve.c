/* Exolve's format, as a file of its own or inside a web page. */
#include "reader.h"
#include "writer.h"

static const pzl_codec codec = {
    .size = sizeof codec,
    .suffixes = "exolve",
    .type = "crossword",
    .probe = exolve_probe,
    .read = exolve_read,
    .write = exolve_write,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = EXOLVE, .summary = "Exolve crosswords, plain or in a web page",
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = EXOLVE, .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
