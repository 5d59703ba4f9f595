/* The cube, in any size: what the module exports. */
#include "compare.h"
#include "draw.h"
#include "edit.h"
#include "generate.h"
#include "model/notation.h"
#include "play.h"
#include "solve.h"
#include "verify.h"

static pzl_result read_line(pzl_job *job, const char *line, pzl_node *puzzle)
{
    int size = (int)pzl_option_int(job, "size", 0);
    if (size != 0)
        pzl_put_int(puzzle, "size", size);
    bool is_address = pzl_perm_is_address(line);
    bool is_facelets = !is_address && facelets_are_meant(line);
    pzl_perm_word moves;
    /* Read here only so that a fault gets its column in the file. */
    pzl_result result = is_facelets || is_address
                            ? PZL_DONE
                            : notation_read(job, line, size ? size : 3, puzzle, "the scramble", &moves);
    pzl_node *node = pzl_put_text(puzzle, is_facelets ? "facelets" : "scramble", line);
    pzl_set_place(node, pzl_line_of(puzzle), pzl_column_of(puzzle));
    return result;
}

static pzl_result write_address(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    bool solves_whole = pzl_has(puzzle, "solution") && !pzl_has(puzzle, "target") && !pzl_has(puzzle, "step");
    if (!pzl_has(puzzle, "scramble") && !solves_whole)
        return pzl_error(job, puzzle, "unwritable", "an address needs a scramble, or a solution of the whole cube");
    const char *size = pzl_text(pzl_get(puzzle, "size"));
    pzl_perm_write_address(puzzle, pzl_format(job, "%sx%sx%s", size, size, size), pzl_option_text(job, "address", ""),
                           out);
    return PZL_DONE;
}

static pzl_result write_line(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    if (pzl_option_given(job, "address"))
        return write_address(job, puzzle, out);
    const char *scramble = pzl_text(pzl_get(puzzle, "scramble"));
    bool reads_back = scramble && *scramble && pzl_int(pzl_get(puzzle, "size"), 0) == 3;
    pzl_append_text(out, reads_back ? scramble : pzl_text(pzl_get(puzzle, "facelets")));
    return PZL_DONE;
}

static bool matches(const pzl_node *document)
{
    return pzl_has(document, "facelets") || pzl_has(document, "scramble");
}

static const pzl_option options[] = {
    PZL_OPTION(.name = "size", .kind = PZL_OPTION_INT, .value = "N", .min = SMALLEST_SIZE, .max = LARGEST_SIZE,
               .help = "the size of a new cube, or of one given as a line (default 3)"),
    PZL_OPTION(.name = "random-moves", .kind = PZL_OPTION_INT, .commands = PZL_FOR_GENERATE, .value = "N",
               .max = PZL_PERM_MAX_STEPS, .help = "scramble with N random moves (default: a uniformly random state)"),
    PZL_OPTION(.name = "max-length", .kind = PZL_OPTION_INT, .commands = PZL_FOR_SOLVE, .value = "N",
               .max = PZL_PERM_MAX_STEPS,
               .help = "the longest solution (default 20 for a whole cube of size 3, else any)"),
    PZL_OPTION(.name = "improve", .kind = PZL_OPTION_REAL, .commands = PZL_FOR_SOLVE, .value = "SECONDS", .max = 1e9,
               .help = "keep looking for shorter solutions this long (default 0)"),
    PZL_OPTION(.name = "optimal", .kind = PZL_OPTION_FLAG, .commands = PZL_FOR_SOLVE,
               .help = "find a shortest solution, and prove it"),
    PZL_OPTION(.name = "target", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_SOLVE, .value = "CUBE",
               .help = "make this pattern, given as moves, or as facelets with ? for any (default: the puzzle's "
                       "target, or solved)"),
    PZL_OPTION(.name = "step", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_SOLVE, .value = "NAME",
               .help = "solve only one of " STEP_NAMES "; cross:U is on U, and cross:any the best"),
    PZL_OPTION(.name = "using", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_SOLVE, .value = "MOVES",
               .help = "only these moves and their powers, such as \"R U\" (default: all)"),
    PZL_OPTION(.name = "metric", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_SOLVE, .value = METRIC_NAMES,
               .help = "how a length is counted (default face)"),
    PZL_OPTION(.name = "all", .commands = PZL_FOR_SOLVE,
               .help = "write every shortest solution, or every one up to --max-length"),
    PZL_OPTION(.name = "auf", .commands = PZL_FOR_SOLVE, .help = "a last turn of U is free, and not counted"),
    PZL_OPTION(.name = "address", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_WRITING,
               .value = "twizzle|alg.cubing.net",
               .help = "with --to line, write the address at which that site shows the cube"),
    PZL_OPTION(.name = "memory", .kind = PZL_OPTION_TEXT, .value = "SIZE",
               .help = "the largest table for proofs, such as 512M (default 2G, or half of the machine's memory)"),
    PZL_OPTION(.name = "tables", .kind = PZL_OPTION_TEXT, .value = "auto|small|large",
               .help = "build the large tables now, or never (default auto: when they pay)"),
    PZL_OPTION(.name = "moves", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_VERIFY, .value = "MOVES",
               .help = "replay these moves (default: the puzzle's solution)"),
    {0},
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_type type = {.size = sizeof type,
                                  .normalise = cube_normalise,
                                  .generate = cube_generate,
                                  .solve = cube_solve,
                                  .verify = cube_verify};
    static const pzl_line line = {.size = sizeof line, .example = "R U F'", .read = read_line, .write = write_line};
    static const pzl_recognise recognise = {.size = sizeof recognise, .matches = matches};
    static const pzl_draw draw = {.size = sizeof draw, .draw = cube_draw};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_TYPE, .name = "cube", .summary = "the twisting cube, from 2x2x2 up",
                   .options = options, .table = &type),
        PZL_EXPORT(.interface = PZL_LINE, .name = "cube", .table = &line),
        PZL_EXPORT(.interface = PZL_RECOGNISE, .name = "cube", .table = &recognise),
        PZL_EXPORT(.interface = PZL_DRAW, .name = "cube", .table = &draw),
        PZL_EXPORT(.interface = PZL_PLAY, .name = "cube", .options = cube_play_options, .table = &cube_play),
        PZL_EXPORT(.interface = PZL_EDIT, .name = "cube", .table = &cube_edit),
        PZL_EXPORT(.interface = PZL_COMPARE, .name = "cube", .table = &cube_compare),
        {0},
    };
    return exports;
}
