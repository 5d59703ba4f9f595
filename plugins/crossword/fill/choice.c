#include "choice.h"

#include <float.h>
#include <string.h>

/* A huge grid has thousands of slots that no decision has touched, and a few of those are enough to compare. */
enum { MOST_UNTOUCHED_CANDIDATES = 256 };

enum { CROSSINGS_PER_STEP = 8, RANKED_SYMBOLS_PER_STEP = 16 };

/* What a crossing weighs before it has failed at all, in recent failures. */
enum { BASE_WEIGHT_FOR_SLOTS = 20, BASE_WEIGHT_FOR_CELLS = 2 };

/* Within 0.09 of log2, and unlike the C library's it is the same everywhere, as a seed's fill must be. */
static float rough_log2(float value)
{
    enum { MANTISSA_BITS = 23, EXPONENT_BIAS = 127 };
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (float)bits / (1 << MANTISSA_BITS) - EXPONENT_BIAS;
}

static float random_fraction(struct search *search)
{
    enum { BITS = 24 };
    return (float)(int32_t)(pzl_next_random(&search->random) >> (BLOCK_BITS - BITS)) / (1 << BITS);
}

/* The slot with the fewest words for the cube of its open crossings' weight. The cube sends the search to long entries
 * in wide-open areas first, where the usual plain ratio would settle short entries and leave no word for the long. */
static uint32_t choose_slot(struct fill_state *state)
{
    const struct board *board = state->board;
    uint32_t best = NO_SLOT;
    float best_urgency = -1;
    uint64_t looked_at = board->slot_count;
    float scale = 1 / state->weight_gain;
    size_t untouched = 0;
    for (uint32_t number = 0; number < board->slot_count; number++) {
        const struct domain *domain = state->domains[number];
        if (domain->count == 1 || (domain->level <= ROOT_LEVEL && ++untouched > MOST_UNTOUCHED_CANDIDATES))
            continue;
        const struct board_slot *slot = &board->slots[number];
        float weight = 0;
        for (uint32_t i = 0; i < slot->crossing_count; i++) {
            const struct crossing *crossing = &slot->crossings[i];
            float is_open = (float)has_several(domain->supports[crossing->position]);
            weight += is_open * (BASE_WEIGHT_FOR_SLOTS + state->weights[crossing->number] * scale);
        }
        looked_at += slot->crossing_count;
        float urgency = weight * weight * weight / (float)domain->count;
        if (urgency > best_urgency) {
            best_urgency = urgency;
            best = number;
        }
    }
    state->steps += looked_at / CROSSINGS_PER_STEP;
    return best;
}

static void count_across(struct fill_state *state, const struct crossing *crossing, uint32_t counts[SYMBOL_COUNT])
{
    state->steps += domain_count_symbols(state->board->slots[crossing->other_slot].index,
                                         state->domains[crossing->other_slot], crossing->other_position, counts);
}

/* What each symbol at each open position of a slot adds to a word's merit. */
struct merits {
    float of_symbol[MAX_ROW_WIDTH][SYMBOL_COUNT];
    uint32_t open[MAX_ROW_WIDTH];
    uint32_t open_count;
};

/* The logarithm of the words that a symbol leaves the crossing slot, and some noise. */
static void weigh_symbols(struct search *search, uint32_t number, struct merits *merits)
{
    const struct board_slot *slot = &search->state.board->slots[number];
    const struct domain *domain = search->state.domains[number];
    merits->open_count = 0;
    for (uint32_t position = 0; position < slot->width; position++) {
        if (!has_several(domain->supports[position]))
            continue;
        merits->open[merits->open_count++] = position;
        for (symbol_set symbols = domain->supports[position]; symbols;)
            merits->of_symbol[position][take_lowest(&symbols)] = search->noise * random_fraction(search);
    }
    for (uint32_t i = 0; i < slot->crossing_count; i++) {
        const struct crossing *crossing = &slot->crossings[i];
        symbol_set symbols = domain->supports[crossing->position];
        if (!has_several(symbols))
            continue;
        uint32_t counts[SYMBOL_COUNT];
        count_across(&search->state, crossing, counts);
        while (symbols) {
            unsigned symbol = take_lowest(&symbols);
            merits->of_symbol[crossing->position][symbol] += rough_log2((float)counts[symbol]);
        }
    }
}

/* A word that is placed stays in the domains of the other slots, where striking it would cost more than it saves. But
 * the best words are placed first, and each later slot would try them all again. */
static void mark_taken_words(struct search *search, uint32_t number, bool taken)
{
    const struct board_slot *slots = search->state.board->slots;
    for (uint32_t other = slots[number].next_alike; other != number; other = slots[other].next_alike) {
        const struct domain *domain = search->state.domains[other];
        if (domain->count == 1 && slots[other].index)
            search->is_taken[domain->offsets[0] / slots[other].width] = taken;
    }
}

