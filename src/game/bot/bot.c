#include "game/bot/bot.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/bot/question.h"
#include "game/bot/requests.h"
#include "game/bot/view.h"
#include "os/clock.h"
#include "os/coprocess.h"
#include "os/socket.h"
#include "sim/ranging.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum {
    PROTOCOL = 1,
    MAX_REQUESTS = 1000, /* for one question, with any blank lines */
    MAX_PURCHASES = 500, /* in one shop */
    QUOTED_COLUMNS = 60,
    READ_SIZE = 16384,

    /* In milliseconds. */
    TICK_TIME = 4,
    LONGEST_GAP = 100, /* that is charged between ticks; a longer one was a pause */
    EXIT_TIME = 1000,  /* after the end of a match */
    CRASH_TIME = 100,  /* after it has closed its output */
};

enum stage { UNSTARTED, IDLE, LISTENING, SERVING, FAULTY, FINISHED };

/* Where a match stands. A shop or a turn is one moment, whatever is bought or chosen in it. */
struct moment {
    int round, turn;
};

struct bot {
    const char *command;
    int time, log;
    enum stage stage;
    struct coprocess process;
    struct queue in, out;
    int lines; /* that it has written */
    int turns_seen;
    bool knows_class; /* it has been asked for one */

    struct moment moment; /* of the latest question */
    int purchases;        /* at that moment */
    bool gave_unasked;    /* at that moment, it gave a record that nothing waited for */

    struct question question;
    int request_count;
    int64_t waited, waiting_since; /* for the answer, in milliseconds */
    struct answer answer;
    struct requests requests;
};

struct bot *bot_new(const char *command, const struct bot_options *options)
{
    struct bot *bot = xcalloc(1, sizeof *bot);

    bot->command = command;
    bot->time = options->time;
    bot->log = options->log;
    return bot;
}

static void stop(struct bot *bot)
{
    coprocess_end(&bot->process, bot->stage == FINISHED ? EXIT_TIME : 0);
    queue_clear(&bot->in);
    queue_clear(&bot->out);
}

void bot_free(struct bot *bot)
{
    if (bot)
        stop(bot);
    free(bot);
}

static bool start(struct bot *bot, struct error *fault)
{
    stop(bot);
    bot->stage = IDLE;
    bot->lines = bot->turns_seen = 0;
    bot->knows_class = bot->requests.replying = false;
    bot->moment = (struct moment){-1, -1};
    return coprocess_start(&bot->process, bot->command, bot->log, fault);
}

static bool has_moved_on(const struct bot *bot, const struct match *match)
{
    return bot->moment.round != match->round || bot->moment.turn != match->turn;
}

/* Tells each living enemy's entry how far a shot at it may stray. */
static void put_errors(json_t *tanks, const struct ai_context *context)
{
    const struct match *match = context->match;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        struct aim_error error = {0};

        if (context->tree && context_is_opponent(context, slot))
            error = context_error(context,
                                  ranging_roughness(match, context->slot, context_tank(context)->at,
                                                    slot, match->tanks[slot].at));
        json_object_set_new(json_array_get(tanks, (size_t)slot), "error",
                            json_pack("{si si}", "angle", error.angle, "power", error.power));
    }
}

/* Makes a shot stray as a rival's would, if it was meant for the enemy nearest to its landing. */
static struct command strayed(struct ai_context *context, struct command command)
{
    const struct match *match = context->match;
    struct landing landing;
    int least = INT_MAX;

    trial_fly(&context->trial, match, &command, &landing);
    context->blackboard.target = context->slot;
    context->blackboard.use = command.use;
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        int distance = abs(match->tanks[slot].at.x - landing.at.x);

        if (context_is_opponent(context, slot) && distance < least) {
            least = distance;
            context->blackboard.target = slot;
        }
    }
    context_fire(context, command);
    return context->blackboard.decision.command;
}

/* Queues the question that is due. Returns false, instead, in a shop where nothing can be bought.
 */
