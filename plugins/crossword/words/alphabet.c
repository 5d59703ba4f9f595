#include "alphabet.h"

#include <pzl/hash.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { FIRST_SLOTS = 128, MAX_DECOMPOSITION = 8, MAX_UTF8_SIZE = 4 };

enum {
    SHARP_S = 0xDF,
    FIRST_ACCENT = 0x300, /* the combining accents of Latin, Greek and Cyrillic */
    LAST_ACCENT = 0x36F,
    ZERO_WIDTH_NON_JOINER = 0x200C,
    ZERO_WIDTH_JOINER = 0x200D,
    FIRST_SYLLABLE = 0xAC00, /* Hangul */
    LAST_SYLLABLE = 0xD7A3,
    REPLACEMENT_CHARACTER = 0xFFFD
};

static bool is_letter(const void *letters, size_t position, const void *text)
{
    return memcmp((const struct letter_text *)letters + position, text, sizeof(struct letter_text)) == 0;
}

static inline uint32_t *slot_of(const struct alphabet *alphabet, const struct letter_text *text)
{
    uint64_t halves[2];
    memcpy(halves, text->bytes, sizeof halves);
    uint64_t hash = halves[0] + halves[1] * PZL_GOLDEN_RATIO;
    return pzl_hash_slot(alphabet->slots, alphabet->slot_count, hash, is_letter, alphabet->letters, text);
}

static bool resize(struct alphabet *alphabet, size_t slot_count)
{
    struct letter_text *letters = realloc(alphabet->letters, slot_count / 2 * sizeof *letters);
    if (!letters)
        return false;
    alphabet->letters = letters;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(alphabet->slots);
    alphabet->slots = slots;
    alphabet->slot_count = slot_count;
    for (uint32_t letter = 0; letter < alphabet->count; letter++)
        *slot_of(alphabet, &letters[letter]) = letter + 1;
    return true;
}

bool alphabet_init(struct alphabet *alphabet)
{
    *alphabet = (struct alphabet){0};
    if (!resize(alphabet, FIRST_SLOTS))
        return false;
    for (int latin = 0; latin < LATIN_LETTERS; latin++) {
        word_letter letter;
        alphabet_add(alphabet, &(struct letter_text){{(char)('A' + latin)}}, &letter);
    }
    return true;
}

void alphabet_release(struct alphabet *alphabet)
{
    free(alphabet->letters);
    free(alphabet->slots);
}

word_letter alphabet_find(const struct alphabet *alphabet, const struct letter_text *text)
{
    uint32_t slot = *slot_of(alphabet, text);
    return slot ? (word_letter)(slot - 1) : LETTER_FOREIGN;
}

enum word_verdict alphabet_add(struct alphabet *alphabet, const struct letter_text *text, word_letter *letter)
{
    *letter = alphabet_find(alphabet, text);
    if (*letter != LETTER_FOREIGN)
        return WORD_ACCEPTED;
    if (alphabet->count == LETTER_FOREIGN)
        return WORD_LIST_FULL;
    if (alphabet->count == alphabet->slot_count / 2 && !resize(alphabet, alphabet->slot_count * 2))
        return WORD_NO_MEMORY;
    *letter = (word_letter)alphabet->count++;
    alphabet->letters[*letter] = *text;
    *slot_of(alphabet, text) = (uint32_t)alphabet->count;
    return WORD_ACCEPTED;
}

/* ---- Spelling ---- */

struct speller {
    struct spelt_word *word;
    bool fold_accents;
    enum letter_gap gap; /* since the last letter */
    int32_t previous;    /* the last code point of the letter that is still open, or 0 */
    int32_t break_state;
};

static bool is_accent(int32_t code_point)
{
    return code_point >= FIRST_ACCENT && code_point <= LAST_ACCENT;
}

static int32_t without_accent(int32_t code_point)
{
    int32_t parts[MAX_DECOMPOSITION];
    int unused = 0;
    utf8proc_ssize_t count = utf8proc_decompose_char(code_point, parts, MAX_DECOMPOSITION, UTF8PROC_DECOMPOSE, &unused);
    return count > 1 && count <= MAX_DECOMPOSITION && is_accent(parts[1]) ? parts[0] : code_point;
}

