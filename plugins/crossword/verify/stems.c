#include "verify/stems.h"

#include <stdbool.h>
#include <string.h>

enum { SHORTEST_STEM = 3 };

/* Words that only look like another with an ending. */
static const char lookalikes[] = " NEWS MEANS EVENING HERRING EARRING INNING PUDDING SHILLING WICKED RAGGED RUGGED ";

static bool is_vowel(char letter)
{
    return strchr("AEIOUY", letter) != NULL;
}

static size_t vowel_count(const char *word, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += is_vowel(word[i]);
    return count;
}

static bool ends_in(const char *word, size_t size, const char *ending)
{
    size_t length = strlen(ending);
    return size > length && memcmp(word + size - length, ending, length) == 0;
}

static void add_stem(struct stems *stems, size_t size, const char *ending)
{
    if (size + strlen(ending) < SHORTEST_STEM)
        return;
    char *text = stems->texts[stems->count++];
    memcpy(text, stems->texts[0], size);
    memcpy(text + size, ending, strlen(ending) + 1);
}

/* Before -ED and -ING a short word doubles its last letter, so RATED is from RATE and not from RAT. */
static void add_verb_stems(struct stems *stems, size_t size)
{
    const char *word = stems->texts[0];
    if (size < 2 || vowel_count(word, size) == 0)
        return;
    char last = word[size - 1];
    bool would_double = vowel_count(word, size) == 1 && is_vowel(word[size - 2]) && !strchr("AEIOUWXY", last);
    if (!would_double)
        add_stem(stems, size, "");
    if (last == word[size - 2] && !is_vowel(last))
        add_stem(stems, size - 1, "");
    else
        add_stem(stems, size, "E");
}

struct stems stems_of(const char *word, size_t size)
{
    struct stems stems = {.count = size < STEM_SIZE};
    if (size >= STEM_SIZE)
        return stems;
    memcpy(stems.texts[0], word, size);
    const char *listed = size > SHORTEST_STEM ? strstr(lookalikes, stems.texts[0]) : NULL;
    if (size <= SHORTEST_STEM || (listed && listed[-1] == ' ' && listed[size] == ' '))
        return stems;
    if (ends_in(word, size, "IES") || ends_in(word, size, "IED")) {
        add_stem(&stems, size - strlen("IES"), "Y");
        add_stem(&stems, size - 1, "");
    } else if (ends_in(word, size, "S") && !ends_in(word, size, "SS")) {
        add_stem(&stems, size - 1, "");
        if (word[size - 2] == 'E' && strchr("HOSXZ", word[size - strlen("ES") - 1]))
            add_stem(&stems, size - strlen("ES"), "");
    } else if (ends_in(word, size, "ED") && !ends_in(word, size, "EED")) {
        add_verb_stems(&stems, size - strlen("ED"));
    } else if (ends_in(word, size, "ING")) {
        add_verb_stems(&stems, size - strlen("ING"));
    }
    return stems;
}
