#include "annotations.h"

#include "dict/hangul.h"

#include <ctype.h>
#include <pzl/plugin.h>
#include <string.h>

/* ---- List markers ---- */

static size_t bullet_size(struct span text)
{
    static const struct {
        uint32_t first, last;
    } bullets[] = {{0xB7, 0xB7},     {0x2022, 0x2023}, {0x203B, 0x203B}, {0x2460, 0x24FF}, {0x25A0, 0x27BF},
                   {0x318D, 0x318D}, {0x3200, 0x327F}, {0x32B1, 0x32BF}, {0xF0A7, 0xF0FC}};
    static const char *const typed[] = {"- [ ]", "- [x]", "[ ]", "[x]", "-", "*", "+", ">", "–", "—"};
    for (size_t i = 0; i < sizeof typed / sizeof *typed; i++) {
        size_t size = strlen(typed[i]);
        if (span_starts_with(text, typed[i]) && (size == text.size || isblank((unsigned char)text.text[size])))
            return size;
    }
    uint32_t code_point = 0;
    size_t size = text.size > 0 ? pzl_code_point(text.text, &code_point) : 0;
    for (size_t i = 0; i < sizeof bullets / sizeof *bullets; i++)
        if (code_point >= bullets[i].first && code_point <= bullets[i].last && size <= text.size)
            return size;
    return 0;
}

/* The "12", "b", "iv" or "나" that counts an item. */
static size_t counter_size(struct span text)
{
    enum { SYLLABLE_BYTES = 3, LONGEST_NUMERAL = 5 };
    static const char korean[] =
        " 가 나 다 라 마 바 사 아 자 차 카 타 파 하 ㄱ ㄴ ㄷ ㄹ ㅁ ㅂ ㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ ";
    size_t size = 0;
    while (size < text.size && isdigit((unsigned char)text.text[size]))
        size++;
    if (size > 0 || text.size == 0)
        return size;
    while (size < text.size && size < LONGEST_NUMERAL && span_rank((struct span){text.text + size, 1}, " i v x "))
        size++;
    if (size > 0 || isalpha((unsigned char)*text.text))
        return size ? size : 1;
    return text.size >= SYLLABLE_BYTES && span_rank(span_head(text, SYLLABLE_BYTES), korean) ? SYLLABLE_BYTES : 0;
}

static size_t label_size(struct span text, bool doubtful)
{
    size_t opening = text.size > 0 && (*text.text == '(' || *text.text == '[');
    size_t end = opening + counter_size(span_tail(text, opening));
    if (end == opening || end == text.size)
        return 0;
    bool number = isdigit((unsigned char)text.text[opening]);
    char closing = text.text[end];
    char next = (char)(end + 1 < text.size ? text.text[end + 1] : ' ');
    if (closing == ')' || (opening && closing == ']'))
        return number || !opening || next == ' ' ? end + 1 : 0;
    if (closing == '.' && !opening && !isdigit((unsigned char)next))
        return doubtful || number ? end + 1 : 0;
    return doubtful && number && !opening && closing == ' ' ? end : 0;
}

size_t marker_size(struct span text, bool doubtful)
{
    size_t size = bullet_size(text);
    size = size ? size : label_size(text, doubtful);
    struct span rest = span_trimmed(span_tail(text, size));
    return size > 0 && rest.size > 0 ? (size_t)(rest.text - text.text) : 0;
}

bool has_first_marker(struct span text)
{
    return marker_size(text, true) > 0 && span_rank(span_head(text, counter_size(text)), " 1 01 a i 가 ㄱ ");
}

bool is_marker(struct span cell)
{
    bool numbered = cell.size > 1 && *cell.text == '#' && isdigit((unsigned char)cell.text[1]) &&
                    counter_size(span_tail(cell, 1)) == cell.size - 1;
    return numbered || (cell.size > 0 && (bullet_size(cell) == cell.size || label_size(cell, true) == cell.size));
}

