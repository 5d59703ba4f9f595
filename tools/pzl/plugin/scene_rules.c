/* What a type's pictures must be like. */
#include <string.h>

#include "plugin/rules.h"

static bool is_scene_key(pzl_job *job, const char *key)
{
    return strncmp(key, "x-", strlen("x-")) == 0 || strstr(" " SCENE_KEYS " ", pzl_format(job, " %s ", key));
}

/* The parts of a scene are maps in lists, and two maps under keys. The others, such as `attempt`, have keys of another
 * kind. */
static bool holds_parts(const char *key, const pzl_node *value)
{
    if (pzl_kind_of(value) == PZL_LIST)
        return strncmp(key, "x-", strlen("x-")) != 0;
    return strcmp(key, "play") == 0 || strcmp(key, "view") == 0;
}

static const char *unknown_key(pzl_job *job, const pzl_node *part)
{
    const char *key = NULL;
    for (size_t i = 0; i < pzl_count(part) && !key; i++) {
        const char *own = pzl_key(part, i);
        if (own && !is_scene_key(job, own))
            return own;
        if (!own || holds_parts(own, pzl_item(part, i)))
            key = unknown_key(job, pzl_item(part, i));
    }
    return key;
}

static const pzl_node *scene_of(pzl_job *job, const pzl_node *puzzle, bool solution)
{
    return pzl_get(pzl_job_draw(job, puzzle, solution ? WORDS("solution") : NULL), "scene");
}

const char *scenes_have_known_keys(pzl_job *job, const struct subject *type)
{
    const pzl_node *solved = solved_samples(job, type);
    const char *key = NULL;
    for (size_t i = 0; i < 2 * pzl_count(solved) && !key; i++)
        key = unknown_key(job, scene_of(job, pzl_item(solved, i / 2), i % 2));
    return key ? pzl_format(job, "no format knows the key `%s`; see pzl/scene.h", key) : NULL;
}

/* The page's writer checks the controls, and warns of those that it cannot use. */
const char *controls_are_sound(pzl_job *job, const struct subject *type)
{
    const pzl_node *solved = solved_samples(job, type);
    for (size_t i = 0; i < pzl_count(solved); i++) {
        if (!pzl_has(scene_of(job, pzl_item(solved, i), false), "play"))
            continue;
        const pzl_node *written = pzl_job_write(job, pzl_item(solved, i), pzl_buffer_new(job), WORDS("to=html"));
        const pzl_node *findings = pzl_get(written, "findings");
        for (size_t each = 0; each < pzl_count(findings); each++) {
            const char *message = pzl_text(pzl_get(pzl_item(findings, each), "message"));
            if (message && strstr(message, "`play."))
                return message;
        }
    }
    return NULL;
}

/* Whether the scene has a text of the solution, of some length, that the puzzle itself does not have. */
static bool gives_away(const pzl_node *solution, const char *scene, const char *puzzle)
{
    const char *text = pzl_kind_of(solution) == PZL_BOOL ? NULL : pzl_text(solution);
    bool shown = text && strlen(text) > 2 && strstr(scene, text) && !strstr(puzzle, text);
    for (size_t i = 0; i < pzl_count(solution) && !shown; i++)
        shown = gives_away(pzl_item(solution, i), scene, puzzle);
    return shown;
}

const char *pictures_hide_the_solution(pzl_job *job, const struct subject *type)
{
    const pzl_node *solved = solved_samples(job, type);
    size_t given_away = 0;
    for (size_t i = 0; i < pzl_count(solved); i++) {
        const pzl_node *puzzle = pzl_item(solved, i);
        const pzl_node *bare = pzl_find(pzl_job_edit(job, puzzle, WORDS("set solution null"), NULL), "puzzles.0");
        const pzl_node *plain = scene_of(job, puzzle, false);
        if (!bare || !pzl_has(puzzle, "solution"))
            continue;
        if (!pzl_equal(plain, scene_of(job, bare, false)))
            return "the picture shows something of the solution when it is not asked for";
        given_away += pzl_equal(plain, scene_of(job, puzzle, true)) &&
                      gives_away(pzl_get(puzzle, "solution"), pzl_buffer_text(as_json(job, plain)),
                                 pzl_buffer_text(as_json(job, bare)));
    }
    return given_away > 0 && given_away == pzl_count(solved) ? "the picture always shows the solution" : NULL;
}
