#include "large/cycles.h"

#include <string.h>

enum { TRIPLES = ORBIT * ORBIT * ORBIT, MOST_LAYERS = 6, MOST_MOVES = AXES * MOST_LAYERS * TURNS, COMMUTATOR = 8 };

/* How to send the piece in the first cell of a triple to the second, that to the third, and that to the first. */
struct recipe {
    uint8_t length; /* 0 until one is known */
    /* Of a commutator, s, B and t in [s, B t B']. Else the first is a move to make before and to undo after `inner`. */
    uint8_t moves[3];
    uint16_t inner;
};

struct book {
    pzl_perm_step moves[MOST_MOVES]; /* the powers of each layer stand together */
    uint8_t sources[MOST_MOVES][ORBIT];
    size_t move_count;
    struct recipe recipes[TRIPLES];
    uint16_t known[TRIPLES];
    size_t known_count;
};

static size_t undoing(size_t move)
{
    return move - move % TURNS + (TURNS - 1 - move % TURNS);
}

static void list_moves(struct cells orbit, struct book *book)
{
    int size = orbit.layout->size;
    int sticker = orbit.layout->places[orbit.first].stickers[0];
    int row = sticker / size % size;
    int column = sticker % size;
    for (int axis = 0; axis < AXES; axis++) {
        for (int layer = 0; layer < size; layer++) {
            int back = size - 1 - layer;
            if (layer != 0 && back != 0 && layer != row && back != row && layer != column && back != column)
                continue;
            int depth = back < layer ? back : layer;
            for (int quarters = 1; quarters <= TURNS; quarters++, book->move_count++) {
                book->moves[book->move_count] = turn_of(back < layer ? axis + AXES : axis, depth, depth, quarters);
                cells_sources(orbit, book->moves[book->move_count], book->sources[book->move_count]);
            }
        }
    }
}

static void learn(struct book *book, int first, int second, int third, struct recipe recipe)
{
    int triple = (first * ORBIT + second) * ORBIT + third;
    if (book->recipes[triple].length == 0) {
        book->recipes[triple] = recipe;
        book->known[book->known_count++] = (uint16_t)triple;
    }
}

static void spell_commutator(const uint8_t parts[3], size_t moves[COMMUTATOR])
{
    size_t s = parts[0];
    size_t b = parts[1];
    size_t t = parts[2];
    memcpy(moves, (size_t[]){s, b, t, undoing(b), undoing(s), b, undoing(t), undoing(b)}, COMMUTATOR * sizeof *moves);
}

/* The inner layer s and another layer t beside it share just one piece once a quarter of the face B has turned t. */
static void try_commutator(struct book *book, uint8_t s, uint8_t b, uint8_t t)
{
    struct block slice = turn_block(book->moves[s]);
    struct block face = turn_block(book->moves[b]);
    if (slice.first == 0 || face.first != 0 || book->moves[b].power == 2 || s / TURNS == t / TURNS ||
        slice.face % AXES == face.face % AXES || slice.face % AXES != turn_block(book->moves[t]).face % AXES)
        return;
    struct recipe recipe = {COMMUTATOR, {s, b, t}, 0};
    size_t moves[COMMUTATOR];
    spell_commutator(recipe.moves, moves);
    uint8_t from[ORBIT];
    for (int i = 0; i < ORBIT; i++)
        from[i] = (uint8_t)i;
    for (int i = 0; i < COMMUTATOR; i++)
        cells_move(from, book->sources[moves[i]], ORBIT);
    for (int i = 0; i < ORBIT; i++)
        if (from[i] != i)
            learn(book, from[from[i]], from[i], i, recipe);
}

static pzl_result write_book(pzl_job *job, const void *context, const void **built)
{
    struct book *book = pzl_alloc(job, 1, sizeof *book);
    if (!book)
        return PZL_NO_MEMORY;
    list_moves(*(const struct cells *)context, book);
    for (size_t s = 0; s < book->move_count; s++)
        for (size_t b = 0; b < book->move_count; b++)
            for (size_t t = 0; t < book->move_count; t++)
                try_commutator(book, (uint8_t)s, (uint8_t)b, (uint8_t)t);
    for (size_t done = 0; done < book->known_count; done++) {
        uint16_t triple = book->known[done];
        for (size_t move = 0; move < book->move_count; move++) {
            const uint8_t *from = book->sources[move];
            learn(book, from[triple / ORBIT / ORBIT], from[triple / ORBIT % ORBIT], from[triple % ORBIT],
                  (struct recipe){book->recipes[triple].length + 2, {(uint8_t)move}, triple});
        }
    }
    *built = book;
    return pzl_tick(job);
}

static void spell(const struct book *book, size_t triple, struct turn_list *turns)
{
    const struct recipe *recipe = &book->recipes[triple];
    if (recipe->length > COMMUTATOR) {
        turn_list_add(turns, book->moves[recipe->moves[0]]);
        spell(book, recipe->inner, turns);
        turn_list_add(turns, book->moves[undoing(recipe->moves[0])]);
        return;
    }
    size_t moves[COMMUTATOR];
    spell_commutator(recipe->moves, moves);
    for (int i = 0; i < COMMUTATOR; i++)
        turn_list_add(turns, book->moves[moves[i]]);
}

/* The cycle that solves the most pieces for its length; TRIPLES if none solves any. */
static size_t best_cycle(const struct book *book, const uint8_t *have, const uint8_t *want)
{
    size_t best = TRIPLES;
    double best_rate = 0;
    for (size_t i = 0; i < book->known_count; i++) {
        size_t triple = book->known[i];
        size_t cells[] = {triple / ORBIT / ORBIT, triple / ORBIT % ORBIT, triple % ORBIT, triple / ORBIT / ORBIT};
        int gain = 0;
        for (int step = 0; step < 3; step++)
            gain += (have[cells[step]] == want[cells[step + 1]]) - (have[cells[step]] == want[cells[step]]);
        if (gain > best_rate * book->recipes[triple].length) {
            best = triple;
            best_rate = (double)gain / book->recipes[triple].length;
        }
    }
    return best;
}

pzl_result cycles_finish(pzl_job *job, struct cells orbit, uint8_t *have, const uint8_t *want, struct turn_list *turns)
{
    if (memcmp(have, want, ORBIT) == 0)
        return PZL_DONE;
    const void *book = NULL;
    const char *key = pzl_format(job, "cube cycles %d %zu", orbit.layout->size, orbit.first);
    pzl_result result = *key ? pzl_shared(job, key, write_book, &orbit, &book) : PZL_NO_MEMORY;
    for (size_t triple; result == PZL_DONE && (triple = best_cycle(book, have, want)) < TRIPLES;) {
        spell(book, triple, turns);
        uint8_t last = have[triple % ORBIT];
        have[triple % ORBIT] = have[triple / ORBIT % ORBIT];
        have[triple / ORBIT % ORBIT] = have[triple / ORBIT / ORBIT];
        have[triple / ORBIT / ORBIT] = last;
        result = pzl_tick(job);
    }
    return result;
}
