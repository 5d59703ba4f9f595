#include "generate.h"

#include "commands.h"
#include <pzl/kits/fitting.h>

#include <string.h>

uint32_t *random_order(pzl_job *job, uint32_t count)
{
    uint32_t *order = pzl_alloc(job, count, sizeof *order);
    for (uint32_t i = 0; order && i < count; i++) {
        uint32_t other = (uint32_t)pzl_random(job, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

pzl_result fitting_generate(pzl_job *job, pzl_node *puzzle)
{
    bool holes = strcmp(pzl_option_text(job, "rule", "pack"), "holes") == 0;
    bool interlocking = pzl_option_given(job, "disassemble") || pzl_option_given(job, "level");
    const char *size = pzl_option_text(job, "size", holes ? "11" : interlocking ? "4x4x4" : "6");
    struct settings settings = {.pieces = (uint32_t)pzl_option_int(job, "pieces", 0),
                                .unique = pzl_option_given(job, "unique"),
                                .level = interlocking ? (uint32_t)pzl_option_int(job, "level", 1) : 0};
    if (holes && interlocking)
        return pzl_usage(job, "--disassemble and --level are for the rule `pack` only");
    if (interlocking && size[strspn(size, "0123456789")] == '\0')
        size = pzl_format(job, "%sx%sx%s", size, size, size);
    if (!pzl_grid_parse_size(size, settings.extent) &&
        (!pzl_grid_parse_size(pzl_format(job, "%sx%s", size, size), settings.extent) || strchr(size, 'x')))
        return pzl_out_of_memory(job)
                   ? PZL_NO_MEMORY
                   : pzl_usage(job, "--size takes a side, such as 6, or a box, such as 6x10 or 3x4x5");
    double volume = (double)settings.extent[PZL_ROW] * settings.extent[PZL_COLUMN] * settings.extent[PZL_LAYER];
    if (volume < 1 || volume > FITTING_MOST_CELLS)
        return pzl_usage(job, "--size must give a board of 1 to %d cells", FITTING_MOST_CELLS);
    return holes ? generate_holes(job, &settings, puzzle) : generate_pack(job, &settings, puzzle);
}
