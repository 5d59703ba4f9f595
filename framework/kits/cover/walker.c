#include "walker.h"

#include <pzl/cpu.h>

enum { CHUNKS_PER_STEP = 32 };

/*
 * Leaving a cell empty rules out little, so optional cells are looked at only when no other item is left. But where
 * few of them can stay empty, they are nearly as good as required ones.
 */
enum { FEW_GAPS = 8 };

static void fill_bits(uint64_t *words, size_t bits)
{
    for (size_t word = 0; word < words_for(bits); word++)
        words[word] = word < bits / WORD_BITS ? UINT64_MAX : bit_of(bits) - 1;
}

bool cover_walker_create(pzl_job *job, const pzl_cover *cover, struct walker *walker)
{
    *walker = (struct walker){.cover = cover, .open_count = cover->cell_count};
    for (uint32_t kind = 0; kind < cover->kind_count; kind++)
        walker->kinds_left += cover->kinds[kind].max > 0;
    walker->live = pzl_alloc(job, words_for(cover->placement_count) + 1, sizeof *walker->live);
    walker->open = pzl_alloc(job, words_for(cover->cell_count) + 1, sizeof *walker->open);
    walker->used = pzl_alloc(job, cover->kind_count + 1, sizeof *walker->used);
    walker->path = pzl_alloc(job, cover->cell_count + 1, sizeof *walker->path);
    walker->trail_mark = pzl_alloc(job, cover->cell_count + 1, sizeof *walker->trail_mark);
    walker->trail = pzl_alloc(job, cover->placement_count + 1, sizeof *walker->trail);
    if (!walker->live || !walker->open || !walker->used || !walker->path || !walker->trail_mark || !walker->trail)
        return false;
    fill_bits(walker->live, cover->placement_count);
    fill_bits(walker->open, cover->cell_count);
    walker->first_open = cover_walker_next_open(walker, 0);
    return true;
}

uint32_t cover_walker_next_open(const struct walker *walker, uint32_t cell)
{
    size_t words = words_for(walker->cover->cell_count);
    uint64_t wanted = -bit_of(cell);
    for (size_t word = cell / WORD_BITS; word < words; word++, wanted = UINT64_MAX) {
        if (walker->open[word] & wanted)
            return (uint32_t)word * WORD_BITS + lowest_bit(walker->open[word] & wanted);
    }
    return PZL_COVER_NONE;
}

/* Every entry on the trail holds a placement that no other does, which bounds its length. */
static void rule_out(struct walker *walker, const struct chunk *chunk, const struct chunk *end)
{
    uint64_t *live = walker->live;
    struct chunk *trail = walker->trail + walker->trail_length;
    for (; chunk < end; chunk++) {
        uint64_t lost = live[chunk->word] & chunk->bits;
        live[chunk->word] ^= lost;
        *trail = (struct chunk){lost, chunk->word};
        trail += lost != 0;
    }
    walker->trail_length = (uint32_t)(trail - walker->trail);
}

static const struct chunk *column(const pzl_cover *cover, uint32_t item)
{
    return cover->columns + cover->column_start[item];
}

static void restore(struct walker *walker, uint32_t trail_length)
{
    for (uint32_t i = trail_length; i < walker->trail_length; i++)
        walker->live[walker->trail[i].word] |= walker->trail[i].bits;
    walker->trail_length = trail_length;
}

static void rule_out_words(struct walker *walker, const uint64_t *words, uint32_t count)
{
    uint64_t *live = walker->live;
    struct chunk *trail = walker->trail + walker->trail_length;
    for (uint32_t word = 0; word < count; word++) {
        uint64_t lost = live[word] & words[word];
        live[word] ^= lost;
        *trail = (struct chunk){lost, word};
        trail += lost != 0;
    }
    walker->trail_length = (uint32_t)(trail - walker->trail);
}

