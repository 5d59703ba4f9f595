/* Ruin and recreate, under simulated annealing. A move takes a few words off the layout, along with all that hung on
 * them, and puts each missing word back where it adds most, give or take some noise. The canvas can only be unwound in
 * order, so the words that stay are put down afresh. That also drops any word whose neighbour only the departed made
 * legal. Several such chains run from different starts, and the best layout of any wins. */
#include "construct/layout.h"

#include "construct/temperature.h"

#include <pzl/hash.h>
#include <string.h>

enum {
    CHAINS = 2,
    MOST_RUINED = 5,
    BRIDGES_IN_A_ROW = 2,
    BRIDGE_TRIES = 12,
    MOVES_A_WORD = 3000, /* a short list is done with long before the steps are spent */
    NOISE = 32
};

/* Merit is counted in cells of area. */
static const double entry_merit = 2000;
static const double crossing_merit = 42;
static const double bridge_cost = 200;
static const double piece_cost = 600;
static const double repeat_cost = 1500; /* a new pattern is worth another piece, but not a word */
static const double letter_merit = 1.5; /* so that a choice from a dictionary is not all short words */
static const double oblong_cost = 0.5;
static const double first_temperature = 19;
static const double last_temperature = 8;

/* The bridges that have each letter: those of a letter run from starts[letter] to starts[letter + 1]. */
struct bridge_index {
    uint32_t *starts;
    uint32_t *words;
};

struct search {
    const struct layout_request *request;
    struct bridge_index bridges;
    struct layout bests[CHAINS];
};

struct chain {
    pzl_job *job;
    const struct layout_request *request;
    const struct bridge_index *bridges;
    struct canvas canvas;
    struct layout current;
    struct placement *staying;
    uint32_t *missing;
};

static bool index_bridges(pzl_job *job, const struct layout_request *request, struct bridge_index *index)
{
    size_t end = request->entry_count + request->bridge_count;
    index->starts = pzl_alloc(job, request->alphabet_size + 2, sizeof *index->starts);
    if (!index->starts)
        return false;
    for (size_t word = request->entry_count; word < end; word++)
        for (int position = 0; position < request->words[word].length; position++)
            index->starts[request->words[word].letters[position] + 2]++;
    for (size_t letter = 0; letter < request->alphabet_size; letter++)
        index->starts[letter + 2] += index->starts[letter + 1];
    index->words = pzl_alloc(job, index->starts[request->alphabet_size + 1] + 1, sizeof *index->words);
    if (!index->words)
        return false;
    for (size_t word = request->entry_count; word < end; word++)
        for (int position = 0; position < request->words[word].length; position++)
            index->words[index->starts[request->words[word].letters[position] + 1]++] = (uint32_t)word;
    return true;
}

static double box_cost(struct box box)
{
    double difference = box_rows(box) - box_columns(box);
    return box_rows(box) * box_columns(box) + oblong_cost * difference * difference;
}

static size_t entries_placed(const struct chain *chain)
{
    size_t count = 0;
    for (size_t i = 0; i < chain->canvas.count; i++)
        count += chain->canvas.placements[i].word < chain->request->entry_count;
    return count;
}

static uint64_t pattern_of(const struct canvas *canvas)
{
    enum { FIELD_BITS = 16 };
    struct box box = canvas_now(canvas)->box;
    uint64_t pattern = 0;
    for (const struct placement *at = canvas->placements; at < canvas->placements + canvas->count; at++) {
        uint64_t place = (uint64_t)(at->row - box.top) << FIELD_BITS | (uint64_t)(at->column - box.left);
        pattern += pzl_mix((place << FIELD_BITS | (uint64_t)canvas->words[at->word].length) << 1 | at->down);
    }
    return pattern;
}

static bool is_avoided(const struct chain *chain)
{
    uint64_t pattern = chain->request->avoided_count ? pattern_of(&chain->canvas) : 0;
    for (size_t i = 0; i < chain->request->avoided_count; i++)
        if (chain->request->avoided[i] == pattern)
            return true;
    return false;
}

static double merit_of(const struct chain *chain)
{
    const struct canvas_state *state = canvas_now(&chain->canvas);
    size_t entries = entries_placed(chain);
    double merit = entry_merit * (double)entries - bridge_cost * (double)(chain->canvas.count - entries);
    merit += crossing_merit * state->crossings;
    if (chain->request->wanted < chain->request->entry_count)
        merit += letter_merit * state->letters;
    if (is_avoided(chain))
        merit -= repeat_cost;
    return merit - piece_cost * state->pieces - box_cost(state->box);
}

