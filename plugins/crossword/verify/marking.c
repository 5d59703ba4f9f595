#include "verify/marking.h"

#include "verify/checks.h"
#include "verify/keys.h"
#include "worksheet.h"

#include <stdlib.h>
#include <string.h>

struct marking {
    pzl_job *job;
    const struct crossword *attempt;
    struct crossword key;
    const char *code;       /* for an entry that earns no mark */
    const pzl_node *source; /* where the letters stand: `player`, `solution`, or NULL for the grid */
    const char **entered;   /* for each cell */
};

struct mark {
    const char *word;
    bool earned;
};

/* Solving programs accept a rebus's first letter, and a picture has room for no more. */
static bool accepts(const char *answer, const char *entered)
{
    size_t length = strlen(entered);
    return strncmp(answer, entered, length) == 0 && (!answer[length] || length == pzl_letter_size(answer));
}

bool cell_accepts(const struct crossword_cell *cell, const char *entered)
{
    if (!cell->answer || !entered)
        return false;
    for (size_t i = 0; cell->alternatives && i < cell->alternatives->count; i++)
        if (accepts(cell->alternatives->items[i], entered))
            return true;
    return accepts(cell->answer, entered);
}

/* ---- What was entered ---- */

/* Other types keep their answer under `solution`, so people put a crossword's there too. */
static const pzl_node *solution_picture(const struct crossword *puzzle)
{
    const pzl_node *holder = pzl_get(puzzle->node, "solution");
    if (pzl_kind_of(holder) == PZL_MAP)
        return pzl_has(holder, "grid") ? pzl_get(holder, "grid") : NULL;
    return pzl_has(puzzle->node, "solution") ? holder : NULL;
}

bool is_attempt(const struct crossword *puzzle)
{
    return pzl_option_given(puzzle->job, "key") || pzl_option_given(puzzle->job, "grade") || solution_picture(puzzle);
}

/* Returns how many cells it has: one for each letter of its texts, however they are nested. */
static size_t read_picture(const struct marking *marking, const pzl_node *picture, size_t count)
{
    for (size_t i = 0; i < pzl_count(picture); i++)
        count = read_picture(marking, pzl_item(picture, i), count);
    for (const char *at = pzl_text(picture); at && *(at += strspn(at, " \t\r\n/")); at += pzl_letter_size(at), count++)
        if (count < marking->attempt->area && !strchr("#._", *at))
            marking->entered[count] = crossword_letters(marking->job, at, pzl_letter_size(at));
    return count;
}

static pzl_result read_entered(struct marking *marking)
{
    const struct crossword *attempt = marking->attempt;
    const pzl_node *picture = solution_picture(attempt);
    marking->entered = pzl_alloc(marking->job, attempt->area, sizeof *marking->entered);
    if (!marking->entered)
        return PZL_NO_MEMORY;
    marking->source = picture ? picture : pzl_has(attempt->node, "player") ? pzl_get(attempt->node, "player") : NULL;
    for (size_t i = 0; !picture && i < attempt->area; i++)
        marking->entered[i] = marking->source ? attempt->cells[i].player : attempt->cells[i].answer;
    size_t count = picture ? read_picture(marking, picture, 0) : 0;
    if (count == 0 || count == attempt->area)
        return PZL_DONE;
    return pzl_error(marking->job, picture, "malformed", "`solution` has %zu cells, and the grid has %zu", count,
                     attempt->area);
}

static bool is_blank(const struct marking *marking)
{
    for (size_t i = 0; i < marking->attempt->area; i++)
        if (marking->entered[i] && !crossword_same_text(marking->entered[i], marking->attempt->cells[i].given))
            return false;
    return true;
}

/* ---- Entry by entry ---- */

static bool is_wholly_revealed(const struct marking *marking, const struct crossword_entry *entry)
{
    for (size_t i = 0; entry && i < entry->length; i++)
        if (!(crossword_entry_cell(marking->attempt, entry, i)->marks & CROSSWORD_REVEALED))
            return false;
    return entry != NULL;
}

/* A letter that came with a revealed word costs that word, and not also the one that crosses it. */
static bool was_revealed(const struct marking *marking, const struct crossword_entry *entry)
{
    for (size_t i = 0; i < entry->length; i++)
        if ((crossword_entry_cell(marking->attempt, entry, i)->marks & CROSSWORD_REVEALED) &&
            !is_wholly_revealed(marking, crossword_entry_cell(&marking->key, entry, i)->entries[!entry->direction]))
            return true;
    return is_wholly_revealed(marking, entry);
}

/* Why an entry earns no mark, or NULL. */
static const char *fault_of(const struct marking *marking, const struct crossword_entry *entry)
{
    pzl_buffer *written = pzl_buffer_new(marking->job);
    bool right = true;
    bool begun = false;
    for (size_t i = 0; i < entry->length; i++) {
        const struct crossword_cell *cell = crossword_entry_cell(&marking->key, entry, i);
        const char *entered = marking->entered[entry->first + i * entry->step];
        entered = entered ? entered : cell->given;
        right = right && entered && (!cell->answer || cell_accepts(cell, entered));
        begun = begun || entered;
        pzl_append_text(written, entered ? entered : ".");
    }
    if (right)
        return was_revealed(marking, entry) ? "was revealed, so it earns no mark" : NULL;
    const char *answer = crossword_entry_answer(&marking->key, entry);
    const char *shown = begun ? pzl_buffer_text(written) : "blank";
    return strchr(answer, '.') && strchr(shown, '.')
               ? pzl_format(marking->job, "is %s, which is not finished", shown)
               : pzl_format(marking->job, "is %s, but the answer is %s", shown, answer);
}