static bool ask(struct bot *bot, const struct game *game, int slot)
{
    const struct match *match = &game->match;

    if (has_moved_on(bot, match)) {
        bot->moment = (struct moment){match->round, match->turn};
        bot->purchases = 0;
        bot->gave_unasked = false;
    }
    bot->question = question_for(game, slot, !bot->knows_class, !bot->gave_unasked);

    json_t *choices = question_choices(&bot->question, game);
    if (bot->question.kind == &leave_record &&
        (json_array_size(choices) <= 1 || bot->purchases == MAX_PURCHASES)) {
        json_decref(choices);
        return false;
    }

    json_t *message = json_pack("{ss ss si si si so}", "t", "ask", "for",
                                question_name(&bot->question), "protocol", PROTOCOL, "time",
                                bot->time, "budget", REQUESTS_BUDGET, "choices", choices);
    json_object_update_new(message, view_of_game(game, slot, bot->turns_seen));
    put_errors(json_object_get(message, "tanks"), &bot->requests.context);
    requests_send(&bot->out, message);
    requests_grant(&bot->requests, REQUESTS_BUDGET);
    bot->knows_class |= bot->question.kind == &class_record;
    bot->turns_seen = match->turn;
    bot->request_count = 0;
    bot->waited = 0;
    bot->waiting_since = clock_ms();
    bot->stage = LISTENING;
    return true;
}

static void flush(struct bot *bot)
{
    if (queue_size(&bot->out) > 0)
        queue_drop(&bot->out,
                   coprocess_write(&bot->process, queue_front(&bot->out), queue_size(&bot->out)));
}

/* Ends a program that has closed its output, and says how it went. Returns false. */
static bool explain_silence(struct bot *bot, struct error *fault)
{
    int status = coprocess_end(&bot->process, CRASH_TIME);

    if (status == -1)
        return error_set(fault, _("it closed its output without an answer"));
    if (WIFSIGNALED(status))
        return error_set(fault, _("it was killed by signal %d"), WTERMSIG(status));
    return error_set(fault, _("it exited with status %d"), WEXITSTATUS(status));
}

static const char *line_end(const struct bot *bot)
{
    return memchr(queue_front(&bot->in), '\n', queue_size(&bot->in));
}

/* Moves bytes both ways, waiting until `until` at most. Fails if no whole line can come any more.
 */
static bool exchange(struct bot *bot, int64_t until, struct error *fault)
{
    char bytes[READ_SIZE];

    flush(bot);

    bool writing = queue_size(&bot->out) > 0;
    socket_wait(writing ? bot->process.input : bot->process.output, writing, until);

    int64_t now = clock_ms();
    bot->waited += clock_sooner(now - bot->waiting_since, LONGEST_GAP);
    bot->waiting_since = now;

    ssize_t got = socket_read(bot->process.output, bytes, sizeof bytes);
    if (got < 0)
        return explain_silence(bot, fault);
    queue_add(&bot->in, bytes, (size_t)got);
    if (queue_size(&bot->in) > ANSWER_MAX_BYTES)
        return error_set(fault, _("it is longer than the limit of %d KiB"),
                         ANSWER_MAX_BYTES / 1024);
    return line_end(bot) || bot->waited <= bot->time ||
           error_set(fault,
                     _("no whole line came in the %d ms of --bot-time; is the output flushed?"),
                     bot->time);
}

/* Reads the line at the front of `in` into `answer`. A blank one changes nothing. */
static bool read_line(struct bot *bot, const struct game *game, struct error *fault)
{
    const char *line = queue_front(&bot->in);
    size_t size = (size_t)(line_end(bot) - line);
    struct answer *answer = &bot->answer;

    if (bot->request_count++ > MAX_REQUESTS)
        return error_set(fault, _("more than the limit of %d lines came before an answer"),
                         MAX_REQUESTS);
    if (strspn(line, " \t\r") == size)
        return true;
    if (queue_size(&bot->out) > 0)
        return error_set(fault, _("it wrote without reading what it was sent"));

    /* What was right when it was asked may be wrong by now, so a late answer is not judged. */
    bool late = has_moved_on(bot, &game->match);
    bool ok = answer_read(answer, line, size, &game->match, bot->question.slot, fault);
    bool decides = answer->kind == ANSWER_RECORD || answer->kind == ANSWER_PASS;

    bot->stage = decides ? IDLE : SERVING;
    if (late || !ok)
        return late;
    if (answer->kind == ANSWER_RECORD)
        return question_allows(&bot->question, game, &answer->record, fault);
    return decides || answer->kind == ANSWER_GRID || game->match.phase == PHASE_ROUND ||
           error_set(fault, _("shots can be tried and aimed only in a round"));
}