/* The plain spelling of the capitals that have no accent to take off, or NULL. */
static const char *latin_spelling(int32_t capital)
{
    static const struct {
        int32_t capital;
        const char *spelling;
    } spellings[] = {{0xC6, "AE"}, {0xD0, "D"},  {0xD8, "O"},   {0xDE, "TH"},  {SHARP_S, "SS"},
                     {0x110, "D"}, {0x141, "L"}, {0x152, "OE"}, {0x1E9E, "SS"}};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        if (spellings[i].capital == capital)
            return spellings[i].spelling;
    }
    return NULL;
}

static enum word_verdict append(struct speller *speller, int32_t code_point, bool starts_letter)
{
    struct spelt_word *word = speller->word;
    if (starts_letter) {
        if (word->length == WORD_MAX_LENGTH)
            return WORD_TOO_LONG;
        word->letters[word->length] = (struct letter_text){{0}};
        word->gaps[word->length] = word->length ? speller->gap : GAP_NONE;
        word->length++;
        speller->gap = GAP_NONE;
    }
    char *letter = word->letters[word->length - 1].bytes;
    size_t used = starts_letter ? 0 : strlen(letter);
    uint8_t bytes[MAX_UTF8_SIZE];
    size_t size = (size_t)utf8proc_encode_char(code_point, bytes);
    if (used + size >= LETTER_TEXT_SIZE)
        return WORD_TOO_LONG;
    memcpy(letter + used, bytes, size);
    speller->previous = code_point;
    return WORD_ACCEPTED;
}

static enum word_verdict spell_letter(struct speller *speller, int32_t code_point)
{
    if (speller->fold_accents)
        code_point = without_accent(code_point);
    int32_t capital = code_point == SHARP_S ? SHARP_S : utf8proc_toupper(code_point);
    const char *plain = speller->fold_accents ? latin_spelling(capital) : NULL;
    if (!plain) {
        bool starts =
            !speller->previous || utf8proc_grapheme_break_stateful(speller->previous, capital, &speller->break_state);
        return append(speller, capital, starts);
    }
    enum word_verdict verdict = WORD_ACCEPTED;
    for (; *plain && verdict == WORD_ACCEPTED; plain++)
        verdict = append(speller, *plain, true);
    return verdict;
}

static enum word_verdict spell_code_point(struct speller *speller, int32_t code_point)
{
    if (code_point >= FIRST_SYLLABLE && code_point <= LAST_SYLLABLE)
        return append(speller, code_point, true);
    utf8proc_category_t category = utf8proc_category(code_point);
    if (category == UTF8PROC_CATEGORY_CC || code_point == REPLACEMENT_CHARACTER)
        return WORD_BAD_CHARACTER;
    bool is_mark = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
    if (is_mark || code_point == ZERO_WIDTH_JOINER || code_point == ZERO_WIDTH_NON_JOINER) {
        bool dropped = !speller->previous || (speller->fold_accents && is_accent(code_point));
        return dropped ? WORD_ACCEPTED : spell_letter(speller, code_point);
    }
    if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO)
        return spell_letter(speller, code_point);
    if (category == UTF8PROC_CATEGORY_ZS || code_point == '_')
        speller->gap = GAP_SPACE;
    else if (category == UTF8PROC_CATEGORY_PD && speller->gap == GAP_NONE)
        speller->gap = GAP_HYPHEN;
    speller->previous = 0;
    return WORD_ACCEPTED;
}

enum word_verdict spell_word(const char *text, size_t size, bool fold_accents, struct spelt_word *word)
{
    struct speller speller = {.word = word, .fold_accents = fold_accents};
    word->length = 0;
    for (size_t at = 0; at < size;) {
        int32_t code_point;
        utf8proc_ssize_t used =
            utf8proc_iterate((const uint8_t *)text + at, (utf8proc_ssize_t)(size - at), &code_point);
        enum word_verdict verdict = used > 0 ? spell_code_point(&speller, code_point) : WORD_BAD_CHARACTER;
        if (verdict != WORD_ACCEPTED)
            return verdict;
        at += (size_t)used;
    }
    return word->length ? WORD_ACCEPTED : WORD_NO_LETTERS;
}
