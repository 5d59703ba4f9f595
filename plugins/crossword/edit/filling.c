/* The edits that call the filler. */
#include "edit/edits.h"
#include "edit/following.h"
#include "edit/places.h"
#include "fill/clues.h"
#include "fill/replacement.h"
#include "fill/solve.h"

#include <pzl/hash.h>
#include <string.h>

/* For a try that has a cheaper one to fall back on. */
#define TRIAL_STEPS (FILL_STEPS_PER_SECOND / 2)

struct filling {
    struct editing *editing;
    struct crossword *puzzle;
    struct grid_request grid;
    word_letter *letters; /* what the grid has, and then the new fill */
    size_t *entries;      /* for each slot that is in the request, its entry */
};

/* The seed comes from the grid too, so that the same edit, made again, leads on to yet another fill. */
static pzl_result begin(struct editing *editing, struct filling *filling)
{
    *filling = (struct filling){.editing = editing, .puzzle = editing->puzzle};
    pzl_result result = grid_request_load(&filling->grid, editing->puzzle);
    if (result != PZL_DONE)
        return result;
    struct fill_request *request = &filling->grid.request;
    size_t size = request->cell_count * sizeof *filling->letters;
    filling->letters = pzl_alloc(editing->job, request->cell_count + 1, sizeof *filling->letters);
    filling->entries = pzl_alloc(editing->job, request->slot_count + 1, sizeof *filling->entries);
    if (!filling->letters || !filling->entries)
        return PZL_NO_MEMORY;
    memcpy(filling->letters, request->given, size);
    request->seed = pzl_random(editing->job, 0) ^ pzl_hash_bytes(request->given, size);
    request->polish_steps = polish_steps_wanted(editing->job);
    return PZL_DONE;
}

/* A request with only the entries that pass a test. */
static struct fill_request with_entries(struct filling *filling, const bool *wanted)
{
    struct fill_request request = filling->grid.request;
    struct fill_slot *slots = pzl_alloc(filling->puzzle->job, request.slot_count + 1, sizeof *slots);
    request.slots = slots;
    request.slot_count = 0;
    for (size_t i = 0; slots && wanted && i < filling->puzzle->entry_count; i++) {
        if (wanted[i]) {
            filling->entries[request.slot_count] = i;
            slots[request.slot_count++] = filling->grid.slots[i];
        }
    }
    return request;
}

/* The entries that are full, or that have a selected cell. `selected` may be NULL. */
static struct fill_request with_full_entries(struct filling *filling, const bool *selected)
{
    const struct crossword *puzzle = filling->puzzle;
    bool *wanted = pzl_alloc(puzzle->job, puzzle->entry_count + 1, sizeof *wanted);
    for (size_t i = 0; wanted && i < puzzle->entry_count; i++) {
        const struct crossword_entry *entry = &puzzle->entries[i];
        wanted[i] = entry_is_full(puzzle, entry);
        for (size_t position = 0; selected && position < entry->length; position++)
            wanted[i] |= selected[entry->first + position * entry->step];
    }
    return with_entries(filling, wanted);
}

/* Writes the new letters of the selected cells, or of all, and sees to the clues. */
static pzl_result finish(struct filling *filling, const bool *selected)
{
    struct crossword *puzzle = filling->puzzle;
    const struct crossword *before = filling->editing->before;
    for (size_t index = 0; index < puzzle->area; index++) {
        uint32_t first = filling->grid.first_letters[index];
        bool was_open = puzzle->cells[index].kind == CROSSWORD_OPEN && filling->grid.given[first] == LETTER_OPEN;
        if (was_open && filling->letters[first] < LETTER_FOREIGN && (!selected || selected[index]))
            set_answer(&puzzle->cells[index], word_list_letter_text(filling->grid.words, filling->letters[first]));
    }
    return follow_answers(puzzle, before) ? clue_new_fill(puzzle, before, filling->grid.words) : PZL_NO_MEMORY;
}

