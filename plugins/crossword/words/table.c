#include "table.h"

#include "annotations.h"
#include "chosen.h"
#include "headings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define COLUMN_ADVICE "--answer-column and --clue-column choose others"

static const struct table_row *header_of(const struct word_table *table)
{
    return table->columns.has_header ? &table->sample[table->columns.first_row - 1] : NULL;
}

/* ---- A row, once the columns are known ---- */

/* `end` gets the first column after the clue. */
static struct span whole_clue(struct word_table *table, const struct table_row *row, size_t first, size_t *end)
{
    *end = first == NO_COLUMN ? 0 : first + 1;
    if (!table->columns.clue_is_last || row_cell(row, first + 1).size == 0 || !table->separator)
        return row_cell(row, first);
    if (!table->clue)
        table->clue = pzl_buffer_new(table->job);
    pzl_truncate(table->clue, 0);
    for (*end = first; *end == first || row_cell(row, *end).size > 0; ++*end) {
        pzl_append_text(table->clue, *end > first ? table->separator : "");
        pzl_append(table->clue, row->cells[*end].text, row->cells[*end].size);
    }
    return (struct span){pzl_buffer_text(table->clue), pzl_buffer_length(table->clue)};
}

/* As when two files were joined. */
static bool repeats_header(const struct word_table *table, const struct table_row *row)
{
    const struct table_row *header = header_of(table);
    if (!header || row->count < 2)
        return false;
    for (size_t column = 0; column < row->count; column++)
        if (!span_equals(row_cell(header, column), row->cells[column]))
            return false;
    return true;
}

/* A list may begin with bare words and bring a score or a clue only further down. */
static void find_late_cells(const struct columns *columns, const struct table_row *row, struct span *clue,
                            struct span *number)
{
    const struct block *block = columns->blocks;
    for (size_t column = block->word + 1; column < row->count; column++) {
        int unused;
        struct span cell = row->cells[column];
        if (column == block->score || column == block->clue || (columns->clue_is_last && column > block->clue))
            continue;
        if (!parse_score(cell, &unused))
            *clue = block->clue == NO_COLUMN && clue->size == 0 && !is_part_of_speech(cell) ? cell : *clue;
        else if (block->score == NO_COLUMN && number->size == 0)
            *number = cell;
    }
}

/* Text that stands to the right of all the headings, or of the clue where there are none. */
static pzl_result check_for_unread_cell(struct word_table *table, const struct table_row *row, size_t clue_end)
{
    const struct columns *columns = &table->columns;
    const struct block *last = &columns->blocks[columns->block_count - 1];
    size_t end = columns->has_header ? header_of(table)->count : 0;
    int unused;
    if (!table->by_hand || table->told_of_unread_cell || columns->doubtful_clue || clue_end == 0 ||
        row->count <= (end > clue_end ? end : clue_end) || row->count - 1 == last->word || table->chosen_columns ||
        parse_score(row->cells[row->count - 1], &unused) || is_part_of_speech(row->cells[row->count - 1]))
        return PZL_DONE;
    table->told_of_unread_cell = true;
    return word_table_warn(
        table, "skipped", row->line, row->cells[row->count - 1],
        pzl_format(table->job, "and the rest of column %zu are not read; " COLUMN_ADVICE, row->count));
}

static pzl_result take_block(struct word_table *table, const struct table_row *row, const struct block *block)
{
    const struct columns *columns = &table->columns;
    size_t clue_end;
    struct span word = row_cell(row, block->word);
    struct span clue = whole_clue(table, row, block->clue, &clue_end);
    struct span number = row_cell(row, block->score);
    bool alone = columns->block_count == 1;
    if (word.size == 0 && !alone && clue.size == 0)
        return PZL_DONE;
    if (word.size == 0)
        return word_table_skip(table, row->line, clue.size ? clue : row->cells[row->count - 1],
                               "has no word beside it");
    if (*word.text == '#')
        return word_table_skip(table, row->line, word, "starts with #, which marks a comment");
    if (!columns->has_header && alone && row->count > 1 && !table->chosen_columns)
        find_late_cells(columns, row, &clue, &number);
    if (table->by_hand && clue.size == 0 &&
        (is_section_title(word) || (block->clue != NO_COLUMN && span_rank(word, " across down 가로 세로 "))))
        return word_table_skip(table, row->line, word, "looks like a title");
    int score = WORD_NO_SCORE;
    if (number.size > 0 && !parse_score(number, &score))
        return word_table_skip(table, row->line, number, "is not a score");
    if (number.size > 0 && (score > WORD_MAX_SCORE || score < -WORD_MAX_SCORE))
        return word_table_skip(table, row->line, number, "is beyond the scores from -1000000 to 1000000");
    pzl_result result = word_table_take(table, row->line, word, clue, score);
    bool last = block == &columns->blocks[columns->block_count - 1];
    return result == PZL_DONE && last ? check_for_unread_cell(table, row, clue_end) : result;
}

