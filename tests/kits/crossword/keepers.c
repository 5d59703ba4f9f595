/* Codecs that the crossword type has never heard of: one that declares its keys, and two that do not. */
#include <pzl/plugin.h>

static pzl_result read_nothing(pzl_job *job, pzl_input *input)
{
    (void)input;
    return pzl_error(job, NULL, "malformed", "only the keys of this format are tested");
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec, .read = read_nothing};
    static const pzl_keys keys = {.size = sizeof keys, .spare = "padding", .revealing = "key layers.answers"};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "careful", .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "careful", .table = &keys),
        PZL_EXPORT(.interface = PZL_CODEC, .name = "silent", .table = &codec),
        PZL_EXPORT(.interface = PZL_CODEC, .name = "word", .table = &codec), /* a key of string-rotation */
        {0},
    };
    return exports;
}
