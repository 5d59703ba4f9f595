#include "losses.h"

size_t count_children(const struct xml_node *parent, const char *name)
{
    size_t count = 0;
    for (const struct xml_node *child = xml_child(parent, name); child; child = xml_next(child, name))
        count++;
    return count;
}

void warn_at(pzl_job *job, const struct xml_node *element, const char *message)
{
    pzl_report(job,
               PZL_FINDING(.severity = PZL_WARNING, .code = "lossy", .line = element->line, .column = element->column),
               "%s", message);
}

void warn_of_results(pzl_job *job, const struct xml_node *problem, const struct fitting_solution *kept)
{
    const struct xml_node *first = xml_child(xml_child(problem, "solutions"), "solution");
    const struct xml_node *search = xml_child(problem, "assembler");
    if (search)
        warn_at(job, search, "the state of an unfinished search is left out");
    if (!first)
        return;
    size_t stored = count_children(xml_child(problem, "solutions"), "solution");
    if (kept->count == 0)
        warn_at(job, first, "the stored solution no longer fits the problem, and is left out");
    else if (xml_child(first, "separation") && !kept->moves)
        warn_at(job, first, "the stored disassembly cannot be read as moves of up to 64 pieces, and is left out");
    else if (xml_child(first, "separationInfo"))
        warn_at(job, first, "the stored level, which has no moves with it, is left out");
    if (stored > 1)
        warn_at(job, first, pzl_format(job, "of %zu stored solutions, all after the first are left out", stored));
}

static void mark_used(size_t count, const struct xml_node *user, bool *used)
{
    int64_t id;
    if (xml_integer(xml_attribute(user, "id"), &id) && id >= 0 && id < (int64_t)count)
        used[id] = true;
}

void warn_of_unused_shapes(pzl_job *job, const struct xml_node *root)
{
    size_t count = count_children(xml_child(root, "shapes"), "voxel");
    bool *used = pzl_alloc(job, count + 1, sizeof *used);
    const struct xml_node *problem = xml_child(xml_child(root, "problems"), "problem");
    for (; used && problem; problem = xml_next(problem, "problem")) {
        mark_used(count, xml_child(problem, "result"), used);
        const struct xml_node *entry = xml_child(xml_child(problem, "shapes"), "shape");
        for (; entry; entry = xml_next(entry, "shape"))
            mark_used(count, entry, used);
    }
    size_t unused = 0;
    for (size_t id = 0; used && id < count; id++)
        unused += !used[id];
    if (unused > 0)
        warn_at(job, root, pzl_format(job, "shapes that no problem uses are left out: %zu of %zu", unused, count));
}
