#include "grid_request.h"

#include "../words/loading.h"

#include <string.h>

/* The letters that a cell has in the request: none for a block, and one for an answer that is no letter at all. */
static size_t cell_letters(const struct crossword_cell *cell, const struct word_list *words,
                           word_letter letters[WORD_MAX_LENGTH])
{
    if (cell->kind != CROSSWORD_OPEN)
        return 0;
    size_t count = cell->answer ? word_list_encode(words, cell->answer, letters) : 0;
    if (count > 0)
        return count;
    letters[0] = cell->answer ? LETTER_FOREIGN : LETTER_OPEN;
    return 1;
}

static bool list_letters(struct grid_request *grid, const struct crossword *puzzle)
{
    word_letter letters[WORD_MAX_LENGTH];
    grid->first_letters = pzl_alloc(puzzle->job, puzzle->area + 1, sizeof *grid->first_letters);
    if (!grid->first_letters)
        return false;
    for (size_t cell = 0; cell < puzzle->area; cell++) {
        size_t count = cell_letters(&puzzle->cells[cell], grid->words, letters);
        grid->first_letters[cell + 1] = grid->first_letters[cell] + (uint32_t)count;
    }
    grid->request.cell_count = grid->first_letters[puzzle->area];
    word_letter *given = pzl_alloc(puzzle->job, grid->request.cell_count + 1, sizeof *given);
    for (size_t cell = 0; given && cell < puzzle->area; cell++) {
        size_t count = cell_letters(&puzzle->cells[cell], grid->words, letters);
        memcpy(given + grid->first_letters[cell], letters, count * sizeof *given);
    }
    grid->request.given = grid->given = given;
    return given != NULL;
}

/* A count such as "9, 2 words" does not say where the words break. */
static const char *stated_breaks(const struct crossword *puzzle, const struct crossword_entry *entry, size_t letters)
{
    const struct crossword_clue *clue = entry->clue;
    if (!clue || clue->part_count != 1)
        return NULL;
    const char *stated = clue->enumeration;
    stated = stated ? stated : crossword_trailing_enumeration(puzzle->job, clue->text.plain, NULL);
    bool says = stated && !stated[strspn(stated, "0123456789,-")] && crossword_enumeration_total(stated) == letters;
    return says ? stated : NULL;
}

static bool list_slots(struct grid_request *grid, const struct crossword *puzzle)
{
    struct fill_slot *slots = pzl_alloc(puzzle->job, puzzle->entry_count + 1, sizeof *slots);
    uint32_t *cells = pzl_alloc(puzzle->job, CROSSWORD_DIRECTIONS * grid->request.cell_count + 1, sizeof *cells);
    if (!slots || !cells)
        return false;
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        const struct crossword_entry *entry = &puzzle->entries[i];
        slots[i].cells = cells;
        for (size_t position = 0; position < entry->length; position++) {
            const uint32_t *first = &grid->first_letters[entry->first + position * entry->step];
            for (uint32_t letter = first[0]; letter < first[1]; letter++)
                *cells++ = letter;
        }
        slots[i].length = (uint32_t)(cells - slots[i].cells);
        slots[i].enumeration = stated_breaks(puzzle, entry, slots[i].length);
    }
    grid->request.slots = grid->slots = slots;
    grid->request.slot_count = puzzle->entry_count;
    return true;
}

static bool list_banned(struct grid_request *grid, const struct crossword *puzzle)
{
    const pzl_node *texts = pzl_get(puzzle->node, "banned");
    struct word *banned = pzl_alloc(puzzle->job, pzl_count(texts) + 1, sizeof *banned);
    for (size_t i = 0; banned && i < pzl_count(texts); i++) {
        const char *text = pzl_text(pzl_item(texts, i));
        grid->request.banned_count += text && word_list_find(grid->words, text, &banned[grid->request.banned_count]);
    }
    grid->request.banned = banned;
    return banned != NULL;
}

