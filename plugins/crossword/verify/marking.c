/* Marking an attempt against the puzzle that --key names. */
#include "verify/checks.h"

#include <string.h>

static pzl_result load_key(pzl_job *job, const void *unused, const void **built)
{
    (void)unused;
    const char *path = pzl_option_text(job, "key", "");
    pzl_input *input = pzl_open(job, PZL_PATH, path);
    const pzl_node *document = input ? pzl_read_puzzle(job, input) : NULL;
    if (document && !crossword_same_text(pzl_text(pzl_get(document, "type")), "crossword"))
        return pzl_usage(job, "the key %s is not a crossword", path);
    const struct crossword *key = document ? crossword_read(job, document) : NULL;
    if (!key)
        return pzl_out_of_memory(job) ? PZL_NO_MEMORY : pzl_usage(job, "the key %s cannot be read", path);
    if (!crossword_has_answers(key))
        return pzl_usage(job, "the key %s has no answers%s", path,
                         key->locked ? ": it is locked, so add --unlock" : "");
    *built = key;
    return PZL_DONE;
}

/* Solving programs accept a rebus's first letter, and a picture has room for no more. */
static bool accepts(const char *answer, const char *entered)
{
    size_t length = strlen(entered);
    return strncmp(answer, entered, length) == 0 && (!answer[length] || length == pzl_letter_size(answer));
}

static bool is_right(const struct crossword_cell *key, const char *entered)
{
    if (!key->answer || !entered)
        return !key->answer;
    for (size_t i = 0; key->alternatives && i < key->alternatives->count; i++)
        if (accepts(key->alternatives->items[i], entered))
            return true;
    return accepts(key->answer, entered);
}

static const char *entered_at(const struct crossword *attempt, const struct crossword *key, size_t index)
{
    const struct crossword_cell *cell = &attempt->cells[index];
    const char *entered = pzl_has(attempt->node, "player") ? cell->player : cell->answer;
    return entered ? entered : key->cells[index].given;
}

static bool mark_entry(const struct crossword *attempt, const struct crossword *key,
                       const struct crossword_entry *entry)
{
    pzl_buffer *written = pzl_buffer_new(attempt->job);
    bool right = true;
    bool begun = false;
    for (size_t i = 0; i < entry->length; i++) {
        size_t index = entry->first + i * entry->step;
        const char *entered = entered_at(attempt, key, index);
        right = right && is_right(&key->cells[index], entered);
        begun = begun || entered;
        pzl_append_text(written, entered ? entered : ".");
    }
    if (right)
        return true;
    pzl_finding finding = finding_at_cell(attempt, PZL_ERROR, "wrong-answer", entry->first);
    const pzl_node *player = pzl_get(attempt->node, "player");
    if (player) {
        finding.node = player;
        finding.line = finding.column = 0;
    }
    finding.entry = crossword_entry_name(key, entry);
    pzl_report(attempt->job, &finding, "%s is %s, but the answer is %s", finding.entry,
               begun ? pzl_buffer_text(written) : "blank", crossword_entry_answer(key, entry));
    return false;
}

pzl_result mark_attempt(const struct crossword *attempt)
{
    pzl_job *job = attempt->job;
    const void *shared;
    pzl_result result = pzl_cached(job, "crossword key", load_key, NULL, &shared);
    if (result != PZL_DONE)
        return result;
    /* Other threads have the same key, so names and answers are made with this job's memory. */
    struct crossword key = *(const struct crossword *)shared;
    key.job = job;
    if (attempt->rows != key.rows || attempt->columns != key.columns)
        return pzl_error(job, pzl_get(attempt->node, "grid"), "wrong-answer",
                         "this is another puzzle: it has %zu rows and %zu columns, and the key has %zu and %zu",
                         attempt->rows, attempt->columns, key.rows, key.columns);
    size_t right = 0;
    size_t total = 0;
    for (const struct crossword_entry *entry = key.entries; entry < key.entries + key.entry_count; entry++) {
        const char *answer = crossword_entry_answer(&key, entry);
        if (strspn(answer, ".") == strlen(answer))
            continue;
        total++;
        right += mark_entry(attempt, &key, entry);
    }
    pzl_node *score = pzl_put_map(pzl_stats(job), "score");
    pzl_put_int(score, "right", (int64_t)right);
    pzl_put_int(score, "total", (int64_t)total);
    pzl_note(job, "score: %zu of %zu entries (%zu%%)%s", right, total, total ? 100 * right / total : 0,
             !pzl_has(attempt->node, "player") && crossword_clue_count(attempt)
                 ? ", for its grid, as it has no player's letters"
                 : "");
    return PZL_DONE;
}
