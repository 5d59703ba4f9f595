/* All that the sources say about each English word, found by its spelling in lower case. */
#ifndef CROSSWORD_DICT_LEXICON_H
#define CROSSWORD_DICT_LEXICON_H

#include <pzl/plugin.h>

enum part_of_speech { NOUN, VERB, ADJECTIVE, ADVERB, PARTS_OF_SPEECH };

enum {
    SENSES_KEPT = 6, /* of each part of speech; later ones are rare */
    TERM_SIZE = 64,  /* bytes, with the final NUL; anything longer is of no use in a grid */
    NO_LEVEL = 100   /* SCOWL's levels run from 10, the commonest words, to 95 */
};

/* A headword of WordNet. Its senses are in WordNet's order, the commonest first where that is known. */
struct lemma {
    uint8_t sense_count[PARTS_OF_SPEECH];
    uint32_t offsets[PARTS_OF_SPEECH][SENSES_KEPT];
    uint16_t uses[PARTS_OF_SPEECH][SENSES_KEPT]; /* how often each was met in a tagged corpus */
    const char *irregular_plural;
};

struct term {
    const char *text;     /* a phrase has spaces */
    const char *spelling; /* of a proper name; otherwise NULL */
    struct lemma *lemma;
    const char *clue;
    float clue_cost;    /* how hard or clumsy the clue is */
    uint8_t level;      /* as a common word */
    uint8_t name_level; /* as a proper name */
    int own_score;      /* in the shipped list that gave the clue */
    bool has_own_clue;
    bool has_reworded_clue; /* from its headword's own */
    bool strained;          /* a form that grammar allows and nobody uses */
    bool offensive;
    bool delicate;  /* a definition that uses it is not for a classroom */
    bool unwelcome; /* not offensive, but the last choice for an answer */
};

struct lexicon {
    pzl_job *job;
    struct term **terms; /* in the order in which they were added */
    size_t count, capacity;
    uint32_t *slots; /* a hash table over `terms` */
    size_t slot_count;
};

/* The term with this text, added if it is new. The text is copied. NULL marks the job. */
struct term *lexicon_add(struct lexicon *lexicon, const char *text, size_t size);

/* NULL if there is none. */
struct term *lexicon_find(const struct lexicon *lexicon, const char *text);

/* These accept NULL, for a word that is not known. */
int term_level(const struct term *term);
bool term_can_be(const struct term *term, enum part_of_speech part);

/* The share of a word's uses, from 0 to 1, in which it is this part of speech. */
double term_share(const struct term *term, enum part_of_speech part);

#endif
