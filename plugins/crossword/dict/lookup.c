/* `pzl dict match` and `pzl dict anagram`. */
#include "dict/actions.h"
#include "dict/hits.h"
#include "dict/walk.h"
#include "words/loading.h"

#include <string.h>

/* What a query has besides letters. LETTER_OPEN stands for any one letter. */
enum { ANY_RUN = LETTER_FOREIGN - 1 };

struct query {
    word_letter items[WORD_MAX_LENGTH];
    size_t count;
};

typedef bool query_test(const struct query *query, const word_letter *letters, size_t length);

/* The arguments are joined, so that a phrase needs no quotes. Spaces and punctuation do not count, as in a grid. */
static pzl_result read_query(pzl_job *job, const pzl_node *arguments, const struct word_list *words,
                             struct query *query)
{
    for (size_t i = 1; i < pzl_count(arguments); i++) {
        const char *text = pzl_text(pzl_item(arguments, i));
        for (size_t size = pzl_letter_size(text); size > 0; text += size, size = pzl_letter_size(text)) {
            word_letter letters[WORD_MAX_LENGTH] = {*text == '*' ? ANY_RUN : LETTER_OPEN};
            size_t count =
                strchr("?._*", *text) ? 1 : word_list_encode(words, pzl_format(job, "%.*s", (int)size, text), letters);
            if (query->count + count > WORD_MAX_LENGTH)
                return pzl_usage(job, "no word has more than %d letters", WORD_MAX_LENGTH);
            memcpy(query->items + query->count, letters, count * sizeof *letters);
            query->count += count;
        }
    }
    if (query->count == 0)
        return pzl_usage(job, "say what to look for, as in: pzl dict match 'C?T', or: pzl dict anagram listen");
    return PZL_DONE;
}

/* On a mismatch only the latest star need take one letter more, so the time is at most the product of the lengths. */
static bool matches_pattern(const struct query *query, const word_letter *letters, size_t length)
{
    size_t item = 0;
    size_t after_star = 0;
    size_t star_end = 0;
    for (size_t position = 0; position < length;) {
        bool more = item < query->count;
        if (more && query->items[item] == ANY_RUN) {
            after_star = ++item;
            star_end = position;
        } else if (more && (query->items[item] == LETTER_OPEN || query->items[item] == letters[position])) {
            item++;
            position++;
        } else if (after_star > 0) {
            item = after_star;
            position = ++star_end;
        } else {
            return false;
        }
    }
    while (item < query->count && query->items[item] == ANY_RUN)
        item++;
    return item == query->count;
}

/* The word must have every letter of the query. What is left over is for its blanks, or for a star. */
static bool is_anagram(const struct query *query, const word_letter *letters, size_t length)
{
    uint64_t taken = 0;
    size_t needed = 0;
    bool has_star = false;
    for (size_t item = 0; item < query->count; item++) {
        has_star |= query->items[item] == ANY_RUN;
        needed += query->items[item] != ANY_RUN;
        if (query->items[item] == ANY_RUN || query->items[item] == LETTER_OPEN)
            continue;
        size_t position = 0;
        while (position < length && (letters[position] != query->items[item] || (taken >> position & 1)))
            position++;
        if (position == length)
            return false;
        taken |= UINT64_C(1) << position;
    }
    return has_star ? length >= needed : length == needed;
}

static pzl_result look_up(pzl_job *job, const pzl_node *arguments, query_test *test, pzl_buffer *out)
{
    const struct word_list *words = NULL;
    struct query query = {.count = 0};
    pzl_result result = words_load(job, WORDS_TO_PLACE, &words);
    if (result == PZL_DONE)
        result = read_query(job, arguments, words, &query);
    if (result != PZL_DONE)
        return result;
    int64_t min_score = pzl_option_int(job, "min-score", -WORD_MAX_SCORE);
    struct hit *hits = NULL;
    size_t count = 0;
    size_t capacity = 0;
    for (struct word word = {0}; word_list_next(words, &word);) {
        word_letter letters[WORD_MAX_LENGTH];
        word_letters(words, word, letters);
        if (!test(&query, letters, word.length) || word_score(words, word) < min_score)
            continue;
        hits = pzl_grow(job, hits, count, &capacity, sizeof *hits);
        if (!hits)
            return PZL_NO_MEMORY;
        hits[count++] = (struct hit){word, word_score(words, word)};
    }
    if (count == 0)
        return pzl_error(job, NULL, "no-solution", "no word of %s fits", words_name(job));
    sort_hits(hits, count);
    size_t most = (size_t)pzl_option_int(job, "top", (int64_t)count);
    for (size_t i = 0; i < count && i < most; i++)
        print_hit(job, words, hits[i], out);
    return PZL_DONE;
}

pzl_result dict_match(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    return look_up(job, arguments, matches_pattern, out);
}

pzl_result dict_anagram(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    return look_up(job, arguments, is_anagram, out);
}
