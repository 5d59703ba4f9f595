#include "memory/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CHUNK = 1000, QUICK_GROWTH = 16000, LARGEST_CHUNK = 1 << 20, CACHE_LINE = 64 };

struct chunk {
    struct chunk *next;
    alignas(max_align_t) char bytes[];
};

static char *adopt(struct arena *arena, struct chunk *chunk)
{
    if (!chunk)
        return NULL;
    chunk->next = arena->chunks;
    arena->chunks = chunk;
    return chunk->bytes;
}

static size_t padding(const char *address, size_t alignment)
{
    return -(uintptr_t)address & (alignment - 1);
}

void *arena_take_fresh(struct arena *arena, size_t size)
{
    if (size > PTRDIFF_MAX / 2)
        return NULL;
    size_t usual = arena->chunk_size ? arena->chunk_size : FIRST_CHUNK;
    if (size > usual / 2)
        return adopt(arena, malloc(sizeof(struct chunk) + size));
    char *piece = adopt(arena, malloc(sizeof(struct chunk) + usual));
    if (!piece)
        return NULL;
    arena->next = piece + size;
    arena->room = usual - size;
    arena->chunk_size = usual < QUICK_GROWTH ? 4 * usual : usual < LARGEST_CHUNK ? 2 * usual : usual;
    return piece;
}

void *arena_take_block(struct arena *arena, size_t size)
{
    if (size > PTRDIFF_MAX / 2)
        return NULL;
    size_t slack = size < CACHE_LINE ? 0 : CACHE_LINE - alignof(max_align_t);
    char *block = adopt(arena, calloc(1, sizeof(struct chunk) + size + slack));
    return block && slack ? block + padding(block, CACHE_LINE) : block;
}

char *arena_copy(struct arena *arena, const char *text, size_t length)
{
    char *copy = arena_take(arena, length + 1, 1);
    if (!copy)
        return NULL;
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

void arena_free(struct arena *arena)
{
    while (arena->chunks) {
        struct chunk *chunk = arena->chunks;
        arena->chunks = chunk->next;
        free(chunk);
    }
    *arena = (struct arena){0};
}
