#include "layout.h"

#include <stdlib.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { FIRST_CAPACITY = 64, MAX_GROUP_SIZE = 1 << 24, CASE_BIT = 'a' - 'A' };

static const struct word_details bare_word = {.spelling = SPELT_IN_LOWER_CASE, .clue = NO_CLUE, .score = WORD_NO_SCORE};

struct word_list *word_list_create(bool fold_accents)
{
    struct word_list *list = calloc(1, sizeof *list);
    if (!list)
        return NULL;
    list->symbols_per_letter = 1;
    list->fold_accents = fold_accents;
    list->texts = pzl_buffer_create();
    list->excluded = pzl_buffer_create();
    pzl_append(list->texts, (const char[FIRST_TEXT]){0}, FIRST_TEXT);
    if (pzl_buffer_length(list->texts) && list->excluded && alphabet_init(&list->alphabet))
        return list;
    word_list_free(list);
    return NULL;
}

/* ---- Room ---- */

static bool append_text(pzl_buffer *texts, const char *text, size_t size)
{
    if (!pzl_reserve(texts, size + 1))
        return false;
    pzl_append(texts, text, size);
    pzl_append(texts, "", 1);
    return true;
}

static enum word_verdict keep_text(struct word_list *list, const char *text, size_t size, uint32_t *offset)
{
    if (size >= UINT32_MAX - pzl_buffer_length(list->texts))
        return WORD_LIST_FULL;
    *offset = (uint32_t)pzl_buffer_length(list->texts);
    return append_text(list->texts, text, size) ? WORD_ACCEPTED : WORD_NO_MEMORY;
}

static enum word_verdict grow_group(struct word_group *group, size_t width)
{
    if (group->capacity >= MAX_GROUP_SIZE)
        return WORD_LIST_FULL;
    /* Room that is never written costs nothing, while each move of a large group touches fresh pages. */
    size_t capacity = group->capacity ? (size_t)group->capacity * 8 : FIRST_CAPACITY;
    uint8_t *rows = realloc(group->rows, capacity * width + ROW_PADDING);
    if (!rows)
        return WORD_NO_MEMORY;
    group->rows = rows;
    if (group->details) {
        struct word_details *details = realloc(group->details, capacity * sizeof *details);
        if (!details)
            return WORD_NO_MEMORY;
        group->details = details;
    }
    group->capacity = (uint32_t)capacity;
    return WORD_ACCEPTED;
}

static bool give_details(struct word_group *group)
{
    group->details = malloc(group->capacity * sizeof *group->details);
    for (uint32_t i = 0; group->details && i < group->count; i++)
        group->details[i] = bare_word;
    return group->details != NULL;
}

/* Gives every letter one more symbol, a leading zero, when the alphabet has outgrown those it has. */
static bool widen_letters(struct word_list *list)
{
    size_t narrow = list->symbols_per_letter;
    size_t wide = narrow + 1;
    for (size_t length = 1; length <= WORD_MAX_LENGTH; length++) {
        struct word_group *group = &list->groups[length];
        if (!group->rows)
            continue;
        uint8_t *rows = realloc(group->rows, group->capacity * length * wide + ROW_PADDING);
        if (!rows)
            return false;
        group->rows = rows;
    }
    for (size_t length = 1; length <= WORD_MAX_LENGTH; length++) {
        uint8_t *rows = list->groups[length].rows;
        for (size_t i = list->groups[length].count * length; i-- > 0;)
            letter_to_symbols(letter_from_symbols(rows + i * narrow, narrow), wide, rows + i * wide);
    }
    list->symbols_per_letter = wide;
    return true;
}

/* ---- Adding ---- */

