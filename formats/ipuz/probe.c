/* Telling ipuz from other JSON, by the keys of the outermost object alone: a clue may mention ipuz.org, and pzl's own
 * JSON may hold keys that were kept from an ipuz file. */
#include "file.h"

#include <string.h>

#define SPACE " \t\n"
#define SITE "ipuz.org"

enum { ABOVE_PLAIN_JSON = PZL_PROBE_CERTAIN - 1, UNDECIDED = -1 };
enum { USUAL_HEAD = 256 }; /* most files have named their version by then */

const char *ipuz_skip_wrapper(const char *text)
{
    text += strspn(text, SPACE);
    if (strncmp(text, IPUZ, strlen(IPUZ)) != 0)
        return text;
    const char *bracket = text + strlen(IPUZ);
    bracket += strspn(bracket, SPACE);
    return *bracket == '(' ? bracket + 1 + strspn(bracket + 1, SPACE) : text;
}

static bool names_site(const pzl_node *value)
{
    for (size_t i = 0; i < pzl_count(value); i++)
        if (names_site(pzl_item(value, i)))
            return true;
    return pzl_text(value) && strstr(pzl_text(value), SITE);
}

/* The first key that says whose file this is decides. */
static int score_by_owner(const pzl_node *object)
{
    for (size_t i = 0; i < pzl_count(object); i++) {
        if (strcmp(pzl_key(object, i), "pzl") == 0)
            return PZL_PROBE_NO;
        if (crossword_is_key("version kind", pzl_key(object, i)) && names_site(pzl_item(object, i)))
            return PZL_PROBE_CERTAIN;
    }
    return UNDECIDED;
}

int ipuz_probe(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    const char *at = ipuz_skip_wrapper(text);
    if (*at != '{')
        return PZL_PROBE_NO;
    if (memchr(text, '(', at - text))
        return PZL_PROBE_CERTAIN;
    int score = score_by_owner(pzl_peek_json(input, USUAL_HEAD));
    if (score != UNDECIDED)
        return score;
    const pzl_node *object = pzl_peek_json(input, SIZE_MAX);
    score = score_by_owner(object);
    if (score != UNDECIDED)
        return score;
    /* The kind may be missing, or beyond what a probe sees. */
    bool has_grid = pzl_get(object, "puzzle") || pzl_find(object, "dimensions.width");
    return has_grid && !pzl_get(object, "type") ? ABOVE_PLAIN_JSON : PZL_PROBE_NO;
}
