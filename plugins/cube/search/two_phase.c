/* The idea. A solution is phase 1, phase 2, and up to two closing turns. A cube is solved by A B C just when the cube
 * that C followed by its scramble makes is solved by A B, so each choice of closing turns is one more root for phase 1.
 * Six views (three axes, on the cube and on its inverse) multiply the roots again. With so many, a short phase 1 whose
 * phase 2 fits in the turns left comes up after a few hundred tries.
 *
 * The layout. Phase 1 keeps a queue of nodes for each number of turns left, and works on a whole queue at a time: a
 * node is prefetched when it joins a queue and read when the queue is emptied, so the waits for memory overlap.
 *
 * The invariant. Queues are first in, first out, and the ball only ever drops nodes that cannot end phase 1. So the
 * ends of phase 1 are met in the order of a plain depth-first search, with tables of any size. */
#include "search/two_phase.h"

#include <string.h>

enum {
    VIEWS = 2 * AXES,
    MOST_CLOSING_TURNS = 2,
    SHORTEST_BEFORE_CLOSING = 8, /* with less for phase 1, roots cost more than the few ends that they give */
    LONGEST_PHASE2 = 12,
    SYMMETRY_DEPTH = 11, /* from here on, looking for the cube's symmetries costs next to nothing */
    MOST_ENDINGS = 4,
    BATCH = 48,
    CLOCK_INTERVAL = 256
};

struct node {
    uint64_t hash;
    struct phase1 state;
    uint8_t view;
    cube_move path[TWO_PHASE_DEEPEST]; /* the closing turns, the last one first, and then phase 1 */
};

/* A path that ends phase 1, and what it leaves for phase 2. */
struct ending {
    struct node node;
    struct phase2 state;
};

struct queue {
    size_t count;
    struct node nodes[BATCH + FACE_TURNS];
};

struct search {
    pzl_job *job;
    struct phase_tables tables;
    struct two_phase_goal *goal;
    struct cubies views[VIEWS];
    move_set first_turns[VIEWS];
    int depth;
    int closing;
    pzl_result result;
    unsigned batches;
    struct queue queues[TWO_PHASE_DEEPEST + 1];
};

static bool goes_on(const struct search *search)
{
    return !search->goal->finished && search->result == PZL_DONE;
}

static bool is_good_enough(const struct search *search)
{
    return search->goal->found && pzl_time_used(search->job) >= search->goal->improve_until;
}

/* ---- Phase 2 ---- */

/* Appends the first way to solve a state in at most `left` turns, if there is one. */
static bool finish(const struct phase_tables *tables, struct phase2 state, int left, move_set allowed,
                   struct solution *turns)
{
    if ((state.corners | state.edges | state.slice) == 0)
        return true;
    const struct phase_moves *moves = tables->moves;
    move_set hopeful = 0;
    for (move_set rest = allowed & PHASE2_TURNS; rest;) {
        cube_move turn = take_turn(&rest);
        hopeful |= (move_set)(phase2_corner_distance(moves, phase2_after(moves, state, turn)) < left) << turn;
    }
    for (move_set rest = left > tables->phase2.shape.radius + 2 ? 0 : hopeful; rest;) {
        cube_move turn = take_turn(&rest);
        uint32_t key = phase2_key(moves, phase2_after(moves, state, turn));
        hopeful ^= (move_set)!ball_may_reach(&tables->phase2, key, left - 1) << turn;
    }
    while (hopeful) {
        cube_move turn = take_turn(&hopeful);
        turns->moves[turns->length++] = turn;
        if (finish(tables, phase2_after(moves, state, turn), left - 1, turns_after(turn), turns))
            return true;
        turns->length--;
    }
    return false;
}

/* The first of the shortest ways, if that has at most `most` turns. */
static bool solve_phase2(const struct phase_tables *tables, struct phase2 state, int most, struct solution *turns)
{
    bool found = false;
    for (; most >= 0; most = (int)turns->length - 1) {
        struct solution shorter = {0};
        if (!finish(tables, state, most, ALL_TURNS, &shorter))
            break;
        *turns = shorter;
        found = true;
    }
    return found;
}

static void record(struct search *search, const struct node *node, const struct solution *phase2)
{
    struct two_phase_goal *goal = search->goal;
    struct solution *best = &goal->best;
    best->length = 0;
    for (int i = search->closing; i < search->depth; i++)
        best->moves[best->length++] = node->path[i];
    for (size_t i = 0; i < phase2->length; i++)
        best->moves[best->length++] = phase2->moves[i];
    for (int i = search->closing - 1; i >= 0; i--)
        best->moves[best->length++] = node->path[i];
    for (size_t i = 0; i < best->length; i++)
        best->moves[i] = search->tables.moves->geometry.turn_back[node->view % AXES][best->moves[i]];
    if (node->view >= AXES)
        moves_invert(best->moves, best->length);
    best->length = moves_merge(best->moves, best->length);
    goal->found = true;
    goal->finished = best->length == 0 || is_good_enough(search);
    goal->max_length = best->length - (best->length > 0);
}

