/* Many real rooms at once, and what one costs a spectator and a link. Memory and CPU need /proc. */
#include "support/test.h"

#include "base/text.h"
#include "os/clock.h"
#include "support/figures.h"
#include "support/room/fake_room.h"
#include "support/room/real_room.h"
#include "support/room/scripted_clients.h"
#include "support/sample.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROOMS = 200, PLAY_MS = 90000, QUIET_MS = 10000, LONG_MATCH = 200 };
enum { RELAY_LIMIT_MS = 50, MEMORY_LIMIT_MB = 5, ARRIVAL_LIMIT_MS = 1000 };

/* A process. It reports after each stage, and waits to be told to go on. */
struct company {
    FILE *reports;
    int cues;
    pid_t referee;
};

static struct company companies[ROOMS];
static bool failed;

static void judge(bool ok)
{
    puts(ok ? "" : "  PAST ITS LIMIT");
    failed |= !ok;
}

static void report_and_wait(int reports, int cues, const void *bytes, size_t size)
{
    char cue;

    if (write(reports, bytes, size) != (ssize_t)size || read(cues, &cue, 1) != 1)
        _exit(EXIT_FAILURE);
}

static _Noreturn void perform(int index, int reports, int cues)
{
    char name[16];

    text_format(name, sizeof name, "home-%d", index);
    real_room_use_home(name);

    struct scripted_clients *clients = scripted_clients_new((uint32_t)index + 1);
    pid_t referee = scripted_clients_referee(clients);
    report_and_wait(reports, cues, &referee, sizeof referee);
    scripted_clients_play(clients, clock_ms() + PLAY_MS);
    report_and_wait(reports, cues, &referee, sizeof referee);

    struct scripted_totals totals = scripted_clients_end(clients);
    report_and_wait(reports, cues, &totals, sizeof totals);
    _exit(EXIT_SUCCESS);
}

static void hear(const struct company *company, void *bytes, size_t size)
{
    ck_assert_msg(fread(bytes, size, 1, company->reports) == 1, "a room's players gave up");
}

static void hire(int index)
{
    int reports[2] = {-1, -1}, cues[2] = {-1, -1};

    fflush(NULL);
    ck_assert(pipe(reports) == 0 && pipe(cues) == 0);
    if (fork() == 0) {
        for (int i = 0; i < index; i++)
            close(companies[i].cues);
        close(cues[1]);
        perform(index, reports[1], cues[0]);
    }
    close(reports[1]);
    close(cues[0]);
    companies[index] = (struct company){fdopen(reports[0], "r"), cues[1], 0};
    hear(&companies[index], &companies[index].referee, sizeof(pid_t));
}

static void cue_all(void)
{
    for (int i = 0; i < ROOMS; i++)
        ck_assert(write(companies[i].cues, "", 1) == 1);
}

/* The sum of the numbers on the lines of a file in /proc that hold `key`, or NAN. */
static double from_proc(pid_t pid, const char *file, const char *key)
{
    char line[256];
    double sum = 0;

    text_format(line, sizeof line, "/proc/%ld/%s", (long)pid, file);

    FILE *in = fopen(line, "r");
    if (!in)
        return NAN;
    while (fgets(line, sizeof line, in))
        if (strstr(line, key))
            sum += strtod(line + strcspn(line, "0123456789"), NULL);
    fclose(in);
    return sum;
}

static double for_all_referees(const char *file, const char *key)
{
    double sum = 0;

    for (int i = 0; i < ROOMS; i++)
        sum += from_proc(companies[i].referee, file, key);
    return sum;
}

static void measure_at_rest(void)
{
    double most = NAN, wakes;

    for (int i = 0; i < ROOMS; i++)
        most = fmax(most, from_proc(companies[i].referee, "smaps_rollup", "Private_") * 1024 / 1e6);
    printf("  private memory of the largest room   %6.2f MB", most);
    judge(!(most > MEMORY_LIMIT_MB));
    pty_pass(1000);
    wakes = -for_all_referees("status", "ctxt_switches");
    pty_pass(QUIET_MS);
    wakes += for_all_referees("status", "ctxt_switches");
    printf("  wake-ups of all rooms in %d s idle   %6.0f", QUIET_MS / 1000, wakes);
    judge(!(wakes > 0));
}

