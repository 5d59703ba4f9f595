#include "model/pattern.h"

#include <string.h>
#include <strings.h>

/* What a step leaves open once its bottom is chosen. */
enum front { FRONT_AS_HELD, FRONT_NO_MATTER, FRONT_BEST };

/* With D below and F in front. Besides the faces and '.' for any colour, a sticker may be u (U or D), f (F or B),
 * r (R or L), g (not R or L) or s (not U or D). The last two are what an edge shows that needs no quarter of F or B. */
static const struct step {
    const char *name, *other_name;
    enum front front;
    const char *stickers;
} steps[] = {
    {"cross", "", FRONT_NO_MATTER, "....U.... ....R..R. ....F..F. .D.DDD.D. ....L..L. ....B..B."},
    {"x-cross", "xcross", FRONT_BEST, "....U.... ...RR.RR. ....FF.FF .DDDDD.D. ....L..L. ....B..B."},
    {"pair", "f2l-pair", FRONT_BEST, "....U.... ...RR.RR. ....FF.FF .DDDDD.D. ....L..L. ....B..B."},
    {"f2l", "", FRONT_NO_MATTER, "....U.... ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"},
    {"oll", "", FRONT_NO_MATTER, "UUUUUUUUU ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"},
    {"eo", "", FRONT_AS_HELD, ".g.gUg.g. .s.sRs.s. .s.gFg.s. .g.gDg.g. .s.sLs.s. .s.gBg.s."},
    {"eo-line", "eoline", FRONT_AS_HELD, ".g.gUg.g. .s.sRs.s. .s.gFg.F. .D.gDg.D. .s.sLs.s. .s.gBg.B."},
    {"domino", "dr", FRONT_NO_MATTER, "uuuuUuuuu ...rRr... ...fFf... uuuuDuuuu ...rLr... ...fBf..."},
    {"first-block", "fb", FRONT_AS_HELD, "......... ......... ...F..F.. D..D..D.. ...LLLLLL .....B..B"},
};

enum { ANY_FACE = -1 };

struct choice {
    const char *name;
    const struct step *step;
    int bottom, front;
};

void pattern_of_target(const struct stickers *target, struct pattern *pattern)
{
    pattern->allowed.size = target->size;
    pattern->is_whole = true;
    pattern->step = NULL;
    for (int i = 0; i < stickers_count(target->size); i++) {
        pattern->allowed.colours[i] = target->colours[i] < FACES ? (uint8_t)(1 << target->colours[i]) : ANY_COLOUR;
        pattern->is_whole &= target->colours[i] < FACES;
    }
}

bool pattern_is_held_any_way(const struct pattern *pattern)
{
    int size = pattern->allowed.size;
    for (int face = 0; face < FACES && size % 2 == 1; face++)
        if (pattern->allowed.colours[stickers_place(size, face * FACE_STICKERS + CENTRE)] == ANY_COLOUR)
            return false;
    return true;
}

int pattern_misses(const struct pattern *pattern, const struct stickers *cube, int *best)
{
    int fewest = MOST_STICKERS + 1;
    for (int way = 0; way < (pattern_is_held_any_way(pattern) ? WAYS_UP : 1) && fewest > 0; way++) {
        struct stickers held = stickers_held(cube, way);
        int misses = 0;
        for (int i = 0; i < stickers_count(cube->size); i++)
            misses += held.colours[i] >= FACES || !(pattern->allowed.colours[i] >> held.colours[i] & 1);
        *best = misses < fewest ? way : *best;
        fewest = misses < fewest ? misses : fewest;
    }
    return fewest;
}

bool patterns_hold(struct pattern_list patterns, const struct stickers *cube)
{
    for (size_t i = 0; i < patterns.count; i++)
        if (pattern_misses(&patterns.items[i], cube, &(int){0}) == 0)
            return true;
    return false;
}

/* The step as it is for a cube held in some way. `faces` gets the face at which each of the step's own is then. */
static void place_step(const struct step *step, int way, struct pattern *pattern, int faces[FACES])
{
    static const char letters[] = FACE_LETTERS "ufrgs.";
    static const uint8_t sets[] = {001, 002, 004, 010, 020, 040, 011, 044, 022, 055, 066, ANY_COLOUR};
    struct stickers solved = stickers_solved(3);
    struct stickers held = stickers_held(&solved, way);
    for (int face = 0; face < FACES; face++)
        faces[held.colours[face * FACE_STICKERS]] = face;
    struct stickers allowed = {.size = 3};
    for (int i = 0; i < stickers_count(3); i++) {
        uint8_t set = sets[strchr(letters, step->stickers[i + i / FACE_STICKERS]) - letters];
        for (int face = 0; face < FACES; face++)
            allowed.colours[i] |= (uint8_t)((set >> face & 1) << faces[face]);
    }
    pattern->allowed = stickers_held(&allowed, way);
}

