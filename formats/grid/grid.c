/* A crossword's grid as plain text, and nothing else: a line for each row. With --type it is a logic puzzle's. */

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <pzl/kits/rules.h>
#include <string.h>

#define SPACES " \t\r"

/* What one pass over the text finds out. */
struct survey {
    size_t rows, columns;
    size_t first_line;
    size_t odd_line, odd_columns; /* the first row that is not as long as the first, if any */
    size_t gap_line;              /* the first row after a blank line between rows, if any */
    bool has_marks;               /* '#', '*', '.' or '_' */
    bool has_symbols;             /* neither marks nor letters nor digits */
    bool has_words;               /* spaces between groups of cells, as in prose */
    bool only_o_and_x;
    bool spaced;            /* between the cells */
    bool has_capitals_only; /* no lower case, and nothing beyond ASCII */
};

static size_t survey_row(const char **text, struct survey *survey)
{
    size_t cells = 0;
    size_t groups = 0;
    const char *at = *text + strspn(*text, SPACES);
    for (bool after_space = true; *at && *at != '\n'; cells++) {
        uint32_t code_point;
        pzl_code_point(at, &code_point);
        size_t size = pzl_letter_size(at);
        bool mark = strchr("#*._", *at) != NULL;
        survey->has_marks |= mark;
        survey->has_symbols |= !mark && !pzl_is_alphanumeric(code_point);
        survey->only_o_and_x &= size == 1 && strchr("OXox", *at);
        survey->has_capitals_only &= size == 1 && !islower((unsigned char)*at);
        groups += after_space;
        size_t spaces = strspn(at + size, SPACES);
        after_space = spaces > 0;
        at += size + spaces;
    }
    survey->spaced |= groups > 1;
    survey->has_words |= groups > 1 && groups < cells;
    *text = at + (*at == '\n');
    return cells;
}

/* Stops as soon as the text is known not to be a grid. */
static struct survey survey_text(const char *text)
{
    struct survey survey = {.only_o_and_x = true, .has_capitals_only = true};
    for (size_t line = 1; *text && !survey.odd_line && !survey.gap_line && survey.rows <= CROSSWORD_MAX_SIDE; line++) {
        size_t cells = survey_row(&text, &survey);
        if (cells == 0)
            continue;
        if (survey.rows == 0) {
            survey.first_line = line;
            survey.columns = cells;
        } else if (cells != survey.columns) {
            survey.odd_line = line;
            survey.odd_columns = cells;
        } else if (line != survey.first_line + survey.rows) {
            survey.gap_line = line;
        }
        survey.rows++;
    }
    return survey;
}

static int probe(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    if (*text == '{' || *text == '<') /* which spares JSON and XML the survey */
        return PZL_PROBE_NO;
    struct survey survey = survey_text(text);
    if (survey.rows < 2 || survey.columns < 2 || survey.odd_line || survey.gap_line || survey.has_words ||
        survey.has_symbols)
        return PZL_PROBE_NO;
    /* Letters alone may be a list of words, unless they are set out as a grid is and make a square. */
    bool likely = survey.has_marks || survey.only_o_and_x ||
                  (survey.rows == survey.columns && (survey.has_capitals_only || survey.spaced));
    return likely ? PZL_PROBE_LIKELY : PZL_PROBE_PERHAPS;
}

static void read_cell(struct crossword *puzzle, struct crossword_cell *cell, const char *letter, size_t size,
                      bool pattern)
{
    char mark = size == 1 ? *letter : 'A';
    if (pattern ? mark == 'X' || mark == 'x' : mark == '#' || mark == '*')
        cell->kind = CROSSWORD_BLOCK;
    else if (mark == '_')
        cell->kind = CROSSWORD_VOID;
    else if (!pattern && mark != '.')
        cell->answer = crossword_letters(puzzle->job, letter, size);
}

/* Whether each column could be a word, as few do that merely run down a list. */
static bool columns_have_vowels(const struct crossword *puzzle)
{
    for (size_t column = 0; column < puzzle->columns; column++) {
        size_t row = 0;
        while (row < puzzle->rows && !strpbrk(crossword_cell_at(puzzle, row, column)->answer, "AEIOUY"))
            row++;
        if (row == puzzle->rows)
            return false;
    }
    return true;
}

/* Whether the first row or column counts 1, 2, 3 to its end, but for a corner, beside a grid that has letters. */
static bool starts_with_labels(const struct crossword *puzzle, size_t step, size_t count)
{
    enum { FEWEST_LABELS = 3 };
    const char *first = puzzle->cells[step].answer;
    const char *inside = puzzle->cells[puzzle->area - 1].answer;
    if (count < FEWEST_LABELS || !first || !strchr("12", *first) || (inside && isdigit((unsigned char)*inside)))
        return false;
    for (size_t i = 1; i < count; i++) {
        const char *label = puzzle->cells[i * step].answer;
        if (!label || (size_t)(*label - '0') != (*first - '0' + i - 1) % 10)
            return false;
    }
    return true;
}