/* Whether an end of the word would meet another word corner to corner. */
static bool touches_corner(const struct canvas *canvas, struct placement placement)
{
    ptrdiff_t along = placement.down ? canvas->side : 1;
    ptrdiff_t aside = placement.down ? 1 : canvas->side;
    const struct canvas_cell *first = &canvas->cells[(ptrdiff_t)placement.row * canvas->side + placement.column];
    const struct canvas_cell *last = first + (canvas->words[placement.word].length - 1) * along;
    for (ptrdiff_t side = -aside; side <= aside; side += 2 * aside)
        if ((first[side - along].uses && !first[side].uses) || (last[side + along].uses && !last[side].uses))
            return true;
    return false;
}

/* Separate pieces that touch look like one, and on a white sheet the gaps between them look like squares. */
static int crossings_at(struct chain *chain, struct placement placement)
{
    int crossings = canvas_crossings(&chain->canvas, placement);
    return crossings >= 0 && chain->request->islands && touches_corner(&chain->canvas, placement) ? -1 : crossings;
}

struct choice {
    struct placement placement;
    double merit;
};

static void consider(struct chain *chain, struct placement placement, struct choice *best)
{
    int crossings = crossings_at(chain, placement);
    if (crossings < 0)
        return;
    double merit = crossing_merit * crossings - box_cost(canvas_box_with(&chain->canvas, placement));
    uint64_t noise = (uint64_t)NOISE << 2 * chain->request->daring;
    if (merit + (double)noise <= best->merit)
        return;
    merit += (double)pzl_random(chain->job, noise);
    if (merit > best->merit)
        *best = (struct choice){placement, merit};
}

static bool take(struct chain *chain, const struct choice *choice)
{
    if (isinf(choice->merit))
        return false;
    canvas_put(&chain->canvas, choice->placement);
    return true;
}

static bool put_crossing(struct chain *chain, uint32_t word)
{
    struct canvas *canvas = &chain->canvas;
    struct choice best = {.merit = -INFINITY};
    canvas->steps++;
    for (int position = 0; position < canvas->words[word].length; position++) {
        uint32_t cell = canvas->last_with[canvas->words[word].letters[position]];
        for (; cell; cell = canvas->cells[cell].next_alike) {
            if (canvas->cells[cell].uses == 3)
                continue;
            bool down = canvas->cells[cell].uses == 1;
            int row = (int)cell / canvas->side - (down ? position : 0);
            int column = (int)cell % canvas->side - (down ? 0 : position);
            consider(chain, (struct placement){word, row, column, down}, &best);
        }
    }
    return take(chain, &best);
}

/* Starts a new piece: anywhere in the box or just outside it. */
static bool put_apart(struct chain *chain, uint32_t word)
{
    struct canvas *canvas = &chain->canvas;
    struct choice best = {.merit = -INFINITY};
    if (canvas->count == 0) {
        canvas_put(canvas, (struct placement){word, canvas->side / 2, canvas->side / 2, pzl_random(chain->job, 2)});
        return true;
    }
    struct box box = canvas_now(canvas)->box;
    for (int row = box.top - 2; row <= box.bottom + 2; row++) {
        for (int column = box.left - 2; column <= box.right + 2; column++) {
            consider(chain, (struct placement){word, row, column, false}, &best);
            consider(chain, (struct placement){word, row, column, true}, &best);
        }
    }
    return take(chain, &best);
}

/* Joins a word to the layout by way of `depth` bridges at most. The canvas is unchanged if that fails. */
static bool put_bridged(struct chain *chain, uint32_t word, int depth)
{
    if (put_crossing(chain, word))
        return true;
    struct canvas *canvas = &chain->canvas;
    const struct bridge_index *bridges = chain->bridges;
    size_t before = canvas->count;
    for (size_t tries = 0; depth > 0 && tries < BRIDGE_TRIES; tries++) {
        word_letter letter = canvas->words[word].letters[pzl_random(chain->job, (uint64_t)canvas->words[word].length)];
        uint32_t choices = bridges->starts[letter + 1] - bridges->starts[letter];
        if (choices == 0)
            continue;
        uint32_t bridge = bridges->words[bridges->starts[letter] + pzl_random(chain->job, choices)];
        if (bridge == word || canvas->is_placed[bridge] || !put_bridged(chain, bridge, depth - 1))
            continue;
        if (!canvas->is_placed[word] && put_crossing(chain, word))
            return true;
        canvas_keep(canvas, before);
    }
    return false;
}

