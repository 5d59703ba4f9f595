/* Linked answers. Each entry of one lists the ids of all, such as "5-down", in its `group`.
 *
 * Older files have only pairs: the first entry names the second, and each later one names the first. Those state no
 * order, so the enumeration has to tell it. */
#include "guardian.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool guardian_direction(const char *text, enum crossword_direction *direction)
{
    *direction = text && (*text == 'd' || *text == 'D') ? CROSSWORD_DOWN : CROSSWORD_ACROSS;
    return text && strcasecmp(text, crossword_direction_name(*direction)) == 0;
}

static const char *id_of(const pzl_node *entry)
{
    return pzl_text(pzl_get(entry, "id"));
}

static const char *leader_of(const pzl_node *entry)
{
    const pzl_node *group = pzl_get(entry, "group");
    return pzl_count(group) > 1 ? pzl_text(pzl_item(group, 0)) : NULL;
}

/* A map from the id of each first entry to a map from the ids that name it to their lengths. */
static pzl_node *find_followers(pzl_job *job, const pzl_node *entries)
{
    pzl_node *followers = NULL;
    for (size_t i = 0; i < pzl_count(entries); i++) {
        const pzl_node *entry = pzl_item(entries, i);
        if (!leader_of(entry) || !id_of(entry) || strcmp(leader_of(entry), id_of(entry)) == 0)
            continue;
        followers = followers ? followers : pzl_document(job);
        pzl_put_copy(crossword_kept_map(followers, leader_of(entry)), id_of(entry), pzl_get(entry, "length"));
    }
    return followers;
}

static bool add_part(struct crossword *puzzle, struct crossword_clue *clue, const char *id, const pzl_node *where)
{
    const char *hyphen = id ? strchr(id, '-') : NULL;
    enum crossword_direction direction;
    if (!hyphen || !guardian_direction(hyphen + 1, &direction))
        return crossword_reject(puzzle->job, where, "a group should list ids such as 5-down");
    return crossword_add_continuation(puzzle, clue, direction, pzl_recast(puzzle->job, id, (size_t)(hyphen - id), 0));
}

static bool ends_word(const char *enumeration, size_t letters)
{
    size_t total = 0;
    for (char *end; enumeration && *enumeration && total < letters; enumeration = end + strcspn(end, CROSSWORD_DIGITS))
        total += strtoul(enumeration, &end, 10);
    return total == letters;
}

static bool link_group(struct crossword *puzzle, struct crossword_clue *clue, const pzl_node *group, pzl_node *others)
{
    size_t letters = clue->cell_count;
    for (size_t i = 1; i < pzl_count(group); i++) {
        const char *id = pzl_text(pzl_item(group, i));
        if (!add_part(puzzle, clue, id, pzl_item(group, i)))
            return false;
        letters += (size_t)pzl_int(pzl_get(others, id), 0);
        pzl_remove(others, id);
    }
    const char *enumeration = crossword_trailing_enumeration(puzzle->job, clue->text.plain, NULL);
    while (pzl_count(others)) {
        size_t next = 0;
        while (next < pzl_count(others) &&
               !ends_word(enumeration, letters + (size_t)pzl_int(pzl_item(others, next), 0)))
            next++;
        next %= pzl_count(others);
        if (!add_part(puzzle, clue, pzl_key(others, next), pzl_item(others, next)))
            return false;
        letters += (size_t)pzl_int(pzl_item(others, next), 0);
        pzl_remove(others, pzl_key(others, next));
    }
    return true;
}

bool guardian_read_groups(struct crossword *puzzle, const pzl_node *entries)
{
    pzl_node *followers = find_followers(puzzle->job, entries);
    size_t next[CROSSWORD_DIRECTIONS] = {0};
    for (size_t i = 0; i < pzl_count(entries); i++) {
        const pzl_node *entry = pzl_item(entries, i);
        enum crossword_direction direction;
        guardian_direction(pzl_text(pzl_get(entry, "direction")), &direction);
        struct crossword_clue *clue = &puzzle->lists[direction].clues[next[direction]++];
        if (leader_of(entry) && crossword_same_text(leader_of(entry), id_of(entry)) &&
            !link_group(puzzle, clue, pzl_get(entry, "group"), pzl_get(followers, id_of(entry))))
            return false;
    }
    return true;
}