static void report_doubts(const struct crossword *puzzle, const struct survey *survey, const char *name)
{
    pzl_job *job = puzzle->job;
    const pzl_finding *doubt = PZL_FINDING(.severity = PZL_WARNING, .code = "ambiguous", .line = survey->first_line);
    const char *suffix = strrchr(name, '.');
    if (pzl_option_given(job, "from") || (suffix && strcmp(suffix, ".grid") == 0) || pzl_out_of_memory(job))
        return;
    if (starts_with_labels(puzzle, 1, puzzle->columns) || starts_with_labels(puzzle, puzzle->columns, puzzle->rows))
        pzl_report(job, doubt, "the numbers along the edge are read as answers; if they are labels, remove them");
    if (survey->has_marks || survey->only_o_and_x || survey->spaced)
        return;
    const char *message = pzl_format(job,
                                     "these %zu lines are read as the rows of a grid (--from grid says so); a list of "
                                     "words goes to `pzl generate crossword --words FILE`",
                                     puzzle->rows);
    if (survey->has_capitals_only && columns_have_vowels(puzzle))
        pzl_note(job, "%s", message);
    else
        pzl_report(job, doubt, "%s", message);
}

static pzl_result emit_logic_puzzle(pzl_job *job, const char *type, const char *text)
{
    pzl_node *puzzle = pzl_set_place(pzl_document(job), 1, 1);
    pzl_put_text(puzzle, "type", type);
    return pzl_set_place(pzl_put_text(puzzle, "grid", text), 1, 1) ? pzl_emit(job, puzzle) : pzl_failure(job);
}

static pzl_result read_grid(pzl_job *job, pzl_input *input)
{
    const char *text = pzl_read_text(input, NULL);
    if (!text)
        return pzl_input_result(input);
    const char *type = pzl_option_text(job, "type", NULL);
    if (type && pzl_interface(job, type, PZL_LOGIC))
        return emit_logic_puzzle(job, type, text);
    struct survey survey = survey_text(text);
    if (survey.odd_line)
        return pzl_report(job, PZL_FINDING(.code = "malformed", .line = survey.odd_line, .column = 1),
                          "this row has %zu cells, but the first has %zu", survey.odd_columns, survey.columns);
    if (survey.gap_line)
        return pzl_report(job, PZL_FINDING(.code = "malformed", .line = survey.gap_line, .column = 1),
                          "a blank line stands before this row; a grid file holds one grid, with no gaps");
    struct crossword *puzzle = crossword_new(job, survey.rows, survey.columns);
    if (!puzzle)
        return pzl_failure(job);
    puzzle->grid_line = survey.first_line;
    for (size_t i = 0; i < puzzle->area; i++) {
        text += strspn(text, SPACES "\n");
        size_t size = pzl_letter_size(text);
        read_cell(puzzle, &puzzle->cells[i], text, size, survey.only_o_and_x);
        text += size;
    }
    report_doubts(puzzle, &survey, pzl_input_name(input));
    return crossword_emit(puzzle);
}

static const struct crossword_format format = {.name = "grid",
                                               .holds = CROSSWORD_HOLDS_ANSWERS | CROSSWORD_HOLDS_VOIDS};

/* Such a letter would come back as something else, or keep the file from being recognised. */
static bool is_symbol(const char *answer)
{
    uint32_t code_point;
    size_t size;
    return answer && pzl_code_point(answer, &code_point) &&
           (!pzl_is_alphanumeric(code_point) || crossword_shown_letter(answer, &size) != answer || answer[size]);
}

static pzl_result write_grid(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    struct crossword *puzzle = crossword_read(job, document);
    if (!puzzle)
        return pzl_failure(job);
    pzl_result result = crossword_fit(puzzle, &format);
    if (result != PZL_DONE)
        return result;
    for (size_t i = 0; i < puzzle->area; i++) {
        struct crossword_cell *cell = &puzzle->cells[i];
        if (is_symbol(cell->answer)) {
            crossword_lose(puzzle, &format, "the symbol %s at %s: the cell is left empty", cell->answer,
                           crossword_cell_name(puzzle, i));
            cell->answer = NULL;
        }
    }
    size_t start = pzl_buffer_length(out);
    crossword_append_grid(out, puzzle);
    const char *picture = pzl_buffer_text(out) + start;
    if (*picture && !picture[strspn(picture, "OX\n")])
        return crossword_refuse(puzzle, &format, "a grid of nothing but O and X, which would be read as a pattern");
    return PZL_DONE;
}

static const pzl_codec codec = {
    .size = sizeof codec,
    .suffixes = "grid",
    .type = "crossword",
    .probe = probe,
    .read = read_grid,
    .write = write_grid,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "grid", .summary = "a crossword's grid as plain text",
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "grid", .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}
