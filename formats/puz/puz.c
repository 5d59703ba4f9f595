/* Across Lite's binary format, .puz. */
#include "codec.h"
#include "file.h"

#include <pzl/kits/crossword.h>

static int probe(pzl_input *input)
{
    size_t length;
    const unsigned char *bytes = pzl_peek_bytes(input, &length);
    return puz_find_header(bytes, length) ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

static const pzl_option options[] = {
    PZL_OPTION(.name = "unlock", .kind = PZL_OPTION_FLAG, .commands = PZL_FOR_READING,
               .help = "find the key of a locked .puz, and read its answers"),
    PZL_OPTION(.name = "lock", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_WRITING, .value = "KEY",
               .help = "scramble the answers of a .puz with a key of four digits"),
    {0},
};

static const pzl_codec codec = {
    .size = sizeof codec,
    .suffixes = "puz",
    .type = "crossword",
    .flags = PZL_CODEC_BINARY,
    .probe = probe,
    .read = puz_read,
    .write = puz_write,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "puz", .summary = "Across Lite crosswords", .options = options,
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "puz", .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
