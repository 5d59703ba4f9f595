#include "model/legality.h"

#include "model/layout.h"

struct inspection {
    pzl_job *job;
    const struct facelets *facelets;
    const pzl_node *where;
    const char *prefix; /* NULL to report nothing */
    pzl_result result;
    const struct layout *layout;
    pzl_perm_piece *pieces;
};

static const char *const KIND_NAMES[KINDS] = {"corner", "edge", "centre", "wing", "centre"};

static void report(struct inspection *inspection, const char *code, const char *entry, const char *message)
{
    inspection->result = PZL_WRONG;
    if (inspection->prefix)
        pzl_report(inspection->job, PZL_FINDING(.code = code, .node = inspection->where, .entry = entry), "%s%s",
                   inspection->prefix, message);
}

static const char *first_sticker_of(const struct inspection *inspection, int colour)
{
    const struct stickers *cube = &inspection->facelets->stickers;
    int facelet = 0;
    while (cube->colours[facelet] != colour)
        facelet++;
    return pzl_format(inspection->job, "row %d, column %d of the %c face", facelet / cube->size % cube->size + 1,
                      facelet % cube->size + 1, FACE_LETTERS[facelet / (cube->size * cube->size)]);
}

static void check_colours(struct inspection *inspection)
{
    const struct facelets *facelets = inspection->facelets;
    pzl_job *job = inspection->job;
    int wanted = facelets->stickers.size * facelets->stickers.size;
    if (facelets->colours < FACES || facelets->colours > FACES + 2) {
        report(inspection, "colour-count", NULL,
               pzl_format(job, "a cube has 6 colours, and this one has %d", facelets->colours));
        return;
    }
    for (int colour = 0; colour < facelets->colours; colour++) {
        int count = facelets_count(facelets, colour);
        const char *letter = facelets->letters[colour];
        if (count == 1 && facelets->colours > FACES)
            report(inspection, "colour-count", NULL,
                   pzl_format(job, "\"%s\" at %s is none of the six colours", letter,
                              first_sticker_of(inspection, colour)));
        else if (count != wanted)
            report(inspection, "colour-count", NULL,
                   pzl_format(job, "there are %d stickers of colour %s, not %d", count, letter, wanted));
    }
}

static int colour_at(const struct inspection *inspection, size_t place, int side)
{
    return inspection->facelets->stickers.colours[inspection->layout->places[place].stickers[side]];
}

static const char *name_of(const struct inspection *inspection, size_t place)
{
    return layout_name(inspection->job, inspection->layout, place);
}

static void check_centres(struct inspection *inspection)
{
    const struct layout *layout = inspection->layout;
    const char *const *letters = inspection->facelets->letters;
    for (size_t place = layout->first[KIND_FIXED_CENTRE]; place < layout->first[KIND_WING]; place++)
        for (size_t other = place + 1; other < layout->first[KIND_WING]; other++)
            if (colour_at(inspection, place, 0) == colour_at(inspection, other, 0))
                report(inspection, "centres", NULL,
                       pzl_format(inspection->job, "the centres of the %s and %s faces both have colour %s",
                                  name_of(inspection, place), name_of(inspection, other),
                                  letters[colour_at(inspection, place, 0)]));
    for (size_t first = layout->first[KIND_CENTRE]; first < layout->count; first += ORBIT) {
        int counts[FACES] = {0};
        for (size_t place = first; place < first + ORBIT; place++)
            counts[colour_at(inspection, place, 0)]++;
        for (int colour = 0; colour < FACES; colour++)
            if (counts[colour] > ORBIT / FACES)
                report(inspection, "centres", name_of(inspection, first),
                       pzl_format(inspection->job, "of the centres that can get to %s, %d have colour %s, not %d",
                                  name_of(inspection, first), counts[colour], letters[colour], ORBIT / FACES));
    }
}

/* The colours at a place, as they were typed. */
static const char *colours_at(const struct inspection *inspection, size_t place, const char *between)
{
    pzl_buffer *colours = pzl_buffer_new(inspection->job);
    for (int side = 0; side < inspection->layout->places[place].sides; side++)
        pzl_print(colours, "%s%s", side > 0 ? between : "",
                  inspection->facelets->letters[colour_at(inspection, place, side)]);
    return pzl_buffer_text(colours);
}

static void report_impossible(struct inspection *inspection, size_t place)
{
    enum kind kind = inspection->layout->places[place].kind;
    const char *name = name_of(inspection, place);
    report(inspection, "bad-piece", name,
           pzl_format(inspection->job, "the %s at %s shows the colours %s, which no %s has%s", KIND_NAMES[kind], name,
                      colours_at(inspection, place, " "), KIND_NAMES[kind],
                      kind == KIND_CORNER ? " in that order" : ""));
}

