/* `pzl plugin check`. This process never loads the module: even listing its exports is left to a child. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "console.h"
#include "plugin/child.h"
#include "plugin/command.h"
#include "plugin/rules.h"

struct check {
    pzl_job *job;
    const char *module;
    const pzl_node *samples;
    double seconds;
    const pzl_node *installed; /* all that is installed, the module included */
    size_t passed, failed, skipped;

    struct subject subject;
    const char *only_type; /* of the puzzles that the subject can take; or NULL for any */
    const struct rule *rule;
};

static bool is(const pzl_node *entry, const char *key, const char *value)
{
    const char *text = pzl_text(pzl_get(entry, key));
    return text && strcmp(text, value) == 0;
}

static const char *list_installed(pzl_job *job, const void *context, pzl_node *answer)
{
    const struct check *check = context;
    struct trial listed = trial_run(job, NULL, WORDS("list", "--json"));
    const char *warning = pzl_format(job, "skipped the module %s: ", check->module);
    const char *reason = strstr(pzl_buffer_text(listed.said), warning);
    if (reason)
        return pzl_format(job, "%.*s", (int)strcspn(reason + strlen(warning), "\n"), reason + strlen(warning));
    pzl_put_copy(answer, "installed", pzl_item(listed.documents, 0));
    return trial_fault(job, &listed, "listing");
}

static void keep_puzzles(const struct check *check, const struct trial *trial, pzl_node *puzzles)
{
    for (size_t i = 0; i < pzl_count(trial->documents); i++)
        if (!check->only_type || is(pzl_item(trial->documents, i), "type", check->only_type))
            pzl_put_copy(puzzles, NULL, pzl_item(trial->documents, i));
}

static const char *gather_puzzles(pzl_job *job, const void *context, pzl_node *answer)
{
    const struct check *check = context;
    pzl_node *puzzles = pzl_put_list(answer, "puzzles");
    for (size_t i = 0; i < pzl_count(check->samples); i++) {
        const char *file = pzl_text(pzl_item(check->samples, i));
        struct trial read = trial_run(job, NULL, WORDS("convert", file, "--to", "json"));
        if (read.status != PZL_STATUS_DONE)
            return trial_fault(job, &read, file);
        keep_puzzles(check, &read, puzzles);
    }
    const pzl_node *types = pzl_get(check->installed, "types");
    for (size_t i = 0; i < pzl_count(types); i++) {
        const char *name = pzl_text(pzl_get(pzl_item(types, i), "name"));
        const char *example = pzl_text(pzl_get(pzl_item(types, i), "example"));
        bool generates = is(pzl_item(types, i), "generates", "true");
        if ((check->only_type && strcmp(name, check->only_type) != 0) || (!generates && !example))
            continue;
        const char *count = check->only_type ? "3" : "1";
        struct trial made =
            generates ? trial_run(job, NULL, WORDS("generate", name, "-n", count, "--seed", "1", "--to", "json"))
                      : trial_run(job, NULL, WORDS("convert", name, example, "--to", "json"));
        keep_puzzles(check, &made, puzzles);
    }
    return NULL;
}

static const char *apply_rule(pzl_job *job, const void *context, pzl_node *answer)
{
    (void)answer;
    const struct check *check = context;
    return check->rule->check(job, &check->subject);
}

static void print_line(const char *verdict, const char *subject, const char *rule, const char *why)
{
    printf("%-5s ", verdict);
    console_print_safely(stdout, subject);
    printf(": %s%s", rule, why ? ": " : "");
    console_print_safely(stdout, why);
    printf("\n");
}

static const pzl_node *try_in_child(struct check *check, const char *subject, const char *rule, child_work *work)
{
    const pzl_node *answer = run_in_child(check->job, work, check, check->seconds);
    const char *fault = pzl_text(pzl_get(answer, "fault"));
    print_line(fault ? "FAIL" : "ok", subject, rule, fault);
    ++*(fault ? &check->failed : &check->passed);
    return answer;
}

static bool applies(pzl_job *job, const struct rule *rule, const pzl_node *entry)
{
    for (const char *key = rule->needs; *key; key += strspn(key, " ")) {
        size_t length = strcspn(key, " ");
        if (!is(entry, pzl_format(job, "%.*s", (int)length, key), "true"))
            return false;
        key += length;
    }
    return true;
}

static void check_subject(struct check *check, const pzl_node *entry, const struct rule *rules)
{
    const char *name = pzl_text(pzl_get(entry, "name"));
    check->only_type = rules == type_rules ? name : pzl_text(pzl_get(entry, "type"));
    const pzl_node *gathered = try_in_child(check, name, "samples can be made", gather_puzzles);
    check->subject = (struct subject){name, entry, pzl_get(gathered, "puzzles")};
    for (check->rule = rules; check->rule->name; check->rule++) {
        if (!applies(check->job, check->rule, entry))
            continue;
        if (check->rule->needs_puzzles && pzl_count(check->subject.puzzles) == 0) {
            print_line("skip", name, check->rule->name, "there is no puzzle to try; name a file after the module");
            check->skipped++;
        } else {
            try_in_child(check, name, check->rule->name, apply_rule);
        }
    }
}

static void check_all(struct check *check, const char *kind, const struct rule *rules)
{
    const pzl_node *entries = pzl_get(check->installed, kind);
    for (size_t i = 0; i < pzl_count(entries); i++)
        if (is(pzl_item(entries, i), "module", check->module))
            check_subject(check, pzl_item(entries, i), rules);
}

pzl_status plugin_check(pzl_job *job, const char *module, const pzl_node *samples, double seconds)
{
    char path[PATH_MAX];
    if (!realpath(module, path))
        return plugin_complain(pzl_format(job, "%s: %s", module, strerror(errno)));
    if (!strstr(path, ".so") || strchr(path, ':'))
        return plugin_complain(pzl_format(job, "%s: name the module's .so file, on a path with no colon", module));
    const char *others = getenv("PZL_PLUGIN_PATH");
    if (setenv("PZL_PLUGIN_PATH", pzl_format(job, "%s:%s", path, others ? others : ""), 1) != 0)
        return plugin_complain("");

    struct check check = {.job = job, .module = pzl_format(job, "%s", path), .samples = samples, .seconds = seconds};
    check.installed = pzl_get(try_in_child(&check, module, "it loads", list_installed), "installed");
    check_all(&check, "types", type_rules);
    check_all(&check, "formats", format_rules);
    printf("%zu rules hold, %zu do not, and %zu could not be tried\n", check.passed, check.failed, check.skipped);
    return check.failed ? PZL_STATUS_NO : PZL_STATUS_DONE;
}
