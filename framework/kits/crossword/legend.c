#include <pzl/kits/crossword.h>
#include <string.h>

/* The circled digits that other programs use come first, then the code points for private use. */
static const struct {
    uint32_t first, count;
} ranges[] = {{0x2776, 30}, {0xE000, 0x1900}, {0xF0000, 0xFFFE}, {0x100000, 0xFFFE}};

enum { RANGES = sizeof ranges / sizeof *ranges, LAST_OF_ONE_UTF16_UNIT = 0xFFFF };

static uint32_t next_symbol(struct crossword_legend *legend)
{
    while (*legend->pool) {
        unsigned char symbol = *legend->pool++;
        if (!legend->taken[symbol])
            return symbol;
    }
    uint32_t position = legend->beyond++;
    for (size_t i = 0; i < RANGES && legend->unlimited; i++) {
        if (position < ranges[i].count)
            return ranges[i].first + position;
        position -= ranges[i].count;
    }
    return 0;
}

const char *crossword_legend_symbol(struct crossword_legend *legend, const char *text)
{
    const char *known = pzl_text(pzl_get(legend->symbols, text));
    uint32_t code_point = known || strlen(text) > CROSSWORD_LEGEND_LONGEST_TEXT ? 0 : next_symbol(legend);
    if (!code_point)
        return known;
    if (!legend->symbols)
        legend->symbols = pzl_document(legend->job);
    pzl_buffer *symbol = pzl_buffer_new(legend->job);
    pzl_append_code_point(symbol, code_point);
    return pzl_text(pzl_put_text(legend->symbols, text, pzl_buffer_text(symbol)));
}

bool crossword_legend_check_length(pzl_job *job, size_t length, size_t line)
{
    if (length > CROSSWORD_LEGEND_LONGEST_TEXT)
        pzl_report(job, PZL_FINDING(.code = "limit", .line = line, .column = 1),
                   "a symbol stands for more than %d bytes", CROSSWORD_LEGEND_LONGEST_TEXT);
    return length <= CROSSWORD_LEGEND_LONGEST_TEXT;
}

bool crossword_legend_stands_alone(pzl_job *job, const char *letters)
{
    uint32_t code_point = 0;
    if (!letters || letters[pzl_code_point(letters, &code_point)] || !pzl_is_alphanumeric(code_point))
        return false;
    if (code_point < CROSSWORD_LEGEND_ASCII)
        return true;
    /* Marks and Hangul jamo join their neighbours. */
    return code_point <= LAST_OF_ONE_UTF16_UNIT && code_point - ranges[0].first >= ranges[0].count &&
           pzl_letter_count(pzl_format(job, "%s%s", letters, letters)) == 2;
}
