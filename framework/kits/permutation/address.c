#include <pzl/kits/permutation.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define OLD_SITE "alg.cubing.net"
#define NEW_SITE "twizzle.net"

static bool is_at(const char *text, const char *site)
{
    text += strspn(text, " \t\n");
    const char *found = strstr(text, site);
    return found && (size_t)(found - text) < strcspn(text, "? \t\n");
}

bool pzl_perm_is_address(const char *text)
{
    return is_at(text, OLD_SITE) || is_at(text, NEW_SITE);
}

/* alg.cubing.net writes a space as _ and a prime as -, and so those two as entities. */
static const char *unescaped(pzl_job *job, const char *text)
{
    static const char *const escapes[][2] = {{"&#95;", "_"}, {"&#45;", "-"}, {"&#2b;", "+"}, {"_", " "}, {"-", "'"}};
    enum { ESCAPES = sizeof escapes / sizeof *escapes };
    pzl_buffer *plain = pzl_buffer_new(job);
    while (*text) {
        size_t i = 0;
        while (i < ESCAPES && strncmp(text, escapes[i][0], strlen(escapes[i][0])) != 0)
            i++;
        pzl_append(plain, i < ESCAPES ? escapes[i][1] : text, 1);
        text += i < ESCAPES ? strlen(escapes[i][0]) : 1;
    }
    return pzl_buffer_text(plain);
}

/* "" if the address has no such parameter. */
static const char *parameter(pzl_job *job, const char *address, const char *name)
{
    const char *at = address + strcspn(address, "?");
    while (*at && *at != '#' && (strncmp(at + 1, name, strlen(name)) != 0 || at[1 + strlen(name)] != '='))
        at += 1 + strcspn(at + 1, "&#");
    if (!*at || *at == '#')
        return "";
    pzl_buffer *value = pzl_buffer_new(job);
    for (at += strlen(name) + 2; *at && !strchr("&#\n", *at); at++) {
        char byte = (char)(*at == '+' ? ' ' : *at);
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            byte = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        pzl_append(value, byte ? &byte : "?", 1);
    }
    return is_at(address, OLD_SITE) ? unescaped(job, pzl_buffer_text(value)) : pzl_buffer_text(value);
}

const char *pzl_perm_expand_address(pzl_job *job, pzl_node *puzzle)
{
    const pzl_node *where = pzl_get(puzzle, "scramble");
    const char *address = pzl_text(where);
    bool is_old = is_at(address, OLD_SITE);
    const char *name = parameter(job, address, "puzzle");
    const char *setup = parameter(job, address, is_old ? "setup" : "setup-alg");
    const char *moves = parameter(job, address, "alg");
    const char *type = parameter(job, address, is_old ? "type" : "setup-anchor");
    if (*parameter(job, address, "puzzle-description"))
        return "";
    /* An algorithm is shown so that it ends where the setup does. Moves alone, shown from the start, are a scramble. */
    bool ends_at_setup = strcmp(type, "end") == 0 || strcmp(type, "alg") == 0 || strstr(type, "end-with-setup");
    if (ends_at_setup && *moves)
        pzl_put_format(puzzle, "scramble", "%s\n(%s\n)'", setup, moves);
    else
        pzl_put_text(puzzle, "scramble", *setup ? setup : moves);
    if (*moves && (*setup || ends_at_setup) && !pzl_has(puzzle, "solution"))
        pzl_set_place(pzl_put_text(puzzle, "solution", moves), pzl_line_of(where), pzl_column_of(where));
    return *name ? name : "3x3x3";
}

static void write_parameter(pzl_buffer *out, bool is_old, const char *name, const char *moves)
{
    if (moves && *moves)
        pzl_print(out, "&%s=", name);
    for (; moves && *moves; moves++) {
        if (*moves == ' ')
            pzl_append_text(out, is_old ? "_" : "+");
        else if (*moves == '\'')
            pzl_append_text(out, is_old ? "-" : "%27");
        else if (*moves == '+')
            pzl_append_text(out, "%2B");
        else if (*moves == '-' && is_old)
            pzl_append_text(out, "%26%2345%3B");
        else
            pzl_append(out, moves, 1);
    }
}

void pzl_perm_write_address(const pzl_node *puzzle, const char *name, const char *site, pzl_buffer *out)
{
    bool is_old = strcmp(site, OLD_SITE) == 0;
    const char *scramble = pzl_text(pzl_get(puzzle, "scramble"));
    const char *solution = pzl_text(pzl_find(puzzle, "solution.moves"));
    pzl_print(out, "https://%s/?puzzle=%s", is_old ? OLD_SITE : "alpha." NEW_SITE "/edit", name);
    write_parameter(out, is_old, is_old ? "setup" : "setup-alg", scramble);
    write_parameter(out, is_old, "alg", solution);
    if (!scramble)
        pzl_append_text(out, is_old ? "&type=alg" : "&setup-anchor=end");
}