void cover_walker_lay(struct walker *walker, uint32_t placement)
{
    const pzl_cover *cover = walker->cover;
    uint32_t kind = cover->kind_of[placement];
    walker->trail_mark[walker->depth] = walker->trail_length;
    walker->path[walker->depth++] = placement;
    for (uint32_t i = 0; i < cover_size(cover, placement); i++) {
        uint32_t cell = cover_cells(cover, placement)[i];
        walker->open[cell / WORD_BITS] ^= bit_of(cell);
        if (!cover->overlaps)
            rule_out(walker, column(cover, cell), column(cover, cell + 1));
    }
    uint32_t words = (uint32_t)words_for(cover->placement_count);
    if (cover->overlaps)
        rule_out_words(walker, cover->overlaps + (size_t)placement * words, words);
    walker->open_count -= cover_size(cover, placement);
    walker->first_open = cover_walker_next_open(walker, walker->first_open);
    if (++walker->used[kind] == cover->kinds[kind].max) {
        walker->kinds_left--;
        rule_out(walker, column(cover, cover->cell_count + kind), column(cover, cover->cell_count + kind + 1));
    }
}

void cover_walker_lift(struct walker *walker)
{
    const pzl_cover *cover = walker->cover;
    uint32_t placement = walker->path[--walker->depth];
    uint32_t kind = cover->kind_of[placement];
    const uint32_t *cells = cover_cells(cover, placement);
    restore(walker, walker->trail_mark[walker->depth]);
    for (uint32_t i = 0; i < cover_size(cover, placement); i++)
        walker->open[cells[i] / WORD_BITS] ^= bit_of(cells[i]);
    walker->open_count += cover_size(cover, placement);
    walker->first_open = cells[0] < walker->first_open ? cells[0] : walker->first_open;
    walker->kinds_left += walker->used[kind]-- == cover->kinds[kind].max;
}

void cover_walker_ban(struct walker *walker, uint32_t placement)
{
    const struct chunk single[] = {{bit_of(placement), placement / WORD_BITS}};
    rule_out(walker, single, single + 1);
}

uint32_t cover_walker_options(const struct walker *walker, uint32_t item, uint32_t *options)
{
    uint32_t count = 0;
    for (const struct chunk *chunk = column(walker->cover, item); chunk < column(walker->cover, item + 1); chunk++) {
        for (uint64_t bits = walker->live[chunk->word] & chunk->bits; bits; bits &= bits - 1, count++) {
            if (options)
                options[count] = chunk->word * WORD_BITS + lowest_bit(bits);
        }
    }
    return count;
}

static bool may_stay_empty(const struct walker *walker, uint32_t cell)
{
    const pzl_cover *cover = walker->cover;
    return cover_has_gap(cover, cell) && walker_is_live(walker, cover_gap_at(cover, cell));
}

bool cover_walker_must_cover(const struct walker *walker, uint32_t item)
{
    const pzl_cover *cover = walker->cover;
    if (item < cover->cell_count)
        return (walker->open[item / WORD_BITS] & bit_of(item)) && !may_stay_empty(walker, item);
    const struct kind *kind = &cover->kinds[item - cover->cell_count];
    return kind->min == kind->max && walker->used[item - cover->cell_count] + 1 == kind->max;
}

/* The best item so far. */
struct survey {
    uint32_t item, fits;
    uint32_t chunks_read;
    uint32_t stranded; /* optional cells that only the gap fits */
};

/*
 * Counts up to `enough`, from the end, where live placements last longest. Few bits are set by the time a search spends
 * long anywhere, so it steps through them, which the compiler makes a population count where the CPU has one.
 */
static uint32_t count_fits(const struct walker *walker, uint32_t item, uint32_t enough, struct survey *survey)
{
    const struct chunk *first = column(walker->cover, item);
    const struct chunk *end = column(walker->cover, item + 1);
    const struct chunk *chunk = end;
    uint32_t fits = 0;
    while (chunk > first && fits < enough) {
        chunk--;
        for (uint64_t bits = walker->live[chunk->word] & chunk->bits; bits; bits &= bits - 1)
            fits++;
    }
    survey->chunks_read += (uint32_t)(end - chunk) + fits + 1;
    return fits;
}

