/* english-large: SCOWL's words, WordNet's phrases, and a clue for each that has a fair one. */
#include "dict/cluing.h"
#include "dict/compiling.h"
#include "dict/gloss.h"
#include "dict/scowl.h"
#include "dict/walk.h"
#include "words/loading.h"

#include <string.h>

/* A word scores 100 less its level. Levels are at least 5 apart, which leaves room to prefer the better clues. */
enum {
    TOP_SCORE = 100,
    BEST_CLUE_BONUS = 4,
    BASIC_SCORE = 95,    /* a common word with a shipped clue */
    REWORDED_SCORE = 85, /* a form of one */
    FAMILIAR_SCORE = 80, /* any other everyday word with a shipped clue, and its forms */
    COMMON_LEVEL = 35,
    FAMILIAR_LEVEL = 50,
    SHIPPED_NAME_SCORE = 40, /* a place or a flower counts like a name in `english` */
    RARE_FLOWER_SCORE = 30,  /* but one such as SEDUM counts like a partial */
    SHIPPED_BONUS = 35,      /* from the score of a name, a phrase or an abbreviation there to its score here */
    USED_PHRASE_LEVEL = 55,  /* one that was met in WordNet's corpus */
    OTHER_NAME_LEVEL = 70,
    OTHER_PHRASE_LEVEL = 75,
    STRAINED_SCORE = 35,
    UNWELCOME_SCORE = 10
};

/* The first clue of a word stays. */
static const char *const shipped_lists[] = {"english", "flowers", "places", "homonyms"};

static void letters_of(const char *text, char letters[WORD_TEXT_SIZE])
{
    char word[TERM_SIZE];
    char *end = letters;
    *end = '\0';
    while (end + TERM_SIZE < letters + WORD_TEXT_SIZE && take_letters(&text, word))
        end = stpcpy(end, word);
}

static pzl_result add_shipped_clues(struct lexicon *lexicon, const char *name)
{
    const struct word_list *words = NULL;
    pzl_result result = words_load_named(lexicon->job, name, WORDS_TO_LOOK_UP, &words);
    for (struct word word = {0}; result == PZL_DONE && word_list_next(words, &word);) {
        char spelling[WORD_TEXT_SIZE];
        char letters[WORD_TEXT_SIZE];
        letters_of(word_spelling(words, word, spelling), letters);
        if (strlen(letters) != word.length || !word_clue(words, word))
            continue;
        struct term *term = lexicon_add(lexicon, letters, word.length);
        if (!term)
            return PZL_NO_MEMORY;
        if (term->has_own_clue)
            continue;
        term->clue = word_clue(words, word);
        term->has_own_clue = true;
        bool is_rare = strcmp(spelling, letters) == 0 && term->level > FAMILIAR_LEVEL;
        int topic_score = is_rare ? RARE_FLOWER_SCORE : SHIPPED_NAME_SCORE;
        term->own_score = name == shipped_lists[0] ? word_score(words, word) : topic_score;
        if (strcmp(spelling, letters) != 0 || term->level == NO_LEVEL) {
            term->spelling = pzl_format(lexicon->job, "%s", spelling);
            term->level = NO_LEVEL;
        }
    }
    return result;
}

/* A phrase is wanted if it is made of common words, and is not spelt like a single word. */
static int phrase_level(const struct lexicon *lexicon, const struct term *term)
{
    const char *text = term->text;
    if (!term->lemma || !strpbrk(text, " -") || text[strspn(text, "abcdefghijklmnopqrstuvwxyz -")] != '\0')
        return NO_LEVEL;
    char word[TERM_SIZE];
    while (take_letters(&text, word)) {
        const struct term *part = lexicon_find(lexicon, word);
        if (term_level(part) > COMMON_LEVEL || part->offensive || part->delicate)
            return NO_LEVEL;
    }
    char letters[WORD_TEXT_SIZE];
    letters_of(term->text, letters);
    const struct term *single = lexicon_find(lexicon, letters);
    if (single && (single->level < NO_LEVEL || single->spelling || single->offensive))
        return NO_LEVEL;
    for (enum part_of_speech part = NOUN; part < PARTS_OF_SPEECH; part++)
        if (term->lemma->uses[part][0] > 0)
            return USED_PHRASE_LEVEL;
    return OTHER_PHRASE_LEVEL;
}

