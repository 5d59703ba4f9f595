#include "annotations.h"
#include "chosen.h"
#include "table.h"

#include <string.h>
#include <strings.h>

enum layout {
    LAYOUT_SEMICOLONS, /* also a list of bare words */
    LAYOUT_TABS,
    LAYOUT_COMMAS,
    LAYOUT_BAR,
    /* These split a line only once: "cat: a pet", "CAT 50". */
    LAYOUT_COLON,
    LAYOUT_EQUALS,
    LAYOUT_HYPHEN,
    LAYOUT_DASH,
    LAYOUT_LONG_DASH,
    LAYOUT_SPACE_AND_SCORE,
    LAYOUT_MARKDOWN,
    LAYOUTS = LAYOUT_MARKDOWN /* those that are voted for */
};

static const char *const separators[LAYOUTS] = {";", "\t", ",", "|", ":", "=", " - ", " – ", "—", " "};

/* Enough for a file that is one line of words with commas between them. */
enum { MOST_CELLS = 1024 };

/* In bytes: some thousands of words with their clues. */
enum { LONGEST_TYPED_LIST = 128 << 10 };

static const char *last_space_before_score(struct span line)
{
    const char *space = memrchr(line.text, ' ', line.size);
    int score;
    bool has_score =
        space && parse_score((struct span){space + 1, line.size - (size_t)(space + 1 - line.text)}, &score);
    return has_score ? space : NULL;
}

static const char *find_layout(struct span line, enum layout layout)
{
    if (layout == LAYOUT_SPACE_AND_SCORE)
        return last_space_before_score(line);
    if (layout <= LAYOUT_TABS)
        return memchr(line.text, *separators[layout], line.size);
    return find_separator(line, separators[layout]);
}

static struct span line_at(const char *text, const char *end)
{
    const char *feed = memchr(text, '\n', (size_t)(end - text));
    return (struct span){text, (size_t)((feed ? feed : end) - text)};
}

/* The |---|---| under the header of a Markdown table. */
static bool is_table_rule(struct span line)
{
    size_t bars = span_count(line, '|');
    size_t dashes = span_count(line, '-');
    return bars > 0 && dashes > 0 && bars + dashes + span_count(line, ':') + span_count(line, ' ') == line.size;
}

/* The separator that comes first in most of the first lines. A phrase may have a comma or a colon in it, so those count
 * only if half of the lines have them, but never a tab or a semicolon. `sampled` gets the bytes looked at. */
static enum layout guess_layout(const char *text, size_t size, size_t *sampled)
{
    size_t votes[LAYOUTS] = {0};
    size_t lines = 0;
    for (*sampled = 0; *sampled < size && lines < SAMPLE_ROWS;) {
        struct span line = line_at(text + *sampled, text + size);
        *sampled += line.size + 1;
        if (line.size == 0 || line.text[0] == '#')
            continue;
        if (is_table_rule(line))
            return LAYOUT_MARKDOWN;
        lines++;
        enum layout first = LAYOUTS;
        const char *first_at = NULL;
        for (enum layout layout = 0; layout < LAYOUTS; layout++) {
            const char *at = find_layout(line, layout);
            if (at && (!first_at || at < first_at) && (layout != LAYOUT_SPACE_AND_SCORE || !first_at)) {
                first = layout;
                first_at = at;
            }
        }
        if (first_at)
            votes[first]++;
    }
    enum layout best = LAYOUT_SEMICOLONS;
    for (enum layout layout = 0; layout < LAYOUTS; layout++) {
        if (votes[layout] > votes[best] && (layout == LAYOUT_TABS || 2 * votes[layout] >= lines))
            best = layout;
    }
    *sampled = *sampled < size ? *sampled : size;
    return best;
}

