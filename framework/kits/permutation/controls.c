/* How a page plays such a puzzle: the scene's `play`. */
#include <pzl/kits/permutation.h>

#include <string.h>

pzl_node *pzl_perm_put_play(pzl_node *scene, const char *rules)
{
    pzl_node *play = pzl_put_map(scene, "play");
    pzl_put_text(play, "rules", rules);
    pzl_put_text(play, "saves", "solution.moves");
    pzl_put_list(play, "moves");
    pzl_put_list(play, "checks");
    return play;
}

void pzl_perm_put_move(pzl_node *list, const char *name, const char *back, size_t *destinations, size_t count)
{
    pzl_node *move = pzl_put_map(list, NULL);
    pzl_put_text(move, "name", name);
    pzl_put_text(move, "back", back);
    pzl_node *cycles = pzl_put_list(move, "cycles");
    for (size_t first = 0; first < count; first++) {
        pzl_node *cycle = destinations[first] != first ? pzl_put_list(cycles, NULL) : NULL;
        for (size_t at = first; destinations[at] != at;) {
            size_t next = destinations[at];
            pzl_put_int(cycle, NULL, (int64_t)at);
            destinations[at] = at;
            at = next;
        }
    }
}

static const char *look_of(const pzl_node *tile)
{
    return pzl_text(pzl_get(tile, pzl_has(tile, "text") ? "text" : "symbol"));
}

void pzl_perm_put_goal(pzl_node *play, const pzl_node *tiles, size_t first, const char *any)
{
    pzl_node *check = pzl_put_map(pzl_get(play, "checks"), NULL);
    pzl_node *spots = pzl_put_list(check, "spots");
    pzl_node *texts = pzl_put_list(check, "texts");
    for (size_t i = 0; i < pzl_count(tiles); i++) {
        const char *look = look_of(pzl_item(tiles, i));
        if (!look || (any && strcmp(look, any) == 0))
            continue;
        pzl_put_int(spots, NULL, (int64_t)(first + i));
        pzl_put_text(texts, NULL, look);
    }
}

void pzl_perm_put_faces(pzl_job *job, pzl_node *play, const pzl_node *tiles)
{
    pzl_node *faces = pzl_document(job);
    for (size_t i = 0; i < pzl_count(tiles); i++) {
        const char *look = look_of(pzl_item(tiles, i));
        if (look)
            pzl_put_int(pzl_has(faces, look) ? pzl_get(faces, look) : pzl_put_list(faces, look), NULL, (int64_t)i);
    }
    for (size_t i = 0; i < pzl_count(faces); i++) {
        pzl_node *check = pzl_put_map(pzl_get(play, "checks"), NULL);
        pzl_put_copy(check, "spots", pzl_item(faces, i));
        pzl_put_bool(check, "alike", true);
    }
}