/* NO_LEVEL for a term that is not to be in the dictionary. */
static int level_of(const struct lexicon *lexicon, const struct term *term)
{
    if (term->level < NO_LEVEL)
        return term->level;
    if (term->spelling)
        return OTHER_NAME_LEVEL;
    return phrase_level(lexicon, term);
}

/* The shipped words were chosen for puzzles and their clues were written for them, so they and their forms come before
 * any word that has only a definition. A common word with a hard clue is no better than a rarer word. */
static int score_of(const struct term *term, int level)
{
    const double hard_clue_cost = 2;
    if (term->has_own_clue && term->own_score < WORD_DEFAULT_SCORE)
        return term->own_score + SHIPPED_BONUS;
    if (term->has_own_clue)
        return level <= COMMON_LEVEL ? BASIC_SCORE : FAMILIAR_SCORE;
    if (term->unwelcome)
        return UNWELCOME_SCORE;
    if (term->strained && TOP_SCORE - level > STRAINED_SCORE)
        return STRAINED_SCORE;
    if (term->has_reworded_clue && level <= FAMILIAR_LEVEL)
        return level <= COMMON_LEVEL ? REWORDED_SCORE : FAMILIAR_SCORE;
    if (term->clue && term->clue_cost >= hard_clue_cost && level < FAMILIAR_LEVEL)
        return TOP_SCORE - FAMILIAR_LEVEL;
    int bonus = term->clue ? BEST_CLUE_BONUS - (term->has_reworded_clue ? 0 : (int)term->clue_cost) : 0;
    return TOP_SCORE - (level > COMMON_LEVEL ? level : COMMON_LEVEL) + (bonus > 0 ? bonus : 0);
}

static pzl_result add_clues(struct lexicon *lexicon, const char *folder, pzl_buffer *notices)
{
    struct wordnet wordnet;
    pzl_result result = wordnet_load(&wordnet, lexicon, folder, notices);
    for (size_t i = 0; i < lexicon->count && result == PZL_DONE; i++) {
        struct term *term = lexicon->terms[i];
        if (term->lemma && level_of(lexicon, term) < NO_LEVEL && !clue_word_and_forms(lexicon, &wordnet, term))
            return PZL_NO_MEMORY;
        result = pzl_tick(lexicon->job);
    }
    return result;
}

pzl_result compile_english(struct compilation *compilation, const char *scowl, const char *wordnet)
{
    struct lexicon lexicon = {.job = compilation->job};
    pzl_result result = scowl_load(&lexicon, scowl, compilation->notices);
    for (size_t i = 0; i < sizeof shipped_lists / sizeof *shipped_lists && result == PZL_DONE; i++)
        result = add_shipped_clues(&lexicon, shipped_lists[i]);
    if (result == PZL_DONE && !gloss_mark_delicate_words(&lexicon))
        result = PZL_NO_MEMORY;
    if (result == PZL_DONE && wordnet)
        result = add_clues(&lexicon, wordnet, compilation->notices);
    for (size_t i = 0; i < lexicon.count && result == PZL_DONE; i++) {
        const struct term *term = lexicon.terms[i];
        int level = level_of(&lexicon, term);
        bool is_phrase = term->level == NO_LEVEL && !term->spelling;
        /* A phrase with no clue is as likely to be a Latin name or a rude one as anything a solver knows. */
        if (level < NO_LEVEL && (term->clue || !is_phrase))
            compilation_add(compilation, term->level == NO_LEVEL && term->spelling ? term->spelling : term->text,
                            score_of(term, level), term->clue);
    }
    return result;
}
