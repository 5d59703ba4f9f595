/* Every row of every list in dicts/. */
#include "dict/hangul.h"
#include "dict/offensive.h"
#include "support/support.h"
#include "verify/giveaway.h"
#include "words/loading.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_CLUE = 100, MOST_ROWS = 20000, PROMISED_EXTRAS = 3000 };

/* Any other score is that of an abbreviation, a name or a phrase. */
#define FURTHER_WORDS_SCORES "44 37"

struct shipped_list {
    const char *name;
    size_t promised;
    bool korean;
    bool two_meanings;
};

static const struct shipped_list lists[] = {
    {"english", 10000, false, false}, {"korean", 1000, true, false},  {"flowers", 150, false, false},
    {"places", 400, false, false},    {"homonyms", 200, false, true},
};

struct inspection {
    const struct shipped_list *list;
    const struct word_list *placeable;
    const char **clues;
    size_t rows, extras, faults;
};

static bool has_hangul(const char *text)
{
    while (*text && !starts_with_hangul(text))
        text += pzl_letter_size(text);
    return *text != '\0';
}

static const char *fault_of(const struct inspection *inspection, const char *word, const char *clue)
{
    struct word found;
    if (!word_list_find(inspection->placeable, word, &found))
        return "is offensive, or is no word";
    if (found.length < 2)
        return "is too short for an entry";
    if (!*clue || pzl_letter_count(clue) > LONGEST_CLUE || clue[0] == ' ' || clue[strlen(clue) - 1] == ' ')
        return "has an empty, padded or overlong clue";
    if (has_hangul(word) != inspection->list->korean || has_hangul(clue) != inspection->list->korean)
        return "is in the wrong language";
    if (clue_gives_away(test_job(), clue, word) || (inspection->list->korean && strstr(clue, word)))
        return "is in its own clue";
    if (offensive_clue(clue))
        return "has an offensive clue";
    if (inspection->list->two_meanings && !strstr(clue, "; "))
        return "has only one meaning";
    return NULL;
}

static pzl_result inspect_row(pzl_job *job, const pzl_row *row, void *context)
{
    struct inspection *inspection = context;
    assert_in_range(row->count, 2, 3);
    if (row->line == 1) {
        assert_string_equal(row->cells[0], "word");
        assert_string_equal(row->cells[1], "clue");
        return PZL_DONE;
    }
    inspection->extras += row->count == 3 && !strstr(FURTHER_WORDS_SCORES, row->cells[2]);
    const char *fault = fault_of(inspection, row->cells[0], row->cells[1]);
    if (fault)
        print_error("%s.csv:%zu: %s %s\n", inspection->list->name, row->line, row->cells[0], fault);
    inspection->faults += fault != NULL;
    assert_true(inspection->rows < MOST_ROWS);
    inspection->clues[inspection->rows++] = pzl_format(job, "%s", row->cells[1]);
    return PZL_DONE;
}

static int compare_texts(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

static size_t repeated_clues(struct inspection *inspection)
{
    size_t repeated = 0;
    qsort((void *)inspection->clues, inspection->rows, sizeof *inspection->clues, compare_texts);
    for (size_t i = 1; i < inspection->rows; i++)
        repeated += strcmp(inspection->clues[i - 1], inspection->clues[i]) == 0;
    return repeated;
}

static void every_list_is_as_long_as_promised_and_every_row_is_sound(void **state)
{
    (void)state;
    pzl_job *job = test_job();
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        struct inspection inspection = {.list = &lists[i], .clues = pzl_alloc(job, MOST_ROWS, sizeof(char *))};
        assert_int_equal(words_load_named(job, lists[i].name, WORDS_TO_PLACE, &inspection.placeable), PZL_DONE);
        pzl_input *input = pzl_open(job, PZL_SHIPPED, pzl_format(job, "dicts/%s.csv", lists[i].name));
        assert_non_null(input);
        assert_int_equal(pzl_read_rows(job, input, inspect_row, &inspection), PZL_DONE);
        assert_int_equal(inspection.faults, 0);
        assert_in_range(inspection.rows, lists[i].promised, MOST_ROWS);
        assert_true(i == 0 ? inspection.extras >= PROMISED_EXTRAS : inspection.extras == 0);
        /* The loaded list has each word once, so a word that stands twice in the file makes the two differ. */
        assert_int_equal(word_list_size(inspection.placeable), inspection.rows);
        /* Synonyms may share a clue, but a list padded from a template would have many that do. */
        assert_in_range(repeated_clues(&inspection), 0, inspection.rows / 50);
    }
}

static void no_list_is_shipped_unchecked(void **state)
{
    (void)state;
    assert_string_equal(expect(0, "cd \"$SOURCE/dicts\" && ls *.csv").out,
                        "english.csv\nflowers.csv\nhomonyms.csv\nkorean.csv\nplaces.csv\n");
}

static void every_list_makes_a_criss_cross_with_nothing_to_warn_of(void **state)
{
    (void)state;
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        expect(0, "pzl generate crossword --style criss-cross --dict %s --effort 0.1 --seed 1 -o made.json",
               lists[i].name);
        expect(0, "pzl verify made.json --strict --dict %s", lists[i].name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_list_is_as_long_as_promised_and_every_row_is_sound),
        TEST(no_list_is_shipped_unchecked),
        TEST(every_list_makes_a_criss_cross_with_nothing_to_warn_of),
    };
    return RUN_TESTS(tests);
}
