#include "large/reduction.h"

#include "large/beam.h"
#include "large/cycles.h"
#include "large/macros.h"
#include "large/three_phase.h"
#include "model/cubies.h"
#include "size_3.h"

#include <string.h>

enum { MOST_ORBITS = LARGEST_SIZE / 2 * (LARGEST_SIZE / 2) };

struct work {
    pzl_job *job;
    const struct layout *layout;
    struct stickers cube; /* after the first `applied` turns */
    size_t applied;
    struct turn_list turns;
};

static void catch_up(struct work *work)
{
    for (; work->applied < work->turns.word.count; work->applied++)
        stickers_turn(&work->cube, work->turns.word.steps[work->applied]);
}

static struct cells cells_of_kind(const struct layout *layout, enum kind kind)
{
    return (struct cells){layout, layout->first[kind], layout->first[kind + 1] - layout->first[kind]};
}

/* Paired wings are an even permutation, and only a quarter of their slice changes that; so it is seen to first. */
static void make_wings_even(struct work *work)
{
    struct cells wings = cells_of_kind(work->layout, KIND_WING);
    uint8_t labels[MOST_ORBITS * ORBIT];
    cells_read(wings, &work->cube, labels);
    for (size_t orbit = 0; orbit < wings.count / ORBIT; orbit++)
        if (cells_are_odd(labels + orbit * ORBIT, ORBIT))
            turn_list_add(&work->turns, turn_of(FACE_R, (int)orbit + 1, (int)orbit + 1, 1));
    catch_up(work);
}

static pzl_result place(struct work *work, struct cells cells, uint8_t *want)
{
    uint8_t have[MOST_ORBITS * ORBIT];
    cells_read(cells, &work->cube, have);
    pzl_result result = PZL_DONE;
    if (work->layout->size <= LARGEST_WITH_MACROS)
        result = beam_improve(work->job, cells, have, want, &work->turns);
    for (size_t at = 0; at < cells.count && result == PZL_DONE; at += ORBIT)
        result = cycles_finish(work->job, (struct cells){cells.layout, cells.first + at, ORBIT}, have + at, want + at,
                               &work->turns);
    catch_up(work);
    return pzl_checked(work->job, result);
}

static pzl_result build_centres(struct work *work)
{
    struct cells centres = cells_of_kind(work->layout, KIND_CENTRE);
    struct stickers solved = stickers_solved(work->layout->size);
    uint8_t want[MOST_ORBITS * ORBIT];
    cells_read(centres, &solved, want);
    return place(work, centres, want);
}

/* The corners, middle edges and centres of a cube, as one of size 3. */
static struct stickers skeleton_of(const struct stickers *cube)
{
    struct stickers skeleton = {.size = 3};
    for (int i = 0; i < stickers_count(3); i++)
        skeleton.colours[i] = cube->colours[stickers_place(cube->size, i)];
    return skeleton;
}

/* Chooses the edge that each slot is to get, with as many wings as may be beside their own already. */
static void choose_edges(const struct work *work, uint8_t want[ORBIT], size_t last[2])
{
    uint8_t have[ORBIT];
    uint8_t partners[ORBIT];
    bool taken[ORBIT] = {0};
    cells_read((struct cells){work->layout, work->layout->first[KIND_WING], ORBIT}, &work->cube, have);
    cells_partners(work->layout, partners);
    memset(want, ORBIT, ORBIT);
    enum { PAIRED, ANY_WING, ANY_EDGE };
    for (int pass = PAIRED; pass <= ANY_EDGE; pass++) {
        for (size_t i = 0; i < ORBIT; i++) {
            uint8_t label = have[i];
            while (pass == ANY_EDGE && want[i] == ORBIT && taken[label])
                label = (label + 1) % ORBIT;
            if (want[i] != ORBIT || taken[label] || (pass == PAIRED && have[partners[i]] != partners[label]))
                continue;
            want[i] = label;
            want[partners[i]] = partners[label];
            taken[label] = taken[partners[label]] = true;
            last[0] = last[1];
            last[1] = i;
        }
    }
}

