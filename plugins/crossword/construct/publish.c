#include "construct/publish.h"

#include "construct/lone_squares.h"
#include "dict/hangul.h"
#include "fill/clues.h"

static bool add_clues(struct crossword *puzzle, const struct clue_sources *sources)
{
    size_t unclued = 0;
    /* Clues for the theme alone would make every other entry an error. */
    if (pzl_option_given(puzzle->job, "blank"))
        return true;
    if ((sources->own && !take_clues(puzzle, sources->own, &unclued)) ||
        (sources->dictionary && !take_clues(puzzle, sources->dictionary, &unclued)))
        return false;
    complete_enumerations(puzzle, sources->enumerate);
    if (sources->lone_squares && !clue_lone_squares(puzzle, sources))
        return false;
    if (unclued > 0)
        pzl_note(puzzle->job, "the word lists have no clue for %zu of the %zu entries", unclued, puzzle->entry_count);
    return true;
}

static bool is_in_korean(const struct crossword *puzzle)
{
    size_t hangul = 0;
    size_t letters = 0;
    for (size_t cell = 0; cell < puzzle->area; cell++) {
        const char *answer = puzzle->cells[cell].answer;
        letters += answer != NULL;
        hangul += answer && starts_with_hangul(answer);
    }
    return 2 * hangul > letters;
}

pzl_result publish(struct crossword *puzzle, const struct clue_sources *sources, pzl_node *document)
{
    pzl_job *job = puzzle->job;
    puzzle->fields[CROSSWORD_TITLE].plain = pzl_option_text(job, "title", NULL);
    puzzle->fields[CROSSWORD_AUTHOR].plain = pzl_option_text(job, "author", NULL);
    if (is_in_korean(puzzle))
        puzzle->fields[CROSSWORD_LANGUAGE].plain = "ko";
    if (!crossword_number(puzzle) || !crossword_link(puzzle) || !add_clues(puzzle, sources))
        return pzl_failure(job);
    return crossword_write(puzzle, document);
}

void report_left_out(pzl_job *job, const struct word_list *words, struct word word, const char *reason)
{
    char spelling[WORD_TEXT_SIZE];
    pzl_warn(job, NULL, "word-left-out", "\"%s\" is left out: %s", word_spelling(words, word, spelling), reason);
}
