#include "dict/gloss.h"

#include "dict/cluing.h"
#include "dict/offensive.h"
#include "dict/rewording.h"

#include <string.h>

enum { SHORT_CLUE_WORDS = 6, WORDS_BEFORE_A_CUT = 2, STEM_LETTERS = 4 };

/* Beside the offensive words themselves. A sense that is defined with one of these is passed over. */
static const char delicate_words[] =
    "abortion amorous archaic aroused arousing bisexual breast breasts buttocks castrate castrated cocaine "
    "copulatory defecate defecation derogatory disparaging effeminate erection ethnic excrement extramarital fecal "
    "feces heroin homosexual homosexuality homosexuals illegitimate indian indians intercourse lascivious lecherous "
    "lesbian lewd lovemaking lust lustful marijuana melanin mistress naked narcotic narcotics nipple nude obscene "
    "obscenity offensive pejorative promiscuous racial retardation salacious seduce seduces seduction slur stupid "
    "subnormal suicide unchaste urinate urination urine virginity vulgar wanton";

/* These may define another word, but are poor answers for a class, in any of their forms. */
static const char grim_words[] =
    "abort abuse addict alcoholic behead booze brassiere cadaver chump cocaine colored corpse crotch death die "
    "drunk drunkard dumb enema fatso genocide gun harem hell holocaust homicide idiot idiotic imbecile insane kill "
    "killer lame leer leper loony lunatic lynch maim massacre moron murder murderer obese opium oriental overdose "
    "panties pee poop psycho rectal rectum scum slaughter slave slavery snot stab strangle stupid suicidal "
    "terrorism terrorist torture tumor urinal uteri uterus vomit";

static const char asides[] = " especially esp. e.g. e.g i.e. particularly etc etc. ";
static const char asides_after_a_comma[] =
    " also as often usually typically sometimes such including generally chiefly ";
static const char remarks[] =
    " also as but chiefly especially from in often originally sometimes typically used usually "
    "see e.g. not now ";
/* A definition with one of these reads like one. */
static const char stiff_words[] =
    " act characteristic characterized condition considered consisting constituting denoting distinguished entity "
    "especially etc etc. instance involving manner marked object pertaining physical possessing process property "
    "quality regarded relating relatively resembling resulting specified state thereof typically usually various "
    "whereby ";
static const char endings[] = " age al ant e ed ent er ers es ied ier ies ily ing ion ment or ure y ";
static const char loose_ends[] = " a an and as at but by for from in is of on or that the to with ";
static const char vague_counts[] = " a about few large many number numerous of or several the three two various group "
                                   "class variety certain more ";

static bool mark_words(struct lexicon *lexicon, const char *words, bool offensive)
{
    char word[TERM_SIZE];
    while (take_letters(&words, word)) {
        struct term *term = lexicon_add(lexicon, word, strlen(word));
        if (!term)
            return false;
        term->offensive |= offensive;
        term->delicate = !offensive || offensive_clue(word);
    }
    return true;
}

static void mark_unwelcome(struct lexicon *lexicon, const char *words)
{
    char word[TERM_SIZE];
    while (take_letters(&words, word)) {
        for (enum form form = BASE_FORM; form < FORMS; form++) {
            struct term *term = inflect(lexicon, word, form);
            if (term)
                term->unwelcome = true;
        }
    }
}

bool gloss_mark_delicate_words(struct lexicon *lexicon)
{
    mark_unwelcome(lexicon, grim_words);
    mark_unwelcome(lexicon, delicate_words);
    return mark_words(lexicon, offensive_words(), true) && mark_words(lexicon, delicate_words, false);
}

bool gloss_is_delicate(const struct lexicon *lexicon, const char *gloss)
{
    char word[TERM_SIZE];
    while (take_letters(&gloss, word)) {
        const struct term *term = lexicon_find(lexicon, word);
        if (term && term->delicate)
            return true;
    }
    return false;
}

/* "Of the genus Rosa" and "of the family Felidae" tell a solver nothing. */
static bool starts_taxonomy(const struct wording *clue, size_t position)
{
    size_t rank = position + 1 + (strcmp(wording_at(clue, position + 1), "the") == 0);
    const char *name = wording_at(clue, rank + 1);
    return strcmp(wording_at(clue, position), "of") == 0 && is_among(wording_at(clue, rank), " genus family order ") &&
           name[0] >= 'A' && name[0] <= 'Z';
}

static bool starts_an_aside(const struct wording *clue, size_t position)
{
    const char *word = wording_at(clue, position);
    if (clue->words[position - 1].comma && is_among(word, asides_after_a_comma))
        return true;
    bool such_as = strcmp(word, "such") == 0 && strcmp(wording_at(clue, position + 1), "as") == 0;
    return such_as || starts_taxonomy(clue, position) ||
           (is_among(word, asides) && (clue->words[position - 1].comma || position + 1 == clue->count ||
                                       is_among(wording_at(clue, position + 1), " a an as at by for from if in of on "
                                                                                "one the to when while with ")));
}

static bool ends_well(const struct wording *clue, size_t count)
{
    const char *last = wording_at(clue, count - 1);
    size_t size = strlen(last);
    bool participle = (size > 3 && strcmp(last + size - 2, "ed") == 0) || is_among(last, " found grown made worn ");
    return clue->words[count - 1].comma || !(participle || is_among(last, loose_ends));
}