/* The key of each end is worked out before any is tested, so that their waits for memory overlap. */
static void try_phase2(struct search *search, const struct ending *endings, size_t count)
{
    const struct phase_tables *tables = &search->tables;
    uint32_t keys[MOST_ENDINGS];
    for (size_t i = 0; i < count; i++) {
        keys[i] = phase2_key(tables->moves, endings[i].state);
        __builtin_prefetch(ball_filter_word(&tables->phase2, ball_hash(keys[i])));
    }
    for (size_t i = 0; i < count && goes_on(search); i++) {
        int most = (int)search->goal->max_length - search->depth;
        most = most < LONGEST_PHASE2 ? most : LONGEST_PHASE2;
        struct solution turns;
        if (phase2_corner_distance(tables->moves, endings[i].state) <= most &&
            ball_may_reach(&tables->phase2, keys[i], most) && solve_phase2(tables, endings[i].state, most, &turns))
            record(search, &endings[i].node, &turns);
    }
}

/* Makes one of a path's clockwise turns anticlockwise, or back, and returns the half turn between the two. */
static const struct cubies *reverse_turn(const struct geometry *geometry, cube_move *turn)
{
    *turn = move_inverse(*turn);
    return &geometry->turns[move_of(move_layer(*turn), 2)];
}

/* The turns on either side of phase 2 are listed only clockwise, since their inverses differ by a turn of phase 2. */
static void end_phase1(struct search *search, struct node node)
{
    const struct geometry *geometry = &search->tables.moves->geometry;
    struct cubies cube = search->views[node.view];
    for (int i = 0; i < search->closing; i++)
        cube = cubies_multiply(&geometry->turns[node.path[i]], &cube);
    cube = geometry_replay(geometry, cube, node.path + search->closing, (size_t)(search->depth - search->closing));
    struct ending endings[MOST_ENDINGS];
    size_t count = 0;
    for (int way = 0; way < (search->closing > 0 ? 2 : 1); way++) {
        if (way > 0)
            cube = cubies_multiply(reverse_turn(geometry, &node.path[search->closing - 1]), &cube);
        endings[count++] = (struct ending){node, phase2_of(&cube)};
        if (search->depth > 0) {
            cube = cubies_multiply(&cube, reverse_turn(geometry, &node.path[search->depth - 1]));
            endings[count++] = (struct ending){node, phase2_of(&cube)};
        }
    }
    try_phase2(search, endings, count);
    if (!search->goal->found && search->goal->tries_left-- == 0)
        search->goal->finished = true;
}

/* ---- Phase 1 ---- */

/* The turns after which a node may still end phase 1, with exactly `left` turns in all. */
static move_set useful_turns(const struct search *search, const struct node *node, int left)
{
    const struct ball *ball = &search->tables.phase1;
    if (left > ball->shape.radius)
        return left > ball->shape.radius + 1 || ball_filter_has(ball, node->hash) ? ALL_TURNS : 0;
    ball_entry entry = ball_find(ball, node->hash);
    if (!entry || ball_distance(entry) > left)
        return 0;
    move_set seen = ball_turns_within(entry, left - 1);
    if (seen == ALL_TURNS)
        return seen;
    const struct phase_moves *moves = search->tables.moves;
    const cube_move *unseen = moves->geometry.turn_unseen[phase1_symmetry(moves, node->state)];
    move_set turns = 0;
    while (seen)
        turns |= 1U << unseen[take_turn(&seen)];
    return turns;
}

static inline void enqueue(struct search *search, struct node *node, struct phase1 state, int left)
{
    const struct ball *ball = &search->tables.phase1;
    node->state = state;
    node->hash = ball_hash(phase1_key(search->tables.moves, state));
    __builtin_prefetch(left > ball->shape.radius ? ball_filter_word(ball, node->hash)
                                                 : &ball->slots[ball_scale(node->hash, ball->shape.slots)]);
}

static void look_at_the_clock(struct search *search)
{
    if (is_good_enough(search))
        search->goal->finished = true;
    else
        search->result = pzl_tick(search->job);
}

