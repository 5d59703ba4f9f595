/* YAML: the form for people to read and to edit. */
#include <string.h>

#include "yaml_codec.h"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Passes over comments, blank lines and the marks that open a document or a list. */
static const char *first_content(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\n");
        if (*text == '#' || *text == '%')
            text += strcspn(text, "\n");
        else if (starts_with(text, "---") || starts_with(text, "- "))
            text += strspn(text, "-");
        else
            return text + (*text == '{');
    }
}

/* Other formats have `key: value` lines too, under "## " headings. */
static int probe(pzl_input *input)
{
    const char *whole = pzl_peek_text(input, NULL);
    const char *text = first_content(whole);
    size_t key = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    if (key == 0 || text[key] != ':')
        return PZL_PROBE_NO;
    if (starts_with(text, "pzl:"))
        return PZL_PROBE_CERTAIN;
    if (strcasestr(whole, "## grid"))
        return PZL_PROBE_PERHAPS;
    if (starts_with(text, "type:"))
        return PZL_PROBE_CERTAIN;
    return strstr(text, "\ntype:") ? PZL_PROBE_LIKELY + 25 : PZL_PROBE_PERHAPS + 5;
}

static const pzl_codec codec = {
    .size = sizeof codec,
    .suffixes = "yaml yml",
    .flags = PZL_CODEC_MANY,
    .separator = "---\n",
    .probe = probe,
    .read = read_yaml,
    .write = write_yaml,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_keys keys = {.size = sizeof keys}; /* it keeps none, so a key of its name is the user's */
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "yaml", .summary = "any puzzle, for people to edit",
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "yaml", .table = &keys),
        {0},
    };
    return exports;
}
