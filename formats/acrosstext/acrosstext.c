/* Across Lite's text format, versions 1 and 2. */
#include "codec.h"

#include <string.h>

static int probe(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    return crossword_line_starts(text + strspn(text, CROSSWORD_BLANKS "\n"), SIGNATURE) ? PZL_PROBE_CERTAIN
                                                                                        : PZL_PROBE_NO;
}

static const pzl_codec codec = {
    .size = sizeof codec,
    .suffixes = "txt",
    .type = "crossword",
    .probe = probe,
    .read = acrosstext_read,
    .write = acrosstext_write,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = ACROSSTEXT, .summary = "Across Lite crosswords as text",
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = ACROSSTEXT, .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
