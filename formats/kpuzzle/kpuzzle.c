/* The JSON definitions of cubing.js. They differ from a document's only in their words, so this renames keys; the
 * values keep their places, and the type checks them. */
#include "definitions.h"

#include <string.h>

enum { PROBED_BYTES = 16384 };

static int probe(pzl_input *input)
{
    const pzl_node *orbits = pzl_get(pzl_peek_json(input, PROBED_BYTES), "orbits");
    return pzl_get(pzl_item(orbits, 0), "numPieces") ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

static pzl_node *like(pzl_node *node, const pzl_node *model)
{
    return pzl_set_place(node, pzl_line_of(model), pzl_column_of(model));
}

static void copy(pzl_node *to, const char *key, const pzl_node *from, const char *old_key)
{
    if (pzl_has(from, old_key))
        pzl_put_copy(to, key, pzl_get(from, old_key));
}

/* A modulus of 1 says that the piece may lie in any way, and one of 0 that its orientation counts in full. */
static pzl_result read_moduli(pzl_job *job, const pzl_node *orbit, pzl_node *set)
{
    const pzl_node *moduli = pzl_get(orbit, "orientationMod");
    const pzl_node *turns = pzl_get(orbit, "orientation");
    if (!pzl_has(orbit, "orientationMod"))
        return PZL_DONE;
    if (pzl_count(moduli) != pzl_count(turns))
        return pzl_error(job, moduli, "malformed", "`orientationMod` needs as many items as `orientation`");
    pzl_node *list = like(pzl_put_list(set, "orientations"), turns);
    for (size_t i = 0; i < pzl_count(moduli); i++) {
        int64_t modulus = pzl_int(pzl_item(moduli, i), -1);
        if (modulus != 0 && modulus != 1)
            return pzl_error(job, pzl_item(moduli, i), "malformed", "only 0 and 1 are supported as `orientationMod`");
        like(modulus == 1 ? pzl_put_text(list, NULL, "?") : pzl_put_copy(list, NULL, pzl_item(turns, i)),
             pzl_item(turns, i));
    }
    return PZL_DONE;
}

static pzl_result read_orbits(pzl_job *job, const pzl_node *orbits, bool is_move, pzl_node *sets)
{
    const char *pieces = is_move ? "permutation" : "pieces";
    if (pzl_kind_of(orbits) != PZL_MAP)
        return pzl_error(job, orbits, "malformed", "this must be an object with the names of orbits");
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < pzl_count(orbits) && result == PZL_DONE; i++) {
        const pzl_node *orbit = pzl_item(orbits, i);
        if (!pzl_has(orbit, pieces))
            return pzl_error(job, orbit, "malformed", "the orbit %.40s needs `%s` here", pzl_key(orbits, i), pieces);
        pzl_node *set = like(pzl_put_map(sets, pzl_key(orbits, i)), orbit);
        copy(set, "pieces", orbit, pieces);
        copy(set, "orientations", orbit, is_move ? "orientationDelta" : "orientation");
        result = is_move ? PZL_DONE : read_moduli(job, orbit, set);
    }
    return result;
}

/* cubing.js also takes a turn backwards, as its clock has. */
static void turn_forwards(const pzl_node *sets, pzl_node *move)
{
    for (size_t i = 0; i < pzl_count(sets); i++) {
        const char *name = pzl_text(pzl_get(pzl_item(sets, i), "name"));
        int64_t modulus = pzl_int(pzl_get(pzl_item(sets, i), "orientations"), 0);
        pzl_node *set = name && modulus > 0 ? pzl_get(move, name) : NULL;
        const pzl_node *turns = pzl_get(set, "orientations");
        if (pzl_kind_of(turns) != PZL_LIST)
            continue;
        pzl_node *list = like(pzl_put_list(set, "orientations"), turns);
        for (size_t place = 0; place < pzl_count(turns); place++) {
            const pzl_node *given = pzl_item(turns, place);
            int64_t turn = pzl_int(given, 0);
            like(turn < 0 ? pzl_put_int(list, NULL, (turn % modulus + modulus) % modulus)
                          : pzl_put_copy(list, NULL, given),
                 given);
        }
    }
}

static pzl_result read_moves(pzl_job *job, const pzl_node *moves, bool are_derived, pzl_node *definition)
{
    if (moves && pzl_kind_of(moves) != PZL_MAP)
        return pzl_error(job, moves, "malformed", "this must be an object with the names of moves");
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < pzl_count(moves) && result == PZL_DONE; i++) {
        const pzl_node *move = pzl_item(moves, i);
        const char *name = pzl_key(moves, i);
        const char *key = pzl_perm_names_rotation(name) ? "other_moves" : "moves";
        pzl_node *group = pzl_has(definition, key) ? pzl_get(definition, key) : pzl_put_map(definition, key);
        if (pzl_get(group, name))
            return pzl_error(job, move, "malformed", "there are two moves named %.40s", name);
        if (are_derived) {
            pzl_put_copy(group, name, move);
        } else {
            result = read_orbits(job, move, true, like(pzl_put_map(group, name), move));
            turn_forwards(pzl_get(definition, "sets"), pzl_get(group, name));
        }
    }
    return result;
}

