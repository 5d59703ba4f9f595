/* A model that travels with its document. */
#include <stdalign.h>
#include <string.h>

#include "memory/memory.h"
#include "tree/node.h"

void *pzl_alloc_in(pzl_node *document, size_t count, size_t size)
{
    if (!node_is_container(document))
        return NULL;
    size_t bytes;
    bool fits = !__builtin_mul_overflow(count, size, &bytes);
    void *memory = fits ? arena_take(&document->document->arena, bytes, alignof(max_align_t)) : NULL;
    return memory ? memset(memory, 0, bytes) : job_out_of_memory(node_job(document));
}

static bool is_root(const pzl_node *node)
{
    return node_is_container(node) && node->depth == 0;
}

void pzl_attach(pzl_node *document, const char *layout, void *model)
{
    if (!is_root(document))
        return;
    document->document->layout = layout;
    document->document->model = model;
}

void *pzl_detach(const pzl_node *document, const char *layout)
{
    if (!is_root(document) || !document->document->layout || strcmp(document->document->layout, layout) != 0)
        return NULL;
    return atomic_exchange(&document->document->model, NULL);
}
