/* Builds a ball breadth first. All threads insert into the one table, and each fills in the turns of its own slots. */
#include "search/ball.h"

enum { TASKS = 64 };

struct growth {
    const struct ball_space *space;
    struct ball_shape shape;
    uint64_t *slots;
    uint64_t *filter;
    uint32_t *keys; /* for each slot */
    int distance;   /* of the states being expanded */
};

size_t ball_bytes(struct ball_shape shape)
{
    return ((size_t)shape.slots + shape.filter_words) * sizeof(uint64_t);
}

struct ball ball_at(const void *memory, struct ball_shape shape)
{
    const uint64_t *slots = memory;
    return (struct ball){.shape = shape, .slots = slots, .filter = slots + shape.slots};
}

/* The distance of a state. One that is new has the given distance, and is added if that is within the radius. */
static int visit(struct growth *growth, uint32_t key, int distance)
{
    uint64_t hash = ball_hash(key);
    uint64_t *word = &growth->filter[ball_scale(hash, growth->shape.filter_words)];
    bool is_new = ball_filter_bits(hash) & ~__atomic_load_n(word, __ATOMIC_RELAXED);
    if (is_new)
        __atomic_fetch_or(word, ball_filter_bits(hash), __ATOMIC_RELAXED);
    bool inside = distance <= growth->shape.radius;
    if (is_new && !inside)
        return distance;
    ball_entry fresh = (hash & ((1U << BALL_TAG_BITS) - 1)) | (uint64_t)(distance + 1) << BALL_TAG_BITS;
    for (uint32_t slot = ball_scale(hash, growth->shape.slots);; slot = (slot + 1) % growth->shape.slots) {
        ball_entry entry = __atomic_load_n(&growth->slots[slot], __ATOMIC_RELAXED);
        if (!entry && !inside)
            return distance;
        if (!entry && __atomic_compare_exchange_n(&growth->slots[slot], &entry, fresh, false, __ATOMIC_RELAXED,
                                                  __ATOMIC_RELAXED)) {
            growth->keys[slot] = key;
            return distance;
        }
        if (ball_entry_is(entry, hash))
            return ball_distance(entry);
    }
}

/* Visits a state's neighbours, and returns its two sets of turns. */
static uint64_t expand(struct growth *growth, uint32_t key)
{
    const struct ball_space *space = growth->space;
    uint32_t neighbours[FACE_TURNS];
    space->neighbours(space->context, key, neighbours);
    for (move_set left = space->turns; left;) {
        uint64_t hash = ball_hash(neighbours[take_turn(&left)]);
        __builtin_prefetch(&growth->filter[ball_scale(hash, growth->shape.filter_words)]);
        __builtin_prefetch(&growth->slots[ball_scale(hash, growth->shape.slots)]);
    }
    uint64_t closer = 0;
    uint64_t no_farther = 0;
    for (move_set left = space->turns; left;) {
        cube_move turn = take_turn(&left);
        int distance = visit(growth, neighbours[turn], growth->distance + 1);
        closer |= (uint64_t)(distance < growth->distance) << turn;
        no_farther |= (uint64_t)(distance <= growth->distance) << turn;
        uint32_t images[SYMMETRIES];
        size_t count = distance > growth->distance ? space->images(space->context, neighbours[turn], images) : 0;
        for (size_t i = 0; i < count; i++)
            if (images[i] != neighbours[turn])
                visit(growth, images[i], distance);
    }
    return closer | no_farther << FACE_TURNS;
}

static pzl_result expand_part(pzl_job *job, size_t part, void *context)
{
    struct growth *growth = context;
    size_t end = growth->shape.slots * (part + 1) / TASKS;
    for (size_t slot = growth->shape.slots * part / TASKS; slot < end; slot++) {
        ball_entry entry = __atomic_load_n(&growth->slots[slot], __ATOMIC_RELAXED);
        if (ball_distance(entry) != growth->distance)
            continue;
        entry |= expand(growth, growth->keys[slot]) << BALL_TURNS_SHIFT;
        __atomic_store_n(&growth->slots[slot], entry, __ATOMIC_RELAXED);
    }
    return pzl_tick(job);
}

pzl_result ball_build(pzl_job *job, void *zeroed, struct ball_shape shape, const struct ball_space *space)
{
    struct growth growth = {
        .space = space, .shape = shape, .slots = zeroed, .filter = (uint64_t *)zeroed + shape.slots};
    growth.keys = pzl_alloc(job, shape.slots, sizeof *growth.keys);
    if (!growth.keys)
        return PZL_NO_MEMORY;
    visit(&growth, 0, 0);
    pzl_result result = PZL_DONE;
    for (; growth.distance <= shape.radius && result == PZL_DONE; growth.distance++) {
        pzl_progress(job, -1, "building the two-phase tables, distance %d of %d", growth.distance, shape.radius);
        result = pzl_parallel(job, TASKS, expand_part, &growth, NULL);
    }
    return result;
}
