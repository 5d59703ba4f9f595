/* What is left to do, in words. */
#include "effects.h"

/* A longer list helps nobody. */
enum { MOST_NAMED = 12 };

struct comparison {
    const pzl_perm_puzzle *puzzle;
    const piece *state, *goal;
    bool told[PZL_PERM_MAX_PLACES];
};

/* A place that still waits for the piece which is at this one; `places` if there is none. */
static size_t home_of(const struct comparison *comparison, size_t place, size_t first)
{
    uint16_t number = comparison->state[place].number;
    if (comparison->goal[first].number == number)
        return first;
    size_t home = 0;
    while (home < comparison->puzzle->places && (comparison->told[home] || comparison->goal[home].number != number ||
                                                 comparison->state[home].number == number))
        home++;
    return home;
}

static void tell_cycle(struct comparison *comparison, size_t first, const char *const *names, pzl_buffer *out)
{
    size_t length = 0;
    size_t place = first;
    do {
        comparison->told[place] = true;
        size_t home = home_of(comparison, place, first);
        bool is_last = home == first || home == comparison->puzzle->places;
        pzl_print(out, "%s%s", length == 0 ? "" : length == 1 && is_last ? " and " : " > ", names[place]);
        length++;
        place = home;
    } while (place != first && place < comparison->puzzle->places);
    pzl_append_text(out, length == 1 ? " is wrong" : length == 2 ? " are exchanged" : " are cycled");
}

const char *pzl_perm_difference(pzl_job *job, const pzl_perm_puzzle *puzzle, const pzl_perm_piece *state,
                                const pzl_perm_piece *goal, const char *const *names)
{
    size_t misplaced = 0;
    size_t turned = 0;
    for (size_t place = 0; place < puzzle->places; place++) {
        misplaced += state[place].number != goal[place].number;
        turned += state[place].number == goal[place].number && state[place].turn != goal[place].turn;
    }
    if (misplaced + turned > MOST_NAMED || puzzle->places > PZL_PERM_MAX_PLACES)
        return pzl_format(job, "%zu pieces are out of place, and %zu turned in their places", misplaced, turned);
    struct comparison comparison = {.puzzle = puzzle, .state = state, .goal = goal};
    pzl_buffer *out = pzl_buffer_new(job);
    for (size_t place = 0; place < puzzle->places; place++) {
        if (comparison.told[place] || same_piece(state[place], goal[place]))
            continue;
        pzl_append_text(out, pzl_buffer_length(out) > 0 ? "; " : "");
        int turns = puzzle->turns[place];
        if (state[place].number != goal[place].number)
            tell_cycle(&comparison, place, names, out);
        else if (turns == 2)
            pzl_print(out, "%s is flipped", names[place]);
        else
            pzl_print(out, "%s is twisted by %+d", names[place],
                      pzl_perm_least_power(state[place].turn - goal[place].turn, turns));
    }
    return pzl_buffer_text(out);
}
