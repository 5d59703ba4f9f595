#include "tws.h"

#include <string.h>

/* After comments and perhaps its name, a definition starts with a set. */
static int probe(pzl_input *input)
{
    for (const char *line = pzl_peek_text(input, NULL); *line; line += strcspn(line, "\n")) {
        line += strspn(line, " \t\n");
        size_t length = strcspn(line, " \t\n");
        if (*line == '#' || (length == strlen("Name") && strncmp(line, "Name", length) == 0))
            continue;
        if (length != strlen("Set") || strncmp(line, "Set", length) != 0)
            break;
        line += length + strspn(line + length, " \t");
        line += strcspn(line, " \t\n");
        line += strspn(line, " \t");
        return *line >= '0' && *line <= '9' ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
    }
    return PZL_PROBE_NO;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .suffixes = "tws def",
                                    .type = "twisty",
                                    .probe = probe,
                                    .read = tws_read,
                                    .write = tws_write};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "tws",
                   .summary = "a twisty puzzle's definition for ksolve and twsearch", .table = &codec),
        {0},
    };
    return exports;
}
