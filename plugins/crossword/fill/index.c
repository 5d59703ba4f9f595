#include "index.h"

#include "sieve.h"

#include <pthread.h>
#include <stdlib.h>

struct filler {
    const struct word_list *words;
    const struct sieve_kernel *kernel;
    pthread_mutex_t lock; /* guards `lengths`; an index never changes once it is there */
    struct length_index *lengths[WORD_MAX_LENGTH + 1];
};

struct filler *filler_create(const struct word_list *words)
{
    struct filler *filler = calloc(1, sizeof *filler);
    if (!filler || pthread_mutex_init(&filler->lock, NULL) != 0) {
        free(filler);
        return NULL;
    }
    filler->words = words;
    filler->kernel = sieve_kernel_fastest();
    return filler;
}

void filler_free(struct filler *filler)
{
    if (!filler)
        return;
    for (size_t length = 0; length <= WORD_MAX_LENGTH; length++) {
        free(filler->lengths[length]);
    }
    pthread_mutex_destroy(&filler->lock);
    free(filler);
}

const struct word_list *filler_words(const struct filler *filler)
{
    return filler->words;
}

void filler_use_portable_code(struct filler *filler)
{
    filler->kernel = &SIEVE_PORTABLE;
}

static void index_position(struct length_index *index, size_t position)
{
    uint64_t *bitsets = index->bitsets + position * index->symbols * index->blocks;
    const uint8_t *column = index->rows + position;
    size_t width = index->width;
    size_t symbols = index->symbols;
    size_t blocks = index->blocks;
    uint64_t by_symbol[SYMBOL_COUNT] = {0};
    for (size_t block = 0; block < blocks; block++) {
        size_t words = block + 1 < blocks ? BLOCK_BITS : index->count - block * BLOCK_BITS;
        uint64_t bit = 1;
        for (size_t i = 0; i < words; i++, column += width, bit <<= 1)
            by_symbol[*column] |= bit;
        for (size_t symbol = 0; symbol < symbols; symbol++) {
            bitsets[symbol * blocks + block] = by_symbol[symbol];
            by_symbol[symbol] = 0;
        }
    }
    for (size_t symbol = 0; symbol < symbols; symbol++) {
        uint32_t block = 0;
        while (block < blocks && bitsets[symbol * blocks + block] == 0)
            block++;
        index->first_blocks[position * symbols + symbol] = block;
        index->present[position] |= (symbol_set)(block < blocks) << symbol;
    }
}

static void sum_scores(struct length_index *index)
{
    int64_t sum = 0;
    uint64_t square_sum = 0;
    uint32_t listed = index->details ? index->count : 0;
    for (uint32_t word = 0; word < listed; word++) {
        int64_t deviation = index_score(index, word) - WORD_DEFAULT_SCORE;
        sum += deviation;
        square_sum += (uint64_t)(deviation * deviation);
    }
    index->score_sum = (double)sum;
    index->score_square_sum = (double)square_sum;
}

static struct length_index *build_index(const struct filler *filler, size_t length)
{
    const struct word_list *words = filler->words;
    const struct word_group *group = &words->groups[length];
    struct length_index shape = {
        .words = words,
        .rows = group->rows,
        .details = group->details,
        .count = group->count,
        .width = (uint32_t)(length * words->symbols_per_letter),
        .symbols = words->alphabet.count < SYMBOL_COUNT ? (uint32_t)words->alphabet.count : SYMBOL_COUNT,
        .blocks = (group->count + BLOCK_BITS - 1) / BLOCK_BITS,
        .kernel = filler->kernel,
    };
    size_t sets = (size_t)shape.width * shape.symbols;
    struct length_index *index = malloc(sizeof shape + sets * (shape.blocks * sizeof(uint64_t) + sizeof(uint32_t)));
    if (!index)
        return NULL;
    *index = shape;
    index->bitsets = (uint64_t *)(index + 1);
    index->first_blocks = (uint32_t *)(index->bitsets + sets * shape.blocks);
    for (size_t position = 0; position < index->width; position++)
        index_position(index, position);
    sum_scores(index);
    return index;
}

const struct length_index *filler_index(struct filler *filler, size_t length)
{
    pthread_mutex_lock(&filler->lock);
    if (!filler->lengths[length])
        filler->lengths[length] = build_index(filler, length);
    const struct length_index *index = filler->lengths[length];
    pthread_mutex_unlock(&filler->lock);
    return index;
}
