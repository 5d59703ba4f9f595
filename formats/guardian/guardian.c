/* The Guardian's JSON, which has entries and no grid. */
#include "guardian.h"

static int probe(pzl_input *input)
{
    const pzl_node *root = feed_peek(input);
    return pzl_get(root, "entries") && pzl_find(root, "dimensions.cols") ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .type = "crossword",
                                    .probe = probe,
                                    .suffixes = "json",
                                    .read = guardian_read,
                                    .write = guardian_write};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = GUARDIAN, .summary = "the JSON of the Guardian", .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = GUARDIAN, .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
