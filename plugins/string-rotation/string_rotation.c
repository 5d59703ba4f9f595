/* String rotation. Given a shift and a direction, the solution is the word that results. Given a target instead, it is
 * the shortest shift that leads there. */
#include <stdlib.h>
#include <string.h>

#include "rotate.h"

static bool need_turn(pzl_node *map)
{
    return pzl_need_int(map, "shift", INT64_MIN, INT64_MAX) && pzl_need_choice(map, "direction", "L|R");
}

static pzl_result normalise(pzl_job *job, pzl_node *puzzle)
{
    pzl_known_keys(puzzle, "word shift direction target solution");
    bool aimed = pzl_has(puzzle, "target");
    const char *word = pzl_need_text(puzzle, "word");
    if (word && !*word)
        return pzl_error(job, pzl_get(puzzle, "word"), "malformed", "`word` is empty");
    if (aimed && pzl_has(puzzle, "shift"))
        return pzl_error(job, pzl_get(puzzle, "target"), "malformed", "give `target` or `shift`, not both");
    if (!word || !(aimed ? pzl_need_text(puzzle, "target") != NULL : need_turn(puzzle)))
        return PZL_MALFORMED;
    if (!pzl_has(puzzle, "solution"))
        return PZL_DONE;
    if (pzl_text(pzl_get(puzzle, "solution")))
        spell_out_answer(puzzle);
    pzl_node *solution = pzl_need_map(puzzle, "solution");
    return (aimed ? need_turn(solution) : pzl_need_text(solution, "result") != NULL) ? PZL_DONE : PZL_MALFORMED;
}

static pzl_result solve(pzl_job *job, pzl_node *puzzle)
{
    const char *word = pzl_text(pzl_get(puzzle, "word"));
    const pzl_node *target = pzl_get(puzzle, "target");
    if (!pzl_text(target)) {
        pzl_put_text(pzl_put_map(puzzle, "solution"), "result", rotate_by(job, puzzle, puzzle));
        return PZL_DONE;
    }
    int64_t shift;
    if (!shortest_shift(job, word, pzl_text(target), &shift))
        return pzl_error(job, target, "no-solution", "no rotation of \"%.40s\" gives this target", word);
    pzl_node *solution = pzl_put_map(puzzle, "solution");
    pzl_put_int(solution, "shift", llabs(shift));
    pzl_put_text(solution, "direction", shift < 0 ? "R" : "L");
    return PZL_DONE;
}

static pzl_result verify(pzl_job *job, const pzl_node *puzzle)
{
    const char *word = pzl_text(pzl_get(puzzle, "word"));
    const char *target = pzl_text(pzl_get(puzzle, "target"));
    const pzl_node *solution = pzl_get(puzzle, "solution");
    int64_t fewest = 0;
    pzl_put_int(pzl_stats(job), "letters", (int64_t)pzl_letter_count(word));
    if (target && !shortest_shift(job, word, target, &fewest))
        return pzl_error(job, pzl_get(puzzle, "target"), "no-solution", "no rotation of \"%.40s\" gives this", word);
    if (!pzl_has(puzzle, "solution"))
        return PZL_DONE;
    const char *result = rotate_by(job, puzzle, target ? solution : puzzle);
    const char *stated = pzl_text(pzl_get(solution, "result"));
    const char *claimed = target ? target : stated;
    if (strcmp(result, claimed) != 0)
        return pzl_error(job, solution, "wrong-solution", "the shift gives \"%.40s\", not \"%.40s\"", result, claimed);
    if (stated && strcmp(stated, result) != 0)
        return pzl_error(job, solution, "false-claim", "`result` is not the target");
    int64_t shift = pzl_int(pzl_get(solution, "shift"), 0);
    if (target && shift != fewest && shift != -fewest)
        return pzl_error(job, solution, "wrong-solution", "this works, but a shift of %lld is shorter", llabs(fewest));
    return PZL_DONE;
}

static pzl_result generate(pzl_job *job, pzl_node *puzzle)
{
    pzl_buffer *letters = pzl_buffer_new(job);
    for (int64_t left = pzl_option_int(job, "length", 6); left > 0; left--)
        pzl_append_code_point(letters, 'a' + (uint32_t)pzl_random(job, 26));
    const char *word = pzl_text(pzl_put_text(puzzle, "word", pzl_option_text(job, "word", pzl_buffer_text(letters))));
    if (!word || pzl_letter_count(word) < 2)
        return word ? pzl_usage(job, "--word needs two letters or more") : PZL_NO_MEMORY;
    int64_t shift = 1 + (int64_t)pzl_random(job, pzl_letter_count(word) - 1);
    const char *direction = pzl_random(job, 2) ? "L" : "R";
    if (pzl_option_given(job, "find-shift"))
        return pzl_put_text(puzzle, "target", rotate(job, word, shift, *direction)) ? solve(job, puzzle)
                                                                                    : PZL_NO_MEMORY;
    pzl_put_int(puzzle, "shift", shift);
    return pzl_put_text(puzzle, "direction", direction) ? solve(job, puzzle) : PZL_NO_MEMORY;
}

static const pzl_type type = {sizeof type, normalise, generate, solve, verify};

static const pzl_option options[] = {
    PZL_OPTION(.name = "word", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_GENERATE, .value = "WORD",
               .help = "the word to rotate (random letters)"),
    PZL_OPTION(.name = "length", .kind = PZL_OPTION_INT, .commands = PZL_FOR_GENERATE, .value = "N",
               .help = "how many random letters (6)", .min = 2, .max = 1e8),
    PZL_OPTION(.name = "find-shift", .commands = PZL_FOR_GENERATE, .help = "give a target, and ask for the shift"),
    {0},
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_TYPE, .name = "string-rotation", .summary = "rotate a word, or find by how much",
                   .options = options, .table = &type),
        PZL_EXPORT(.interface = PZL_LINE, .name = "string-rotation", .table = &rotation_line),
        PZL_EXPORT(.interface = PZL_DRAW, .name = "string-rotation", .table = &rotation_draw),
        PZL_EXPORT(.interface = PZL_PLAY, .name = "string-rotation", .table = &rotation_play),
        {0},
    };
    return exports;
}
