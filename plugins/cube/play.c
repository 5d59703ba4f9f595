/* The state is the puzzle and `position`, a digit for the colour of each sticker: unlike facelets, that keeps the
 * colours when the centres move. After a hint, `plan` has the rest of its solution, so that following the hints leads
 * home. `turned` says that the player has turned a layer since the last shuffle, without which nothing wins. */
#include "play.h"

#include <string.h>

#include "draw.h"
#include "model/notation.h"
#include "solve.h"

enum { SHUFFLE_MOVES = 10 };

static const char ORIGINAL_COLOURS[] = "BGORWY";
static const char SHUFFLE[] = "T ";

static void put_position(pzl_node *state, const struct stickers *cube)
{
    char digits[MOST_STICKERS];
    for (int i = 0; i < stickers_count(cube->size); i++)
        digits[i] = (char)('0' + cube->colours[i] % FACES);
    pzl_put_span(state, "position", digits, (size_t)stickers_count(cube->size));
}

static int size_of(const pzl_node *state)
{
    return (int)pzl_int(pzl_get(state, "size"), 3);
}

static struct stickers position_of(const pzl_node *state)
{
    struct stickers cube = {.size = size_of(state)};
    const char *digits = pzl_text(pzl_get(state, "position"));
    for (int i = 0; i < stickers_count(cube.size); i++)
        cube.colours[i] = (uint8_t)(digits[i] - '0');
    return cube;
}

static pzl_result start(pzl_job *job, pzl_node *state)
{
    pzl_result result = PZL_DONE;
    if (!pzl_has(state, "facelets")) {
        pzl_put_int(state, "size", pzl_option_int(job, "size", 3));
        pzl_put_text(state, "scramble", "");
        result = pzl_normalise(job, state);
    }
    struct cube_puzzle cube;
    if (result == PZL_DONE)
        result = cube_read_legal(job, state, &cube);
    if (result == PZL_DONE)
        put_position(state, &cube.start.stickers);
    pzl_remove(state, "plan");
    pzl_remove(state, "turned");
    return result;
}

static pzl_result read_moves(pzl_job *job, const pzl_node *state, const char *text, pzl_perm_word *moves)
{
    return notation_read(job, text, size_of(state), NULL, NULL, moves);
}

static pzl_result read_task(pzl_job *job, const pzl_node *state, struct task *task)
{
    pzl_result result = cube_read(job, state, &task->cube);
    return result == PZL_DONE ? task_read_rules(job, state, task) : result;
}

static const char *shuffle(pzl_job *job, int size)
{
    struct turn_list turns = {.job = job};
    turn_list_add_random(&turns, size, SHUFFLE_MOVES);
    return pzl_format(job, "%s%s", SHUFFLE, turns_text(job, size, turns.word));
}

static pzl_result split(pzl_job *job, const pzl_node *state, const char *line, pzl_node *names)
{
    const char *end = strstr(line, "//") ? strstr(line, "//") : line + strlen(line);
    while (line < end) {
        size_t length = strcspn(line, "TtQq");
        length = line + length < end ? length : (size_t)(end - line);
        pzl_perm_word moves;
        pzl_result result = read_moves(job, state, pzl_format(job, "%.*s", (int)length, line), &moves);
        if (result != PZL_DONE)
            return result;
        for (size_t i = 0; i < moves.count; i++)
            pzl_put_text(names, NULL, turns_text(job, size_of(state), (pzl_perm_word){&moves.steps[i], 1}));
        line += length;
        if (line < end)
            pzl_put_text(names, NULL, strchr("Tt", *line++) ? shuffle(job, size_of(state)) : "Q");
    }
    return PZL_DONE;
}

static void follow_plan(pzl_node *state, const char *name)
{
    const char *plan = pzl_text(pzl_get(state, "plan"));
    size_t length = strlen(name);
    if (plan && strncmp(plan, name, length) == 0 && plan[length] == ' ')
        pzl_put_text(state, "plan", plan + length + 1);
    else
        pzl_remove(state, "plan");
}