/* A cube of even size has no middle edges, so legal ones are made up, and no parity can be left at the end. */
static void invent_edges(const struct work *work, const uint16_t middles[ORBIT], struct stickers *skeleton)
{
    uint8_t want[ORBIT];
    uint8_t partners[ORBIT];
    size_t last[2] = {0};
    choose_edges(work, want, last);
    cells_partners(work->layout, partners);
    uint8_t *colours = skeleton->colours;
    for (size_t i = 0; i < ORBIT; i++)
        colours[middles[i]] = (uint8_t)(middles[want[i]] / FACE_STICKERS);
    struct cubies cubies = cubies_from_stickers(skeleton);
    if (cubies_are_odd(cubies.corners, CORNERS) != cubies_are_odd(cubies.edges, EDGES)) {
        for (int side = 0; side < 2; side++) {
            colours[middles[side ? partners[last[0]] : last[0]]] =
                (uint8_t)(middles[want[side ? partners[last[1]] : last[1]]] / FACE_STICKERS);
            colours[middles[side ? partners[last[1]] : last[1]]] =
                (uint8_t)(middles[want[side ? partners[last[0]] : last[0]]] / FACE_STICKERS);
        }
        cubies = cubies_from_stickers(skeleton);
    }
    if (cubies_flip(&cubies) != 0) {
        uint8_t held = colours[middles[last[1]]];
        colours[middles[last[1]]] = colours[middles[partners[last[1]]]];
        colours[middles[partners[last[1]]]] = held;
    }
}

static pzl_result pair_wings(struct work *work)
{
    const struct layout *layout = work->layout;
    struct stickers skeleton = skeleton_of(&work->cube);
    uint16_t middles[ORBIT];
    uint8_t partners[ORBIT];
    layout_orbit(3, edge_stickers[1][0], middles);
    cells_partners(layout, partners);
    if (layout->size % 2 == 0)
        invent_edges(work, middles, &skeleton);
    struct cells wings = cells_of_kind(layout, KIND_WING);
    uint8_t want[MOST_ORBITS * ORBIT];
    for (size_t i = 0; i < wings.count; i++)
        for (size_t home = 0; home < ORBIT; home++)
            if (skeleton.colours[middles[i % ORBIT]] == middles[home] / FACE_STICKERS &&
                skeleton.colours[middles[partners[i % ORBIT]]] == middles[partners[home]] / FACE_STICKERS)
                want[i] = (uint8_t)home;
    return place(work, wings, want);
}

static pzl_result reduce(struct work *work)
{
    if (work->layout->size == 4 && strcmp(pzl_option_text(work->job, "tables", "auto"), "small") != 0)
        return three_phase_reduce(work->job, work->layout, &work->cube, &work->turns);
    make_wings_even(work);
    pzl_result result = build_centres(work);
    return result == PZL_DONE ? pair_wings(work) : result;
}

/* Leaves the cube solved, held in some way. */
static pzl_result solve_whole(struct work *work)
{
    if (stickers_are_solved(&work->cube))
        return PZL_DONE;
    pzl_result result = reduce(work);
    if (result != PZL_DONE)
        return result;
    catch_up(work);
    struct stickers skeleton = skeleton_of(&work->cube);
    struct stickers solved = stickers_solved(3);
    stickers_name_colours(&skeleton);
    pzl_perm_answer answer;
    result = size_3_solve(work->job, &skeleton, &solved, (struct wish){.max_length = GODS_NUMBER}, &answer);
    for (size_t i = 0; i < answer.word.count; i++)
        turn_list_add(&work->turns, answer.word.steps[i]);
    catch_up(work);
    return result;
}

/* The way to a target leads through the solved cube: the target's own solution is made backwards from there. */
pzl_result reduction_solve(pzl_job *job, const struct stickers *start, const struct stickers *target,
                           pzl_perm_word *turns)
{
    struct work there = {.job = job, .cube = *start, .turns.job = job};
    pzl_result result = layout_of(job, start->size, &there.layout);
    struct work back = {.job = job, .layout = there.layout, .cube = *target, .turns.job = job};
    if (result == PZL_DONE)
        result = solve_whole(&there);
    if (result == PZL_DONE)
        result = solve_whole(&back);
    if (result != PZL_DONE)
        return result;
    int area = start->size * start->size;
    int face_of[FACES] = {0};
    for (int face = 0; face < FACES; face++)
        face_of[there.cube.colours[face * area]] = face;
    for (size_t i = back.turns.word.count; i-- > 0;) {
        pzl_perm_step turn = back.turns.word.steps[i];
        struct block block = turn_block(turn);
        turn_list_add(&there.turns,
                      turn_of(face_of[back.cube.colours[block.face * area]], block.first, block.last, -turn.power));
    }
    *turns = there.turns.word;
    turns_cancel(start->size, turns);
    if (turns->count > PZL_PERM_MAX_STEPS)
        return pzl_error(job, NULL, "limit", "the solution found has more than %d moves", PZL_PERM_MAX_STEPS);
    return pzl_checked(job, PZL_DONE);
}
