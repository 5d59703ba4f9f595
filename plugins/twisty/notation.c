#include "notation.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 4 };

/* One name may start with another, so the longest is taken. */
static size_t read_move(const void *context, const char *text, pzl_perm_step *step, const char **advice)
{
    const struct definition *definition = context;
    size_t bytes = 0;
    for (size_t move = 0; move < definition->all.move_count; move++) {
        const char *name = definition->move_names[move];
        if (*name == *text && strlen(name) > bytes && strncmp(text, name, strlen(name)) == 0) {
            bytes = strlen(name);
            step->move = (uint16_t)move;
        }
    }
    if (bytes == 0) {
        *advice = " of this puzzle";
        return strchr("([", *text) ? 0 : strcspn(text, " \t\n,:)]");
    }
    size_t digits = strspn(text + bytes, "0123456789");
    if (digits > MOST_DIGITS)
        *advice = "; its power is too large";
    else
        step->power = (int16_t)(digits > 0 ? strtol(text + bytes, NULL, 10) : 1);
    bytes += digits;
    size_t prime = pzl_perm_prime(text + bytes);
    step->power = (int16_t)(prime > 0 ? -step->power : step->power);
    return bytes + prime;
}

pzl_result twisty_read_moves(pzl_job *job, const struct definition *definition, const char *text, const pzl_node *where,
                             const char *what, pzl_perm_word *word)
{
    pzl_perm_notation notation = {.size = sizeof notation, .read_move = read_move, .context = definition};
    return pzl_perm_read(job, &notation, text, where, what, word);
}

static int power_of(const struct definition *definition, pzl_perm_step step)
{
    return pzl_perm_least_power(step.power, definition->orders[step.move]);
}

void twisty_replay(const struct definition *definition, pzl_perm_piece *state, pzl_perm_word word)
{
    for (size_t i = 0; i < word.count; i++)
        pzl_perm_apply(&definition->all, state, definition->all.moves + word.steps[i].move * definition->all.places,
                       power_of(definition, word.steps[i]));
}

/* A definition may have a move named R2 that is not R twice. */
static bool reads_back(pzl_job *job, const struct definition *definition, const char *text, pzl_perm_step meant)
{
    pzl_perm_step read = {0};
    const char *advice = NULL;
    read_move(definition, text, &read, &advice);
    if (read.move == meant.move)
        return true;
    pzl_perm_piece *one = pzl_perm_identity(job, definition->all.places);
    pzl_perm_piece *other = pzl_perm_identity(job, definition->all.places);
    if (!one || !other)
        return false;
    twisty_replay(definition, one, (pzl_perm_word){&read, 1});
    twisty_replay(definition, other, (pzl_perm_word){&meant, 1});
    return memcmp(one, other, definition->all.places * sizeof *one) == 0;
}

const char *twisty_moves_text(pzl_job *job, const struct definition *definition, pzl_perm_word word)
{
    pzl_buffer *text = pzl_buffer_new(job);
    for (size_t i = 0; i < word.count; i++) {
        int power = power_of(definition, word.steps[i]);
        const char *name = definition->move_names[word.steps[i].move];
        const char *prime = power < 0 ? "'" : "";
        if (power == 0)
            continue;
        pzl_append_text(text, pzl_buffer_length(text) > 0 ? " " : "");
        size_t start = pzl_buffer_length(text);
        pzl_print(text, "%s%.0d%s", name, abs(power) > 1 ? abs(power) : 0, prime);
        if (!pzl_out_of_memory(job) && !reads_back(job, definition, pzl_buffer_text(text) + start, word.steps[i])) {
            pzl_truncate(text, start);
            pzl_print(text, "%s0%d%s", name, abs(power), prime);
        }
    }
    return pzl_buffer_text(text);
}

size_t twisty_length(const struct definition *definition, pzl_perm_word word)
{
    size_t length = 0;
    for (size_t i = 0; i < word.count; i++)
        length += word.steps[i].move < definition->rotations && power_of(definition, word.steps[i]) != 0;
    return length;
}
