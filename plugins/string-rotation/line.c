/* The one-line forms: "apple 3 L", and "apple leapp" to ask for the shift; and those of an answer. */
#include <string.h>

#include "rotate.h"

/* Finds the last word of the first `*end` bytes of a line, and moves `*end` to before it. */
static size_t take_last_word(const char *line, size_t *end, size_t *length)
{
    while (*end > 0 && strchr(" \t\n", line[*end - 1]))
        --*end;
    size_t start = *end;
    while (start > 0 && !strchr(" \t\n", line[start - 1]))
        start--;
    *length = *end - start;
    for (*end = start; *end > 0 && strchr(" \t\n", line[*end - 1]);)
        --*end;
    return start;
}

static void put_word(pzl_node *puzzle, const char *key, const char *line, size_t start, size_t length)
{
    pzl_set_place(pzl_put_span(puzzle, key, line + start, length), pzl_line_of(puzzle), start + 1);
}

static pzl_result read_line(pzl_job *job, const char *line, pzl_node *puzzle)
{
    size_t first = strspn(line, " \t\n");
    size_t end = strlen(line);
    size_t last_length;
    size_t middle_length;
    size_t last = take_last_word(line, &end, &last_length);
    size_t middle = take_last_word(line, &end, &middle_length);
    bool is_number = last_length > 0 && strspn(line + last, "+-0123456789") == last_length;
    if (middle_length == 0 || (end == 0 && is_number && last_length != middle_length))
        return pzl_error(job, puzzle, "malformed", "write a word, a number and L or R, such as \"apple 3 L\"");
    if (end == 0) {
        put_word(puzzle, "word", line, middle, middle_length);
        put_word(puzzle, "target", line, last, last_length);
    } else {
        put_word(puzzle, "word", line, first, end - first);
        put_word(puzzle, "shift", line, middle, middle_length);
        put_word(puzzle, "direction", line, last, last_length);
    }
    return PZL_DONE;
}

static pzl_result write_line(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    const char *word = pzl_text(pzl_get(puzzle, "word"));
    const char *target = pzl_text(pzl_get(puzzle, "target"));
    if (target && (strpbrk(word, " \t") || strpbrk(target, " \t")))
        return pzl_error(job, puzzle, "lossy", "a word with a space and a target cannot be told apart on one line");
    if (target)
        pzl_print(out, "%s %s", word, target);
    else
        pzl_print(out, "%s %s %s", word, pzl_text(pzl_get(puzzle, "shift")), pzl_text(pzl_get(puzzle, "direction")));
    return PZL_DONE;
}

void spell_out_answer(pzl_node *puzzle)
{
    const pzl_node *answer = pzl_get(puzzle, "solution");
    pzl_node *solution = pzl_put_map(puzzle, "solution");
    if (!pzl_has(puzzle, "target")) {
        pzl_put_copy(solution, "result", answer);
        return;
    }
    const char *text = pzl_text(answer);
    size_t digits = strspn(text, "+-0123456789");
    if (!text[strspn(text, "LR ")]) {
        int64_t left = 0;
        for (; *text; text++)
            left += (*text == 'L') - (*text == 'R');
        pzl_put_int(solution, "shift", left < 0 ? -left : left);
        pzl_put_text(solution, "direction", left < 0 ? "R" : "L");
        return;
    }
    pzl_put_span(solution, "shift", text, digits);
    pzl_put_text(solution, "direction", text + digits + strspn(text + digits, " ,"));
}

const pzl_line rotation_line = {
    .size = sizeof(pzl_line), .example = "apple 3 L", .read = read_line, .write = write_line};
