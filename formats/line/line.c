/* One puzzle a line, in its type's one-line form. */
#include <string.h>

#include <pzl/plugin.h>

static pzl_result read_one(pzl_job *job, const char *type, const char *text, size_t number, pzl_node **puzzle)
{
    const pzl_line *form = pzl_interface(job, type, PZL_LINE);
    *puzzle = pzl_set_place(pzl_document(job), number, 1);
    if (!pzl_put_text(*puzzle, "type", type))
        return PZL_NO_MEMORY;
    pzl_result result = form->read(job, text, *puzzle);
    for (size_t i = 0; i < pzl_count(*puzzle); i++)
        if (pzl_line_of(pzl_item(*puzzle, i)) == 0)
            pzl_set_place(pzl_item(*puzzle, i), number, 1);
    return result;
}

static pzl_result emit_one(pzl_job *job, const char *type, const char *text, size_t number)
{
    pzl_node *puzzle;
    pzl_result result = read_one(job, type, text, number, &puzzle);
    /* Since a puzzle may begin with #, such a line is a comment only if its type makes nothing of it. */
    bool is_comment = text[strspn(text, " \t")] == '#' && pzl_count(puzzle) == 1;
    if (result == PZL_DONE && !is_comment)
        return pzl_emit(job, puzzle);
    pzl_discard(puzzle);
    return result == PZL_MALFORMED || result == PZL_WRONG ? pzl_emit(job, NULL) : result;
}

static pzl_result read_lines(pzl_job *job, pzl_input *input)
{
    const char *type = pzl_option_text(job, "type", NULL);
    if (!type)
        return pzl_usage(job, "one-line puzzles do not name their type; give --type TYPE");
    if (!pzl_interface(job, type, PZL_LINE))
        return pzl_usage(job, "the type %s has no one-line form", type);
    /* An argument is one puzzle, even if it was pasted with line breaks. */
    if (strcmp(pzl_input_name(input), "<argument>") == 0) {
        const char *text = pzl_read_text(input, NULL);
        return text ? emit_one(job, type, text, 1) : pzl_input_result(input);
    }
    pzl_result result = PZL_DONE;
    const char *text;
    for (size_t number = 1; result == PZL_DONE && (text = pzl_read_line(input, NULL)); number++)
        if (text[strspn(text, " \t")])
            result = emit_one(job, type, text, number);
    return result;
}

/* Warns of each key that the line does not give back. A generated puzzle's solution is not what was asked for. */
static pzl_result report_losses(pzl_job *job, const pzl_node *puzzle, const char *type, const char *text)
{
    pzl_node *again;
    pzl_result result = read_one(job, type, text, 0, &again);
    if (result == PZL_DONE)
        result = pzl_normalise(job, again);
    for (size_t i = 0; result == PZL_DONE && i < pzl_count(puzzle); i++) {
        const char *key = pzl_key(puzzle, i);
        bool incidental =
            strcmp(key, "generated") == 0 || (strcmp(key, "solution") == 0 && pzl_get(puzzle, "generated"));
        if (!incidental && !pzl_equal(pzl_item(puzzle, i), pzl_get(again, key)))
            pzl_warn(job, pzl_item(puzzle, i), "lossy", "one line cannot hold `%s`", key);
    }
    return result;
}

static pzl_result write_line(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    const char *type = pzl_text(pzl_get(puzzle, "type"));
    const pzl_line *form = pzl_interface(job, type, PZL_LINE);
    if (!form || !form->write)
        return pzl_error(job, puzzle, "malformed", "this %s cannot be written on one line", type);
    pzl_result result = form->write(job, puzzle, out);
    if (result == PZL_DONE && strchr(pzl_buffer_text(out), '\n'))
        return pzl_error(job, puzzle, "lossy", "this %s has a line break, so it cannot be written on one line", type);
    if (result == PZL_DONE)
        result = report_losses(job, puzzle, type, pzl_buffer_text(out));
    pzl_append_text(out, "\n");
    return result;
}

static const pzl_codec codec = {.size = sizeof codec, .flags = PZL_CODEC_MANY, .read = read_lines, .write = write_line};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_keys keys = {.size = sizeof keys}; /* it keeps none, so a key of its name is the user's */
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "line", .summary = "a type's one-line form", .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "line", .table = &keys),
        {0},
    };
    return exports;
}