/* Takes one more line, or waits a little for it. */
static bool listen_on(struct bot *bot, const struct game *game, int64_t until, struct error *fault)
{
    if (!line_end(bot))
        return exchange(bot, until, fault);
    if (!read_line(bot, game, fault))
        return false;
    queue_drop(&bot->in, (size_t)(line_end(bot) + 1 - queue_front(&bot->in)));
    bot->lines++;
    return true;
}

static void serve(struct bot *bot, const struct match *match)
{
    if (has_moved_on(bot, match))
        requests_grant(&bot->requests, 0);
    if (requests_serve(&bot->requests, &bot->answer, &bot->out))
        bot->stage = LISTENING;
    bot->waiting_since = clock_ms();
}

/* Names the line that is at fault, with as much of its start as there is, and ends the program. */
static enum bot_result fail(struct bot *bot, struct error *fault)
{
    const char *line = queue_front(&bot->in);
    int size = (int)(line_end(bot) ? (size_t)(line_end(bot) - line) : queue_size(&bot->in));
    char start[8 * QUOTED_COLUMNS], clean[sizeof start], quote[sizeof start];

    text_format(start, sizeof start, "%.*s", min(size, sizeof start), line);
    text_clean(clean, sizeof clean, start);
    text_shorten(quote, sizeof quote, clean, QUOTED_COLUMNS);
    if (*quote)
        error_prefix(fault, _("output line %1$d, '%2$s'"), bot->lines + 1, quote);
    else
        error_prefix(fault, _("output line %d"), bot->lines + 1);
    stop(bot);
    bot->stage = FAULTY;
    return BOT_FAILED;
}

/* Turns an answer into a result. To pass on a class is to keep it, and the next question follows.
 */
static enum bot_result conclude(struct bot *bot, struct record *record)
{
    struct ai_context *context = &bot->requests.context;

    if (bot->answer.kind == ANSWER_PASS)
        return bot->question.kind == &class_record ? BOT_THINKING : BOT_PASSED;
    *record = bot->answer.record;
    bot->purchases += record->kind == &buy_record;
    bot->gave_unasked |= record->kind->unasked;
    if (record->kind == &shot_record && context->tree)
        record->command = strayed(context, record->command);
    return BOT_DECIDED;
}

/* Whether the program has written more than blanks since its last answer. */
static bool spoke_unasked(const struct bot *bot)
{
    for (size_t i = 0; i < queue_size(&bot->in); i++)
        if (!strchr(" \t\r\n", queue_front(&bot->in)[i]))
            return true;
    return false;
}

enum bot_result bot_tick(struct bot *bot, const struct game *game, int slot,
                         const struct tree *hand, struct record *record, struct error *fault)
{
    int64_t until = clock_ms() + TICK_TIME;

    if (bot->stage == FAULTY)
        return BOT_PASSED;
    if ((bot->stage == UNSTARTED || bot->stage == FINISHED) && !start(bot, fault))
        return fail(bot, fault);
    if (bot->stage == IDLE || bot->requests.match != &game->match)
        requests_begin(&bot->requests, &game->match, slot, hand);
    if (bot->stage == IDLE && spoke_unasked(bot)) {
        error_set(fault, _("it wrote this when no question was open"));
        return fail(bot, fault);
    }
    if (bot->stage == IDLE && !ask(bot, game, slot)) {
        *record = (struct record){.kind = &leave_record, .slot = slot};
        return BOT_DECIDED;
    }
    do {
        if (bot->stage == SERVING)
            serve(bot, &game->match);
        else if (!listen_on(bot, game, until, fault))
            return fail(bot, fault);
    } while (bot->stage != IDLE && clock_ms() < until);
    return bot->stage == IDLE && !has_moved_on(bot, &game->match) ? conclude(bot, record)
                                                                  : BOT_THINKING;
}

void bot_finish(struct bot *bot, const struct game *game)
{
    if (bot->stage == IDLE) {
        requests_send(&bot->out, view_of_end(game, bot->question.slot));
        flush(bot);
    }
    coprocess_close_input(&bot->process);
    bot->stage = FINISHED;
}
