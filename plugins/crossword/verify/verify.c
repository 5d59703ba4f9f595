#include "verify/verify.h"

#include "fill/claims.h"
#include "fill/stale.h"
#include "verify/checks.h"
#include "verify/dupes.h"
#include "verify/marking.h"
#include "verify/style.h"

#include <strings.h>

static enum grid_style style_named(const char *name)
{
    if (strcasecmp(name, "american") == 0)
        return STYLE_AMERICAN;
    return strcasecmp(name, "british") == 0 ? STYLE_BRITISH : STYLE_LATTICE;
}

static pzl_result check_options(pzl_job *job)
{
    static const char *const settings[] = {"min-length", "min-checked", "max-unchecked", "max-words", "symmetry"};
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        if (pzl_option_given(job, settings[i]) && !pzl_option_given(job, "style"))
            return pzl_usage(job, "--%s changes a rule of a style, so it needs --style", settings[i]);
    return PZL_DONE;
}

/* Without its answers a diagramless puzzle may not say where its blocks are, and then its entries are not known. */
static bool hides_its_blocks(const struct crossword *puzzle)
{
    bool diagramless = puzzle->diagramless;
    for (const struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++) {
        if (cell->kind == CROSSWORD_BLOCK && (puzzle->diagramless || cell->diagramless))
            return false;
        diagramless |= cell->diagramless;
    }
    return diagramless && !crossword_has_answers(puzzle);
}

pzl_result crossword_verify(pzl_job *job, const pzl_node *document)
{
    pzl_result result = check_options(job);
    if (result != PZL_DONE)
        return result;
    const struct crossword *puzzle = crossword_read(job, document);
    if (!puzzle)
        return pzl_failure(job);
    put_stats(puzzle);
    const char *style = pzl_option_text(job, "style", NULL);
    if (style && !verify_style(puzzle, style_named(style)))
        return PZL_NO_MEMORY;
    if (pzl_option_given(job, "dict") && (result = verify_words(puzzle)) != PZL_DONE)
        return result;
    if (is_attempt(puzzle))
        result = mark_attempt(puzzle);
    /* An attempt is not faulted for its clues. */
    if (result != PZL_DONE || pzl_option_given(job, "key") || pzl_option_given(job, "grade"))
        return result;
    verify_ticks(puzzle);
    if (hides_its_blocks(puzzle))
        return verify_answers(puzzle) ? PZL_DONE : PZL_NO_MEMORY;
    if (!verify_clues(puzzle))
        return PZL_NO_MEMORY;
    enumerations_agree(puzzle, style && style_named(style) != STYLE_LATTICE);
    if (!verify_answers(puzzle))
        return PZL_NO_MEMORY;
    verify_references(puzzle);
    result = verify_fresh_clues(puzzle);
    if (result == PZL_DONE && pzl_option_given(job, "dupes"))
        result = verify_dupes(puzzle);
    return result == PZL_DONE ? verify_claims(job, document) : result;
}