static pzl_result take_row(struct word_table *table, const struct table_row *row)
{
    const struct block *first = table->columns.blocks;
    int score;
    /* A constructor's list has half a million rows of a word and a score. */
    if (!table->by_hand && row->count == 2 && first->word == 0 && first->score == 1 && row->cells->size > 0 &&
        parse_score(row->cells[1], &score) && abs(score) <= WORD_MAX_SCORE && *row->cells->text != '#')
        return word_table_take(table, row->line, *row->cells, NO_TEXT, score);
    pzl_result result = PZL_DONE;
    for (size_t i = 0; result == PZL_DONE && i < table->columns.block_count && !repeats_header(table, row); i++)
        result = take_block(table, row, &table->columns.blocks[i]);
    return result;
}

/* ---- The first rows of a part ---- */

/* A file of one line, such as "cat, dog, owl", is words and nothing else. */
static bool is_row_of_words(const struct word_table *table)
{
    enum { FEWEST_WORDS = 3 };
    const struct block *block = table->columns.blocks;
    return table->sample_count == 1 && table->sample->count >= FEWEST_WORDS && !table->columns.has_header &&
           block->word == 0 && block->score == NO_COLUMN && !span_count(table->sample->cells[1], ' ') &&
           !is_part_of_speech(table->sample->cells[1]) && !table->chosen_columns;
}

/* Whether the words are counted off from "a." or "1", so that "e. coli" is an item and no name. */
static bool is_counted_off(const struct word_table *table)
{
    size_t marked = 0;
    bool starts = false;
    for (size_t row = table->columns.first_row; row < table->sample_count; row++) {
        struct span word = row_cell(&table->sample[row], table->columns.blocks->word);
        starts = marked > 0 ? starts : has_first_marker(word);
        marked += marker_size(word, true) > 0;
    }
    return starts && marked > 1 && 2 * marked > table->sample_count - table->columns.first_row;
}

/* What else the rows could be, where nothing in them says so; or NULL. */
static const char *other_reading(const struct word_table *table)
{
    enum { FEWEST_ROWS = 3, LONE_LINE_SPACES = 4 };
    const struct columns *columns = &table->columns;
    const struct table_row *rows = table->sample + columns->first_row;
    size_t count = table->sample_count - columns->first_row;
    size_t phrases = 0;
    size_t hyphens = 0;
    size_t long_clues = 0;
    for (size_t i = 0; i < count; i++) {
        struct annotated_word parts =
            split_annotations(row_cell(&rows[i], columns->blocks->word), table->doubtful_markers, true);
        struct span clue = parts.clue.size ? parts.clue : row_cell(&rows[i], columns->blocks->clue);
        phrases += clue.size == 0 && span_count(parts.word, ' ') >= (count > 1 ? 2 : LONE_LINE_SPACES);
        hyphens += clue.size == 0 && span_count(parts.word, '-') > 0;
        long_clues += i > 0 && span_count(clue, ' ') > 0;
    }
    if (count > 0 && (phrases == count || (hyphens == count && count > 1)))
        return "is read as one answer; put each word on its own line, and a colon before a clue";
    struct span first_clue = count > FEWEST_ROWS ? row_cell(rows, columns->blocks->clue) : NO_TEXT;
    if (!columns->has_header && first_clue.size > 0 && !span_count(first_clue, ' ') && long_clues == count - 1 &&
        !islower((unsigned char)*row_cell(rows, columns->blocks->word).text))
        return "is read as a word; if it is a heading, name it with --answer-column";
    return NULL;
}

static pzl_result report_doubts(struct word_table *table)
{
    const struct columns *columns = &table->columns;
    const struct block *block = columns->blocks;
    const struct table_row *header = header_of(table);
    pzl_result result = PZL_DONE;
    for (size_t i = 0; result == PZL_DONE && i < columns->first_row - columns->has_header; i++) {
        const struct table_row *row = &table->sample[i];
        if (!header || columns->doubtful_header || block->clue == NO_COLUMN)
            result = word_table_skip(table, row->line, row->cells[row->count - 1], "looks like a title");
        else if (row_cell(row, block->word).size > 0 && row_cell(row, block->clue).size > 0)
            result = word_table_skip(table, row->line, row->cells[block->word], "stands above the headings");
    }
    if (result == PZL_DONE && header && columns->doubtful_header)
        result = word_table_skip(table, header->line, row_cell(header, block->word), "looks like a heading");
    const struct table_row *first = header ? header : &table->sample[columns->first_row];
    const char *other = table->by_hand ? other_reading(table) : NULL;
    const struct table_row *top = &table->sample[columns->first_row];
    if (result == PZL_DONE && other)
        result = word_table_warn(table, "ambiguous", top->line, row_cell(top, block->word), other);
    if (result != PZL_DONE || !columns->doubtful_clue || block->clue == NO_COLUMN)
        return result;
    return word_table_warn(
        table, "ambiguous", first->line, row_cell(first, block->clue),
        pzl_format(table->job, "and the rest of column %zu are taken for the clues to column %zu; " COLUMN_ADVICE,
                   block->clue + 1, block->word + 1));
}

