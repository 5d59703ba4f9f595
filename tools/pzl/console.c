#include "console.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_COLUMNS = 80, DELETE = 0x7F, C1_LEAD = 0xC2, C1_END = 0xA0 };

static const char replacement_character[] = "\xEF\xBF\xBD";

static bool is_capable_terminal(FILE *stream)
{
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

bool console_has_colour(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && is_capable_terminal(stream);
}

int console_columns(FILE *stream)
{
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col ? size.ws_col : USUAL_COLUMNS;
}

/* Writes bytes with each control, other than those in `allowed`, replaced. */
static void write_safely(FILE *stream, const char *bytes, size_t length, const char *allowed)
{
    for (size_t at = 0; at < length; at++) {
        unsigned char byte = (unsigned char)bytes[at];
        bool high_control = byte == C1_LEAD && at + 1 < length && (unsigned char)bytes[at + 1] < C1_END;
        bool lone_return = byte == '\r' && (at + 1 == length || bytes[at + 1] != '\n');
        if ((byte >= ' ' && byte != DELETE && !high_control) || (byte && !lone_return && strchr(allowed, byte)))
            (void)putc(byte, stream);
        else
            (void)fputs(byte == '\n' || byte == '\t' ? " " : replacement_character, stream);
        at += high_control;
    }
}

void console_print_safely(FILE *stream, const char *text)
{
    write_safely(stream, text, text ? strlen(text) : 0, "");
}

static void clear_progress(struct console *console)
{
    if (console->progress_shown)
        (void)fputs("\r\033[K", stderr);
    (void)fflush(stderr);
    console->progress_shown = false;
}

/* A reader that has gone away, as `head` does, is nothing to complain of. */
static bool output_is_sound(struct console *console)
{
    if (ferror(stdout) && !console->failed && errno != EPIPE)
        (void)fprintf(stderr, "pzl: error: cannot write to standard output: %s\n", strerror(errno));
    console->failed |= ferror(stdout) != 0;
    return !console->failed;
}

static bool output(void *context, const void *bytes, size_t length)
{
    struct console *console = context;
    if (console->diverted) {
        pzl_append(console->diverted, bytes, length);
        return true;
    }
    if (console->terminal && length > 0)
        clear_progress(console);
    if (length == 0)
        (void)fflush(stdout);
    else if (console->terminal && !console->drawing)
        write_safely(stdout, bytes, length, "\n\r\t");
    else
        (void)fwrite(bytes, 1, length, stdout);
    return output_is_sound(console);
}

/* Makes way for a line, keeping the order of the two streams where they go to one place. */
static FILE *begin_line(struct console *console, FILE *stream)
{
    if (stream == stderr)
        output(console, "", 0);
    clear_progress(console);
    return stream;
}

static void print_severity(FILE *stream, const char *severity)
{
    const char *colour = *severity == 'e' ? "1;31" : *severity == 'w' ? "1;35" : "1;36";
    if (console_has_colour(stream))
        (void)fprintf(stream, "\033[%sm%s:\033[0m ", colour, severity);
    else
        (void)fprintf(stream, "%s: ", severity);
}

static const char *field(const pzl_node *map, const char *key)
{
    return pzl_text(pzl_get(map, key));
}

static void print_place(FILE *stream, const pzl_node *report, const pzl_node *finding)
{
    const char *file = field(finding, "file") ? field(finding, "file") : field(report, "file");
    console_print_safely(stream, file ? file : "pzl");
    if (field(finding, "line"))
        (void)fprintf(stream, ":%s", field(finding, "line"));
    if (field(finding, "column"))
        (void)fprintf(stream, ":%s", field(finding, "column"));
    (void)fputs(": ", stream);
}

/* Without a line, only its number tells which puzzle of a file is meant. */
static void print_message(FILE *stream, const pzl_node *report, const pzl_node *finding, const char *message)
{
    long long index = pzl_int(pzl_get(report, "index"), 0);
    if (index > 0 && !field(finding, "line") && !field(finding, "file"))
        (void)fprintf(stream, "puzzle %lld: ", index + 1);
    console_print_safely(stream, message);
}

static void print_report(FILE *stream, const pzl_node *report)
{
    const pzl_node *findings = pzl_get(report, "findings");
    for (size_t i = 0; i < pzl_count(findings); i++) {
        const pzl_node *finding = pzl_item(findings, i);
        print_place(stream, report, finding);
        print_severity(stream, field(finding, "severity"));
        print_message(stream, report, finding, field(finding, "message"));
        (void)fprintf(stream, " [%s]\n", field(finding, "code"));
    }
    const pzl_node *notes = pzl_get(report, "notes");
    for (size_t i = 0; i < pzl_count(notes); i++) {
        print_place(stream, report, NULL);
        print_severity(stream, "note");
        print_message(stream, report, NULL, pzl_text(pzl_item(notes, i)));
        (void)putc('\n', stream);
    }
}

static void report(void *context, const pzl_node *tree)
{
    struct console *console = context;
    bool json = pzl_run_has(console->run, "json");
    if (!json && pzl_count(pzl_get(tree, "findings")) == 0 && !pzl_get(tree, "notes"))
        return;
    FILE *stream = begin_line(console, console->verifying && !pzl_get(tree, "skipped") ? stdout : stderr);
    if (json) {
        pzl_truncate(console->json, 0);
        pzl_append_json(console->json, tree);
        (void)fprintf(stream, "%s\n", pzl_buffer_text(console->json));
    } else {
        print_report(stream, tree);
    }
    (void)fflush(stderr);
}

static void message(void *context, const char *severity, const char *text)
{
    FILE *stream = begin_line(context, stderr);
    if (severity) {
        (void)fputs("pzl: ", stream);
        print_severity(stream, severity);
    }
    console_print_safely(stream, text);
    (void)putc('\n', stream);
    (void)fflush(stream);
}

static void progress(void *context, const char *text)
{
    struct console *console = context;
    size_t room = (size_t)console_columns(stderr) - 1;
    size_t length = 0;
    for (size_t letters = 0; text[length] && letters < room; letters++)
        length += pzl_letter_size(text + length);
    (void)putc('\r', stderr);
    write_safely(stderr, text, length, "");
    (void)fputs("\033[K", stderr);
    (void)fflush(stderr);
    console->progress_shown = true;
}

pzl_listener console_listener(struct console *console)
{
    static char error_buffer[BUFSIZ];
    (void)setvbuf(stderr, error_buffer, _IOFBF, sizeof error_buffer);
    console->terminal = isatty(STDOUT_FILENO);
    return (pzl_listener){.size = sizeof(pzl_listener),
                          .context = console,
                          .terminal = console->terminal,
                          .output = output,
                          .report = report,
                          .message = message,
                          .progress = is_capable_terminal(stderr) ? progress : NULL};
}

bool console_close(struct console *console)
{
    bool sound = output(console, "", 0);
    clear_progress(console);
    return sound;
}
