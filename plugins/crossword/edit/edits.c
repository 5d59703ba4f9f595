#include "edit/edits.h"

#include "edit/following.h"
#include "edit/places.h"
#include "edit/symmetry.h"
#include "fill/claims.h"
#include "fill/clues.h"

#include <string.h>

static pzl_result edit_clue(struct editing *editing, const char *argument)
{
    struct crossword *puzzle = editing->puzzle;
    const struct crossword_entry *entry = take_entry(puzzle, &argument);
    if (!entry)
        return pzl_failure(editing->job);
    struct crossword_clue *clue = entry->clue;
    if (!clue && !*argument)
        return PZL_DONE;
    if (!clue && !(clue = crossword_add_clue(puzzle, &puzzle->lists[entry->direction], entry->number, NULL)))
        return PZL_NO_MEMORY;
    clue->text = (struct crossword_text){.plain = argument};
    /* The enumeration would otherwise be printed twice. */
    size_t length = 0;
    const char *typed = clue->enumeration ? crossword_trailing_enumeration(editing->job, argument, &length) : NULL;
    size_t total = typed ? crossword_enumeration_total(typed) : 0;
    if (typed && (total == crossword_enumeration_total(clue->enumeration) || total == clue->path_length)) {
        clue->text.plain = pzl_format(editing->job, "%.*s", (int)length, argument);
        clue->enumeration = typed;
    }
    if (!sort_clues(puzzle))
        return PZL_NO_MEMORY;
    complete_enumerations(puzzle, false);
    return PZL_DONE;
}

static pzl_result edit_symmetry(struct editing *editing, const char *argument)
{
    const struct symmetry *symmetry = symmetry_named(argument);
    if (!symmetry)
        return pzl_error(editing->job, NULL, "malformed", "write `symmetry " SYMMETRY_NAMES "`");
    if (!symmetry_fits(symmetry, editing->puzzle))
        return pzl_error(editing->job, NULL, "malformed", "the symmetry %s needs a square grid", symmetry->name);
    pzl_put_text(editing->document, "symmetry", symmetry->name);
    return PZL_DONE;
}

static bool has_same_grid(const struct crossword *one, const struct crossword *other)
{
    for (size_t index = 0; index < one->area; index++) {
        const struct crossword_cell *left = &one->cells[index];
        const struct crossword_cell *right = &other->cells[index];
        if (left->kind != right->kind || left->bars != right->bars || !crossword_same_text(left->answer, right->answer))
            return false;
    }
    return true;
}

static const struct verb {
    const char *name;
    edit_function *apply;
    bool changes_grid; /* and leaves the clues to follow */
} verbs[] = {
    {"word", edit_word, true},          {"letter", edit_letter, true}, {"clear", edit_clear, true},
    {"block", edit_block, true},        {"bar", edit_bar, true},       {"clue", edit_clue, false},
    {"circle", edit_circle, false},     {"shade", edit_shade, false},  {"fill", edit_fill, false},
    {"refill", edit_refill, false},     {"ban", edit_ban, false},      {"unban", edit_unban, false},
    {"symmetry", edit_symmetry, false},
};

static pzl_result apply(pzl_job *job, pzl_node *document, const char *name, const char *argument)
{
    const struct verb *verb = verbs;
    while (strcmp(verb->name, name) != 0)
        verb++;
    struct editing editing = {job, document, crossword_read(job, document), crossword_read(job, document)};
    if (!editing.before || !editing.puzzle)
        return pzl_failure(job);
    if (verb->changes_grid && editing.puzzle->locked)
        return pzl_error(job, NULL, "malformed", "the answers are locked; give --unlock to change the grid");
    pzl_result result = verb->apply(&editing, argument);
    if (result != PZL_DONE)
        return result;
    if (verb->changes_grid && !follow_answers(editing.puzzle, editing.before))
        return PZL_NO_MEMORY;
    if (!has_same_grid(editing.before, editing.puzzle))
        forget_claims(document);
    return crossword_write(editing.puzzle, document);
}

const pzl_edit crossword_edits = {
    .size = sizeof crossword_edits,
    .verbs = "word clue letter clear block bar circle shade symmetry fill refill ban unban",
    .help = "word 17a TEXT       type an answer; '.' empties a cell\n"
            "clue 17a TEXT       set a clue, or empty it\n"
            "letter 3,4 TEXT     type into one cell: nothing empties it, and several letters make a rebus\n"
            "clear [CELLS]       empty them; CELLS is an entry, a cell, or a rectangle such as 1,1 5,5\n"
            "block 3,4           set or remove a block, and its partner\n"
            "bar 3,4 SIDE        set or remove a bar at the top, right, bottom or left, and its partner\n"
            "circle CELLS        set or remove circles\n"
            "shade CELLS [COLOUR]  set or remove shading\n"
            "symmetry NAME       " SYMMETRY_NAMES "\n"
            "fill [CELLS]        fill the empty cells\n"
            "refill [CELLS]      step to another fill, keeping the entries that are your own\n"
            "ban WORD            refill as little as gets rid of it, and keep it out of later fills\n"
            "unban WORD          let it in again\n",
    .apply = apply,
};
