#include "construct/census.h"

#include "dict/walk.h"

#include <math.h>

enum {
    BRANCHING_LENGTH = 5,
    SURPLUS_ONE_IN = 4,
    TERSE_BELOW_ONE_IN = 8, /* of the words have that length or more */
    CHOICE_ONE_IN = 500     /* a length offers a choice if this share of the words has it */
};

struct census_request {
    const struct vocabulary *vocabulary;
    size_t wanted;
};

bool vocabulary_has(const struct vocabulary *vocabulary, struct word word)
{
    return word.length > 1 && word_score(vocabulary->words, word) >= vocabulary->min_score &&
           (!vocabulary->need_clue || word_clue(vocabulary->words, word));
}

bool list_has_clues(const struct word_list *words)
{
    for (struct word word = {0}; word_list_next(words, &word);)
        if (word_clue(words, word))
            return true;
    return false;
}

/* The highest floor that leaves `wanted` of the scores, or `lowest` if there are not that many. */
static int highest_floor(const int *scores, size_t count, size_t wanted, int lowest)
{
    int highest = WORD_MAX_SCORE;
    while (lowest < highest) {
        int middle = lowest + (highest - lowest + 1) / 2;
        size_t left = 0;
        for (size_t i = 0; i < count; i++)
            left += scores[i] >= middle;
        if (left >= wanted)
            lowest = middle;
        else
            highest = middle - 1;
    }
    return lowest;
}

static bool raise_floor(pzl_job *job, struct vocabulary *vocabulary, size_t wanted)
{
    int *scores = pzl_alloc(job, word_list_size(vocabulary->words) + 1, sizeof *scores);
    if (!scores)
        return false;
    size_t count = 0;
    for (struct word word = {0}; word_list_next(vocabulary->words, &word);)
        if (vocabulary_has(vocabulary, word))
            scores[count++] = word_score(vocabulary->words, word);
    int lowest = vocabulary->min_score;
    int enough = highest_floor(scores, count, wanted, lowest);
    int too_many = highest_floor(scores, count, wanted + wanted / SURPLUS_ONE_IN, lowest);
    /* Small classes of words just below the floor come in too, so that it settles above the next large one. */
    vocabulary->min_score = too_many < enough && too_many > lowest ? too_many + 1 : enough;
    return true;
}

static bool count_letters(pzl_job *job, struct census *census)
{
    const struct word_list *words = census->counted.words;
    size_t alphabet = word_list_alphabet_size(words);
    uint32_t *anywhere = pzl_alloc(job, alphabet, sizeof *anywhere);
    if (!anywhere)
        return false;
    double all_letters = 0;
    for (struct word word = {0}; word_list_next(words, &word);) {
        if (!vocabulary_has(&census->counted, word))
            continue;
        if (census->count[word.length] == 0)
            census->letters[word.length] =
                pzl_alloc(job, word_list_count(words, word.length), word.length * sizeof(word_letter));
        if (!census->letters[word.length])
            return false;
        word_letter *letters = census->letters[word.length] + (size_t)word.length * census->count[word.length]++;
        word_letters(words, word, letters);
        for (size_t position = 0; position < word.length; position++)
            anywhere[letters[position]]++;
        all_letters += word.length;
        census->total++;
    }
    double agreeing = 0;
    for (size_t letter = 0; letter < alphabet; letter++)
        agreeing += (double)anywhere[letter] * anywhere[letter];
    if (census->total > 0)
        census->crossing_cost = log(all_letters * all_letters / agreeing);
    return true;
}

static pzl_result build_census(pzl_job *job, const void *context, const void **built)
{
    const struct census_request *request = context;
    struct census *census = pzl_alloc(job, 1, sizeof *census);
    if (!census)
        return PZL_NO_MEMORY;
    census->counted = *request->vocabulary;
    if (!raise_floor(job, &census->counted, request->wanted) || !count_letters(job, census))
        return PZL_NO_MEMORY;
    for (size_t length = 2; length <= WORD_MAX_LENGTH; length++) {
        if (census->count[length] == 0)
            continue;
        census->log_count[length] = log(census->count[length]);
        if ((size_t)census->count[length] * CHOICE_ONE_IN >= census->total)
            census->longest = length;
    }
    *built = census;
    return PZL_DONE;
}

pzl_result census_take(pzl_job *job, const struct vocabulary *vocabulary, size_t wanted, const struct census **census)
{
    const char *key = pzl_format(job, "crossword census %p %d %d %zu", (const void *)vocabulary->words,
                                 vocabulary->min_score, vocabulary->need_clue, wanted);
    if (!*key)
        return PZL_NO_MEMORY;
    const void *built = NULL;
    pzl_result result = pzl_cached(job, key, build_census, &(struct census_request){vocabulary, wanted}, &built);
    *census = built;
    return result;
}

uint32_t census_matching(const struct census *census, const word_letter *given, size_t step, size_t length)
{
    size_t positions[WORD_MAX_LENGTH];
    size_t given_count = 0;
    for (size_t position = 0; position < length; position++)
        if (given[position * step] != LETTER_OPEN)
            positions[given_count++] = position;
    uint32_t matching = 0;
    for (size_t word = 0; word < census->count[length]; word++) {
        const word_letter *letters = census->letters[length] + word * length;
        size_t agreed = 0;
        while (agreed < given_count && letters[positions[agreed]] == given[positions[agreed] * step])
            agreed++;
        matching += agreed == given_count;
    }
    return matching;
}

bool census_is_terse(const struct census *census)
{
    size_t branching = 0;
    for (size_t length = BRANCHING_LENGTH; length <= WORD_MAX_LENGTH; length++)
        branching += census->count[length];
    return branching * TERSE_BELOW_ONE_IN < census->total;
}
