/* CrossFire's XML. */
#include "cfp.h"

const char *cfp_field_element(enum crossword_field field)
{
    static const char *const elements[] = {[CROSSWORD_TITLE] = "TITLE",
                                           [CROSSWORD_AUTHOR] = "AUTHOR",
                                           [CROSSWORD_COPYRIGHT] = "COPYRIGHT",
                                           [CROSSWORD_NOTES] = "NOTES"};
    return elements[field];
}

static int probe(pzl_input *input)
{
    return xml_has_root(pzl_peek_text(input, NULL), "CROSSFIRE") ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .type = "crossword",
                                    .probe = probe,
                                    .suffixes = "cfp",
                                    .read = cfp_read,
                                    .write = cfp_write};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = CFP, .summary = "CrossFire's XML", .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = CFP, .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
