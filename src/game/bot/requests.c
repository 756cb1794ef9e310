/*
 * A result is written as text as soon as it is known. To build JSON values for it would take longer
 * than the flight that it describes.
 */
#include "game/bot/requests.h"

#include "ai/line.h"
#include "ai/undermine.h"
#include "base/arith.h"
#include "game/bot/view.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_TICK = 2 * WORK_PER_MS, WORK_PER_GRID = 5 * WORK_PER_MS, WORK_PER_PERIL = 30 };

static void put(struct queue *out, const char *text)
{
    queue_add(out, text, strlen(text));
}

/* Writes `before`, and then a number. */
static void put_number(struct queue *out, const char *before, int number)
{
    char digits[sizeof "-2147483648"], *end = digits + sizeof digits, *first = end;

    for (int rest = number; rest != 0 || first == end; rest /= 10)
        *--first = (char)('0' + abs(rest % 10));
    if (number < 0)
        *--first = '-';
    put(out, before);
    queue_add(out, first, (size_t)(end - first));
}

/* Writes `before`, and then an array with one number for each slot. */
static void put_by_slot(struct queue *out, const char *before, const struct match *match,
                        const int numbers[MAX_PLAYERS])
{
    put(out, before);
    for (int slot = 0; slot < match->setup.player_count; slot++)
        put_number(out, slot ? "," : "[", numbers[slot]);
    put(out, "]");
}

/* Opens a result with the cell in which its shot comes down. */
static void put_landing(struct queue *out, struct point at)
{
    put_number(out, "{\"x\":", at.x / CELL_UNITS);
    put_number(out, ",\"y\":", at.y / CELL_UNITS);
}

static void put_flight(struct ai_context *context, const struct command *command, struct queue *out)
{
    struct landing landing;

    trial_fly(&context->trial, context->match, command, &landing);
    put_landing(out, landing.at);
    put_by_slot(out, ",\"harm\":", context->match, landing.harm);
}

static void put_aim(struct ai_context *context, const struct wanted_shot *wanted, struct queue *out)
{
    struct command command = wanted->command;

    if (wanted->has_angle)
        trial_solve(&context->trial, context->match, &command, wanted->mark);
    else
        line_find_through(&context->trial, context->match, &command, wanted->mark);
    put_flight(context, &command, out);
    put_number(out, ",\"angle\":", command.angle);
    put_number(out, ",\"power\":", command.power);
}

/* Writes the places at which a plain shell would break a support, and what each would do. */
static void put_cuts(const struct ai_context *context, struct queue *out)
{
    const struct supports *supports = &context->supports;
    const char *separator = "";

    put(out, ",\"cuts\":[");
    for (int i = 0; context->blackboard.searching && i < supports->tried; i++) {
        const struct cut *cut = &supports->cuts[i];
        int harm[MAX_PLAYERS];

        if (cut->support == NO_SUPPORT || cut->radius != CUT_RADIUS)
            continue;
        for (int slot = 0; slot < MAX_PLAYERS; slot++)
            harm[slot] = peril_harm(&cut->perils[slot]);
        put(out, separator);
        put_landing(out, undermine_mark(cut));
        put_by_slot(out, ",\"harm\":", context->match, harm);
        put(out, "}");
        separator = ",";
    }
    put(out, "]");
}

/* Opens a result with the end of a command's move, and the most that a support would do there. */
static void put_peril(struct ai_context *context, const struct command *command, struct queue *out)
{
    const struct match *match = context->match;
    struct point end = trial_trip(&context->trial, match, command)->end;
    int worst = supports_worst(&context->supports, match, context->slot, end);
    struct peril peril = {0};

    if (worst != NO_SUPPORT)
        peril = supports_peril(&context->supports, match, worst, context->slot, end);
    context->trial.work += WORK_PER_PERIL;
    put_landing(out, end);
    put_number(out, ",\"peril\":", peril_harm(&peril));
}

