#include "xmpuzzle.h"

#include <string.h>

/* Other formats call their root `puzzle` too. */
static int probe(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    bool is_ours = xml_has_root(text, "puzzle") && (strstr(text, "<gridType") || strstr(text, "<voxel"));
    return is_ours ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

static const pzl_codec codec = {
    .size = sizeof codec,
    .suffixes = "xmpuzzle",
    .type = "piece-fitting",
    .flags = PZL_CODEC_MANY,
    .probe = probe,
    .read = xmpuzzle_read,
    .write = xmpuzzle_write,
    .finish = xmpuzzle_finish,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_keys keys = {.size = sizeof keys}; /* none is spare, and none gives the solution away */
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "xmpuzzle", .summary = "BurrTools puzzles", .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "xmpuzzle", .table = &keys),
        {0},
    };
    return exports;
}
