#include "text/words.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include <pzl/text.h>

enum { SHORT_NAME = 4, LONG_NAME = 8 };

static const char *search(const char *words, char separator, const char *word,
                          int (*compare)(const char *, const char *, size_t))
{
    size_t length = strlen(word);
    while (words && *words) {
        const char *end = strchrnul(words, separator);
        if ((size_t)(end - words) == length && compare(words, word, length) == 0)
            return words;
        words = end + (*end != '\0');
    }
    return NULL;
}

bool words_contain(const char *words, char separator, const char *word)
{
    return search(words, separator, word, strncmp);
}

const char *words_find(const char *words, char separator, const char *word)
{
    return search(words, separator, word, strncasecmp);
}

const char *words_in_prose(pzl_job *job, const char *words, char separator)
{
    pzl_buffer *prose = pzl_buffer_new(job);
    const char *last = strrchr(words, separator);
    for (const char *at = words; *at; at++) {
        if (*at == separator)
            pzl_append_text(prose, at == last ? " or " : ", ");
        else
            pzl_append(prose, at, 1);
    }
    return pzl_buffer_text(prose);
}

static size_t least(size_t one, size_t other)
{
    return one < other ? one : other;
}

static bool same(char one, char other)
{
    return tolower((unsigned char)one) == tolower((unsigned char)other);
}

/* The fewest letters to add, drop, change or swap with a neighbour. */
static size_t edit_distance(const char *one, const char *other)
{
    size_t rows = strlen(one);
    size_t columns = strlen(other);
    if (rows > LONGEST_NAME || columns > LONGEST_NAME)
        return LONGEST_NAME;
    unsigned char cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0)
                best = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + (same(one[i - 1], other[j - 1]) ? 0U : 1U));
            if (i > 1 && j > 1 && same(one[i - 1], other[j - 2]) && same(one[i - 2], other[j - 1]))
                best = least(best, cost[i - 2][j - 2] + 1U);
            cost[i][j] = (unsigned char)best;
        }
    return cost[rows][columns];
}

/* A bit for each letter, the same in either case. */
static uint32_t letters_in(const char *word)
{
    uint32_t letters = 0;
    for (; *word; word++)
        letters |= UINT32_C(1) << (unsigned char)*word % 32;
    return letters;
}

bool looks_like_typo(const char *typed, const char *known)
{
    size_t length = strlen(known);
    size_t slips = length < SHORT_NAME ? 0 : length < LONG_NAME ? 1 : 2;
    /* A slip changes which letters a word has by two at most, and most words differ by more. */
    size_t changed = (size_t)__builtin_popcount(letters_in(typed) ^ letters_in(known));
    return changed <= 2 * slips && edit_distance(typed, known) <= slips;
}

void suggestion_consider(struct suggestion *suggestion, const char *name)
{
    size_t length = strlen(suggestion->typed);
    size_t distance = edit_distance(suggestion->typed, name);
    if (length >= SHORT_NAME && distance > 2 && strcasestr(name, suggestion->typed))
        distance = 2;
    if (distance <= (length < SHORT_NAME ? 1U : 2U) && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

const char *suggestion_text(pzl_job *job, const struct suggestion *suggestion, const char *prefix,
                            const char *otherwise)
{
    return suggestion->best ? pzl_format(job, "; did you mean %s%s?", prefix, suggestion->best) : otherwise;
}