static void consider(struct survey *survey, uint32_t item, uint32_t fits)
{
    if (fits < survey->fits) {
        survey->item = item;
        survey->fits = fits;
    }
}

/* Looks at the open cells that are representative, or else at the other open cells. */
static void survey_cells(const struct walker *walker, bool representative, struct survey *survey)
{
    const pzl_cover *cover = walker->cover;
    uint32_t window = cover->cell_count <= WHOLE_BOARD_CELLS ? WHOLE_BOARD_CELLS : WINDOW_CELLS;
    for (size_t word = walker->first_open / WORD_BITS; word < words_for(cover->cell_count); word++) {
        uint64_t cells =
            walker->open[word] & (representative ? cover->representative[word] : ~cover->representative[word]);
        for (; cells; cells &= cells - 1) {
            uint32_t cell = (uint32_t)word * WORD_BITS + lowest_bit(cells);
            if (survey->fits <= 1 || (cell - walker->first_open >= window && survey->item != PZL_COVER_NONE))
                return;
            uint32_t fits = count_fits(walker, cell, survey->fits, survey);
            if (!representative && fits == 1 && may_stay_empty(walker, cell))
                survey->stranded++;
            else
                consider(survey, cell, fits);
        }
    }
}

static bool has_few_gaps(const struct walker *walker)
{
    const pzl_cover *cover = walker->cover;
    uint32_t most = cover->kinds[cover->gap].max;
    return walker->used[cover->gap] == most || most * FEW_GAPS <= cover->cell_count - cover->required_count;
}

static void survey_kinds(const struct walker *walker, struct survey *survey)
{
    const pzl_cover *cover = walker->cover;
    for (uint32_t kind = 0; kind < cover->kind_count && survey->fits > 0; kind++) {
        uint32_t item = cover->cell_count + kind;
        if (cover_walker_must_cover(walker, item))
            consider(survey, item, count_fits(walker, item, survey->fits, survey));
        else if (walker->used[kind] < cover->kinds[kind].min && count_fits(walker, item, 1, survey) == 0)
            consider(survey, item, 0);
    }
}

static struct choice choose(const struct walker *walker)
{
    const pzl_cover *cover = walker->cover;
    struct survey survey = {.item = PZL_COVER_NONE, .fits = UINT32_MAX};
    survey_cells(walker, true, &survey);
    survey_kinds(walker, &survey);
    if (cover->gap != PZL_COVER_NONE && (survey.item == PZL_COVER_NONE || has_few_gaps(walker)))
        survey_cells(walker, false, &survey);
    struct choice choice = {survey.item == PZL_COVER_NONE ? SOLVED : BRANCH, survey.item,
                            1 + survey.chunks_read / CHUNKS_PER_STEP};
    if (survey.fits == 0 ||
        (survey.stranded > 0 && survey.stranded > cover->kinds[cover->gap].max - walker->used[cover->gap]))
        choice.verdict = DEAD_END;
    return choice;
}

#ifdef __x86_64__
PZL_AVX2 __attribute__((flatten)) static struct choice choose_with_avx2(const struct walker *walker)
{
    return choose(walker);
}
#endif

struct choice cover_walker_choose(const struct walker *walker)
{
    return PZL_IF_AVX2(choose_with_avx2, choose)(walker);
}

bool cover_walker_is_stuck(const struct walker *walker)
{
    const pzl_cover *cover = walker->cover;
    struct survey survey = {.item = PZL_COVER_NONE, .fits = 1};
    for (size_t word = 0; word < words_for(cover->cell_count); word++) {
        for (uint64_t cells = walker->open[word] & cover->representative[word]; cells; cells &= cells - 1) {
            if (count_fits(walker, (uint32_t)word * WORD_BITS + lowest_bit(cells), 1, &survey) == 0)
                return true;
        }
    }
    survey_kinds(walker, &survey);
    return survey.fits == 0;
}
