#include <pzl/kits/crossword.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = 400, MAX_LINES = 4000000 };

/* In blocks of a fixed size, which compilers count with vector instructions. */
static size_t count_line_feeds(const char *text, size_t length)
{
    enum { BLOCK = 128 };
    size_t count = 0;
    for (; length >= BLOCK; text += BLOCK, length -= BLOCK) {
        unsigned char in_block = 0;
        for (size_t i = 0; i < BLOCK; i++)
            in_block += text[i] == '\n';
        count += in_block;
    }
    for (size_t i = 0; i < length; i++)
        count += text[i] == '\n';
    return count;
}

pzl_result crossword_lines_read(pzl_job *job, pzl_input *input, struct crossword_lines *lines)
{
    size_t length;
    char *text = pzl_read_text(input, &length);
    if (!text)
        return pzl_input_result(input);
    size_t count = count_line_feeds(text, length) + (length && text[length - 1] != '\n');
    if (count > MAX_LINES)
        return pzl_error(job, NULL, "limit", "the file has %zu lines, and the limit is %d", count, MAX_LINES);
    *lines = (struct crossword_lines){.job = job, .items = pzl_alloc(job, count + 1, sizeof(char *)), .count = count};
    if (!lines->items)
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < count; i++) {
        lines->items[i] = text;
        text = strchrnul(text, '\n');
        *text++ = '\0';
    }
    return PZL_DONE;
}

bool crossword_lines_reject(const struct crossword_lines *lines, size_t index, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    pzl_report(lines->job, PZL_FINDING(.code = "malformed", .line = index + 1, .column = 1), "%s", message);
    return false;
}

struct crossword_line_range crossword_lines_tighten(const struct crossword_lines *lines,
                                                    struct crossword_line_range range)
{
    while (range.first < range.end && crossword_is_blank(lines->items[range.first]))
        range.first++;
    while (range.first < range.end && crossword_is_blank(lines->items[range.end - 1]))
        range.end--;
    return range;
}

static bool is_space(char character)
{
    return character == ' ' || character == '\t' || character == '\r';
}

char *crossword_line_trim(char *text)
{
    while (is_space(*text))
        text++;
    size_t length = strlen(text);
    while (length && is_space(text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

bool crossword_line_is_number(const char *text)
{
    return text && *text && !text[strspn(text, CROSSWORD_DIGITS)];
}

const char *crossword_line_after(const char *text)
{
    text = strchrnul(text, '\n');
    return text + (*text == '\n');
}

const char *crossword_line_flatten(pzl_job *job, const char *text)
{
    char *flat = text ? pzl_recast(job, text, strlen(text), 0) : NULL;
    if (!flat)
        return "";
    for (char *at = flat; (at = strpbrk(at, "\r\n")); at++)
        *at = ' ';
    return crossword_line_trim(flat);
}

const char *crossword_line_fit(const struct crossword *puzzle, const struct crossword_format *format, const char *text,
                               const char *what)
{
    const char *inner_break = text ? strpbrk(text + strspn(text, CROSSWORD_BLANKS "\n"), "\r\n") : NULL;
    if (!crossword_is_blank(inner_break))
        crossword_lose(puzzle, format, "a line break in %s: it becomes a space", what);
    return crossword_line_flatten(puzzle->job, text);
}