/* Lists entries that are not on the canvas, in random order. Of a large pool it takes only a sample. */
static size_t list_missing(struct chain *chain, size_t lacking)
{
    enum { CANDIDATES_A_PLACE = 30 };
    const struct layout_request *request = chain->request;
    size_t count = 0;
    for (size_t i = 0; i < request->entry_count && count < lacking * CANDIDATES_A_PLACE; i++) {
        size_t other = i + pzl_random(chain->job, request->entry_count - i);
        uint32_t word = chain->missing[other];
        chain->missing[other] = chain->missing[i];
        chain->missing[i] = chain->missing[count];
        chain->missing[count] = word;
        count += !chain->canvas.is_placed[word];
    }
    chain->canvas.steps += count;
    return count;
}

/* Goes once through the missing words, and returns how many it placed. Bridges and new pieces are last resorts, so
 * after one of those the others get a fresh chance to cross. */
static size_t put_some(struct chain *chain, size_t count, size_t lacking)
{
    struct canvas *canvas = &chain->canvas;
    size_t placed = 0;
    for (size_t i = 0; i < count && placed < lacking; i++)
        placed += !canvas->is_placed[chain->missing[i]] && put_crossing(chain, chain->missing[i]);
    for (int depth = 1; depth <= BRIDGES_IN_A_ROW && chain->request->bridge_count > 0 && canvas->count > 0; depth++)
        for (size_t i = 0; i < count && placed == 0; i++)
            placed += !canvas->is_placed[chain->missing[i]] && put_bridged(chain, chain->missing[i], depth);
    for (size_t i = 0; i < count && placed == 0 && (chain->request->islands || canvas->count == 0); i++)
        placed += !canvas->is_placed[chain->missing[i]] && put_apart(chain, chain->missing[i]);
    return placed;
}

static void recreate(struct chain *chain)
{
    size_t lacking = chain->request->wanted - entries_placed(chain);
    size_t count = list_missing(chain, lacking);
    for (size_t placed = 1; placed > 0 && lacking > 0; lacking -= placed)
        placed = put_some(chain, count, lacking);
}

static bool is_on_edge(const struct layout *layout, const struct canvas *canvas, struct placement placement,
                       size_t edge)
{
    int reach = canvas->words[placement.word].length - 1;
    const bool touches[] = {placement.row == layout->box.top, placement.column == layout->box.left,
                            placement.row + (placement.down ? reach : 0) == layout->box.bottom,
                            placement.column + (placement.down ? 0 : reach) == layout->box.right};
    return touches[edge];
}

/* Lists the words that stay. The box only shrinks if a whole edge is cleared, so some moves do just that. */
static size_t ruin(struct chain *chain)
{
    enum { EDGES = 4, EDGE_MOVE_ONE_IN = 4 };
    const struct layout *current = &chain->current;
    size_t edge = pzl_random(chain->job, EDGES * EDGE_MOVE_ONE_IN);
    size_t count = 0;
    for (size_t i = 0; i < current->count; i++)
        if (edge >= EDGES || !is_on_edge(current, &chain->canvas, current->placements[i], edge))
            chain->staying[count++] = current->placements[i];
    for (size_t ruined = pzl_random(chain->job, MOST_RUINED) + (edge >= EDGES); ruined > 0 && count > 0; ruined--) {
        size_t victim = pzl_random(chain->job, count--);
        memmove(&chain->staying[victim], &chain->staying[victim + 1], (count - victim) * sizeof *chain->staying);
    }
    return count;
}

