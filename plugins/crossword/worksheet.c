#include "worksheet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool is_worksheet(const struct crossword *puzzle)
{
    return pzl_option_given(puzzle->job, "worksheet") ||
           pzl_bool(pzl_get(puzzle->node, "worksheet"), pzl_has(puzzle->node, "pupil"));
}

bool has_white_background(const struct crossword *puzzle)
{
    enum { SMALLEST_AREA = 49, PERCENT_BLOCKED = 40 };
    if (is_worksheet(puzzle) || pzl_has(puzzle->node, "worksheet") || puzzle->area < SMALLEST_AREA)
        return is_worksheet(puzzle) && !puzzle->diagramless;
    size_t blocks = 0;
    bool turned = true;
    bool mirrored = true;
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        size_t column = i % puzzle->columns;
        if (cell->kind == CROSSWORD_VOID || cell->shade)
            return false;
        blocks += cell->kind == CROSSWORD_BLOCK;
        turned &= cell->kind == puzzle->cells[puzzle->area - 1 - i].kind;
        mirrored &= cell->kind == puzzle->cells[i - column + puzzle->columns - 1 - column].kind;
    }
    return !turned && !mirrored && !puzzle->diagramless && 100 * blocks >= PERCENT_BLOCKED * puzzle->area;
}

/* BLACKHOLE and "5,4" make BLACK HOLE. */
static const char *spaced(pzl_job *job, const char *letters, const char *enumeration)
{
    pzl_buffer *text = pzl_buffer_new(job);
    for (char *end; enumeration && isdigit((unsigned char)*enumeration); enumeration = end + strspn(end, ",- ")) {
        for (long count = strtol(enumeration, &end, 10); count > 0 && *letters; count--) {
            pzl_append(text, letters, pzl_letter_size(letters));
            letters += pzl_letter_size(letters);
        }
        pzl_append_text(text, !*letters || !*end ? "" : *end == '-' ? "-" : " ");
    }
    pzl_append_text(text, letters);
    return pzl_buffer_text(text);
}

static int compare_words(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

const pzl_node *word_bank(const struct crossword *puzzle)
{
    pzl_job *job = puzzle->job;
    const pzl_node *stated = pzl_get(puzzle->node, "word_bank");
    if (pzl_kind_of(stated) == PZL_LIST)
        return stated;
    if (!pzl_bool(stated, false) && !pzl_option_given(job, "word-bank"))
        return NULL;
    const char **words = pzl_alloc(job, crossword_clue_count(puzzle) + puzzle->entry_count + 1, sizeof *words);
    if (!words)
        return NULL;
    size_t count = 0;
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++)
        for (size_t i = 0; i < list->count; i++)
            if (list->clues[i].path_length > 0)
                words[count++] =
                    spaced(job, crossword_clue_answer(puzzle, &list->clues[i]), list->clues[i].enumeration);
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count; entry++)
        if (!entry->clue && !entry->leader)
            words[count++] = crossword_entry_answer(puzzle, entry);
    qsort(words, count, sizeof *words, compare_words);
    pzl_node *bank = pzl_put_list(pzl_document(job), "words");
    for (size_t i = 0; i < count; i++)
        if (!strchr(words[i], '.'))
            pzl_put_text(bank, NULL, words[i]);
    return pzl_count(bank) ? bank : NULL;
}

void record_worksheet(pzl_job *job, pzl_node *document, bool always)
{
    if (always || pzl_option_given(job, "worksheet"))
        pzl_put_bool(document, "worksheet", true);
    if (pzl_option_given(job, "word-bank"))
        pzl_put_bool(document, "word_bank", true);
}

bool lone_entry(const struct crossword *puzzle, const struct crossword_clue *clue, struct crossword_entry *entry)
{
    const struct crossword_cell *cell = clue->path_length == 1 ? &puzzle->cells[clue->path[0]] : NULL;
    if (!cell || cell->kind != CROSSWORD_OPEN || cell->entries[CROSSWORD_ACROSS] || cell->entries[CROSSWORD_DOWN])
        return false;
    *entry = (struct crossword_entry){.first = clue->path[0], .step = 1, .length = 1, .number = clue->number};
    return true;
}
