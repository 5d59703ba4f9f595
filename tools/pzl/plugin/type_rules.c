/* What a puzzle type must do. */
#include <string.h>

#include "plugin/rules.h"

static const double seconds_to_cancel = 1;
static const char *const common_keys[] = {"pzl",       "type",  "title",    "author",
                                          "copyright", "notes", "language", "generated"};

/* Values that an edit or a bad file might leave under any key. */
static const char wrong_values[] = "[null, \"\", \"?\\n\\n!\", -1, 0, 9223372036854775807, 0.5, true, [], {}, [[[]]], "
                                   "[{\"?\": 1}], {\"?\": [1]}]";

static const char *verify(pzl_job *job, const struct trial *made, const char *doing)
{
    const char *fault = trial_fault(job, made, doing);
    if (fault)
        return fault;
    struct trial verified = trial_run(job, made->output, WORDS("verify"));
    return trial_fault(job, &verified, "verifying the result");
}

static const char *generated_puzzles_verify(pzl_job *job, const struct subject *type)
{
    struct trial made = trial_run(job, NULL, WORDS("generate", type->name, "-n", "6", "--seed", "2", "--to", "json"));
    return verify(job, &made, "generating");
}

static pzl_buffer *without_solutions(pzl_job *job, const struct subject *type)
{
    return trial_run(job, as_json(job, type->puzzles), WORDS("convert", "--no-solution", "--to", "json")).output;
}

const pzl_node *solved_samples(pzl_job *job, const struct subject *type)
{
    if (pzl_has(pzl_item(type->puzzles, 0), "solution") || !pzl_bool(pzl_get(type->entry, "solves"), false))
        return type->puzzles;
    struct trial solved = trial_run(job, as_json(job, type->puzzles), WORDS("solve", "--to", "json"));
    return solved.status == PZL_STATUS_DONE ? solved.documents : type->puzzles;
}

static const char *solved_puzzles_verify(pzl_job *job, const struct subject *type)
{
    pzl_buffer *unsolved = without_solutions(job, type);
    struct trial solved = trial_run(job, unsolved, WORDS("solve", "--to", "json"));
    if (solved.status == PZL_STATUS_DONE && strcmp(pzl_buffer_text(solved.output), pzl_buffer_text(unsolved)) == 0)
        return "solving added nothing";
    return verify(job, &solved, "solving");
}

static const char *a_seed_repeats(pzl_job *job, const struct subject *type)
{
    const char *made[2];
    for (int i = 0; i < 2; i++)
        made[i] = pzl_buffer_text(
            trial_run(job, NULL, WORDS("generate", type->name, "-n", "3", "--seed", "3", "--threads", i ? "3" : "1"))
                .output);
    return strcmp(made[0], made[1]) == 0 ? NULL : "one seed gave different puzzles; take all chance from pzl_random";
}

static const char *documents_survive(pzl_job *job, const struct subject *type)
{
    static const char *const formats[] = {"json", "yaml", "csv"};
    for (size_t i = 0; i < pzl_count(type->puzzles); i++) {
        pzl_node *puzzle = pzl_clone(job, pzl_item(type->puzzles, i));
        pzl_put_text(puzzle, "x-unknown", "kept");
        for (size_t k = 0; k < sizeof formats / sizeof *formats; k++) {
            struct trial written = trial_run(job, as_json(job, puzzle), WORDS("convert", "--to", formats[k]));
            struct trial read = trial_run(job, written.output, WORDS("convert", "--from", formats[k], "--to", "json"));
            const char *fault = trial_fault(job, written.status ? &written : &read, formats[k]);
            if (fault)
                return fault;
            if (!pzl_equal(pzl_item(read.documents, 0), puzzle))
                return pzl_format(job,
                                  "a puzzle changed on its way through %s; normalise must keep unknown keys, and "
                                  "change nothing the second time",
                                  formats[k]);
        }
    }
    return NULL;
}

static bool is_common(const char *key)
{
    for (size_t i = 0; i < sizeof common_keys / sizeof *common_keys; i++)
        if (strcmp(key, common_keys[i]) == 0)
            return true;
    return false;
}

/* Adds a copy of the puzzle with each wrong value in turn under each key within `part`. Of a list, the first item
 * stands for all. */
