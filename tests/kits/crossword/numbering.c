/* Entries, numbers and the cells of clues. */
#include "support/support.h"

#include <pzl/kits/crossword.h>
#include <stdlib.h>

static struct crossword *read_json(const char *json)
{
    struct crossword *puzzle = crossword_read(test_job(), pzl_item(parse_lines(json), 0));
    assert_non_null(puzzle);
    return puzzle;
}

static bool joined(const struct crossword *puzzle, long row, long column, int down)
{
    long next_row = row + down;
    long next_column = column + !down;
    if (row < 0 || column < 0 || next_row >= (long)puzzle->rows || next_column >= (long)puzzle->columns)
        return false;
    const struct crossword_cell *one = crossword_cell_at(puzzle, row, column);
    const struct crossword_cell *other = crossword_cell_at(puzzle, next_row, next_column);
    return one->kind == CROSSWORD_OPEN && other->kind == CROSSWORD_OPEN &&
           !(one->bars & (down ? CROSSWORD_BOTTOM : CROSSWORD_RIGHT)) &&
           !(other->bars & (down ? CROSSWORD_TOP : CROSSWORD_LEFT));
}

/* The rule as it is usually told, a cell at a time. */
static void check_against_the_rule(const struct crossword *puzzle)
{
    long number = 0;
    size_t entries = 0;
    for (long i = 0; i < (long)puzzle->area; i++) {
        long row = i / (long)puzzle->columns;
        long column = i % (long)puzzle->columns;
        bool numbered = false;
        for (int down = 0; down < 2; down++) {
            if (joined(puzzle, row - down, column - !down, down) || !joined(puzzle, row, column, down))
                continue;
            number += !numbered;
            numbered = true;
            long length = 1;
            while (joined(puzzle, row + down * (length - 1), column + !down * (length - 1), down))
                length++;
            const struct crossword_entry *entry =
                crossword_find_entry(puzzle, pzl_format(test_job(), "%ld", number), down);
            assert_ptr_equal(entry, &puzzle->entries[entries++]);
            assert_int_equal(entry->first, i);
            assert_int_equal(entry->length, length);
        }
        assert_int_equal(puzzle->cells[i].number ? strtol(puzzle->cells[i].number, NULL, 10) : 0,
                         numbered ? number : 0);
    }
    assert_int_equal(puzzle->entry_count, entries);
}

static void random_grids_are_numbered_by_the_rule(void **state)
{
    (void)state;
    for (int round = 0; round < 300; round++) {
        struct crossword *puzzle = crossword_new(test_job(), 1 + test_random(12), 1 + test_random(12));
        for (size_t i = 0; i < puzzle->area; i++) {
            puzzle->cells[i].kind = test_random(4) ? CROSSWORD_OPEN : CROSSWORD_BLOCK + test_random(2);
            puzzle->cells[i].bars = test_random(5) ? 0 : test_random(16);
        }
        assert_true(crossword_number(puzzle));
        check_against_the_rule(puzzle);
    }
}

static void a_linked_clue_runs_through_its_entries(void **state)
{
    (void)state;
    const struct crossword *puzzle = read_json("{\"grid\": \"CAT\\nA#O\\nBOW\", \"clues\": {\"across\": [{\"number\": "
                                               "3, \"continued\": [\"2d\", \"1 across\"]}]}}");
    const struct crossword_clue *clue = puzzle->lists[CROSSWORD_ACROSS].clues;
    assert_string_equal(crossword_clue_answer(puzzle, clue), "BOWTOWCAT");
    assert_ptr_equal(crossword_find_entry(puzzle, "2", CROSSWORD_DOWN)->leader, clue);
    assert_null(crossword_find_entry(puzzle, "1", CROSSWORD_DOWN)->leader);
}

static void cells_that_are_whole_entries_become_a_link(void **state)
{
    (void)state;
    struct crossword *puzzle = read_json("{\"grid\": \"CAT\\nA#O\\nBOW\", \"clues\": {\"across\": ["
                                         "{\"number\": 1, \"cells\": [[0,0],[0,1],[0,2],[0,2],[1,2],[2,2]]},"
                                         "{\"number\": 3, \"cells\": [[2,2],[2,1],[2,0]]}]}}");
    const struct crossword_clue *clues = puzzle->lists[CROSSWORD_ACROSS].clues;
    assert_true(crossword_simplify_clues(puzzle));
    assert_int_equal(clues[0].cell_count, 0);
    assert_string_equal(clues[0].continued[0].number, "2");
    assert_true(clues[1].irregular);
    assert_string_equal(crossword_clue_answer(puzzle, &clues[1]), "WOB");
}

static void the_files_own_numbers_win(void **state)
{
    (void)state;
    const struct crossword *puzzle = read_json("{\"grid\": \"CAT\\nA#O\\nBOW\", \"cells\": [{\"at\": [0,2], "
                                               "\"number\": \"\"}, {\"at\": [2,0], \"number\": \"B\"}]}");
    assert_null(crossword_find_entry(puzzle, "2", CROSSWORD_DOWN));
    assert_string_equal(crossword_entry_answer(puzzle, crossword_find_entry(puzzle, "B", CROSSWORD_ACROSS)), "BOW");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(random_grids_are_numbered_by_the_rule),
        TEST(a_linked_clue_runs_through_its_entries),
        TEST(cells_that_are_whole_entries_become_a_link),
        TEST(the_files_own_numbers_win),
    };
    return RUN_TESTS(tests);
}