/* A selection is filled so that the rest of the grid still can be, if that is soon found, and else by itself. */
static pzl_result fill_cells(struct filling *filling, const bool *selected)
{
    pzl_job *job = filling->puzzle->job;
    struct fill_request request = filling->grid.request;
    request.max_steps = selected ? TRIAL_STEPS : 0;
    struct fill_outcome outcome = filler_fill(job, filling->grid.filler, &request, filling->letters);
    if (selected && (outcome.status == FILL_IMPOSSIBLE || outcome.status == FILL_OUT_OF_STEPS)) {
        request = with_full_entries(filling, selected);
        if (pzl_out_of_memory(job))
            return PZL_NO_MEMORY;
        outcome = filler_fill(job, filling->grid.filler, &request, filling->letters);
        outcome.slot = filling->entries[outcome.slot];
        outcome.other_slot = outcome.obstacle == FILL_REPEAT ? filling->entries[outcome.other_slot] : 0;
        if (outcome.status == FILL_DONE)
            pzl_note(job, "the selection is filled, but no fill was found for the rest of the grid");
    }
    if (outcome.status == FILL_IMPOSSIBLE && request.earlier_count > 0)
        return pzl_error(job, NULL, "no-solution", "%s has no other fill for those cells", words_name(job));
    if (outcome.status == FILL_IMPOSSIBLE)
        return grid_request_explain(&filling->grid, filling->puzzle, &outcome);
    return outcome.status == FILL_DONE ? finish(filling, selected) : outcome.result;
}

static bool take_any_selection(const struct crossword *puzzle, const char *argument, const bool **selected)
{
    bool everything = !*argument;
    *selected = everything ? NULL : take_selection(puzzle, &argument);
    return everything || (*selected && take_end(puzzle, argument));
}

pzl_result edit_fill(struct editing *editing, const char *argument)
{
    const bool *selected = NULL;
    if (!take_any_selection(editing->puzzle, argument, &selected))
        return pzl_failure(editing->job);
    struct filling filling;
    pzl_result result = enter_stated_answers(editing->puzzle);
    if (result == PZL_DONE && !selected && !editing->puzzle->locked)
        result = check_for_lone_cells(editing->puzzle);
    if (result == PZL_DONE)
        result = begin(editing, &filling);
    if (result != PZL_DONE)
        return result;
    filling.grid.request.hurry = true;
    return fill_cells(&filling, selected);
}

/* ---- Changing letters that are there ---- */

enum protection {
    PROTECT_OWN_CLUES,  /* entries that the list lacks, and those that have another clue than the list's */
    PROTECT_THEME,      /* of the latter only the long ones */
    PROTECT_OWN_ANSWERS /* only those that the list lacks, since the filler could not put them back */
};

static bool is_protected(const struct filling *filling, size_t number, enum protection protection)
{
    enum { SHORTEST_THEME_ENTRY = 8 };
    const struct crossword_entry *entry = &filling->puzzle->entries[number];
    struct word word;
    if (!entry_is_full(filling->puzzle, entry))
        return false;
    if (!fill_slot_word(filling->grid.words, &filling->grid.slots[number], filling->letters, &word))
        return true;
    bool has_own_clue = clue_has_text(entry->clue) &&
                        !crossword_same_text(entry->clue->text.plain, word_clue(filling->grid.words, word));
    return has_own_clue &&
           (protection == PROTECT_OWN_CLUES || (protection == PROTECT_THEME && entry->length >= SHORTEST_THEME_ENTRY));
}

/* Opens the selected cells in the request, or all, but for rebuses, given letters and protected entries other than
 * `target`. An entry's enumeration goes with its answer, so it binds no longer. */
