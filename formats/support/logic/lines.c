/* Files with a puzzle a line. Nothing is kept from one line to the next, so a file of any length can be read. */
#include "logic_files.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_MESSAGE = 256 };

const char *logic_first_line(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    for (text += strspn(text, " \t\n"); *text == '#'; text += strspn(text, " \t\n"))
        text += strcspn(text, "\n");
    return text;
}

bool logic_line_ended(const struct logic_line *line)
{
    return strchr(" \t\n", *line->at) != NULL;
}

pzl_result logic_line_error(const struct logic_line *line, const char *format, ...)
{
    char message[LONGEST_MESSAGE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    size_t column = (size_t)(line->at - line->text) + 1;
    return pzl_report(line->job, PZL_FINDING(.code = "malformed", .line = pzl_line_of(line->puzzle), .column = column),
                      "%s", message);
}

pzl_result logic_line_expected(const struct logic_line *line, const char *wanted)
{
    if (logic_line_ended(line))
        return logic_line_error(line, "the puzzle ends where %s should be", wanted);
    return logic_line_error(line, "\"%.*s\" stands where %s should be", (int)pzl_letter_size(line->at), line->at,
                            wanted);
}

pzl_result logic_read_lines(pzl_job *job, pzl_input *input, pzl_result (*read)(struct logic_line *line))
{
    struct logic_line line = {.job = job};
    pzl_result result = PZL_DONE;
    for (size_t number = 1; result == PZL_DONE && (line.text = pzl_read_line(input, NULL)); number++) {
        line.at = line.text + strspn(line.text, " \t");
        if (!*line.at || *line.at == '#')
            continue;
        line.puzzle = pzl_set_place(pzl_document(job), number, 1);
        result = line.puzzle ? pzl_checked(job, read(&line)) : PZL_NO_MEMORY;
        if (result == PZL_DONE) {
            result = pzl_emit(job, line.puzzle);
        } else {
            pzl_discard(line.puzzle);
            result = result == PZL_MALFORMED ? pzl_emit(job, NULL) : result;
        }
    }
    return result;
}
