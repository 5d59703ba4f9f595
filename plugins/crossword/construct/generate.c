#include "construct/generate.h"

#include "construct/roster.h"
#include "construct/settings.h"
#include "dict/hangul.h"
#include "dict/walk.h"
#include "fill/filler.h"
#include "worksheet.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_SIZE = 3, LARGEST_SIZE = 199 };

bool read_size(const pzl_job *job, size_t *rows, size_t *columns)
{
    const char *text = pzl_option_text(job, "size", NULL);
    if (!text)
        return true;
    char *end = NULL;
    *rows = strtoul(text, &end, 10);
    *columns = *end == 'x' || *end == 'X' ? strtoul(end + 1, &end, 10) : *rows;
    return !*end && *rows >= SMALLEST_SIZE && *rows <= LARGEST_SIZE && *columns >= SMALLEST_SIZE &&
           *columns <= LARGEST_SIZE;
}

/* An option that is silently ignored would look as if it had worked. */
static pzl_result check_options(pzl_job *job, const char *style)
{
    static const struct {
        const char *option, *styles;
    } only_for[] = {
        {"density", "lattice"},
        {"offset", "lattice or british"},
        {"max-words", "lattice, british or american"},
        {"entries", "criss-cross"},
        {"bridge", "criss-cross"},
        {"islands", "criss-cross"},
        {"connected", "criss-cross"},
        {"symmetry", "american"},
        {"loose-theme", "american"},
        {"max-blocks", "lattice, british or american"},
    };
    for (size_t i = 0; i < sizeof only_for / sizeof *only_for; i++)
        if (pzl_option_given(job, only_for[i].option) && !strstr(only_for[i].styles, style))
            return pzl_usage(job, "--%s is for --style %s, not %s", only_for[i].option, only_for[i].styles, style);
    if (pzl_option_given(job, "islands") && pzl_option_given(job, "connected"))
        return pzl_usage(job, "give --islands or --connected, not both");
    size_t rows = 0;
    size_t columns = 0;
    if (!read_size(job, &rows, &columns))
        return pzl_usage(job, "--size takes a number from %d to %d, or two as in 15x16", SMALLEST_SIZE, LARGEST_SIZE);
    if (strcmp(style, "american") != 0 && strpbrk(pzl_option_text(job, "size", ""), "xX"))
        return pzl_usage(job, "--size ROWSxCOLUMNS is for --style american, not %s", style);
    if (pzl_option_given(job, "entries") && pzl_option_given(job, "words"))
        return pzl_usage(job, "--entries draws from a dictionary, while --words places every word; use --dict");
    return PZL_DONE;
}

static bool has_unclued_words(const struct word_list *words)
{
    for (struct word word = {0}; word_list_next(words, &word);)
        if (!word_clue(words, word))
            return true;
    return false;
}

static bool is_korean(const struct word_list *words)
{
    size_t hangul = 0;
    for (struct word word = {0}; word_list_next(words, &word);) {
        char text[WORD_TEXT_SIZE];
        hangul += starts_with_hangul(word_text(words, word, text));
    }
    return 2 * hangul > word_list_size(words);
}

/* Korean words of the user's own call for a Korean dictionary, and the imported one adds no clued words. */
static pzl_result load_dictionary(pzl_job *job, struct settings *settings)
{
    struct vocabulary *dictionary = &settings->dictionary;
    pzl_result result = PZL_DONE;
    if (settings->own && !pzl_option_given(job, "dict") && is_korean(settings->own))
        result = words_load_named(job, "korean", WORDS_TO_PLACE, &dictionary->words);
    else
        result = words_load(job, WORDS_TO_PLACE, &dictionary->words);
    if (result != PZL_DONE)
        return result;
    dictionary->min_score = (int)pzl_option_int(job, "min-score", FILL_ANY_SCORE);
    dictionary->need_clue = !pzl_option_given(job, "unclued") && list_has_clues(dictionary->words);
    return PZL_DONE;
}

const char *advice_on_more_words(pzl_job *job, const struct vocabulary *dictionary)
{
    if (pzl_option_given(job, "min-score"))
        return "try a lower --min-score";
    if (dictionary->need_clue && has_unclued_words(dictionary->words))
        return "--unclued lets in its words that have no clue";
    if (pzl_option_given(job, "dict"))
        return "try --style criss-cross, or a larger list such as those of `pzl dict import`";
    return "install the packages scowl and wordnet-base, and run `pzl dict import` to get english-large";
}

pzl_result crossword_generate(pzl_job *job, pzl_node *document)
{
    const char *own_words = pzl_option_text(job, "words", NULL);
    struct settings settings = {
        .style = pzl_option_text(job, "style", own_words ? "criss-cross" : "lattice"),
        .blank = pzl_option_given(job, "blank"),
        .allow_offensive = pzl_option_given(job, "allow-offensive"),
        .effort = pzl_option_real(job, "effort", 1),
    };
    bool criss_cross = strcmp(settings.style, "criss-cross") == 0;
    pzl_result result = check_options(job, settings.style);
    /* Words that the user names one by one have been asked for, whatever they are. */
    if (result == PZL_DONE && own_words)
        result = words_load_named(job, own_words, WORDS_TO_LOOK_UP, &settings.own);
    if (result != PZL_DONE)
        return result;
    if (!criss_cross || !settings.own || pzl_option_given(job, "bridge") || has_unclued_words(settings.own))
        result = load_dictionary(job, &settings);
    if (result != PZL_DONE)
        return result;
    record_worksheet(job, document, criss_cross);
    version_maker *make = criss_cross ? generate_criss_cross : generate_blocked;
    return pzl_option_given(job, "roster") ? generate_class_set(job, &settings, make, document)
                                           : make(job, &settings, document);
}
