#include "span.h"

#include "word_list.h"

#include <math.h>
#include <string.h>
#include <strings.h>

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

struct span span_trimmed(struct span cell)
{
    static const char no_break_space[] = "\xC2\xA0";
    for (size_t before = SIZE_MAX; cell.size > 0 && cell.size < before;) {
        before = cell.size;
        size_t start = is_blank(cell.text[0]) ? 1 : cell.size > 1 && memcmp(cell.text, no_break_space, 2) == 0 ? 2 : 0;
        cell = (struct span){cell.text + start, cell.size - start};
        const char *end = cell.text + cell.size;
        if (cell.size > 0 && is_blank(end[-1]))
            cell.size--;
        else if (cell.size > 1 && memcmp(end - 2, no_break_space, 2) == 0)
            cell.size -= 2;
    }
    return cell;
}

bool span_starts_with(struct span text, const char *start)
{
    return text.size >= strlen(start) && memcmp(text.text, start, strlen(start)) == 0;
}

bool span_equals(struct span one, struct span other)
{
    return one.size == other.size && memcmp(one.text, other.text, one.size) == 0;
}

size_t span_count(struct span text, char byte)
{
    size_t count = 0;
    for (size_t at = 0; at < text.size; at++)
        count += text.text[at] == byte;
    return count;
}

size_t span_rank(struct span text, const char *names)
{
    if (text.size == 0 || memchr(text.text, ' ', text.size))
        return 0;
    for (const char *space = names; space[1]; space = strchr(space + 1, ' ')) {
        if (strncasecmp(space + 1, text.text, text.size) == 0 && space[text.size + 1] == ' ')
            return (size_t)(space - names) + 1;
    }
    return 0;
}

static bool skip_any(const char **at, const char *end, char one, char other)
{
    bool found = *at < end && (**at == one || **at == other);
    *at += found;
    return found;
}

static double read_sign(const char **at, const char *end)
{
    return skip_any(at, end, '+', '-') && (*at)[-1] == '-' ? -1 : 1;
}

/* Appends digits to `value`, and returns how many there were. */
static size_t read_digits(const char **at, const char *end, double *value)
{
    const char *start = *at;
    for (; *at < end && **at >= '0' && **at <= '9'; ++*at)
        *value = *value * 10 + (**at - '0');
    return (size_t)(*at - start);
}

/* strtod would follow the locale, where a file may have either decimal mark. */
bool parse_score(struct span text, int *score)
{
    const char *at = text.text;
    const char *end = at + text.size;
    double sign = read_sign(&at, end);
    double value = 0;
    if (read_digits(&at, end, &value) == 0)
        return false;
    double power = skip_any(&at, end, '.', ',') ? -(double)read_digits(&at, end, &value) : 0;
    if (skip_any(&at, end, 'e', 'E')) {
        double exponent_sign = read_sign(&at, end);
        double exponent = 0;
        if (read_digits(&at, end, &exponent) == 0)
            return false;
        power += exponent_sign * exponent;
    }
    if (power != 0)
        value = round(power < 0 ? value / pow(10, -power) : value * pow(10, power));
    *score = (int)(sign * (value < 2 * WORD_MAX_SCORE ? value : 2 * WORD_MAX_SCORE));
    return at == end;
}
