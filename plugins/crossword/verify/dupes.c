/* The stems of all the answers go into one table, and each word of a clue and each part of an answer is looked up.
 *
 * A short word is inside many others by chance, as ART is in START. So in an alphabet it counts only as a word of a
 * phrase, or as one half of a compound such as SUNSET. Two syllables of Korean count wherever they stand. */
#include "verify/dupes.h"

#include "fill/clues.h"
#include "verify/checks.h"
#include "verify/stems.h"
#include "words/loading.h"

#include <pzl/hash.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHORTEST_WORD = 3,
    SHORTEST_ANYWHERE = 5, /* letters that are not inside another word by chance */
    SHORTEST_IN_SYLLABLES = 2,
    SHORTEST_RUN = 6, /* of several words of a clue, since "to me" is not TOME */
    FIRST_IDEOGRAPH = 0x2E80
};

struct stem {
    const char *text;
    size_t entry;
    uint32_t next_alike; /* a position plus one, or 0 */
};

struct finder {
    pzl_job *job;
    const struct word_list *english; /* tells a compound's other half from chance */
    const char **answers;            /* their letters alone; "" for none */
    struct stem *stems;
    uint32_t stem_count;
    uint32_t *slots;
    size_t slot_count;
    struct dupes *dupes;
    struct dupe current;  /* whose text is being looked through */
    size_t first_of_text; /* in `dupes` */
};

static bool has_text(const void *stems, size_t position, const void *text)
{
    return strcmp(((const struct stem *)stems)[position].text, text) == 0;
}

static uint32_t *slot_of(const struct finder *finder, const char *text)
{
    return pzl_hash_slot(finder->slots, finder->slot_count, pzl_hash_bytes(text, strlen(text)), has_text, finder->stems,
                         text);
}

static bool is_syllabic(const char *text)
{
    uint32_t code_point = 0;
    pzl_code_point(text, &code_point);
    return code_point >= FIRST_IDEOGRAPH;
}

static void enter_answer(struct finder *finder, size_t entry)
{
    const char *answer = finder->answers[entry];
    if (pzl_letter_count(answer) < (is_syllabic(answer) ? SHORTEST_IN_SYLLABLES : SHORTEST_WORD))
        return;
    struct stems stems = stems_of(answer, strlen(answer));
    for (size_t i = 0; i < stems.count; i++) {
        uint32_t *slot = slot_of(finder, stems.texts[i]);
        finder->stems[finder->stem_count] = (struct stem){pzl_format(finder->job, "%s", stems.texts[i]), entry, *slot};
        *slot = ++finder->stem_count;
    }
}

static void record(struct finder *finder, size_t entry)
{
    struct dupes *dupes = finder->dupes;
    struct dupe dupe = {entry, finder->current.other, finder->current.in_clue};
    const char *inner = finder->answers[entry];
    const char *outer = finder->answers[dupe.other];
    /* Two forms of one word find each other, and the shorter is said to be in the longer. */
    bool is_shorter = strlen(inner) != strlen(outer) ? strlen(inner) < strlen(outer) : strcmp(inner, outer) < 0;
    bool finds_back = false;
    struct stems own = stems_of(outer, strlen(outer));
    for (size_t i = 0; i < own.count; i++)
        for (uint32_t at = *slot_of(finder, own.texts[i]); at; at = finder->stems[at - 1].next_alike)
            finds_back |= finder->stems[at - 1].entry == entry;
    if (strcmp(inner, outer) == 0 || (!dupe.in_clue && finds_back && !is_shorter))
        return;
    for (size_t i = finder->first_of_text; i < dupes->count; i++)
        if (dupes->items[i].entry == entry)
            return;
    struct dupe *items = pzl_grow(finder->job, dupes->items, dupes->count, &dupes->capacity, sizeof *items);
    if (items) {
        dupes->items = items;
        items[dupes->count++] = dupe;
    }
}

static void look_up(struct finder *finder, const char *text, size_t size, bool in_any_form)
{
    struct stems stems = stems_of(text, size);
    for (size_t i = 0; i < stems.count && (in_any_form || i == 0); i++)
        for (uint32_t at = *slot_of(finder, stems.texts[i]); at; at = finder->stems[at - 1].next_alike)
            record(finder, finder->stems[at - 1].entry);
}

static void look_inside(struct finder *finder, const char *word, size_t size, size_t shortest)
{
    const char *end = word + size;
    for (const char *start = word; start < end; start += pzl_letter_size(start)) {
        size_t letters = 0;
        for (const char *stop = start; stop < end && stop - start < STEM_SIZE;) {
            stop += pzl_letter_size(stop);
            if (++letters >= shortest)
                look_up(finder, start, (size_t)(stop - start), false);
        }
    }
}

static bool is_english(const struct finder *finder, const char *text, size_t size)
{
    struct stems stems = stems_of(text, size);
    struct word word;
    /* Abbreviations and names score less. */
    for (size_t i = 0; i < stems.count; i++)
        if (word_list_find(finder->english, stems.texts[i], &word) &&
            word_score(finder->english, word) >= WORD_DEFAULT_SCORE)
            return true;
    return false;
}

static void look_at_halves(struct finder *finder, const char *answer)
{
    size_t size = strlen(answer);
    for (size_t cut = SHORTEST_WORD; cut + SHORTEST_WORD <= size && pzl_letter_count(answer) == size; cut++) {
        if (is_english(finder, answer + cut, size - cut))
            look_up(finder, answer, cut, false);
        if (is_english(finder, answer, cut))
            look_up(finder, answer + cut, size - cut, true);
    }
}