/* The quick way for a spelling of A to Z alone. Returns false for any other. */
static bool encode_latin(const struct word_entry *entry, word_letter *letters, uint32_t *spelling)
{
    if (entry->spelling_size == 0 || entry->spelling_size > WORD_MAX_LENGTH)
        return false;
    size_t lower_case = 0;
    for (size_t i = 0; i < entry->spelling_size; i++) {
        unsigned byte = (unsigned char)entry->spelling[i];
        unsigned letter = (byte | CASE_BIT) - 'a';
        if (letter >= LATIN_LETTERS)
            return false;
        letters[i] = (word_letter)letter;
        lower_case += (byte & CASE_BIT) != 0;
    }
    if (lower_case == 0 || lower_case == entry->spelling_size)
        *spelling = lower_case ? SPELT_IN_LOWER_CASE : SPELT_IN_CAPITALS;
    return true;
}

static enum word_verdict encode_any(struct word_list *list, const struct word_entry *entry, word_letter *letters,
                                    size_t *length)
{
    if (entry->spelling_size >= WORD_TEXT_SIZE)
        return WORD_TOO_LONG;
    struct spelt_word word;
    enum word_verdict verdict = spell_word(entry->spelling, entry->spelling_size, list->fold_accents, &word);
    for (size_t i = 0; verdict == WORD_ACCEPTED && i < word.length; i++) {
        verdict = alphabet_add(&list->alphabet, &word.letters[i], &letters[i]);
        if (list->alphabet.count > (size_t)1 << (SYMBOL_BITS * list->symbols_per_letter) && !widen_letters(list))
            return WORD_NO_MEMORY;
    }
    *length = word.length;
    return verdict;
}

static enum word_verdict append_word(struct word_list *list, const word_letter *letters, size_t length,
                                     const struct word_details *details)
{
    struct word_group *group = &list->groups[length];
    size_t step = list->symbols_per_letter;
    enum word_verdict verdict = group->count < group->capacity ? WORD_ACCEPTED : grow_group(group, length * step);
    if (verdict != WORD_ACCEPTED)
        return verdict;
    if (!group->details && memcmp(details, &bare_word, sizeof *details) != 0 && !give_details(group))
        return WORD_NO_MEMORY;
    uint8_t *row = group->rows + group->count * length * step;
    if (step == 1) {
        for (size_t i = 0; i < length; i++)
            row[i] = (uint8_t)letters[i];
    } else {
        for (size_t i = 0; i < length; i++)
            letter_to_symbols(letters[i], step, row + i * step);
    }
    if (group->details)
        group->details[group->count] = *details;
    group->count++;
    return WORD_ACCEPTED;
}

enum word_verdict word_list_add(struct word_list *list, const struct word_entry *entry)
{
    word_letter letters[WORD_MAX_LENGTH];
    size_t length = entry->spelling_size;
    struct word_details details = {.spelling = FIRST_TEXT, .clue = NO_CLUE, .score = entry->score};
    enum word_verdict verdict = WORD_ACCEPTED;
    if (!encode_latin(entry, letters, &details.spelling))
        verdict = encode_any(list, entry, letters, &length);
    if (verdict == WORD_ACCEPTED && details.spelling == FIRST_TEXT)
        verdict = keep_text(list, entry->spelling, entry->spelling_size, &details.spelling);
    if (verdict == WORD_ACCEPTED && entry->clue_size > 0)
        verdict = keep_text(list, entry->clue, entry->clue_size, &details.clue);
    if (verdict == WORD_ACCEPTED && list->ranked_count < RANKED_WORDS) {
        list->ranked[list->ranked_count].length = length;
        memcpy(list->ranked[list->ranked_count++].letters, letters, length * sizeof *letters);
    }
    return verdict == WORD_ACCEPTED ? append_word(list, letters, length, &details) : verdict;
}

/* Turns ROW_PADDING bytes into letter numbers, and returns how many at the start were a to z. */
static size_t convert_lower_case(const char *text, uint8_t symbols[ROW_PADDING])
{
#ifdef __SSE2__
    uint64_t letters = 0;
    for (size_t at = 0; at < ROW_PADDING; at += sizeof(__m128i)) {
        __m128i numbers = _mm_sub_epi8(_mm_loadu_si128((const void *)(text + at)), _mm_set1_epi8('a'));
        __m128i in_range = _mm_cmpeq_epi8(_mm_min_epu8(numbers, _mm_set1_epi8(LATIN_LETTERS - 1)), numbers);
        _mm_storeu_si128((void *)(symbols + at), numbers);
        letters |= (uint64_t)_mm_movemask_epi8(in_range) << at;
    }
    return (size_t)__builtin_ctzll(~letters);
#else
    size_t length = 0;
    for (; length < ROW_PADDING && text[length] >= 'a' && text[length] <= 'z'; length++)
        symbols[length] = (uint8_t)(text[length] - 'a');
    return length;
#endif
}

