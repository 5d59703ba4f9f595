/* Saying what a format has no place for. */
#include "logic_files.h"

#include <string.h>

const pzl_keys logic_format_keys = {.size = sizeof logic_format_keys};

static bool is_among(const char *words, const char *word)
{
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (length == strlen(word) && strncmp(words, word, length) == 0)
            return true;
    }
    return false;
}

static void warn_of_map(pzl_job *job, const pzl_node *map, const char *name, const char *format, const char *held)
{
    for (size_t i = 0; i < pzl_count(map); i++) {
        const char *path = pzl_format(job, "%s.%s", name, pzl_key(map, i));
        if (!is_among(held, path) && !pzl_is_spare(job, name, pzl_key(map, i)))
            pzl_warn(job, pzl_item(map, i), "lossy", "%s has no place for `%s`", format, path);
    }
}

void logic_warn_of_losses(pzl_job *job, const pzl_node *puzzle, const char *format, const char *held)
{
    /* Whoever generates into a format without solutions has asked for the puzzle alone. */
    bool generated = pzl_has(puzzle, "generated");
    for (size_t i = 0; i < pzl_count(puzzle); i++) {
        const char *key = pzl_key(puzzle, i);
        const pzl_node *value = pzl_item(puzzle, i);
        if (is_among("pzl type generated", key) || is_among(held, key) || pzl_kind_of(value) == PZL_NULL ||
            (generated && is_among("solution difficulty", key)))
            continue;
        if (pzl_kind_of(value) == PZL_MAP && pzl_interface(job, key, PZL_KEYS))
            warn_of_map(job, value, key, format, held);
        else
            pzl_warn(job, value, "lossy", "%s has no place for `%s`", format, key);
    }
}