/* The bytes of the letters and digits that a text starts with, or of whatever else it starts with. */
static size_t span(const char *text, bool of_letters)
{
    size_t size = 0;
    uint32_t code_point = 0;
    for (size_t step;
         (step = pzl_code_point(text + size, &code_point)) && pzl_is_alphanumeric(code_point) == of_letters;)
        size += step;
    return size;
}

static void look_at_runs(struct finder *finder, const char *word)
{
    char run[STEM_SIZE];
    size_t used = 0;
    for (size_t size; (size = span(word, true)) && used + size < sizeof run; word += size + span(word + size, false)) {
        memcpy(run + used, word, size);
        used += size;
        if (used == size || used >= SHORTEST_RUN)
            look_up(finder, run, used, true);
    }
}

static void look_at_words(struct finder *finder, const char *text)
{
    const char *word = pzl_recast(finder->job, text, strlen(text), PZL_UPPER);
    for (word = word ? word + span(word, false) : ""; *word; word += span(word, false)) {
        size_t size = span(word, true);
        if (is_syllabic(word))
            look_inside(finder, word, size, SHORTEST_IN_SYLLABLES);
        else
            look_at_runs(finder, word);
        word += size;
    }
}

static void look_at_entry(struct finder *finder, const struct clued_answer *entries, size_t number)
{
    const char *answer = finder->answers[number];
    finder->current = (struct dupe){.other = number};
    finder->first_of_text = finder->dupes->count;
    if (*answer) {
        look_up(finder, answer, strlen(answer), true);
        look_at_words(finder, entries[number].answer);
        look_inside(finder, answer, strlen(answer), is_syllabic(answer) ? SHORTEST_IN_SYLLABLES : SHORTEST_ANYWHERE);
        look_at_halves(finder, answer);
    }
    finder->current.in_clue = true;
    finder->first_of_text = finder->dupes->count;
    if (entries[number].clue)
        look_at_words(finder, entries[number].clue);
}

pzl_result find_dupes(pzl_job *job, const struct clued_answer *entries, size_t count, struct dupes *dupes)
{
    size_t most = MOST_STEMS * count + 1;
    *dupes = (struct dupes){0};
    struct finder finder = {.job = job,
                            .answers = pzl_alloc(job, count + 1, sizeof *finder.answers),
                            .stems = pzl_alloc(job, most, sizeof *finder.stems),
                            .slots = pzl_alloc(job, 2 * most, sizeof *finder.slots),
                            .slot_count = 2 * most,
                            .dupes = dupes};
    if (!finder.answers || !finder.stems || !finder.slots)
        return PZL_NO_MEMORY;
    pzl_result result = words_load_named(job, "english", WORDS_TO_LOOK_UP, &finder.english);
    for (size_t i = 0; i < count && result == PZL_DONE; i++) {
        finder.answers[i] = entries[i].answer ? crossword_bare_letters(job, entries[i].answer) : "";
        enter_answer(&finder, i);
    }
    for (size_t i = 0; i < count && result == PZL_DONE; i++)
        look_at_entry(&finder, entries, i);
    return pzl_checked(job, result);
}

/* An entry's answer with the spaces that its clue gives it, by a stated answer or by an enumeration. */
static const char *spaced_answer(const struct crossword *puzzle, const struct crossword_entry *entry)
{
    const char *letters = crossword_entry_answer(puzzle, entry);
    const struct crossword_clue *clue = entry->clue;
    if (clue && clue->answer && strcmp(crossword_bare_letters(puzzle->job, clue->answer), letters) == 0)
        return clue->answer;
    const char *lengths = clue ? clue->enumeration : NULL;
    if (!lengths || crossword_enumeration_total(lengths) != pzl_letter_count(letters))
        return letters;
    pzl_buffer *spaced = pzl_buffer_new(puzzle->job);
    for (char *end = NULL; *letters && *lengths; lengths = end + (*end != '\0')) {
        for (unsigned long left = strtoul(lengths, &end, 10); left > 0 && *letters; left--) {
            pzl_append(spaced, letters, pzl_letter_size(letters));
            letters += pzl_letter_size(letters);
        }
        pzl_append_text(spaced, " ");
    }
    pzl_append_text(spaced, letters);
    return pzl_buffer_text(spaced);
}

pzl_result verify_dupes(const struct crossword *puzzle)
{
    pzl_job *job = puzzle->job;
    struct clued_answer *entries = pzl_alloc(job, puzzle->entry_count + 1, sizeof *entries);
    for (size_t i = 0; entries && i < puzzle->entry_count && !is_variety(puzzle); i++) {
        const struct crossword_entry *entry = &puzzle->entries[i];
        entries[i].answer = entry->number && entry_is_full(puzzle, entry) ? spaced_answer(puzzle, entry) : NULL;
        entries[i].clue = entry->clue && !is_pointer(puzzle, entry->clue, NULL) ? entry->clue->text.plain : NULL;
    }
    struct dupes dupes = {0};
    pzl_result result = entries ? find_dupes(job, entries, puzzle->entry_count, &dupes) : PZL_NO_MEMORY;
    for (size_t i = 0; i < dupes.count && result == PZL_DONE; i++) {
        struct dupe dupe = dupes.items[i];
        const struct crossword_entry *inner = &puzzle->entries[dupe.entry];
        const struct crossword_entry *outer = &puzzle->entries[dupe.other];
        pzl_finding finding = finding_at_entry(puzzle, PZL_WARNING, "dupe", outer);
        pzl_report(job, &finding, "%s%s, \"%s\", repeats %s of %s", dupe.in_clue ? "the clue of " : "", finding.entry,
                   dupe.in_clue ? entries[dupe.other].clue : crossword_entry_answer(puzzle, outer),
                   crossword_entry_answer(puzzle, inner), crossword_entry_name(puzzle, inner));
    }
    return result;
}