static void open_cells(struct filling *filling, const bool *selected, enum protection protection,
                       const struct crossword_entry *target)
{
    const struct crossword *puzzle = filling->puzzle;
    memcpy(filling->grid.given, filling->letters, filling->grid.request.cell_count * sizeof *filling->letters);
    for (size_t index = 0; index < puzzle->area; index++) {
        const struct crossword_cell *cell = &puzzle->cells[index];
        bool stays = cell->kind != CROSSWORD_OPEN || cell->given || crossword_is_rebus(cell->answer) ||
                     (selected && !selected[index]);
        for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS && !stays; direction++) {
            const struct crossword_entry *entry = cell->entries[direction];
            stays = entry && entry != target && is_protected(filling, (size_t)(entry - puzzle->entries), protection);
        }
        if (!stays)
            filling->grid.given[filling->grid.first_letters[index]] = LETTER_OPEN;
    }
    for (size_t i = 0; i < puzzle->entry_count; i++)
        if (entry_is_full(puzzle, &puzzle->entries[i]))
            filling->grid.slots[i].enumeration = NULL;
}

/* Whether every entry has a clue, so that one without would be a step back. */
static bool is_clued_from_list(const struct filling *filling)
{
    const struct crossword *puzzle = filling->puzzle;
    bool list_has_clues = false;
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        struct word word;
        if (!clue_has_text(puzzle->entries[i].clue))
            return false;
        list_has_clues |= fill_slot_word(filling->grid.words, &filling->grid.slots[i], filling->letters, &word) &&
                          word_clue(filling->grid.words, word);
    }
    return list_has_clues;
}

pzl_result edit_refill(struct editing *editing, const char *argument)
{
    const bool *selected = NULL;
    if (!take_any_selection(editing->puzzle, argument, &selected))
        return pzl_failure(editing->job);
    struct filling filling;
    pzl_result result = begin(editing, &filling);
    if (result != PZL_DONE)
        return result;
    struct fill_request *request = &filling.grid.request;
    word_letter *present = pzl_alloc(editing->job, request->cell_count + 1, sizeof *present);
    if (!present)
        return PZL_NO_MEMORY;
    request->earlier = memcpy(present, filling.letters, request->cell_count * sizeof *present);
    request->earlier_count = 1;
    open_cells(&filling, selected, selected ? PROTECT_OWN_ANSWERS : PROTECT_OWN_CLUES, NULL);
    return fill_cells(&filling, selected);
}

static int lowest_score(const struct filling *filling)
{
    int lowest = WORD_MAX_SCORE;
    for (size_t i = 0; i < filling->puzzle->entry_count; i++) {
        struct word word;
        if (!is_protected(filling, i, PROTECT_OWN_CLUES) &&
            fill_slot_word(filling->grid.words, &filling->grid.slots[i], filling->letters, &word) &&
            word_score(filling->grid.words, word) < lowest)
            lowest = word_score(filling->grid.words, word);
    }
    return lowest < WORD_MAX_SCORE ? lowest : FILL_ANY_SCORE;
}

static size_t count_changes(const word_letter *before, const word_letter *after, size_t cell_count)
{
    size_t changes = 0;
    for (size_t cell = 0; cell < cell_count; cell++)
        changes += before[cell] != after[cell];
    return changes;
}

/* Good words are not worth a large part of the grid, so if they cost that, any others get their chance. */
static struct fill_outcome replace_sparingly(struct filling *filling, struct fill_request choosy, int min_score,
                                             size_t slot)
{
    enum { LARGE_PART_ONE_IN = 8 };
    pzl_job *job = filling->puzzle->job;
    size_t cells = choosy.cell_count;
    word_letter *before = pzl_alloc(job, 2 * cells, sizeof *before);
    if (!before)
        return (struct fill_outcome){.status = FILL_NO_MEMORY, .result = PZL_NO_MEMORY};
    memcpy(before, filling->letters, cells * sizeof *before);
    struct fill_outcome outcome = filler_replace(job, filling->grid.filler, &choosy, slot, filling->letters);
    size_t changes = count_changes(before, filling->letters, cells);
    if (changes <= cells / LARGE_PART_ONE_IN || choosy.min_score == min_score)
        return outcome;
    word_letter *other = memcpy(before + cells, before, cells * sizeof *before);
    choosy.min_score = min_score;
    struct fill_outcome second = filler_replace(job, filling->grid.filler, &choosy, slot, other);
    if (second.status == FILL_DONE && count_changes(before, other, cells) < changes)
        memcpy(filling->letters, other, cells * sizeof *other);
    return second.status == FILL_STOPPED || second.status == FILL_NO_MEMORY ? second : outcome;
}