/* Puts down again those of the words that still hang together with the first. With islands, the others follow. */
static void rebuild(struct chain *chain, size_t count)
{
    struct canvas *canvas = &chain->canvas;
    struct placement *staying = chain->staying;
    canvas_keep(canvas, 0);
    if (count == 0)
        return;
    int down = canvas->side / 2 - staying[0].row;
    int right = canvas->side / 2 - staying[0].column;
    for (size_t i = 0; i < count; i++) {
        staying[i].row += down;
        staying[i].column += right;
    }
    bool may_stand_alone = true;
    while (count > 0) {
        size_t waiting = 0;
        size_t before = canvas->count;
        for (size_t i = 0; i < count; i++) {
            int crossings = crossings_at(chain, staying[i]);
            if (crossings > 0 || (crossings == 0 && may_stand_alone)) {
                canvas_put(canvas, staying[i]);
                may_stand_alone = false;
            } else {
                staying[waiting++] = staying[i];
            }
        }
        count = waiting;
        if (canvas->count == before && (may_stand_alone || !chain->request->islands))
            return;
        may_stand_alone = canvas->count == before;
    }
}

static void record(struct layout *layout, const struct canvas *canvas, double merit)
{
    layout->pieces = canvas_now(canvas)->pieces;
    memcpy(layout->placements, canvas->placements, canvas->count * sizeof *layout->placements);
    layout->count = canvas->count;
    layout->box = canvas_now(canvas)->box;
    layout->merit = merit;
}

static bool create_layout(pzl_job *job, const struct layout_request *request, struct layout *layout)
{
    *layout = (struct layout){.merit = -INFINITY};
    layout->placements = pzl_alloc(job, request->entry_count + request->bridge_count + 1, sizeof *layout->placements);
    return layout->placements != NULL;
}

static bool create_chain(pzl_job *job, const struct search *search, struct chain *chain)
{
    const struct layout_request *request = search->request;
    size_t word_count = request->entry_count + request->bridge_count;
    *chain = (struct chain){
        .job = job,
        .request = request,
        .bridges = &search->bridges,
        .staying = pzl_alloc(job, word_count + 1, sizeof *chain->staying),
        .missing = pzl_alloc(job, request->entry_count + 1, sizeof *chain->missing),
    };
    if (!chain->staying || !chain->missing)
        return false;
    for (size_t word = 0; word < request->entry_count; word++)
        chain->missing[word] = (uint32_t)word;
    return create_layout(job, request, &chain->current) &&
           canvas_create(job, &chain->canvas, request->words, word_count, request->alphabet_size, request->limit);
}

static pzl_result run_chain(pzl_job *job, size_t index, void *context)
{
    enum { FRESH_STARTS_ONE_IN = 10 };
    struct search *search = context;
    struct chain chain;
    if (!create_chain(job, search, &chain))
        return PZL_NO_MEMORY;
    double steps = (double)search->request->steps / CHAINS;
    double moves = (double)search->request->wanted * MOVES_A_WORD * steps * CHAINS / (double)LAYOUT_STEPS_PER_SECOND;
    double progress = 0;
    for (size_t move = 1; progress < 1; move++) {
        pzl_result result = pzl_tick(job);
        if (result != PZL_DONE)
            return result;
        /* Words that share few letters fall into groups, and only a fresh start finds the largest. */
        bool afresh = progress * FRESH_STARTS_ONE_IN < 1 && pzl_random(job, FRESH_STARTS_ONE_IN) == 0;
        rebuild(&chain, afresh ? 0 : ruin(&chain));
        recreate(&chain);
        double merit = merit_of(&chain);
        if (merit >=
            chain.current.merit - random_allowance(job, temperature_at(first_temperature, last_temperature, progress)))
            record(&chain.current, &chain.canvas, merit);
        if (merit > search->bests[index].merit) {
            record(&search->bests[index], &chain.canvas, merit);
            search->bests[index].entries = entries_placed(&chain);
            search->bests[index].pattern = pattern_of(&chain.canvas);
        }
        progress = fmax((double)chain.canvas.steps / steps, (double)move / moves);
    }
    return PZL_DONE;
}

pzl_result layout_search(pzl_job *job, const struct layout_request *request, struct layout *best)
{
    struct search search = {.request = request};
    if (!index_bridges(job, request, &search.bridges))
        return PZL_NO_MEMORY;
    for (size_t chain = 0; chain < CHAINS; chain++)
        if (!create_layout(job, request, &search.bests[chain]))
            return PZL_NO_MEMORY;
    pzl_result result = pzl_parallel(job, CHAINS, run_chain, &search, NULL);
    *best = search.bests[0];
    for (size_t chain = 1; chain < CHAINS; chain++)
        if (search.bests[chain].merit > best->merit)
            *best = search.bests[chain];
    return result;
}
