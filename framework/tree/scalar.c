/* What the spelling of a scalar means. */
#include <string.h>
#include <strings.h>

#include "text/words.h"
#include "tree/node.h"

static size_t skip_digits(const char *text, size_t at, size_t length)
{
    while (at < length && is_digit(text[at]))
        at++;
    return at;
}

size_t number_length(const char *text, size_t length)
{
    size_t start = length > 0 && text[0] == '-';
    size_t end = start < length && text[start] == '0' ? start + 1 : skip_digits(text, start, length);
    if (end == start)
        return 0;
    if (end + 1 < length && text[end] == '.' && is_digit(text[end + 1]))
        end = skip_digits(text, end + 1, length);
    if (end + 1 < length && (text[end] == 'e' || text[end] == 'E')) {
        size_t exponent = end + 1 + (text[end + 1] == '+' || text[end + 1] == '-');
        if (exponent < length && is_digit(text[exponent]))
            end = skip_digits(text, exponent, length);
    }
    return end;
}

pzl_kind pzl_bare_kind(const char *text)
{
    if (!text || !*text)
        return PZL_NULL;
    size_t length = strlen(text);
    if (number_length(text, length) == length)
        return PZL_NUMBER;
    if (!strchr("tTfFnN~", *text))
        return PZL_TEXT;
    if (words_contain("true True TRUE false False FALSE", ' ', text))
        return PZL_BOOL;
    return words_contain("null Null NULL ~", ' ', text) ? PZL_NULL : PZL_TEXT;
}

/* Adds digits to a number, on the side of its sign. NULL if it overflows. */
static const char *add_digits(const char *text, int sign, int64_t *sum)
{
    for (; is_digit(*text); text++)
        if (__builtin_mul_overflow(*sum, 10, sum) || __builtin_add_overflow(*sum, sign * (*text - '0'), sum))
            return NULL;
    return text;
}

/* Reads what follows the 1 of 1.200E+03. Every digit must be there, as a spreadsheet saves 1204 as 1.2E+03. */
static const char *add_scientific(const char *text, int sign, int64_t *sum)
{
    const char *fraction = text + (*text == '.');
    const char *end = add_digits(fraction, sign, sum);
    if (!end || (*end != 'e' && *end != 'E'))
        return NULL;
    int64_t exponent = 0;
    const char *digits = end + 1 + (end[1] == '+');
    text = add_digits(digits, 1, &exponent);
    int64_t places = end - fraction;
    for (; places > exponent && *sum % 10 == 0; places--)
        *sum /= 10;
    return text != digits && places == exponent ? text : NULL;
}

bool parse_int(const char *text, int64_t *value)
{
    static const char minus_sign[] = "\xE2\x88\x92";
    if (!text)
        return false;
    while (*text == ' ')
        text++;
    bool typeset = *text == *minus_sign && strncmp(text, minus_sign, strlen(minus_sign)) == 0;
    int sign = *text == '-' || typeset ? -1 : 1;
    text += typeset ? strlen(minus_sign) : *text == '-' || *text == '+';
    int64_t sum = 0;
    text = is_digit(*text) ? add_digits(text, sign, &sum) : NULL;
    /* Spreadsheets save 3 as 3.0 or 3.00. Three zeros may as well be thousands. */
    if (text && *text && strpbrk(text, "eE"))
        text = add_scientific(text, sign, &sum);
    else if (text && *text == '.' && text[1] == '0')
        text += text[2] == '0' ? 3 : 2;
    if (!text)
        return false;
    while (*text == ' ')
        text++;
    *value = sum;
    return *text == '\0';
}

int64_t pzl_int(const pzl_node *node, int64_t fallback)
{
    int64_t value;
    return parse_int(pzl_text(node), &value) ? value : fallback;
}

bool pzl_bool(const pzl_node *node, bool fallback)
{
    const char *text = pzl_text(node);
    if (!text)
        return fallback;
    if (words_find("true yes on 1", ' ', text))
        return true;
    return fallback && !words_find("false no off 0", ' ', text);
}
