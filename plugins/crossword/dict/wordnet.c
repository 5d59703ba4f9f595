#include "dict/wordnet.h"

#include "dict/source.h"
#include "dict/wording.h"

#include <stdlib.h>
#include <string.h>

enum { DISPARAGEMENT = 6717170, ETHNIC_SLUR = 6718862, OBSCENITY = 7124340, DECIMAL = 10, HEXADECIMAL = 16 };

static const char *const suffixes[PARTS_OF_SPEECH] = {"noun", "verb", "adj", "adv"};

bool wordnet_is_in(pzl_job *job, const char *folder)
{
    return pzl_exists(job, PZL_PATH, pzl_format(job, "%s/data.noun", folder));
}

static bool at_line_end(const char *text)
{
    return *text == '\0' || *text == '\n';
}

/* Returns the field at the start of `*text`, and moves to the next one on its line. */
static const char *take_field(const char **text)
{
    const char *field = *text;
    *text += strcspn(field, " \n");
    *text += **text == ' ';
    return field;
}

static unsigned long take_number(const char **text, int base)
{
    return at_line_end(*text) ? 0 : strtoul(take_field(text), NULL, base);
}

/* Copies a word as far as any of `ends`, with spaces for underscores. False if it is too long. */
static bool copy_word(char word[TERM_SIZE], const char *field, const char *ends)
{
    size_t size = strcspn(field, ends);
    if (size == 0 || size >= TERM_SIZE)
        return false;
    for (size_t i = 0; i < size; i++)
        word[i] = field[i] == '_' ? ' ' : field[i];
    word[size] = '\0';
    return true;
}

/* lemma, part of speech, synset count, pointer count, pointers, sense count, tagged sense count, offsets */
static bool add_index_line(struct lexicon *lexicon, enum part_of_speech part, const char *line)
{
    char word[TERM_SIZE];
    if (!copy_word(word, take_field(&line), " "))
        return true;
    struct term *term = lexicon_add(lexicon, word, strlen(word));
    if (term && !term->lemma)
        term->lemma = pzl_alloc(lexicon->job, 1, sizeof *term->lemma);
    if (!term || !term->lemma)
        return false;
    take_field(&line);
    take_field(&line);
    for (unsigned long skipped = take_number(&line, DECIMAL) + 2; skipped > 0 && !at_line_end(line); skipped--)
        take_field(&line);
    uint8_t *count = &term->lemma->sense_count[part];
    while (*count < SENSES_KEPT && *line >= '0' && *line <= '9')
        term->lemma->offsets[part][(*count)++] = (uint32_t)take_number(&line, DECIMAL);
    return true;
}

/* lemma%type:..., sense number, count. Type 5 is an adjective too. */
static void add_count_line(struct lexicon *lexicon, const char *line)
{
    char word[TERM_SIZE];
    const char *type = strchr(line, '%');
    if (!type || type[1] < '1' || type[1] > '5' || !copy_word(word, take_field(&line), "%"))
        return;
    const struct term *term = lexicon_find(lexicon, word);
    unsigned long sense = take_number(&line, DECIMAL);
    unsigned long uses = take_number(&line, DECIMAL);
    int part = type[1] == '5' ? ADJECTIVE : type[1] - '1';
    if (term && term->lemma && sense >= 1 && sense <= SENSES_KEPT)
        term->lemma->uses[part][sense - 1] = (uint16_t)(uses < UINT16_MAX ? uses : UINT16_MAX);
}

/* plural, singular. Of two plurals the commoner stays, and one that is better known as another word is left out. */
static void add_plural_line(struct lexicon *lexicon, const char *line)
{
    static const char misleading[] = " beeves brethren colones crying genii media stamina ";
    char plural[TERM_SIZE];
    char singular[TERM_SIZE];
    if (!copy_word(plural, take_field(&line), " ") || !copy_word(singular, take_field(&line), " "))
        return;
    const struct term *form = lexicon_find(lexicon, plural);
    const struct term *base = lexicon_find(lexicon, singular);
    if (!form || form == base || !term_can_be(base, NOUN) || is_among(plural, misleading))
        return;
    const char *known = base->lemma->irregular_plural;
    if (!known || form->level < term_level(lexicon_find(lexicon, known)))
        base->lemma->irregular_plural = form->text;
}

