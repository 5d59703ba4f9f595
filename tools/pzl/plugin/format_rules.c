/* What a file format must do. */
#include <string.h>

#include "plugin/rules.h"

enum { DAMAGED_COPIES = 48 };

static const char unsaid[] = "without saying so";

static struct trial write_puzzle(pzl_job *job, const struct subject *format, const pzl_node *puzzle)
{
    return trial_run(job, as_json(job, puzzle), WORDS("convert", "--to", format->name));
}

/* The type is given for the formats that do not name it. */
static struct trial read_back(pzl_job *job, const struct subject *format, const pzl_node *puzzle,
                              const pzl_buffer *file)
{
    const char *type = puzzle ? pzl_text(pzl_get(puzzle, "type")) : "string-rotation";
    return trial_run(job, file, WORDS("convert", "--from", format->name, "--type", type, "--to", "json"));
}

static const char *writing_repeats(pzl_job *job, const struct subject *format)
{
    const char *refusal = NULL;
    size_t written = 0;
    for (size_t i = 0; i < pzl_count(format->puzzles); i++) {
        struct trial first = write_puzzle(job, format, pzl_item(format->puzzles, i));
        struct trial second = write_puzzle(job, format, pzl_item(format->puzzles, i));
        size_t length = pzl_buffer_length(first.output);
        if (length != pzl_buffer_length(second.output) ||
            memcmp(pzl_buffer_text(first.output), pzl_buffer_text(second.output), length) != 0)
            return "one puzzle was written in two ways";
        written += length > 0;
        refusal = trial_fault(job, &first, "writing");
    }
    return written > 0 ? NULL : refusal ? refusal : "nothing was written";
}

static const char *written_puzzles_verify(pzl_job *job, const struct subject *format)
{
    const char *fault = NULL;
    for (size_t i = 0; i < pzl_count(format->puzzles) && !fault; i++) {
        const pzl_node *puzzle = pzl_item(format->puzzles, i);
        struct trial written = write_puzzle(job, format, puzzle);
        if (written.status != PZL_STATUS_DONE)
            continue;
        struct trial read = read_back(job, format, puzzle, written.output);
        struct trial verified = read.status ? read : trial_run(job, read.output, WORDS("verify"));
        fault = trial_fault(job, &verified, read.status ? "reading it back" : "verifying what was read back");
    }
    return fault;
}

/* What a format says for itself, which is all but the host's lines. */
static const char *own_warnings(pzl_job *job, const struct subject *format, const pzl_node *puzzle)
{
    pzl_buffer *own = pzl_buffer_new(job);
    for (const char *said = pzl_buffer_text(write_puzzle(job, format, puzzle).said), *end; (end = strchr(said, '\n'));
         said = end + 1)
        if (*said != '[' && !memmem(said, (size_t)(end - said), unsaid, strlen(unsaid)))
            pzl_append(own, said, (size_t)(end - said));
    return pzl_buffer_text(own);
}

/* A warning need not name the key, as long as the key is what brings it about. */
static bool is_warned_of(pzl_job *job, const struct subject *format, const pzl_node *puzzle, const char *key)
{
    pzl_node *without = pzl_clone(job, puzzle);
    pzl_remove(without, key);
    return strcmp(own_warnings(job, format, puzzle), own_warnings(job, format, without)) != 0;
}

/* The host reads back what an outside format writes, and says what is gone that the format has not warned of. */
static const char *losses_are_reported(pzl_job *job, const struct subject *format)
{
    static const char *const keys[] = {"title", "author", "copyright", "notes", "x-unknown"};
    for (size_t i = 0; i < pzl_count(format->puzzles); i++) {
        pzl_node *puzzle = pzl_clone(job, pzl_item(format->puzzles, i));
        for (size_t k = 0; k < sizeof keys / sizeof *keys; k++)
            pzl_put_text(puzzle, keys[k], "Something to keep");
        const char *said = pzl_buffer_text(write_puzzle(job, format, puzzle).said);
        for (size_t k = 0; k < sizeof keys / sizeof *keys; k++)
            if (strstr(said, pzl_format(job, "drops `%s` %s", keys[k], unsaid)) &&
                !is_warned_of(job, format, puzzle, keys[k]))
                return pzl_format(job, "`%s` was dropped with no `lossy` warning", keys[k]);
    }
    return NULL;
}

static void read_damaged_copies(pzl_job *job, const struct subject *format, const pzl_node *puzzle)
{
    const pzl_buffer *file = write_puzzle(job, format, puzzle).output;
    const char *bytes = pzl_buffer_text(file);
    size_t length = pzl_buffer_length(file);
    pzl_buffer *damaged = pzl_buffer_new(job);
    for (size_t i = 0; length > 0 && i < DAMAGED_COPIES; i++) {
        size_t at = length * i / DAMAGED_COPIES;
        pzl_truncate(damaged, 0);
        pzl_append(damaged, bytes, at);
        read_back(job, format, puzzle, damaged);
        pzl_append(damaged, &"\n9-\"{"[i % 5], 1);
        pzl_append(damaged, bytes + at + 1, length - at - 1);
        read_back(job, format, puzzle, damaged);
    }
}

static const char *damaged_input_is_refused(pzl_job *job, const struct subject *format)
{
    const pzl_node *puzzle = pzl_item(format->puzzles, 0);
    read_damaged_copies(job, format, puzzle);
    pzl_buffer *nonsense = pzl_buffer_new(job);
    pzl_append_text(nonsense, "} This is \"no puzzle, in any format.\n<");
    return read_back(job, format, puzzle, nonsense).status == PZL_STATUS_FAILED ? NULL : "nonsense was accepted";
}

static const char *options_are_declared(pzl_job *job, const struct subject *format)
{
    const pzl_node *puzzle = pzl_item(format->puzzles, 0);
    const char *fault = undeclared_option(job, as_json(job, puzzle), WORDS("convert", "--to", format->name, "--audit"));
    return fault ? fault
                 : undeclared_option(job, write_puzzle(job, format, puzzle).output,
                                     WORDS("convert", "--from", format->name, "--type",
                                           pzl_text(pzl_get(puzzle, "type")), "--audit"));
}

const struct rule format_rules[] = {
    {"writing repeats", "writes", true, writing_repeats},
    {"what is written reads back and verifies", "reads writes", true, written_puzzles_verify},
    {"losses are reported", "reads writes", true, losses_are_reported},
    {"damaged input is refused", "reads", false, damaged_input_is_refused},
    {"its options are declared", "writes", true, options_are_declared},
    {0},
};
