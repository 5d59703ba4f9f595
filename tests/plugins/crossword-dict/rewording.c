/* Inflecting words, cutting definitions down to clues, and putting clues into their answers' forms. */
#include "dict/rewording.h"

#include "dict/gloss.h"
#include "dict/offensive.h"
#include "support/support.h"

#include <string.h>

static void add_words(struct lexicon *lexicon, const char *words, enum part_of_speech part)
{
    char word[TERM_SIZE];
    while (take_letters(&words, word)) {
        struct term *term = lexicon_add(lexicon, word, strlen(word));
        assert_non_null(term);
        term->level = 10;
        if (!term->lemma)
            term->lemma = pzl_alloc(lexicon->job, 1, sizeof *term->lemma);
        if (part < PARTS_OF_SPEECH)
            term->lemma->sense_count[part] = 1;
    }
}

static struct lexicon small_lexicon(void)
{
    struct lexicon lexicon = {.job = test_job()};
    add_words(&lexicon, "bird box bread city fireman hat home person potato shrub thing tool tree wood", NOUN);
    add_words(&lexicon, "bake be behave carry choose cut die hop hope leave open overtake panic pick prefer see sing",
              VERB);
    add_words(&lexicon, "big calm happy modest quiet small", ADJECTIVE);
    add_words(
        &lexicon,
        "baked bakes behaved bigger biggest birds boxes carried carries chose chosen cities cutting dying firemen "
        "happier happiest hats hoped hoping hopped is left opened overtook panicked people picked picks chooses "
        "preferred potatoes seeing shrubs sings things tools trees was",
        PARTS_OF_SPEECH);
    return lexicon;
}

static void words_inflect_as_in_a_school_grammar(void **state)
{
    (void)state;
    static const struct {
        const char *base;
        enum form form;
        const char *wanted;
    } cases[] = {
        {"box", PLURAL, "boxes"},
        {"city", PLURAL, "cities"},
        {"potato", PLURAL, "potatoes"},
        {"fireman", PLURAL, "firemen"},
        {"bread", PLURAL, "none"},
        {"carry", THIRD_PERSON, "carries"},
        {"be", THIRD_PERSON, "is"},
        {"hop", PAST_TENSE, "hopped"},
        {"hope", PAST_TENSE, "hoped"},
        {"open", PAST_TENSE, "opened"},
        {"prefer", PAST_TENSE, "preferred"},
        {"panic", PAST_TENSE, "panicked"},
        {"overtake", PAST_TENSE, "overtook"},
        {"behave", PAST_TENSE, "behaved"},
        {"choose", PAST_PARTICIPLE, "chosen"},
        {"die", PRESENT_PARTICIPLE, "dying"},
        {"see", PRESENT_PARTICIPLE, "seeing"},
        {"hop", PRESENT_PARTICIPLE, "none"},
        {"big", COMPARATIVE, "bigger"},
        {"happy", SUPERLATIVE, "happiest"},
        {"modest", COMPARATIVE, "none"},
    };
    struct lexicon lexicon = small_lexicon();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const struct term *form = inflect(&lexicon, cases[i].base, cases[i].form);
        assert_string_equal(form ? form->text : "none", cases[i].wanted);
    }
}

static void clues_take_their_answers_form_or_decline(void **state)
{
    (void)state;
    static const struct {
        const char *clue;
        enum form form;
        const char *wanted;
    } cases[] = {
        {"pick out or choose", PAST_TENSE, "Picked out or chose"},
        {"leave home", PAST_TENSE, "Left home"},
        {"be quiet", THIRD_PERSON, "Is quiet"},
        {"cut wood or bake bread", PAST_TENSE, "declined"},
        {"small tool for cutting wood", PLURAL, "Small tools for cutting wood"},
        {"someone who bakes bread", PLURAL, "People who bake bread"},
        {"shrub or tree", PLURAL, "Shrubs or trees"},
        {"bird that leaves its home", PLURAL, "declined"},
        {"it sings", PLURAL, "declined"},
        {"fireman's hat", PLURAL, "Firemen's hats"},
        {"neptune's hat", PLURAL, "declined"},
        {"tree of Eden", PLURAL, "declined"},
        {"small fish", PLURAL, "Small fish"},
        {"box due to a bird", PLURAL, "Boxes due to a bird"},
        {"carry your hat", THIRD_PERSON, "declined"},
        {"very big", COMPARATIVE, "Bigger"},
        {"calm and quiet", SUPERLATIVE, "Most calm and quiet"},
        {"not happy", COMPARATIVE, "Less happy"},
        {"having a hat", COMPARATIVE, "declined"},
    };
    struct lexicon lexicon = small_lexicon();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct wording clue;
        char text[WORDING_TEXT_SIZE];
        wording_read(&clue, cases[i].clue, strlen(cases[i].clue));
        assert_string_equal(reword(&lexicon, &clue, cases[i].form) ? wording_write(&clue, text) : "declined",
                            cases[i].wanted);
    }
}

static void definitions_lose_their_asides(void **state)
{
    (void)state;
    static const struct {
        const char *gloss;
        enum part_of_speech part;
        const char *wanted;
    } cases[] = {
        {" a small tool (of iron), especially for wood ", NOUN, "Small tool"},
        {"any of several small birds that sing", NOUN, "Small bird that sings"},
        {"a tree of the genus Acer", NOUN, "Tree"},
        {"to leave home", VERB, "Leave home"},
        {"of or relating to birds", ADJECTIVE, "Relating to birds"},
        {"(archaic)", NOUN, "declined"},
        {"a tool used especially in wood", NOUN, "Tool used especially in wood"},
        {"used of birds", ADJECTIVE, "declined"},
    };
    struct lexicon lexicon = small_lexicon();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct wording clue;
        char text[WORDING_TEXT_SIZE];
        bool trimmed = gloss_trim(&lexicon, cases[i].gloss, strlen(cases[i].gloss), cases[i].part, true, &clue);
        assert_string_equal(trimmed ? wording_write(&clue, text) : "declined", cases[i].wanted);
    }
}

static void a_clue_may_not_share_a_stem_with_its_answer(void **state)
{
    (void)state;
    assert_true(clue_shares_a_stem("Remove the veil from", "unveil"));
    assert_true(clue_shares_a_stem("Having been baking", "baker"));
    assert_true(clue_shares_a_stem("The process of seeping", "seepage"));
    assert_true(clue_shares_a_stem("Frozen cream", "ice cream"));
    assert_true(clue_shares_a_stem("Dig with hoes", "hoe"));
    assert_false(clue_shares_a_stem("Place for the plays", "theater"));
    assert_false(clue_shares_a_stem("Begin", "start"));
}

static void only_whole_words_make_a_clue_offensive(void **state)
{
    (void)state;
    assert_true(offensive_clue("A DAMN nuisance"));
    assert_true(offensive_clue("욕설: 지랄"));
    assert_false(offensive_clue("Class trip to Scunthorpe"));
    assert_false(offensive_clue("Sperm whale's home"));
    assert_false(offensive_clue("앞을 보지 못함"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(words_inflect_as_in_a_school_grammar),   TEST(clues_take_their_answers_form_or_decline),
        TEST(definitions_lose_their_asides),          TEST(a_clue_may_not_share_a_stem_with_its_answer),
        TEST(only_whole_words_make_a_clue_offensive),
    };
    return RUN_TESTS(tests);
}
