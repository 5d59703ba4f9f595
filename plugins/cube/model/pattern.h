/* What a solution has to make: the solved cube, a target, or a named step. */
#ifndef CUBE_PATTERN_H
#define CUBE_PATTERN_H

#include "model/stickers.h"

enum { ANY_COLOUR = (1 << FACES) - 1 };

#define STEP_NAMES "cross, x-cross, pair, f2l, oll, eo, eo-line, domino and first-block"

struct pattern {
    struct stickers allowed; /* for each sticker, a bit for each colour that it may have */
    bool is_whole;           /* it allows one cube only */
    const char *step;        /* the name that stands for just this pattern, or NULL */
};

/* Any of them will do. */
struct pattern_list {
    const struct pattern *items;
    size_t count;
};

/* In the target, a colour past the six faces is a sticker that does not matter. */
void pattern_of_target(const struct stickers *target, struct pattern *pattern);

/* Whether the cube may end up held in any way. Not so if the pattern leaves a fixed centre open. */
bool pattern_is_held_any_way(const struct pattern *pattern);

/* The way up in which a cube has the fewest stickers wrong, and their number. */
int pattern_misses(const struct pattern *pattern, const struct stickers *cube, int *best);

bool patterns_hold(struct pattern_list patterns, const struct stickers *cube);

/* The patterns that a step such as "cross:U" may mean for a cube of size 3. A fault is reported at `where`. */
pzl_result patterns_of_step(pzl_job *job, const char *name, const pzl_node *where, const struct stickers *start,
                            struct pattern_list *patterns);

#endif
