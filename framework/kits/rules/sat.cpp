#include "sat.h"

#include <cadical.hpp>
#include <exception>
#include <memory>

/* Memory that is set aside, and freed so that there is enough to report that the rest has run out. */
constexpr size_t RESERVE_BYTES = 1 << 20;

struct sat final : CaDiCaL::Terminator {
    CaDiCaL::Solver *solver = nullptr;
    std::unique_ptr<char[]> reserve{new char[RESERVE_BYTES]};
    bool (*should_stop)(void *context) = nullptr;
    void *context = nullptr;

    bool terminate() override
    {
        return should_stop(context);
    }

    /* An exception can leave CaDiCaL with arrays half replaced, so that destroying it would free them twice. Its memory
     * is given up instead. */
    template <typename Action> void guarded(Action action)
    {
        try {
            if (solver)
                action();
        } catch (const std::exception &) {
            solver = nullptr;
            reserve.reset();
        }
    }
};

struct sat *rules_sat_new(int kept, bool (*should_stop)(void *context), void *context)
{
    /* The runtime allocates a thread's record of exceptions on first use, which must not be when memory is gone. */
    volatile int pending = std::uncaught_exceptions();
    (void)pending;
    sat *made = nullptr;
    try {
        made = new sat;
        made->solver = new CaDiCaL::Solver;
    } catch (const std::exception &) {
        delete made;
        return nullptr;
    }
    made->should_stop = should_stop;
    made->context = context;
    made->guarded([&] {
        made->solver->set("quiet", 1);
        made->solver->set("lucky", 0);
        made->solver->set("profile", 0); /* it would ask the kernel for the time at every call */
        made->solver->set("reverse", 1);
        made->solver->connect_terminator(made);
        made->solver->reserve(kept);
        for (int variable = 1; variable <= kept; variable++)
            made->solver->freeze(variable);
    });
    return made;
}

void rules_sat_free(struct sat *sat)
{
    if (sat)
        delete sat->solver;
    delete sat;
}

bool rules_sat_add(struct sat *sat, const int *literals, int count)
{
    sat->guarded([&] {
        for (int i = 0; i < count; i++)
            sat->solver->add(literals[i]);
        sat->solver->add(0);
    });
    return sat->solver != nullptr;
}

void rules_sat_prefer(struct sat *sat, int literal)
{
    sat->guarded([&] { sat->solver->phase(literal); });
}

void rules_sat_release(struct sat *sat, int variable)
{
    sat->guarded([&] { sat->solver->unphase(variable); });
}

enum sat_verdict rules_sat_solve(struct sat *sat, int conflicts)
{
    enum { SATISFIABLE = 10, UNSATISFIABLE = 20 };
    int status = 0;
    sat->guarded([&] {
        sat->solver->limit("conflicts", conflicts);
        status = sat->solver->solve();
        if (status == SATISFIABLE)
            sat->solver->val(1); /* the first question completes the model, which may allocate */
    });
    if (!sat->solver)
        return SAT_NO_MEMORY;
    return status == SATISFIABLE ? SAT_SATISFIED : status == UNSATISFIABLE ? SAT_REFUTED : SAT_STOPPED;
}

bool rules_sat_is_true(struct sat *sat, int variable)
{
    return sat->solver->val(variable) > 0;
}
