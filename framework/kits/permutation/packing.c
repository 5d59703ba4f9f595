#include "packing.h"

#include <pzl/cpu.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { WIDEST_SHUFFLED = 256, FROM_NOWHERE = 0x80 };

void perm_expand_portably(const struct packing *packing, const uint8_t *state, const struct transition *transitions,
                          size_t count, uint8_t *children)
{
    size_t width = packing->width;
    size_t bytes = packing->count;
    const uint8_t *moduli = packing->moduli;
    for (size_t child = 0; child < count; child++, children += width) {
        const uint16_t *sources = packing->sources + transitions[child].power * width;
        const uint8_t *additions = packing->additions + transitions[child].power * width;
        for (size_t i = 0; i < bytes; i++) {
            uint8_t before = state[sources[i]];
            uint8_t sum = before + additions[i];
            uint8_t wrapped = sum - moduli[i];
            children[i] = before >= UNTURNED ? before : wrapped < sum ? wrapped : sum;
        }
    }
}

#ifdef __x86_64__
PZL_AVX2 static inline __m256i load(const uint8_t *bytes)
{
    return _mm256_loadu_si256((const __m256i *)bytes);
}

/* A shuffle stays within its lane, so each lane of the state is offered to every lane of the result. */
PZL_AVX2 static inline __attribute__((always_inline)) void
expand_vectors(const struct packing *packing, const uint8_t *restrict state, const struct transition *transitions,
               size_t count, uint8_t *restrict children, size_t width)
{
    const struct packing own = *packing;
    for (size_t child = 0; child < count; child++, children += width) {
        const uint8_t *shuffle = own.shuffles + transitions[child].power * width * (width / LANE);
        const uint8_t *additions = own.additions + transitions[child].power * width;
#pragma GCC unroll 2
        for (size_t at = 0; at < width; at += VECTOR) {
            __m256i moved = _mm256_setzero_si256();
#pragma GCC unroll 4
            for (size_t from = 0; from < width; from += LANE, shuffle += VECTOR) {
                __m256i lane = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(state + from)));
                moved = _mm256_or_si256(moved, _mm256_shuffle_epi8(lane, load(shuffle)));
            }
            __m256i sum = _mm256_add_epi8(moved, load(additions + at));
            sum = _mm256_min_epu8(sum, _mm256_sub_epi8(sum, load(own.moduli + at)));
            _mm256_storeu_si256((__m256i *)(children + at), _mm256_blendv_epi8(sum, moved, moved));
        }
    }
}

PZL_AVX2 static void expand_with_avx2(const struct packing *packing, const uint8_t *state,
                                      const struct transition *transitions, size_t count, uint8_t *children)
{
    if (packing->width == VECTOR)
        expand_vectors(packing, state, transitions, count, children, VECTOR);
    else if (packing->width == 2 * VECTOR)
        expand_vectors(packing, state, transitions, count, children, 2 * VECTOR);
    else
        expand_vectors(packing, state, transitions, count, children, packing->width);
}
#endif

static size_t kind_of(const uint16_t *numbers, size_t kinds, uint16_t number)
{
    size_t kind = 0;
    while (kind < kinds && numbers[kind] != number)
        kind++;
    return kind;
}

void perm_pack(const struct packing *packing, const piece *state, uint8_t *packed)
{
    for (size_t i = 0; i < packing->count; i++) {
        piece held = state[packing->places[i]];
        size_t kind = kind_of(packing->numbers + packing->first_kind[i], packing->kinds[i], held.number);
        size_t turned = held.turn == PZL_PERM_ANY_TURN ? UNTURNED : held.turn * packing->kinds[i];
        packed[i] = (uint8_t)(kind + (packing->moduli[i] ? turned : 0));
    }
}

/* Gives bytes to the places of the orbit that starts at `root`, if it matters. */
static pzl_result add_orbit(pzl_job *job, const pzl_perm_puzzle *puzzle, const uint32_t *orbits, uint32_t root,
                            const piece *goal, struct packing *packing)
{
    uint16_t *numbers = packing->numbers + packing->count;
    size_t end = packing->count;
    size_t kinds = 0;
    bool turned = false;
    for (uint32_t place = root; place < puzzle->places; place++) {
        if (perm_root(orbits, place) != root)
            continue;
        packing->places[end++] = (uint16_t)place;
        turned |= puzzle->turns[place] > 1 && goal[place].turn != PZL_PERM_ANY_TURN;
        if (kind_of(numbers, kinds, goal[place].number) == kinds)
            numbers[kinds++] = goal[place].number;
    }
    if (kinds * (turned ? 2 * puzzle->turns[root] : 1) > PZL_PERM_MAX_ALIKE)
        return pzl_error(job, NULL, "limit", "a search takes sets of %d pieces at most, or of %d with their turns",
                         PZL_PERM_MAX_ALIKE, UNTURNED);
    if (kinds == 1 && !turned)
        return PZL_DONE;
    for (size_t i = packing->count; i < end; i++) {
        packing->first_kind[i] = (uint16_t)packing->count;
        packing->kinds[i] = (uint16_t)kinds;
        packing->moduli[i] = (uint8_t)(turned ? kinds * puzzle->turns[root] : 0);
    }
    packing->count = end;
    return PZL_DONE;
}