pzl_result grid_request_load(struct grid_request *grid, const struct crossword *puzzle)
{
    pzl_job *job = puzzle->job;
    *grid = (struct grid_request){.request = {.min_score = (int)pzl_option_int(job, "min-score", FILL_ANY_SCORE),
                                              .need_clue = pzl_option_given(job, "clued"),
                                              .distinct_stems = pzl_option_given(job, "distinct-stems"),
                                              .max_shared = (uint32_t)pzl_option_int(job, "max-shared", 0)}};
    if (puzzle->locked)
        return pzl_error(job, NULL, "locked", "the answers are there, but locked: --unlock shows them");
    pzl_result result = words_load(job, WORDS_TO_PLACE, &grid->words);
    if (result == PZL_DONE)
        result = filler_shared(job, grid->words, &grid->filler);
    if (result == PZL_DONE && !(list_letters(grid, puzzle) && list_slots(grid, puzzle) && list_banned(grid, puzzle)))
        return PZL_NO_MEMORY;
    return result;
}

const char *fill_rules_text(pzl_job *job)
{
    static const char *const flags[] = {"fold-accents", "allow-offensive", "clued", "distinct-stems"};
    static const char *const valued[] = {"exclude", "min-score", "max-shared"};
    pzl_buffer *text = pzl_buffer_new(job);
    pzl_append_text(text, words_name(job));
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (pzl_option_given(job, flags[i]))
            pzl_print(text, " --%s", flags[i]);
    for (size_t i = 0; i < sizeof valued / sizeof *valued; i++)
        for (size_t nth = 0; pzl_option_nth(job, valued[i], nth); nth++)
            pzl_print(text, " --%s %s", valued[i], pzl_option_nth(job, valued[i], nth));
    return pzl_buffer_text(text);
}

void grid_request_apply(const struct grid_request *grid, const word_letter *letters, struct crossword *puzzle)
{
    for (size_t index = 0; index < puzzle->area; index++) {
        struct crossword_cell *cell = &puzzle->cells[index];
        if (cell->kind == CROSSWORD_OPEN && !cell->answer && letters[grid->first_letters[index]] < LETTER_FOREIGN)
            cell->answer = word_list_letter_text(grid->words, letters[grid->first_letters[index]]);
    }
}

/* Such as "english (with a clue, scoring 60 or more)". */
static const char *usable_words_name(pzl_job *job, const struct fill_request *request)
{
    bool has_floor = request->min_score > FILL_ANY_SCORE;
    if (!has_floor && !request->need_clue)
        return words_name(job);
    return pzl_format(job, "%s (%s%s%s)", words_name(job), request->need_clue ? "with a clue" : "",
                      request->need_clue && has_floor ? ", " : "",
                      has_floor ? pzl_format(job, "scoring %d or more", request->min_score) : "");
}

/* Such as "12 across (C.T)". */
static const char *entry_with_letters(const struct crossword *puzzle, size_t slot)
{
    const struct crossword_entry *entry = &puzzle->entries[slot];
    const char *letters = crossword_entry_answer(puzzle, entry);
    if (letters[strspn(letters, ".")] == '\0')
        return crossword_entry_name(puzzle, entry);
    return pzl_format(puzzle->job, "%s (%s)", crossword_entry_name(puzzle, entry), letters);
}

static const char *obstacle_text(const struct grid_request *grid, const struct crossword *puzzle,
                                 const struct fill_outcome *outcome)
{
    pzl_job *job = puzzle->job;
    const struct fill_request *request = &grid->request;
    const char *list = usable_words_name(job, request);
    const char *entry = entry_with_letters(puzzle, outcome->slot);
    unsigned length = request->slots[outcome->slot].length;
    if (request->slots[outcome->slot].enumeration)
        entry = pzl_format(job, "%s, given as (%s)", entry, request->slots[outcome->slot].enumeration);
    switch (outcome->obstacle) {
    case FILL_TOO_FEW_WORDS:
        if (outcome->usable_words == 0)
            return pzl_format(job, "%s has no word of %u letters for %s", list, length, entry);
        return pzl_format(job, "%s has only %u word%s of %u letters, which leaves none for %s", list,
                          outcome->usable_words, outcome->usable_words == 1 ? "" : "s", length, entry);
    case FILL_NO_MATCH:
        return pzl_format(job, "no word in %s fits %s", list, entry);
    case FILL_NO_CROSSING:
        return pzl_format(job, "no word in %s fits both %s and the entries that cross it", list, entry);
    case FILL_REPEAT:
        return pzl_format(job, "%s could only %s %s", entry,
                          request->distinct_stems || request->max_shared ? "repeat too much of" : "be the same word as",
                          entry_with_letters(puzzle, outcome->other_slot));
    case FILL_NONE_LISTED:
        return pzl_format(job, "every choice from %s fails", list);
    case FILL_EXHAUSTED:
        break;
    }
    return pzl_format(job, "every choice from %s fails, most often around %s", list, entry);
}