static void report_entry(const struct marking *marking, const struct crossword_entry *entry, const char *fault)
{
    pzl_finding finding = finding_at_cell(marking->attempt, PZL_ERROR, marking->code, entry->first);
    if (marking->source) {
        finding.node = marking->source;
        finding.line = finding.column = 0;
    }
    finding.entry = crossword_entry_name(&marking->key, entry);
    pzl_report(marking->job, &finding, "%s %s", finding.entry, fault);
}

static int compare_marks(const void *one, const void *other)
{
    return strcmp(((const struct mark *)one)->word, ((const struct mark *)other)->word);
}

/* By word and not by number, which differs between the versions of a class set. */
static void put_marks(const struct marking *marking, struct mark *marks, size_t total)
{
    pzl_job *job = marking->job;
    qsort(marks, total, sizeof *marks, compare_marks);
    pzl_buffer *wrong = pzl_buffer_new(job);
    size_t right = 0;
    for (size_t i = 0; i < total; i++) {
        right += marks[i].earned;
        if (!marks[i].earned)
            pzl_print(wrong, "%s%s", pzl_buffer_length(wrong) ? " " : "", marks[i].word);
    }
    const char *pupil = pzl_text(pzl_get(marking->attempt->node, "pupil"));
    pupil = pupil ? pupil : pzl_text(pzl_get(marking->key.node, "pupil"));
    pzl_node *stats = pzl_stats(job);
    pzl_put_text(stats, "pupil", pupil ? pupil : "");
    pzl_node *score = pzl_put_map(stats, "score");
    pzl_put_int(score, "right", (int64_t)right);
    pzl_put_int(score, "total", (int64_t)total);
    pzl_put_text(stats, "wrong", pzl_buffer_text(wrong));
    pzl_node *by_word = pzl_put_map(stats, "missed");
    for (size_t i = 0; i < total; i++)
        pzl_put_int(by_word, marks[i].word, pzl_int(pzl_get(by_word, marks[i].word), 0) + !marks[i].earned);
    bool by_grid = !marking->source && crossword_clue_count(marking->attempt);
    pzl_note(job, "%s%sscore: %zu of %zu entries (%zu%%)%s", pupil ? pupil : "", pupil ? ": " : "", right, total,
             total ? 100 * right / total : 0, by_grid ? ", for its grid, as it has no player's letters" : "");
}

/* An entry whose answer the key lacks is left out of the score, and against a puzzle's own grid need only be filled. */
static pzl_result mark_entries(const struct marking *marking, bool own_key, bool quiet)
{
    const struct crossword *key = &marking->key;
    const struct crossword_list *across = &key->lists[CROSSWORD_ACROSS];
    struct mark *marks = pzl_alloc(marking->job, key->entry_count + across->count + 1, sizeof *marks);
    size_t total = 0;
    size_t unknown = 0;
    for (size_t i = 0; marks && i < key->entry_count + across->count; i++) {
        struct crossword_entry entry;
        if (i < key->entry_count)
            entry = key->entries[i];
        else if (!lone_entry(key, &across->clues[i - key->entry_count], &entry))
            continue;
        const char *answer = crossword_entry_answer(key, &entry);
        bool known = !strchr(answer, '.') || (!own_key && answer[strspn(answer, ".")]);
        const char *fault = known || own_key ? fault_of(marking, &entry) : NULL;
        if (fault && !quiet)
            report_entry(marking, &entry, fault);
        if (known)
            marks[total++] = (struct mark){answer, !fault};
        unknown += !known;
    }
    if (!marks)
        return PZL_NO_MEMORY;
    bool has_key = !own_key || marking->source;
    if (has_key && total > 0)
        put_marks(marking, marks, total);
    if (!quiet && (unknown > 0 || !has_key))
        pzl_note(marking->job, "%zu entries have no answer to be marked against%s",
                 has_key ? unknown : key->entry_count, own_key ? "; --key FILE gives them" : "");
    return PZL_DONE;
}

pzl_result mark_attempt(const struct crossword *attempt)
{
    pzl_job *job = attempt->job;
    bool own_key = !pzl_option_given(job, "key");
    struct marking marking = {.job = job, .attempt = attempt, .code = own_key ? "wrong-solution" : "wrong-answer"};
    const struct crossword *key = attempt;
    pzl_result result = own_key ? PZL_DONE : find_key(attempt, &key);
    if (result == PZL_DONE)
        result = read_entered(&marking);
    if (result != PZL_DONE)
        return result;
    /* Other threads have the same key, so names and answers are made with this job's memory. */
    marking.key = *key;
    marking.key.job = job;
    bool unanswered = pzl_option_given(job, "grade") && is_blank(&marking);
    if (unanswered)
        pzl_error(job, marking.source, "no-answer", "nothing has been entered");
    return mark_entries(&marking, own_key, unanswered);
}

void verify_ticks(const struct crossword *puzzle)
{
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        if (!(cell->marks & CROSSWORD_CORRECT) || !cell->answer || !cell->player || cell_accepts(cell, cell->player))
            continue;
        pzl_finding finding = finding_at_cell(puzzle, PZL_ERROR, "false-claim", i);
        pzl_report(puzzle->job, &finding, "the player's %s at %s is marked correct, but the answer is %s", cell->player,
                   crossword_cell_name(puzzle, i), cell->answer);
    }
}
