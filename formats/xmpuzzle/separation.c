#include "separation.h"

#include <pzl/kits/fitting.h>

#include <stdlib.h>
#include <string.h>

/* Each separation nests the next, and a file must stay within the depth that can be read. */
enum { FAR_AWAY = 20000, MOST_NESTED = XML_MAX_DEPTH - 8 };

static const char *const COORDINATES[PZL_AXES] = {"dx", "dy", "dz"};

struct reader {
    pzl_job *job;
    const struct copy *copies;
    struct fitting_solution *solution;
    size_t capacity;
};

/* The copies of a heap in the file's order, and one of their states. */
struct heap_state {
    size_t size;
    uint8_t placements[FITTING_MOST_MOVING_PIECES];
    int32_t at[FITTING_MOST_MOVING_PIECES][PZL_AXES];
};

/* Returns how many there are, or 0 if the text is not only numbers. */
static size_t read_numbers(const char *text, int32_t numbers[FITTING_MOST_MOVING_PIECES])
{
    size_t count = 0;
    for (char *end; *(text += strspn(text, " \t\r\n")); text = end) {
        long number = strtol(text, &end, 10);
        if (end == text || labs(number) > FITTING_MOST_CELLS || count == FITTING_MOST_MOVING_PIECES)
            return 0;
        numbers[count++] = (int32_t)number;
    }
    return count;
}

static bool read_members(const struct reader *reader, const struct xml_node *element, struct heap_state *heap)
{
    int32_t numbers[FITTING_MOST_MOVING_PIECES];
    heap->size = read_numbers(xml_text(reader->job, xml_child(element, "pieces")), numbers);
    for (size_t i = 0; i < heap->size; i++) {
        size_t placement = 0;
        while (placement < reader->solution->count && (int32_t)reader->copies[placement].number != numbers[i])
            placement++;
        if (placement == reader->solution->count)
            return false;
        heap->placements[i] = (uint8_t)placement;
    }
    return heap->size > 0;
}

static bool read_state(pzl_job *job, const struct xml_node *element, struct heap_state *heap)
{
    for (int i = 0; i < PZL_AXES; i++) {
        int32_t numbers[FITTING_MOST_MOVING_PIECES];
        if (read_numbers(xml_text(job, xml_child(element, COORDINATES[i])), numbers) != heap->size)
            return false;
        for (size_t k = 0; k < heap->size; k++)
            heap->at[k][FILE_AXES[i]] = numbers[k];
    }
    return true;
}

static bool add_move(struct reader *reader, const struct heap_state *before, const struct heap_state *after)
{
    struct fitting_move move = {0};
    for (size_t i = 0; i < after->size; i++) {
        int32_t by[PZL_AXES];
        bool out = false;
        for (int axis = 0; axis < PZL_AXES; axis++) {
            by[axis] = after->at[i][axis] - before->at[i][axis];
            out = out || abs(by[axis]) > FAR_AWAY / 2;
        }
        for (int axis = 0; out && axis < PZL_AXES; axis++)
            by[axis] = fitting_floor_divide(by[axis] + FAR_AWAY / 2, FAR_AWAY);
        if (!by[PZL_ROW] && !by[PZL_COLUMN] && !by[PZL_LAYER])
            continue;
        if (move.pieces && (memcmp(by, move.by, sizeof by) != 0 || out != move.out))
            return false;
        move = (struct fitting_move){move.pieces | UINT64_C(1) << after->placements[i], {by[0], by[1], by[2]}, out};
    }
    struct fitting_solution *solution = reader->solution;
    solution->moves = pzl_grow(reader->job, solution->moves, solution->move_count, &reader->capacity, sizeof move);
    if (solution->moves)
        solution->moves[solution->move_count++] = move;
    return solution->moves && fitting_moves_heap(solution, solution->move_count - 1);
}

static bool read_separation(struct reader *reader, const struct xml_node *element)
{
    struct heap_state heap = {0};
    const struct xml_node *state = xml_child(element, "state");
    if (!read_members(reader, element, &heap) || !read_state(reader->job, state, &heap))
        return false;
    while ((state = xml_next(state, "state"))) {
        struct heap_state before = heap;
        if (!read_state(reader->job, state, &heap) || !add_move(reader, &before, &heap))
            return false;
    }
    /* The heap that stays comes first, as in the moves that pzl finds. */
    for (int removed = 0; removed < 2; removed++) {
        for (const struct xml_node *part = xml_child(element, "separation"); part;
             part = xml_next(part, "separation")) {
            const char *type = xml_attribute(part, "type");
            if ((type && strcmp(type, "removed") == 0) == removed && !read_separation(reader, part))
                return false;
        }
    }
    return true;
}

