/* Nonograms in the .non format: a key a line, and under `rows` and `columns` a clue a line. */
#include "logic_files.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t"
#define OWN_KEY "non"
#define HELD "rows columns solution title author copyright non.catalogue non.license"

enum { PROBED_LINES = 64 };

static const struct field {
    const char *name, *key;
    bool own; /* it goes into the format's own map */
} fields[] = {{"catalogue", "catalogue", true},
              {"title", "title", false},
              {"by", "author", false},
              {"copyright", "copyright", false},
              {"license", "license", true}};

enum { FIELD_COUNT = sizeof fields / sizeof *fields };

static const struct axis {
    const char *clues, *size;
} axes[] = {[PZL_ROW] = {"rows", "height"}, [PZL_COLUMN] = {"columns", "width"}};

enum { AXIS_COUNT = sizeof axes / sizeof *axes };

struct reader {
    struct logic_line line;
    pzl_node *puzzle;
    pzl_node *section;      /* the clues that are being read, if any */
    int axis;               /* and whose they are */
    int sizes[AXIS_COUNT];  /* as declared, or 0 */
    int blanks[AXIS_COUNT]; /* blank lines since the last clue: empty clues, unless they only end the section */
    pzl_node *goal;
};

/* What follows a key at the start of a line, or NULL if the line has another. */
static const char *value_of(const char *line, const char *name)
{
    size_t length = strlen(name);
    if (strncasecmp(line, name, length) != 0 || !strchr(SPACES "\n", line[length]))
        return NULL;
    return line + length + strspn(line + length, SPACES);
}

static int probe(pzl_input *input)
{
    const char *line = logic_first_line(input);
    bool has_size = false, has_clues = false;
    if (!isalpha((unsigned char)*line))
        return PZL_PROBE_NO;
    for (int i = 0; i < PROBED_LINES && *line; i++) {
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            const char *size = value_of(line, axes[axis].size);
            has_size |= size && isdigit((unsigned char)*size);
            has_clues |= value_of(line, axes[axis].clues) != NULL;
        }
        line += strcspn(line, "\n");
        line += strspn(line, "\n");
    }
    return has_size && has_clues ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

/* A value may be in quotes, and has HTML's entities. */
static pzl_node *put_value(struct logic_line *line, pzl_node *map, const char *key, const char *value)
{
    const char *end = value + strlen(value);
    while (end > value && strchr(SPACES, end[-1]))
        end--;
    if (end - value >= 2 && *value == '"' && end[-1] == '"') {
        value++;
        end--;
    }
    pzl_buffer *text = pzl_buffer_new(line->job);
    while (value < end) {
        size_t entity = *value == '&' ? pzl_append_entity(line->job, text, value) : 0;
        pzl_append(text, value, !entity);
        value += entity ? entity : 1;
    }
    return pzl_set_place(pzl_put_text(map, key, pzl_buffer_text(text)), pzl_line_of(line->puzzle), 1);
}

static pzl_result read_clue(struct reader *reader)
{
    struct logic_line *line = &reader->line;
    if (pzl_count(reader->section) + (size_t)reader->blanks[reader->axis] >= LOGIC_MAX_SIDE)
        return logic_check_size(line->job, line->puzzle, LOGIC_MAX_SIDE + 1, 1);
    for (; reader->blanks[reader->axis] > 0; reader->blanks[reader->axis]--)
        pzl_put_list(reader->section, NULL);
    pzl_node *runs = pzl_set_place(pzl_put_list(reader->section, NULL), pzl_line_of(line->puzzle), 1);
    for (; *line->at; line->at += strspn(line->at, SPACES ",")) {
        int run = logic_take_number(&line->at);
        if (run < 0)
            return logic_line_expected(line, "a number");
        if (isalpha((unsigned char)*line->at))
            return logic_line_error(line, "this nonogram has colours; pzl knows only black and white ones");
        if (run > 0)
            pzl_set_place(pzl_put_int(runs, NULL, run), pzl_line_of(runs), 1);
    }
    return PZL_DONE;
}

static pzl_result read_key(struct reader *reader)
{
    struct logic_line *line = &reader->line;
    const char *value;
    reader->section = NULL;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if ((value = value_of(line->at, axes[axis].size))) {
            line->at = value;
            reader->sizes[axis] = logic_take_number(&line->at);
            return reader->sizes[axis] < 0 ? logic_line_expected(line, "a number")
                                           : logic_check_size(line->job, line->puzzle, reader->sizes[axis], 1);
        }
        if (value_of(line->at, axes[axis].clues)) {
            if (pzl_get(reader->puzzle, axes[axis].clues))
                return logic_line_error(line, "`%s` stands twice; a file holds one puzzle", axes[axis].clues);
            reader->axis = axis;
            reader->section = pzl_put_list(reader->puzzle, axes[axis].clues);
            pzl_set_place(reader->section, pzl_line_of(line->puzzle), 1);
        }
    }
    if ((value = value_of(line->at, "goal")))
        reader->goal = put_value(line, line->puzzle, "goal", value);
    for (const struct field *field = fields; field < fields + FIELD_COUNT; field++) {
        if (!(value = value_of(line->at, field->name)))
            continue;
        if (field->own && !pzl_get(reader->puzzle, OWN_KEY))
            pzl_put_map(reader->puzzle, OWN_KEY);
        put_value(line, field->own ? pzl_get(reader->puzzle, OWN_KEY) : reader->puzzle, field->key, value);
    }
    return PZL_DONE;
}

