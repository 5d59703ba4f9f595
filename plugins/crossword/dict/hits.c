#include "dict/hits.h"

#include <stdlib.h>
#include <string.h>

static int best_first(const void *one, const void *other)
{
    const struct hit *first = one;
    const struct hit *second = other;
    if (first->score != second->score)
        return first->score > second->score ? -1 : 1;
    if (first->word.length != second->word.length)
        return first->word.length < second->word.length ? -1 : 1;
    return first->word.index < second->word.index ? -1 : 1;
}

void sort_hits(struct hit *hits, size_t count)
{
    qsort(hits, count, sizeof *hits, best_first);
}

void print_hit(pzl_job *job, const struct word_list *words, struct hit hit, pzl_buffer *out)
{
    char text[WORD_TEXT_SIZE];
    const char *clue = word_clue(words, hit.word);
    if (pzl_option_given(job, "json")) {
        pzl_node *line = pzl_document(job);
        pzl_put_text(line, "word", word_text(words, hit.word, text));
        pzl_put_text(line, "spelling", word_spelling(words, hit.word, text));
        pzl_put_text(line, "enumeration", word_enumeration(words, hit.word, text));
        pzl_put_int(line, "score", hit.score);
        pzl_put_text(line, "clue", clue);
        pzl_append_json(out, line);
        pzl_discard(line);
    } else {
        word_spelling(words, hit.word, text);
        const char *spelling = pzl_recast(job, text, strlen(text), PZL_UPPER | PZL_PRINTABLE);
        clue = clue ? pzl_recast(job, clue, strlen(clue), PZL_PRINTABLE) : NULL;
        pzl_print(out, "%s\t%d%s%s", spelling ? spelling : "", hit.score, clue ? "\t" : "", clue ? clue : "");
    }
    pzl_append_text(out, "\n");
}