static void cut_asides(struct wording *clue)
{
    for (size_t i = WORDS_BEFORE_A_CUT; i < clue->count; i++) {
        size_t count = i - is_among(wording_at(clue, i - 1), " and but or ");
        if (starts_an_aside(clue, i) && ends_well(clue, count)) {
            clue->count = count;
            clue->cut_short = false;
        }
    }
}

/* "Any of various small birds" is a small bird. */
static bool trim_noun(const struct lexicon *lexicon, struct wording *clue)
{
    if (is_among(wording_at(clue, 0), " any either ") && strcmp(wording_at(clue, 1), "of") == 0) {
        wording_drop_first(clue, 1);
        while (is_among(wording_at(clue, 0), vague_counts))
            wording_drop_first(clue, 1);
        return reword_as_singular(lexicon, clue);
    }
    if (is_among(wording_at(clue, 0), " a an any ") && !is_among(wording_at(clue, 1), " few good great little lot "))
        wording_drop_first(clue, 1);
    if (is_among(wording_at(clue, 1), " name term ") && strcmp(wording_at(clue, 2), "for") == 0)
        wording_drop_first(clue, 3 + is_among(wording_at(clue, 3), " a an "));
    return clue->count > 0 && !is_among(wording_at(clue, clue->count - 1), " a an and or the ");
}

bool gloss_trim(const struct lexicon *lexicon, const char *text, size_t size, enum part_of_speech part, bool is_first,
                struct wording *clue)
{
    wording_read(clue, text, size);
    cut_asides(clue);
    const char *first = wording_at(clue, 0);
    if (clue->count == 0 || clue->cut_short || (!is_first && is_among(first, remarks)))
        return false;
    if (part == NOUN)
        return (is_first || is_among(first, " a an ")) && trim_noun(lexicon, clue);
    if (part == VERB) {
        if (strcmp(first, "to") == 0)
            wording_drop_first(clue, 1);
        return term_can_be(lexicon_find(lexicon, wording_at(clue, 0)), VERB);
    }
    if (strcmp(first, "used") == 0 && is_among(wording_at(clue, 1), " as especially of to "))
        return false;
    if (strcmp(first, "of") == 0 && strcmp(wording_at(clue, 1), "or") == 0)
        wording_drop_first(clue, 2);
    return clue->count > 0 && (is_first || strcmp(first, "of") != 0) &&
           (clue->count > 1 || !is_among(first, loose_ends));
}

static double word_difficulty(const struct lexicon *lexicon, const char *word)
{
    enum { EVERYDAY = 20, COMMON = 35, FAMILIAR = 50 };
    const struct term *term = lexicon_find(lexicon, word);
    int level = term && term->name_level < term->level ? term->name_level : term_level(term);
    if (level <= EVERYDAY || strlen(word) == 1)
        return 0;
    if (level <= COMMON)
        return 0.15;
    return level <= FAMILIAR ? 0.9 : 2.5;
}

double clue_difficulty(const struct lexicon *lexicon, const struct wording *clue)
{
    const double extra_word = 0.33;
    double difficulty = clue->count > SHORT_CLUE_WORDS ? extra_word * (double)(clue->count - SHORT_CLUE_WORDS) : 0;
    size_t choices = 0;
    for (size_t i = 0; i < clue->count; i++) {
        const char *text = wording_at(clue, i);
        if (is_among(text, stiff_words) || (strcmp(text, "or") == 0 && choices++ > 0))
            difficulty += WORST_CLUE_COST;
        char word[TERM_SIZE];
        while (take_letters(&text, word))
            difficulty += word_difficulty(lexicon, word);
    }
    return difficulty;
}

static bool share_a_stem(const char *one, const char *other)
{
    const char *shorter = strlen(one) < strlen(other) ? one : other;
    const char *longer = shorter == one ? other : one;
    size_t size = strlen(shorter);
    size_t shared = 0;
    while (shared < size && shorter[shared] == longer[shared])
        shared++;
    bool ending_differs = shared + 1 == size && (size > STEM_LETTERS || strchr("ey", shorter[shared]));
    /* As in "baker" and "baking". */
    ending_differs |=
        shared + 1 >= STEM_LETTERS && is_among(shorter + shared, endings) && is_among(longer + shared, endings);
    if (size >= STEM_LETTERS)
        return strstr(longer, shorter) || shared > STEM_LETTERS || ending_differs;
    /* So short a word counts only at an end of the other, and not at all if it is mere grammar. */
    if (size + 1 < STEM_LETTERS || is_among(shorter, " and are for has not one the was who "))
        return strcmp(one, other) == 0;
    return shared == size || strcmp(longer + strlen(longer) - size, shorter) == 0;
}

bool clue_shares_a_stem(const char *clue, const char *answer)
{
    char answer_word[TERM_SIZE];
    while (take_letters(&answer, answer_word)) {
        char clue_word[TERM_SIZE];
        for (const char *rest = clue; take_letters(&rest, clue_word);)
            if (share_a_stem(answer_word, clue_word))
                return true;
    }
    return false;
}
