/* Clues that mention other entries: "See 12", "With 5-Down", "17-, 23- and 45-Across". */
#include "verify/checks.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <string.h>
#include <strings.h>

enum { NUMBER_SIZE = 7, MAX_LISTED = 16 };

#define DIGITS "0123456789"

/* Numbers that share one direction. */
struct mention {
    char numbers[MAX_LISTED][NUMBER_SIZE];
    const char *places[MAX_LISTED]; /* of the numbers in the text */
    size_t count;
    enum crossword_direction direction;
};

/* The length of a word if the text starts with it whole, in any case. */
static size_t word_at(const char *text, const char *word)
{
    size_t length = strlen(word);
    return strncasecmp(text, word, length) == 0 && !isalnum((unsigned char)text[length]) ? length : 0;
}

static size_t direction_at(const char *text, enum crossword_direction *direction)
{
    size_t across = word_at(text, "across") + word_at(text, "ac");
    *direction = across ? CROSSWORD_ACROSS : CROSSWORD_DOWN;
    return across + word_at(text, "down") + word_at(text, "dn");
}

/* Copies the number that a text starts with, and returns its length; 0 if there is none that an entry could have. */
static size_t number_at(const char *text, char number[NUMBER_SIZE])
{
    size_t digits = strspn(text, DIGITS);
    if (digits >= NUMBER_SIZE || *text == '0')
        return 0;
    memcpy(number, text, digits);
    number[digits] = '\0';
    return digits;
}

static bool follows_word(const char *start, const char *at, const char *word)
{
    size_t length = strlen(word);
    return (size_t)(at - start) >= length && strncasecmp(at - length, word, length) == 0;
}

/* "2 down, 3 to go" and "110 AC" are not references, so the looser spellings need a word that announces one. */
static bool is_meant(const char *start, const char *number, const char *gap, const char *name)
{
    if (follows_word(start, number, "see ") || follows_word(start, number, "with "))
        return true;
    if (!word_at(name, "across") && !word_at(name, "down"))
        return name == gap && islower((unsigned char)*name);
    return *gap != ' ' || isupper((unsigned char)*name) || word_at(name, "across");
}

/* Reads the mention that starts at a number, and returns where it ends; NULL if it is none. */
static const char *mention_at(const char *start, const char *first, struct mention *mention)
{
    const char *at = first;
    for (mention->count = 0; mention->count < MAX_LISTED;) {
        mention->places[mention->count] = at;
        size_t digits = number_at(at, mention->numbers[mention->count++]);
        if (digits == 0)
            return NULL;
        const char *gap = at + digits;
        const char *name = gap + (*gap == '-' || *gap == ' ');
        size_t length = direction_at(name, &mention->direction);
        if (length)
            return is_meant(start, first, gap, name) ? name + length : NULL;
        if (*gap != '-')
            return NULL;
        at = name + strspn(name, " ,/&");
        at += word_at(at, "and") + word_at(at, "or");
        at += strspn(at, " ");
        if (at == name)
            return NULL;
    }
    return NULL;
}

static bool next_mention(const char *start, const char **at, struct mention *mention)
{
    while (*(*at += strcspn(*at, DIGITS))) {
        const char *number = *at;
        *at += strspn(number, DIGITS);
        bool joined = number > start && (isalpha((unsigned char)number[-1]) || strchr("$#", number[-1]));
        bool fraction = number > start + 1 && strchr(",.:", number[-1]) && isdigit((unsigned char)number[-2]);
        const char *end = joined || fraction ? NULL : mention_at(start, number, mention);
        if (end) {
            *at = end;
            return true;
        }
    }
    return false;
}

size_t mentioned_length(const struct crossword *puzzle, const char *text)
{
    size_t length = 0;
    struct mention mention;
    for (const char *at = text; text && next_mention(text, &at, &mention);) {
        for (size_t i = 0; i < mention.count; i++) {
            const struct crossword_entry *entry = crossword_find_entry(puzzle, mention.numbers[i], mention.direction);
            length += entry ? entry->length : 0;
        }
    }
    return length;
}

/* Of two entries with one number, a pointer means the one whose clue is not itself a pointer. */
static const struct crossword_entry *likelier(const struct crossword_entry *one, const struct crossword_entry *other)
{
    if (!one || !other)
        return one ? one : other;
    const char *text = one->clue ? one->clue->text.plain : NULL;
    return text && !word_at(text, "see") ? one : other;
}

