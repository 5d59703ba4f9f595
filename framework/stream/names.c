#include "stream/names.h"

#include <ctype.h>
#include <string.h>

#include "io/paths.h"

static const char *folded(pzl_job *job, const char *stem)
{
    return pzl_recast(job, stem, strlen(stem), PZL_LOWER);
}

/* The stem, or if that is taken the first of stem~2, stem~3... that is not. */
static const char *claim(struct names *names, const char *stem)
{
    const char *key = folded(names->job, stem);
    const char *unique = stem;
    int64_t uses = pzl_int(pzl_get(names->taken, key), 0);
    while (pzl_get(names->taken, folded(names->job, unique)))
        unique = pzl_format(names->job, "%s~%lld", stem, (long long)++uses);
    pzl_put_int(names->taken, key, uses);
    pzl_put_int(names->taken, folded(names->job, unique), 1);
    return unique;
}

/* A picture or a text beside a puzzle of the same name is going to be skipped, and is no reason to rename it. */
static bool will_be_read(pzl_job *job, const struct sources *sources, const struct source *source)
{
    if (!source->in_folder || sources->format.registered)
        return true;
    pzl_job look;
    job_begin_within(&look, job);
    struct format format = {0};
    pzl_input *input = source_open(&look, source);
    if (input)
        format_detect(&look, input, SEARCH_FOLDER, &format);
    job_end(&look);
    return format.registered;
}

static int64_t count_use(pzl_job *job, pzl_node *uses, const char *stem, int64_t more)
{
    const char *key = folded(job, stem);
    int64_t count = pzl_int(pzl_get(uses, key), 0) + more;
    if (more)
        pzl_put_int(uses, key, count);
    return count;
}

void names_plan(struct names *names, pzl_job *job, const struct target *target, struct sources *sources)
{
    const char *suffixes = target->key                ? "txt"
                           : *target->format.suffixes ? target->format.suffixes
                                                      : target->format.name;
    *names = (struct names){job, target, NULL, pzl_document(job)};
    names->suffix = pzl_format(job, "%.*s%s", (int)strcspn(suffixes, " "), suffixes, target->gzipped ? ".gz" : "");

    pzl_node *alike = pzl_document(job);
    pzl_node *clashing = pzl_document(job);
    struct source *end = sources->items + sources->count;
    for (struct source *source = sources->items; source < end; source++) {
        source->stem = pzl_format(job, "%.*s", (int)stem_length(source->relative), source->relative);
        count_use(job, alike, source->stem, 1);
    }
    for (struct source *source = sources->items; source < end; source++) {
        if (count_use(job, alike, source->stem, 0) == 1 || will_be_read(job, sources, source))
            count_use(job, clashing, source->stem, 1);
        else
            source->stem = source->relative;
    }
    for (struct source *source = sources->items; source < end && !pzl_out_of_memory(job); source++)
        source->stem = claim(names, count_use(job, clashing, source->stem, 0) > 1 ? source->relative : source->stem);
}

/* A part's name is a user's text, and must not lead out of the folder. */
static const char *safe_name(pzl_job *job, const char *part)
{
    enum { LONGEST = 60, CONTINUATION_MASK = 0xc0, CONTINUATION = 0x80 };
    char name[LONGEST + 1] = "";
    size_t length = strnlen(part, LONGEST);
    while (length > 0 && (part[length] & CONTINUATION_MASK) == CONTINUATION)
        length--;
    for (size_t i = 0; i < length; i++)
        name[i] = (char)(!isascii(part[i]) || isalnum((unsigned char)part[i]) ? part[i] : '_');
    return pzl_recast(job, name, length, PZL_PRINTABLE);
}

const char *names_path(struct names *names, const struct source *source, size_t number, const char *part)
{
    const char *stem = number ? pzl_format(names->job, "%s-%zu", source->stem, number) : source->stem;
    if (part)
        stem = pzl_format(names->job, "%s-%s", stem, safe_name(names->job, part));
    if (number || part)
        stem = claim(names, stem);
    const char *folder = names->target->folder;
    const char *slash = *folder && folder[strlen(folder) - 1] != '/' ? "/" : "";
    return pzl_format(names->job, "%s%s%s.%s", folder, slash, stem, names->suffix);
}
