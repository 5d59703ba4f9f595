#include "domain.h"

#include "sieve.h"

#include <string.h>

/* What the work costs in steps, as measured with the AVX2 code. */
enum { STEPS_PER_CALL = 6, ROWS_PER_STEP = 8, BLOCKS_PER_STEP = 64, COUNTED_BLOCKS_PER_STEP = 24 };

/* Up to here a list is quicker than a bitset. */
enum { LONGEST_LIST = 4096, LIST_WORDS_PER_BLOCK = 5, LIST_WORDS_ANYWAY = 128 };

static uint32_t list_limit(const struct length_index *index)
{
    uint32_t limit = LIST_WORDS_ANYWAY + LIST_WORDS_PER_BLOCK * index->blocks;
    return limit < LONGEST_LIST ? limit : LONGEST_LIST;
}

size_t domain_size(const struct length_index *index, const struct domain *from)
{
    size_t offsets = from && from->is_list ? from->count : list_limit(index);
    size_t blocks = (offsets + 1) / 2;
    if (!(from && from->is_list) && blocks < index->blocks)
        blocks = index->blocks;
    return sizeof(struct domain) + (sieve_width(index->width) + blocks) * sizeof(uint64_t);
}

static void point_at_words(struct domain *domain, size_t width)
{
    domain->bits = domain->supports + sieve_width(width);
}

static uint64_t sieve_list(const struct length_index *index, const uint32_t *offsets, uint32_t count,
                           const symbol_set *allowed, struct domain *to)
{
    point_at_words(to, index->width);
    to->is_list = true;
    to->count = sieve_rows(index, offsets, count, allowed, to->offsets, to->supports);
    return STEPS_PER_CALL + count / ROWS_PER_STEP;
}

static void copy_bitset(const struct length_index *index, const struct domain *from, struct domain *to)
{
    if (from == to)
        return;
    point_at_words(to, index->width);
    to->is_list = false;
    to->first_block = from->first_block;
    to->end_block = from->end_block;
    memcpy(to->bits + to->first_block, from->bits + to->first_block,
           (to->end_block - to->first_block) * sizeof *to->bits);
}

/* Which of `candidates` some word of a bitset has at a position. Common symbols turn up in the first few blocks. */
static symbol_set find_supports(const struct length_index *index, const struct domain *domain, size_t position,
                                symbol_set candidates, uint64_t *blocks_read)
{
    enum { STRIDE = 4 };
    symbol_set supports = 0;
    const uint64_t *bits = domain->bits;
    while (candidates) {
        unsigned symbol = take_lowest(&candidates);
        const uint64_t *with = words_with(index, position, symbol);
        size_t start = index->first_blocks[position * index->symbols + symbol];
        start = start > domain->first_block ? start : domain->first_block;
        size_t block = start;
        uint64_t common = 0;
        for (; !common && block + STRIDE <= domain->end_block; block += STRIDE) {
            for (size_t i = 0; i < STRIDE; i++)
                common |= bits[block + i] & with[block + i];
        }
        for (; !common && block < domain->end_block; block++)
            common = bits[block] & with[block];
        supports |= (symbol_set)(common != 0) << symbol;
        *blocks_read += block - start + STRIDE;
    }
    return supports;
}

/* Brings the rest of a domain up to date with its bits. No word has a symbol outside of `allowed`. */
static uint64_t settle_bitset(const struct length_index *index, const symbol_set *allowed, struct domain *domain)
{
    uint64_t blocks_read = domain->end_block - domain->first_block;
    while (domain->first_block < domain->end_block && domain->bits[domain->first_block] == 0)
        domain->first_block++;
    while (domain->first_block < domain->end_block && domain->bits[domain->end_block - 1] == 0)
        domain->end_block--;
    const uint64_t *bits = domain->bits + domain->first_block;
    domain->count = count_common_bits(index, bits, bits, domain->end_block - domain->first_block);
    uint64_t steps = STEPS_PER_CALL;
    if (domain->count <= list_limit(index)) {
        uint32_t buffer[LONGEST_LIST];
        steps += domain->count / (ROWS_PER_STEP / 2);
        steps += sieve_list(index, domain_offsets(index, domain, buffer), domain->count, allowed, domain);
    } else {
        for (size_t position = 0; position < index->width; position++) {
            symbol_set symbols = allowed[position];
            domain->supports[position] =
                has_several(symbols) ? find_supports(index, domain, position, symbols, &blocks_read) : symbols;
        }
    }
    return steps + blocks_read / COUNTED_BLOCKS_PER_STEP;
}

uint64_t domain_of_all(const struct length_index *index, struct domain *to)
{
    point_at_words(to, index->width);
    to->is_list = false;
    to->first_block = 0;
    to->end_block = index->blocks;
    memset(to->bits, UINT8_MAX, index->blocks * sizeof *to->bits);
    to->bits[index->blocks - 1] >>= index->blocks * BLOCK_BITS - index->count;
    return settle_bitset(index, index->present, to);
}

void domain_of_one(const uint8_t *rows, uint32_t width, uint32_t offset, struct domain *to)
{
    point_at_words(to, width);
    to->is_list = true;
    to->count = 1;
    to->offsets[0] = offset;
    for (size_t position = 0; position < width; position++)
        to->supports[position] = only_symbol(rows[offset + position]);
}

void domain_copy(const struct length_index *index, const struct domain *from, struct domain *to)
{
    to->count = from->count;
    memcpy(to->supports, from->supports, index->width * sizeof *to->supports);
    if (from->is_list) {
        point_at_words(to, index->width);
        to->is_list = true;
        memcpy(to->offsets, from->offsets, from->count * sizeof *to->offsets);
    } else {
        copy_bitset(index, from, to);
    }
}

