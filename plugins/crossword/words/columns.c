#include "columns.h"

#include "annotations.h"
#include "headings.h"

#include <ctype.h>
#include <string.h>

/* The headings of a table's columns. One with no header has only unknown ones. */
struct header {
    struct heading headings[MAX_COLUMNS];
    size_t filled, known;
    size_t best[HEADING_OTHER + 1]; /* the first column with the best name of each kind, or NO_COLUMN */
};

size_t filled_cells(const struct table_row *row)
{
    size_t filled = 0;
    for (size_t column = 0; column < row->count; column++)
        filled += row->cells[column].size > 0;
    return filled;
}

static struct table_rows rows_after(struct table_rows sample, size_t count)
{
    return (struct table_rows){sample.rows + count, sample.count - count};
}

/* ---- By their contents ---- */

struct column_tally {
    size_t filled, numbers, spaces;
    size_t labels;     /* list markers and pronunciations */
    size_t parts;      /* of speech */
    size_t lower_case; /* cells that start so */
};

static bool is_pronunciation(struct span cell)
{
    return cell.size > 2 && ((*cell.text == '[' && cell.text[cell.size - 1] == ']' && !span_count(cell, ' ')) ||
                             (*cell.text == '/' && cell.text[cell.size - 1] == '/'));
}

static struct column_tally tally_column(struct table_rows sample, size_t column)
{
    struct column_tally tally = {0};
    for (size_t row = 0; row < sample.count; row++) {
        struct span cell = row_cell(&sample.rows[row], column);
        if (cell.size == 0)
            continue;
        int score;
        struct span word = split_annotations(cell, false, false).word;
        tally.filled++;
        tally.numbers += parse_score(cell, &score);
        tally.parts += is_part_of_speech(cell);
        tally.labels += is_marker(cell) || is_pronunciation(cell) ||
                        (column == 0 && cell.size == 1 && isalpha((unsigned char)*cell.text));
        tally.lower_case += word.size > 0 && islower((unsigned char)*word.text);
        tally.spaces += span_count(word, ' ');
    }
    return tally;
}

/* In a list about grammar, "noun" and "verb" are the words. */
static bool holds_labels(struct table_rows sample, size_t column, struct column_tally tally, bool after_word)
{
    if (3 * tally.labels > 2 * tally.filled)
        return after_word || tally_column(sample, column + 1).filled > 0;
    return 3 * tally.parts > 2 * tally.filled && (after_word || tally_column(sample, column + 2).filled > 0);
}

/* Fills in what a block lacks from the columns that have no known heading. The first with text has the words and the
 * second the clues, unless they plainly are the other way round. Numbers before the words only count the rows. Returns
 * how many more columns are full of text. */
static size_t guess_block(struct table_rows sample, const struct header *header, size_t first, size_t end,
                          struct block *block)
{
    bool may_reverse = block->word == NO_COLUMN && block->clue == NO_COLUMN;
    struct column_tally words = {0};
    size_t spare = 0;
    for (size_t column = first; column < end; column++) {
        struct column_tally tally = tally_column(sample, column);
        bool has_word = block->word != NO_COLUMN;
        if (header->headings[column].kind > HEADING_VAGUE || column == block->word || tally.filled == 0 ||
            (!has_word && 2 * tally.filled < sample.count))
            continue;
        if (2 * tally.numbers >= tally.filled + !has_word) {
            if (has_word && column > block->word && block->score == NO_COLUMN && header->filled == 0)
                block->score = column;
        } else if (holds_labels(sample, column, tally, has_word)) {
            continue;
        } else if (!has_word) {
            block->word = column;
            words = tally;
        } else if (block->clue == NO_COLUMN) {
            bool reversed = may_reverse && words.spaces > words.filled && 4 * tally.spaces < tally.filled &&
                            2 * tally.filled > words.filled;
            block->clue = reversed ? block->word : column;
            block->word = reversed ? column : block->word;
        } else {
            spare += 2 * tally.filled > sample.count;
        }
    }
    return spare;
}

static size_t width_of(struct table_rows sample)
{
    size_t width = 0;
    for (size_t row = 0; row < sample.count; row++)
        width = sample.rows[row].count > width ? sample.rows[row].count : width;
    return width < MAX_COLUMNS ? width : MAX_COLUMNS;
}

/* Empty columns part blocks, if each has words and clues of its own. */
static bool guess_blocks(struct table_rows sample, const struct header *header, struct columns *columns)
{
    size_t width = width_of(sample);
    size_t count = 0;
    for (size_t first = 0, end = 0; first < width && count < MAX_BLOCKS; first = ++end) {
        while (end < width && tally_column(sample, end).filled > 0)
            end++;
        if (end == first)
            continue;
        struct block *block = &columns->blocks[count++];
        *block = (struct block){NO_COLUMN, NO_COLUMN, NO_COLUMN};
        size_t rows = sample.count;
        while (rows > 1 && sample.rows[rows - 1].count <= first)
            rows--;
        if (guess_block((struct table_rows){sample.rows, rows}, header, first, end, block) || block->clue == NO_COLUMN)
            return false;
    }
    columns->block_count = count;
    return count > 1;
}

