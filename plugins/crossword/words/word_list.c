#include "layout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void word_list_free(struct word_list *list)
{
    if (!list)
        return;
    for (size_t length = 1; length <= WORD_MAX_LENGTH; length++) {
        free(list->groups[length].rows);
        free(list->groups[length].details);
    }
    alphabet_release(&list->alphabet);
    pzl_buffer_free(list->texts);
    pzl_buffer_free(list->excluded);
    free(list);
}

size_t word_list_size(const struct word_list *list)
{
    size_t size = 0;
    for (size_t length = 1; length <= WORD_MAX_LENGTH; length++)
        size += list->groups[length].count;
    return size;
}

uint32_t word_list_count(const struct word_list *list, size_t length)
{
    return length <= WORD_MAX_LENGTH ? list->groups[length].count : 0;
}

uint32_t word_list_kept_out(const struct word_list *list, size_t length)
{
    return length <= WORD_MAX_LENGTH ? list->groups[length].kept_out : 0;
}

size_t word_list_alphabet_size(const struct word_list *list)
{
    return list->alphabet.count;
}

const char *word_list_letter_text(const struct word_list *list, word_letter letter)
{
    return list->alphabet.letters[letter].bytes;
}

size_t word_list_encode(const struct word_list *list, const char *text, word_letter letters[WORD_MAX_LENGTH])
{
    struct spelt_word word;
    if (spell_word(text, strlen(text), list->fold_accents, &word) != WORD_ACCEPTED)
        return 0;
    for (size_t i = 0; i < word.length; i++)
        letters[i] = alphabet_find(&list->alphabet, &word.letters[i]);
    return word.length;
}

bool word_list_find(const struct word_list *list, const char *text, struct word *found)
{
    word_letter letters[WORD_MAX_LENGTH];
    size_t length = word_list_encode(list, text, letters);
    return word_list_find_letters(list, letters, length, found);
}

bool word_list_find_letters(const struct word_list *list, const word_letter *letters, size_t length, struct word *found)
{
    if (word_list_count(list, length) == 0)
        return false;
    uint8_t row[MAX_ROW_WIDTH];
    for (size_t i = 0; i < length; i++) {
        if (letters[i] >= list->alphabet.count)
            return false;
        letter_to_symbols(letters[i], list->symbols_per_letter, row + i * list->symbols_per_letter);
    }
    const struct word_group *group = &list->groups[length];
    size_t width = length * list->symbols_per_letter;
    for (uint32_t low = 0, high = group->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        int order = memcmp(row, group->rows + middle * width, width);
        if (order == 0) {
            if (found)
                *found = (struct word){.length = (uint32_t)length, .index = middle};
            return true;
        }
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

void word_letters(const struct word_list *list, struct word word, word_letter *letters)
{
    size_t step = list->symbols_per_letter;
    const uint8_t *row = list->groups[word.length].rows + (size_t)word.index * word.length * step;
    for (size_t i = 0; i < word.length; i++)
        letters[i] = letter_from_symbols(row + i * step, step);
}

static const struct word_details *details_of(const struct word_list *list, struct word word)
{
    static const struct word_details bare = {.spelling = SPELT_IN_LOWER_CASE, .score = WORD_NO_SCORE};
    const struct word_details *details = list->groups[word.length].details;
    return details ? &details[word.index] : &bare;
}

int word_score(const struct word_list *list, struct word word)
{
    return details_score(details_of(list, word));
}

size_t word_rank(const struct word_list *list, struct word word)
{
    word_letter letters[WORD_MAX_LENGTH];
    word_letters(list, word, letters);
    for (size_t rank = 0; rank < list->ranked_count; rank++)
        if (list->ranked[rank].length == word.length &&
            memcmp(list->ranked[rank].letters, letters, word.length * sizeof *letters) == 0)
            return rank;
    return RANKED_WORDS;
}

const char *word_clue(const struct word_list *list, struct word word)
{
    uint32_t clue = details_of(list, word)->clue;
    return clue == NO_CLUE ? NULL : pzl_buffer_text(list->texts) + clue;
}

const char *word_text(const struct word_list *list, struct word word, char buffer[WORD_TEXT_SIZE])
{
    word_letter letters[WORD_MAX_LENGTH];
    word_letters(list, word, letters);
    size_t used = 0;
    for (size_t i = 0; i < word.length; i++) {
        for (const char *byte = word_list_letter_text(list, letters[i]); *byte; byte++)
            buffer[used++] = *byte;
    }
    buffer[used] = '\0';
    return buffer;
}

const char *word_spelling(const struct word_list *list, struct word word, char buffer[WORD_TEXT_SIZE])
{
    uint32_t spelling = details_of(list, word)->spelling;
    if (spelling >= FIRST_TEXT)
        return memcpy(buffer, pzl_buffer_text(list->texts) + spelling,
                      strlen(pzl_buffer_text(list->texts) + spelling) + 1);
    word_text(list, word, buffer);
    for (char *letter = buffer; spelling == SPELT_IN_LOWER_CASE && *letter; letter++)
        *letter = (char)(*letter - 'A' + 'a');
    return buffer;
}

const char *word_enumeration(const struct word_list *list, struct word word, char buffer[WORD_TEXT_SIZE])
{
    struct spelt_word spelt;
    word_spelling(list, word, buffer);
    spell_word(buffer, strlen(buffer), list->fold_accents, &spelt);
    size_t used = 0;
    size_t start = 0;
    for (size_t end = 1; end <= spelt.length; end++) {
        if (end < spelt.length && spelt.gaps[end] == GAP_NONE)
            continue;
        const char *separator = end == spelt.length ? "" : spelt.gaps[end] == GAP_HYPHEN ? "-" : ",";
        used += (size_t)snprintf(buffer + used, WORD_TEXT_SIZE - used, "%zu%s", end - start, separator);
        start = end;
    }
    return buffer;
}
