#include <pzl/kits/fitting.h>

#include <string.h>

const struct fitting_legend FITTING_BOARD_LEGEND = {
    "#.?", "", "'.' for a cell to cover, '?' for one that may stay empty, '#' for none"};
const struct fitting_legend FITTING_HOLES_LEGEND = {"#.", "", "'.' for a cell of a hole and '#' for the rest"};
const struct fitting_legend FITTING_SHAPE_LEGEND = {".X", "", "'X' for a cell of a piece and '.' for the rest"};
const struct fitting_legend FITTING_COLOUR_LEGEND = {
    ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+=", "#?0",
    "a digit from 1 or a letter for a colour, and '.' for none"};

pzl_result fitting_picture_read(pzl_job *job, const pzl_node *node, const char *what,
                                const struct fitting_legend *legend, bool ragged, struct fitting_board *grid)
{
    /* A space in a shape may be meant as a gap, so it is refused and not passed over. */
    unsigned flags = PZL_PICTURE_LAYERS | PZL_PICTURE_TIGHT | (ragged ? PZL_PICTURE_RAGGED : 0);
    const pzl_picture *picture = pzl_picture_read(job, node,
                                                  PZL_PICTURE_FORM(.what = what, .flags = flags, .marks = legend->marks,
                                                                   .blanks = legend->blanks, .help = legend->help));
    if (!picture)
        return pzl_failure(job);
    *grid = (struct fitting_board){.volume = picture->volume, .cells = picture->values};
    memcpy(grid->extent, picture->extent, sizeof grid->extent);
    return PZL_DONE;
}
