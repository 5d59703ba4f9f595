#include "stream/sources.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/input.h"
#include "io/paths.h"
#include "job/request.h"
#include "modules/types.h"

enum { SMALL_FILE = 256 << 10 };

static const struct source standard_input = {.kind = SOURCE_STANDARD_INPUT, .name = "<stdin>", .relative = "stdin"};

/* The folders that a walk is inside of, so that a link back to one is not followed for ever. */
struct ancestor {
    const struct ancestor *parent;
    dev_t device;
    ino_t inode;
};

static void add(pzl_job *job, struct sources *sources, struct source source)
{
    struct source *items = pzl_grow(job, sources->items, sources->count, &sources->capacity, sizeof *items);
    struct stat status;
    if (source.kind == SOURCE_STANDARD_INPUT && fstat(STDIN_FILENO, &status) == 0)
        source.identity = file_identity(job, &status);
    if (items) {
        sources->items = items;
        items[sources->count++] = source;
    }
}

static bool is_inside(const struct ancestor *ancestor, const struct stat *folder)
{
    while (ancestor && (ancestor->device != folder->st_dev || ancestor->inode != folder->st_ino))
        ancestor = ancestor->parent;
    return ancestor;
}

/* `root` is the length of the part of the path that does not go below --out-dir. */
static void add_path(pzl_job *job, struct sources *sources, const char *path, size_t root, const struct ancestor *above)
{
    if (pzl_out_of_memory(job) || request_is_stopping(job->request))
        return;
    struct source source = {.name = path, .relative = path + root, .in_folder = above != NULL};
    struct stat status;
    bool found = stat(path, &status) == 0;
    if (!found || !S_ISDIR(status.st_mode)) {
        source.identity = found ? file_identity(job, &status) : NULL;
        source.small = found && S_ISREG(status.st_mode) && status.st_size < SMALL_FILE;
        if (!above || !found || S_ISREG(status.st_mode))
            add(job, sources, source);
        return;
    }
    if (is_inside(above, &status))
        return;
    sources->has_folder = true;
    const char **names = folder_names(job, path);
    if (!names) {
        source.problem = pzl_format(job, "cannot read the folder: %s", strerror(errno));
        add(job, sources, source);
    }
    const char *prefix = path[strlen(path) - 1] == '/' ? path : pzl_format(job, "%s/", path);
    struct ancestor here = {above, status.st_dev, status.st_ino};
    for (; names && *names; names++)
        if (!has_suffix(*names, "~")) /* the copy of a file that was replaced */
            add_path(job, sources, pzl_format(job, "%s%s", prefix, *names), above ? root : strlen(prefix), &here);
}

static pzl_result gather_generator(struct request *request, struct sources *sources)
{
    pzl_job *job = &request->job;
    if (request->argument_count != 1)
        return pzl_usage(job, "generate needs one puzzle type%s", type_hint(job, ""));
    const char *name = request->arguments[0].word;
    add(job, sources, (struct source){.kind = SOURCE_GENERATOR, .name = name, .relative = name});
    return type_check_generator(job, name);
}

/* `pzl solve cube "R U"`, or the same with one puzzle on each line of standard input. */
static pzl_result gather_lines(struct request *request, size_t argument_count, struct sources *sources)
{
    pzl_job *job = &request->job;
    const char *type = request->arguments[0].word;
    if (access(type, F_OK) == 0)
        reporter_say(&request->reporter, "note", "%s is taken as the puzzle type; write ./%s for the file or folder",
                     type, type);
    const char *from = pzl_option_text(job, "from", NULL);
    if (!pzl_interface(job, type, PZL_LINE) && !from)
        return pzl_usage(job, "the type %s has no one-line form; give a file without the type's name before it", type);
    request_set_option(request, "type", type);
    if (!from)
        request_set_option(request, "from", LINE_FORMAT);
    for (size_t i = 0; i < request->setting_count; i++)
        if (strcmp(request->settings[i].name, "type") == 0 || strcmp(request->settings[i].name, "from") == 0)
            request->settings[i].heeded = true;
    if (argument_count == 1 || (argument_count == 2 && strcmp(request->arguments[1].word, "-") == 0)) {
        add(job, sources, standard_input);
        return PZL_DONE;
    }
    const char *first = request->arguments[1].word;
    if (argument_count == 2 && strchr(first, '.') && pzl_exists(job, PZL_PATH, first))
        return pzl_usage(job, "%s is a file: leave out \"%s\", or write `< %s` if it has one puzzle a line", first,
                         type, first);
    pzl_buffer *line = pzl_buffer_new(job);
    for (size_t i = 1; i < argument_count; i++)
        pzl_print(line, i > 1 ? " %s" : "%s", request->arguments[i].word);
    add(job, sources,
        (struct source){.kind = SOURCE_BYTES,
                        .name = "<argument>",
                        .relative = type,
                        .bytes = pzl_buffer_text(line),
                        .length = pzl_buffer_length(line)});
    return PZL_DONE;
}

static pzl_result gather_files(struct request *request, size_t argument_count, struct sources *sources)
{
    pzl_job *job = &request->job;
    for (size_t i = 0; i < argument_count; i++) {
        const struct argument *argument = &request->arguments[i];
        const char *word = argument->word;
        bool missing = !argument->bytes && !pzl_exists(job, PZL_PATH, word);
        if (argument->bytes)
            add(job, sources,
                (struct source){.kind = SOURCE_BYTES,
                                .name = word,
                                .relative = base_name(word),
                                .bytes = argument->bytes,
                                .length = argument->length});
        else if (missing && is_confined(job))
            return pzl_usage(job, "there is no file \"%s\" here", word);
        else if (strcmp(word, "-") == 0)
            add(job, sources, standard_input);
        else if (i == 0 && missing && !strpbrk(word, "./"))
            return pzl_usage(job, "there is no file or puzzle type \"%s\"%s", word, type_hint(job, word));
        else
            add_path(job, sources, word, (size_t)(base_name(word) - word), NULL);
    }
    return PZL_DONE;
}

pzl_result sources_gather(struct request *request, size_t argument_count, struct sources *sources)
{
    pzl_job *job = &request->job;
    pzl_result result;
    if (request->verb == VERB_GENERATE)
        result = gather_generator(request, sources);
    else if (argument_count == 0)
        result = pzl_usage(job,
                           "%s needs input: files, folders, - for standard input, or a type and a puzzle; see "
                           "`pzl %s --help`",
                           request->command, request->command);
    else if (!request->arguments[0].bytes && type_named_by(job, request->arguments[0].word))
        result = gather_lines(request, argument_count, sources);
    else
        result = gather_files(request, argument_count, sources);
    return pzl_checked(job, result == PZL_DONE ? format_forced(job, &sources->format) : result);
}

pzl_input *source_open(pzl_job *job, const struct source *source)
{
    if (source->problem) {
        pzl_error(job, NULL, "malformed", "%s", source->problem);
        return NULL;
    }
    if (source->kind == SOURCE_STANDARD_INPUT)
        return input_from_standard_input(job, source->name);
    if (source->kind == SOURCE_BYTES)
        return pzl_open_bytes(job, source->name, source->bytes, source->length);
    return input_from_file(job, PZL_PATH, source->name);
}
