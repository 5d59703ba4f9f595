/* `pzl plugin new`: the templates are working plugins called "starter", and are copied under the new name. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "plugin/command.h"
#include "plugin/trial.h"
#include "prefix.h"

enum { LONGEST_NAME = 40 };

static const char placeholder[] = "starter";

static const struct {
    const char *source, *recipe;
} starters[] = {[STARTER_TYPE] = {"type.c", "CMakeLists.txt"},
                [STARTER_CODEC] = {"codec.c", "CMakeLists.txt"},
                [STARTER_RULES] = {"rules.c", "rules.cmake"}};

static const char *quoted(pzl_job *job, const char *path)
{
    if (!strpbrk(path, " \t\n'\"\\$&;|<>()*?[]#~`!"))
        return path;
    pzl_buffer *word = pzl_buffer_new(job);
    for (; *path; path++)
        pzl_print(word, *path == '\'' ? "'\\'%c" : "%c", *path);
    return pzl_format(job, "'%s'", pzl_buffer_text(word));
}

static bool copy_lines(FILE *from, FILE *to, const char *name)
{
    char line[BUFSIZ];
    while (fgets(line, sizeof line, from)) {
        const char *rest = line;
        for (const char *found; (found = strstr(rest, placeholder)); rest = found + strlen(placeholder))
            (void)fprintf(to, "%.*s%s", (int)(found - rest), rest, name);
        (void)fputs(rest, to);
    }
    return !ferror(from) && !ferror(to);
}

/* Returns NULL, or the path that failed. */
static const char *copy_template(const char *template, const char *path, const char *name)
{
    FILE *from = fopen(template, "r");
    if (!from)
        return template;
    FILE *to = fopen(path, "w");
    bool copied = to && copy_lines(from, to, name);
    copied = to && fclose(to) == 0 && copied;
    (void)fclose(from);
    return copied ? NULL : path;
}

static bool is_taken(pzl_job *job, const char *name)
{
    const pzl_node *stock = pzl_item(trial_run(job, NULL, WORDS("list", "--json")).documents, 0);
    for (size_t kind = 0; kind < pzl_count(stock); kind++)
        for (size_t i = 0; i < pzl_count(pzl_item(stock, kind)); i++) {
            const pzl_node *entry = pzl_item(pzl_item(stock, kind), i);
            if (pzl_get(entry, "module") && strcmp(pzl_text(pzl_get(entry, "name")), name) == 0)
                return true;
        }
    return false;
}

static void print_next_steps(pzl_job *job, const char *prefix, const char *name, enum starter starter)
{
    const char *pzl = quoted(job, pzl_format(job, "%s/bin/pzl", prefix));
    printf("Wrote %s/%s.c and %s/CMakeLists.txt. Next:\n\n", name, name, name);
    printf("  cmake -S %s -B %s/build -DCMAKE_PREFIX_PATH=%s\n", name, name, quoted(job, *prefix ? prefix : "/"));
    printf("  cmake --build %s/build\n", name);
    printf("  %s plugin check %s/build/%s.so\n", pzl, name, name);
    printf("  export PZL_PLUGIN_PATH=\"$PWD/%s/build\"\n", name);
    printf(starter == STARTER_CODEC ? "  %s generate string-rotation -n 3 --to %s\n" : "  %s generate %s -n 3\n", pzl,
           name);
}

pzl_status plugin_scaffold(pzl_job *job, const char *name, enum starter starter)
{
    if (*name < 'a' || strlen(name) > LONGEST_NAME || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")])
        return plugin_complain("a plugin's name starts with a letter, and has up to 40 lower-case letters, digits and "
                               "hyphens");
    if (is_taken(job, name))
        return plugin_complain(pzl_format(job, "there is already a plugin called %s; choose another name", name));
    if (mkdir(name, ACCESSPERMS) != 0)
        return plugin_complain(pzl_format(job, "cannot make the folder %s: %s", name, strerror(errno)));

    const char *prefix = find_prefix(job);
    const char *templates = pzl_format(job, "%s/" PZL_DATA_DIR "/templates", prefix);
    const char *source = pzl_format(job, "%s/%s.c", name, name);
    const char *recipe = pzl_format(job, "%s/CMakeLists.txt", name);
    const char *failed = copy_template(pzl_format(job, "%s/%s", templates, starters[starter].source), source, name);
    if (!failed)
        failed = copy_template(pzl_format(job, "%s/%s", templates, starters[starter].recipe), recipe, name);
    if (!failed) {
        print_next_steps(job, prefix, name, starter);
        return PZL_STATUS_DONE;
    }
    pzl_status status = plugin_complain(pzl_format(job, "%s: %s", failed, strerror(errno)));
    unlink(source);
    unlink(recipe);
    rmdir(name);
    return status;
}