static void add_damaged(pzl_buffer *damaged, pzl_node *puzzle, pzl_node *part, const pzl_node *values)
{
    if (pzl_kind_of(part) == PZL_LIST)
        add_damaged(damaged, puzzle, pzl_item(part, 0), values);
    const char *key;
    for (size_t i = 0; (key = pzl_key(part, i)); i++) {
        pzl_node *sound = pzl_item(part, i);
        if (part == puzzle && is_common(key))
            continue;
        add_damaged(damaged, puzzle, sound, values);
        for (size_t k = 0; k < pzl_count(values); k++) {
            pzl_put_copy(part, key, pzl_item(values, k));
            pzl_append_json(damaged, puzzle);
            pzl_append_text(damaged, "\n");
        }
        pzl_put_copy(part, key, sound);
    }
}

static const char *damaged_input_is_refused(pzl_job *job, const struct subject *type)
{
    pzl_node *puzzle = pzl_clone(job, pzl_item(type->puzzles, 0));
    const pzl_node *values = pzl_put_json(pzl_document(job), "values", wrong_values, strlen(wrong_values), 0, 0);
    pzl_buffer *damaged = pzl_buffer_new(job);
    add_damaged(damaged, puzzle, puzzle, values);
    trial_run(job, damaged, WORDS("verify", "--timeout", "0.02"));
    trial_run(job, damaged, WORDS("solve", "--timeout", "0.02"));

    for (size_t i = 0; i < pzl_count(puzzle); i++)
        if (!is_common(pzl_key(puzzle, i)))
            pzl_put_copy(puzzle, pzl_key(puzzle, i), pzl_item(values, pzl_count(values) - 1));
    struct trial nonsense = trial_run(job, as_json(job, puzzle), WORDS("convert"));
    return nonsense.status == PZL_STATUS_FAILED ? NULL : "a puzzle with nonsense under every key was accepted";
}

static const char *cancelling_works(pzl_job *job, const struct subject *type)
{
    pzl_buffer *unsolved = without_solutions(job, type);
    double seconds;
    trial_interrupt(job, unsolved, WORDS("solve", "--threads", "1"), &seconds);
    if (seconds < seconds_to_cancel && pzl_bool(pzl_get(type->entry, "generates"), false))
        trial_interrupt(job, NULL, WORDS("generate", type->name, "-n", "1000000", "--threads", "1"), &seconds);
    if (seconds >= seconds_to_cancel)
        return pzl_format(job, "it went on for %.1f s after an interruption; call pzl_tick in long loops", seconds);
    struct trial hurried = trial_run(job, unsolved, WORDS("solve", "--timeout", "0"));
    if (strstr(pzl_buffer_text(hurried.said), "[no-solution]") ||
        (hurried.status != PZL_STATUS_DONE && hurried.status != PZL_STATUS_TIMEOUT))
        return pzl_format(job, "out of time, it said \"%s\"; return what pzl_tick gives",
                          pzl_buffer_text(hurried.error));
    return NULL;
}

static const char *it_can_be_drawn(pzl_job *job, const struct subject *type)
{
    struct trial shown = trial_run(job, without_solutions(job, type), WORDS("show"));
    if (shown.status == PZL_STATUS_DONE)
        shown = trial_run(job, as_json(job, type->puzzles), WORDS("show", "--solution"));
    return trial_fault(job, &shown, "drawing");
}

static const char *options_are_declared(pzl_job *job, const struct subject *type)
{
    const pzl_buffer *puzzles = as_json(job, type->puzzles);
    const char *fault = undeclared_option(job, NULL, WORDS("generate", type->name, "--audit", "--seed", "1"));
    fault = fault ? fault : undeclared_option(job, without_solutions(job, type), WORDS("solve", "--audit"));
    fault = fault ? fault : undeclared_option(job, puzzles, WORDS("verify", "--audit"));
    return fault ? fault : undeclared_option(job, puzzles, WORDS("show", "--audit"));
}

const struct rule type_rules[] = {
    {"what is generated verifies", "generates", false, generated_puzzles_verify},
    {"what is solved verifies", "solves", true, solved_puzzles_verify},
    {"wrong answers are refused", "", true, wrong_answers_are_refused},
    {"a seed repeats", "generates", false, a_seed_repeats},
    {"documents survive the general formats", "", true, documents_survive},
    {"damaged input is refused", "", true, damaged_input_is_refused},
    {"cancelling works", "solves", true, cancelling_works},
    {"it can be drawn", "draws", true, it_can_be_drawn},
    {"its scenes have known keys", "draws", true, scenes_have_known_keys},
    {"its controls are sound", "draws", true, controls_are_sound},
    {"its picture hides the solution", "draws", true, pictures_hide_the_solution},
    {"it can be played", "plays", true, it_can_be_played},
    {"its options are declared", "", true, options_are_declared},
    {0},
};