/* Empties the queue of the nodes that have `left` turns to go. */
static void drain(struct search *search, int left)
{
    struct queue *queue = &search->queues[left];
    struct queue *next = queue - 1;
    int made = search->depth - left;
    if (++search->batches % CLOCK_INTERVAL == 0)
        look_at_the_clock(search);
    for (size_t i = 0; i < queue->count; i++) {
        const struct node *node = &queue->nodes[i];
        move_set turns = useful_turns(search, node, left);
        if (!turns)
            continue;
        if (made == 0)
            turns &= search->first_turns[node->view];
        else if (made > search->closing)
            turns &= turns_after(node->path[made - 1]);
        for (turns &= left == 1 ? CLOCKWISE_SIDE_TURNS : ALL_TURNS; turns;) {
            struct node *child = &next->nodes[next->count];
            *child = *node;
            child->path[made] = take_turn(&turns);
            if (left == 1) {
                end_phase1(search, *child);
                continue;
            }
            enqueue(search, child, phase1_after(search->tables.moves, node->state, child->path[made]), left - 1);
            next->count++;
        }
        if (next->count >= BATCH)
            drain(search, left - 1);
        if (!goes_on(search))
            break;
    }
    queue->count = 0;
    /* Within the ball few nodes die, so these are sent on at once: one of them may end the search. */
    if (left > 1 && left <= search->tables.phase1.shape.radius && goes_on(search))
        drain(search, left - 1);
}

/* Puts each choice of closing turns before a view's scramble, and starts phase 1 from there. */
static void add_roots(struct search *search, struct node *root, const struct cubies *cube, int made)
{
    int left = search->depth - search->closing;
    if (made == search->closing) {
        struct queue *queue = &search->queues[left];
        enqueue(search, root, phase1_of(cube), left);
        if (left > 0)
            queue->nodes[queue->count++] = *root;
        else if ((root->state.twist | root->state.flip | root->state.slice) == 0)
            end_phase1(search, *root);
        if (queue->count >= BATCH)
            drain(search, left);
        return;
    }
    move_set turns = made + 1 == search->closing ? CLOCKWISE_SIDE_TURNS : ALL_TURNS;
    for (turns &= made > 0 ? turns_after(root->path[made - 1]) : search->first_turns[root->view];
         turns && goes_on(search);) {
        root->path[made] = take_turn(&turns);
        struct cubies longer = cubies_multiply(&search->tables.moves->geometry.turns[root->path[made]], cube);
        add_roots(search, root, &longer, made + 1);
    }
}

/* The hardest cubes are symmetric patterns. Of the views and first turns that a symmetry makes alike, one will do. */
static move_set distinct_first_turns(const struct search *search, int view)
{
    const struct geometry *geometry = &search->tables.moves->geometry;
    move_set turns = ALL_TURNS;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        struct cubies seen = geometry_see(geometry, &search->views[view], symmetry);
        for (int earlier = 0; earlier < view; earlier++)
            if (memcmp(&seen, &search->views[earlier], sizeof seen) == 0)
                return 0;
        bool is_symmetric = memcmp(&seen, &search->views[view], sizeof seen) == 0;
        for (int turn = 0; turn < FACE_TURNS && is_symmetric; turn++)
            if (geometry->turn_seen[symmetry][turn] < turn)
                turns &= ~(1U << turn);
    }
    return turns;
}

pzl_result two_phase_search(pzl_job *job, const struct phase_tables *tables, const struct cubies *cube, int depth,
                            struct two_phase_goal *goal)
{
    /* Not zeroed as a whole: clearing the queues would take longer than most depths do. */
    struct search search;
    memset(&search, 0, offsetof(struct search, queues));
    for (int left = 0; left <= TWO_PHASE_DEEPEST; left++)
        search.queues[left].count = 0;
    search.job = job;
    search.tables = *tables;
    search.goal = goal;
    search.depth = depth;
    for (int axis = 0; axis < AXES; axis++) {
        search.views[axis] = geometry_along(&tables->moves->geometry, cube, axis);
        search.views[AXES + axis] = cubies_inverse(&search.views[axis]);
    }
    for (int view = 0; view < VIEWS; view++)
        search.first_turns[view] = depth < SYMMETRY_DEPTH ? ALL_TURNS : distinct_first_turns(&search, view);
    do {
        for (int view = 0; view < VIEWS; view++)
            add_roots(&search, &(struct node){.view = (uint8_t)view}, &search.views[view], 0);
        for (int left = depth - search.closing; left > 0 && goes_on(&search); left--)
            drain(&search, left);
        search.closing++;
    } while (goes_on(&search) && search.closing <= MOST_CLOSING_TURNS &&
             depth - search.closing >= SHORTEST_BEFORE_CLOSING);
    return search.result;
}
