#include "samples.h"

#include <string.h>

static void release_words(void *words)
{
    word_list_free(words);
}

static void release_filler(void *filler)
{
    filler_free(filler);
}

static void add_syllables(struct word_list *words)
{
    enum { FIRST_SYLLABLE = 0xAC00, SYLLABLES = 100 };
    pzl_buffer *text = pzl_buffer_new(test_job());
    for (uint32_t i = 0; i < SYLLABLES; i++) {
        pzl_truncate(text, 0);
        pzl_append_code_point(text, FIRST_SYLLABLE + i);
        struct word_entry entry = {.spelling = pzl_buffer_text(text), .spelling_size = pzl_buffer_length(text)};
        assert_int_equal(word_list_add(words, &entry), WORD_ACCEPTED);
    }
}

struct word_list *random_words(size_t letters, size_t shortest, size_t longest, size_t draws, bool wide)
{
    struct word_list *words = word_list_create(false);
    assert_true(words && pzl_defer(test_job(), release_words, words));
    for (size_t length = shortest; length <= longest; length++) {
        for (size_t draw = 0; draw < draws; draw++) {
            char text[WORD_MAX_LENGTH];
            for (size_t i = 0; i < length; i++)
                text[i] = (char)('a' + test_random(letters));
            struct word_entry entry = {.spelling = text, .spelling_size = length, .score = (int)test_random(100)};
            assert_int_equal(word_list_add(words, &entry), WORD_ACCEPTED);
        }
    }
    if (wide)
        add_syllables(words);
    assert_true(word_list_finish(words));
    return words;
}

struct filler *test_filler(const struct word_list *words)
{
    struct filler *filler = filler_create(words);
    assert_true(filler && pzl_defer(test_job(), release_filler, filler));
    return filler;
}

struct fill_request request_for(const char *picture, size_t side)
{
    size_t area = side * side;
    word_letter *given = pzl_alloc(test_job(), area, sizeof *given);
    struct fill_slot *slots = pzl_alloc(test_job(), area, sizeof *slots);
    uint32_t *cells = pzl_alloc(test_job(), 2 * area, sizeof *cells);
    for (size_t cell = 0; cell < area; cell++)
        given[cell] = picture[cell] >= 'A' ? (word_letter)(picture[cell] - 'A') : LETTER_OPEN;
    size_t count = 0;
    /* Rows and columns take turns, so that the plain filler meets a crossing early. */
    for (size_t line = 0; line < 2 * side; line++) {
        uint32_t run = 0;
        for (size_t i = 0; i <= side; i++) {
            size_t cell = line % 2 ? i * side + line / 2 : line / 2 * side + i;
            if (i < side && picture[cell] != '#') {
                cells[run++] = (uint32_t)cell;
                continue;
            }
            if (run > 1)
                slots[count++] = (struct fill_slot){.cells = cells, .length = run};
            cells += run;
            run = 0;
        }
    }
    return (struct fill_request){
        .slots = slots, .slot_count = count, .given = given, .cell_count = area, .min_score = FILL_ANY_SCORE};
}

static bool is_given_whole(const struct fill_request *request, size_t slot)
{
    for (size_t i = 0; i < request->slots[slot].length; i++) {
        if (request->given[request->slots[slot].cells[i]] == LETTER_OPEN)
            return false;
    }
    return true;
}

/* Whether a slot has the same letters as an earlier one or as one that was given. */
static bool repeats(const struct fill_request *request, const word_letter *letters, size_t slot)
{
    const struct fill_slot *own = &request->slots[slot];
    for (size_t other = 0; other < request->slot_count; other++) {
        bool same = request->slots[other].length == own->length && (other < slot || is_given_whole(request, other));
        for (size_t i = 0; same && i < own->length; i++)
            same = letters[own->cells[i]] == letters[request->slots[other].cells[i]];
        if (same)
            return true;
    }
    return false;
}

void check_fill(const struct word_list *words, const struct fill_request *request, const word_letter *letters)
{
    for (size_t cell = 0; cell < request->cell_count; cell++)
        assert_true(request->given[cell] == LETTER_OPEN || request->given[cell] == letters[cell]);
    for (size_t slot = 0; slot < request->slot_count; slot++) {
        if (is_given_whole(request, slot))
            continue;
        word_letter entry[WORD_MAX_LENGTH];
        for (size_t i = 0; i < request->slots[slot].length; i++)
            entry[i] = letters[request->slots[slot].cells[i]];
        struct word word;
        assert_true(word_list_find_letters(words, entry, request->slots[slot].length, &word));
        assert_true(word_score(words, word) >= request->min_score);
        assert_false(repeats(request, letters, slot));
    }
}

static size_t count_from(const struct word_list *words, const struct fill_request *request, word_letter *letters,
                         size_t slot, size_t most)
{
    if (slot == request->slot_count)
        return 1;
    if (is_given_whole(request, slot))
        return count_from(words, request, letters, slot + 1, most);
    const uint32_t *cells = request->slots[slot].cells;
    struct word word = {.length = request->slots[slot].length};
    word_letter before[WORD_MAX_LENGTH];
    for (size_t i = 0; i < word.length; i++)
        before[i] = letters[cells[i]];
    size_t fills = 0;
    for (; word.index < word_list_count(words, word.length) && fills < most; word.index++) {
        word_letter entry[WORD_MAX_LENGTH];
        word_letters(words, word, entry);
        bool fits = word_score(words, word) >= request->min_score;
        for (size_t i = 0; i < word.length; i++) {
            fits &= before[i] == LETTER_OPEN || before[i] == entry[i];
            letters[cells[i]] = entry[i];
        }
        if (fits && !repeats(request, letters, slot))
            fills += count_from(words, request, letters, slot + 1, most - fills);
    }
    for (size_t i = 0; i < word.length; i++)
        letters[cells[i]] = before[i];
    return fills;
}

size_t count_fills_plainly(const struct word_list *words, const struct fill_request *request, size_t most)
{
    word_letter *letters = pzl_alloc(test_job(), request->cell_count, sizeof *letters);
    memcpy(letters, request->given, request->cell_count * sizeof *letters);
    return count_from(words, request, letters, 0, most);
}
