/* A clue's cost is the sum of how unexpected its sense is, how hard its words are, and how clumsy its form is. The
 * figures were set by reading the clues of generated puzzles. */
#include "dict/cluing.h"

#include "dict/gloss.h"
#include "dict/rewording.h"

#include <math.h>
#include <string.h>

enum { COMMON_LEVEL = 35, SHORTEST_INFLECTED = 3, LINKS_OF_A_CENTRAL_SENSE = 12 };

static const double rarer_sense_cost = 1.0; /* for each factor of e */
static const double specialist_cost = 1.3;
static const double borrowed_name_cost = 0.7; /* the sense has other words before this one */
static const double abstract_cost = 0.4;
static const double later_part_cost = 0.7;
static const double synonym_cost = 1.0;
static const double one_word_cost = 0.6;
static const double inflected_cost = 0.3;
static const double own_clue_cost = -1; /* below that of any definition */

/* Adjectives that are met often, but that a thing is or is not. */
static const char absolutes[] = " blind dead deaf direct entire false final free left main mere only past real right "
                                "same single sole square very whole wrong ";

/* Forms of shipped words that no rule shows to be strained: mostly plurals of what is not counted. Model-written. */
static const char unused_forms[] =
    " acanthuses acreages adieus advents agonies architectures ardors armors assorting assorts audios autumns badder "
    "baddest balsas bamboos bewared bewares bewaring bibles bloods breaststrokes cancers carbons cassias chalks "
    "chamomiles chicories chows circulations citruses clouts comprehensions concretes congesting congests "
    "consensuses cottons creoles deaves demises denims despairs destines destining detriments dills distastes "
    "drizzles earths ebonies elaborations enamoring enamors encored encoring encouragements enthusiasms equators "
    "existences faunas felts finesses flairs fleshes flours flowerings fluxes fuzzes gaunter gauntest geneses "
    "geographies geologies goldfishes griefs harked harking hays hennas honeys hying impended impends incenses "
    "insurances jasmines jellyfishes kens listings littler lucks macaronis maizes mascaras moires myrtles nutmegs "
    "okras onuses outsets patters peps pewters pokers polios potteries preponderances presences radars rattans "
    "renaissances reputes rerunning resurrections retaliations retirements reverences rices rosins sacrileges "
    "sailings salmons sarcasms seasides secretariats sesames shads shrimps sises slags slenderer slenderest soberer "
    "soberest sonars sorrels spireas starfishes statures stratospheres supervisions tarots tartars teaks tenures "
    "thieved timings tinsels tomorrows tonnages toothpastes trouts turfs uproars vanillas zincs zodiacs ";

/* One headword as one part of speech. */
struct reading {
    const struct lexicon *lexicon;
    struct term *headword;
    enum part_of_speech part;
    struct term *forms[FORMS]; /* NULL where it has none */
    bool out_of_memory;
};

static bool would_take(const struct term *term, double cost)
{
    return term && !term->has_own_clue && cost < (term->clue ? term->clue_cost : WORST_CLUE_COST);
}

static void try_clue(struct reading *reading, struct term *term, const struct wording *clue, double cost)
{
    char text[WORDING_TEXT_SIZE];
    if (!would_take(term, cost) || clue_shares_a_stem(wording_write(clue, text), term->text))
        return;
    term->clue = pzl_format(reading->lexicon->job, "%s", text);
    term->has_reworded_clue = cost == own_clue_cost;
    term->clue_cost = (float)cost;
    reading->out_of_memory |= !*term->clue;
}

static void try_for_forms(struct reading *reading, const struct wording *clue, double cost)
{
    char text[WORDING_TEXT_SIZE];
    if (clue_shares_a_stem(wording_write(clue, text), reading->headword->text))
        return;
    try_clue(reading, reading->forms[BASE_FORM], clue, cost);
    for (enum form form = PLURAL; form < FORMS; form++) {
        struct term *term = reading->forms[form];
        if (!would_take(term, cost + inflected_cost))
            continue;
        struct wording changed = *clue;
        if (reword(reading->lexicon, &changed, form))
            try_clue(reading, term, &changed, cost + inflected_cost);
    }
}

static bool ends_with(const char *text, const char *ending)
{
    return strlen(text) > strlen(ending) && strcmp(text + strlen(text) - strlen(ending), ending) == 0;
}