static pzl_result load_part(struct wordnet *wordnet, struct lexicon *lexicon, const char *folder,
                            enum part_of_speech part)
{
    pzl_job *job = lexicon->job;
    wordnet->data[part] = source_read(job, pzl_format(job, "%s/data.%s", folder, suffixes[part]), &wordnet->size[part]);
    char *index =
        wordnet->data[part] ? source_read(job, pzl_format(job, "%s/index.%s", folder, suffixes[part]), NULL) : NULL;
    if (!index)
        return pzl_failure(job);
    for (const char *line = source_line(&index); line; line = source_line(&index))
        if (!add_index_line(lexicon, part, line))
            return PZL_NO_MEMORY;
    return pzl_tick(job);
}

static pzl_result load_lines(struct lexicon *lexicon, const char *folder, const char *name,
                             void (*add_line)(struct lexicon *lexicon, const char *line))
{
    char *text = source_read(lexicon->job, pzl_format(lexicon->job, "%s/%s", folder, name), NULL);
    if (!text)
        return pzl_failure(lexicon->job);
    for (const char *line = source_line(&text); line; line = source_line(&text))
        add_line(lexicon, line);
    return PZL_DONE;
}

pzl_result wordnet_load(struct wordnet *wordnet, struct lexicon *lexicon, const char *folder, pzl_buffer *notices)
{
    pzl_result result = PZL_DONE;
    for (enum part_of_speech part = NOUN; part < PARTS_OF_SPEECH && result == PZL_DONE; part++)
        result = load_part(wordnet, lexicon, folder, part);
    if (result == PZL_DONE)
        result = load_lines(lexicon, folder, "cntlist.rev", add_count_line);
    if (result == PZL_DONE)
        result = load_lines(lexicon, folder, "noun.exc", add_plural_line);
    if (result != PZL_DONE)
        return result;
    /* The licence heads each data file, in lines that start with spaces. */
    const char *end = wordnet->data[NOUN];
    while (*end == ' ') {
        end += strcspn(end, "\n");
        end += *end == '\n';
    }
    pzl_append_text(notices, "\n==== WordNet, from whose definitions most clues are made ====\n\n");
    pzl_append(notices, wordnet->data[NOUN], (size_t)(end - wordnet->data[NOUN]));
    return PZL_DONE;
}

/* Each pointer is a symbol, an offset, a part of speech, and the numbers of the words that it links. */
static void read_pointers(const char **line, struct synset *synset)
{
    synset->links = take_number(line, DECIMAL);
    for (size_t i = 0; i < synset->links && !at_line_end(*line); i++) {
        const char *symbol = take_field(line);
        unsigned long target = take_number(line, DECIMAL);
        take_field(line);
        take_field(line);
        if (symbol[0] != ';')
            continue;
        synset->specialist = true;
        if (symbol[1] == 'u' && (target == DISPARAGEMENT || target == ETHNIC_SLUR || target == OBSCENITY))
            synset->abusive = true;
    }
}

/* offset, topic, type, word count, words each with a number, pointer count, pointers, verb frames, '|', gloss */
bool wordnet_synset(const struct wordnet *wordnet, enum part_of_speech part, uint32_t offset, struct synset *synset)
{
    if (offset >= wordnet->size[part])
        return false;
    const char *line = wordnet->data[part] + offset;
    if (take_number(&line, DECIMAL) != offset)
        return false;
    synset->topic = (int)take_number(&line, DECIMAL);
    synset->word_count = 0;
    synset->specialist = synset->abusive = false;
    take_field(&line);
    for (unsigned long left = take_number(&line, HEXADECIMAL); left > 0 && !at_line_end(line); left--) {
        const char *field = take_field(&line);
        if (synset->word_count < SYNSET_WORDS_KEPT)
            synset->word_count += copy_word(synset->words[synset->word_count], field, "( \n");
        take_field(&line);
    }
    read_pointers(&line, synset);
    line += strcspn(line, "|\n");
    size_t size = *line == '|' ? strcspn(++line, "\"\n") : 0;
    if (size == 0 || size >= GLOSS_SIZE)
        return false;
    memcpy(synset->gloss, line, size);
    synset->gloss[size] = '\0';
    return true;
}
