#include "construct/pattern.h"

#include <string.h>

/* A longer way round counts as none, which keeps the cost of a change the same in a grid of any size. */
enum { DETOUR_CELLS = 400, NEIGHBOURS = 4 };

bool pattern_create(pzl_job *job, struct pattern *pattern, struct pattern_shape shape)
{
    size_t area = (shape.rows + 2) * (shape.columns + 2);
    *pattern = (struct pattern){
        .shape = shape,
        .stride = shape.columns + 2,
        .area = area,
        .open = pzl_alloc(job, area, sizeof(bool)),
        .fixed = pzl_alloc(job, area, sizeof(bool)),
        .given = pzl_alloc(job, area, sizeof(word_letter)),
        .memos = pzl_alloc(job, 1 << RUN_MEMO_BITS, sizeof(struct run_memo)),
        .queue = pzl_alloc(job, area, sizeof(uint32_t)),
        .stamps = pzl_alloc(job, area, sizeof(uint32_t)),
    };
    return pattern->open && pattern->fixed && pattern->given && pattern->memos && pattern->queue && pattern->stamps;
}

void pattern_open_all(struct pattern *pattern)
{
    memset(pattern->memos, 0, sizeof *pattern->memos << RUN_MEMO_BITS);
    for (size_t cell = 0; cell < pattern->area; cell++) {
        pattern->fixed[cell] = false;
        pattern->given[cell] = LETTER_OPEN;
    }
    for (size_t row = 0; row < pattern->shape.rows; row++)
        for (size_t column = 0; column < pattern->shape.columns; column++)
            pattern->open[pattern_cell(pattern, row, column)] = true;
}

void pattern_open_lattice(struct pattern *pattern, size_t offset)
{
    pattern_open_all(pattern);
    for (size_t row = 1 - offset; row < pattern->shape.rows; row += 2)
        for (size_t column = 1 - offset; column < pattern->shape.columns; column += 2)
            pattern->open[pattern_cell(pattern, row, column)] = false;
}

size_t lattice_open_cells(size_t size, size_t offset)
{
    size_t blocks_in_a_row = (size + offset) / 2;
    return size * size - blocks_in_a_row * blocks_in_a_row;
}

size_t pattern_open_cells(const struct pattern *pattern)
{
    size_t count = 0;
    for (size_t cell = 0; cell < pattern->area; cell++)
        count += pattern->open[cell];
    return count;
}

/* Stores the open neighbours of a cell and returns their number. */
static size_t open_neighbours(const struct pattern *pattern, size_t cell, size_t found[NEIGHBOURS])
{
    const size_t around[NEIGHBOURS] = {cell - 1, cell + 1, cell - pattern->stride, cell + pattern->stride};
    size_t count = 0;
    for (size_t i = 0; i < NEIGHBOURS; i++)
        if (pattern->open[around[i]])
            found[count++] = around[i];
    return count;
}

static bool was_reached(const struct pattern *pattern, size_t cell)
{
    return pattern->stamps[cell] == pattern->stamp;
}

/* Walks breadth first from `start`, over `limit` cells at most, until it has reached all the goals if there are any. */
static bool walk(struct pattern *pattern, size_t start, size_t limit, const size_t *goals, size_t goal_count)
{
    pattern->stamps[start] = ++pattern->stamp;
    pattern->queue[0] = (uint32_t)start;
    size_t goals_reached = 0;
    for (size_t head = 0, tail = 1; head < tail && head < limit; head++) {
        size_t next[NEIGHBOURS];
        for (size_t i = open_neighbours(pattern, pattern->queue[head], next); i-- > 0;) {
            if (was_reached(pattern, next[i]))
                continue;
            pattern->stamps[next[i]] = pattern->stamp;
            pattern->queue[tail++] = (uint32_t)next[i];
        }
        while (goals_reached < goal_count && was_reached(pattern, goals[goals_reached]))
            if (++goals_reached == goal_count)
                return true;
    }
    return false;
}

bool pattern_joined_around(struct pattern *pattern, size_t cell)
{
    size_t neighbours[NEIGHBOURS];
    size_t count = open_neighbours(pattern, cell, neighbours);
    return count == 1 || (count > 1 && walk(pattern, neighbours[0], DETOUR_CELLS, neighbours + 1, count - 1));
}

static size_t piece_size(struct pattern *pattern, size_t start)
{
    walk(pattern, start, pattern->area, NULL, 0);
    size_t size = 0;
    for (size_t cell = 0; cell < pattern->area; cell++)
        size += was_reached(pattern, cell);
    return size;
}

bool pattern_has_bottleneck(struct pattern *pattern)
{
    size_t others = pattern_open_cells(pattern) - 1;
    bool found = false;
    for (size_t cell = 0; cell < pattern->area && !found; cell++) {
        if (!pattern->open[cell] || pattern_mirror(pattern, cell) < cell)
            continue;
        pattern->open[cell] = false;
        size_t neighbours[NEIGHBOURS];
        size_t count = pattern_joined_around(pattern, cell) ? 0 : open_neighbours(pattern, cell, neighbours);
        for (size_t i = 0; i < count; i++) {
            size_t size = piece_size(pattern, neighbours[i]);
            found |= size > pattern->shape.columns && others - size > pattern->shape.columns;
        }
        pattern->open[cell] = true;
    }
    return found;
}

bool pattern_keep_piece(struct pattern *pattern, size_t start)
{
    walk(pattern, start, pattern->area, NULL, 0);
    for (size_t cell = 0; cell < pattern->area; cell++) {
        if (!pattern->open[cell] || was_reached(pattern, cell))
            continue;
        if (pattern->fixed[cell] || was_reached(pattern, pattern_mirror(pattern, cell)))
            return false;
        pattern->open[cell] = false;
    }
    return true;
}

struct fill_slot *pattern_slots(pzl_job *job, const struct pattern *pattern, size_t *count)
{
    struct fill_slot *slots = pzl_alloc(job, pattern->area, sizeof *slots);
    uint32_t *cells = pzl_alloc(job, 2 * pattern->area, sizeof *cells);
    if (!slots || !cells)
        return NULL;
    const size_t steps[] = {1, pattern->stride};
    *count = 0;
    for (size_t first = 0; first < pattern->area; first++) {
        for (size_t direction = 0; direction < 2 && pattern->open[first]; direction++) {
            size_t step = steps[direction];
            if (pattern->open[first - step] || !pattern->open[first + step])
                continue;
            struct fill_slot *slot = &slots[(*count)++];
            slot->cells = cells;
            for (size_t cell = first; pattern->open[cell]; cell += step)
                cells[slot->length++] = (uint32_t)cell;
            cells += slot->length;
        }
    }
    return slots;
}