static pzl_result read_kpuzzle(pzl_job *job, pzl_input *input)
{
    size_t length;
    const char *text = pzl_read_text(input, &length);
    if (!text)
        return pzl_input_result(input);
    const pzl_node *file = pzl_put_json(pzl_document(job), NULL, text, length, 1, 1);
    if (!file)
        return pzl_failure(job);
    const pzl_node *orbits = pzl_get(file, "orbits");
    if (pzl_kind_of(orbits) != PZL_LIST || !pzl_has(file, "defaultPattern"))
        return pzl_error(job, orbits, "malformed", "a KPuzzle needs a list of `orbits`, and a `defaultPattern`");
    pzl_node *puzzle = pzl_document(job);
    pzl_node *definition = pzl_set_place(pzl_put_map(puzzle, "definition"), 1, 1);
    copy(definition, "name", file, "name");
    pzl_node *sets = like(pzl_put_list(definition, "sets"), orbits);
    for (size_t i = 0; i < pzl_count(orbits); i++) {
        pzl_node *set = like(pzl_put_map(sets, NULL), pzl_item(orbits, i));
        copy(set, "name", pzl_item(orbits, i), "orbitName");
        copy(set, "count", pzl_item(orbits, i), "numPieces");
        copy(set, "orientations", pzl_item(orbits, i), "numOrientations");
    }
    pzl_result result = read_orbits(job, pzl_get(file, "defaultPattern"), false, pzl_put_map(definition, "solved"));
    if (result == PZL_DONE)
        result = read_moves(job, pzl_get(file, "moves"), false, definition);
    if (result == PZL_DONE)
        result = read_moves(job, pzl_get(file, "derivedMoves"), true, definition);
    return pzl_checked(job, result) == PZL_DONE ? pzl_emit(job, puzzle) : pzl_checked(job, result);
}

/* cubing.js wants every orbit spelt out. */
static void write_orbits(const pzl_node *definition, const pzl_node *given, bool is_move, pzl_node *orbits)
{
    const pzl_node *sets = pzl_get(definition, "sets");
    for (size_t i = 0; i < pzl_count(sets); i++) {
        const char *name = pzl_text(pzl_get(pzl_item(sets, i), "name"));
        const pzl_node *set = pzl_get(given, name);
        pzl_node *orbit = pzl_put_map(orbits, name);
        pzl_node *pieces = pzl_put_list(orbit, is_move ? "permutation" : "pieces");
        pzl_node *turns = pzl_put_list(orbit, is_move ? "orientationDelta" : "orientation");
        pzl_node *moduli = pzl_put_list(orbit, "orientationMod");
        bool has_moduli = false;
        for (int64_t place = 0; place < pzl_int(pzl_get(pzl_item(sets, i), "count"), 0); place++) {
            const pzl_node *turn = pzl_item(pzl_get(set, "orientations"), (size_t)place);
            bool any = turn && pzl_int(turn, -1) < 0;
            pzl_put_int(pieces, NULL, pzl_int(pzl_item(pzl_get(set, "pieces"), (size_t)place), place));
            pzl_put_int(turns, NULL, pzl_int(turn, 0));
            pzl_put_int(moduli, NULL, any);
            has_moduli |= any;
        }
        if (!has_moduli)
            pzl_remove(orbit, "orientationMod");
    }
}

static void write_moves(pzl_job *job, const pzl_node *definition, const char *key, pzl_node *file)
{
    const pzl_node *moves = pzl_get(definition, key);
    bool changed = false;
    for (size_t i = 0; i < pzl_count(moves); i++) {
        const pzl_node *move = pzl_item(moves, i);
        const char *name = pzl_key(moves, i);
        changed |= strcmp(key, pzl_perm_names_rotation(name) ? "other_moves" : "moves") != 0;
        if (pzl_text(move))
            pzl_put_text(pzl_get(file, "derivedMoves"), name, pzl_text(move));
        else
            write_orbits(definition, move, true, pzl_put_map(pzl_get(file, "moves"), name));
    }
    if (changed)
        pzl_warn(job, moves, "lossy", "kpuzzle does not say which moves are `%s`", key);
}

static pzl_result write_kpuzzle(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    const pzl_node *definition = definition_to_write(job, puzzle, "kpuzzle");
    if (!definition)
        return pzl_failure(job);
    pzl_node *file = pzl_document(job);
    const char *name = pzl_text(pzl_get(definition, "name"));
    pzl_put_text(file, "name", name ? name : "Puzzle");
    const pzl_node *sets = pzl_get(definition, "sets");
    pzl_node *orbits = pzl_put_list(file, "orbits");
    for (size_t i = 0; i < pzl_count(sets); i++) {
        pzl_node *orbit = pzl_put_map(orbits, NULL);
        pzl_put_text(orbit, "orbitName", pzl_text(pzl_get(pzl_item(sets, i), "name")));
        pzl_put_int(orbit, "numPieces", pzl_int(pzl_get(pzl_item(sets, i), "count"), 0));
        pzl_put_int(orbit, "numOrientations", pzl_int(pzl_get(pzl_item(sets, i), "orientations"), 1));
    }
    write_orbits(definition, pzl_get(definition, "solved"), false, pzl_put_map(file, "defaultPattern"));
    pzl_put_map(file, "moves");
    pzl_put_map(file, "derivedMoves");
    write_moves(job, definition, "moves", file);
    write_moves(job, definition, "other_moves", file);
    write_moves(job, definition, "rotations", file);
    pzl_append_json(out, file);
    pzl_append_text(out, "\n");
    return PZL_DONE;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .suffixes = "kpuzzle",
                                    .type = "twisty",
                                    .probe = probe,
                                    .read = read_kpuzzle,
                                    .write = write_kpuzzle};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "kpuzzle", .summary = "a twisty puzzle's definition for cubing.js",
                   .table = &codec),
        {0},
    };
    return exports;
}
