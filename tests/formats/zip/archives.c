#include "archive.h"
#include "packing.h"
#include "support/support.h"
#include "zip_fixture.h"

#include <string.h>

enum { ROOMY = 1 << 20, SIZE_IN_LOCAL_HEADER = 22, SIZE_IN_DIRECTORY = 24, FLAGS_IN_DIRECTORY = 8 };

struct bytes {
    char *start;
    size_t length;
};

static struct bytes zip_of(const char *const *members)
{
    struct bytes zip;
    write_zip("a.zip", members);
    zip.start = (char *)read_file("a.zip", &zip.length);
    return zip;
}

static pzl_result unpack_first(struct bytes zip, size_t most_bytes, const char **text)
{
    struct archive *archive = NULL;
    pzl_input *member = NULL;
    pzl_result result = archive_open(test_job(), pzl_open_bytes(test_job(), "a.zip", zip.start, zip.length), &archive);
    if (result == PZL_DONE && !archive_name(archive, 0))
        return PZL_MALFORMED;
    if (result == PZL_DONE)
        result = archive_unpack(archive, 0, most_bytes, &member);
    *text = result == PZL_DONE ? (const char *)pzl_read_bytes(member, NULL) : NULL;
    return result;
}

static void folders_are_left_out_and_names_match_in_any_case(void **state)
{
    (void)state;
    struct bytes zip = zip_of((const char *[]){"xl/", "", "first", "1", "xl\\Second.xml", "2", NULL});
    struct archive *archive = NULL;
    pzl_input *input = pzl_open_bytes(test_job(), "a.zip", zip.start, zip.length);
    assert_int_equal(archive_open(test_job(), input, &archive), PZL_DONE);
    size_t index;
    assert_true(archive_find(archive, "xl/second.XML", &index));
    assert_int_equal(index, 1);
    assert_null(archive_name(archive, 2));
}

static void a_member_over_the_cap_is_refused(void **state)
{
    (void)state;
    struct bytes zip = zip_of((const char *[]){"a", "0123456789", NULL});
    const char *text = NULL;
    assert_int_equal(unpack_first(zip, 9, &text), PZL_MALFORMED);
    assert_int_equal(unpack_first(zip, 10, &text), PZL_DONE);
    assert_string_equal(text, "0123456789");
}

static void a_member_that_understates_its_size_is_refused(void **state)
{
    (void)state;
    struct bytes zip = zip_of((const char *[]){"a", "0123456789", NULL});
    zip.start[SIZE_IN_LOCAL_HEADER] = 4;
    ((char *)memmem(zip.start, zip.length, "PK\1\2", 4))[SIZE_IN_DIRECTORY] = 4;
    const char *text = NULL;
    assert_int_equal(unpack_first(zip, 5, &text), PZL_MALFORMED);
}

static void a_member_with_a_password_is_refused(void **state)
{
    (void)state;
    struct bytes zip = zip_of((const char *[]){"a", "secret", NULL});
    ((char *)memmem(zip.start, zip.length, "PK\1\2", 4))[FLAGS_IN_DIRECTORY] |= 1;
    const char *text = NULL;
    assert_int_equal(unpack_first(zip, ROOMY, &text), PZL_MALFORMED);
}

static void a_changed_byte_never_gives_other_content(void **state)
{
    (void)state;
    const char *content = "a puzzle, a puzzle, and another puzzle";
    struct bytes zip = zip_of((const char *[]){"a", content, NULL});
    for (size_t i = 0; i < zip.length; i++) {
        char change = (char)(1 + test_random(UINT8_MAX));
        const char *text = NULL;
        zip.start[i] ^= change;
        if (unpack_first(zip, ROOMY, &text) == PZL_DONE)
            assert_string_equal(text, content);
        zip.start[i] ^= change;
    }
}

static bool is_greeting(const char *start)
{
    return strncmp(start, "hello", strlen("hello")) == 0;
}

static void a_written_zip_is_dated_1980_and_opens(void **state)
{
    (void)state;
    pzl_buffer *content = pzl_buffer_new(test_job()), *out = pzl_buffer_new(test_job());
    pzl_append_text(content, "hello, hello, hello");
    assert_int_equal(packing_write(test_job(), &(struct packing_member){"a.txt", content}, 1, out), PZL_DONE);
    struct bytes zip = {(char *)pzl_buffer_text(out), pzl_buffer_length(out)};
    write_bytes("a.zip", zip.start, zip.length);
    assert_contains(expect(0, "python3 -m zipfile -l a.zip").out, "1980-01-01 00:00:00");
    assert_string_equal(expect(0, "python3 -m zipfile -e a.zip . && cat a.txt").out, "hello, hello, hello");
    assert_true(packing_finds(pzl_open_bytes(test_job(), "a.zip", zip.start, zip.length), is_greeting));
    const char *text = NULL;
    assert_int_equal(unpack_first(zip, ROOMY, &text), PZL_DONE);
    assert_string_equal(text, "hello, hello, hello");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(folders_are_left_out_and_names_match_in_any_case), TEST(a_member_over_the_cap_is_refused),
        TEST(a_member_that_understates_its_size_is_refused),    TEST(a_member_with_a_password_is_refused),
        TEST(a_changed_byte_never_gives_other_content),         TEST(a_written_zip_is_dated_1980_and_opens),
    };
    return RUN_TESTS(tests);
}
