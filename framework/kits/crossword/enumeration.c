#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_LENGTH = 6, EN_DASH = 0x2013, EM_DASH = 0x2014, APOSTROPHE = 0x2019 };

static size_t separator_size(const char *text)
{
    uint32_t code_point = 0;
    size_t size = pzl_code_point(text, &code_point);
    bool plain = size == 1 && strchr(" ,-'./;:*+^", *text);
    return plain || code_point == EN_DASH || code_point == EM_DASH || code_point == APOSTROPHE ? size : 0;
}

/* The length of "words" or "wds.", as they follow a count. */
static size_t word_count_size(const char *text)
{
    static const char *const endings[] = {"words", "word", "wds.", "wds"};
    size_t spaces = strspn(text, " ");
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (strncasecmp(text + spaces, endings[i], strlen(endings[i])) == 0)
            return spaces + strlen(endings[i]);
    return 0;
}

/* Adds up the lengths that a text starts with, and says where they end. */
static size_t add_lengths(const char *text, const char **end)
{
    size_t total = 0;
    for (;;) {
        size_t digits = strspn(text, CROSSWORD_DIGITS);
        size_t words = digits ? word_count_size(text + digits) : 0;
        size_t size = digits ? digits + words : separator_size(text);
        if (size == 0 || digits > LONGEST_LENGTH)
            break;
        if (digits && !words)
            total += strtoul(text, NULL, 10);
        text += size;
    }
    *end = text;
    return total;
}

size_t crossword_enumeration_total(const char *enumeration)
{
    const char *end;
    size_t total = add_lengths(enumeration, &end);
    /* What follows the lengths may be "two words", but a '?' leaves the total open. */
    return strpbrk(end, "?" CROSSWORD_DIGITS) ? 0 : total;
}

const char *crossword_enumerate(pzl_job *job, const char *phrase)
{
    pzl_buffer *out = pzl_buffer_new(job);
    const char *separator = "";
    size_t length = 0;
    for (const char *at = phrase;; at += pzl_letter_size(at)) {
        uint32_t code_point = 0;
        pzl_code_point(at, &code_point);
        bool hyphen = *at == '-' || code_point == EN_DASH;
        if (*at && pzl_is_alphanumeric(code_point)) {
            length++;
        } else if (length && (!*at || hyphen || *at == '|' || isspace((unsigned char)*at))) {
            pzl_print(out, "%s%zu", separator, length);
            separator = hyphen ? "-" : ",";
            length = 0;
        }
        if (!*at)
            return pzl_buffer_text(out);
    }
}

const char *crossword_trailing_enumeration(pzl_job *job, const char *clue, size_t *text_length)
{
    const char *open = clue ? strrchr(clue, '(') : NULL;
    const char *end;
    if (!open || !isdigit((unsigned char)open[1]) || add_lengths(open + 1, &end) == 0 || *end != ')' ||
        end[1 + strspn(end + 1, " \t\r\n")])
        return NULL;
    if (text_length) {
        *text_length = open - clue;
        while (*text_length && isspace((unsigned char)clue[*text_length - 1]))
            --*text_length;
    }
    return pzl_recast(job, open + 1, end - open - 1, 0);
}
