#include "webpbn.h"

#include <string.h>

#define SPACES " \t\n"
#define COLOURED "this nonogram has colours; pzl knows only black and white ones"

struct reader {
    pzl_job *job;
    const struct xml_node *element;
    pzl_node *puzzle;
    const char *ink; /* the colour of the counts so far, or NULL */
};

static const char *attribute_or(const struct xml_node *element, const char *name, const char *fallback)
{
    const char *value = xml_attribute(element, name);
    return value ? value : fallback;
}

static pzl_node *placed(pzl_node *node, const struct xml_node *element)
{
    return pzl_set_place(node, element->line, element->column);
}

static void read_fields(const struct reader *reader, const struct xml_node *set)
{
    for (const struct webpbn_field *field = webpbn_fields; field->element; field++) {
        const struct xml_node *element = xml_child(reader->element, field->element);
        if (!element && field->inherited)
            element = xml_child(set, field->element);
        const char *text = xml_text(reader->job, element);
        text += strspn(text, SPACES);
        size_t length = strlen(text);
        while (length > 0 && strchr(SPACES, text[length - 1]))
            length--;
        if (!element || length == 0)
            continue;
        if (field->own && !pzl_get(reader->puzzle, WEBPBN))
            pzl_put_map(reader->puzzle, WEBPBN);
        pzl_node *map = field->own ? pzl_get(reader->puzzle, WEBPBN) : reader->puzzle;
        placed(pzl_put_span(map, field->key, text, length), element);
    }
}

static pzl_result read_line(struct reader *reader, const struct xml_node *line, pzl_node *runs)
{
    const struct xml_node *first = xml_child(line, "count");
    for (const struct xml_node *count = first; count; count = xml_next(count, "count")) {
        int64_t run;
        if (!xml_integer(xml_text(reader->job, count), &run) || run < 0)
            return xml_error(reader->job, count, "malformed", "a count must be a whole number");
        if (run == 0 && (count != first || xml_next(count, "count")))
            return xml_error(reader->job, count, "malformed",
                             "this nonogram has blotted clues, which pzl cannot solve");
        if (run == 0)
            continue;
        const char *colour = attribute_or(count, "color", attribute_or(reader->element, "defaultcolor", "black"));
        if (reader->ink && strcmp(colour, reader->ink) != 0)
            return xml_error(reader->job, count, "malformed", COLOURED);
        reader->ink = colour;
        placed(pzl_put_int(runs, NULL, run), count);
    }
    return PZL_DONE;
}

static pzl_result read_clues(struct reader *reader, const struct xml_node *clues)
{
    const char *type = attribute_or(clues, "type", "");
    if ((strcmp(type, "rows") != 0 && strcmp(type, "columns") != 0) || pzl_get(reader->puzzle, type))
        return xml_error(reader->job, clues, "malformed",
                         "a puzzle has one <clues> of the type \"rows\" and one of \"columns\"");
    pzl_node *lines = placed(pzl_put_list(reader->puzzle, type), clues);
    pzl_result result = PZL_DONE;
    for (const struct xml_node *line = xml_child(clues, "line"); line && result == PZL_DONE;
         line = xml_next(line, "line"))
        result = read_line(reader, line, placed(pzl_put_list(lines, NULL), line));
    return result;
}

/* The character of an empty cell in an image. Black and white need not be declared. */
static char background_mark(const struct reader *reader)
{
    const char *name = attribute_or(reader->element, "backgroundcolor", "white");
    for (const struct xml_node *colour = xml_child(reader->element, "color"); colour;
         colour = xml_next(colour, "color")) {
        if (strcmp(attribute_or(colour, "name", ""), name) == 0 && xml_attribute(colour, "char"))
            return *xml_attribute(colour, "char");
    }
    return strcmp(name, "black") == 0 ? 'X' : '.';
}

static pzl_result read_image(const struct reader *reader, const struct xml_node *image, pzl_buffer *picture)
{
    char background = background_mark(reader);
    char ink = '\0';
    bool in_row = false;
    for (const char *at = xml_text(reader->job, image); *at; at++) {
        if (*at == '|') {
            pzl_append_text(picture, in_row ? "\n" : "");
            in_row = !in_row;
        } else if (in_row && *at == background) {
            pzl_append_text(picture, ".");
        } else if (!strchr(SPACES, *at)) {
            if (!in_row)
                return xml_error(reader->job, image, "malformed", "each row of an image stands between two |");
            if (ink && *at != ink)
                return xml_error(reader->job, image, "malformed", COLOURED);
            ink = *at;
            pzl_append_text(picture, "#");
        }
    }
    return PZL_DONE;
}

static pzl_result read_solution(const struct reader *reader, const struct xml_node *solution)
{
    const struct xml_node *image = xml_child(solution, "image");
    if (!image || strcmp(attribute_or(solution, "type", "goal"), "goal") != 0 || pzl_get(reader->puzzle, "solution"))
        return pzl_report(
            reader->job,
            PZL_FINDING(.severity = PZL_WARNING, .code = "lossy", .line = solution->line, .column = solution->column),
            "this <solution> is left out: only the first goal is read");
    pzl_buffer *picture = pzl_buffer_new(reader->job);
    pzl_result result = read_image(reader, image, picture);
    pzl_node *map = placed(pzl_put_map(reader->puzzle, "solution"), solution);
    placed(pzl_put_text(map, "grid", pzl_buffer_text(picture)), image);
    return result;
}

static pzl_result read_puzzle(struct reader *reader, const struct xml_node *set)
{
    const char *type = attribute_or(reader->element, "type", "grid");
    if (strcmp(type, "grid") != 0)
        return xml_error(reader->job, reader->element, "malformed",
                         "this puzzle is of the type \"%s\"; pzl knows only nonograms with square cells", type);
    read_fields(reader, set);
    pzl_result result = PZL_DONE;
    for (const struct xml_node *part = reader->element->children; part && result == PZL_DONE; part = part->next) {
        if (xml_is(part, "clues"))
            result = read_clues(reader, part);
        else if (xml_is(part, "solution"))
            result = read_solution(reader, part);
    }
    /* A puzzle may be given by its goal alone. */
    if (!xml_child(reader->element, "clues"))
        pzl_put_copy(reader->puzzle, "picture", pzl_find(reader->puzzle, "solution.grid"));
    return pzl_checked(reader->job, result);
}

pzl_result webpbn_read(pzl_job *job, pzl_input *input)
{
    const struct xml_node *set;
    pzl_result result = xml_read(job, input, &set);
    if (result != PZL_DONE)
        return result;
    const struct xml_node *element = xml_is(set, "puzzle") ? set : xml_child(set, "puzzle");
    for (; element && result == PZL_DONE; element = xml_next(element, "puzzle")) {
        struct reader reader = {.job = job, .element = element, .puzzle = placed(pzl_document(job), element)};
        result = read_puzzle(&reader, set);
        if (result == PZL_DONE || result == PZL_MALFORMED)
            result = pzl_emit(job, result == PZL_DONE ? reader.puzzle : NULL);
    }
    return result;
}
