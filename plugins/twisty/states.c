#include "states.h"

#include <string.h>

#define ANY_TURN "?"

struct reading {
    pzl_job *job;
    const struct set *set;
    const char *what;
    bool is_effect;
};

static pzl_result refuse(const struct reading *reading, const pzl_node *where, const char *fault)
{
    return pzl_error(reading->job, where, "malformed", "in %s, the set %s %s", reading->what, reading->set->name,
                     fault);
}

static pzl_result check_count(const struct reading *reading, const pzl_node *map, const char *key)
{
    const pzl_node *list = pzl_get(map, key);
    if (!pzl_has(map, key) || (pzl_kind_of(list) == PZL_LIST && pzl_count(list) == reading->set->count))
        return PZL_DONE;
    return refuse(
        reading, list,
        pzl_format(reading->job, "needs a list of %zu %s, not of %zu", reading->set->count, key, pzl_count(list)));
}

static pzl_result read_piece(const struct reading *reading, const pzl_node *map, size_t index, pzl_perm_piece *pieces)
{
    const struct set *set = reading->set;
    const pzl_node *number = pzl_item(pzl_get(map, "pieces"), index);
    const pzl_node *turn = pzl_item(pzl_get(map, "orientations"), index);
    int64_t value = number ? pzl_int(number, -1) : (int64_t)index;
    if (value < 0 || value >= (reading->is_effect ? (int64_t)set->count : PZL_PERM_MAX_PLACES))
        return refuse(reading, number, pzl_format(reading->job, "has no such piece as its item %zu", index + 1));
    pieces[index].number = (uint16_t)(set->first + (size_t)value);
    bool any = !reading->is_effect && pzl_text(turn) && strcmp(pzl_text(turn), ANY_TURN) == 0;
    value = turn && !any ? pzl_int(turn, -1) : 0;
    if (value < 0 || value >= set->turns)
        return refuse(reading, turn, pzl_format(reading->job, "has the orientations 0 to %d only", set->turns - 1));
    pieces[index].turn = any && set->turns > 1 ? PZL_PERM_ANY_TURN : (uint16_t)value;
    for (size_t other = 0; other < index; other++) {
        if (pieces[other].number != pieces[index].number)
            continue;
        if (reading->is_effect)
            return refuse(
                reading, number,
                pzl_format(reading->job, "has the same piece as its items %zu and %zu", other + 1, index + 1));
        if ((pieces[other].turn == PZL_PERM_ANY_TURN) != (pieces[index].turn == PZL_PERM_ANY_TURN))
            return refuse(reading, turn, "has alike pieces of which only some may lie in any orientation");
    }
    return PZL_DONE;
}

static pzl_result read_sets(struct reading reading, const struct definition *definition, const pzl_node *node,
                            pzl_perm_piece *pieces)
{
    if (pzl_kind_of(node) != PZL_MAP)
        return pzl_error(reading.job, node, "malformed", "%s must be a map from the names of sets", reading.what);
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < pzl_count(node) && result == PZL_DONE; i++) {
        const pzl_node *map = pzl_item(node, i);
        reading.set = definition_set(definition, pzl_key(node, i));
        if (!reading.set)
            return pzl_error(reading.job, map, "malformed", "in %s, there is no set named \"%.40s\"", reading.what,
                             pzl_key(node, i));
        size_t known = (pzl_get(map, "pieces") != NULL) + (pzl_get(map, "orientations") != NULL);
        if (pzl_kind_of(map) != PZL_MAP || pzl_count(map) != known)
            return refuse(&reading, map, "must be a map with `pieces` and perhaps `orientations`");
        result = check_count(&reading, map, "pieces");
        if (result == PZL_DONE)
            result = check_count(&reading, map, "orientations");
        for (size_t index = 0; index < reading.set->count && result == PZL_DONE; index++)
            result = read_piece(&reading, map, index, pieces + reading.set->first);
    }
    return result;
}

pzl_result state_read(pzl_job *job, const struct definition *definition, const pzl_node *node, const char *what,
                      pzl_perm_piece *state)
{
    return read_sets((struct reading){.job = job, .what = what}, definition, node, state);
}

pzl_result effect_read(pzl_job *job, const struct definition *definition, const pzl_node *node, const char *what,
                       pzl_perm_piece *effect)
{
    return read_sets((struct reading){.job = job, .what = what, .is_effect = true}, definition, node, effect);
}

void state_put(const struct definition *definition, const pzl_perm_piece *state, pzl_node *parent, const char *key)
{
    pzl_node *sets = pzl_put_map(parent, key);
    for (const struct set *set = definition->sets; set < definition->sets + definition->set_count; set++) {
        pzl_node *map = pzl_put_map(sets, set->name);
        pzl_node *numbers = pzl_put_list(map, "pieces");
        pzl_node *turns = set->turns > 1 ? pzl_put_list(map, "orientations") : NULL;
        for (size_t place = set->first; place < set->first + set->count; place++) {
            pzl_put_int(numbers, NULL, (int64_t)(state[place].number - set->first));
            if (state[place].turn == PZL_PERM_ANY_TURN)
                pzl_put_text(turns, NULL, ANY_TURN);
            else
                pzl_put_int(turns, NULL, state[place].turn);
        }
    }
}

pzl_perm_piece *state_solved(pzl_job *job, const struct definition *definition)
{
    pzl_perm_piece *state = pzl_alloc(job, definition->all.places, sizeof *state);
    return state ? memcpy(state, definition->goals, definition->all.places * sizeof *state) : NULL;
}

bool state_is_solved(const struct definition *definition, const pzl_perm_piece *state)
{
    size_t places = definition->all.places;
    for (size_t goal = 0; goal < definition->goal_count; goal++)
        if (memcmp(state, definition->goals + goal * places, places * sizeof *state) == 0)
            return true;
    return false;
}
