/* A board's rules as data, from which answers are checked, deduced and searched for.
 *
 * A fact is a variable or its negative. Variable 1 is always true. Then come the places: one variable each if their
 * values are 0 and 1, else one for each value. Those of pzl_both come last. A generator declares the rules thousands of
 * times, so all arrays are kept and used again. */
#ifndef RULES_MODEL_H
#define RULES_MODEL_H

#include <stdlib.h>

#include "board.h"

enum { ALWAYS = 1, NEVER = -1, FIRST_VARIABLE = 2 };
enum { MOST_TERMS = 4 * 1000 * 1000 };

struct numbers {
    int *items;
    size_t count, capacity;
};

enum demand {
    DEMAND_COUNT,
    DEMAND_DIFFERENT,
    DEMAND_SUM,
    DEMAND_DIGIT_SET, /* a sum of different digits */
    DEMAND_RUNS,
    DEMAND_CONNECTED, /* this and the following are about the whole board, and have a term for each place */
    DEMAND_REGION_SIZE,
    DEMAND_ISLANDS,
    DEMAND_LOOP
};

struct constraint {
    enum demand demand;
    const char *words;
    int row, column;    /* either or both may be PZL_NOWHERE */
    int first, count;   /* among the terms */
    int least, most;    /* of a count; both are the number of a sum or a size */
    const int *numbers; /* the lengths of runs, or the sizes of islands */
};

struct region {
    int first, size; /* among the members */
    int seeds, seed; /* how many of its cells have a size, and the last of them */
};

/* The regions of the true terms of a constraint: cells by their sides, or edges by their ends. */
struct regions {
    int count;
    struct region *list;
    int *label; /* for each place, or PZL_NOWHERE */
    int *members;
};

enum { EDGES_AT_END = 3, EDGE_NEIGHBOURS = 2 * EDGES_AT_END };

struct pzl_rules {
    pzl_job *job;
    const pzl_board *board;
    int stride;          /* variables for each place */
    int place_variables; /* the last of those */
    struct numbers terms;
    struct numbers gates; /* two facts for each variable of pzl_both */
    struct constraint *constraints;
    size_t count, capacity;
    struct constraint rule; /* the one being declared */
    bool too_large;
    /* For each place, those beside it, or PZL_NOWHERE. The first three of an edge meet it at one end. */
    int (*neighbours)[EDGE_NEIGHBOURS];
    int neighbour_count;
    /* NULL, or lists of the sets of digits that have one size and one sum. Bit d of a set is the digit d. */
    int *first_sets, *next_sets;
    struct regions regions;
    int8_t *truth; /* for rules_check */
    size_t truth_room;
    struct reasoner *reasoner;
};

/* Declares a board's rules anew. After NULL return pzl_failure. */
pzl_rules *rules_declare(const pzl_board *board);

static inline void numbers_add(pzl_job *job, struct numbers *numbers, int number)
{
    if (numbers->count == numbers->capacity) {
        int *items = pzl_grow(job, numbers->items, numbers->count, &numbers->capacity, sizeof *items);
        if (!items)
            return;
        numbers->items = items;
    }
    numbers->items[numbers->count++] = number;
}

/* `items`, or zeroed memory in its place if it has no room for `count`. NULL marks the job. */
void *rules_reserve(pzl_job *job, void *items, size_t *room, size_t count, size_t size);

static inline int variable_count(const pzl_rules *rules)
{
    return rules->place_variables + (int)rules->gates.count / 2;
}

static inline const int *terms_of(const pzl_rules *rules, const struct constraint *constraint)
{
    return rules->terms.items + constraint->first;
}

/* PZL_NOWHERE for a fact that is about no single place. */
static inline int place_of(const pzl_rules *rules, pzl_fact fact)
{
    int variable = abs(fact);
    bool of_place = variable >= FIRST_VARIABLE && variable <= rules->place_variables;
    return of_place ? (variable - FIRST_VARIABLE) / rules->stride : PZL_NOWHERE;
}

enum { MOST_DIGITS_IN_SETS = 16, SUMS_OF_SETS = MOST_DIGITS_IN_SETS * (MOST_DIGITS_IN_SETS + 1) / 2 + 1 };

/* These give 0 after the last set. */
static inline int first_digit_set(const pzl_rules *rules, int count, int sum)
{
    return count <= MOST_DIGITS_IN_SETS && sum >= 0 && sum < SUMS_OF_SETS
               ? rules->first_sets[count * SUMS_OF_SETS + sum]
               : 0;
}

static inline int next_digit_set(const pzl_rules *rules, int set)
{
    return rules->next_sets[set / 2];
}

/* A truth has an item for each variable: 1 for true, -1 for false and 0 for undecided. */
static inline int truth_of(const int8_t *truth, pzl_fact fact)
{
    return fact > 0 ? truth[fact] : -truth[-fact];
}

/* ---- check.c ---- */

struct fault {
    const struct constraint *constraint;
    int place;          /* where it shows, or PZL_NOWHERE for where the rule is */
    const char *detail; /* NULL, or a format for `number` */
    int number;
};

/* What is true of an answer, until the next call. NULL marks the job. */
const int8_t *rules_truth(pzl_rules *rules, const uint8_t *answer);

/* False, with the fault filled in, if the constraint is broken. */
bool rules_holds(pzl_rules *rules, const int8_t *truth, const struct constraint *constraint, struct fault *fault);

/* Whether a place's value goes against its clue, or is missing. */
bool rules_misfilled(const pzl_board *board, const uint8_t *answer, int place);

/* Whether an answer breaks nothing. */
bool rules_check(pzl_rules *rules, const uint8_t *answer);

/* ---- regions.c ---- */

static inline bool is_seed(int size)
{
    return size >= 0 || size == PZL_CLUE_UNKNOWN;
}

/* Valid until the next call. */
const struct regions *rules_regions(pzl_rules *rules, const int8_t *truth, const struct constraint *constraint);

/* The size that a region must have, or PZL_CLUE_UNKNOWN. */
int rules_wanted_size(const struct constraint *constraint, const struct region *region);

#endif
