#include "verify/keys.h"

#include <string.h>

struct keys {
    const struct crossword **items;
    size_t count, capacity;
    bool locked; /* some puzzle was passed over for that */
};

static const char *text_at(const struct crossword *puzzle, const char *name)
{
    return pzl_text(pzl_get(puzzle->node, name));
}

static pzl_result add_file(pzl_job *job, const char *path, bool in_folder, struct keys *keys)
{
    pzl_input *input = in_folder ? NULL : pzl_open(job, PZL_PATH, path);
    pzl_node *documents = pzl_put_list(pzl_document(job), "keys");
    if (in_folder ? pzl_skim_puzzles(job, path, documents) != PZL_DONE
                  : !input || pzl_read_puzzles(job, input, documents) != PZL_DONE)
        return pzl_out_of_memory(job) ? PZL_NO_MEMORY : pzl_usage(job, "the key %s cannot be read", path);
    for (size_t i = 0; i < pzl_count(documents); i++) {
        const pzl_node *document = pzl_item(documents, i);
        if (!crossword_same_text(pzl_text(pzl_get(document, "type")), "crossword")) {
            if (in_folder)
                continue;
            return pzl_usage(job, "the key %s is not a crossword", path);
        }
        const struct crossword *puzzle = crossword_read(job, document);
        keys->items = pzl_grow(job, keys->items, keys->count, &keys->capacity, sizeof(struct crossword *));
        if (!puzzle || !keys->items)
            return pzl_failure(job);
        keys->locked |= puzzle->locked;
        if (crossword_has_answers(puzzle))
            keys->items[keys->count++] = puzzle;
    }
    return PZL_DONE;
}

static pzl_result add_path(pzl_job *job, const char *path, size_t depth, struct keys *keys)
{
    enum { DEEPEST_FOLDER = 8 };
    const char *const *names = pzl_folder(job, PZL_PATH, path);
    pzl_result result = names ? PZL_DONE : add_file(job, path, depth > 0, keys);
    for (; names && *names && depth < DEEPEST_FOLDER && result == PZL_DONE; names++)
        if ((*names)[strlen(*names) - 1] != '~')
            result = add_path(job, pzl_format(job, "%s/%s", path, *names), depth + 1, keys);
    return result;
}

static pzl_result load_keys(pzl_job *job, const void *unused, const void **built)
{
    (void)unused;
    struct keys *keys = pzl_alloc(job, 1, sizeof *keys);
    pzl_result result = keys ? PZL_DONE : PZL_NO_MEMORY;
    const char *path;
    for (size_t i = 0; result == PZL_DONE && (path = pzl_option_nth(job, "key", i)); i++) {
        size_t before = keys->count;
        result = add_path(job, path, 0, keys);
        if (result == PZL_DONE && keys->count == before)
            return pzl_usage(job, "the key %s has no answers%s", path,
                             keys->locked ? ": it is locked, so add --unlock" : "");
    }
    *built = keys;
    return result;
}

static bool same_size(const struct crossword *one, const struct crossword *other)
{
    return one->rows == other->rows && one->columns == other->columns;
}

/* Blocks and voids are alike here, since not every format tells them apart. */
static bool same_pattern(const struct crossword *one, const struct crossword *other)
{
    for (size_t i = 0; same_size(one, other) && i < one->area; i++)
        if ((one->cells[i].kind == CROSSWORD_OPEN) != (other->cells[i].kind == CROSSWORD_OPEN))
            return false;
    return same_size(one, other);
}

static bool same_answers(const struct crossword *one, const struct crossword *other)
{
    for (size_t i = 0; same_size(one, other) && i < one->area; i++)
        if (!crossword_same_text(one->cells[i].answer, other->cells[i].answer))
            return false;
    return same_size(one, other);
}

static bool same_clues(const struct crossword *one, const struct crossword *other)
{
    for (size_t i = 0; i < one->entry_count && i < other->entry_count; i++) {
        const struct crossword_clue *mine = one->entries[i].clue;
        const struct crossword_clue *theirs = other->entries[i].clue;
        if (!mine || !theirs || !crossword_same_text(mine->text.plain, theirs->text.plain))
            return false;
    }
    return true;
}

/* How well a key fits; 0 if it is another puzzle's. Each sign outweighs all the later ones. */
static unsigned fit_of(const struct crossword *attempt, const struct crossword *key)
{
    const char *id = text_at(attempt, "id");
    const char *pupil = text_at(attempt, "pupil");
    bool has_id = id && crossword_same_text(id, text_at(key, "id"));
    if (!has_id && !same_pattern(attempt, key))
        return 0;
    const bool signs[] = {has_id, same_pattern(attempt, key), same_clues(attempt, key),
                          pupil && crossword_same_text(pupil, text_at(key, "pupil"))};
    unsigned fit = 0;
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        fit = 2 * fit + signs[i];
    return fit;
}

pzl_result find_key(const struct crossword *attempt, const struct crossword **key)
{
    pzl_job *job = attempt->job;
    const void *shared;
    pzl_result result = pzl_shared(job, "crossword keys", load_keys, NULL, &shared);
    if (result != PZL_DONE)
        return result;
    const struct keys *keys = shared;
    const pzl_node *grid = pzl_get(attempt->node, "grid");
    unsigned best = 0;
    bool in_doubt = false;
    *key = keys->items[0];
    for (size_t i = 0; i < keys->count; i++) {
        unsigned fit = fit_of(attempt, keys->items[i]);
        in_doubt = fit > best ? false : in_doubt || (fit == best && !same_answers(*key, keys->items[i]));
        *key = fit > best ? keys->items[i] : *key;
        best = fit > best ? fit : best;
    }
    if (best == 0 && keys->count > 1)
        return pzl_error(job, grid, "wrong-answer", "this is another puzzle: none of the %zu keys has its %s",
                         keys->count, text_at(attempt, "id") ? "`id` or its pattern" : "pattern");
    if (in_doubt)
        return pzl_error(job, grid, "wrong-answer",
                         "it cannot be marked: several keys fit it alike, so give it the `id` of its own");
    if (!same_size(attempt, *key))
        return pzl_error(job, grid, "wrong-answer",
                         "this is another puzzle: it has %zu rows and %zu columns, and the key has %zu and %zu",
                         attempt->rows, attempt->columns, (*key)->rows, (*key)->columns);
    return PZL_DONE;
}
