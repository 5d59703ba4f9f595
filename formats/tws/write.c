#include "tws.h"

#include "definitions.h"

#include <string.h>

static void write_set(const pzl_node *set, bool is_move, pzl_buffer *out)
{
    const pzl_node *pieces = pzl_get(set, "pieces");
    const pzl_node *turns = pzl_get(set, "orientations");
    size_t count = pzl_count(pieces) > 0 ? pzl_count(pieces) : pzl_count(turns);
    for (size_t i = 0; i < count; i++)
        pzl_print(out, "%lld%c", (long long)pzl_int(pzl_item(pieces, i), (int64_t)i) + 1, i + 1 < count ? ' ' : '\n');
    for (size_t i = 0; i < pzl_count(turns); i++) {
        size_t arrival = is_move ? 0 : i;
        while (is_move && pzl_int(pzl_item(pieces, arrival), (int64_t)arrival) != (int64_t)i)
            arrival++;
        int64_t turn = pzl_int(pzl_item(turns, arrival), -1);
        if (turn < 0)
            pzl_append_text(out, "?");
        else
            pzl_print(out, "%lld", (long long)turn);
        pzl_append_text(out, i + 1 < count ? " " : "\n");
    }
}

static void write_block(const pzl_node *block, bool is_move, pzl_buffer *out)
{
    for (size_t i = 0; i < pzl_count(block); i++) {
        const pzl_node *set = pzl_item(block, i);
        if (pzl_has(set, "pieces") || pzl_has(set, "orientations")) {
            pzl_print(out, "%s\n", pzl_key(block, i));
            write_set(set, is_move, out);
        }
    }
    pzl_append_text(out, "End\n");
}

static const char *on_one_line(pzl_job *job, const char *text)
{
    const char *line = pzl_recast(job, text, strlen(text), PZL_PRINTABLE);
    return line ? line : "";
}

static void write_moves(pzl_job *job, const pzl_node *definition, const char *key, pzl_buffer *out)
{
    const pzl_node *moves = pzl_get(definition, key);
    bool is_plain = strcmp(key, "moves") == 0;
    bool changed = false;
    for (size_t i = 0; i < pzl_count(moves); i++) {
        const char *text = pzl_text(pzl_item(moves, i));
        bool is_alias = !is_plain && text && *text && !strchr(text, ' ');
        changed |= strcmp(key, is_alias || pzl_perm_names_rotation(pzl_key(moves, i)) ? "other_moves" : "moves") != 0;
        if (text && text[strspn(text, " \t\n")]) {
            pzl_print(out, "\n%s %s %s\n", is_alias ? "MoveAlias" : "MoveSequence", pzl_key(moves, i),
                      on_one_line(job, text));
        } else {
            pzl_print(out, "\nMove %s\n", pzl_key(moves, i));
            write_block(pzl_item(moves, i), true, out);
        }
    }
    if (changed)
        pzl_warn(job, moves, "lossy", "tws does not say which moves are `%s`", key);
}

pzl_result tws_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    const pzl_node *definition = definition_to_write(job, puzzle, "tws");
    if (!definition)
        return pzl_failure(job);
    const char *name = pzl_text(pzl_get(definition, "name"));
    pzl_print(out, "Name %s\n\n", name && *name ? on_one_line(job, name) : "Puzzle");
    const pzl_node *sets = pzl_get(definition, "sets");
    for (size_t i = 0; i < pzl_count(sets); i++) {
        const pzl_node *set = pzl_item(sets, i);
        if (strcmp(pzl_text(pzl_get(set, "name")), "End") == 0 || *pzl_text(pzl_get(set, "name")) == '-')
            return pzl_error(job, set, "unwritable", "tws cannot hold a set of this name");
        pzl_print(out, "Set %s %lld %lld\n", pzl_text(pzl_get(set, "name")),
                  (long long)pzl_int(pzl_get(set, "count"), 0), (long long)pzl_int(pzl_get(set, "orientations"), 1));
    }
    pzl_append_text(out, "\nSolved\n");
    write_block(pzl_get(definition, "solved"), false, out);
    write_moves(job, definition, "moves", out);
    write_moves(job, definition, "other_moves", out);
    write_moves(job, definition, "rotations", out);
    return PZL_DONE;
}