static pzl_result take_sample(struct word_table *table)
{
    struct table_rows sample = {table->sample, table->sample_count};
    if (table->has_columns || sample.count == 0)
        return PZL_DONE;
    table->columns = find_columns(sample, table->spreadsheet);
    table->has_columns = true;
    pzl_result result =
        table->chosen_columns ? choose_columns(table->job, table->file, sample, &table->columns) : PZL_DONE;
    table->doubtful_markers = is_counted_off(table);
    if (result == PZL_DONE && is_row_of_words(table)) {
        for (size_t column = 0; result == PZL_DONE && column < sample.rows->count; column++)
            if (sample.rows->cells[column].size > 0)
                result = word_table_take(table, sample.rows->line, sample.rows->cells[column], NO_TEXT, WORD_NO_SCORE);
        return result;
    }
    if (result == PZL_DONE)
        result = report_doubts(table);
    for (size_t row = table->columns.first_row; result == PZL_DONE && row < sample.count; row++)
        result = take_row(table, &table->sample[row]);
    return result;
}

static pzl_result keep_in_sample(struct word_table *table, const struct table_row *row)
{
    size_t bytes = 0;
    for (size_t column = 0; column < row->count; column++)
        bytes += row->cells[column].size + 1;
    struct span *cells = pzl_alloc(table->job, 1, row->count * sizeof *cells + bytes);
    if (!cells)
        return PZL_NO_MEMORY;
    char *text = (char *)(cells + row->count);
    for (size_t column = 0; column < row->count; column++) {
        struct span cell = row->cells[column];
        cells[column] = (struct span){memcpy(text, cell.text, cell.size), cell.size};
        text += cell.size + 1;
    }
    table->sample[table->sample_count++] = (struct table_row){row->line, row->count, cells, row->underlined};
    return table->sample_count < SAMPLE_ROWS ? PZL_DONE : take_sample(table);
}

/* Lines count afresh on each sheet. What is above a first header is only its title. */
static bool starts_part(const struct word_table *table, const struct table_row *row)
{
    if (row->line <= table->last_line)
        return true;
    if (!table->by_hand || !is_plain_header(row))
        return false;
    bool follows_words = table->has_columns || table->sample_count > MOST_TITLE_ROWS;
    for (size_t i = 0; i < table->sample_count && !follows_words; i++)
        follows_words = is_plain_header(&table->sample[i]);
    return follows_words;
}

/* A lone # before more cells heads a column of row numbers, and "#1" may be such a number or start a clue. */
static pzl_result pass_over_comment(struct word_table *table, const struct table_row *row, bool *is_comment)
{
    struct span first = *row->cells;
    *is_comment = first.size > 0 && *first.text == '#' &&
                  (row->count == 1 || (first.size > 1 && !isdigit((unsigned char)first.text[1])));
    if (!*is_comment || table->reading->installed)
        return PZL_DONE;
    bool looks_like_word = first.size > 1 && !strchr(" \t#!-=", first.text[1]);
    bool looks_like_row = table->spreadsheet && row->count > 1 && table->sample_count > 0;
    if (table->by_hand && (looks_like_word || looks_like_row))
        return word_table_skip(table, row->line, first, "starts with #, which marks a comment");
    table->first_comment = table->comments++ ? table->first_comment : row->line;
    return PZL_DONE;
}

pzl_result word_table_add(struct word_table *table, size_t line, struct span *cells, size_t count, bool underlined)
{
    for (size_t column = 0; column < count; column++)
        cells[column] = span_trimmed(cells[column]);
    while (count > 0 && cells[count - 1].size == 0)
        count--;
    if (count == 0)
        return PZL_DONE;
    struct table_row row = {line, count, cells, underlined};
    bool is_comment;
    pzl_result result = pass_over_comment(table, &row, &is_comment);
    if (result != PZL_DONE || is_comment)
        return result;
    if (starts_part(table, &row)) {
        result = take_sample(table);
        table->sample_count = 0;
        table->has_columns = table->told_of_unread_cell = false;
    }
    table->last_line = line;
    if (result != PZL_DONE)
        return result;
    return table->has_columns ? take_row(table, &row) : keep_in_sample(table, &row);
}

pzl_result word_table_end(struct word_table *table)
{
    pzl_result result = take_sample(table);
    if (result == PZL_DONE && table->comments > 0)
        pzl_note(table->job, "%s: line %zu%s # and %s", table->file, table->first_comment,
                 table->comments > 1 ? pzl_format(table->job, " and %zu more start with", table->comments - 1)
                                     : " starts with",
                 table->comments > 1 ? "are taken for comments" : "is taken for a comment");
    if (result != PZL_DONE || table->warnings <= MOST_LIST_WARNINGS)
        return result;
    return pzl_report(table->job, PZL_FINDING(.severity = PZL_WARNING, .code = "skipped", .file = table->file),
                      "%zu more lines are skipped or in doubt", table->warnings - MOST_LIST_WARNINGS);
}
