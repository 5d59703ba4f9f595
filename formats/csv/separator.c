#include "separator.h"

#include <stdbool.h>
#include <string.h>

/* Counts the separators on each line that is not blank. A quote counts only at the start of a cell. */
static size_t count_separators(const char *text, char separator, size_t counts[SAMPLE_LINES])
{
    size_t lines = 0;
    while (*(text += strspn(text, "\n")) && lines < SAMPLE_LINES) {
        size_t count = 0;
        bool quoted = false;
        for (char previous = separator; *text && (quoted || *text != '\n'); text++) {
            if (*text == '"' && (quoted || previous == separator || previous == '"'))
                quoted = !quoted;
            count += !quoted && *text == separator;
            if (*text != ' ')
                previous = *text;
        }
        counts[lines++] = count;
    }
    return lines;
}

static struct separation measure(const char *text, char separator)
{
    size_t counts[SAMPLE_LINES];
    struct separation found = {separator, count_separators(text, separator, counts), 0, 1};
    for (size_t i = 0; i < found.lines; i++) {
        size_t agreeing = 0;
        for (size_t k = 0; counts[i] > 0 && k < found.lines; k++)
            agreeing += counts[k] == counts[i];
        if (agreeing > found.agreeing || (agreeing == found.agreeing && counts[i] >= found.width)) {
            found.agreeing = agreeing;
            found.width = counts[i] + 1;
        }
    }
    return found;
}

/* Between equals the rarer character wins, since text is full of commas. */
struct separation find_separation(const char *text)
{
    struct separation best = measure(text, ',');
    for (const char *other = ";\t"; *other; other++) {
        struct separation found = measure(text, *other);
        if (found.agreeing > best.agreeing ||
            (found.agreeing == best.agreeing && found.agreeing > 0 && (found.width >= best.width || *other == '\t')))
            best = found;
    }
    return best;
}
