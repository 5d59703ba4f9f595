/* XPF, XWord Info's XML, which may hold several puzzles. */
#include "xpf.h"

#include <string.h>

const char *xpf_field_element(enum crossword_field field)
{
    static const char *const elements[CROSSWORD_FIELDS] = {
        [CROSSWORD_TITLE] = "Title",   [CROSSWORD_AUTHOR] = "Author", [CROSSWORD_COPYRIGHT] = "Copyright",
        [CROSSWORD_NOTES] = "Notepad", [CROSSWORD_EDITOR] = "Editor", [CROSSWORD_PUBLISHER] = "Publisher",
        [CROSSWORD_DATE] = "Date"};
    return elements[field];
}

static int probe(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    return xml_has_root(text, "Puzzles") && strstr(text, "<Grid") ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .type = "crossword",
                                    .probe = probe,
                                    .suffixes = "xpf",
                                    .flags = PZL_CODEC_MANY,
                                    .read = xpf_read,
                                    .write = xpf_write,
                                    .finish = xpf_finish};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = XPF, .summary = "XWord Info's XML", .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = XPF, .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
