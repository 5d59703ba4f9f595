/* The crossword type: what the module exports, and its options. */
#include "compare.h"
#include "construct/generate.h"
#include "dict/command.h"
#include "document.h"
#include "draw.h"
#include "edit/edits.h"
#include "fill/claims.h"
#include "fill/solve.h"
#include "play.h"
#include "rows/rows.h"
#include "verify/verify.h"
#include "words/loading.h"
#include "worksheet.h"

#include <pzl/kits/crossword.h>

static const pzl_option options[] = {
    CROSSWORD_GENERATE_OPTIONS, CROSSWORD_VERIFY_OPTIONS,    CROSSWORD_CLAIM_OPTIONS,
    CROSSWORD_SOLVE_OPTIONS,    CROSSWORD_WORKSHEET_OPTIONS, {0},
};

static const pzl_type type = {
    .size = sizeof type,
    .normalise = crossword_normalise,
    .generate = crossword_generate,
    .verify = crossword_verify,
    .solve = crossword_solve,
};

static const pzl_recognise recognise = {.size = sizeof recognise, .matches = crossword_recognise};
static const pzl_draw draw = {.size = sizeof draw, .draw = crossword_draw};
static const pzl_conceal conceal = {.size = sizeof conceal, .conceal = crossword_conceal};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_TYPE, .name = "crossword", .summary = "crosswords: make, fill, check and mark them",
                   .options = options, .table = &type),
        PZL_EXPORT(.interface = PZL_ROWS, .name = "crossword", .table = &crossword_rows),
        PZL_EXPORT(.interface = PZL_RECOGNISE, .name = "crossword", .table = &recognise),
        PZL_EXPORT(.interface = PZL_CONCEAL, .name = "crossword", .table = &conceal),
        PZL_EXPORT(.interface = PZL_COMPARE, .name = "crossword", .table = &crossword_compare),
        PZL_EXPORT(.interface = PZL_EDIT, .name = "crossword", .table = &crossword_edits),
        PZL_EXPORT(.interface = PZL_DRAW, .name = "crossword", .table = &draw),
        PZL_EXPORT(.interface = PZL_COMMAND, .name = "dict", .summary = "word lists: import, look up, see what fits",
                   .options = dict_options, .table = &dict_command),
        PZL_EXPORT(.interface = PZL_INVENTORY, .name = "dicts", .summary = "Dictionaries", .table = &words_inventory),
        PZL_EXPORT(.interface = PZL_PLAY, .name = "crossword", .table = &crossword_play),
        {0},
    };
    return exports;
}
