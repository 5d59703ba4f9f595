#include "headings.h"

#include <ctype.h>
#include <string.h>

#define PLAIN_WORD_HEADINGS " word words vocabulary vocab wordlist 낱말 단어 어휘 영단어 "

/* Where a table has two names of a kind, the earlier one here wins. */
static const char *const names[] = {
    [HEADING_VAGUE] = (" english korean spanish french german japanese chinese latin across down key new target main"
                       " spelling sight simple short full student friendly kid crossword puzzle the a of in or and my"
                       " list it what s 영어 한국어 한글 국어 우리말 가로 세로 핵심 중요 과학 목록 새 의 및 "),
    [HEADING_WORD] = (" word words answer answers entry term vocabulary solution 낱말 단어 정답 답 어휘 terms vocab"
                      " wordlist keyword keywords headword entries phrase expression idiom concept 영단어 용어 표제어"
                      " 핵심어 개념 키워드 표현 해답 wort wörter begriff lösung mot mots réponse palabra palabras"
                      " respuesta parola слово Слово ответ Ответ "),
    [HEADING_SCORE] = " score scores rating weight points 점수 ",
    [HEADING_CLUE] =
        (" clue clues hint hints definition definitions meaning question description 뜻 힌트 문제 뜻풀이"
         " 풀이 설명 의미 def defn defs desc meanings means questions explanation translation gloss prompt"
         " synonym synonyms 정의 해석 해설 내용 열쇠 단서 질문 번역 bedeutung hinweis frage définition indice"
         " definición pista significado definizione значение Значение определение Определение "),
    [HEADING_OTHER] = (" # no nr num number id length letters notes note example examples sentence category level part"
                       " parts speech pos ps type class unit week lesson chapter page day topic pronunciation ipa"
                       " phonetic romanization antonym antonyms picture image source date difficulty enumeration"
                       " direction 번호 순번 연번 순서 품사 예문 예시 비고 발음 기호 단원 쪽 쪽수 한자 분류 난이도 수준"
                       " 학년 유의어 반의어 글자 수 방향 "),
};

static bool is_name_byte(char byte)
{
    return isalpha((unsigned char)byte) || (unsigned char)byte >= 0x80 || byte == '#';
}

static struct heading name_of(struct span word)
{
    for (enum heading_kind kind = HEADING_VAGUE; kind <= HEADING_OTHER; kind++) {
        size_t rank = span_rank(word, names[kind]);
        if (rank)
            return (struct heading){kind, rank};
    }
    return (struct heading){.kind = HEADING_UNKNOWN};
}

/* Korean names are also written without spaces, as in 낱말뜻, so there the longest known start is taken. */
static struct heading take_name(struct span *rest)
{
    enum { SYLLABLE_BYTES = 3, FIRST_HANGUL_BYTE = 0xEA };
    size_t size = 0;
    while (size < rest->size && is_name_byte(rest->text[size]))
        size++;
    struct heading name = name_of(span_head(*rest, size));
    while (name.kind == HEADING_UNKNOWN && (unsigned char)*rest->text >= FIRST_HANGUL_BYTE && size > SYLLABLE_BYTES) {
        size -= SYLLABLE_BYTES;
        name = name_of(span_head(*rest, size));
    }
    *rest = span_tail(*rest, size);
    return name;
}

struct heading heading_of(struct span cell)
{
    enum { LONGEST_HEADING = 48, VAGUE_ALONE = 3 };
    const char *bracket = memchr(cell.text, '(', cell.size);
    struct span rest = bracket ? span_head(cell, (size_t)(bracket - cell.text)) : cell;
    struct heading heading = {.kind = HEADING_UNKNOWN};
    if (rest.size > LONGEST_HEADING)
        return heading;
    while (rest.size > 0) {
        if (!is_name_byte(*rest.text)) {
            rest = span_tail(rest, 1);
            continue;
        }
        struct heading name = take_name(&rest);
        if (name.kind == HEADING_UNKNOWN)
            return name;
        if (name.kind > heading.kind || (name.kind == heading.kind && name.rank < heading.rank))
            heading = name;
    }
    return heading.kind == HEADING_VAGUE && cell.size <= VAGUE_ALONE ? (struct heading){.kind = HEADING_UNKNOWN}
                                                                     : heading;
}

struct heading heading_by_ending(struct span cell)
{
    enum { MOST_SPACES = 3, POOR_RANK = 1000 };
    const char *space = memrchr(cell.text, ' ', cell.size);
    if (!space || span_count(cell, ' ') > MOST_SPACES)
        return (struct heading){.kind = HEADING_UNKNOWN};
    struct heading heading = heading_of(span_tail(cell, (size_t)(space + 1 - cell.text)));
    return (struct heading){heading.kind, heading.rank + POOR_RANK};
}

bool heading_names_words(struct span cell)
{
    return span_rank(cell, PLAIN_WORD_HEADINGS) || (span_count(cell, ' ') > 0 && heading_of(cell).kind == HEADING_WORD);
}

static struct span take_while(struct span *rest, bool digits)
{
    size_t size = 0;
    while (size < rest->size && (digits ? isdigit((unsigned char)rest->text[size])
                                        : is_name_byte(rest->text[size]) && rest->text[size] != '#'))
        size++;
    struct span taken = span_head(*rest, size);
    *rest = span_trimmed(span_tail(*rest, size));
    return taken;
}

bool is_section_title(struct span cell)
{
    static const char before_number[] = " unit week lesson chapter list day part section grade module set 단원 ";
    static const char after_number[] = " 단원 과 주 주차 차시 학년 장 일차 회 ";
    if (cell.size > 1 && cell.text[cell.size - 1] == ':')
        return true;
    struct span before = take_while(&cell, false);
    if (take_while(&cell, true).size == 0)
        return false;
    if (before.size == 0 || span_rank(before, " 제 "))
        return span_rank(take_while(&cell, false), after_number);
    return span_rank(before, before_number);
}
