/* The size of a grid, and how its cells hang together. */
#include <ctype.h>
#include <pzl/kits/grid.h>
#include <string.h>

size_t pzl_grid_neighbour(const int32_t extent[PZL_AXES], size_t cell, pzl_side side)
{
    static const int32_t steps[][PZL_AXES] = {
        [PZL_UP] = {-1, 0, 0},       [PZL_DOWN] = {1, 0, 0},          [PZL_LEFT] = {0, -1, 0},
        [PZL_RIGHT] = {0, 1, 0},     [PZL_LAYER_BEFORE] = {0, 0, -1}, [PZL_LAYER_AFTER] = {0, 0, 1},
        [PZL_UP_LEFT] = {-1, -1, 0}, [PZL_DOWN_RIGHT] = {1, 1, 0},    [PZL_UP_RIGHT] = {-1, 1, 0},
        [PZL_DOWN_LEFT] = {1, -1, 0}};
    int32_t at[PZL_AXES];
    pzl_grid_place(extent, cell, at);
    for (int axis = 0; axis < PZL_AXES; axis++) {
        at[axis] += steps[side][axis];
        if (at[axis] < 0 || at[axis] >= extent[axis])
            return PZL_NO_CELL;
    }
    return pzl_grid_cell(extent, at);
}

/* The first cell of a region as far as it is known. The way there is halved for the next time. */
static uint32_t first_cell(uint32_t *links, uint32_t cell)
{
    while (links[cell] != cell) {
        links[cell] = links[links[cell]];
        cell = links[cell];
    }
    return cell;
}

static void join(uint32_t *links, uint32_t one, uint32_t other)
{
    one = first_cell(links, one);
    other = first_cell(links, other);
    links[one > other ? one : other] = one > other ? other : one;
}

/* Union-find in the labels themselves. A cell links to an earlier one, so one more pass turns links into numbers. */
size_t pzl_grid_regions(const int32_t extent[PZL_AXES], const uint8_t *values, uint32_t *labels)
{
    const uint32_t width = extent[PZL_COLUMN];
    const uint32_t area = width * extent[PZL_ROW];
    const uint32_t volume = area * extent[PZL_LAYER];
    for (uint32_t start = 0, line = 0; start < volume; start += width, line++) {
        bool has_row_above = line % extent[PZL_ROW] > 0;
        for (uint32_t cell = start; cell < start + width; cell++) {
            if (!values[cell])
                continue;
            labels[cell] = cell > start && values[cell - 1] == values[cell] ? labels[cell - 1] : cell;
            if (has_row_above && values[cell - width] == values[cell])
                join(labels, cell, cell - width);
            if (cell >= area && values[cell - area] == values[cell])
                join(labels, cell, cell - area);
        }
    }
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < volume; cell++) {
        if (values[cell])
            labels[cell] = labels[cell] == cell ? ++count : labels[labels[cell]];
        else
            labels[cell] = 0;
    }
    return count;
}

static size_t times_sign_length(const char *text)
{
    static const char sign[] = "×";
    if (*text == 'x' || *text == 'X' || *text == '*')
        return 1;
    return strncmp(text, sign, strlen(sign)) == 0 ? strlen(sign) : 0;
}

bool pzl_grid_parse_size(const char *text, int32_t extent[PZL_AXES])
{
    extent[PZL_LAYER] = 1;
    for (int axis = 0; text && axis < PZL_AXES; axis++) {
        text += strspn(text, " \t");
        if (!isdigit((unsigned char)*text))
            return false;
        for (extent[axis] = 0; isdigit((unsigned char)*text); text++)
            extent[axis] = extent[axis] > PZL_GRID_MAX_CELLS ? extent[axis] : extent[axis] * 10 + (*text - '0');
        text += strspn(text, " \t\n");
        if (*text == '\0')
            return axis >= PZL_COLUMN;
        if (times_sign_length(text) == 0)
            return false;
        text += times_sign_length(text);
    }
    return false;
}

pzl_result pzl_grid_check_size(pzl_job *job, const pzl_node *where, const char *what, const int32_t extent[PZL_AXES])
{
    double volume = (double)extent[PZL_ROW] * extent[PZL_COLUMN] * extent[PZL_LAYER];
    if (volume <= 0)
        return pzl_error(job, where, "malformed", "%s has no cells", what);
    if (volume > PZL_GRID_MAX_CELLS)
        return pzl_error(job, where, "limit", "%s has more than %d cells", what, PZL_GRID_MAX_CELLS);
    return PZL_DONE;
}
