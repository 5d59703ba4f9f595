/* A recursive descent over this grammar, which spells out each bracket as soon as it closes:
 *
 *     sequence = { move | "(" sequence ")" repeat | "[" pair "]" repeat }
 *     pair     = sequence [ ("," | ":") pair ]
 */
#include <pzl/kits/permutation.h>

#include <string.h>

#define DIGITS "0123456789"

struct parser {
    pzl_job *job;
    const pzl_perm_notation *notation;
    const char *text;
    const char *at;
    const pzl_node *where;
    const char *what;
    pzl_perm_word word;
    size_t capacity;
};

size_t pzl_perm_prime(const char *text)
{
    static const uint32_t primes[] = {'\'', '`', 0xB4, 0x2B9, 0x2BC, 0x2018, 0x2019, 0x201B, 0x2032, 0x2035, 0xFF07};
    uint32_t letter = 0;
    size_t bytes = pzl_code_point(text, &letter);
    for (size_t i = 0; i < sizeof primes / sizeof *primes; i++)
        if (letter == primes[i])
            return bytes;
    return 0;
}

bool pzl_perm_names_rotation(const char *name)
{
    size_t face = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return face > 0 ? strcmp(name + face, "v") == 0 : *name && strchr("xyz", *name) && !name[1];
}

static pzl_result fail(struct parser *parser, const char *place, const char *code, const char *message)
{
    if (!parser->what)
        return PZL_MALFORMED;
    size_t line = 1;
    size_t column = 1;
    for (const char *at = parser->text; at < place; at++) {
        bool continues_a_character = (*at & 0xC0) == 0x80;
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + !continues_a_character;
    }
    pzl_finding *finding = PZL_FINDING(.code = code, .node = parser->where);
    /* In a document, quotes and indentation hide where a text's characters stand. */
    if (pzl_kind_of(parser->where) == PZL_MAP && pzl_line_of(parser->where) > 0) {
        finding->line = pzl_line_of(parser->where) + line - 1;
        finding->column = column;
    }
    return pzl_report(parser->job, finding, "%scolumn %zu of %s: %s",
                      line > 1 ? pzl_format(parser->job, "line %zu, ", line) : "", column, parser->what, message);
}

static bool take(struct parser *parser, const char *word)
{
    size_t bytes = strlen(word);
    if (strncmp(parser->at, word, bytes) != 0)
        return false;
    parser->at += bytes;
    return true;
}

static bool take_prime(struct parser *parser)
{
    size_t bytes = pzl_perm_prime(parser->at);
    parser->at += bytes;
    return bytes > 0 || take(parser, "i");
}

/* The bytes of a length as solvers append it: (21), (21f), (18f*). */
static size_t length_note(const char *text)
{
    size_t digits = *text == '(' ? strspn(text + 1, DIGITS) : 0;
    if (digits == 0)
        return 0;
    size_t end = 1 + digits + strspn(text + 1 + digits, "fqhs*");
    return text[end] == ')' ? end + 1 : 0;
}

/* The bytes of a scramble's number in a list, as timers export it: "12. R U". */
static size_t list_number(const char *text)
{
    size_t start = strspn(text, " \t");
    size_t end = start + strspn(text + start, DIGITS);
    return end > start && (text[end] == '.' || text[end] == ')') ? end + 1 : 0;
}

/* The bytes of one space, comment or separator. Some solvers put a full stop between their two phases. */
static size_t ignored_bytes(const char *text, bool commas)
{
    if (text[0] == '/' && text[1] == '/')
        return strcspn(text, "\n");
    if (text[0] == '/' && text[1] == '*') {
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end + 2 - text) : 0;
    }
    if (*text == '.' || (commas && *text == ','))
        return 1;
    return *text == '(' ? length_note(text) : pzl_space_size(text);
}

static pzl_result append(struct parser *parser, pzl_perm_step step, const char *place)
{
    pzl_perm_word *word = &parser->word;
    if (word->count == PZL_PERM_MAX_STEPS)
        return fail(parser, place, "limit",
                    pzl_format(parser->job, "there are more than %d moves", PZL_PERM_MAX_STEPS));
    word->steps = pzl_grow(parser->job, word->steps, word->count, &parser->capacity, sizeof step);
    if (!word->steps)
        return PZL_NO_MEMORY;
    word->steps[word->count++] = step;
    return PZL_DONE;
}

static pzl_result append_inverse(struct parser *parser, size_t start, size_t end, const char *place)
{
    pzl_result result = PZL_DONE;
    while (end > start && result == PZL_DONE) {
        pzl_perm_step step = parser->word.steps[--end];
        result = append(parser, (pzl_perm_step){step.move, (int16_t)-step.power}, place);
    }
    return result;
}

