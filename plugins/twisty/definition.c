#include "definition.h"

#include "notation.h"
#include "states.h"

#include <string.h>

#define SHIPPED_FOLDER "twisty"
#define SHIPPED_SUFFIX ".json"

enum { LONGEST_NAME = 64 };

const struct set *definition_set(const struct definition *definition, const char *name)
{
    for (size_t i = 0; name && i < definition->set_count; i++)
        if (strcmp(definition->sets[i].name, name) == 0)
            return &definition->sets[i];
    return NULL;
}

/* A name is one word in a file, and for a move also in a scramble. */
static pzl_result check_name(pzl_job *job, const pzl_node *where, const char *name, const char *forbidden)
{
    bool sound = *name && !strpbrk(name, forbidden) && !strchr(".'", *name) && !strstr(name, "//") &&
                 !strstr(name, "/*") && strspn(name, "0123456789?") < strlen(name);
    for (const char *at = name; *at && sound; at++)
        sound = (unsigned char)*at > ' ' && pzl_space_size(at) == 0;
    if (strlen(name) > LONGEST_NAME)
        return pzl_error(job, where, "limit", "a name has more than %d bytes", LONGEST_NAME);
    return sound ? PZL_DONE
                 : pzl_error(job, where, "malformed", "\"%s\" is no name: use one word, with none of %s", name,
                             forbidden);
}

static pzl_result read_set(pzl_job *job, const pzl_node *node, struct definition *definition)
{
    const char *name = pzl_text(pzl_get(node, "name"));
    int64_t count = pzl_int(pzl_get(node, "count"), 0);
    int64_t turns = pzl_has(node, "orientations") ? pzl_int(pzl_get(node, "orientations"), 0) : 1;
    if (!name || count < 1 || turns < 1)
        return pzl_error(job, node, "malformed", "a set needs a name, a count and orientations, both from 1");
    if (definition_set(definition, name))
        return pzl_error(job, node, "malformed", "there are two sets named %s", name);
    if (count > PZL_PERM_MAX_ALIKE || turns > PZL_PERM_MAX_ALIKE / 2)
        return pzl_error(job, node, "limit", "a set has %d pieces at most, and %d orientations", PZL_PERM_MAX_ALIKE,
                         PZL_PERM_MAX_ALIKE / 2);
    if (definition->all.places + (size_t)count > PZL_PERM_MAX_PLACES)
        return pzl_error(job, node, "limit", "the sets have more than %d pieces", PZL_PERM_MAX_PLACES);
    const pzl_node *names = pzl_get(node, "names");
    if (names && pzl_count(names) != (size_t)count)
        return pzl_error(job, names, "malformed", "`names` needs a name for each of the %d places", (int)count);
    definition->sets[definition->set_count++] =
        (struct set){name, definition->all.places, (size_t)count, (int)turns, names};
    definition->all.places += (size_t)count;
    return check_name(job, node, name, "#");
}

static pzl_result read_sets(pzl_job *job, struct definition *definition)
{
    const pzl_node *sets = pzl_get(definition->node, "sets");
    if (pzl_kind_of(sets) != PZL_LIST || pzl_count(sets) == 0)
        return pzl_error(job, sets ? sets : definition->node, "malformed", "the definition needs a list of `sets`");
    uint8_t *turns = pzl_alloc(job, PZL_PERM_MAX_PLACES, 1);
    definition->sets = pzl_alloc(job, pzl_count(sets), sizeof *definition->sets);
    if (!turns || !definition->sets)
        return PZL_NO_MEMORY;
    definition->all.turns = turns;
    for (size_t i = 0; i < pzl_count(sets); i++) {
        pzl_result result = read_set(job, pzl_item(sets, i), definition);
        if (result != PZL_DONE)
            return result;
        memset(turns + definition->sets[i].first, definition->sets[i].turns, definition->sets[i].count);
    }
    return PZL_DONE;
}

static pzl_result name_moves(pzl_job *job, struct definition *definition, const char *key, const pzl_node **nodes)
{
    const pzl_node *moves = pzl_get(definition->node, key);
    if (pzl_has(definition->node, key) && pzl_kind_of(moves) != PZL_MAP)
        return pzl_error(job, moves, "malformed", "`%s` must be a map from names to moves", key);
    for (size_t i = 0; i < pzl_count(moves); i++) {
        const char *name = pzl_key(moves, i);
        const pzl_node *node = pzl_item(moves, i);
        if (definition->all.move_count == MOST_NAMED_MOVES)
            return pzl_error(job, node, "limit", "a definition has %d moves at most", MOST_NAMED_MOVES);
        for (size_t other = 0; other < definition->all.move_count; other++)
            if (strcmp(definition->move_names[other], name) == 0)
                return pzl_error(job, node, "malformed", "there are two moves named %s", name);
        pzl_result result = check_name(job, node, name, "#()[],:");
        if (result != PZL_DONE)
            return result;
        nodes[definition->all.move_count] = node;
        definition->move_names[definition->all.move_count++] = name;
    }
    return PZL_DONE;
}

