#include "model/turns.h"

#include <string.h>

pzl_perm_step turn_on_axis(int size, pzl_perm_step turn)
{
    struct block block = turn_block(turn);
    if (block.face < AXES)
        return (pzl_perm_step){turn.move, turn.power & 3};
    return turn_of(block.face - AXES, size - 1 - block.last, size - 1 - block.first, -turn.power & 3);
}

static int axis_of(pzl_perm_step turn)
{
    return turn_block(turn).face % AXES;
}

size_t turns_length(int size, pzl_perm_word turns, enum metric metric)
{
    size_t length = 0;
    for (size_t i = 0; i < turns.count; i++) {
        struct block block = turn_block(turns.steps[i]);
        size_t cuts = (block.first > 0) + (block.last < size - 1);
        if (metric == METRIC_SLICE && block.first == block.last)
            cuts = 1;
        length += metric == METRIC_QUARTER && turns.steps[i].power % 2 == 0 ? 2 * cuts : cuts;
    }
    return length;
}

void turns_cancel(int size, pzl_perm_word *turns)
{
    pzl_perm_step *steps = turns->steps;
    size_t kept = 0;
    for (size_t i = 0; i < turns->count; i++) {
        pzl_perm_step turn = turn_on_axis(size, steps[i]);
        size_t end = kept;
        while (end > 0 && axis_of(steps[end - 1]) == axis_of(turn) &&
               turn_on_axis(size, steps[end - 1]).move != turn.move)
            end--;
        if (end == 0 || axis_of(steps[end - 1]) != axis_of(turn)) {
            steps[kept++] = steps[i];
            continue;
        }
        pzl_perm_step *earlier = &steps[end - 1];
        earlier->power = (int16_t)((earlier->power + (earlier->move == turn.move ? turn.power : -turn.power)) & 3);
        if (earlier->power == 0)
            memmove(earlier, earlier + 1, (kept-- - end) * sizeof *steps);
    }
    turns->count = kept;
}

/* Appends all but the amount, and returns the quarters in the direction of what it wrote. */
static int write_layers(pzl_buffer *out, int size, pzl_perm_step turn)
{
    struct block block = turn_block(turn);
    int axis = block.face % AXES;
    if (block.first == 0 && block.last == size - 1) {
        pzl_append(out, &"yxz"[axis], 1);
        return turn_on_axis(size, turn).power;
    }
    if (size == 3 && block.first == 1 && block.last == 1) {
        pzl_append(out, &"EMS"[axis], 1);
        return axis == FACE_F ? turn_on_axis(size, turn).power : -turn_on_axis(size, turn).power;
    }
    if (block.first > 0 && block.first < block.last)
        pzl_print(out, "%d-", block.first + 1);
    if (block.first > 0 || block.last > 1)
        pzl_print(out, "%d", block.last + 1);
    pzl_append(out, &FACE_LETTERS[block.face], 1);
    pzl_append_text(out, block.first < block.last ? "w" : "");
    return turn.power;
}

const char *turns_text(pzl_job *job, int size, pzl_perm_word turns)
{
    static const char amounts[4][2] = {"", "", "2", "'"};
    pzl_buffer *text = pzl_buffer_new(job);
    for (size_t i = 0; i < turns.count; i++) {
        if (i > 0)
            pzl_append_text(text, " ");
        pzl_append_text(text, amounts[write_layers(text, size, turns.steps[i]) & 3]);
    }
    return pzl_buffer_text(text);
}

void turn_list_add(struct turn_list *list, pzl_perm_step turn)
{
    pzl_perm_step *steps = pzl_grow(list->job, list->word.steps, list->word.count, &list->capacity, sizeof turn);
    if (steps) {
        list->word.steps = steps;
        steps[list->word.count++] = turn;
    }
}

static bool repeats_another(int size, int face, int last)
{
    return face >= AXES && 2 * (last + 1) == size;
}

void turn_list_add_usual(struct turn_list *list, int size, bool outer_only)
{
    for (int last = 0; last < size / 2; last++)
        for (int face = 0; face < FACES; face++)
            if (!repeats_another(size, face, last))
                turn_list_add(list, turn_of(face, 0, last, 1));
    for (int layer = 1; layer < (size + 1) / 2 && !outer_only; layer++)
        for (int face = 0; face < (2 * layer + 1 == size ? AXES : FACES); face++)
            turn_list_add(list, turn_of(face, layer, layer, 1));
}

void turn_list_add_random(struct turn_list *list, int size, size_t count)
{
    int axis = AXES;
    int turned =
        0; /* about that axis, blocks are turned in the order of their numbers, and this one is the lowest left */
    while (count > 0) {
        int face = (int)pzl_random(list->job, FACES);
        int last = (int)pzl_random(list->job, (uint64_t)size / 2);
        int number = face / AXES * size + last;
        if (repeats_another(size, face, last) || (face % AXES == axis && number < turned))
            continue;
        axis = face % AXES;
        turned = number + 1;
        turn_list_add(list, turn_of(face, 0, last, 1 + (int)pzl_random(list->job, TURNS)));
        count--;
    }
}
