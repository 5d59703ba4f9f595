/* Any puzzle that a definition describes: what the module exports. */
#include "draw.h"
#include "edit.h"
#include "generate.h"
#include "play.h"
#include "solve.h"
#include "states.h"

#include <pzl/compare.h>
#include <string.h>

/* A scramble, after the puzzle's name and a colon unless --puzzle gives that; or an address. */
static pzl_result read_line(pzl_job *job, const char *line, pzl_node *puzzle)
{
    size_t name = strspn(line, "abcdefghijklmnopqrstuvwxyz0123456789-");
    bool is_address = pzl_perm_is_address(line);
    bool is_named = !is_address && name > 0 && line[name] == ':';
    if (!is_named && !is_address && !pzl_option_given(job, "puzzle"))
        return pzl_error(job, puzzle, "malformed", "write the puzzle first, as in \"skewb: R U\", or give --puzzle");
    const char *choice = is_named ? pzl_format(job, "%.*s", (int)name, line) : pzl_option_text(job, "puzzle", "");
    pzl_node *scramble = pzl_put_text(puzzle, "scramble", is_named ? line + name + 1 : line);
    pzl_set_place(scramble, pzl_line_of(puzzle), pzl_column_of(puzzle));
    return is_address ? PZL_DONE : twisty_choose(job, choice, puzzle);
}

static pzl_result write_line(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    if (!pzl_has(puzzle, "puzzle"))
        return pzl_error(job, puzzle, "lossy", "a line cannot hold a definition; use --get scramble");
    const char *scramble = pzl_text(pzl_get(puzzle, "scramble"));
    const char *name = pzl_text(pzl_get(puzzle, "puzzle"));
    if (pzl_option_given(job, "address"))
        pzl_perm_write_address(puzzle, name, "twizzle", out);
    else
        pzl_print(out, "%s: %s", name, scramble ? scramble : "");
    return PZL_DONE;
}

/* Two scrambles of one state are one puzzle. */
static pzl_result identify(pzl_job *job, const pzl_node *puzzle, pzl_node *identity)
{
    struct twisty twisty;
    pzl_result result = twisty_read(job, puzzle, NULL, &twisty);
    if (result != PZL_DONE)
        return result;
    state_put(twisty.definition, twisty.start, identity, "position");
    state_put(twisty.definition, twisty.definition->goals, identity, "solved");
    pzl_put_copy(identity, "moves", pzl_get(twisty.definition->node, "moves"));
    pzl_put_text(identity, "using", pzl_text(pzl_get(puzzle, "using")));
    return PZL_DONE;
}

static const pzl_option options[] = {
    PZL_OPTION(.name = "puzzle", .kind = PZL_OPTION_TEXT, .value = "NAME",
               .help =
                   "pyraminx, skewb, megaminx or a definition's file, for a new puzzle (default pyraminx) or a line"),
    PZL_OPTION(.name = "scramble", .kind = PZL_OPTION_TEXT, .value = "MOVES",
               .help = "the scramble, for a file that is only a definition (default: the puzzle's own)"),
    PZL_OPTION(.name = "using", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_SOLVE | PZL_FOR_GENERATE, .value = "MOVES",
               .help = "only these moves and their powers (default: the puzzle's `using`, or all)"),
    PZL_OPTION(.name = "optimal", .commands = PZL_FOR_SOLVE, .help = "find a shortest solution, however long it takes"),
    PZL_OPTION(.name = "all", .commands = PZL_FOR_SOLVE,
               .help = "write every shortest solution, or every one up to --max-length"),
    PZL_OPTION(.name = "max-length", .kind = PZL_OPTION_INT, .commands = PZL_FOR_SOLVE, .value = "N",
               .max = PZL_PERM_MAX_STEPS, .help = "the most moves in a solution (default: any)"),
    PZL_OPTION(.name = "count", .commands = PZL_FOR_SOLVE, .help = "add the number of states"),
    PZL_OPTION(.name = "memory", .kind = PZL_OPTION_TEXT, .value = "SIZE",
               .help = "the most for tables, such as 512M (default 2G, or half of the machine's memory)"),
    PZL_OPTION(.name = "random-moves", .kind = PZL_OPTION_INT, .commands = PZL_FOR_GENERATE, .value = "N",
               .max = PZL_PERM_MAX_STEPS, .help = "scramble with N random moves (default: a uniformly random state)"),
    PZL_OPTION(.name = "address", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_WRITING, .value = "twizzle",
               .help = "with --to line, write the address at which that site shows the puzzle"),
    PZL_OPTION(.name = "uniform", .commands = PZL_FOR_GENERATE,
               .help = "a uniformly random state, also where the official scramble is not one (the megaminx)"),
    {0},
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_type type = {.size = sizeof type,
                                  .normalise = twisty_normalise,
                                  .generate = twisty_generate,
                                  .solve = twisty_solve,
                                  .verify = twisty_verify};
    static const pzl_line line = {
        .size = sizeof line, .example = "pyraminx: R U L'", .read = read_line, .write = write_line};
    static const pzl_draw draw = {.size = sizeof draw, .draw = twisty_draw};
    static const pzl_compare compare = {.size = sizeof compare, .identify = identify};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_TYPE, .name = "twisty", .options = options, .table = &type,
                   .summary = "the pyraminx, skewb, megaminx, and any puzzle that a file defines"),
        PZL_EXPORT(.interface = PZL_LINE, .name = "twisty", .table = &line),
        PZL_EXPORT(.interface = PZL_DRAW, .name = "twisty", .table = &draw),
        PZL_EXPORT(.interface = PZL_PLAY, .name = "twisty", .table = &twisty_play),
        PZL_EXPORT(.interface = PZL_EDIT, .name = "twisty", .table = &twisty_edit),
        PZL_EXPORT(.interface = PZL_COMPARE, .name = "twisty", .table = &compare),
        {0},
    };
    return exports;
}