/* The clue may have the separator in it, so the line is split only until the word and any part of speech are past. */
static size_t split_before_clue(struct span line, enum layout layout, struct span cells[MAX_COLUMNS])
{
    size_t count = 0;
    bool has_word = false;
    for (const char *at; count + 1 < MAX_COLUMNS && (at = find_layout(line, layout));) {
        struct span cell = span_trimmed(span_head(line, (size_t)(at - line.text)));
        int score;
        if (has_word && !is_part_of_speech(cell))
            break;
        has_word |= count > 0 || !(parse_score(cell, &score) || is_marker(cell));
        cells[count++] = cell;
        line = span_tail(line, (size_t)(at - line.text) + strlen(separators[layout]));
    }
    cells[count] = line;
    return count + 1;
}

/* Markdown writes a bar within a cell as \|. */
static size_t split_markdown(struct span line, struct span cells[MAX_COLUMNS])
{
    line = span_trimmed(line);
    size_t count = 0;
    size_t start = span_starts_with(line, "|");
    for (size_t at = start; at < line.size && count + 1 < MAX_COLUMNS; at++) {
        if (line.text[at] == '|' && (at == 0 || line.text[at - 1] != '\\')) {
            cells[count++] = (struct span){line.text + start, at - start};
            start = at + 1;
        }
    }
    cells[count] = span_tail(line, start);
    return count + 1;
}

static size_t split_line(struct span line, enum layout layout, struct span cells[MAX_COLUMNS])
{
    if (layout == LAYOUT_MARKDOWN)
        return split_markdown(line, cells);
    if (layout > LAYOUT_BAR)
        return split_before_clue(line, layout, cells);
    const char *end = line.text + line.size;
    char separator = separators[layout][0];
    if (layout == LAYOUT_SEMICOLONS && memchr(line.text, '\t', line.size) && !memchr(line.text, ';', line.size))
        separator = '\t';
    size_t count = 0;
    for (const char *at = line.text;; at++) {
        const char *stop = count + 1 < MAX_COLUMNS ? memchr(at, separator, (size_t)(end - at)) : NULL;
        cells[count++] = (struct span){at, (size_t)((stop ? stop : end) - at)};
        if (!stop)
            return count;
        at = stop;
    }
}

static pzl_result take_line(struct word_table *table, size_t number, struct span line, const char *end,
                            enum layout layout)
{
    bool underlined = false;
    if (layout == LAYOUT_MARKDOWN) {
        struct span words = span_trimmed(line);
        if (is_table_rule(line))
            return PZL_DONE;
        if (words.size > 0 && *words.text != '#' && !span_count(words, '|'))
            return word_table_skip(table, number, words, "is outside the table");
        const char *next = line.text + line.size + 1;
        underlined = next < end && is_table_rule(line_at(next, end));
    }
    struct span cells[MAX_COLUMNS];
    return word_table_add(table, number, cells, split_line(line, layout, cells), underlined);
}

static pzl_result read_lines(struct word_table *table, pzl_input *input, enum layout layout)
{
    enum { LINES_PER_TICK = 4096 };
    size_t size;
    const char *text = pzl_read_text(input, &size);
    if (!text)
        return pzl_input_result(input);
    table->separator = layout == LAYOUT_SEMICOLONS ? "; " : layout == LAYOUT_BAR ? " | " : NULL;
    struct word_list *list = table->by_hand ? NULL : table->reading->list;
    const char *end = text + size;
    pzl_result result = PZL_DONE;
    for (size_t number = 1; result == PZL_DONE && text < end; number++) {
        if (list && table->has_columns && table->columns.blocks->word == 0 && table->sample->count == 1)
            word_list_add_plain_lines(list, &text, end, &number);
        struct span line = line_at(text, end);
        result = take_line(table, number, line, end, layout);
        text += line.size + 1;
        if (result == PZL_DONE && number % LINES_PER_TICK == 0)
            result = pzl_tick(table->job);
    }
    return result;
}

