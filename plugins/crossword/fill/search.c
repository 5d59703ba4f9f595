#include "search.h"

#include "choice.h"

#include <stdlib.h>
#include <string.h>

static const float sober_noise = 0.4F;
static const float bold_noise = 8;
static const float noise_fading = 0.4F;
static const float bold_score_weight = 3; /* for one standard deviation */
static const float score_weight_fading = 0.85F;

/* In failures. */
enum { BOLD_SPACING = 16, SOBER_SPACING = 100, SPACING_GROWTH_DIVISOR = 64 };

/* In crossings from the latest dead end. Two reach the slots that run beside its slot. */
enum { LEAST_CLEARED_DISTANCE = 4 };

static enum search_result after_dead_end(const struct search *search)
{
    return search->state.out_of_memory ? SEARCH_NO_MEMORY : SEARCH_EXHAUSTED;
}

enum search_result search_init(struct search *search, const struct board *board, uint64_t seed)
{
    *search = (struct search){
        .score_weight = search_bold_score_weight(board),
        .noise = sober_noise,
        .random = seed,
        .base_level = ROOT_LEVEL,
        .kept_words = calloc(board->slot_count + 1, sizeof *search->kept_words),
        .distances = calloc(board->slot_count + 1, sizeof *search->distances),
        .is_taken = calloc(board->most_words + 1, sizeof *search->is_taken),
        .fill = calloc(board->slot_count + 1, sizeof *search->fill),
        .scratch = malloc((board->most_words + 1) * sizeof *search->scratch),
    };
    if (!state_init(&search->state, board) || !search->kept_words || !search->distances || !search->is_taken ||
        !search->fill || !search->scratch)
        return SEARCH_NO_MEMORY;
    return state_begin(&search->state) ? SEARCH_PAUSED : after_dead_end(search);
}

void search_release(struct search *search)
{
    state_release(&search->state);
    free(search->kept_words);
    free(search->distances);
    free(search->is_taken);
    free(search->fill);
    free(search->scratch);
}

float search_bold_score_weight(const struct board *board)
{
    return board->score_spread > 0 ? bold_score_weight / board->score_spread : 0;
}

static void schedule_restart(struct search *search)
{
    search->restart_at = search->failures + (search->noise > sober_noise ? BOLD_SPACING : search->restart_spacing);
}

void search_enable_restarts(struct search *search, bool hurry)
{
    search->restart_spacing = SOBER_SPACING;
    search->noise = hurry ? sober_noise : bold_noise;
    schedule_restart(search);
}

/* Sets each slot's distance from one of them, in crossings. Those that it is not joined to stay at UINT32_MAX. */
static void measure_distances(struct search *search, uint32_t origin)
{
    const struct board *board = search->state.board;
    uint32_t *queue = search->fill;
    size_t queued = 0;
    memset(search->distances, UINT8_MAX, board->slot_count * sizeof *search->distances);
    search->distances[origin] = 0;
    queue[queued++] = origin;
    for (size_t next = 0; next < queued; next++) {
        const struct board_slot *slot = &board->slots[queue[next]];
        for (uint32_t i = 0; i < slot->crossing_count; i++) {
            uint32_t other = slot->crossings[i].other_slot;
            if (search->distances[other] == UINT32_MAX) {
                search->distances[other] = search->distances[queue[next]] + 1;
                queue[queued++] = other;
            }
        }
    }
}

/* A grid with several hard areas would hardly ever be filled if each restart lost them all. How far the trouble reaches
 * is not known, so the distance is drawn, and now and then it is large. */
static uint32_t draw_cleared_distance(struct search *search)
{
    uint32_t cleared = LEAST_CLEARED_DISTANCE;
    while (pzl_next_random(&search->random) % 2)
        cleared++;
    return cleared;
}