static pzl_result move(pzl_job *job, pzl_node *state, const char *name, pzl_turn *turn)
{
    bool shuffling = strncmp(name, SHUFFLE, strlen(SHUFFLE)) == 0;
    struct task task;
    pzl_perm_word moves;
    pzl_result result = read_moves(job, state, shuffling ? name + strlen(SHUFFLE) : name, &moves);
    if (result == PZL_DONE)
        result = read_task(job, state, &task);
    if (result != PZL_DONE)
        return result;
    struct stickers cube = position_of(state);
    stickers_apply(&cube, moves);
    put_position(state, &cube);
    follow_plan(state, name);
    turn->count = shuffling ? 0 : (int64_t)turns_length(cube.size, moves, METRIC_QUARTER);
    if (shuffling || turn->count > 0)
        pzl_put_bool(state, "turned", !shuffling);
    turn->won = pzl_bool(pzl_get(state, "turned"), false) && patterns_hold(task.patterns, &cube);
    return PZL_DONE;
}

/* The rotations that bring the fixed centres home, where a step is searched from. */
static pzl_perm_word rotations_home(const struct stickers *cube, pzl_perm_step room[2])
{
    for (int way = 0; way < WAYS_UP && cube->size % 2 == 1; way++) {
        uint8_t scheme[FACES] = {0};
        struct stickers held = stickers_held(cube, way);
        if (stickers_scheme(&held, scheme) && scheme[FACE_U] == FACE_U && scheme[FACE_F] == FACE_F)
            return stickers_way_up(cube->size, way, room);
    }
    return (pzl_perm_word){0};
}

static pzl_result make_plan(pzl_job *job, pzl_node *state)
{
    struct task task;
    pzl_result result = read_task(job, state, &task);
    if (result != PZL_DONE)
        return result;
    const struct stickers *cube = &task.cube.start.stickers;
    task.cube.start.stickers = position_of(state);
    pzl_perm_step room[2];
    pzl_perm_answer answer = {sizeof answer, PZL_PERM_FOUND, 0, rotations_home(cube, room)};
    pzl_perm_request request = {.max_length = SIZE_MAX, .effort = SOLVING_EFFORT};
    const struct pattern *made;
    if (task_is_whole(&task))
        result = cube_find_moves(job, cube, &task.cube.target.stickers, &answer);
    else if (answer.word.count == 0)
        result = cube_search(job, &task, request, &answer, &made);
    if (result == PZL_DONE && answer.outcome != PZL_PERM_FOUND)
        return pzl_error(job, NULL, "no-solution", "No short way is in sight.");
    if (result == PZL_DONE)
        pzl_put_text(state, "plan", turns_text(job, cube->size, answer.word));
    return result;
}

static pzl_result hint(pzl_job *job, pzl_node *state, pzl_turn *turn)
{
    pzl_result result = pzl_has(state, "plan") ? PZL_DONE : make_plan(job, state);
    if (result != PZL_DONE)
        return result;
    const char *plan = pzl_text(pzl_get(state, "plan"));
    if (plan && *plan)
        pzl_append(turn->reply, plan, strcspn(plan, " "));
    else
        pzl_append_text(turn->reply, "it is solved; T shuffles it");
    return PZL_DONE;
}

static pzl_result view(pzl_job *job, const pzl_node *state, pzl_node *scene)
{
    bool original = strcmp(pzl_option_text(job, "colours", ""), "original") == 0;
    const char *colours = original ? ORIGINAL_COLOURS : CUBE_STANDARD_COLOURS;
    pzl_node *grids = pzl_put_list(pzl_put_map(pzl_put_list(scene, "blocks"), NULL), "grids");
    struct stickers cube = position_of(state);
    cube_draw_net(grids, &cube, colours);
    struct cube_puzzle puzzle;
    pzl_result result = cube_read(job, state, &puzzle);
    if (result == PZL_DONE && pzl_has(state, "target"))
        pzl_put_text(cube_draw_net(grids, &puzzle.target.stickers, colours), "caption", "Target");
    return result;
}

const pzl_option cube_play_options[] = {
    PZL_OPTION(.name = "colours", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_PLAY, .value = "standard|original",
               .help = "those of a real cube, or of the original game (default standard)"),
    {0},
};

const pzl_play cube_play = {
    .size = sizeof cube_play,
    .flags = PZL_PLAY_BARE_START | PZL_PLAY_EACH_MOVE | PZL_PLAY_WHOLE_LINE,
    .prompt = "CUBE> ",
    .help = "Type moves from F R U B L D, each with ' or 2 if you like, such as FRR'U2. T shuffles, and Q quits.",
    .start = start,
    .split = split,
    .move = move,
    .hint = hint,
    .view = view,
};
