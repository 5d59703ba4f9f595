/* `pzl list`: what is installed. */
#include <string.h>

#include "codecs/formats.h"
#include "commands/commands.h"
#include "modules/module_file.h"

static pzl_node *add_entry(pzl_node *list, const struct registration *registered)
{
    pzl_node *entry = pzl_put_map(list, NULL);
    pzl_put_text(entry, "name", registered->export->name);
    pzl_put_text(entry, "summary", registered->export->summary ? registered->export->summary : "");
    pzl_put_text(entry, "module", registered->path);
    return entry;
}

/* For a program that makes forms. `commands` is left out where an option is for all of them. */
static void add_option(pzl_job *job, pzl_node *options, const pzl_option *option)
{
    static const char *const kinds[] = {"flag", "text", "int", "real"};
    static const char *const commands[] = {"generate", "solve", "verify",  "convert",
                                           "show",     "play",  "reading", "writing"};
    pzl_node *entry = pzl_put_map(options, NULL);
    pzl_put_text(entry, "name", option->name);
    pzl_put_text(entry, "kind", option->kind <= PZL_OPTION_REAL ? kinds[option->kind] : NULL);
    pzl_put_text(entry, "value", option->value);
    pzl_put_text(entry, "help", option->help);
    if (option->min != 0 || option->max != 0) {
        pzl_put_bare(entry, "min", pzl_format(job, "%.16g", option->min));
        pzl_put_bare(entry, "max", pzl_format(job, "%.16g", option->max));
    }
    pzl_node *list = option->commands ? pzl_put_list(entry, "commands") : NULL;
    for (size_t bit = 0; bit < sizeof commands / sizeof *commands; bit++)
        if (option->commands >> bit & 1)
            pzl_put_text(list, NULL, commands[bit]);
}

static void add_options(pzl_job *job, pzl_node *entry, const char *name)
{
    pzl_node *options = pzl_put_list(entry, "options");
    for (struct registration *part = registry_first(job); (part = registration_search(part, name, NULL));
         part = part->next)
        for (const pzl_option *option = first_option(part->export); option; option = option_after(option))
            add_option(job, options, option);
}

static void add_type(pzl_job *job, pzl_node *list, const struct registration *registered)
{
    const pzl_type *type = registered->export->table;
    const pzl_line *line = pzl_interface(job, registered->export->name, PZL_LINE);
    pzl_node *entry = add_entry(list, registered);
    pzl_put_bool(entry, "generates", type->generate);
    pzl_put_bool(entry, "solves", type->solve);
    pzl_put_bool(entry, "draws", pzl_interface(job, registered->export->name, PZL_DRAW));
    pzl_put_bool(entry, "plays", pzl_interface(job, registered->export->name, PZL_PLAY));
    pzl_put_bool(entry, "edits", pzl_interface(job, registered->export->name, PZL_EDIT));
    pzl_put_text(entry, "example", line ? line->example : NULL);
    add_options(job, entry, registered->export->name);
}

static void add_format(pzl_job *job, pzl_node *list, const struct format *format)
{
    pzl_node *entry = add_entry(list, format->registered);
    pzl_put_bool(entry, "reads", format_reads(format));
    pzl_put_bool(entry, "writes", format_writes(format));
    if (format->codec)
        pzl_put_text(entry, "type", format->codec->type);
    pzl_put_bool(entry, "many", !format->codec || (format->codec->flags & PZL_CODEC_MANY));
    add_options(job, entry, format->name);
    pzl_node *suffixes = pzl_put_list(entry, "suffixes");
    for (const char *at = format->suffixes; *at; at += strspn(at, " ")) {
        pzl_put_span(suffixes, NULL, at, strcspn(at, " "));
        at += strcspn(at, " ");
    }
}

/* Puts a list into `installed` for each section, and its heading into `headings`. */
static pzl_result find_installed(pzl_job *job, pzl_node *installed, pzl_node *headings)
{
    pzl_node *types = pzl_put_list(installed, "types");
    pzl_node *formats = pzl_put_list(installed, "formats");
    pzl_put_text(headings, "types", "Puzzle types");
    pzl_put_text(headings, "formats", "Formats");
    pzl_node *commands = pzl_put_list(pzl_document(job), "commands");
    pzl_result result = PZL_DONE;
    struct registration *registered = registry_load(job, ROLE_ANY);
    for (; registered && result == PZL_DONE; registered = registered->next) {
        const pzl_export *export = registered->export;
        struct format format = format_of(registered);
        if (format.registered) {
            add_format(job, formats, &format);
        } else if (strcmp(export->interface, PZL_TYPE) == 0) {
            add_type(job, types, registered);
        } else if (strcmp(export->interface, PZL_COMMAND) == 0) {
            add_entry(commands, registered);
        } else if (strcmp(export->interface, PZL_INVENTORY) == 0 && !pzl_get(installed, export->name)) {
            pzl_put_text(headings, export->name, export->summary ? export->summary : export->name);
            result = ((const pzl_inventory *)export->table)->list(job, pzl_put_list(installed, export->name));
        }
    }
    pzl_put_copy(installed, "commands", commands);
    pzl_put_text(headings, "commands", "Added commands");
    registry_warn(job);
    return pzl_checked(job, result);
}

static void print_section(pzl_buffer *out, const char *heading, const pzl_node *list)
{
    if (pzl_count(list) > 0)
        pzl_print(out, "%s%s\n", pzl_buffer_length(out) ? "\n" : "", heading);
    for (size_t i = 0; i < pzl_count(list); i++) {
        const pzl_node *entry = pzl_item(list, i);
        pzl_print(out, "  %-17s ", pzl_text(pzl_get(entry, "name")));
        if (pzl_get(entry, "reads"))
            pzl_print(out, "%-5s %-6s ", pzl_bool(pzl_get(entry, "reads"), false) ? "read" : "",
                      pzl_bool(pzl_get(entry, "writes"), false) ? "write" : "");
        pzl_print(out, "%s\n", pzl_text(pzl_get(entry, "summary")));
    }
}

static pzl_result list(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    const char *only = pzl_text(pzl_item(arguments, 0));
    pzl_node *installed = pzl_document(job);
    pzl_node *headings = pzl_document(job);
    pzl_result result = find_installed(job, installed, headings);
    if (result != PZL_DONE)
        return result;
    if (pzl_count(arguments) > 1 || (only && !pzl_get(installed, only))) {
        pzl_buffer *names = pzl_buffer_new(job);
        for (size_t i = 0; i < pzl_count(installed); i++)
            pzl_print(names, "%s, ", pzl_key(installed, i));
        return pzl_usage(job, "list takes one of %sor nothing", pzl_buffer_text(names));
    }
    if (pzl_option_given(job, "json")) {
        pzl_append_json(out, only ? pzl_get(installed, only) : installed);
        pzl_append_text(out, "\n");
        return PZL_DONE;
    }
    for (size_t i = 0; i < pzl_count(installed); i++)
        if (!only || strcmp(only, pzl_key(installed, i)) == 0)
            print_section(out, pzl_text(pzl_get(headings, pzl_key(installed, i))), pzl_item(installed, i));
    return PZL_DONE;
}

static const pzl_command command = {
    .size = sizeof command,
    .usage = "Usage: pzl list [types|formats|commands|SECTION] [--json]\n\n"
             "Shows what is installed, and warns of any module that had to be skipped.\n\n"
             "Examples:\n"
             "  pzl list\n"
             "  PZL_PLUGIN_PATH=build pzl list types --json\n",
    .run = list,
};

const pzl_export list_command = PZL_EXPORT(.interface = PZL_COMMAND, .name = "list", .table = &command);