/* The word that leaves the crossing slots the most words, by their product, with its score added. */
static uint32_t choose_word(struct search *search, uint32_t number)
{
    struct fill_state *state = &search->state;
    const struct board_slot *slot = &state->board->slots[number];
    const struct domain *domain = state->domains[number];
    const uint32_t *offsets = domain_offsets(slot->index, domain, search->scratch);
    struct merits merits;
    weigh_symbols(search, number, &merits);
    mark_taken_words(search, number, true);
    uint32_t best = offsets[0];
    float best_merit = -FLT_MAX;
    for (uint32_t i = 0; i < domain->count; i++) {
        const uint8_t *row = slot->rows + offsets[i];
        float merit = 0;
        if (search->score_weight > 0)
            merit = search->score_weight * (float)board_score(state->board, number, offsets[i]);
        for (uint32_t k = 0; k < merits.open_count; k++)
            merit += merits.of_symbol[merits.open[k]][row[merits.open[k]]];
        if (merit > best_merit && !search->is_taken[offsets[i] / slot->width]) {
            best_merit = merit;
            best = offsets[i];
        }
    }
    mark_taken_words(search, number, false);
    state->steps += (uint64_t)(domain->count + SYMBOL_COUNT) * merits.open_count / RANKED_SYMBOLS_PER_STEP;
    return best;
}

/* The open crossing with the fewest pairs of words for its weight, or NULL. It is a crossing of `*slot`. A search
 * that lists every fill has no restarts to correct it, and heeds the weights more. */
static const struct crossing *choose_crossing(struct fill_state *state, bool is_listing, uint32_t *slot)
{
    const struct board *board = state->board;
    const struct crossing *best = NULL;
    float best_urgency = 0;
    for (uint32_t number = 0; number < board->slot_count; number++) {
        const struct domain *domain = state->domains[number];
        for (uint32_t i = 0; domain->count > 1 && i < board->slots[number].crossing_count; i++) {
            const struct crossing *crossing = &board->slots[number].crossings[i];
            if (crossing->other_slot < number || !has_several(domain->supports[crossing->position]))
                continue;
            float weight = BASE_WEIGHT_FOR_CELLS + state->weights[crossing->number] / state->weight_gain;
            weight *= is_listing ? weight : 1;
            float urgency = weight / ((float)domain->count * (float)state->domains[crossing->other_slot]->count);
            if (urgency > best_urgency) {
                best_urgency = urgency;
                best = crossing;
                *slot = number;
            }
        }
    }
    state->steps += 1 + board->crossing_count / CROSSINGS_PER_STEP;
    return best;
}

/* The symbol that the most pairs of words agree on. */
static unsigned choose_symbol(struct fill_state *state, uint32_t slot, const struct crossing *crossing)
{
    uint32_t ours[SYMBOL_COUNT];
    uint32_t theirs[SYMBOL_COUNT];
    state->steps +=
        domain_count_symbols(state->board->slots[slot].index, state->domains[slot], crossing->position, ours);
    count_across(state, crossing, theirs);
    unsigned best = 0;
    uint64_t most_pairs = 0;
    for (symbol_set symbols = state->domains[slot]->supports[crossing->position]; symbols;) {
        unsigned symbol = take_lowest(&symbols);
        uint64_t pairs = (uint64_t)ours[symbol] * theirs[symbol];
        if (pairs > most_pairs) {
            most_pairs = pairs;
            best = symbol;
        }
    }
    return best;
}

bool choose_decision(struct search *search, struct decision *decision)
{
    uint32_t slot = NO_SLOT;
    bool in_order = search->branching == BRANCH_TO_LIST;
    const struct crossing *crossing =
        search->branching != BRANCH_ON_WORDS ? choose_crossing(&search->state, in_order, &slot) : NULL;
    if (crossing) {
        symbol_set symbols = search->state.domains[slot]->supports[crossing->position];
        symbol_set symbol = in_order ? symbols & -symbols : only_symbol(choose_symbol(&search->state, slot, crossing));
        *decision = (struct decision){.slot = slot, .position = crossing->position, .symbols = symbol};
        return true;
    }
    slot = choose_slot(&search->state);
    if (slot == NO_SLOT)
        return false;
    const struct domain *domain = search->state.domains[slot];
    uint32_t offset = in_order && domain->is_list ? domain->offsets[0] : choose_word(search, slot);
    *decision = (struct decision){.slot = slot, .is_word = true, .offset = offset};
    return true;
}
