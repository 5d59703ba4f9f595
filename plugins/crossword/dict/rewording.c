#include "dict/rewording.h"

#include <string.h>

enum { FAMILIAR_LEVEL = 50, LONGEST_COMPARED = 4 };

static const char conjunctions[] = " and or ";
static const char particles[] = " about along apart around away back down forth in off on out over together up ";
static const char relatives[] = " who that which ";
static const char phrase_starts[] =
    " about above across after against along among around as at before behind below beneath beside between by "
    "capable due during for from full in inside into like made near next of off on onto out outside over similar "
    "such than that through to toward towards under until upon used when where which who whose with within without "
    "you ";
/* A phrase with one of these is a sentence, or has a number of its own. */
static const char not_in_a_noun_phrase[] =
    " a all an another any anything are can do does each every has he how is it its may neither no not one she some "
    "something the these they this those two was we what what's why will your ";
static const char singular_pronouns[] = " he her herself him himself his it its itself she ";
static const char own_plurals[] = " aircraft deer fish sheep shellfish shrimp spacecraft ";
static const char uncountable[] =
    " ability absence amount condition event fact freedom information jewelry kind lack matter money opposite "
    "property quality sort state stuff time water work ";

static const struct term *term_at(const struct lexicon *lexicon, const struct wording *wording, size_t position)
{
    return lexicon_find(lexicon, wording_at(wording, position));
}

static bool ends_in(const char *word, const char *ending)
{
    size_t size = strlen(word);
    return size > strlen(ending) + 1 && strcmp(word + size - strlen(ending), ending) == 0;
}

static bool inflect_at(const struct lexicon *lexicon, struct wording *wording, size_t position, enum form form)
{
    const struct term *inflected = inflect(lexicon, wording_at(wording, position), form);
    if (term_level(inflected) > FAMILIAR_LEVEL)
        return false;
    wording_replace(wording, position, inflected->text);
    return true;
}

static bool follows_a_break(const struct wording *wording, size_t position)
{
    return wording->words[position - 1].comma || is_among(wording_at(wording, position - 1), conjunctions);
}

/* The verbs that open the clue, as in "pick out, select or choose", all change. A later word after "or" might be a
 * verb or the second of two objects, and unless an infinitive governs it, that is too uncertain. */
static bool reword_verb(const struct lexicon *lexicon, struct wording *wording, enum form form)
{
    const double perhaps = 0.3;
    if (!term_can_be(term_at(lexicon, wording, 0), VERB) || !inflect_at(lexicon, wording, 0, form))
        return false;
    bool opening = true;
    bool after_infinitive = false;
    for (size_t i = 1; i < wording->count; i++) {
        const char *word = wording_at(wording, i);
        const struct term *term = term_at(lexicon, wording, i);
        if (is_among(word, " then you your yourself "))
            return false;
        if (is_among(word, conjunctions) || (opening && is_among(word, particles)))
            continue;
        if (follows_a_break(wording, i) && opening && term_can_be(term, VERB)) {
            if (!inflect_at(lexicon, wording, i, form))
                return false;
            continue;
        }
        bool takes_object = is_among(wording_at(wording, i + 1), " a an the one's oneself something someone ");
        if (follows_a_break(wording, i) && !after_infinitive && term_can_be(term, VERB) &&
            (takes_object || term_share(term, VERB) > perhaps))
            return false;
        after_infinitive |= strcmp(word, "to") == 0 && term_share(term_at(lexicon, wording, i + 1), VERB) > perhaps;
        opening = false;
    }
    return true;
}

/* In "red fruit grown in gardens" the phrase ends before "grown", but in "small pointed tool" it goes on. */
static bool starts_a_modifier(const struct lexicon *lexicon, const struct wording *wording, size_t position)
{
    const double mostly = 0.5;
    const char *word = wording_at(wording, position);
    if (is_among(word, phrase_starts))
        return true;
    const char *previous = wording_at(wording, position - 1);
    bool after_noun = term_share(lexicon_find(lexicon, previous), NOUN) >= mostly || without_s(lexicon, previous, NOUN);
    bool is_last = position + 1 == wording->count;
    bool participle =
        ends_in(word, "ed") || ends_in(word, "ing") || ends_in(word, "ly") || ends_in(word, "ble") ||
        is_among(word, " born built drawn found given grown held kept known left native often paid put sent "
                       "set sold spent taken thrown worn written ");
    return after_noun && participle && !is_last && term_share(lexicon_find(lexicon, word), NOUN) < 1;
}

