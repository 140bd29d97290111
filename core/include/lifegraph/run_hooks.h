/* What a rule of the run phase can do during a simulated apply. One plan is run many times, so a
 * rule keeps nothing between calls. */
#ifndef LIFEGRAPH_RUN_HOOKS_H
#define LIFEGRAPH_RUN_HOOKS_H

#include <lifegraph/order.h>

typedef struct lg_run lg_run;

/* Any hook may be NULL. Each is called for the rules in the order of the semantics. */
typedef struct lg_run_hooks {
    /* An operation has ended and written the state. So has a create that left a tainted object. */
    void (*written)(const lg_rule *rule, lg_run *run, lg_operation operation);
    /* An operation has failed. Unless a rule steps in, what waits for it is skipped. */
    void (*failed)(const lg_rule *rule, lg_run *run, lg_operation operation);
    /* Nothing is running, and nothing more can start. */
    void (*ended)(const lg_rule *rule, lg_run *run);
} lg_run_hooks;

/* Reading */

const lg_graph *lg_run_graph(const lg_run *run);
/* The creates, updates and reads that have not succeeded yet. */
uint32_t lg_run_makers_left(const lg_run *run);
bool lg_run_is_stopped(const lg_run *run);
/* The blocks of all locals, variables and outputs; or of those whose value may come from the
 * object, which is linear in what it finds and valid until the next call. */
lg_span lg_run_values(const lg_run *run);
lg_span lg_run_values_from(lg_run *run, lg_id object);

/* Acting */

/* Evaluates named values from the state as it is now, and writes the root's outputs among them. */
void lg_run_evaluate(lg_run *run, lg_span values);
/* In `written`, for an operation that a rule made: its object lets go of all that it is linked to
 * and that this plan destroys. */
void lg_run_detach(lg_run *run);
/* Likewise: what its object's create has made leaves the cloud. The state stays as it is. */
void lg_run_discard(lg_run *run);
/* In `failed`, for a destroy: drops the object from the state, though it is still in the cloud, and
 * goes on as if the destroy had succeeded. */
void lg_run_abandon(lg_run *run);
/* In `failed`: no further operation starts. */
void lg_run_stop(lg_run *run);
/* In `ended`: takes back each create and update, one at a time, the latest first. */
void lg_run_roll_back(lg_run *run);

#endif