/* ---- Parts of speech ---- */

#define SHORT_PARTS_OF_SPEECH " n v a vi vt vb adj adv ad prep pron conj interj int det art aux phr pl sing num abbr "

bool is_part_of_speech(struct span text)
{
    static const char in_full[] =
        " noun nouns verb verbs adjective adverb preposition pronoun conjunction interjection determiner article"
        " phrase phrasal idiom proper plural singular countable uncountable transitive intransitive modal"
        " 명 동 형 부 전 접 대 감 관 명사 동사 형용사 부사 대명사 수사 관형사 조사 감탄사 전치사 접속사 의존 고유 "
        "숙어 ";
    static const char between[] = " .,/&;()[]*_";
    enum { LONGEST = 40 };
    bool found = false;
    for (size_t at = 0; at < text.size && text.size <= LONGEST; at++) {
        size_t start = at;
        while (at < text.size && !strchr(between, text.text[at]))
            at++;
        struct span word = {text.text + start, at - start};
        if (word.size > 0 && !span_rank(word, SHORT_PARTS_OF_SPEECH) && !span_rank(word, in_full))
            return false;
        found |= word.size > 0;
    }
    return found;
}

/* Where " n." or " adj." stands in "dog n. Barker"; else the size. "Roe v. Wade" is too well known to be cut. */
static size_t find_abbreviation(struct span text, bool find_clue, size_t *end)
{
    for (size_t space = 0; space < text.size; space++) {
        const char *dot = text.text[space] == ' ' ? memchr(text.text + space, '.', text.size - space) : NULL;
        if (!dot)
            continue;
        *end = (size_t)(dot - text.text) + 1;
        struct span name = {text.text + space + 1, *end - space - 2};
        bool goes_on = *end < text.size && text.text[*end] == ' ';
        bool is_case = goes_on && span_rank(name, " v ") && isupper((unsigned char)*text.text) &&
                       span_count(span_tail(text, *end), ' ') == 1;
        if (islower((unsigned char)*name.text) && span_rank(name, SHORT_PARTS_OF_SPEECH) && !is_case &&
            (*end == text.size || (goes_on && find_clue)))
            return space;
    }
    return text.size;
}

/* ---- Brackets and separators ---- */

/* The bytes of the brackets that a text starts with and of all between them, which `inside` gets; else 0. */
static size_t bracket_size(struct span text, struct span *inside)
{
    static const char *const pairs[][2] = {{"(", ")"}, {"[", "]"}, {"（", "）"}, {"【", "】"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        if (*text.text != *pairs[i][0] || !span_starts_with(text, pairs[i][0]))
            continue;
        const char *start = text.text + strlen(pairs[i][0]);
        const char *end = memmem(start, (size_t)(text.text + text.size - start), pairs[i][1], strlen(pairs[i][1]));
        if (!end)
            return 0;
        *inside = span_trimmed((struct span){start, (size_t)(end - start)});
        return (size_t)(end - text.text) + strlen(pairs[i][1]);
    }
    return 0;
}

const char *find_separator(struct span line, const char *separator)
{
    enum { LONGEST_WORD = 1024 };
    size_t size = strlen(separator);
    if (!memmem(line.text, line.size, separator, size))
        return NULL;
    line = span_trimmed(line);
    for (size_t at = marker_size(line, false); at + size <= line.size;) {
        if (memcmp(line.text + at, separator, size) == 0)
            return line.text + at;
        struct span inside;
        size_t bracketed = at < LONGEST_WORD ? bracket_size(span_tail(line, at), &inside) : 0;
        at += bracketed ? bracketed : 1;
    }
    return NULL;
}

static void split_at_separator(struct annotated_word *parts)
{
    static const char *const separators[] = {": ", " - ", " – ", "—", " = ", "：", "→", " -> ", "- ", "\t", "   "};
    struct span whole = parts->word;
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++) {
        const char *at = find_separator(whole, separators[i]);
        if (at && at > whole.text && at < parts->word.text + parts->word.size) {
            size_t size = (size_t)(at - whole.text);
            parts->word = span_trimmed(span_head(whole, size));
            parts->clue = span_trimmed(span_tail(whole, size + strlen(separators[i])));
        }
    }
}