static void put_outcome(const struct requests *requests, struct queue *out)
{
    const struct ai_context *context = &requests->context;
    const struct match *after = &context->after;
    int harm[MAX_PLAYERS], pending[MAX_PLAYERS], hp[MAX_PLAYERS], x[MAX_PLAYERS], y[MAX_PLAYERS];
    struct outcome outcome;

    trial_turn_outcome(&context->trial, after, &outcome);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const struct tank *tank = &after->tanks[slot];

        harm[slot] = losses_harm(&outcome.losses[slot]);
        pending[slot] = outcome.losses[slot].pending;
        hp[slot] = tank->alive ? tank->hp : 0;
        x[slot] = tank->at.x / CELL_UNITS;
        y[slot] = tank->at.y / CELL_UNITS;
    }
    put_landing(out, requests->landing);
    put_by_slot(out, ",\"harm\":", after, harm);
    put_by_slot(out, ",\"pending\":", after, pending);
    put_by_slot(out, ",\"hp\":", after, hp);
    put_by_slot(out, ",\"tankX\":", after, x);
    put_by_slot(out, ",\"tankY\":", after, y);
}

static int budget_left(const struct requests *requests)
{
    int64_t left = requests->limit - requests->context.trial.work;

    return left > 0 ? (int)left : 0;
}

/* Does a slice of a shot's whole turn, with at most `steps` of settling. Returns true once the turn
 * is over. */
static bool play_on(struct requests *requests, const struct command *command, int steps)
{
    struct ai_context *context = &requests->context;

    if (!requests->in_trial_turn) {
        struct landing landing;

        trial_fly(&context->trial, context->match, command, &landing);
        requests->landing = landing.at;
        trial_copy(&context->trial, &context->after, context->match);
        trial_turn_begin(&context->trial, &context->after, command);
    }
    requests->in_trial_turn = trial_turn_advance(&context->trial, &context->after, steps);
    return !requests->in_trial_turn;
}

/* Works on the next shot of a request, and writes its result if it gets that far. */
static void serve_shot(struct requests *requests, const struct answer *request, struct queue *out)
{
    const struct wanted_shot *wanted = &request->shots[requests->served];
    bool whole_turn = request->kind == ANSWER_TRY && !request->flight_only;

    if (whole_turn && !play_on(requests, &wanted->command, request->steps))
        return;
    put(out, requests->served++ ? "," : "");
    if (whole_turn)
        put_outcome(requests, out);
    else if (request->kind == ANSWER_AIM)
        put_aim(&requests->context, wanted, out);
    else if (request->kind == ANSWER_SUPPORTS)
        put_peril(&requests->context, &wanted->command, out);
    else
        put_flight(&requests->context, &wanted->command, out);
    put(out, "}");
}

static void serve_grid(struct requests *requests, struct queue *out)
{
    struct ai_context *context = &requests->context;
    json_t *rows = budget_left(requests) ? view_of_grid(&context->match->ground) : json_array();

    context->trial.work += WORK_PER_GRID;
    requests_send(
        out, json_pack("{ss so si}", "t", "grid", "rows", rows, "budget", budget_left(requests)));
}

void requests_begin(struct requests *requests, const struct match *match, int slot,
                    const struct tree *hand)
{
    requests->match = match;
    requests->in_trial_turn = false;
    requests->context.tree = hand;
    context_begin(&requests->context, match, slot);
}

void requests_grant(struct requests *requests, int budget)
{
    requests->limit = requests->context.trial.work + budget;
}

bool requests_serve(struct requests *requests, const struct answer *request, struct queue *out)
{
    const struct trial *trial = &requests->context.trial;
    int64_t until = trial->work + WORK_PER_TICK;

    if (request->kind == ANSWER_GRID) {
        serve_grid(requests, out);
        return true;
    }
    while (request->kind == ANSWER_SUPPORTS && budget_left(requests) &&
           undermine_search(&requests->context, REQUESTS_BUDGET))
        if (trial->work >= until)
            return false;
    if (!requests->replying) {
        put(out, "{\"t\":\"");
        put(out, answer_request_name(request->kind));
        put(out, "\"");
        if (request->kind == ANSWER_SUPPORTS)
            put_cuts(&requests->context, out);
        put(out, ",\"results\":[");
        requests->replying = true;
        requests->served = 0;
        requests->in_trial_turn = false;
    }
    while (requests->served < request->shot_count && budget_left(requests)) {
        if (trial->work >= until)
            return false;
        serve_shot(requests, request, out);
    }
    put_number(out, "],\"budget\":", budget_left(requests));
    put(out, "}\n");
    requests->replying = false;
    return true;
}

void requests_send(struct queue *out, json_t *message)
{
    char *line = json_dumps(message, JSON_COMPACT | JSON_ENSURE_ASCII);

    put(out, line);
    put(out, "\n");
    free(line);
    json_decref(message);
}
