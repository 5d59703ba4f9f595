#include "dict/lexicon.h"

#include <pzl/hash.h>
#include <string.h>

enum { FIRST_SLOTS = 1024, GROWTH = 4 };

struct spelling {
    const char *text;
    size_t size;
};

static bool is_spelt(const void *terms, size_t position, const void *key)
{
    const struct spelling *spelling = key;
    const char *text = ((struct term *const *)terms)[position]->text;
    return strncmp(text, spelling->text, spelling->size) == 0 && text[spelling->size] == '\0';
}

static uint32_t *slot_of(const struct lexicon *lexicon, const char *text, size_t size)
{
    return pzl_hash_slot(lexicon->slots, lexicon->slot_count, pzl_hash_bytes(text, size), is_spelt,
                         (const void *)lexicon->terms, &(struct spelling){text, size});
}

static bool make_room(struct lexicon *lexicon)
{
    lexicon->terms =
        pzl_grow(lexicon->job, (void *)lexicon->terms, lexicon->count, &lexicon->capacity, sizeof(struct term *));
    if (!lexicon->terms)
        return false;
    if (2 * lexicon->count < lexicon->slot_count)
        return true;
    lexicon->slot_count = lexicon->slot_count ? GROWTH * lexicon->slot_count : FIRST_SLOTS;
    lexicon->slots = pzl_alloc(lexicon->job, lexicon->slot_count, sizeof *lexicon->slots);
    for (size_t i = 0; lexicon->slots && i < lexicon->count; i++)
        *slot_of(lexicon, lexicon->terms[i]->text, strlen(lexicon->terms[i]->text)) = (uint32_t)i + 1;
    return lexicon->slots != NULL;
}

struct term *lexicon_add(struct lexicon *lexicon, const char *text, size_t size)
{
    if (!make_room(lexicon))
        return NULL;
    uint32_t *slot = slot_of(lexicon, text, size);
    if (*slot)
        return lexicon->terms[*slot - 1];
    struct term *term = pzl_alloc(lexicon->job, 1, sizeof *term + size + 1);
    if (!term)
        return NULL;
    *term = (struct term){.text = memcpy(term + 1, text, size), .level = NO_LEVEL, .name_level = NO_LEVEL};
    lexicon->terms[lexicon->count++] = term;
    *slot = (uint32_t)lexicon->count;
    return term;
}

struct term *lexicon_find(const struct lexicon *lexicon, const char *text)
{
    uint32_t number = lexicon->count ? *slot_of(lexicon, text, strlen(text)) : 0;
    return number ? lexicon->terms[number - 1] : NULL;
}

int term_level(const struct term *term)
{
    return term ? term->level : NO_LEVEL;
}

bool term_can_be(const struct term *term, enum part_of_speech part)
{
    return term && term->lemma && term->lemma->sense_count[part] > 0;
}

double term_share(const struct term *term, enum part_of_speech part)
{
    if (!term_can_be(term, part))
        return 0;
    double all = 0;
    double wanted = 0;
    for (enum part_of_speech other = NOUN; other < PARTS_OF_SPEECH; other++) {
        double uses = 0;
        for (size_t sense = 0; sense < term->lemma->sense_count[other]; sense++)
            uses += term->lemma->uses[other][sense] + 1;
        all += uses;
        wanted += other == part ? uses : 0;
    }
    return wanted / all;
}
