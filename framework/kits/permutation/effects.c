#include "effects.h"

#include <pzl/cpu.h>
#include <stdlib.h>

#ifdef __x86_64__
#include <immintrin.h>

/* Eight pieces at a time, each a 32-bit word with its turn in the upper half. Returns how many it has done. */
PZL_AVX2 static size_t multiply_with_avx2(const pzl_perm_puzzle *puzzle, const piece *state, const piece *effect,
                                          piece *result)
{
    enum { AT_ONCE = 8, TURN_SHIFT = 16 };
    const __m256i number_bits = _mm256_set1_epi32(UINT16_MAX);
    size_t end = puzzle->places - puzzle->places % AT_ONCE;
    const uint8_t *turns = puzzle->turns;
    for (size_t place = 0; place < end; place += AT_ONCE) {
        __m256i from = _mm256_loadu_si256((const __m256i *)(effect + place));
        __m256i moved = _mm256_i32gather_epi32((const int *)state, _mm256_and_si256(from, number_bits), sizeof *state);
        __m256i moduli = _mm256_slli_epi32(_mm256_cvtepu8_epi32(_mm_loadu_si64(turns + place)), TURN_SHIFT);
        __m256i sum = _mm256_add_epi16(moved, _mm256_andnot_si256(number_bits, from));
        sum = _mm256_min_epu16(sum, _mm256_sub_epi16(sum, moduli));
        __m256i any_turn = _mm256_cmpeq_epi16(moved, _mm256_set1_epi16((int16_t)PZL_PERM_ANY_TURN));
        _mm256_storeu_si256((__m256i *)(result + place), _mm256_or_si256(sum, any_turn));
    }
    return end;
}
#endif

void perm_multiply(const pzl_perm_puzzle *puzzle, const piece *state, const piece *effect, piece *result)
{
    const pzl_perm_puzzle own = *puzzle; /* so that storing a piece cannot be thought to change it */
    for (size_t place = PZL_IF_AVX2(multiply_with_avx2(puzzle, state, effect, result), 0); place < own.places; place++)
        result[place] = piece_after(&own, state, effect, place);
}

void perm_inverse(const pzl_perm_puzzle *puzzle, const piece *effect, piece *result)
{
    for (size_t place = 0; place < puzzle->places; place++) {
        uint16_t turn = effect[place].turn;
        result[effect[place].number] = (piece){(uint16_t)place, turn ? puzzle->turns[place] - turn : 0};
    }
}

void *perm_copy(pzl_job *job, const void *items, size_t count, size_t size)
{
    void *copy = pzl_alloc(job, count + 1, size);
    return copy && count > 0 ? memcpy(copy, items, count * size) : copy;
}

pzl_perm_puzzle perm_copy_puzzle(pzl_job *job, const pzl_perm_puzzle *puzzle)
{
    return (pzl_perm_puzzle){.size = sizeof *puzzle,
                             .places = puzzle->places,
                             .turns = perm_copy(job, puzzle->turns, puzzle->places, 1),
                             .move_count = puzzle->move_count,
                             .moves = perm_copy(job, puzzle->moves, puzzle->move_count * puzzle->places, sizeof(piece)),
                             .costs = puzzle->costs ? perm_copy(job, puzzle->costs, puzzle->move_count, 1) : NULL,
                             .quarters = puzzle->quarters};
}

uint64_t perm_hash(uint64_t hash, const void *bytes, size_t length)
{
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash = pzl_mix(hash ^ word);
    }
    return pzl_mix(hash + length) ^ (at < length ? pzl_hash_bytes((const char *)bytes + at, length - at) : 0);
}

uint64_t perm_hash_puzzle(const pzl_perm_puzzle *puzzle)
{
    uint64_t hash = perm_hash(puzzle->quarters, puzzle->turns, puzzle->places);
    hash = perm_hash(hash, puzzle->costs, puzzle->costs ? puzzle->move_count : 0);
    return perm_hash(hash, puzzle->moves, puzzle->move_count * puzzle->places * sizeof(piece));
}

pzl_result perm_check_limits(pzl_job *job, const pzl_perm_puzzle *puzzle)
{
    if (puzzle->places > PZL_PERM_MAX_PLACES)
        return pzl_error(job, NULL, "limit", "a search takes %d pieces at most, and this puzzle has %zu",
                         PZL_PERM_MAX_PLACES, puzzle->places);
    for (size_t move = 0; move < puzzle->move_count; move++)
        if (pzl_perm_order(puzzle, move_effect(puzzle, move)) == 0)
            return pzl_error(job, NULL, "limit", "move %zu has more than %d powers", move + 1, PZL_PERM_MAX_POWERS);
    return PZL_DONE;
}

uint32_t perm_root(const uint32_t *forest, uint32_t item)
{
    while (forest[item] != item)
        item = forest[item];
    return item;
}

void perm_join(uint32_t *forest, uint32_t one, uint32_t other)
{
    uint32_t first = perm_root(forest, one);
    uint32_t second = perm_root(forest, other);
    uint32_t root = first < second ? first : second;
    forest[first] = forest[second] = forest[one] = forest[other] = root;
}

pzl_perm_piece *pzl_perm_identity(pzl_job *job, size_t places)
{
    piece *effect = pzl_alloc(job, places + 1, sizeof *effect);
    for (size_t place = 0; effect && place < places; place++)
        effect[place].number = (uint16_t)place;
    return effect;
}

void pzl_perm_apply(const pzl_perm_puzzle *puzzle, pzl_perm_piece *state, const pzl_perm_piece *effect, int power)
{
    piece inverse[PZL_PERM_MAX_PLACES];
    piece next[PZL_PERM_MAX_PLACES];
    if (power < 0)
        perm_inverse(puzzle, effect, memset(inverse, 0, puzzle->places * sizeof *inverse));
    for (int left = abs(power); left > 0; left--) {
        perm_multiply(puzzle, state, power < 0 ? inverse : effect, next);
        memcpy(state, next, puzzle->places * sizeof *state);
    }
}

void pzl_perm_replay(const pzl_perm_puzzle *puzzle, pzl_perm_piece *state, pzl_perm_word word)
{
    for (size_t i = 0; i < word.count; i++)
        pzl_perm_apply(puzzle, state, move_effect(puzzle, word.steps[i].move), word.steps[i].power);
}

int pzl_perm_order(const pzl_perm_puzzle *puzzle, const pzl_perm_piece *effect)
{
    bool seen[PZL_PERM_MAX_PLACES] = {0};
    int order = 1;
    for (size_t first = 0; first < puzzle->places; first++) {
        int length = 0;
        int turn = 0;
        for (size_t place = first; !seen[place]; place = effect[place].number) {
            seen[place] = true;
            length++;
            turn += effect[place].turn;
        }
        if (length == 0)
            continue;
        int rounds = 1;
        while (rounds * turn % puzzle->turns[first] != 0)
            rounds++;
        int so_far = order;
        while (order % (length * rounds) != 0)
            order += so_far;
        if (order > PZL_PERM_MAX_POWERS)
            return 0;
    }
    return order;
}

int pzl_perm_least_power(int power, int order)
{
    power = (power % order + order) % order;
    return 2 * power > order ? power - order : power;
}

void pzl_perm_invert(pzl_perm_word word)
{
    for (size_t i = 0; 2 * i < word.count; i++) {
        pzl_perm_step first = word.steps[i];
        pzl_perm_step last = word.steps[word.count - 1 - i];
        word.steps[i] = (pzl_perm_step){last.move, (int16_t)-last.power};
        word.steps[word.count - 1 - i] = (pzl_perm_step){first.move, (int16_t)-first.power};
    }
}
