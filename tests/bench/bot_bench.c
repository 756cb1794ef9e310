/*
 * What it costs to play through a bot. This program is also the bot: with an argument it answers
 * each question at once, or first sends the request in the file that the argument names.
 */
#include "base/text.h"
#include "game/bot/bot.h"
#include "game/bot/requests.h"
#include "game/content.h"
#include "os/clock.h"
#include "os/dirs.h"
#include "support/figures.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SEEDS = 5, QUESTIONS = 200, REPEATS = 7, TURNS = 20, FLIGHTS = 1000 };
#define NS_PER_MS 1e6
#define REQUEST_FILE "request.json"

static int be_bot(const char *request_path)
{
    char *request = *request_path ? test_read(request_path, NULL) : NULL, *line = NULL;
    size_t capacity = 0;

    while (getline(&line, &capacity, stdin) > 0) {
        bool asked = strncmp(line, "{\"t\":\"ask\"", strlen("{\"t\":\"ask\"")) == 0;

        puts(asked && request ? request : "{\"t\":\"shot\",\"angle\":450,\"power\":600}");
        fflush(stdout);
    }
    free(line);
    free(request);
    return EXIT_SUCCESS;
}

static struct game *duel(uint32_t seed)
{
    struct header header;
    struct error error;

    header_init(&header);
    header.seat_count = MIN_PLAYERS;
    header.map_seed = seed;
    content_builtin_rules(&header, CONTENT_USUAL_RULES);

    struct game *game = game_new(&header, &error);
    if (!game || !game_apply(game, &(struct record){.kind = &round_record}, &error))
        abort();
    return game;
}

/* Adds the milliseconds, by `clock`, of `count` decisions of a bot that is already running. */
static void time_bot(struct figures *times, const struct game *game, const char *request_path,
                     int count, int64_t (*clock)(void))
{
    char command[PATH_SIZE];
    struct record record;
    struct error fault;

    text_format(command, sizeof command, "\"$BOT_BENCH\" '%s'", request_path);

    struct bot *bot = bot_new(command, &(struct bot_options){.time = 60000, .log = STDERR_FILENO});
    for (int i = 0; i <= count; i++) {
        int64_t began = clock();
        enum bot_result result;

        do
            result = bot_tick(bot, game, game->match.active, NULL, &record, &fault);
        while (result == BOT_THINKING);
        if (result != BOT_DECIDED)
            abort();
        if (i > 0)
            figures_add(times, (double)(clock() - began) / NS_PER_MS);
    }
    bot_free(bot);
}

/* Shot `index` of a batch that is spread over the side on which the enemy stands. */
static struct command batch_shot(const struct match *match, int index)
{
    int elevation = 300 + index * 37 % 500;
    bool rightward = match->tanks[!match->active].at.x > match->tanks[match->active].at.x;

    return (struct command){.angle = rightward ? elevation : 1800 - elevation,
                            .power = 400 + index * 53 % 400};
}

static void write_request(const struct match *match, int count, bool flight)
{
    json_t *shots = json_array();

    for (int i = 0; i < count; i++)
        json_array_append_new(shots, json_pack("{si si}", "angle", batch_shot(match, i).angle,
                                               "power", batch_shot(match, i).power));

    json_t *request = json_pack("{ss sb so}", "t", "try", "flight", flight, "shots", shots);
    json_dump_file(request, REQUEST_FILE, JSON_COMPACT);
    json_decref(request);
}

/* The milliseconds in which a rival makes the trials of write_request(). */
static double time_rival(const struct match *match, int count, bool flight)
{
    static struct ai_context context;
    int64_t began = clock_cpu_ns();

    context.trial.work = 0;
    context_begin(&context, match, match->active);
    for (int i = 0; i < count; i++) {
        struct command command = batch_shot(match, i);
        struct landing landing;
        struct outcome outcome;

        if (flight) {
            trial_fly(&context.trial, context.match, &command, &landing);
        } else {
            trial_copy(&context.trial, &context.after, context.match);
            trial_turn_play(&context.trial, &context.after, &command, ANSWER_USUAL_STEPS, &outcome);
        }
    }
    if (context.trial.work >= REQUESTS_BUDGET)
        abort(); /* the bot's batch would be cut short */
    return (double)(clock_cpu_ns() - began) / NS_PER_MS;
}

/* Prints the means, over the seeds, of the least processor time that a batch took. */
static void compare_batches(const char *name, int count, bool flight)
{
    double by_bot = 0, by_rival = 0;

    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        struct game *game = duel(seed);
        struct figures bot = {0}, rival = {0};

        write_request(&game->match, count, flight);
        for (int i = 0; i < REPEATS; i++) {
            time_bot(&bot, game, REQUEST_FILE, 1, clock_cpu_ns);
            figures_add(&rival, time_rival(&game->match, count, flight));
        }
        by_bot += figures_percentile(&bot, 0);
        by_rival += figures_percentile(&rival, 0);
        figures_free(&bot);
        figures_free(&rival);
        game_free(game);
    }
    printf("a batch of %d %s: %.2f ms for a bot, %.2f ms for a rival (%+.0f%%)\n", count, name,
           by_bot / SEEDS, by_rival / SEEDS, 100 * (by_bot / by_rival - 1));
}

int main(int argc, char **argv)
{
    struct figures answers = {0};

    if (argc > 1)
        return be_bot(argv[1]);

    char *self = realpath(argv[0], NULL);
    text_init();
    setenv("BOT_BENCH", self, 1);
    test_enter_home();
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        struct game *game = duel(seed);

        time_bot(&answers, game, "", QUESTIONS, clock_ns);
        game_free(game);
    }
    printf("a question that is answered at once: %.2f ms by the clock, median\n",
           figures_percentile(&answers, 50));
    compare_batches("whole turns", TURNS, false);
    compare_batches("flights", FLIGHTS, true);
    test_leave_home();
    figures_free(&answers);
    free(self);
    return EXIT_SUCCESS;
}