static void guess_columns(struct table_rows sample, const struct header *header, struct columns *columns)
{
    if (guess_blocks(sample, header, columns))
        return;
    struct block *block = columns->blocks;
    *block = (struct block){NO_COLUMN, NO_COLUMN, NO_COLUMN};
    columns->block_count = 1;
    columns->doubtful_clue = guess_block(sample, header, 0, width_of(sample), block) > 0;
    block->word = block->word == NO_COLUMN ? 0 : block->word;
    size_t longer_rows = 0;
    for (size_t row = 0; block->clue != NO_COLUMN && row < sample.count; row++)
        longer_rows += sample.rows[row].count > block->clue + 1;
    columns->clue_is_last = block->clue != NO_COLUMN && block->clue > block->word && 2 * longer_rows <= sample.count &&
                            (block->score == NO_COLUMN || block->score < block->clue);
}

/* ---- By their headings ---- */

static void read_header(const struct table_row *row, bool by_endings, struct header *header)
{
    *header = (struct header){.filled = filled_cells(row)};
    for (enum heading_kind kind = HEADING_UNKNOWN; kind <= HEADING_OTHER; kind++)
        header->best[kind] = NO_COLUMN;
    for (size_t column = 0; column < row->count && column < MAX_COLUMNS; column++) {
        struct heading heading = heading_of(row->cells[column]);
        if (by_endings && heading.kind == HEADING_UNKNOWN)
            heading = heading_by_ending(row->cells[column]);
        header->headings[column] = heading;
        size_t *best = &header->best[heading.kind];
        header->known += heading.kind != HEADING_UNKNOWN;
        if (row->cells[column].size > 0 && (*best == NO_COLUMN || heading.rank < header->headings[*best].rank))
            *best = column;
    }
}

static bool has(const struct header *header, enum heading_kind kind)
{
    return header->best[kind] != NO_COLUMN;
}

static bool names_word_and_more(const struct header *header)
{
    return has(header, HEADING_WORD) && (has(header, HEADING_CLUE) || has(header, HEADING_SCORE));
}

/* Such as "word, Part of a sentence", in which every word could be in a heading. */
static bool is_written_as_entry(const struct table_row *row, const struct header *header)
{
    return row->count == 2 && row->cells[0].size > 0 && islower((unsigned char)*row->cells[0].text) &&
           isupper((unsigned char)*row->cells[1].text) &&
           (span_count(row->cells[1], ' ') || !names_word_and_more(header));
}

bool is_plain_header(const struct table_row *row)
{
    struct header header;
    if (row->underlined || row->count < 2)
        return row->underlined;
    read_header(row, false, &header);
    return names_word_and_more(&header) && !is_written_as_entry(row, &header);
}

/* "Animal, Sound" over words in lower case, or any text over a column of numbers. */
static bool stands_out(struct table_rows sample)
{
    enum { FEWEST_ROWS = 2 };
    struct table_rows body = rows_after(sample, 1);
    bool over_lower_case = false;
    bool over_numbers = false;
    bool capitalised = true;
    for (size_t column = 0; column < sample.rows->count && column < MAX_COLUMNS; column++) {
        struct span cell = sample.rows->cells[column];
        struct column_tally tally = tally_column(body, column);
        int score;
        if (parse_score(cell, &score) || span_count(cell, ' ') > 2)
            return false;
        for (size_t at = 0; at < cell.size; at++)
            capitalised &= (at > 0 && cell.text[at - 1] != ' ') || isupper((unsigned char)cell.text[at]);
        over_lower_case |= cell.size > 0 && tally.lower_case == body.count;
        over_numbers |= cell.size > 0 && tally.numbers == body.count;
    }
    return body.count >= FEWEST_ROWS && (over_numbers || (capitalised && over_lower_case));
}

enum certainty { NO_HEADER, DOUBTFUL_HEADER, SURE_HEADER };

/* `sample` starts with the row in question. `on_top` says that only titles are above it. */
static enum certainty judge_header(struct table_rows sample, const struct header *header, bool on_top, bool spreadsheet)
{
    const struct table_row *row = sample.rows;
    bool has_word = has(header, HEADING_WORD);
    if (!row->underlined && is_written_as_entry(row, header))
        return NO_HEADER;
    if (row->underlined || names_word_and_more(header) || (has_word && has(header, HEADING_OTHER)))
        return SURE_HEADER;
    if (!on_top)
        return NO_HEADER;
    bool plainly_words = has_word && heading_names_words(row->cells[header->best[HEADING_WORD]]);
    if (header->filled == 1) {
        if (!has_word || sample.count == 1 || (sample.rows[1].count == 1 && heading_of(*sample.rows[1].cells).kind))
            return has_word && spreadsheet ? SURE_HEADER : NO_HEADER;
        if (filled_cells(&sample.rows[1]) > 1)
            return NO_HEADER;
        return spreadsheet ? SURE_HEADER : plainly_words ? DOUBTFUL_HEADER : NO_HEADER;
    }
    /* As in "Animal,Clue" and "English,Korean". */
    size_t unknown = header->best[HEADING_UNKNOWN];
    if (header->known == header->filled ||
        (!has_word && (has(header, HEADING_CLUE) || has(header, HEADING_SCORE)) &&
         unknown < header->best[HEADING_CLUE] && unknown < header->best[HEADING_SCORE]))
        return SURE_HEADER;
    struct header loosely;
    read_header(row, true, &loosely);
    return plainly_words || header->known > 1 || names_word_and_more(&loosely) || stands_out(sample) ? DOUBTFUL_HEADER
                                                                                                     : NO_HEADER;
}