/* SCOWL gives a form the level of its headword, so it ranks FALSER and SADNESSES with FALSE and SADNESS. */
static bool is_strained(const struct reading *reading, enum form form)
{
    enum { USES_TO_COMPARE = 8 };
    const struct term *headword = reading->headword;
    if (is_among(reading->forms[form]->text, unused_forms))
        return true;
    size_t uses = 0;
    for (size_t sense = 0; sense < headword->lemma->sense_count[reading->part]; sense++)
        uses += headword->lemma->uses[reading->part][sense];
    if (form == COMPARATIVE || form == SUPERLATIVE)
        return !reading->forms[form]->lemma && (uses < USES_TO_COMPARE || is_among(headword->text, absolutes));
    bool is_gerund = ends_with(headword->text, "ing") && uses == 0 && !headword->has_own_clue;
    return form == PLURAL && (ends_with(headword->text, "ness") || is_gerund) && !term_can_be(headword, VERB);
}

static void find_forms(struct reading *reading)
{
    struct term *headword = reading->headword;
    bool inflects =
        headword->level < NO_LEVEL && (strlen(headword->text) >= SHORTEST_INFLECTED || reading->part == VERB);
    for (enum form form = PLURAL; form < FORMS; form++) {
        bool possible = inflects && part_has_form(reading->part, form);
        struct term *term = possible ? inflect(reading->lexicon, headword->text, form) : NULL;
        /* A form that is far commoner than its headword is another word: "was" is not the plural of "wa". */
        bool is_its_own = term && term->level + COMMON_LEVEL <= headword->level;
        reading->forms[form] = term == headword || is_its_own ? NULL : term;
        if (reading->forms[form] && is_strained(reading, form))
            reading->forms[form]->strained = true;
    }
    if (reading->forms[PAST_PARTICIPLE] == reading->forms[PAST_TENSE])
        reading->forms[PAST_PARTICIPLE] = NULL;
    reading->forms[BASE_FORM] = headword;
}

/* A shipped clue does not say what part of speech it is, so it is reworded only where both it and its answer point the
 * same way. */
static bool own_clue_suits(const struct reading *reading, const struct wording *clue)
{
    const double mostly = 0.5;
    const double hardly = 0.1;
    const struct term *first = lexicon_find(reading->lexicon, wording_at(clue, 0));
    double share = term_share(reading->headword, reading->part);
    bool starts_as_verb = term_share(first, VERB) >= mostly && !is_among(wording_at(clue, 1), " of that ");
    /* "Turn in chess" is no verb, though "turn" mostly is. */
    bool surely_verb = term_share(first, NOUN) < hardly || clue->count == 1 ||
                       is_among(wording_at(clue, 1), " a an away back down off out over the together up ");
    if (reading->part == VERB)
        return share == 1 ? term_can_be(first, VERB) : share >= mostly && starts_as_verb && surely_verb;
    if (reading->part == NOUN && !term_can_be(reading->headword, ADJECTIVE) && !term_can_be(first, VERB))
        return true;
    return share > mostly && !starts_as_verb;
}

static void try_own_clue(struct reading *reading)
{
    const char *text = reading->headword->clue;
    struct wording clue;
    wording_read(&clue, text, strlen(text));
    if (clue.count == 0 || clue.cut_short || strpbrk(text, "(;:_\""))
        return;
    /* The first word loses its capital to be looked up, and gets it back when the clue is written. */
    char *first = clue.words[0].text;
    if (first[0] >= 'A' && first[0] <= 'Z')
        first[0] = (char)(first[0] - 'A' + 'a');
    if (!own_clue_suits(reading, &clue))
        return;
    for (enum form form = PLURAL; form < FORMS; form++) {
        struct wording changed = clue;
        if (reading->forms[form] && reword(reading->lexicon, &changed, form))
            try_clue(reading, reading->forms[form], &changed, own_clue_cost);
    }
}

/* Where no corpus says which sense is common, WordNet's order is weak evidence. */
static double sense_weight(const struct lemma *lemma, enum part_of_speech part, size_t sense)
{
    const double untagged[PARTS_OF_SPEECH] = {1, 0.8, 0.9, 0.7};
    return lemma->uses[part][sense] + untagged[part] / ((double)sense + 1);
}

