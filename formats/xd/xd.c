/* The xd format: the classic dialect, whose sections follow in a fixed order, and the one that names them. */
#include "reader.h"
#include "writer.h"

static const pzl_codec codec = {
    .size = sizeof codec,
    .suffixes = "xd",
    .type = "crossword",
    .probe = xd_probe,
    .read = xd_read,
    .write = xd_write,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = XD, .summary = "crosswords as plain text, for corpora",
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = XD, .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
