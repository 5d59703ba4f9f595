/* One word of a table: what of its cell is the word, and what the user is told about it. */
#include "table.h"

#include "annotations.h"

#include <pzl/kits/crossword.h>
#include <string.h>

enum { QUOTED_BYTES = 40 };

static const char *quotation(pzl_job *job, struct span text)
{
    size_t size = text.size < QUOTED_BYTES ? text.size : QUOTED_BYTES;
    while (size > 0 && size < text.size && (text.text[size] & 0xC0) == 0x80)
        size--;
    const char *quoted = pzl_recast(job, text.text, size, PZL_PRINTABLE);
    return pzl_format(job, "\"%s%s\"", quoted ? quoted : "", size < text.size ? "..." : "");
}

pzl_result word_table_warn(struct word_table *table, const char *code, size_t line, struct span quoted,
                           const char *message)
{
    if (table->warnings++ < MOST_LIST_WARNINGS)
        pzl_report(table->job, PZL_FINDING(.severity = PZL_WARNING, .code = code, .file = table->file, .line = line),
                   "%s %s", quotation(table->job, quoted), message);
    return pzl_checked(table->job, PZL_DONE);
}

pzl_result word_table_skip(struct word_table *table, size_t line, struct span culprit, const char *fault)
{
    bool shown = table->warnings < MOST_LIST_WARNINGS;
    return word_table_warn(table, "skipped", line, culprit,
                           shown ? pzl_format(table->job, "%s, so line %zu is skipped", fault, line) : "");
}

static pzl_result pass_on(struct word_table *table, size_t line, struct span word, struct span clue, int score)
{
    struct word_entry entry = {word.text, word.size, clue.text, clue.size, score};
    switch (table->reading->visit(table->reading->context, &entry, line)) {
    case WORD_ACCEPTED:
        return PZL_DONE;
    case WORD_NO_LETTERS:
        return word_table_skip(table, line, word, "has no letters");
    case WORD_TOO_LONG:
        return word_table_skip(table, line, word, "is too long for a word (64 letters at most)");
    case WORD_BAD_CHARACTER:
        return word_table_skip(table, line, word, "has a control character or a damaged one");
    case WORD_LIST_FULL:
        return pzl_report(table->job, PZL_FINDING(.code = "limit", .file = table->file, .line = line),
                          "the word list has too many words of one length, or too many different letters");
    case WORD_NO_MEMORY:
        break;
    }
    return PZL_NO_MEMORY;
}

/* "dog (a pet)" has a clue if it has no other. In "colour (UK)" and "cell(s)" the brackets are only left out. */
static pzl_result take_remark(struct word_table *table, size_t line, struct span cell, struct annotated_word *parts)
{
    struct span remark = parts->remark;
    bool is_clue =
        parts->clue.size == 0 && *remark.text == '(' && remark.text > parts->word.text && span_count(remark, ' ') > 0;
    if (is_clue)
        parts->clue = span_trimmed((struct span){remark.text + 1, remark.size - 2});
    if (table->warnings >= MOST_LIST_WARNINGS)
        return word_table_warn(table, "ambiguous", line, cell, "");
    return word_table_warn(table, "ambiguous", line, cell,
                           pzl_format(table->job, "is read as the word %s, and what is in brackets %s",
                                      quotation(table->job, parts->word), is_clue ? "as its clue" : "is left out"));
}

/* "color/colour" and "big, large", but not "AC/DC". */
static bool has_alternatives(struct span word)
{
    enum { SHORTEST_WORD = 3 };
    const char *mark = memchr(word.text, '/', word.size);
    mark = mark || span_count(word, ',') != 1 ? mark : memchr(word.text, ',', word.size);
    return mark && mark - word.text >= SHORTEST_WORD && word.text + word.size - mark > SHORTEST_WORD;
}

static pzl_result look_closer(struct word_table *table, size_t line, struct span word, struct span clue)
{
    pzl_job *job = table->job;
    const char *text = pzl_format(job, "%.*s", (int)word.size, word.text);
    const struct word_list *offensive = table->reading->offensive;
    if (offensive && word_list_find(offensive, text, NULL))
        return word_table_warn(table, "skipped", line, word,
                               "may give offence, so it is left out; --allow-offensive keeps it");
    if (has_alternatives(word))
        return word_table_warn(table, "ambiguous", line, word, "is read as one answer; give each word its own line");
    if (clue.size == 0)
        return PZL_DONE;
    table->clues = table->clues ? table->clues : pzl_document(job);
    const char *letters = crossword_bare_letters(job, text);
    const char *earlier = pzl_text(pzl_get(table->clues, letters));
    if (!earlier)
        pzl_put_span(table->clues, letters, clue.text, clue.size);
    else if (!span_equals(clue, (struct span){earlier, strlen(earlier)}))
        pzl_note(job, "%s:%zu: %s stands twice, and keeps its first clue", table->file, line, quotation(job, word));
    return PZL_DONE;
}

pzl_result word_table_take(struct word_table *table, size_t line, struct span cell, struct span clue, int score)
{
    if (table->reading->installed || (!table->by_hand && is_only_letters(cell)))
        return pass_on(table, line, cell, clue, score);
    struct annotated_word parts = split_annotations(cell, table->doubtful_markers, clue.size == 0);
    parts.clue = clue.size > 0 ? clue : parts.clue;
    pzl_result result = parts.remark.size > 0 ? take_remark(table, line, cell, &parts) : PZL_DONE;
    if (result == PZL_DONE && table->by_hand)
        result = look_closer(table, line, parts.word, parts.clue);
    return result == PZL_DONE ? pass_on(table, line, parts.word, parts.clue, score) : result;
}