/* "apple 사과" and "사과 apple" are a word and its meaning, but "DNA 복제" and "비타민 C" are terms. */
static void split_between_scripts(struct annotated_word *parts)
{
    enum { SYLLABLE_BYTES = 3 };
    struct span whole = parts->word;
    for (size_t at = 2; at + SYLLABLE_BYTES <= whole.size; at++) {
        const char *space = whole.text + at;
        if (*space != ' ')
            continue;
        bool into_korean = islower((unsigned char)space[-1]) && starts_with_hangul(space + 1);
        bool into_english =
            starts_with_hangul(whole.text) && islower((unsigned char)space[1]) && islower((unsigned char)space[2]);
        if (into_english || (into_korean && !starts_with_hangul(whole.text))) {
            parts->word = span_trimmed(span_head(whole, at));
            parts->clue = span_tail(whole, at + 1);
            return;
        }
    }
}

/* The word ends at its first bracket, unless that is inside it, as in "colo(u)r" and "turn (it) on". */
static void split_at_brackets(struct annotated_word *parts, bool find_clue)
{
    struct span word = parts->word;
    struct span inside;
    size_t leading = word.size > 0 ? bracket_size(word, &inside) : 0;
    if (leading > 0 && leading < word.size && word.text[leading] == ' ') {
        parts->remark = is_part_of_speech(inside) ? NO_TEXT : span_head(word, leading);
        parts->word = word = span_trimmed(span_tail(word, leading));
    }
    size_t start = 1;
    while (start < word.size && !bracket_size(span_tail(word, start), &inside))
        start++;
    if (start >= word.size)
        return;
    struct span rest = span_tail(word, start);
    struct span remark = parts->remark;
    bool named_part = false;
    for (size_t size; rest.size > 0 && (size = bracket_size(rest, &inside)) > 0;) {
        named_part |= is_part_of_speech(inside);
        remark = is_part_of_speech(inside) ? remark : span_head(rest, size);
        rest = span_trimmed(span_tail(rest, size));
    }
    if (rest.size > 0 && !(named_part && find_clue && parts->clue.size == 0))
        return;
    *parts = (struct annotated_word){span_trimmed(span_head(word, start)), remark, rest.size ? rest : parts->clue};
}

/* Markdown's emphasis. */
static struct span without_emphasis(struct span word)
{
    while (word.size > 2 && strchr("*_`", *word.text) && word.text[word.size - 1] == *word.text)
        word = (struct span){word.text + 1, word.size - 2};
    return word;
}

struct annotated_word split_annotations(struct span cell, bool doubtful_markers, bool find_clue)
{
    enum { LONGEST_ANNOTATED = 2048 };
    struct annotated_word parts = {cell, NO_TEXT, NO_TEXT};
    if (is_only_letters(cell) || cell.size > LONGEST_ANNOTATED)
        return parts;
    parts.word = without_emphasis(span_tail(cell, marker_size(cell, doubtful_markers)));
    if (find_clue)
        split_at_separator(&parts);
    split_at_brackets(&parts, find_clue);
    size_t end = 0;
    size_t space = find_abbreviation(parts.word, find_clue && parts.clue.size == 0, &end);
    if (space < parts.word.size) {
        parts.clue = end < parts.word.size ? span_trimmed(span_tail(parts.word, end)) : parts.clue;
        parts.word = span_trimmed(span_head(parts.word, space - (space > 0 && parts.word.text[space - 1] == ',')));
    }
    if (find_clue && parts.clue.size == 0)
        split_between_scripts(&parts);
    parts.word = without_emphasis(parts.word);
    return parts;
}