bool is_pointer(const struct crossword *puzzle, const struct crossword_clue *clue,
                const struct crossword_entry **target)
{
    const char *at = clue ? clue->text.plain : NULL;
    if (!at || !crossword_line_starts(at, "see"))
        return false;
    at += strlen("see");
    at += strspn(at, " ");
    char number[NUMBER_SIZE];
    size_t digits = number_at(at, number);
    at += digits + strspn(at + digits, " -");
    enum crossword_direction direction;
    size_t named = direction_at(at, &direction);
    if (!named && (named = word_at(at, "a") + word_at(at, "d")))
        direction = word_at(at, "a") ? CROSSWORD_ACROSS : CROSSWORD_DOWN;
    at += named;
    if (digits == 0 || at[strspn(at, " .,-()" DIGITS)])
        return false;
    if (target && named)
        *target = crossword_find_entry(puzzle, number, direction);
    else if (target)
        *target = likelier(crossword_find_entry(puzzle, number, CROSSWORD_ACROSS),
                           crossword_find_entry(puzzle, number, CROSSWORD_DOWN));
    return true;
}

static void append_renumbered(pzl_buffer *out, const char **copied, const char *place, const char *number)
{
    if (!number)
        return;
    pzl_append(out, *copied, (size_t)(place - *copied));
    pzl_append_text(out, number);
    *copied = place + strspn(place, DIGITS);
}

const char *renumber_mentions(const struct crossword *puzzle, const char *text, renumbering *renumber,
                              const void *context)
{
    if (!text || !strpbrk(text, DIGITS))
        return text;
    pzl_buffer *out = pzl_buffer_new(puzzle->job);
    const char *copied = text;
    const struct crossword_entry *entry = NULL;
    if (is_pointer(puzzle, &(struct crossword_clue){.text.plain = text}, &entry) && entry)
        append_renumbered(out, &copied, strpbrk(text, DIGITS), renumber(context, entry));
    struct mention mention;
    for (const char *at = copied; next_mention(text, &at, &mention);) {
        for (size_t i = 0; i < mention.count; i++) {
            entry = crossword_find_entry(puzzle, mention.numbers[i], mention.direction);
            append_renumbered(out, &copied, mention.places[i], entry ? renumber(context, entry) : NULL);
        }
    }
    pzl_append_text(out, copied);
    return pzl_buffer_text(out);
}

static void check_target(const struct crossword *puzzle, const struct crossword_list *list,
                         const struct crossword_clue *clue, const char *verb, struct crossword_reference target)
{
    if (crossword_find_entry(puzzle, target.number, target.direction))
        return;
    pzl_finding finding = finding_at_clue(puzzle, PZL_WARNING, "bad-reference", list, clue);
    pzl_report(puzzle->job, &finding, "the clue of %s %s %s %s, but the grid has no such entry", finding.entry, verb,
               target.number, crossword_direction_name(target.direction));
}

static void check_text(const struct crossword *puzzle, const struct crossword_list *list,
                       const struct crossword_clue *clue)
{
    const struct crossword_entry *target;
    if (is_pointer(puzzle, clue, &target)) {
        if (target)
            return;
        pzl_finding finding = finding_at_clue(puzzle, PZL_WARNING, "bad-reference", list, clue);
        pzl_report(puzzle->job, &finding, "the clue of %s is \"%s\", but the grid has no such entry", finding.entry,
                   clue->text.plain);
        return;
    }
    struct mention mention;
    for (const char *at = clue->text.plain; at && next_mention(clue->text.plain, &at, &mention);)
        for (size_t i = 0; i < mention.count; i++)
            check_target(puzzle, list, clue, "mentions",
                         (struct crossword_reference){.direction = mention.direction, .number = mention.numbers[i]});
}

/* Whether a number in a clue may name something that is no entry of the grid. */
static bool has_other_answers(const struct crossword *puzzle)
{
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++)
        for (size_t i = 0; i < puzzle->lists[direction].count; i++) {
            const struct crossword_clue *clue = &puzzle->lists[direction].clues[i];
            if (clue->irregular && !crossword_find_entry(puzzle, clue->number, direction))
                return true;
        }
    return is_variety(puzzle);
}

void verify_references(const struct crossword *puzzle)
{
    bool texts = !has_other_answers(puzzle);
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++) {
        for (size_t i = 0; i < list->count; i++) {
            const struct crossword_clue *clue = &list->clues[i];
            for (size_t k = 0; k < clue->continued_count && !clue->irregular; k++)
                check_target(puzzle, list, clue, "runs on through", clue->continued[k]);
            if (texts)
                check_text(puzzle, list, clue);
        }
    }
}
