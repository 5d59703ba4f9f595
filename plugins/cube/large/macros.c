#include "large/macros.h"

#include <string.h>

struct builder {
    pzl_job *job;
    struct macros *macros;
    size_t capacity, transfer_count, transfer_capacity;
    bool for_centres;
};

static pzl_perm_step undo(pzl_perm_step turn)
{
    return (pzl_perm_step){turn.move, (int16_t)(4 - turn.power)};
}

void macros_apply(const struct macros *macros, const struct macro *macro, uint8_t *have, uint8_t *want)
{
    for (size_t i = 0; i < macro->length; i++) {
        struct block block = turn_block(macro->turns[i]);
        cells_move(have, macros->sources[block.face][block.first][block.last][macro->turns[i].power],
                   macros->cells.count);
        if (block.first == 0)
            cells_move(want, macros->sources[block.face][0][0][macro->turns[i].power], macros->cells.count);
    }
}

/* A centre that stays on its face has not moved at all, as far as its colour goes. */
static void add(struct builder *builder, const pzl_perm_step *turns, size_t length)
{
    struct macros *macros = builder->macros;
    struct cells cells = macros->cells;
    struct macro macro = {.length = (uint8_t)length};
    memcpy(macro.turns, turns, length * sizeof *turns);
    uint8_t from[MOST_CELLS] = {0};
    uint8_t to[MOST_CELLS] = {0};
    for (size_t i = 0; i < cells.count; i++)
        from[i] = to[i] = (uint8_t)i;
    macros_apply(macros, &macro, from, to);
    for (size_t i = 0; i < cells.count; i++) {
        if (from[i] == to[i] || (builder->for_centres && layout_colour(cells.layout, cells.first + from[i], 0) ==
                                                             layout_colour(cells.layout, cells.first + to[i], 0)))
            continue;
        macros->transfers = pzl_grow(builder->job, macros->transfers, builder->transfer_count,
                                     &builder->transfer_capacity, sizeof *macros->transfers);
        if (!macros->transfers)
            return;
        macros->transfers[builder->transfer_count++] = (struct transfer){from[i], to[i]};
        macro.transfer_count++;
    }
    if (length > 1 && macro.transfer_count == 0)
        return;
    macros->items = pzl_grow(builder->job, macros->items, macros->count, &builder->capacity, sizeof macro);
    if (macros->items)
        macros->items[macros->count++] = macro;
}

#define ADD(builder, ...)                                                                                              \
    add(builder, (pzl_perm_step[]){__VA_ARGS__}, sizeof((pzl_perm_step[]){__VA_ARGS__}) / sizeof(pzl_perm_step))

static pzl_perm_step face_turn(int number)
{
    return turn_of(number / TURNS, 0, 0, number % TURNS + 1);
}

static int axis_of(pzl_perm_step turn)
{
    return turn_block(turn).face % AXES;
}

static bool is_middle(const struct builder *builder, pzl_perm_step turn)
{
    return 2 * turn_block(turn).last + 1 == builder->macros->cells.layout->size;
}

/* With s and t inner layers on one axis and B a face beside them: s B s' exchanges strips between two faces, and
 * s B t B' s' B t' cycles three centres. */
static void add_for_centres(struct builder *builder, pzl_perm_word inner, pzl_perm_step s)
{
    if (s.power == 2 && !is_middle(builder, s))
        ADD(builder, s);
    for (int number = 0; number < FACE_TURNS; number++) {
        pzl_perm_step b = face_turn(number);
        if (axis_of(b) == axis_of(s))
            continue;
        ADD(builder, s, b, undo(s));
        if (s.power != 2 && !is_middle(builder, s))
            ADD(builder, s, b, s);
        for (size_t i = 0; i < inner.count && b.power != 2 && turn_block(s).first > 0; i++) {
            pzl_perm_step t = inner.steps[i];
            if (axis_of(t) == axis_of(s) && t.move != s.move && turn_block(t).first > 0)
                ADD(builder, s, b, t, undo(b), undo(s), b, undo(t));
        }
    }
}

/* Between s and s', outer turns put another edge in the place of one, and leave the faces beside s as they were. */
static void add_for_wings(struct builder *builder, pzl_perm_step s)
{
    for (int number = 0; number < FACE_TURNS * FACE_TURNS && !is_middle(builder, s); number++) {
        pzl_perm_step a = face_turn(number / FACE_TURNS);
        pzl_perm_step b = face_turn(number % FACE_TURNS);
        if (axis_of(a) == axis_of(s) || axis_of(a) == axis_of(b))
            continue;
        if (axis_of(b) == axis_of(s))
            ADD(builder, s, a, b, undo(a), undo(s));
        else if (turn_block(s).first > 0)
            ADD(builder, s, a, b, undo(a), undo(b), undo(s));
    }
}

/* Tabulates each single layer and each outer block up to the middle, and lists those that are not just a face. */
static void tabulate(struct macros *macros, struct turn_list *inner)
{
    int size = macros->cells.layout->size;
    for (int number = 0; number < FACE_TURNS; number++) {
        int face = number / TURNS;
        for (int last = 0; last < (face < AXES ? size + 1 : size) / 2; last++) {
            for (int first = last; first >= 0; first = first > 0 && last < size / 2 ? 0 : -1) {
                pzl_perm_step turn = turn_of(face, first, last, number % TURNS + 1);
                cells_sources(macros->cells, turn, macros->sources[face][first][last][turn.power]);
                if (last > 0)
                    turn_list_add(inner, turn);
            }
        }
    }
}

static pzl_result build(pzl_job *job, const void *context, const void **built)
{
    struct macros *macros = pzl_alloc(job, 1, sizeof *macros);
    if (!macros)
        return PZL_NO_MEMORY;
    macros->cells = *(const struct cells *)context;
    bool for_centres = macros->cells.layout->places[macros->cells.first].kind == KIND_CENTRE;
    struct builder builder = {.job = job, .macros = macros, .for_centres = for_centres};
    struct turn_list inner = {.job = job};
    tabulate(macros, &inner);
    for (int number = 0; number < FACE_TURNS; number++)
        ADD(&builder, face_turn(number));
    for (size_t i = 0; i < inner.word.count; i++) {
        if (for_centres)
            add_for_centres(&builder, inner.word, inner.word.steps[i]);
        else
            add_for_wings(&builder, inner.word.steps[i]);
    }
    *built = macros;
    return pzl_checked(job, PZL_DONE);
}

pzl_result macros_of(pzl_job *job, struct cells cells, const struct macros **macros)
{
    const char *key = pzl_format(job, "cube macros %d %zu", cells.layout->size, cells.first);
    return *key ? pzl_shared(job, key, build, &cells, (const void **)macros) : PZL_NO_MEMORY;
}