static void add_up_takings(void)
{
    struct figures relays = {0};
    struct scripted_totals all = {0}, one;

    for (int i = 0; i < ROOMS; i++) {
        hear(&companies[i], &one, sizeof one);
        all.commands += one.commands;
        all.shots += one.shots;
        all.drops += one.drops;
        all.lost += one.lost;
        all.desyncs += one.desyncs;
        for (int k = 0; k < one.relay_count; k++)
            figures_add(&relays, one.relays[k]);
    }
    printf("  %d commands, %d of them shots, and %d dropped links\n", all.commands, all.shots,
           all.drops);
    printf("  %d desyncs and %d lost turns", all.desyncs, all.lost);
    judge(all.shots > 0 && all.desyncs == 0 && all.lost == 0);
    printf("  a command reaches another player in  %6.1f ms (median), %.1f ms (99th percentile)",
           figures_percentile(&relays, 50), figures_percentile(&relays, 99));
    judge(figures_percentile(&relays, 99) <= RELAY_LIMIT_MS);
    figures_free(&relays);
}

static void bench_crowd(void)
{
    pid_t referee;

    printf("%d rooms of %d scripted players, for %d s\n", ROOMS, SCRIPTED_CLIENTS_SIZE,
           PLAY_MS / 1000);
    for (int i = 0; i < ROOMS; i++)
        hire(i);
    cue_all();
    for (int i = 0; i < ROOMS; i++)
        hear(&companies[i], &referee, sizeof referee);
    measure_at_rest();
    cue_all();
    add_up_takings();
    cue_all();
    while (wait(NULL) > 0)
        continue;
}

static void bench_arrival(void)
{
    struct game *game = wild_game("standard", "dunes", 1, LONG_MATCH);
    struct host_request request;

    header_set_date(&game->header, time(NULL));
    host_request_open(&request, &(struct ssh_target){0},
                      &(struct room_spec){.header = &game->header, .game = game}, false);
    ck_assert_msg(host_request_wait(&request), "%s", request.error.text);

    struct pty *host = pty_run("join", request.opened.code);
    pty_wait(host, "Start now");
    pty_press(host, "Enter");
    pty_wait_gone(host, "Start now");
    pty_wait_gone(host, "Catching up");
    real_room_use_home("spectator");

    int64_t began = clock_ms();
    struct pty *spectator = pty_run("watch", request.opened.code);
    pty_wait(spectator, "WIND");

    int64_t took = clock_ms() - began;
    printf("  a spectator sees turn %d after      %6d ms", LONG_MATCH, (int)took);
    judge(took <= ARRIVAL_LIMIT_MS);
    pty_free(spectator);
    pty_free(host);

    struct room room = real_room_find();
    real_room_stop(&room, SIGTERM);
    host_request_end(&request);
    game_free(game);
}

static void bench_turn(void)
{
    enum { AIMING_MS = 10000, FRAME_MS = 25 };
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);

    fake_client_received(bo);
    for (int time = 0; time < AIMING_MS; time += FRAME_MS) {
        ana->client.ops.aim(&ana->client.source,
                            &(struct aim){{.angle = time / 10, .power = 600, .weapon = 1}, -1});
        fake_room_pass(fake, FRAME_MS);
    }
    fake_room_shoot(fake, ana, 450, 600);
    printf("  a turn with %d s of aiming sends      %6.1f KB\n", AIMING_MS / 1000,
           (double)strlen(fake_client_received(bo)) / 1000);
    fake_room_close(fake);
}

START_TEST(measure_all)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    child_set_self(test_binary());
    puts("One room");
    bench_turn();
    bench_arrival();
    bench_crowd();
    ck_assert_msg(!failed, "a figure is past its limit");
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_test(tests, measure_all);
}