/* The position of the noun that the phrase is about, or the count of words if it is unclear. */
static size_t find_head(const struct lexicon *lexicon, const struct wording *wording)
{
    for (size_t i = 0; i < wording->count; i++) {
        const char *word = wording_at(wording, i);
        if (is_among(word, not_in_a_noun_phrase) || is_among(word, phrase_starts) || strpbrk(word, "_\"?!"))
            break;
        if (i + 1 == wording->count || starts_a_modifier(lexicon, wording, i + 1))
            return i;
        if (wording->words[i].comma && !is_among(wording_at(wording, i + 1), " e.g. perhaps say "))
            break;
        if (wording->words[i].comma)
            return i;
    }
    return wording->count;
}

static bool set_noun(const struct lexicon *lexicon, struct wording *wording, size_t position, bool plural)
{
    const double often = 0.2;
    const char *word = wording_at(wording, position);
    if (is_among(word, own_plurals))
        return true;
    if (plural) {
        return term_share(term_at(lexicon, wording, position), NOUN) >= often && !is_among(word, uncountable) &&
               !without_s(lexicon, word, NOUN) && inflect_at(lexicon, wording, position, PLURAL);
    }
    const struct term *singular = without_s(lexicon, word, NOUN);
    if (singular)
        wording_replace(wording, position, singular->text);
    return singular != NULL;
}

/* Makes the verb after "who" or "that" agree. A word that is no verb is the clause's own subject, and stays. */
static bool set_verb(const struct lexicon *lexicon, struct wording *wording, size_t position, bool plural)
{
    static const char *const pairs[][2] = {{"is", "are"}, {"was", "were"}, {"has", "have"}, {"does", "do"}};
    const char *word = wording_at(wording, position);
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        if (strcmp(word, pairs[i][!plural]) == 0) {
            wording_replace(wording, position, pairs[i][plural]);
            return !is_among(wording_at(wording, position + 1), " a an the ");
        }
    }
    if (is_among(word, " a an can cannot may must the will you "))
        return true;
    if (!plural)
        return term_can_be(term_at(lexicon, wording, position), VERB) &&
               inflect_at(lexicon, wording, position, THIRD_PERSON);
    const struct term *base = without_s(lexicon, word, VERB);
    if (base)
        wording_replace(wording, position, base->text);
    return base != NULL;
}

/* Whether something further on refers back to the head, and would have to change with it. */
static bool has_later_agreement(const struct lexicon *lexicon, const struct wording *wording, size_t from,
                                bool in_clause)
{
    for (size_t i = from; i < wording->count; i++) {
        const char *word = wording_at(wording, i);
        if (is_among(word, singular_pronouns) || is_among(word, " their them they ") || is_among(word, relatives))
            return true;
        bool verb = is_among(word, " are has have is was ") || without_s(lexicon, word, VERB) ||
                    term_share(term_at(lexicon, wording, i), VERB) > 0.5;
        if (in_clause && follows_a_break(wording, i) && verb)
            return true;
        if (follows_a_break(wording, i) && is_among(word, " a an the "))
            return true;
    }
    return false;
}

/* "Bird's home" becomes "birds' homes". */
static void pluralise_owner(const struct lexicon *lexicon, struct wording *wording)
{
    char owner[TERM_SIZE];
    const char *rest = wording_at(wording, 0);
    if (!take_letters(&rest, owner) || strcmp(rest, "'s") != 0)
        return;
    const struct term *owners = inflect(lexicon, owner, PLURAL);
    if (term_level(owners) > FAMILIAR_LEVEL || strlen(owners->text) + sizeof "'s" > TERM_SIZE)
        return;
    stpcpy(stpcpy(wording->words[0].text, owners->text), ends_in(owners->text, "s") ? "'" : "'s");
}

/* There is only one of "Neptune's spear" or "Last book of the Bible". */
static bool names_one_thing(const struct lexicon *lexicon, const struct wording *wording)
{
    for (size_t i = 0; i < wording->count; i++) {
        const char *rest = wording_at(wording, i);
        if (i > 0 && rest[0] >= 'A' && rest[0] <= 'Z')
            return true;
        char owner[TERM_SIZE];
        if (take_letters(&rest, owner) && strcmp(rest, "'s") == 0 &&
            term_level(inflect(lexicon, owner, PLURAL)) > FAMILIAR_LEVEL)
            return true;
    }
    return false;
}

