#include "voxels.h"

#include <ctype.h>
#include <string.h>

static const char symbols[] = {
    [FITTING_CELL_BLOCKED] = '_', [FITTING_CELL_REQUIRED] = '#', [FITTING_CELL_OPTIONAL] = '+', '\0'};
static const char *const axis_names[PZL_AXES] = {[PZL_ROW] = "y", [PZL_COLUMN] = "x", [PZL_LAYER] = "z"};

pzl_result attribute_in_range(pzl_job *job, const struct xml_node *element, const char *name, int64_t min, int64_t max,
                              int64_t *value)
{
    const char *text = xml_attribute(element, name);
    if (text && !xml_integer(text, value))
        return xml_error(job, element, "malformed", "`%s` of <%s> is '%s', not a number", name, element->name, text);
    if (*value >= min && *value <= max)
        return PZL_DONE;
    if (!text)
        return xml_error(job, element, "malformed", "<%s> has no `%s`", element->name, name);
    return xml_error(job, element, *value > max && max >= FITTING_MOST_CELLS ? "limit" : "malformed",
                     "`%s` of <%s> is %s, but must be from %lld to %lld", name, element->name, text, (long long)min,
                     (long long)max);
}

static pzl_result read_extent(pzl_job *job, const struct xml_node *element, int32_t extent[PZL_AXES])
{
    for (int axis = 0; axis < PZL_AXES; axis++) {
        int64_t side = -1;
        pzl_result result = attribute_in_range(job, element, axis_names[axis], 0, INT32_MAX, &side);
        if (result != PZL_DONE)
            return result;
        extent[axis] = (int32_t)side;
    }
    if ((double)extent[PZL_ROW] * extent[PZL_COLUMN] * extent[PZL_LAYER] > FITTING_MOST_CELLS)
        return xml_error(job, element, "limit", "the shape has more than %d cells", FITTING_MOST_CELLS);
    int64_t encoding = 0;
    return attribute_in_range(job, element, "type", 0, 0, &encoding);
}

static pzl_result check_symbols(pzl_job *job, const struct xml_node *element, const char *text,
                                const int32_t extent[PZL_AXES])
{
    size_t count = 0;
    for (; *text; text++) {
        count += strchr(symbols, *text) != NULL;
        if (!strchr(symbols, *text) && !isspace((unsigned char)*text) && (!isdigit((unsigned char)*text) || count == 0))
            return xml_error(job, element, "malformed", "the shape has '%.*s' where '#', '+' or '_' belongs",
                             (int)pzl_letter_size(text), text);
    }
    size_t volume = (size_t)extent[PZL_ROW] * extent[PZL_COLUMN] * extent[PZL_LAYER];
    if (count != volume)
        return xml_error(job, element, "malformed", "the shape is %d by %d by %d, which is %zu cells, but lists %zu",
                         extent[PZL_COLUMN], extent[PZL_ROW], extent[PZL_LAYER], volume, count);
    return volume > 0 ? PZL_DONE : xml_error(job, element, "malformed", "the shape has no cells");
}

pzl_result voxels_read(pzl_job *job, const struct xml_node *element, int palette_size, struct fitting_board *grid)
{
    int32_t extent[PZL_AXES];
    const char *text = xml_text(job, element);
    pzl_result result = read_extent(job, element, extent);
    if (result == PZL_DONE)
        result = check_symbols(job, element, text, extent);
    if (result != PZL_DONE)
        return result;
    if (!fitting_board_create(job, grid, extent))
        return PZL_NO_MEMORY;
    grid->colours = pzl_alloc(job, grid->volume, 1);
    if (!grid->colours)
        return PZL_NO_MEMORY;
    for (size_t cell = 0; cell < grid->volume; cell++) {
        text += strcspn(text, symbols);
        grid->cells[cell] = (uint8_t)(strchr(symbols, *text++) - symbols);
        int colour = 0;
        for (; isdigit((unsigned char)*text) && colour <= palette_size; text++)
            colour = colour * 10 + (*text - '0');
        if (colour > palette_size)
            return xml_error(job, element, "malformed", "cell %zu of the shape has a colour beyond the %d of <colors>",
                             cell + 1, palette_size);
        grid->colours[cell] = grid->cells[cell] ? (uint8_t)colour : 0;
    }
    return PZL_DONE;
}

void voxels_write(pzl_buffer *out, const struct fitting_board *grid, const char *attributes)
{
    pzl_print(out, "  <voxel x=\"%d\" y=\"%d\" z=\"%d\"%s type=\"0\">", grid->extent[PZL_COLUMN], grid->extent[PZL_ROW],
              grid->extent[PZL_LAYER], attributes);
    for (size_t cell = 0; cell < grid->volume; cell++) {
        pzl_append(out, &symbols[grid->cells[cell]], 1);
        if (fitting_board_colour(grid, cell))
            pzl_print(out, "%d", fitting_board_colour(grid, cell));
    }
    pzl_append_text(out, "</voxel>\n");
}