bool separation_read(pzl_job *job, const struct xml_node *element, const struct copy *copies,
                     struct fitting_solution *solution)
{
    bool read = solution->count <= FITTING_MOST_MOVING_PIECES &&
                read_separation(&(struct reader){job, copies, solution, 0}, element);
    solution->moves = read ? solution->moves : NULL;
    return solution->moves != NULL;
}

struct writer {
    const struct fitting_solution *solution;
    struct copy *copies;
    uint8_t order[FITTING_MOST_MOVING_PIECES]; /* the placements, by the numbers of their copies */
    pzl_buffer *out;
};

/* With the axis PZL_AXES, the copies' numbers. */
static void write_numbers(const struct writer *writer, uint64_t heap, int axis)
{
    const char *space = "";
    for (size_t i = 0; i < writer->solution->count; i++) {
        const struct copy *copy = &writer->copies[writer->order[i]];
        if (!(heap >> writer->order[i] & 1))
            continue;
        pzl_print(writer->out, "%s%d", space, axis < PZL_AXES ? copy->at[axis] : (int32_t)copy->number);
        space = " ";
    }
}

static void write_state(const struct writer *writer, uint64_t heap)
{
    pzl_append_text(writer->out, "      <state>");
    for (int i = 0; i < PZL_AXES; i++) {
        pzl_print(writer->out, "<%s>", COORDINATES[i]);
        write_numbers(writer, heap, FILE_AXES[i]);
        pzl_print(writer->out, "</%s>", COORDINATES[i]);
    }
    pzl_append_text(writer->out, "</state>\n");
}

/* False if a hotspot gets so far that it would be taken to have left. */
static bool shift_copies(struct writer *writer, const struct fitting_move *move, int32_t times)
{
    bool near = true;
    for (uint64_t set = move->pieces; set; set &= set - 1) {
        for (int axis = 0; axis < PZL_AXES; axis++) {
            int32_t *at = &writer->copies[__builtin_ctzll(set)].at[axis];
            *at += times * move->by[axis];
            near = near && abs(*at) < FAR_AWAY / 2;
        }
    }
    return near;
}

/* Writes what becomes of a heap from a move on, if anything does. */
static bool write_heap(struct writer *writer, uint64_t heap, size_t from, const char *attributes)
{
    const struct fitting_solution *solution = writer->solution;
    bool begun = false;
    for (size_t i = from; i < solution->move_count; i++) {
        const struct fitting_move *move = &solution->moves[i];
        if (!(move->pieces & heap))
            continue;
        if (!begun) {
            pzl_print(writer->out, "     <separation%s>\n      <pieces count=\"%d\">", attributes,
                      __builtin_popcountll(heap));
            write_numbers(writer, heap, PZL_AXES);
            pzl_append_text(writer->out, "</pieces>\n");
            write_state(writer, heap);
        }
        begun = true;
        if (!shift_copies(writer, move, move->out ? FAR_AWAY : 1) && !move->out)
            return false;
        write_state(writer, heap);
        if (!move->out)
            continue;
        shift_copies(writer, move, -FAR_AWAY);
        bool whole = write_heap(writer, move->pieces, i + 1, " type=\"removed\"") &&
                     write_heap(writer, heap ^ move->pieces, i + 1, " type=\"left\"");
        pzl_append_text(writer->out, "     </separation>\n");
        return whole;
    }
    return !begun;
}

bool separation_write(const struct fitting_solution *solution, struct copy *copies, pzl_buffer *out)
{
    struct writer writer = {.solution = solution, .copies = copies, .out = out};
    if (solution->count > MOST_NESTED)
        return false;
    for (size_t i = 0; i < solution->move_count; i++) {
        const int32_t *by = solution->moves[i].by;
        int32_t length = abs(by[PZL_ROW]) + abs(by[PZL_COLUMN]) + abs(by[PZL_LAYER]);
        if (!fitting_moves_heap(solution, i) || length == 0 || length > FITTING_MOST_CELLS / FAR_AWAY)
            return false;
    }
    for (size_t i = 0; i < solution->count; i++) {
        size_t rank = 0;
        for (size_t other = 0; other < solution->count; other++)
            rank += copies[other].number < copies[i].number;
        writer.order[rank] = (uint8_t)i;
    }
    return write_heap(&writer, fitting_first_pieces(solution->count), 0, "");
}