static pzl_result read_sheet_row(pzl_job *job, const pzl_row *row, void *table)
{
    struct span cells[MOST_CELLS];
    size_t count = row->count;
    while (count > MOST_CELLS && (!row->cells[count - 1] || !*row->cells[count - 1]))
        count--;
    if (count > MOST_CELLS)
        return pzl_report(job, PZL_FINDING(.code = "limit", .line = row->line),
                          "a row of a word list may have %d cells at most; give each word its own line", MOST_CELLS);
    for (size_t column = 0; column < count; column++) {
        const char *text = row->cells[column] ? row->cells[column] : "";
        cells[column] = (struct span){text, strlen(text)};
    }
    pzl_result result = pzl_tick(job);
    return result == PZL_DONE ? word_table_add(table, row->line, cells, count, false) : result;
}

static bool has_suffix(const char *name, const char *suffix)
{
    size_t length = strlen(name);
    return length >= strlen(suffix) && strcasecmp(name + length - strlen(suffix), suffix) == 0;
}

/* Whether a spreadsheet program may have put cells in quotes. `pzl dict import` never does, whatever a clue holds. */
static bool has_quoted_cells(const char *text, size_t sampled, enum layout layout)
{
    static const char imported_header[] = "word\tscore\tclue\n";
    if (layout > LAYOUT_COMMAS)
        return false;
    if (memmem(text, sampled, imported_header, sizeof imported_header - 1))
        return strstr(text, "\t\"\"\"") != NULL;
    const char opening[] = {separators[layout][0], '"', '\0'};
    if (layout == LAYOUT_TABS && strstr(text, opening))
        return true;
    return text[0] == '"' || memmem(text, sampled, "\n\"", 2) || memmem(text, sampled, opening, 2);
}

static enum word_verdict add_word(void *list, const struct word_entry *entry, size_t line)
{
    (void)line;
    return word_list_add(list, entry);
}

static bool is_document(const char *text)
{
    return text[0] == '{' || text[0] == '<' || (text[0] == '[' && strchr("\"{[\n", text[1])) ||
           strncmp(text, "pzl: 1\n", strlen("pzl: 1\n")) == 0 ||
           strncmp(text, "type: crossword\n", strlen("type: crossword\n")) == 0;
}

bool words_are_few(pzl_input *input)
{
    size_t size;
    pzl_peek_text(input, &size);
    return size <= LONGEST_TYPED_LIST;
}

pzl_result words_read_as(pzl_job *job, pzl_input *input, struct word_reading *reading)
{
    const char *name = pzl_input_name(input);
    size_t size;
    const char *text = pzl_peek_text(input, &size);
    if (is_document(text))
        return pzl_report(job, PZL_FINDING(.code = "malformed", .file = name, .line = 1),
                          "this is not a word list: give one word a line, WORD;SCORE, or a table of words and clues");
    if (reading->list) {
        reading->visit = add_word;
        reading->context = reading->list;
    }
    size_t sampled;
    enum layout layout = guess_layout(text, size, &sampled);
    struct word_table table = {.job = job, .file = name, .reading = reading};
    table.by_hand = words_are_few(input) && !reading->installed;
    table.chosen_columns = reading->chosen_columns && columns_are_chosen(job);
    table.spreadsheet = size == 0 || has_suffix(name, ".csv") || has_suffix(name, ".csv.gz");
    pzl_result result;
    if (layout != LAYOUT_MARKDOWN &&
        (table.spreadsheet || layout == LAYOUT_COMMAS || has_quoted_cells(text, sampled, layout))) {
        table.separator = layout == LAYOUT_COMMAS ? ", " : NULL;
        result = pzl_read_rows(job, input, read_sheet_row, &table);
    } else {
        table.spreadsheet = has_suffix(name, ".tsv");
        result = read_lines(&table, input, layout);
    }
    return result == PZL_DONE ? word_table_end(&table) : result;
}

pzl_result words_visit(pzl_job *job, pzl_input *input, word_visitor *visit, void *context)
{
    return words_read_as(job, input,
                         &(struct word_reading){.visit = visit, .context = context, .chosen_columns = true});
}

pzl_result words_read(pzl_job *job, pzl_input *input, struct word_list *list)
{
    return words_read_as(job, input, &(struct word_reading){.list = list, .chosen_columns = true});
}