/* Someone who can see the word in their list needs to know why it was not used. */
static const char *kept_out_text(pzl_job *job, const struct grid_request *grid, const struct fill_outcome *outcome)
{
    unsigned kept_out = word_list_kept_out(grid->words, grid->request.slots[outcome->slot].length);
    if (kept_out == 0 || (outcome->obstacle != FILL_TOO_FEW_WORDS && outcome->obstacle != FILL_NO_MATCH))
        return "";
    return pzl_format(job, ", not counting %u of that length kept out as offensive or by --exclude", kept_out);
}

/* `file` and `entry` may be NULL. */
static pzl_result report_no_fill(const struct crossword *puzzle, const char *file, size_t cell, const char *entry,
                                 const char *reason)
{
    size_t row = cell / puzzle->columns;
    size_t line = puzzle->grid_line ? puzzle->grid_line + row : 0;
    return pzl_report(puzzle->job,
                      PZL_FINDING(.code = "no-solution", .file = file, .line = line, .entry = entry, .axes = 2,
                                  .at = {(int64_t)row, (int64_t)(cell % puzzle->columns)}),
                      "no fill exists: %s", reason);
}

static pzl_result report_too_long(const struct crossword *puzzle, const char *file, const struct crossword_entry *entry)
{
    return pzl_report(puzzle->job, PZL_FINDING(.code = "limit", .node = pzl_get(puzzle->node, "grid"), .file = file),
                      "%s is too long to fill: a word has %d letters at most", crossword_entry_name(puzzle, entry),
                      WORD_MAX_LENGTH);
}

pzl_result check_for_long_entries(const struct grid_request *grid, const struct crossword *puzzle)
{
    for (size_t i = 0; i < grid->request.slot_count; i++) {
        const struct fill_slot *slot = &grid->request.slots[i];
        for (size_t position = 0; position < slot->length && slot->length > WORD_MAX_LENGTH; position++)
            if (grid->request.given[slot->cells[position]] == LETTER_OPEN)
                return report_too_long(puzzle, grid->file, &puzzle->entries[i]);
    }
    return PZL_DONE;
}

pzl_result grid_request_explain(const struct grid_request *grid, const struct crossword *puzzle,
                                const struct fill_outcome *outcome)
{
    pzl_job *job = puzzle->job;
    const struct crossword_entry *entry = &puzzle->entries[outcome->slot];
    if (grid->request.slots[outcome->slot].length > WORD_MAX_LENGTH)
        return report_too_long(puzzle, grid->file, entry);
    const char *reason =
        pzl_format(job, "%s%s", obstacle_text(grid, puzzle, outcome), kept_out_text(job, grid, outcome));
    return report_no_fill(puzzle, grid->file, entry->first, crossword_entry_name(puzzle, entry), reason);
}

pzl_result check_for_lone_cells(const struct crossword *puzzle)
{
    for (size_t index = 0; index < puzzle->area; index++) {
        const struct crossword_cell *cell = &puzzle->cells[index];
        bool in_entry = cell->entries[CROSSWORD_ACROSS] || cell->entries[CROSSWORD_DOWN];
        if (cell->kind == CROSSWORD_OPEN && !cell->answer && !in_entry)
            return report_no_fill(puzzle, NULL, index, NULL,
                                  pzl_format(puzzle->job, "%s is in no entry; give it a letter or a block",
                                             crossword_cell_name(puzzle, index)));
    }
    return PZL_DONE;
}