static pzl_result build_choices(pzl_job *job, const void *context, const void **built)
{
    const struct choice *choice = context;
    const struct step *step = choice->step;
    struct pattern_list *patterns = pzl_alloc(job, 1, sizeof *patterns);
    struct pattern *items = pzl_alloc(job, WAYS_UP + 1, sizeof *items);
    if (!patterns || !items)
        return PZL_NO_MEMORY;
    bool takes_first = step->front == FRONT_AS_HELD && choice->bottom != ANY_FACE;
    for (int way = 0; way < WAYS_UP && !(takes_first && patterns->count > 0); way++) {
        struct pattern *pattern = &items[patterns->count];
        int faces[FACES] = {0};
        place_step(step, way, pattern, faces);
        bool wanted = (choice->bottom == ANY_FACE || faces[FACE_D] == choice->bottom) &&
                      (choice->front == ANY_FACE || faces[FACE_F] == choice->front);
        for (size_t i = 0; i < patterns->count && wanted; i++)
            wanted = !stickers_equal(&items[i].allowed, &pattern->allowed);
        pattern->step = pzl_format(job, "%s:%c%.*s", step->name, FACE_LETTERS[faces[FACE_D]],
                                   step->front != FRONT_NO_MATTER, &FACE_LETTERS[faces[FACE_F]]);
        patterns->count += wanted;
    }
    if (patterns->count == 1)
        items[0].step = pzl_format(job, "%s", choice->name);
    patterns->items = items;
    *built = patterns;
    return pzl_checked(job, PZL_DONE);
}

/* "any", a colour of the usual scheme, or the letter of the bottom and perhaps that of the front. */
static bool read_faces(const char *text, struct choice *choice)
{
    static const char *const colours[FACES] = {"white", "red", "green", "yellow", "orange", "blue"};
    choice->bottom = ANY_FACE;
    for (int face = 0; face < FACES; face++)
        if (strcasecmp(text, colours[face]) == 0)
            choice->bottom = face;
    if (choice->bottom != ANY_FACE || strcasecmp(text, "any") == 0)
        return true;
    size_t letters = strspn(text, FACE_LETTERS);
    if (letters == 0 || letters > 2 || text[letters])
        return false;
    choice->bottom = (int)strcspn(FACE_LETTERS, (char[]){text[0], 0});
    choice->front = letters == 2 ? (int)strcspn(FACE_LETTERS, text + 1) : ANY_FACE;
    return letters == 1 || choice->front % AXES != choice->bottom % AXES;
}

static bool read_choice(const char *name, struct choice *choice)
{
    size_t length = strcspn(name, ":");
    *choice = (struct choice){.name = name, .bottom = FACE_D, .front = ANY_FACE};
    for (const struct step *step = steps; step < steps + sizeof steps / sizeof *steps; step++)
        if ((strlen(step->name) == length && strncasecmp(name, step->name, length) == 0) ||
            (strlen(step->other_name) == length && strncasecmp(name, step->other_name, length) == 0))
            choice->step = step;
    return length > 0 && choice->step && (!name[length] || read_faces(name + length + 1, choice));
}

static pzl_result load_choices(pzl_job *job, const struct choice *choice, struct pattern_list *patterns)
{
    const char *key = pzl_format(job, "cube step %s", choice->name);
    const void *built = NULL;
    pzl_result result = *key ? pzl_shared(job, key, build_choices, choice, &built) : PZL_NO_MEMORY;
    if (result == PZL_DONE)
        *patterns = *(const struct pattern_list *)built;
    return result;
}

/* One more pair keeps those that are solved on the same cross. If none is left to solve, nothing is to do. */
static pzl_result keep_solved_pairs(pzl_job *job, const struct stickers *start, struct pattern_list *patterns)
{
    struct pattern_list all;
    struct choice every;
    read_choice("pair:any", &every);
    struct pattern *open = pzl_alloc(job, patterns->count, sizeof *open);
    pzl_result result = open ? load_choices(job, &every, &all) : PZL_NO_MEMORY;
    size_t count = 0;
    for (size_t i = 0; i < patterns->count && result == PZL_DONE; i++) {
        if (patterns_hold((struct pattern_list){&patterns->items[i], 1}, start))
            continue;
        struct pattern *pattern = memcpy(&open[count++], &patterns->items[i], sizeof *open);
        char bottom = 0;
        for (size_t other = 0; other < all.count; other++)
            if (stickers_equal(&all.items[other].allowed, &pattern->allowed))
                bottom = all.items[other].step[strlen("pair:")];
        for (const struct pattern *pair = all.items; pair < all.items + all.count; pair++) {
            bool is_kept =
                pair->step[strlen("pair:")] == bottom && patterns_hold((struct pattern_list){pair, 1}, start);
            for (int sticker = 0; is_kept && sticker < stickers_count(3); sticker++)
                pattern->allowed.colours[sticker] &= pair->allowed.colours[sticker];
        }
    }
    if (count > 0)
        *patterns = (struct pattern_list){open, count};
    return result;
}

pzl_result patterns_of_step(pzl_job *job, const char *name, const pzl_node *where, const struct stickers *start,
                            struct pattern_list *patterns)
{
    struct choice choice;
    if (!read_choice(name, &choice))
        return pzl_error(job, where, "malformed",
                         "\"%.40s\" is no step; there are " STEP_NAMES ", as in cross, cross:U, eo:DR or cross:any",
                         name);
    if (start->size != 3)
        return pzl_error(job, where, "malformed", "steps are for size 3; give a target with ? for other sizes");
    pzl_result result = load_choices(job, &choice, patterns);
    return result == PZL_DONE && strcmp(choice.step->name, "pair") == 0 ? keep_solved_pairs(job, start, patterns)
                                                                        : result;
}