static bool set_number(const struct lexicon *lexicon, struct wording *wording, bool plural)
{
    if (plural && is_among(wording_at(wording, 0), " one someone somebody anyone ") &&
        strcmp(wording_at(wording, 1), "of") != 0)
        wording_replace(wording, 0, strcmp(wording_at(wording, 1), "that") == 0 ? "thing" : "person");
    if (plural && is_among(wording_at(wording, 0), " something anything ") &&
        is_among(wording_at(wording, 1), phrase_starts))
        wording_replace(wording, 0, "thing");
    if (plural && strcmp(wording_at(wording, 0), "the") == 0)
        wording_drop_first(wording, 1);
    size_t head = find_head(lexicon, wording);
    if (head == wording->count || !set_noun(lexicon, wording, head, plural))
        return false;
    /* In "person or thing" both change. With "or" further from the head it may join nouns or adjectives. */
    for (size_t i = head; i-- > 1;) {
        if (!is_among(wording_at(wording, i), conjunctions))
            continue;
        bool adjective = term_share(term_at(lexicon, wording, i - 1), ADJECTIVE) > 0.5;
        if (i + 1 == head ? !set_noun(lexicon, wording, i - 1, plural) : !adjective)
            return false;
    }
    if (plural)
        pluralise_owner(lexicon, wording);
    bool in_clause = is_among(wording_at(wording, head + 1), relatives);
    if (in_clause && !set_verb(lexicon, wording, head + 2, plural))
        return false;
    return !has_later_agreement(lexicon, wording, head + 1 + 2 * in_clause, in_clause);
}

bool reword_as_singular(const struct lexicon *lexicon, struct wording *wording)
{
    return set_number(lexicon, wording, false);
}

/* "Tall and thin" becomes "taller and thinner", if every adjective is short enough for that. */
static bool compare_each(const struct lexicon *lexicon, struct wording *wording, enum form form)
{
    enum { ONE_SYLLABLE = 5 };
    struct wording compared = *wording;
    for (size_t i = 0; i < wording->count; i++) {
        const char *word = wording_at(wording, i);
        if (is_among(word, conjunctions))
            continue;
        if ((strlen(word) > ONE_SYLLABLE && !ends_in(word, "y")) ||
            !term_can_be(term_at(lexicon, wording, i), ADJECTIVE) || !inflect_at(lexicon, &compared, i, form))
            return false;
    }
    *wording = compared;
    return wording->count > 0;
}

/* Only adjectives, alone or joined by "and" and "or", can be compared, and those that are led by "full of" or "like".
 */
static bool reword_degree(const struct lexicon *lexicon, struct wording *wording, enum form form)
{
    const char *first = wording_at(wording, 0);
    if (is_among(first, " very extremely quite "))
        wording_drop_first(wording, 1);
    if (strcmp(first, "not") == 0 && wording->count == 2) {
        wording_replace(wording, 0, form == COMPARATIVE ? "less" : "least");
        return term_can_be(term_at(lexicon, wording, 1), ADJECTIVE);
    }
    if (compare_each(lexicon, wording, form))
        return true;
    bool led = wording->count <= LONGEST_COMPARED && is_among(first, " like full covered filled inclined prone ");
    for (size_t i = 0; i < wording->count && !led; i++)
        if (!is_among(wording_at(wording, i), conjunctions) &&
            term_share(term_at(lexicon, wording, i), ADJECTIVE) < 0.3)
            return false;
    return wording->count > 0 && !is_among(first, " bad good little many more most much ") &&
           wording_prepend(wording, form == COMPARATIVE ? "more" : "most");
}

bool reword(const struct lexicon *lexicon, struct wording *wording, enum form form)
{
    if (form == BASE_FORM)
        return true;
    if (form == PLURAL)
        return !names_one_thing(lexicon, wording) && set_number(lexicon, wording, true);
    if (form == COMPARATIVE || form == SUPERLATIVE)
        return reword_degree(lexicon, wording, form);
    return reword_verb(lexicon, wording, form);
}