static pzl_result choose_places(pzl_job *job, const pzl_perm_puzzle *puzzle, const piece *goal, struct packing *packing)
{
    uint32_t orbits[PZL_PERM_MAX_PLACES];
    bool changes[PZL_PERM_MAX_PLACES] = {0};
    for (uint32_t place = 0; place < puzzle->places; place++)
        orbits[place] = place;
    for (size_t move = 0; move < puzzle->move_count; move++) {
        for (uint32_t place = 0; place < puzzle->places; place++) {
            piece from = move_effect(puzzle, move)[place];
            perm_join(orbits, place, from.number);
            changes[place] |= from.number != place || from.turn != 0;
        }
    }
    pzl_result result = PZL_DONE;
    for (uint32_t place = 0; place < puzzle->places && result == PZL_DONE; place++)
        if (changes[place] && perm_root(orbits, place) == place)
            result = add_orbit(job, puzzle, orbits, place, goal, packing);
    return result;
}

static bool tabulate_powers(pzl_job *job, const struct sequences *sequences, struct packing *packing)
{
    size_t width = packing->width;
    size_t shuffle_bytes = width <= WIDEST_SHUFFLED ? width * (width / LANE) : 0;
    packing->sources = pzl_alloc(job, sequences->power_count * width + 1, sizeof *packing->sources);
    packing->additions = pzl_alloc(job, sequences->power_count * width + 1, 1);
    packing->shuffles = pzl_alloc(job, sequences->power_count * shuffle_bytes + 1, 1);
    if (!packing->sources || !packing->additions || !packing->shuffles)
        return false;
    memset(packing->shuffles, FROM_NOWHERE, sequences->power_count * shuffle_bytes);
    uint16_t byte_of[PZL_PERM_MAX_PLACES] = {0};
    for (size_t i = 0; i < packing->count; i++)
        byte_of[packing->places[i]] = (uint16_t)i;
    for (size_t power = 0; power < sequences->power_count; power++) {
        for (size_t i = 0; i < packing->count; i++) {
            piece from = sequences->powers[power].effect[packing->places[i]];
            size_t source = packing->sources[power * width + i] = byte_of[from.number];
            packing->additions[power * width + i] = (uint8_t)(packing->moduli[i] ? from.turn * packing->kinds[i] : 0);
            size_t shuffle = i / VECTOR * (width / LANE) + source / LANE;
            if (shuffle_bytes > 0)
                packing->shuffles[power * shuffle_bytes + shuffle * VECTOR + i % VECTOR] = source % LANE;
        }
    }
    packing->expand = shuffle_bytes > 0 ? PZL_IF_AVX2(expand_with_avx2, perm_expand_portably) : perm_expand_portably;
    return true;
}

pzl_result perm_packing_build(pzl_job *job, const pzl_perm_puzzle *puzzle, const struct sequences *sequences,
                              const piece *goal, struct packing *packing)
{
    size_t room = puzzle->places + VECTOR;
    *packing = (struct packing){.places = pzl_alloc(job, room, sizeof(uint16_t)),
                                .first_kind = pzl_alloc(job, room, sizeof(uint16_t)),
                                .kinds = pzl_alloc(job, room, sizeof(uint16_t)),
                                .numbers = pzl_alloc(job, room, sizeof(uint16_t)),
                                .moduli = pzl_alloc(job, room, 1)};
    if (!packing->places || !packing->first_kind || !packing->kinds || !packing->numbers || !packing->moduli)
        return PZL_NO_MEMORY;
    pzl_result result = choose_places(job, puzzle, goal, packing);
    if (result != PZL_DONE)
        return result;
    packing->width = packing->count > 0 ? (packing->count + VECTOR - 1) / VECTOR * VECTOR : VECTOR;
    return tabulate_powers(job, sequences, packing) ? PZL_DONE : PZL_NO_MEMORY;
}
