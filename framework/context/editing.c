#include "context/editing.h"

#include <string.h>

#include "modules/types.h"
#include "parse/parse.h"
#include "text/words.h"

/* Text stays text, so that the clue "[Sigh]" and the title "1984" come through as they were typed. */
static pzl_node *put_value(pzl_node *parent, const char *key, const pzl_node *old, const char *value)
{
    if (pzl_kind_of(old) == PZL_TEXT && strcmp(value, "null") != 0)
        return pzl_put_text(parent, key, value);
    const pzl_node *parsed = NULL;
    if (*value == '[' || *value == '{')
        parsed = put_json_quietly(pzl_document(node_job(parent)), "value", value, strlen(value));
    return parsed ? pzl_put_copy(parent, key, parsed) : pzl_put_bare(parent, key, value);
}

/* The position after the last appends. */
static pzl_result set_item(pzl_job *job, pzl_node *list, const char *step, const char *value)
{
    int64_t position;
    size_t count = pzl_count(list);
    if (!parse_int(step, &position) || position < 0 || (size_t)position > count)
        return pzl_error(job, list, "malformed", "this list has %zu items, counted from 0, so it has no item `%s`",
                         count, step);
    pzl_node *item = put_value(list, NULL, pzl_item(list, (size_t)position), value);
    if (item && (size_t)position < count) {
        list->items[position] = item;
        list->count--;
    }
    return pzl_checked(job, PZL_DONE);
}

static pzl_result set(pzl_job *job, pzl_node *puzzle, const char *argument)
{
    size_t length = strcspn(argument, " ");
    char *step = pzl_recast(job, argument, length, 0);
    if (!step)
        return PZL_NO_MEMORY;
    if (!argument[length] || *step == '.' || step[strlen(step) - 1] == '.' || strstr(step, ".."))
        return pzl_error(job, NULL, "malformed", "write `set KEY VALUE`, as in `set title Cats, mostly`");
    const char *value = argument + length + 1;
    pzl_node *parent = puzzle;
    for (char *dot; (dot = strchr(step, '.')); step = dot + 1) {
        *dot = '\0';
        pzl_node *next = pzl_find(parent, step);
        if (pzl_kind_of(next) <= PZL_NULL && pzl_kind_of(parent) == PZL_MAP)
            next = pzl_put_map(parent, step);
        if (!node_is_container(next))
            return pzl_out_of_memory(job)
                       ? PZL_NO_MEMORY
                       : pzl_error(job, next ? next : parent, "malformed",
                                   "cannot set `%.*s`: there is no map or list `%s`", (int)length, argument, step);
        parent = next;
    }
    if (pzl_kind_of(parent) == PZL_LIST)
        return set_item(job, parent, step, value);
    if (strcmp(value, "null") == 0)
        pzl_remove(parent, step);
    else
        put_value(parent, step, pzl_get(parent, step), value);
    return pzl_checked(job, PZL_DONE);
}

static pzl_result unknown_edit(pzl_job *job, const char *type, const pzl_edit *edits, const char *verb)
{
    const char *verbs = edits ? pzl_format(job, "set %s", edits->verbs) : "set";
    return pzl_error(job, NULL, "malformed", "the type %s has no edit \"%.40s\"; use %s", type, verb,
                     words_in_prose(job, verbs, ' '));
}

/* Several `set`s may lead through a puzzle that is not sound, so it is normalised only when the type is to see it. */
pzl_result puzzle_edit(pzl_job *job, pzl_node *puzzle)
{
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < job->request->edit_count && result == PZL_DONE; i++) {
        const char *typed = job->request->edits[i].word;
        typed += strspn(typed, " ");
        size_t length = strcspn(typed, " ");
        const char *verb = pzl_recast(job, typed, length, PZL_LOWER);
        typed += length + strspn(typed + length, " ");
        const char *argument = pzl_recast(job, typed, strlen(typed), 0);
        if (!verb || !argument)
            return PZL_NO_MEMORY;
        if (strcmp(verb, "set") == 0) {
            result = set(job, puzzle, argument);
        } else if ((result = pzl_normalise(job, puzzle)) == PZL_DONE) {
            const char *type = puzzle_type_name(puzzle);
            const pzl_edit *edits = pzl_interface(job, type, PZL_EDIT);
            result = edits && words_contain(edits->verbs, ' ', verb) ? edits->apply(job, puzzle, verb, argument)
                                                                     : unknown_edit(job, type, edits, verb);
        }
        result = pzl_checked(job, result);
    }
    if (result == PZL_DONE)
        result = pzl_normalise(job, puzzle);
    findings_drop_repeats(&job->findings);
    return result;
}
