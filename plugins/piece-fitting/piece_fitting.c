/* The piece-fitting module: what it exports, and its options. */
#include "commands.h"
#include "compare.h"
#include "draw.h"
#include "line.h"
#include "play.h"
#include <pzl/kits/fitting.h>

#define NAME "piece-fitting"

static bool has_board_and_table(const pzl_node *document)
{
    return pzl_has(document, "game_board") && pzl_has(document, "table");
}

static const pzl_option options[] = {
    PZL_OPTION(.name = "rule", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_GENERATE, .value = "pack|holes",
               .help = "cover a board exactly, or match pieces to holes (default: pack)"),
    PZL_OPTION(.name = "size", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_GENERATE, .value = "SIZE",
               .help = "the board: a side, 6x10 or 3x4x5 (default: 6, for holes 11)"),
    PZL_OPTION(.name = "pieces", .kind = PZL_OPTION_INT, .commands = PZL_FOR_GENERATE, .value = "N",
               .help = "how many pieces (default: to suit the size)", .min = 1, .max = FITTING_MOST_CELLS),
    PZL_OPTION(.name = "unique", .commands = PZL_FOR_GENERATE, .help = "make packings with one distinct solution"),
    PZL_OPTION(.name = "disassemble", .commands = PZL_FOR_GENERATE,
               .help = "design a solid puzzle with one assembly that comes apart (default size: 4x4x4)"),
    PZL_OPTION(.name = "level", .kind = PZL_OPTION_INT, .commands = PZL_FOR_GENERATE, .value = "N",
               .help = "with --disassemble, at least N moves until a piece comes out (default: 1)", .min = 1,
               .max = 1000),
    PZL_OPTION(.name = "unique", .commands = PZL_FOR_VERIFY, .help = "require a packing to have one distinct solution"),
    PZL_OPTION(.name = "disassemble", .commands = PZL_FOR_SOLVE | PZL_FOR_VERIFY,
               .help = "accept only assemblies that can be slid apart"),
    PZL_OPTION(.name = "all", .commands = PZL_FOR_SOLVE, .help = "write every distinct solution of a packing"),
    PZL_OPTION(.name = "count", .commands = PZL_FOR_SOLVE, .help = "count the solutions of a packing"),
    PZL_OPTION(.name = "shard", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_SOLVE, .value = "K/N",
               .help = "with --count or --all, do only the Kth of N parts"),
    {0},
};

static const pzl_type type = {sizeof(pzl_type), fitting_normalise, fitting_generate, fitting_solve, fitting_verify};
static const pzl_draw draw = {sizeof(pzl_draw), fitting_draw};
static const pzl_recognise recognise = {sizeof(pzl_recognise), has_board_and_table};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_TYPE, .name = NAME, .summary = "pack polyominoes and polycubes, or fill holes",
                   .options = options, .table = &type),
        PZL_EXPORT(.interface = PZL_LINE, .name = NAME, .table = &FITTING_LINE),
        PZL_EXPORT(.interface = PZL_RECOGNISE, .name = NAME, .table = &recognise),
        PZL_EXPORT(.interface = PZL_DRAW, .name = NAME, .table = &draw),
        PZL_EXPORT(.interface = PZL_COMPARE, .name = NAME, .table = &FITTING_COMPARE),
        PZL_EXPORT(.interface = PZL_PLAY, .name = NAME, .table = &fitting_play),
        {0},
    };
    return exports;
}