static void choose_kept_words(struct search *search, const struct fill_state *source, uint32_t cleared)
{
    measure_distances(search, source->dead_end.slot);
    search->kept_word_count = 0;
    for (uint32_t slot = 0; slot < source->board->slot_count; slot++) {
        if (search->distances[slot] > cleared && source->domains[slot]->count == 1)
            search->kept_words[search->kept_word_count++] = (struct kept_word){slot, source->domains[slot]->offsets[0]};
    }
    search->state.steps += source->board->slot_count;
}

static bool next_kept_word(struct search *search, struct decision *decision)
{
    while (search->kept_word_count > 0) {
        struct kept_word kept = search->kept_words[--search->kept_word_count];
        const struct domain *domain = search->state.domains[kept.slot];
        if (domain->count > 1 && domain_has(search->state.board->slots[kept.slot].index, domain, kept.offset)) {
            *decision = (struct decision){.slot = kept.slot, .is_word = true, .offset = kept.offset};
            return true;
        }
    }
    return false;
}

void search_restart(struct search *search, const struct search *source)
{
    struct fill_state *state = &search->state;
    uint32_t cleared = draw_cleared_distance(search);
    choose_kept_words(search, &source->state, cleared);
    /* Its own first decisions need not even be undone, as long as they are far away. */
    uint32_t kept = search->base_level;
    while (source == search && kept < state->level &&
           search->distances[state->levels[kept + 1].decision.slot] > cleared)
        kept++;
    state_return_to(state, kept);
    float noise = search->noise * noise_fading;
    search->noise = noise > sober_noise ? noise : sober_noise;
    search->score_weight *= score_weight_fading;
    search->restart_spacing += search->restart_spacing / SPACING_GROWTH_DIVISOR;
    schedule_restart(search);
}

enum search_result search_split(struct search *busy, struct search *idle)
{
    bool open = state_take_alternative(&idle->state, &busy->state, ++busy->base_level);
    idle->base_level = idle->state.level;
    return open && state_propagate(&idle->state) ? SEARCH_PAUSED : after_dead_end(idle);
}

/* When every symbol of a cell will be tried, the next is taken at once. To follow up the loss of just one would mean
 * going through large domains for little gain. */
static bool take_next_symbol(struct search *search, struct decision refuted)
{
    if (search->branching != BRANCH_TO_LIST || refuted.is_word)
        return true;
    symbol_set left = search->state.domains[refuted.slot]->supports[refuted.position];
    refuted.symbols = left & -left;
    return !has_several(left) || state_decide(&search->state, &refuted);
}

/* Jumps back from a dead end until a decision can be ruled out without another. False if there is none left. */
static bool recover(struct search *search)
{
    struct fill_state *state = &search->state;
    for (;;) {
        search->failures++;
        uint32_t level = state_blamed_level(state);
        if (state->out_of_memory || level <= search->base_level)
            return false;
        struct decision refuted = state->levels[level].decision;
        if (state_refute(state, level) && take_next_symbol(search, refuted) && state_propagate(state))
            return true;
    }
}

enum search_result search_pass_fill(struct search *search)
{
    state_reject(&search->state);
    return recover(search) ? SEARCH_PAUSED : after_dead_end(search);
}

static bool take_fill(struct search *search)
{
    struct fill_state *state = &search->state;
    for (uint32_t slot = 0; slot < state->board->slot_count; slot++)
        search->fill[slot] = state->domains[slot]->offsets[0];
    state->steps += state->board->request->earlier_count;
    if (!board_was_filled_earlier(state->board, search->fill))
        return true;
    state_reject(state);
    return false;
}

enum search_result search_run(struct search *search, uint64_t steps)
{
    struct fill_state *state = &search->state;
    for (uint64_t end = state->steps + steps; state->steps < end;) {
        struct decision decision;
        if (next_kept_word(search, &decision) || choose_decision(search, &decision)) {
            if (state_decide(state, &decision) && state_propagate(state))
                continue;
        } else if (take_fill(search)) {
            return SEARCH_FILLED;
        }
        if (!recover(search))
            return after_dead_end(search);
        if (search->restart_at && search->failures >= search->restart_at)
            search_restart(search, search);
    }
    return SEARCH_PAUSED;
}
