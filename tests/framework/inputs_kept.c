/* An input that is replaced by less than it held is kept as NAME~. */
#include "support/support.h"

#define MINI "cp \"$SOURCE/examples/mini.yaml\" m.yaml && cp m.yaml original && "

static void each_way_of_losing_an_input_keeps_a_copy(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "convert m.yaml -o m.yaml --no-solution",
        "convert m.yaml -o ./m.yaml --to svg",
        "convert m.yaml -o m.yaml --get title",
        "convert . --out-dir . --no-solution",
        "convert - -o m.yaml --to puz <m.yaml",
        "verify m.yaml -o m.yaml --to csv",
        "convert \"$SOURCE/examples/cube.yaml\" --to json -o other.yml && pzl convert other.yml m.yaml"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        assert_contains(expect(0, "rm -f *; " MINI "mv original .. && pzl %s", commands[i]).err, "kept as m.yaml~");
        expect(0, "cmp ../original m.yaml~ && ! cmp -s ../original m.yaml");
    }
}

static void a_file_that_an_option_names_is_an_input_too(void **state)
{
    (void)state;
    write_file("w.csv", "cat,Mouser\ntow,Pull\n");
    expect(0, "pzl generate crossword --words w.csv -o w.csv");
    assert_string_equal(read_file("w.csv~", NULL), "cat,Mouser\ntow,Pull\n");
}

static void a_format_that_loses_something_in_place_keeps_a_copy(void **state)
{
    (void)state;
    expect(0, MINI "pzl convert m.yaml m.puz && cp m.puz original &&"
                   "pzl edit m.puz 'set editor Me' 'set title New' -o m.puz --ignore lossy && cmp original m.puz~");
}

static void what_loses_nothing_and_what_is_forced_keep_none(void **state)
{
    (void)state;
    expect(0, MINI "pzl solve m.yaml -o m.yaml && pzl edit m.yaml 'set title New' -o m.yaml &&"
                   "pzl convert m.yaml m.puz && pzl convert m.yaml m.puz &&"
                   "pzl convert m.yaml -o m.yaml --no-solution --force");
    assert_string_equal(expect(0, "ls | xargs").out, "m.puz m.yaml original\n");
}

static void an_earlier_copy_is_never_lost(void **state)
{
    (void)state;
    expect(0, MINI "for time in 1 2; do pzl convert m.yaml -o m.yaml --no-solution; done; cmp original m.yaml~");
    expect(0, "cp m.yaml stripped && pzl convert m.yaml -o m.yaml --get title &&"
              "cmp stripped m.yaml~ && cmp original m.yaml~2~");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_way_of_losing_an_input_keeps_a_copy),
        TEST(a_file_that_an_option_names_is_an_input_too),
        TEST(a_format_that_loses_something_in_place_keeps_a_copy),
        TEST(what_loses_nothing_and_what_is_forced_keep_none),
        TEST(an_earlier_copy_is_never_lost),
    };
    return RUN_TESTS(tests);
}
