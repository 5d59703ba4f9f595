#include "text/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "memory/memory.h"
#include "text/c_locale.h"

enum { FIRST_CAPACITY = 256 };

void buffer_release(pzl_buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (pzl_buffer){.job = buffer->job};
}

static void release(void *buffer)
{
    buffer_release(buffer);
}

pzl_buffer *pzl_buffer_new(pzl_job *job)
{
    pzl_buffer *buffer = pzl_alloc(job, 1, sizeof *buffer);
    if (!buffer)
        return NULL;
    buffer->job = job;
    return pzl_defer(job, release, buffer) ? buffer : NULL;
}

pzl_buffer *pzl_buffer_create(void)
{
    return calloc(1, sizeof(pzl_buffer));
}

void pzl_buffer_free(pzl_buffer *buffer)
{
    if (buffer)
        free(buffer->bytes);
    free(buffer);
}

bool pzl_reserve(pzl_buffer *buffer, size_t more)
{
    return buffer && buffer_reserve(buffer, more);
}

bool buffer_reserve(pzl_buffer *buffer, size_t more)
{
    if (more < buffer->capacity - buffer->length)
        return true;
    if (more > PTRDIFF_MAX / 4)
        return job_out_of_memory(buffer->job);
    size_t capacity = buffer->capacity ? 2 * buffer->capacity : FIRST_CAPACITY;
    if (capacity <= buffer->length + more)
        capacity = buffer->length + more + 1;
    char *bytes = realloc(buffer->bytes, capacity);
    if (!bytes)
        return job_out_of_memory(buffer->job);
    bytes[buffer->length] = '\0';
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void buffer_commit(pzl_buffer *buffer, size_t written)
{
    buffer->length += written;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_drop_front(pzl_buffer *buffer, size_t length)
{
    if (length == 0)
        return;
    buffer->length -= length;
    memmove(buffer->bytes, buffer->bytes + length, buffer->length + 1);
}

void pzl_append(pzl_buffer *buffer, const void *bytes, size_t length)
{
    if (!buffer || !bytes || !buffer_reserve(buffer, length))
        return;
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer_commit(buffer, length);
}

void pzl_append_text(pzl_buffer *buffer, const char *text)
{
    if (text)
        pzl_append(buffer, text, strlen(text));
}

void buffer_print(pzl_buffer *buffer, const char *format, va_list values)
{
    USE_C_LOCALE;
    if (!buffer || !buffer_reserve(buffer, 0))
        return;
    va_list again;
    va_copy(again, values);
    size_t room = buffer->capacity - buffer->length;
    int length = vsnprintf(buffer->bytes + buffer->length, room, format, values);
    if (length >= 0 && (size_t)length >= room)
        length = buffer_reserve(buffer, (size_t)length)
                     ? vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, again)
                     : -1;
    va_end(again);
    if (length < 0)
        job_out_of_memory(buffer->job);
    buffer_commit(buffer, length < 0 ? 0 : (size_t)length);
}

void pzl_print(pzl_buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    buffer_print(buffer, format, values);
    va_end(values);
}

const char *pzl_format(pzl_job *job, const char *format, ...)
{
    if (!job)
        return "";
    pzl_buffer text = {.job = job};
    va_list values;
    va_start(values, format);
    buffer_print(&text, format, values);
    va_end(values);
    const char *copy = arena_copy(&job_memory(job)->arena, pzl_buffer_text(&text), text.length);
    buffer_release(&text);
    if (!copy)
        job_out_of_memory(job);
    return copy ? copy : "";
}

const char *pzl_buffer_text(const pzl_buffer *buffer)
{
    return buffer && buffer->bytes ? buffer->bytes : "";
}

size_t pzl_buffer_length(const pzl_buffer *buffer)
{
    return buffer ? buffer->length : 0;
}

void pzl_truncate(pzl_buffer *buffer, size_t length)
{
    if (buffer && length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}
