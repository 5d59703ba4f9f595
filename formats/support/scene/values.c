#include "values.h"

#include <stdlib.h>
#include <string.h>

#include "scene.h"

bool value_is_blank(const char *text)
{
    return !text || !text[strspn(text, " \t\r\n")];
}

const char *value_words(pzl_job *job, const pzl_node *node)
{
    const char *text = pzl_text(node);
    if (value_is_blank(text))
        return NULL;
    text += strspn(text, " \t\r\n");
    return pzl_recast(job, text, strlen(text), PZL_PRINTABLE);
}

int32_t value_colour(const pzl_node *node)
{
    enum { DIGITS = 6 };
    const char *text = pzl_text(node);
    bool sound = text && text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == DIGITS && !text[DIGITS + 1];
    return sound ? (int32_t)strtol(text + 1, NULL, 16) : NO_COLOUR;
}

int value_choice(const pzl_node *node, const char *const *names, int count)
{
    const char *text = pzl_text(node);
    for (int i = 0; text && i < count; i++)
        if (strcmp(text, names[i]) == 0)
            return i;
    return count;
}

bool spend_cells(pzl_job *job, size_t count, size_t *cells_left)
{
    if (count > *cells_left) {
        pzl_error(job, NULL, "limit", "a picture has at most %d cells", PZL_SCENE_MAX_CELLS);
        return false;
    }
    *cells_left -= count;
    return true;
}