/* The first try keeps the theme, and takes no word that is poorer than the grid's poorest or that lacks a clue. */
static pzl_result replace_entry(struct editing *editing, size_t number)
{
    struct filling filling;
    pzl_result result = begin(editing, &filling);
    if (result != PZL_DONE)
        return result;
    const struct crossword_entry *target = &editing->puzzle->entries[number];
    struct fill_request request = with_full_entries(&filling, NULL);
    if (pzl_out_of_memory(editing->job))
        return PZL_NO_MEMORY;
    size_t slot = 0;
    while (filling.entries[slot] != number)
        slot++;
    struct fill_request choosy = request;
    int floor = lowest_score(&filling);
    choosy.min_score = floor > request.min_score ? floor : request.min_score;
    choosy.need_clue |= is_clued_from_list(&filling);
    choosy.max_steps = TRIAL_STEPS;
    open_cells(&filling, NULL, PROTECT_THEME, target);
    choosy.slots = request.slots = with_full_entries(&filling, NULL).slots;
    if (pzl_out_of_memory(editing->job))
        return PZL_NO_MEMORY;
    struct fill_outcome outcome = replace_sparingly(&filling, choosy, request.min_score, slot);
    if (outcome.status == FILL_IMPOSSIBLE || outcome.status == FILL_OUT_OF_STEPS) {
        open_cells(&filling, NULL, PROTECT_OWN_ANSWERS, target);
        outcome = filler_replace(editing->job, filling.grid.filler, &request, slot, filling.letters);
    }
    if (outcome.status == FILL_IMPOSSIBLE)
        return pzl_error(editing->job, NULL, "no-solution", "%s has no fill without %s at %s", words_name(editing->job),
                         crossword_entry_answer(editing->puzzle, target),
                         crossword_entry_name(editing->puzzle, target));
    return outcome.status == FILL_DONE ? finish(&filling, NULL) : outcome.result;
}

/* Puts the word into the document's `banned`, or takes it out. Either may make a count false. */
static const char *record_ban(struct editing *editing, const char *argument, bool banned)
{
    pzl_job *job = editing->job;
    const char *word = crossword_bare_letters(job, argument);
    if (!*word) {
        if (!pzl_out_of_memory(job))
            crossword_reject(job, NULL, "say which word, as in `ban ETUI`");
        return NULL;
    }
    const pzl_node *old = pzl_get(editing->document, "banned");
    pzl_node *list = pzl_put_list(editing->document, "banned");
    for (size_t i = 0; i < pzl_count(old); i++) {
        const char *other = pzl_text(pzl_item(old, i));
        if (other && strcmp(crossword_bare_letters(job, other), word) != 0)
            pzl_put_text(list, NULL, other);
    }
    pzl_put_text(list, NULL, banned ? word : NULL);
    if (pzl_count(list) == 0)
        pzl_remove(editing->document, "banned");
    pzl_remove(editing->document, "count");
    return word;
}

pzl_result edit_ban(struct editing *editing, const char *argument)
{
    const char *word = record_ban(editing, argument, true);
    if (!word)
        return pzl_failure(editing->job);
    pzl_result result = PZL_DONE;
    const struct crossword *puzzle = editing->puzzle;
    for (size_t i = 0; i < puzzle->entry_count && result == PZL_DONE; i++)
        if (strcmp(crossword_entry_answer(puzzle, &puzzle->entries[i]), word) == 0)
            result = replace_entry(editing, i);
    return result;
}

pzl_result edit_unban(struct editing *editing, const char *argument)
{
    return record_ban(editing, argument, false) ? PZL_DONE : pzl_failure(editing->job);
}
