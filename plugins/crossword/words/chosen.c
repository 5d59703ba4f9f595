#include "chosen.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct choosing {
    pzl_job *job;
    const char *file;
    struct table_rows sample;
    struct columns *columns;
};

bool columns_are_chosen(const pzl_job *job)
{
    return pzl_option_given(job, "answer-column") || pzl_option_given(job, "clue-column");
}

static const char *folded(pzl_job *job, struct span text)
{
    text = span_trimmed(text);
    const char *lower = pzl_recast(job, text.text, text.size, PZL_LOWER | PZL_PRINTABLE);
    return lower ? lower : "";
}

/* The row that has the heading becomes the header, even if it did not look like one. */
static size_t find_heading(const struct choosing *choosing, const char *name, size_t after)
{
    const char *wanted = folded(choosing->job, (struct span){name, strlen(name)});
    for (size_t row = 0; row < choosing->sample.count && row <= MOST_TITLE_ROWS; row++) {
        const struct table_row *header = &choosing->sample.rows[row];
        for (size_t column = after; *wanted && column < header->count; column++) {
            if (strcmp(folded(choosing->job, header->cells[column]), wanted) != 0)
                continue;
            choosing->columns->first_row = row + 1;
            choosing->columns->has_header = true;
            choosing->columns->doubtful_header = false;
            return column;
        }
    }
    return NO_COLUMN;
}

static pzl_result report_missing(const struct choosing *choosing, const char *option, const char *name)
{
    const struct columns *columns = choosing->columns;
    const struct table_row *row = &choosing->sample.rows[columns->first_row - columns->has_header];
    pzl_buffer *cells = pzl_buffer_new(choosing->job);
    for (size_t column = 0; column < row->count && column < MAX_COLUMNS; column++)
        pzl_print(cells, "%s%zu \"%.40s\"", column ? ", " : "", column + 1, folded(choosing->job, row->cells[column]));
    return pzl_usage(choosing->job, "--%s: %s has no column \"%s\"; line %zu has %s", option, choosing->file, name,
                     row->line, pzl_buffer_text(cells));
}

/* A number from 1, a heading, or a spreadsheet's letter. `column` stays as it is without the option. */
static pzl_result choose(const struct choosing *choosing, const char *option, size_t block, size_t *column)
{
    const char *name = pzl_option_nth(choosing->job, option, block);
    if (!name)
        return PZL_DONE;
    if (*name && !name[strspn(name, "0123456789")])
        *column = strtoul(name, NULL, 10) - 1;
    else
        *column = find_heading(choosing, name, block ? choosing->columns->blocks[block - 1].word + 1 : 0);
    if (*column == NO_COLUMN && isalpha((unsigned char)*name) && !name[1])
        *column = (size_t)(toupper((unsigned char)*name) - 'A');
    if (*column == NO_COLUMN && strcmp(option, "clue-column") == 0 && strcmp(name, "none") == 0)
        return PZL_DONE;
    for (size_t row = 0; row < choosing->sample.count; row++)
        if (row_cell(&choosing->sample.rows[row], *column).size > 0)
            return PZL_DONE;
    return report_missing(choosing, option, name);
}

pzl_result choose_columns(pzl_job *job, const char *file, struct table_rows sample, struct columns *columns)
{
    struct choosing choosing = {job, file, sample, columns};
    const struct columns found = *columns;
    pzl_result result = PZL_DONE;
    size_t count = 0;
    for (; result == PZL_DONE && count < MAX_BLOCKS; count++) {
        if (!pzl_option_nth(job, "answer-column", count) && !pzl_option_nth(job, "clue-column", count))
            break;
        struct block *block = &columns->blocks[count];
        struct block was = count < found.block_count ? found.blocks[count] : (struct block){0, NO_COLUMN, NO_COLUMN};
        *block = was;
        result = choose(&choosing, "answer-column", count, &block->word);
        for (size_t other = 0; other < found.block_count; other++)
            *block = found.blocks[other].word == block->word ? found.blocks[other] : *block;
        block->clue = block->clue == block->word ? was.word : block->clue;
        if (result == PZL_DONE)
            result = choose(&choosing, "clue-column", count, &block->clue);
        if (block->word == block->clue && !pzl_option_nth(job, "answer-column", count) && was.clue != NO_COLUMN)
            block->word = was.clue;
        if (result == PZL_DONE && block->word == block->clue)
            return pzl_usage(job, "%s: column %zu cannot hold both the answers and the clues", file, block->word + 1);
        block->score = block->score == block->word || block->score == block->clue ? NO_COLUMN : block->score;
    }
    columns->block_count = count;
    columns->clue_is_last &= count == 1 && columns->blocks->clue == found.blocks->clue;
    columns->doubtful_clue &= !pzl_option_given(job, "clue-column");
    return result;
}
