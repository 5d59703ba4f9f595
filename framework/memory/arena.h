/* Memory that is handed out in pieces and freed all at once. A zeroed arena is empty. */
#ifndef MEMORY_ARENA_H
#define MEMORY_ARENA_H

#include <stddef.h>
#include <stdint.h>

struct arena {
    struct chunk *chunks;
    char *next;
    size_t room;
    size_t chunk_size;
};

/* For arena_take, when the current chunk has no room. */
void *arena_take_fresh(struct arena *arena, size_t size);

/* Memory that is not zeroed. `alignment` is a power of two, 16 at most. */
static inline void *arena_take(struct arena *arena, size_t size, size_t alignment)
{
    size_t skip = -(uintptr_t)arena->next & (alignment - 1);
    if (size >= arena->room || skip > arena->room - size)
        return arena_take_fresh(arena, size);
    char *piece = arena->next + skip;
    arena->next = piece + size;
    arena->room -= skip + size;
    return piece;
}

/* Zeroed memory in a chunk of its own, on a cache line, whose pages cost nothing until they are touched. */
void *arena_take_block(struct arena *arena, size_t size);

char *arena_copy(struct arena *arena, const char *text, size_t length);
void arena_free(struct arena *arena);

#endif