static bool is_alike(struct span one, struct span other)
{
    while (one.size > 0 && strchr("0123456789 ", one.text[one.size - 1]))
        one.size--;
    while (other.size > 0 && strchr("0123456789 ", other.text[other.size - 1]))
        other.size--;
    return span_equals(one, other);
}

/* The next column with the same heading as this one, but for a number after it. */
static size_t next_alike(const struct table_row *row, size_t column)
{
    for (size_t next = column + 1; column != NO_COLUMN && next < row->count && next < MAX_COLUMNS; next++)
        if (is_alike(row->cells[column], row->cells[next]))
            return next;
    return NO_COLUMN;
}

/* A heading that is repeated starts another block. */
static void follow_header(struct table_rows sample, const struct header *header, struct columns *columns)
{
    const struct table_row *row = sample.rows;
    struct table_rows body = rows_after(sample, 1);
    struct block next = {header->best[HEADING_WORD], header->best[HEADING_CLUE], header->best[HEADING_SCORE]};
    size_t first = 0;
    do {
        struct block *block = &columns->blocks[columns->block_count++];
        *block = next;
        next = (struct block){next_alike(row, next.word), next_alike(row, next.clue), next_alike(row, next.score)};
        size_t end = next.word != NO_COLUMN                               ? next.word
                     : block->word == NO_COLUMN && next.clue != NO_COLUMN ? block->clue + 1
                                                                          : width_of(sample);
        bool names_clue = block->clue != NO_COLUMN;
        size_t spare = guess_block(body, header, first, end, block);
        columns->doubtful_clue |= !names_clue && block->clue != NO_COLUMN &&
                                  (spare > 0 || header->headings[block->clue].kind != HEADING_VAGUE);
        if (block->word == NO_COLUMN)
            block->word =
                header->best[HEADING_UNKNOWN] != NO_COLUMN && first == 0 ? header->best[HEADING_UNKNOWN] : first;
        first = end;
    } while (first < width_of(sample) && columns->block_count < MAX_BLOCKS);
    columns->clue_is_last = columns->block_count == 1 && columns->blocks->clue == row->count - 1;
}

/* A phrase alone on the first row, over rows that all have more cells, or all a marker, or all just one word. */
static bool starts_with_title(struct table_rows sample)
{
    enum { FEWEST_ROWS = 3, SPACES_IN_A_TITLE = 2 };
    if (sample.count <= FEWEST_ROWS || filled_cells(sample.rows) != 1)
        return false;
    struct span title = sample.rows->cells[sample.rows->count - 1];
    bool wider = span_count(title, ' ') > 0;
    bool marked = marker_size(title, true) == 0;
    bool shorter =
        split_annotations(title, true, true).word.size == title.size && span_count(title, ' ') >= SPACES_IN_A_TITLE;
    for (const struct table_row *row = sample.rows + 1; row < sample.rows + sample.count; row++) {
        wider &= filled_cells(row) > 1;
        marked &= marker_size(*row->cells, true) > 0 || is_marker(*row->cells);
        shorter &= span_count(*row->cells, ' ') == 0;
    }
    return wider || marked || shorter;
}

struct columns find_columns(struct table_rows sample, bool spreadsheet)
{
    struct columns columns = {0};
    struct header header;
    /* A sure header anywhere near the top beats a doubtful one. */
    for (enum certainty wanted = SURE_HEADER; wanted > NO_HEADER; wanted--) {
        bool on_top = true;
        for (size_t row = 0; row < sample.count && row <= MOST_TITLE_ROWS; row++) {
            read_header(&sample.rows[row], false, &header);
            bool below_header = row + 1 < sample.count && is_plain_header(&sample.rows[row + 1]);
            if (!below_header && judge_header(rows_after(sample, row), &header, on_top, spreadsheet) == wanted) {
                columns = (struct columns){.first_row = row + 1, .has_header = true};
                columns.doubtful_header = wanted == DOUBTFUL_HEADER;
                read_header(&sample.rows[row], true, &header);
                follow_header(rows_after(sample, row), &header, &columns);
                return columns;
            }
            struct span last = sample.rows[row].cells[sample.rows[row].count - 1];
            on_top &= header.filled == 1 && (span_count(last, ' ') > 0 || is_section_title(last)) &&
                      (row == 0 || filled_cells(&sample.rows[sample.count - 1]) > 1);
        }
    }
    columns.first_row = starts_with_title(sample);
    guess_columns(rows_after(sample, columns.first_row), &(struct header){0}, &columns);
    return columns;
}