static pzl_result not_a_move(struct parser *parser, size_t bytes, const char *advice)
{
    const char *typed = pzl_recast(parser->job, parser->at, bytes, PZL_PRINTABLE);
    if (!typed)
        return PZL_NO_MEMORY;
    return fail(parser, parser->at, "malformed", pzl_format(parser->job, "\"%.40s\" is not a move%s", typed, advice));
}

/* Applies what follows a closing bracket to the moves from `start` on. */
static pzl_result parse_repeat(struct parser *parser, size_t start)
{
    const char *place = parser->at;
    if (place[0] == 'x' && place[1] >= '2' && place[1] <= '9')
        return fail(parser, place, "malformed", "x may be a rotation or \"times\"; drop it, or put a space before it");
    bool reversed = take_prime(parser);
    bool has_sign = take(parser, "*") || take(parser, "\u00D7");
    size_t digits = strspn(parser->at, DIGITS);
    size_t times = digits > 0 || has_sign ? 0 : 1;
    for (size_t i = 0; i < digits && times <= PZL_PERM_MAX_STEPS; i++)
        times = 10 * times + (size_t)(parser->at[i] - '0');
    parser->at += digits;
    if (times == 0)
        return fail(parser, place, "malformed", "a group is repeated 1 or more times");
    size_t length = parser->word.count - start;
    if ((reversed || take_prime(parser)) && length > 0)
        pzl_perm_invert((pzl_perm_word){parser->word.steps + start, length});
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < (times - 1) * length && result == PZL_DONE; i++)
        result = append(parser, parser->word.steps[start + i], place);
    return result;
}

static pzl_result parse_sequence(struct parser *parser, int depth, bool in_pair);

static pzl_result parse_pair(struct parser *parser, int depth, bool after_comma)
{
    size_t first = parser->word.count;
    pzl_result result = parse_sequence(parser, depth, true);
    const char *place = parser->at;
    if (result != PZL_DONE || (*place != ',' && *place != ':'))
        return result;
    if (after_comma)
        return fail(parser, place, "malformed", "a commutator has two parts; use more brackets");
    size_t second = parser->word.count;
    parser->at++;
    result = parse_pair(parser, *place == ':' ? depth + 1 : depth, *place == ',');
    size_t end = parser->word.count;
    if (result == PZL_DONE)
        result = append_inverse(parser, first, second, place);
    if (result == PZL_DONE && *place == ',')
        result = append_inverse(parser, second, end, place);
    return result;
}

static pzl_result parse_brackets(struct parser *parser, int depth)
{
    const char *opening = parser->at++;
    size_t start = parser->word.count;
    bool square = *opening == '[';
    pzl_result result = square ? parse_pair(parser, depth + 1, false) : parse_sequence(parser, depth + 1, false);
    if (result != PZL_DONE)
        return result;
    if (!take(parser, square ? "]" : ")"))
        return fail(parser, opening, "malformed", square ? "\"[\" is not closed" : "\"(\" is not closed");
    return parse_repeat(parser, start);
}

/* The notation is asked first, since it may have moves that are written in brackets. */
static pzl_result parse_item(struct parser *parser, int depth)
{
    const char *start = parser->at;
    const char *advice = NULL;
    pzl_perm_step step = {0};
    size_t bytes = parser->notation->read_move(parser->notation->context, start, &step, &advice);
    if (bytes == 0 && (*start == '(' || *start == '['))
        return parse_brackets(parser, depth);
    if (bytes == 0 && (pzl_perm_prime(start) > 0 || strchr(DIGITS, *start)))
        advice = "; it must follow a letter directly";
    if (bytes == 0 || advice)
        return not_a_move(parser, bytes > 0 ? bytes : pzl_letter_size(start), advice ? advice : "");
    parser->at += bytes;
    return append(parser, step, start);
}

static pzl_result parse_sequence(struct parser *parser, int depth, bool in_pair)
{
    if (depth > PZL_PERM_MAX_NESTING)
        return fail(parser, parser->at - 1, "limit",
                    pzl_format(parser->job, "brackets nest more than %d deep", PZL_PERM_MAX_NESTING));
    pzl_result result = PZL_DONE;
    while (result == PZL_DONE && *parser->at && !strchr(in_pair ? ")],:" : ")]", *parser->at)) {
        size_t skipped = ignored_bytes(parser->at, !in_pair);
        parser->at += skipped;
        if (skipped == 0)
            result = parse_item(parser, depth);
    }
    return result;
}

pzl_result pzl_perm_read(pzl_job *job, const pzl_perm_notation *notation, const char *text, const pzl_node *where,
                         const char *what, pzl_perm_word *word)
{
    struct parser parser = {
        .job = job, .notation = notation, .text = text, .at = text + list_number(text), .where = where, .what = what};
    pzl_result result = parse_sequence(&parser, 0, false);
    if (result == PZL_DONE && *parser.at)
        result = fail(&parser, parser.at, "malformed", pzl_format(job, "\"%c\" closes nothing", *parser.at));
    *word = result == PZL_DONE ? parser.word : (pzl_perm_word){0};
    return result;
}
