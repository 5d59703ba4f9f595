#include "webpbn.h"

#include <string.h>

#define HELD "rows columns solution title author copyright notes webpbn.source webpbn.id webpbn.authorid webpbn.note"

static bool begin_file(pzl_job *job, pzl_buffer *out)
{
    bool *begun = pzl_file_state(job, sizeof *begun, NULL);
    if (!begun)
        return false;
    if (!*begun)
        pzl_append_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n");
    *begun = true;
    return true;
}

static void write_clues(const pzl_node *puzzle, const char *type, pzl_buffer *out)
{
    const pzl_node *lines = pzl_get(puzzle, type);
    pzl_print(out, "<clues type=\"%s\">\n", type);
    for (size_t i = 0; i < pzl_count(lines); i++) {
        const pzl_node *runs = pzl_item(lines, i);
        pzl_append_text(out, "<line>");
        for (size_t k = 0; k < pzl_count(runs); k++)
            pzl_print(out, "<count>%s</count>", pzl_text(pzl_item(runs, k)));
        pzl_append_text(out, "</line>\n");
    }
    pzl_append_text(out, "</clues>\n");
}

static void write_goal(const char *picture, pzl_buffer *out)
{
    pzl_append_text(out, "<solution type=\"goal\">\n<image>\n");
    for (; *picture; picture += strspn(picture, "\n")) {
        pzl_append_text(out, "|");
        for (; *picture && *picture != '\n'; picture++)
            pzl_append_text(out, *picture == '#' ? "X" : *picture == '.' ? "." : "");
        pzl_append_text(out, "|\n");
    }
    pzl_append_text(out, "</image>\n</solution>\n");
}

static void write_fields(const pzl_node *puzzle, pzl_buffer *out)
{
    for (const struct webpbn_field *field = webpbn_fields; field->element; field++) {
        const char *text = pzl_text(pzl_get(field->own ? pzl_get(puzzle, WEBPBN) : puzzle, field->key));
        if (!text)
            continue;
        pzl_print(out, "<%s>", field->element);
        pzl_append_escaped(out, text);
        pzl_print(out, "</%s>\n", field->element);
    }
}

pzl_result webpbn_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    if (!begin_file(job, out))
        return PZL_NO_MEMORY;
    logic_warn_of_losses(job, puzzle, WEBPBN, HELD);
    pzl_append_text(out, "<puzzle type=\"grid\" defaultcolor=\"black\">\n");
    write_fields(puzzle, out);
    pzl_append_text(out,
                    "<color name=\"white\" char=\".\">fff</color>\n<color name=\"black\" char=\"X\">000</color>\n");
    write_clues(puzzle, "columns", out);
    write_clues(puzzle, "rows", out);
    const char *goal = pzl_text(pzl_find(puzzle, "solution.grid"));
    if (goal)
        write_goal(goal, out);
    pzl_append_text(out, "</puzzle>\n");
    return PZL_DONE;
}

pzl_result webpbn_finish(pzl_job *job, pzl_buffer *out)
{
    if (!begin_file(job, out))
        return PZL_NO_MEMORY;
    pzl_append_text(out, "</puzzleset>\n");
    return PZL_DONE;
}
