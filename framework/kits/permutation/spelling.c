#include "spelling.h"

size_t perm_append(const struct speller *speller, pzl_perm_step *steps, size_t count, pzl_perm_word word, bool inverted)
{
    for (size_t i = 0; i < word.count; i++) {
        pzl_perm_step step = word.steps[inverted ? word.count - 1 - i : i];
        int power = inverted ? -step.power : step.power;
        if (count > 0 && steps[count - 1].move == step.move)
            power = (power + steps[--count].power) % speller->orders[step.move];
        if (power != 0)
            steps[count++] = (pzl_perm_step){step.move, (int16_t)power};
    }
    return count;
}

void perm_spell_at_random(const struct speller *speller, size_t count, uint64_t *seed, struct spelt *spelt)
{
    const pzl_perm_puzzle *puzzle = speller->puzzle;
    spelt->count = 0;
    for (size_t i = 0; i < count && puzzle->move_count > 0; i++) {
        uint16_t move = (uint16_t)(pzl_next_random(seed) % puzzle->move_count);
        int order = speller->orders[move];
        int power = pzl_perm_least_power((int)(pzl_next_random(seed) % (uint64_t)order), order);
        pzl_perm_step step = {move, (int16_t)power};
        spelt->count = perm_append(speller, spelt->steps, spelt->count, (pzl_perm_word){&step, 1}, false);
    }
    for (size_t place = 0; place < puzzle->places; place++)
        spelt->effect[place] = (piece){(uint16_t)place, 0};
    pzl_perm_replay(puzzle, spelt->effect, (pzl_perm_word){spelt->steps, spelt->count});
}

void perm_spell_on(const struct speller *speller, struct spelt *spelt, const struct entry *entry, bool inverted)
{
    pzl_perm_apply(speller->puzzle, spelt->effect, inverted ? entry->inverse : entry->effect, 1);
    spelt->count = perm_append(speller, spelt->steps, spelt->count, entry->word, inverted);
}

void perm_spell_inverse(const struct speller *speller, struct spelt *spelt)
{
    piece inverse[PZL_PERM_MAX_PLACES];
    perm_inverse(speller->puzzle, spelt->effect, inverse);
    memcpy(spelt->effect, inverse, speller->puzzle->places * sizeof *inverse);
    pzl_perm_invert((pzl_perm_word){spelt->steps, spelt->count});
}

void perm_keep(pzl_job *job, const struct speller *speller, const struct spelt *spelt, struct entry *entry)
{
    size_t places = speller->puzzle->places;
    size_t capacity = spelt->count < entry->capacity ? entry->capacity : 2 * spelt->count + 1;
    pzl_perm_step *steps = capacity == entry->capacity ? entry->word.steps : pzl_alloc(job, capacity, sizeof *steps);
    piece *effects = entry->effect ? entry->effect : pzl_alloc(job, 2 * places, sizeof *effects);
    if (!steps || !effects)
        return;
    *entry = (struct entry){effects, effects + places, {steps, spelt->count}, capacity};
    memcpy(steps, spelt->steps, spelt->count * sizeof *steps);
    memcpy(entry->effect, spelt->effect, places * sizeof *effects);
    perm_inverse(speller->puzzle, spelt->effect, entry->inverse);
}