/* Each line is copied as one block of fixed size. What spills past the row is overwritten by the next row or lands in
 * the padding. Whatever this leaves, such as the last few lines, word_list_add reads to the same effect. */
void word_list_add_plain_lines(struct word_list *list, const char **text, const char *end, size_t *line)
{
    const char *at = *text;
    size_t added = 0;
    bool is_plain = list->symbols_per_letter == 1 && list->ranked_count == RANKED_WORDS;
    for (; is_plain && end - at > ROW_PADDING; added++) {
        uint8_t symbols[ROW_PADDING] = {0};
        size_t length = convert_lower_case(at, symbols);
        struct word_group *group = &list->groups[length];
        if (at[length] != '\n' || group->count == group->capacity)
            break;
        if (group->details)
            group->details[group->count] = bare_word;
        memcpy(group->rows + group->count++ * length, symbols, ROW_PADDING);
        at += length + 1;
    }
    *text = at;
    *line += added;
}

/* ---- Finishing ---- */

enum word_verdict word_list_exclude(struct word_list *list, const char *spelling, size_t size)
{
    struct spelt_word word;
    enum word_verdict verdict = spell_word(spelling, size, list->fold_accents, &word);
    if (verdict != WORD_ACCEPTED)
        return verdict;
    bool kept = append_text(list->excluded, spelling, size);
    return kept ? WORD_ACCEPTED : WORD_NO_MEMORY;
}

static int compare_words(const void *one, const void *other)
{
    const struct word *left = one;
    const struct word *right = other;
    if (left->length != right->length)
        return left->length < right->length ? -1 : 1;
    return (left->index > right->index) - (left->index < right->index);
}

/* Closes the gaps that `count` words of one group leave. They are in order, and may repeat. */
static void remove_words(struct word_list *list, const struct word *words, size_t count)
{
    struct word_group *group = &list->groups[words->length];
    size_t width = words->length * list->symbols_per_letter;
    uint32_t kept = words->index;
    for (size_t i = 0; i < count; i++) {
        uint32_t start = words[i].index + 1;
        uint32_t end = i + 1 < count ? words[i + 1].index : group->count;
        if (end <= start)
            continue;
        memmove(group->rows + kept * width, group->rows + start * width, (end - start) * width);
        if (group->details)
            memmove(group->details + kept, group->details + start, (end - start) * sizeof *group->details);
        kept += end - start;
    }
    group->kept_out = group->count - kept;
    group->count = kept;
}

static bool remove_excluded(struct word_list *list)
{
    const char *excluded = pzl_buffer_text(list->excluded);
    size_t size = pzl_buffer_length(list->excluded);
    if (size == 0)
        return true;
    /* Every excluded word takes at least a letter and a NUL. */
    struct word *words = malloc(size / 2 * sizeof *words);
    if (!words)
        return false;
    size_t count = 0;
    for (size_t at = 0; at < size; at += strlen(excluded + at) + 1)
        count += word_list_find(list, excluded + at, &words[count]);
    qsort(words, count, sizeof *words, compare_words);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && words[end].length == words[first].length)
            end++;
        remove_words(list, words + first, end - first);
    }
    free(words);
    return true;
}

bool word_list_finish(struct word_list *list)
{
    for (size_t length = 1; length <= WORD_MAX_LENGTH; length++) {
        struct word_group *group = &list->groups[length];
        size_t width = length * list->symbols_per_letter;
        if (group->rows)
            memset(group->rows + group->count * width, 0, ROW_PADDING);
        if (!word_group_sort(group, width))
            return false;
    }
    return remove_excluded(list);
}
