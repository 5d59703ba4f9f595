/* CaDiCaL, without its exceptions. Once it has run out of memory a solver ignores every call. */
#ifndef RULES_SAT_H
#define RULES_SAT_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

struct sat;

enum sat_verdict { SAT_STOPPED, SAT_SATISFIED, SAT_REFUTED, SAT_NO_MEMORY };
enum { SAT_NO_LIMIT = -1 };

/* The variables up to `kept` will be used in later clauses too. The solver asks `should_stop` often while it searches.
 * NULL if memory runs out. */
struct sat *rules_sat_new(int kept, bool (*should_stop)(void *context), void *context);
void rules_sat_free(struct sat *sat);

/* False once memory has run out. */
bool rules_sat_add(struct sat *sat, const int *literals, int count);

/* Has the solver try this literal first, and the kept variables before the others. Call it before adding clauses. */
void rules_sat_prefer(struct sat *sat, int literal);

/* Lets the solver choose the value of this variable again. */
void rules_sat_release(struct sat *sat, int variable);

enum sat_verdict rules_sat_solve(struct sat *sat, int conflicts);

/* Only after SAT_SATISFIED, and before the next clause is added. */
bool rules_sat_is_true(struct sat *sat, int variable);

#ifdef __cplusplus
}
#endif

#endif
