#include "stale.h"

#include "../dict/walk.h"
#include "../verify/checks.h"
#include "../words/loading.h"
#include "clues.h"

#include <pzl/hash.h>
#include <string.h>

/* The words of a list by their clues. Those with the same clue are chained. */
struct clue_index {
    const struct word_list *words;
    struct clued_word {
        struct word word;
        uint32_t next; /* a position plus one, or 0 */
    } * items;
    uint32_t *slots;
    size_t slot_count;
};

static bool has_clue(const void *context, size_t position, const void *clue)
{
    const struct clue_index *index = context;
    return strcmp(word_clue(index->words, index->items[position].word), clue) == 0;
}

static uint32_t *slot_of(const struct clue_index *index, const char *clue)
{
    return pzl_hash_slot(index->slots, index->slot_count, pzl_hash_bytes(clue, strlen(clue)), has_clue, index, clue);
}

static pzl_result build_index(pzl_job *job, const void *words, const void **built)
{
    struct clue_index *index = pzl_alloc(job, 1, sizeof *index);
    if (!index)
        return PZL_NO_MEMORY;
    size_t size = word_list_size(words) + 1;
    *index = (struct clue_index){words, pzl_alloc(job, size, sizeof *index->items),
                                 pzl_alloc(job, 2 * size, sizeof *index->slots), 2 * size};
    if (!index->items || !index->slots)
        return PZL_NO_MEMORY;
    uint32_t count = 0;
    for (struct word word = {0}; word_list_next(words, &word);) {
        if (!word_clue(words, word))
            continue;
        uint32_t *slot = slot_of(index, word_clue(words, word));
        index->items[count] = (struct clued_word){word, *slot};
        *slot = ++count;
    }
    *built = index;
    return PZL_DONE;
}

static bool is_an_answer(const struct crossword *puzzle, const char *text)
{
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        const char *first = puzzle->cells[puzzle->entries[i].first].answer;
        if (first && *first == *text && strcmp(crossword_entry_answer(puzzle, &puzzle->entries[i]), text) == 0)
            return true;
    }
    return false;
}

static bool has_listed_clue(const struct crossword *puzzle, const struct crossword_entry *entry,
                            const struct word_list *words)
{
    struct word word;
    return word_list_find(words, crossword_entry_answer(puzzle, entry), &word) &&
           crossword_same_text(word_clue(words, word), entry->clue->text.plain);
}

/* The word that the entry's clue was taken for, or NULL. Synonyms share clues, so it is not enough that the list has
 * the clue for some word: that word stands elsewhere in the grid, or it is as long as the entry and the clue is more
 * than a synonym or `was_open`. */
static pzl_result find_former_answer(const struct crossword *puzzle, const struct crossword_entry *entry,
                                     const struct word_list *words, bool was_open, const char **former)
{
    const void *built = NULL;
    const char *key = pzl_format(puzzle->job, "crossword clues %p", (const void *)words);
    pzl_result result = *key ? pzl_cached(puzzle->job, key, build_index, words, &built) : PZL_NO_MEMORY;
    const struct clue_index *index = built;
    const char *clue = entry->clue->text.plain;
    *former = NULL;
    for (uint32_t at = result == PZL_DONE ? *slot_of(index, clue) : 0; at && !*former; at = index->items[at - 1].next) {
        char text[WORD_TEXT_SIZE];
        struct word word = index->items[at - 1].word;
        word_text(words, word, text);
        if ((word.length == entry->length && (was_open || strchr(clue, ' '))) || is_an_answer(puzzle, text))
            *former = pzl_format(puzzle->job, "%s", text);
    }
    return result;
}

static void report_stale(const struct crossword *puzzle, const struct crossword_entry *entry, const char *reason)
{
    pzl_finding finding = finding_at_entry(puzzle, PZL_WARNING, "stale-clue", entry);
    pzl_report(puzzle->job, &finding, "%s is %s, but its clue \"%s\" %s", finding.entry,
               crossword_entry_answer(puzzle, entry), entry->clue->text.plain, reason);
}

static bool is_in_doubt(const struct crossword *puzzle, const struct crossword_entry *entry,
                        const struct word_list *words)
{
    return clue_has_text(entry->clue) && entry_is_full(puzzle, entry) && !has_listed_clue(puzzle, entry, words);
}

pzl_result review_early_clues(struct crossword *filled, const struct crossword *before, const struct word_list *words)
{
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < filled->entry_count && result == PZL_DONE; i++) {
        const struct crossword_entry *entry = &filled->entries[i];
        if (entry_is_full(before, &before->entries[i]) || !is_in_doubt(filled, entry, words))
            continue;
        const char *former = NULL;
        result = find_former_answer(filled, entry, words, true, &former);
        report_stale(filled, entry,
                     former ? pzl_format(filled->job, "was for %s, and is taken away", former)
                            : "was written before that; it is kept, and may not fit");
        if (former)
            entry->clue->text = (struct crossword_text){0};
    }
    return result;
}

pzl_result verify_fresh_clues(const struct crossword *puzzle)
{
    pzl_job *job = puzzle->job;
    bool named = pzl_option_given(job, "dict");
    if (!named && !pzl_has(puzzle->node, "generated") && !pzl_has(puzzle->node, "solution"))
        return PZL_DONE;
    if (crossword_clue_count(puzzle) == 0)
        return PZL_DONE;
    const struct word_list *words = NULL;
    bool korean = !named && crossword_same_text(puzzle->fields[CROSSWORD_LANGUAGE].plain, "ko");
    pzl_result result =
        korean ? words_load_named(job, "korean", WORDS_TO_LOOK_UP, &words) : words_load(job, WORDS_TO_LOOK_UP, &words);
    for (size_t i = 0; i < puzzle->entry_count && result == PZL_DONE; i++) {
        const char *former = NULL;
        if (is_in_doubt(puzzle, &puzzle->entries[i], words))
            result = find_former_answer(puzzle, &puzzle->entries[i], words, false, &former);
        if (former)
            report_stale(puzzle, &puzzle->entries[i], pzl_format(job, "is the word list's for %s", former));
    }
    return result;
}
