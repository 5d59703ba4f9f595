#include "generate.h"

#include "model/cubies.h"
#include "model/layout.h"
#include "size_3.h"
#include "solve.h"

/* The WCA's rule 4b3: up to this size a scramble leads to a random state. Larger cubes get random moves, so many more
 * for each size. */
enum { LARGEST_RANDOM_STATE = 4, MOVES_A_SIZE = 20 };

/* Every state is as likely as another, among those that are at least this far from solved. */
static size_t nearest_allowed(int size)
{
    return size == 2 ? 4 : 2;
}

static pzl_result draw_state(pzl_job *job, int size, struct stickers *cube)
{
    struct cubies cubies = cubies_random(job, size);
    *cube = cubies_to_stickers(&cubies, size);
    const struct layout *layout = NULL;
    pzl_result result = size > 3 ? layout_of(job, size, &layout) : PZL_DONE;
    for (size_t first = layout ? layout->first[KIND_WING] : 0; layout && first < layout->count; first += ORBIT) {
        uint16_t pieces[ORBIT] = {0};
        for (size_t i = 0; i < ORBIT; i++) {
            size_t other = pzl_random(job, i + 1);
            pieces[i] = pieces[other];
            pieces[other] = (uint16_t)(first + i);
        }
        for (size_t i = 0; i < ORBIT; i++)
            layout_paint(layout, cube, first + i, (pzl_perm_piece){pieces[i], 0});
    }
    return result;
}

static bool is_shortest(int size, const pzl_perm_answer *answer)
{
    return answer->word.count == answer->at_least || (size == 3 && answer->word.count <= CUBE_ALWAYS_SHORTEST + 1);
}

static void put_solution(pzl_job *job, int size, const pzl_perm_answer *answer, pzl_node *puzzle)
{
    pzl_perm_put_solution(puzzle, turns_text(job, size, answer->word), turns_length(size, answer->word, METRIC_FACE),
                          is_shortest(size, answer));
}

static pzl_result put_random_state(pzl_job *job, int size, pzl_node *puzzle)
{
    struct stickers solved = stickers_solved(size);
    pzl_perm_answer answer = {.size = sizeof answer};
    while (answer.word.count < nearest_allowed(size)) {
        struct stickers state;
        pzl_result result = draw_state(job, size, &state);
        if (result == PZL_DONE)
            result = cube_find_moves(job, &state, &solved, &answer);
        if (result != PZL_DONE)
            return result;
    }
    put_solution(job, size, &answer, puzzle);
    pzl_perm_invert(answer.word);
    pzl_put_text(puzzle, "scramble", turns_text(job, size, answer.word));
    return PZL_DONE;
}

static pzl_result put_random_moves(pzl_job *job, int size, size_t count, pzl_node *puzzle)
{
    struct turn_list scramble = {.job = job};
    turn_list_add_random(&scramble, size, count);
    pzl_put_text(puzzle, "scramble", turns_text(job, size, scramble.word));
    struct stickers solved = stickers_solved(size);
    struct stickers state = solved;
    stickers_apply(&state, scramble.word);
    pzl_perm_invert(scramble.word);
    pzl_perm_answer answer = {.size = sizeof answer, .word = scramble.word};
    pzl_result result = pzl_checked(job, size <= 3 ? cube_find_moves(job, &state, &solved, &answer) : PZL_DONE);
    if (result != PZL_DONE)
        return result;
    if (scramble.word.count < answer.word.count)
        answer.word = scramble.word;
    put_solution(job, size, &answer, puzzle);
    return PZL_DONE;
}

pzl_result cube_generate(pzl_job *job, pzl_node *puzzle)
{
    int size = (int)pzl_option_int(job, "size", 3);
    pzl_put_int(puzzle, "size", size);
    if (size <= LARGEST_RANDOM_STATE && !pzl_option_given(job, "random-moves"))
        return put_random_state(job, size, puzzle);
    return put_random_moves(job, size, (size_t)pzl_option_int(job, "random-moves", MOVES_A_SIZE * (size - 2)), puzzle);
}