/* A move is given by its effect, or by other moves, which are then worked out first. Its order is -1 meanwhile. */
static pzl_result read_move(pzl_job *job, struct definition *definition, const pzl_node **nodes, size_t move, int depth)
{
    const char *name = definition->move_names[move];
    if (definition->orders[move] != 0)
        return definition->orders[move] > 0 ? PZL_DONE
                                            : pzl_error(job, nodes[move], "malformed", "%s is defined by itself", name);
    if (depth > PZL_PERM_MAX_NESTING)
        return pzl_error(job, nodes[move], "limit", "moves are defined by others more than %d deep",
                         PZL_PERM_MAX_NESTING);
    definition->orders[move] = -1;
    pzl_perm_piece *effect = (pzl_perm_piece *)definition->all.moves + move * definition->all.places;
    for (size_t place = 0; place < definition->all.places; place++)
        effect[place].number = (uint16_t)place;
    const char *what = pzl_format(job, "the move %s", name);
    pzl_perm_word word = {0};
    pzl_result result = pzl_text(nodes[move])
                            ? twisty_read_moves(job, definition, pzl_text(nodes[move]), nodes[move], what, &word)
                            : effect_read(job, definition, nodes[move], what, effect);
    for (size_t i = 0; i < word.count && result == PZL_DONE; i++)
        result = read_move(job, definition, nodes, word.steps[i].move, depth + 1);
    if (result != PZL_DONE)
        return result;
    twisty_replay(definition, effect, word);
    definition->orders[move] = pzl_perm_order(&definition->all, effect);
    if (definition->orders[move] == 0)
        return pzl_error(job, nodes[move], "limit", "%s has more than %d powers", what, PZL_PERM_MAX_POWERS);
    return pzl_tick(job);
}

static pzl_result read_moves(pzl_job *job, struct definition *definition)
{
    const pzl_node **nodes = pzl_alloc(job, MOST_NAMED_MOVES, sizeof(pzl_node *));
    definition->move_names = pzl_alloc(job, MOST_NAMED_MOVES, sizeof *definition->move_names);
    pzl_result result = nodes && definition->move_names ? name_moves(job, definition, "moves", nodes) : PZL_NO_MEMORY;
    definition->other_moves = definition->all.move_count;
    if (result == PZL_DONE)
        result = name_moves(job, definition, "other_moves", nodes);
    if (result == PZL_DONE && definition->all.move_count == 0)
        return pzl_error(job, definition->node, "malformed", "the definition has no moves");
    definition->rotations = definition->all.move_count;
    if (definition->other_moves == 0)
        definition->other_moves = definition->rotations;
    if (result == PZL_DONE)
        result = name_moves(job, definition, "rotations", nodes);
    if (result != PZL_DONE)
        return result;
    definition->all.moves = pzl_alloc(job, definition->all.move_count * definition->all.places, sizeof(pzl_perm_piece));
    definition->orders = pzl_alloc(job, definition->all.move_count, sizeof *definition->orders);
    result = definition->all.moves && definition->orders ? PZL_DONE : PZL_NO_MEMORY;
    for (size_t move = 0; move < definition->all.move_count && result == PZL_DONE; move++)
        result = read_move(job, definition, nodes, move, 0);
    return result;
}

static pzl_result read_goals(pzl_job *job, struct definition *definition)
{
    pzl_perm_piece *solved = pzl_perm_identity(job, definition->all.places);
    const pzl_node *node = pzl_get(definition->node, "solved");
    pzl_result result = solved ? PZL_DONE : PZL_NO_MEMORY;
    if (result == PZL_DONE && pzl_has(definition->node, "solved"))
        result = state_read(job, definition, node, "the solved state", solved);
    pzl_perm_puzzle rotations = definition->all;
    rotations.moves += definition->rotations * rotations.places;
    rotations.move_count -= definition->rotations;
    const uint16_t *distances;
    return result != PZL_DONE ? result
                              : pzl_perm_list(job, &rotations, solved, rotations.move_count > 0 ? MOST_WAYS_UP : 1,
                                              &definition->goals, &distances, &definition->goal_count);
}

static pzl_result read_definition(pzl_job *job, const pzl_node *node, const struct definition **read)
{
    struct definition *definition = pzl_alloc(job, 1, sizeof *definition);
    if (!definition)
        return PZL_NO_MEMORY;
    *definition = (struct definition){.node = node, .all.size = sizeof definition->all};
    *read = definition;
    pzl_result result = read_sets(job, definition);
    if (result == PZL_DONE)
        result = read_moves(job, definition);
    return result == PZL_DONE ? read_goals(job, definition) : result;
}

static pzl_result read_shipped(pzl_job *job, const void *path, const void **built)
{
    pzl_input *input = pzl_open(job, PZL_SHIPPED, path);
    size_t length = 0;
    const char *text = input ? pzl_read_text(input, &length) : NULL;
    const pzl_node *file = text ? pzl_put_json(pzl_document(job), NULL, text, length, 0, 0) : NULL;
    return file ? read_definition(job, pzl_get(file, "definition"), (const struct definition **)built)
                : pzl_failure(job);
}

const char *shipped_names(pzl_job *job)
{
    pzl_buffer *names = pzl_buffer_new(job);
    for (const char *const *file = pzl_folder(job, PZL_SHIPPED, SHIPPED_FOLDER); file && *file; file++)
        pzl_print(names, "%s%.*s", pzl_buffer_length(names) > 0 ? ", " : "", (int)strcspn(*file, "."), *file);
    return pzl_buffer_text(names);
}

pzl_result definition_of(pzl_job *job, const pzl_node *puzzle, const struct definition **definition)
{
    if (pzl_has(puzzle, "definition"))
        return read_definition(job, pzl_get(puzzle, "definition"), definition);
    const char *name = pzl_text(pzl_get(puzzle, "puzzle"));
    if (!name)
        return pzl_error(job, puzzle, "malformed", "a twisty puzzle needs a `definition`, or a `puzzle` out of %s",
                         shipped_names(job));
    const char *path = pzl_format(job, SHIPPED_FOLDER "/%s" SHIPPED_SUFFIX, name);
    if (strpbrk(name, "/.") || !pzl_exists(job, PZL_SHIPPED, path))
        return pzl_error(job, pzl_get(puzzle, "puzzle"), "malformed", "no puzzle is named \"%.40s\"; there are %s",
                         name, shipped_names(job));
    return pzl_shared(job, path, read_shipped, path, (const void **)definition);
}