uint64_t domain_keep_symbols(const struct length_index *index, const struct domain *from, const symbol_set *allowed,
                             struct domain *to)
{
    if (from->is_list)
        return sieve_list(index, from->offsets, from->count, allowed, to);
    copy_bitset(index, from, to);
    uint64_t bitsets_read = 1;
    for (size_t position = 0; position < index->width; position++) {
        symbol_set lost = from->supports[position] & ~allowed[position];
        if (!lost)
            continue;
        int lost_count = __builtin_popcountll(lost);
        int kept_count = __builtin_popcountll(allowed[position]);
        bool keep = kept_count < lost_count;
        sieve_bits(index, position, keep ? allowed[position] : lost, keep, to->bits, to->first_block, to->end_block);
        bitsets_read += (uint64_t)(keep ? kept_count : lost_count);
    }
    uint64_t steps = bitsets_read * (to->end_block - to->first_block) / BLOCKS_PER_STEP;
    return steps + settle_bitset(index, allowed, to);
}

/* A hyphen and a space count alike. */
static bool breaks_at(const struct length_index *index, uint32_t number, const char *wanted)
{
    char buffer[WORD_TEXT_SIZE];
    struct word word = {index->width / (uint32_t)index->words->symbols_per_letter, number};
    const char *own = word_enumeration(index->words, word, buffer);
    while (*own && (*own == *wanted || (strchr(",-", *own) && *wanted && strchr(",-", *wanted)))) {
        own++;
        wanted++;
    }
    return *own == *wanted;
}

static bool meets(const struct length_index *index, uint32_t word, struct word_standard standard)
{
    if (standard.enumeration && !breaks_at(index, word, standard.enumeration))
        return false;
    bool has_clue = index->details && index->details[word].clue != NO_CLUE;
    return (index_score(index, word) >= standard.min_score) & (has_clue | !standard.need_clue);
}

uint64_t domain_keep_standard(const struct length_index *index, const struct domain *from,
                              struct word_standard standard, struct domain *to)
{
    uint64_t steps = from->count / (ROWS_PER_STEP / 2);
    if (from->is_list) {
        uint32_t buffer[LONGEST_LIST];
        uint32_t count = 0;
        for (uint32_t i = 0; i < from->count; i++) {
            buffer[count] = from->offsets[i];
            count += meets(index, from->offsets[i] / index->width, standard);
        }
        return steps + sieve_list(index, buffer, count, from->supports, to);
    }
    copy_bitset(index, from, to);
    for (uint32_t block = to->first_block; block < to->end_block; block++) {
        uint64_t kept = 0;
        for (uint64_t bits = to->bits[block]; bits;) {
            unsigned bit = take_lowest(&bits);
            kept |= (uint64_t)meets(index, block * BLOCK_BITS + bit, standard) << bit;
        }
        to->bits[block] = kept;
    }
    return steps + settle_bitset(index, from->supports, to);
}

uint64_t domain_strike(const struct length_index *index, const struct domain *from, uint32_t offset, struct domain *to)
{
    if (from->is_list) {
        uint32_t buffer[LONGEST_LIST];
        uint32_t count = 0;
        for (uint32_t i = 0; i < from->count; i++) {
            buffer[count] = from->offsets[i];
            count += from->offsets[i] != offset;
        }
        return sieve_list(index, buffer, count, from->supports, to);
    }
    copy_bitset(index, from, to);
    uint32_t word = offset / index->width;
    to->bits[word / BLOCK_BITS] &= ~((uint64_t)1 << word % BLOCK_BITS);
    return settle_bitset(index, from->supports, to);
}

uint64_t domain_count_symbols(const struct length_index *index, const struct domain *domain, size_t position,
                              uint32_t counts[SYMBOL_COUNT])
{
    if (domain->is_list) {
        const uint8_t *column = index->rows + position;
        memset(counts, 0, SYMBOL_COUNT * sizeof *counts);
        for (uint32_t i = 0; i < domain->count; i++)
            counts[column[domain->offsets[i]]]++;
        return 1 + domain->count / ROWS_PER_STEP;
    }
    size_t first = domain->first_block;
    size_t blocks = domain->end_block - first;
    uint64_t blocks_read = 0;
    for (symbol_set symbols = domain->supports[position]; symbols; blocks_read += blocks) {
        unsigned symbol = take_lowest(&symbols);
        counts[symbol] =
            count_common_bits(index, domain->bits + first, words_with(index, position, symbol) + first, blocks);
    }
    return 1 + blocks_read / COUNTED_BLOCKS_PER_STEP;
}

bool domain_has(const struct length_index *index, const struct domain *domain, uint32_t offset)
{
    if (domain->is_list) {
        for (uint32_t i = 0; i < domain->count; i++) {
            if (domain->offsets[i] == offset)
                return true;
        }
        return false;
    }
    uint32_t word = offset / index->width;
    uint32_t block = word / BLOCK_BITS;
    return block >= domain->first_block && block < domain->end_block && (domain->bits[block] >> word % BLOCK_BITS & 1);
}

const uint32_t *domain_offsets(const struct length_index *index, const struct domain *domain, uint32_t *buffer)
{
    if (domain->is_list)
        return domain->offsets;
    uint32_t width = index->width;
    uint32_t *next = buffer;
    for (uint32_t block = domain->first_block; block < domain->end_block; block++) {
        for (uint64_t bits = domain->bits[block]; bits;)
            *next++ = (block * BLOCK_BITS + take_lowest(&bits)) * width;
    }
    return buffer;
}
