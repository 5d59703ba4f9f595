#include "verify/giveaway.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <string.h>

enum { FIRST_IDEOGRAPH = 0x2E80, LAST_ASCII = 0x7F };

/* After a shorter stem an ending is more often chance, as in SEED and BEING. */
static const struct {
    const char *text;
    size_t shortest_stem;
} endings[] = {{"S", 3}, {"ES", 4}, {"ED", 4}, {"ING", 3}};

/* Words that only look like another with an ending. */
static const char *const lookalikes[] = {"NEWS", "MEANS", "HISS", "EVENING", "HERRING"};

static size_t letter_size(const char *text)
{
    uint32_t code_point = (unsigned char)*text;
    if (code_point <= LAST_ASCII)
        return (code_point >= 'A' && code_point <= 'Z') || (code_point >= '0' && code_point <= '9');
    size_t size = pzl_code_point(text, &code_point);
    return pzl_is_alphanumeric(code_point) ? size : 0;
}

static size_t word_size(const char *text)
{
    size_t size = 0;
    for (size_t letter; (letter = letter_size(text + size));)
        size += letter;
    return size;
}

static const char *next_word(const char *text)
{
    uint32_t code_point;
    while (*text && !letter_size(text))
        text += (unsigned char)*text <= LAST_ASCII ? 1 : pzl_code_point(text, &code_point);
    return text;
}

static bool is_inflection(const char *word, size_t size, const char *stem, size_t stem_size)
{
    if (size <= stem_size || memcmp(word, stem, stem_size) != 0)
        return false;
    for (size_t i = 0; i < sizeof lookalikes / sizeof *lookalikes; i++)
        if (strlen(lookalikes[i]) == size && memcmp(word, lookalikes[i], size) == 0)
            return false;
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (stem_size >= endings[i].shortest_stem && size - stem_size == strlen(endings[i].text) &&
            memcmp(word + stem_size, endings[i].text, size - stem_size) == 0)
            return true;
    return false;
}

/* Whether the words from here on spell the answer and end with it, or may go on if `open_ended`. */
static bool words_spell(const char *word, const char *answer, size_t left, bool open_ended)
{
    while (*word) {
        size_t size = word_size(word);
        if (memcmp(word, answer, size < left ? size : left) != 0)
            return false;
        if (size >= left)
            return size == left || open_ended;
        answer += size;
        left -= size;
        word = next_word(word + size);
    }
    return false;
}

/* The M of "I'm Adam" and the D of "Ph.D., e.g." end a word, so no phrase begins with them. */
static bool ends_longer_word(const char *text, const char *word, size_t size)
{
    size_t before = (size_t)(word - text);
    bool curly = before > strlen("’") && crossword_line_starts(word - strlen("’"), "’");
    size_t joint = curly ? strlen("’") : before > 1 && strchr("'.", word[-1]);
    return size == 1 && joint && isalpha((unsigned char)text[before - joint - 1]);
}

bool clue_gives_away(pzl_job *job, const char *clue, const char *answer)
{
    const char *text = pzl_recast(job, clue, strlen(clue), PZL_UPPER);
    answer = crossword_bare_letters(job, answer);
    size_t length = strlen(answer);
    if (!text || pzl_letter_count(answer) < 2)
        return false;
    uint32_t first;
    pzl_code_point(answer, &first);
    for (const char *word = next_word(text); *word;) {
        size_t size = word_size(word);
        if (*word == *answer && !ends_longer_word(text, word, size) &&
            (words_spell(word, answer, length, first >= FIRST_IDEOGRAPH) || is_inflection(word, size, answer, length) ||
             is_inflection(answer, length, word, size)))
            return true;
        word = next_word(word + size);
    }
    return false;
}