static double sense_cost(const struct reading *reading, size_t sense, const struct synset *synset, size_t position)
{
    const struct lemma *lemma = reading->headword->lemma;
    double commonest = 0;
    for (enum part_of_speech part = NOUN; part < PARTS_OF_SPEECH; part++)
        for (size_t other = 0; other < lemma->sense_count[part]; other++)
            commonest = fmax(commonest, sense_weight(lemma, part, other));
    int topic = synset->topic;
    bool concrete = topic == TOPIC_ANIMAL || topic == TOPIC_ARTIFACT || topic == TOPIC_BODY || topic == TOPIC_FOOD ||
                    topic == TOPIC_OBJECT;
    double remoteness = 1 - fmin((double)synset->links / LINKS_OF_A_CENTRAL_SENSE, 1);
    return rarer_sense_cost * log(commonest / sense_weight(lemma, reading->part, sense)) +
           specialist_cost * synset->specialist + borrowed_name_cost * log((double)position + 1) +
           abstract_cost * (!concrete + remoteness) / 2;
}

static void try_gloss(struct reading *reading, const char *gloss, double cost)
{
    for (const char *part = gloss; *part;) {
        size_t size = strcspn(part, ";:");
        struct wording clue;
        if (gloss_trim(reading->lexicon, part, size, reading->part, part == gloss, &clue)) {
            double shape = later_part_cost * (part != gloss) + one_word_cost * (clue.count == 1);
            try_for_forms(reading, &clue, cost + shape + clue_difficulty(reading->lexicon, &clue));
        }
        part += size + (part[size] != '\0');
    }
}

/* A synonym is a fair clue only if this is what it usually means. */
static void try_synonyms(struct reading *reading, const struct synset *synset, uint32_t offset, double cost)
{
    const double usually = 0.5;
    for (size_t i = 0; i < synset->word_count; i++) {
        const struct term *synonym = lexicon_find(reading->lexicon, synset->words[i]);
        if (term_level(synonym) > COMMON_LEVEL || synonym->offensive || synonym->delicate || synonym->unwelcome ||
            term_share(synonym, reading->part) < usually || synonym->lemma->offsets[reading->part][0] != offset)
            continue;
        /* Without the corpus's word for it, the first of several senses may be slang: "gob" for a sailor. */
        if (synonym->lemma->uses[reading->part][0] == 0 && synonym->lemma->sense_count[reading->part] > 1)
            continue;
        struct wording clue;
        wording_read(&clue, synonym->text, strlen(synonym->text));
        try_for_forms(reading, &clue, cost + synonym_cost + clue_difficulty(reading->lexicon, &clue));
    }
}

/* The index is in lower case, so "ate" would otherwise be a goddess. Of proper names only places and dates are fair. */
static size_t position_in(const struct synset *synset, const struct term *headword)
{
    bool is_name = headword->level == NO_LEVEL && headword->spelling;
    if (is_name && synset->topic != TOPIC_LOCATION && synset->topic != TOPIC_OBJECT && synset->topic != TOPIC_TIME)
        return synset->word_count;
    size_t position = 0;
    while (position < synset->word_count &&
           strcmp(synset->words[position], is_name ? headword->spelling : headword->text) != 0)
        position++;
    return position;
}

static void try_senses(struct reading *reading, const struct wordnet *wordnet)
{
    const struct lemma *lemma = reading->headword->lemma;
    for (size_t sense = 0; sense < lemma->sense_count[reading->part]; sense++) {
        uint32_t offset = lemma->offsets[reading->part][sense];
        struct synset synset;
        if (!wordnet_synset(wordnet, reading->part, offset, &synset))
            continue;
        size_t position = position_in(&synset, reading->headword);
        if (position == synset.word_count)
            continue;
        double cost = sense_cost(reading, sense, &synset, position);
        bool wanted = false;
        for (enum form form = BASE_FORM; form < FORMS; form++)
            wanted |= would_take(reading->forms[form], cost);
        /* An offensive word is only ever used on request, and then needs its clue. */
        if (!wanted ||
            (!reading->headword->offensive && (synset.abusive || gloss_is_delicate(reading->lexicon, synset.gloss))))
            continue;
        try_gloss(reading, synset.gloss, cost);
        try_synonyms(reading, &synset, offset, cost);
    }
}

bool clue_word_and_forms(const struct lexicon *lexicon, const struct wordnet *wordnet, struct term *headword)
{
    struct reading reading = {.lexicon = lexicon, .headword = headword};
    for (reading.part = NOUN; reading.part < PARTS_OF_SPEECH; reading.part++) {
        if (!term_can_be(headword, reading.part))
            continue;
        find_forms(&reading);
        if (headword->has_own_clue)
            try_own_clue(&reading);
        try_senses(&reading, wordnet);
    }
    return !reading.out_of_memory;
}
