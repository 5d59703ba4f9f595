/* A piece of a line of a word list. */
#ifndef CROSSWORD_WORD_SPAN_H
#define CROSSWORD_WORD_SPAN_H

#include <stdbool.h>
#include <stddef.h>

struct span {
    const char *text;
    size_t size;
};

#define NO_TEXT ((struct span){"", 0})

static inline struct span span_head(struct span text, size_t size)
{
    return (struct span){text.text, size};
}

static inline struct span span_tail(struct span text, size_t start)
{
    return (struct span){text.text + start, text.size - start};
}

struct span span_trimmed(struct span cell);
bool span_starts_with(struct span text, const char *start);
bool span_equals(struct span one, struct span other);
size_t span_count(struct span text, char byte);

/* 0 unless the text is, in any case, one of `names`, which each stand between spaces. An earlier name gives less. */
size_t span_rank(struct span text, const char *names);

/* A number, rounded to a whole one and held to twice WORD_MAX_SCORE either way. False if the text is not one. */
bool parse_score(struct span text, int *score);

#endif