static pzl_result end_section(struct reader *reader, int axis)
{
    pzl_job *job = reader->line.job;
    pzl_node *clues = pzl_get(reader->puzzle, axes[axis].clues);
    size_t size = (size_t)reader->sizes[axis];
    if (!clues)
        return pzl_error(job, reader->puzzle, "malformed", "there is no line `%s`, with clues under it",
                         axes[axis].clues);
    for (int left = reader->blanks[axis]; left > 0 && pzl_count(clues) < size; left--)
        pzl_put_list(clues, NULL);
    if (size && pzl_count(clues) != size)
        return pzl_error(job, clues, "malformed", "`%s` has %zu clues, but the %s is %zu; a blank line counts as one",
                         axes[axis].clues, pzl_count(clues), axes[axis].size, size);
    reader->sizes[axis] = (int)pzl_count(clues);
    return logic_check_size(job, clues, reader->sizes[axis], 1);
}

static pzl_result read_goal(const struct reader *reader)
{
    pzl_job *job = reader->line.job;
    const char *goal = pzl_text(reader->goal);
    int32_t extent[PZL_AXES] = {reader->sizes[PZL_ROW], reader->sizes[PZL_COLUMN], 1};
    size_t area = pzl_grid_volume(extent);
    if (strlen(goal) != area || strspn(goal, "01") != area)
        return pzl_error(job, reader->goal, "malformed", "the goal must be %zu digits, each 0 or 1", area);
    uint8_t *cells = pzl_alloc(job, area, 1);
    if (!cells)
        return PZL_NO_MEMORY;
    for (size_t cell = 0; cell < area; cell++)
        cells[cell] = goal[cell] == '1';
    pzl_node *solution = pzl_set_place(pzl_put_map(reader->puzzle, "solution"), pzl_line_of(reader->goal), 1);
    pzl_picture_put(job, solution, "grid", extent, cells, ".#");
    return PZL_DONE;
}

static pzl_result read_non(pzl_job *job, pzl_input *input)
{
    /* The line's own document holds its place, and the goal until the size is known. */
    struct reader reader = {.line = {.job = job, .puzzle = pzl_document(job)},
                            .puzzle = pzl_set_place(pzl_document(job), 1, 1)};
    struct logic_line *line = &reader.line;
    pzl_result result = pzl_checked(job, PZL_DONE);
    for (size_t number = 1; result == PZL_DONE && (line->text = pzl_read_line(input, NULL)); number++) {
        pzl_set_place(line->puzzle, number, 1);
        line->at = line->text + strspn(line->text, SPACES);
        if (!*line->at)
            reader.blanks[reader.axis] += reader.section && reader.blanks[reader.axis] < LOGIC_MAX_SIDE;
        else if (reader.section && isdigit((unsigned char)*line->at))
            result = read_clue(&reader);
        else if (*line->at != '#')
            result = read_key(&reader);
        result = pzl_checked(job, result);
    }
    if (result == PZL_DONE)
        result = pzl_input_result(input);
    for (int axis = 0; result == PZL_DONE && axis < AXIS_COUNT; axis++)
        result = end_section(&reader, axis);
    if (result == PZL_DONE && reader.goal)
        result = read_goal(&reader);
    result = pzl_checked(job, result);
    return result == PZL_DONE ? pzl_emit(job, reader.puzzle) : result;
}

static void write_field(pzl_buffer *out, const char *name, const char *value)
{
    pzl_print(out, "%s \"", name);
    for (; *value; value++) {
        if (*value == '"' || *value == '&')
            pzl_append_text(out, *value == '"' ? "&quot;" : "&amp;");
        else if (*value == '\n' || *value == '\r')
            pzl_print(out, "&#%d;", *value);
        else
            pzl_append(out, value, 1);
    }
    pzl_append_text(out, "\"\n");
}

static pzl_result write_non(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    logic_warn_of_losses(job, puzzle, "non", HELD);
    for (const struct field *field = fields; field < fields + FIELD_COUNT; field++) {
        const char *value = pzl_text(pzl_get(field->own ? pzl_get(puzzle, OWN_KEY) : puzzle, field->key));
        if (value)
            write_field(out, field->name, value);
    }
    pzl_print(out, "width %zu\nheight %zu\n", pzl_count(pzl_get(puzzle, "columns")),
              pzl_count(pzl_get(puzzle, "rows")));
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const pzl_node *clues = pzl_get(puzzle, axes[axis].clues);
        pzl_print(out, "\n%s\n", axes[axis].clues);
        for (size_t i = 0; i < pzl_count(clues); i++) {
            logic_append_runs(out, pzl_item(clues, i), ",", "0");
            pzl_append_text(out, "\n");
        }
    }
    const char *goal = pzl_text(pzl_find(puzzle, "solution.grid"));
    if (goal) {
        pzl_append_text(out, "\ngoal \"");
        for (; *goal; goal++)
            pzl_append_text(out, *goal == '#' ? "1" : *goal == '.' ? "0" : "");
        pzl_append_text(out, "\"\n");
    }
    return PZL_DONE;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .suffixes = "non",
                                    .type = "nonogram",
                                    .probe = probe,
                                    .read = read_non,
                                    .write = write_non};
    static const pzl_export exports[] = {
        LOGIC_FORMAT_EXPORTS("non", "a nonogram as plain text", &codec),
        {0},
    };
    return exports;
}