static void check_pieces_exist(struct inspection *inspection)
{
    const struct stickers *cube = &inspection->facelets->stickers;
    uint8_t scheme[FACES];
    if (!stickers_scheme(cube, scheme)) {
        report_impossible(inspection, CORNER_DBL);
        return;
    }
    for (size_t place = 0; place < inspection->layout->first[KIND_CENTRE]; place++) {
        inspection->pieces[place] = layout_piece(inspection->layout, cube, place);
        if (inspection->pieces[place].number == NOT_A_PIECE)
            report_impossible(inspection, place);
    }
}

/* A wing that is flipped in its place shows the colours of its mirror image, and so is there twice. */
static void check_pieces_differ(struct inspection *inspection)
{
    const struct layout *layout = inspection->layout;
    for (size_t place = 0; place < layout->first[KIND_CENTRE]; place++) {
        enum kind kind = layout->places[place].kind;
        for (size_t other = place; other-- > layout->places[place].first;) {
            if (inspection->pieces[other].number != inspection->pieces[place].number)
                continue;
            report(inspection, "bad-piece", name_of(inspection, place),
                   pzl_format(inspection->job, "the %s %s is there twice, at %s and at %s%s",
                              colours_at(inspection, other, ""), KIND_NAMES[kind], name_of(inspection, other),
                              name_of(inspection, place), kind == KIND_WING ? "; one of them may be flipped" : ""));
            break;
        }
    }
}

/* The piece is named only if it is the one of its kind that is not solved. Otherwise turning any would mend the sum. */
static void report_turned(struct inspection *inspection, enum kind kind, const char *code, const char *fault,
                          const char *remedy)
{
    size_t unsolved = 0;
    size_t last = 0;
    for (size_t place = inspection->layout->first[kind]; place < inspection->layout->first[kind + 1]; place++) {
        if (inspection->pieces[place].number != place || inspection->pieces[place].turn != 0) {
            unsolved++;
            last = place;
        }
    }
    const char *name = unsolved == 1 ? name_of(inspection, last) : NULL;
    report(inspection, code, name,
           name ? pzl_format(inspection->job, "the %s at %s is %s", KIND_NAMES[kind], name, fault)
                : pzl_format(inspection->job, "one %s is %s; %s", KIND_NAMES[kind], fault, remedy));
}

static int total_turn(const struct inspection *inspection, enum kind kind)
{
    int total = 0;
    for (size_t place = inspection->layout->first[kind]; place < inspection->layout->first[kind + 1]; place++)
        total += inspection->pieces[place].turn;
    return total;
}

/* Wings and alike centres can be put in any order, so only the corners and the middle edges have sums to keep. */
static void check_sums(struct inspection *inspection)
{
    int twist = total_turn(inspection, KIND_CORNER) % 3;
    if (twist == 1)
        report_turned(inspection, KIND_CORNER, "twist", "twisted clockwise", "twist any one anticlockwise");
    if (twist == 2)
        report_turned(inspection, KIND_CORNER, "twist", "twisted anticlockwise", "twist any one clockwise");
    if (total_turn(inspection, KIND_EDGE) % 2 != 0)
        report_turned(inspection, KIND_EDGE, "flip", "flipped", "flip any one back");
    bool odd = false;
    for (size_t place = 0; place < CORNERS + EDGES && inspection->layout->size % 2 == 1; place++)
        for (size_t other = inspection->layout->places[place].first; other < place; other++)
            odd ^= inspection->pieces[other].number > inspection->pieces[place].number;
    if (odd)
        report(inspection, "parity", NULL, "two pieces have changed places; exchange any two edges or any two corners");
}

static void check_pieces(struct inspection *inspection)
{
    static void (*const checks[])(struct inspection *) = {check_colours, check_centres, check_pieces_exist,
                                                          check_pieces_differ};
    inspection->result = layout_of(inspection->job, inspection->facelets->stickers.size, &inspection->layout);
    if (inspection->result != PZL_DONE)
        return;
    inspection->pieces = pzl_alloc(inspection->job, inspection->layout->count, sizeof *inspection->pieces);
    inspection->result = inspection->pieces ? PZL_DONE : PZL_NO_MEMORY;
    for (size_t i = 0; i < sizeof checks / sizeof *checks && inspection->result == PZL_DONE; i++)
        checks[i](inspection);
}

bool legality_has_sound_pieces(pzl_job *job, const struct facelets *facelets)
{
    struct inspection inspection = {.job = job, .facelets = facelets};
    check_pieces(&inspection);
    return inspection.result == PZL_DONE;
}

pzl_result legality_check(pzl_job *job, const struct facelets *facelets, const pzl_node *where, const char *prefix)
{
    struct inspection inspection = {.job = job, .facelets = facelets, .where = where, .prefix = prefix};
    check_pieces(&inspection);
    if (inspection.result == PZL_DONE)
        check_sums(&inspection);
    return inspection.result;
}
