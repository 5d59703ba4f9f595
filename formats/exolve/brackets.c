/* Finding a clue's enumeration. It is the last bracket that looks like one, unless an earlier one has "[" after it. */
#include "syntax.h"

#include <ctype.h>
#include <string.h>

#define APOSTROPHE "\u2019"

static bool is_lengths(const char *text, const char *end)
{
    if (*text < '1' || *text > '9')
        return false;
    while (text < end) {
        size_t size =
            crossword_line_starts(text, APOSTROPHE) ? strlen(APOSTROPHE) : strspn(text, CROSSWORD_DIGITS "-,.' \t");
        if (size == 0)
            return false;
        text += size;
    }
    return true;
}

/* Whether a word is the first `fixed` letters of the full one, and then any of the others in their order. */
static bool abbreviates(const char *word, const char *end, const char *full, size_t fixed)
{
    size_t matched = 0;
    for (size_t i = 0; full[i] && word + matched < end; i++) {
        if (tolower((unsigned char)word[matched]) == full[i])
            matched++;
        else if (i < fixed)
            return false;
    }
    return matched >= fixed && word + matched == end;
}

static bool is_in_words(const char *text, const char *end, bool first)
{
    while (end > text && !isalpha((unsigned char)end[-1]))
        end--;
    const char *word = end;
    while (word > text && isalpha((unsigned char)word[-1]))
        word--;
    if (word > text && word[-1] == ' ' && (abbreviates(word, end, "words", 1) || abbreviates(word, end, "letters", 1)))
        return true;
    return first && (abbreviates(word, end, "abbreviation", 2) || abbreviates(word, end, "acronym", 3));
}

struct exolve_bracket exolve_find_enumeration(const char *text)
{
    struct exolve_bracket found = {0};
    const char *last_close = strrchr(text, ']');
    for (const char *open = text; (open = strchr(open, '(')); open++) {
        const char *close = open + 1 + strcspn(open + 1, "()");
        if (*close != ')')
            continue;
        const char *mark = open + 1 + strspn(open + 1, CROSSWORD_BLANKS);
        bool unknown = *mark == '?' && mark + 1 + strspn(mark + 1, CROSSWORD_BLANKS) == close;
        bool plain = unknown || is_lengths(open + 1, close);
        if (!plain && !is_in_words(open + 1, close, !found.open))
            continue;
        found = (struct exolve_bracket){open, close + 1 - open, plain};
        if (close[1 + strspn(close + 1, " ")] == '[' && last_close && last_close > close)
            break;
    }
    return found;
}
