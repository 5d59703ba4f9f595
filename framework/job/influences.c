#include "job/influences.h"

#include <stdalign.h>
#include <string.h>
#include <sys/stat.h>

#include "job/request.h"

struct file_influence {
    struct file_influence *next;
    const char *path;
    struct stat status;
};

static void *take(struct influences *influences, size_t size)
{
    void *memory = arena_take(&influences->arena, size, alignof(max_align_t));
    influences->unknown |= !memory;
    return memory;
}

static const char *keep(struct influences *influences, const char *text)
{
    char *copy = take(influences, strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : "";
}

static const char *nth_value(const struct request *request, const char *name, size_t index)
{
    const struct setting *setting = request_setting(request, name, index);
    return !setting ? NULL : setting->value ? setting->value : "";
}

void influences_add_option(struct influences *influences, const char *name)
{
    pthread_mutex_lock(&influences->lock);
    struct option_influence *option = influences->options;
    while (option && strcmp(option->name, name) != 0)
        option = option->next;
    bool more = !option;
    for (size_t index = 0; more && (option = take(influences, sizeof *option)); index++) {
        const char *value = nth_value(influences->request, name, index);
        more = value;
        *option = (struct option_influence){influences->options, keep(influences, name),
                                            value ? keep(influences, value) : NULL, index};
        influences->options = option;
    }
    pthread_mutex_unlock(&influences->lock);
}

void influences_add_file(struct influences *influences, const char *path)
{
    pthread_mutex_lock(&influences->lock);
    struct file_influence *file = take(influences, sizeof *file);
    if (file) {
        *file = (struct file_influence){.next = influences->files, .path = keep(influences, path)};
        influences->files = file;
        influences->unknown |=
            stat(path, &file->status) != 0 || !(S_ISREG(file->status.st_mode) || S_ISDIR(file->status.st_mode));
    }
    pthread_mutex_unlock(&influences->lock);
}

void influences_inherit(struct influences *influences, const struct influences *other)
{
    for (const struct option_influence *option = other->options; option; option = option->next)
        influences_add_option(influences, option->name);
    pthread_mutex_lock(&influences->lock);
    influences->unknown |= other->unknown;
    for (const struct file_influence *file = other->files; file; file = file->next) {
        struct file_influence *copy = take(influences, sizeof *copy);
        if (!copy)
            break;
        *copy = (struct file_influence){influences->files, keep(influences, file->path), file->status};
        influences->files = copy;
    }
    pthread_mutex_unlock(&influences->lock);
}

void influences_note_inputs(const struct influences *influences, pzl_job *job)
{
    for (const struct file_influence *file = influences->files; file; file = file->next)
        request_note_input(job, file_identity(job, &file->status), INPUT_OTHER);
}

bool influences_have_same_options(const struct influences *influences, const struct request *request)
{
    for (const struct option_influence *option = influences->options; option; option = option->next) {
        const char *value = nth_value(request, option->name, option->index);
        if (value && option->value ? strcmp(value, option->value) != 0 : value != option->value)
            return false;
    }
    return true;
}

bool influences_have_same_files(const struct influences *influences)
{
    for (const struct file_influence *file = influences->files; file; file = file->next) {
        const struct stat *then = &file->status;
        struct stat now;
        if (stat(file->path, &now) != 0 || now.st_dev != then->st_dev || now.st_ino != then->st_ino ||
            now.st_size != then->st_size || now.st_ctim.tv_sec != then->st_ctim.tv_sec ||
            now.st_ctim.tv_nsec != then->st_ctim.tv_nsec)
            return false;
    }
    return !influences->unknown;
}

void influences_free(struct influences *influences)
{
    arena_free(&influences->arena);
    pthread_mutex_destroy(&influences->lock);
}
