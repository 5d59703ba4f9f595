#include "exercise.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include <pzl/pzl.h>

static const char line_prefix[] = "line-", tatham_prefix[] = "tatham-";

struct request {
    const char *command, *from, *type, *to, *dictionary;
};

static bool collect(void *output, const void *bytes, size_t length)
{
    pzl_append(output, bytes, length);
    return true;
}

static void set_if_given(pzl_run *run, const char *option, const char *value)
{
    if (value)
        pzl_run_option(run, option, value);
}

static pzl_status execute(struct request request, const void *bytes, size_t length, pzl_buffer *output)
{
    pzl_run *run = pzl_run_new(request.command, &(pzl_listener){sizeof(pzl_listener), output, .output = collect});
    pzl_run_option(run, "threads", "1");
    pzl_run_option(run, "timeout", "0.2");
    set_if_given(run, "from", request.from);
    set_if_given(run, "type", request.type);
    set_if_given(run, "to", request.to);
    set_if_given(run, "dict", request.dictionary);
    pzl_run_bytes(run, "input", length ? bytes : "", length);
    pzl_status status = pzl_run_execute(run);
    pzl_run_free(run);
    return status;
}

/* Whatever can be read must be verifiable, and whatever is then written must be readable again. */
static const char *read_and_write(struct request reading, const void *bytes, size_t length)
{
    static const char *const general_formats[] = {"yaml", "json", "csv"};
    reading.command = "verify";
    if (execute(reading, bytes, length, NULL) == PZL_STATUS_FAILED)
        return NULL;
    const char *formats[] = {reading.from, general_formats[length % 3]};
    const char *problem = NULL;
    pzl_run *owner = pzl_run_new("convert", NULL);
    reading.command = "convert";
    for (size_t i = reading.from ? 0 : 1; i < 2 && !problem; i++) {
        pzl_buffer *written = pzl_buffer_new(pzl_run_job(owner));
        struct request again = {"convert", formats[i], reading.type, "json", NULL};
        reading.to = formats[i];
        if (execute(reading, bytes, length, written) == PZL_STATUS_DONE &&
            execute(again, pzl_buffer_text(written), pzl_buffer_length(written), NULL) == PZL_STATUS_FAILED)
            problem = i == 0 ? "what was written in its own format cannot be read"
                             : "what was written in a general format cannot be read";
    }
    pzl_run_free(owner);
    return problem;
}

static const char *fill_from(const void *bytes, size_t length)
{
    static const char pattern[] = "...\n.#.\n...\n";
    char path[sizeof "/proc/self/fd/-2147483648"];
    int file = memfd_create("words", MFD_CLOEXEC);
    bool written = file >= 0 && write(file, bytes, length) == (ssize_t)length;
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    if (written)
        execute((struct request){"solve", "grid", NULL, "json", path}, pattern, strlen(pattern), NULL);
    if (file >= 0)
        close(file);
    return written ? NULL : "the word list could not be stored";
}

static bool store(const char *path, const char *bytes, size_t length)
{
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, length, file) == length;
    return file && fclose(file) == 0 && written;
}

/* An input is the files of a dictionary's sources, with a form feed between them. The names end with NULL. */
static const char *import(const char *list, const char *const *names, const char *bytes, size_t length)
{
    char folder[] = "/tmp/pzl-sources-XXXXXX";
    if (!mkdtemp(folder))
        return "the sources could not be stored";
    pzl_run *run = pzl_run_new("dict", NULL);
    pzl_job *job = pzl_run_job(run);
    bool stored = true;
    for (const char *const *name = names; *name; name++) {
        const char *feed = length ? memchr(bytes, '\f', length) : NULL;
        size_t size = feed ? (size_t)(feed - bytes) : length;
        stored = store(pzl_format(job, "%s/%s", folder, *name), size ? bytes : "", size) && stored;
        bytes = feed ? feed + 1 : "";
        length -= feed ? size + 1 : size;
    }
    pzl_run_option(run, "scowl", folder);
    pzl_run_option(run, "wordnet", folder);
    pzl_run_option(run, "hunspell", pzl_format(job, "%s/ko.dic", folder));
    pzl_run_argument(run, "import");
    pzl_run_argument(run, list);
    pzl_status status = pzl_run_execute(run);
    for (const char *const *name = names; *name; name++)
        unlink(pzl_format(job, "%s/%s", folder, *name));
    rmdir(folder);
    pzl_run_free(run);
    if (!stored)
        return "the sources could not be stored";
    return status == PZL_STATUS_DONE || status == PZL_STATUS_FAILED ? NULL : "an import was neither done nor refused";
}

/* The first line is a puzzle in JSON, and the rest are typed at its game. None may save, as that would write files. */
static const char *play(const char *bytes, size_t length)
{
    const char *end = bytes + length;
    const char *line = length ? memchr(bytes, '\n', length) : NULL;
    if (!line)
        return NULL;
    pzl_run *run = pzl_run_new("play", NULL);
    pzl_run_option(run, "from", "json");
    pzl_run_option(run, "timeout", "0.05");
    pzl_run_option(run, "threads", "1");
    pzl_run_bytes(run, "input", bytes, (size_t)(line - bytes));
    pzl_game *game = pzl_game_begin(run);
    for (bool going_on = game; going_on && ++line < end;) {
        const char *next = memchr(line, '\n', (size_t)(end - line));
        next = next ? next : end;
        const char *text = pzl_format(pzl_run_job(run), "%.*s", (int)(next - line), line);
        going_on = strcasestr(text, "save") || pzl_game_type(game, text);
        line = next == end ? end - 1 : next;
    }
    pzl_status status = pzl_game_end(run, game);
    pzl_run_free(run);
    return game && status != PZL_STATUS_DONE ? "a game that had begun did not end well" : NULL;
}

const char *exercise(const char *target, const void *bytes, size_t length)
{
    static const char *const scowl[] = {"english-words.10", "english-words.50", "american-words.70", "english-upper.35",
                                        NULL};
    static const char *const wordnet[] = {"english-words.10", "data.noun",   "index.noun", "data.verb",
                                          "index.verb",       "data.adj",    "index.adj",  "data.adv",
                                          "index.adv",        "cntlist.rev", "noun.exc",   NULL};
    static const char *const hunspell[] = {"ko.dic", "ko.aff", NULL};
    if (strcmp(target, "scowl") == 0 || strcmp(target, "wordnet") == 0)
        return import("english-large", strcmp(target, "scowl") == 0 ? scowl : wordnet, bytes, length);
    if (strcmp(target, "hunspell") == 0)
        return import("korean-large", hunspell, bytes, length);
    if (strcmp(target, "wordlist") == 0)
        return fill_from(bytes, length);
    if (strcmp(target, "play") == 0)
        return play(bytes, length);
    if (strncmp(target, line_prefix, strlen(line_prefix)) == 0)
        return read_and_write((struct request){.from = "line", .type = target + strlen(line_prefix)}, bytes, length);
    if (strncmp(target, tatham_prefix, strlen(tatham_prefix)) == 0)
        return read_and_write((struct request){.from = "tatham", .type = target + strlen(tatham_prefix)}, bytes,
                              length);
    return read_and_write((struct request){.from = strcmp(target, "detect") == 0 ? NULL : target}, bytes, length);
}
