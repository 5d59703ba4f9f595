#include <pzl/kits/crossword.h>
#include <string.h>

int crossword_word_index(const char *words, const char *word, size_t length)
{
    for (int index = 0; *words; index++) {
        size_t size = 0;
        while (words[size] && words[size] != ' ')
            size++;
        if (size == length && memcmp(words, word, length) == 0)
            return index;
        words += size + (words[size] == ' ');
    }
    return -1;
}

/* This runs for every key of every clue, and most words differ from the key at once. */
bool crossword_is_key(const char *keys, const char *key)
{
    while (*keys) {
        const char *rest = key;
        for (; *keys == *rest && *rest && *rest != ' '; rest++)
            keys++;
        if (!*rest && (*keys == ' ' || !*keys))
            return true;
        while (*keys && *keys != ' ')
            keys++;
        keys += *keys == ' ';
    }
    return false;
}

void crossword_copy_unknown(pzl_node *to, const pzl_node *from, const char *keys)
{
    size_t count = pzl_kind_of(from) == PZL_MAP ? pzl_count(from) : 0;
    for (size_t i = 0; i < count; i++)
        if (!crossword_is_key(keys, pzl_key(from, i)))
            pzl_put_copy(to, pzl_key(from, i), pzl_item(from, i));
}

bool crossword_has_unknown(const pzl_node *map, const char *keys)
{
    size_t count = pzl_kind_of(map) == PZL_MAP ? pzl_count(map) : 0;
    for (size_t i = 0; i < count; i++)
        if (!crossword_is_key(keys, pzl_key(map, i)))
            return true;
    return false;
}
