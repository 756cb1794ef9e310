/* What it costs to seek in a replay, to load one, and to refuse one. Times are processor time. */
#include "support/test.h"

#include "base/arith.h"
#include "base/memory.h"
#include "history/history.h"
#include "library/reader.h"
#include "library/store.h"
#include "os/clock.h"
#include "os/gzip.h"
#include "screens/replay/playback.h"
#include "support/sample.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TURNS = 200, RUNS = 3, SEEK_LIMIT_MS = 100, REFUSAL_LIMIT_MS = 1000, MEMORY_LIMIT_MB = 50 };

static bool failed;

static void judge(bool ok)
{
    puts(ok ? "" : "  PAST ITS LIMIT");
    failed |= !ok;
}

/* Every turn from the last to the first, and as many at random; each with a frame of 160x45. */
static void bench_seeks(const char *rules, const char *map)
{
    struct game *game = wild_game(rules, map, 1, TURNS);
    struct playback playback;
    struct canvas canvas = {0};
    double total = 0, worst = 0;
    uint32_t state = 1;

    playback_init(&playback, game, 1);
    for (int i = 0; i < 2 * TURNS; i++) {
        int64_t began = clock_cpu_ns();

        playback_seek(&playback, i < TURNS ? TURNS - i : 1 + test_random(&state, TURNS));
        canvas_reset(&canvas, 160, 45, &(struct style){.colours = 256, .utf8 = true});
        playback_draw(&playback, &canvas, canvas_rect(&canvas));

        double milliseconds = (double)(clock_cpu_ns() - began) / 1e6;
        total += milliseconds;
        worst = fmax(worst, milliseconds);
    }
    printf("  %-12s %-7s mean %5.1f ms  worst %5.1f ms  snapshots %4.1f MB", rules, map,
           total / (2 * TURNS), worst, (double)history_bytes(game->history) / 1e6);
    judge(worst < SEEK_LIMIT_MS);
    canvas_free(&canvas);
    playback_free(&playback);
    game_free(game);
}

struct cost {
    double milliseconds, megabytes;
    int status;
};

static double milliseconds_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

/* A child's peak counts what its parent held, so all that is large is done in other children. */
static struct cost in_child(struct cost (*job)(int), int argument)
{
    struct cost cost;
    int ends[2];

    fflush(stdout);
    if (pipe(ends) != 0)
        abort();
    if (fork() == 0) {
        cost = job(argument);
        _exit(write(ends[1], &cost, sizeof cost) < 0);
    }
    close(ends[1]);
    if (read(ends[0], &cost, sizeof cost) != sizeof cost)
        abort();
    close(ends[0]);
    wait(NULL);
    return cost;
}

static struct cost verify(int runs)
{
    struct rusage usage;
    int status = 0;

    for (int i = 0; i < runs; i++) {
        struct process process = test_run("verify", "a.ndr");

        status = process.status;
        test_process_free(&process);
    }
    getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    unlink("a.ndr");
    return (struct cost){(milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime)) / runs,
                         (double)usage.ru_maxrss * 1024 / 1e6, status};
}

static struct cost write_match(int turns)
{
    struct game *game = wild_game("standard", "dunes", 1, turns);
    struct error error;

    if (game->match.turn != turns || !store_record(game, "a.ndr", &error))
        abort();
    game_free(game);
    return (struct cost){0};
}

static void bench_loads(void)
{
    double before = INFINITY;

    for (int turns = TURNS / 10; turns <= TURNS * 10; turns *= 10) {
        in_child(write_match, turns);

        struct cost cost = in_child(verify, RUNS);
        printf("  %4d turns  %6.0f ms  %4.1f MB", turns, cost.milliseconds, cost.megabytes);
        if (isfinite(before))
            printf("  %4.1f times the last", cost.milliseconds / before);
        judge(cost.status == 0 && cost.milliseconds <= 10 * before &&
              cost.megabytes < MEMORY_LIMIT_MB);
        before = cost.milliseconds;
    }
}

static const struct {
    const char *name, *piece;
    size_t size;
    int packs; /* copies of it, gzipped; 0 for one plain copy */
} excesses[] = {
    {"gzip bomb of 1 GiB", "\n", REPLAY_MAX_BYTES, 64},
    {"one line of 32 MiB", "x", 2 * REPLAY_MAX_BYTES, 0},
    {"a million commands", "{\"t\":\"round\"}\n", 14000000, 0},
    {"a line of 300,000 objects", "{},", 900000, 0},
};

static struct cost write_excess(int index)
{
    size_t size = excesses[index].size, length = strlen(excesses[index].piece);
    char *text = xcalloc(size, 1);
    FILE *file = fopen("a.ndr", "wb");

    for (size_t i = 0; i < size; i++)
        text[i] = excesses[index].piece[i % length];

    char *packed = excesses[index].packs ? gzip_pack(text, size, &size) : NULL;
    for (int i = 0; i < max(excesses[index].packs, 1); i++)
        fwrite(packed ? packed : text, 1, size, file);
    fclose(file);
    free(packed);
    free(text);
    return (struct cost){0};
}

static void bench_refusals(void)
{
    for (int i = 0; i < COUNT_OF(excesses); i++) {
        in_child(write_excess, i);

        struct cost cost = in_child(verify, RUNS);
        printf("  %-26s %4.0f ms  %4.1f MB", excesses[i].name, cost.milliseconds, cost.megabytes);
        judge(cost.status == 1 && cost.milliseconds < REFUSAL_LIMIT_MS &&
              cost.megabytes < MEMORY_LIMIT_MB);
    }
}

int main(void)
{
    test_enter_home();
    puts("Loading a replay (neodeol verify):");
    bench_loads();
    puts("Refusing one:");
    bench_refusals();
    printf("Seeking in %d turns:\n", TURNS);
    bench_seeks("classic", "peaks");
    for (int i = 0; landscape_at(i); i++)
        bench_seeks("standard", landscape_at(i)->name);
    bench_seeks("arsenal", "canyon");
    test_write("nukes.json", ENDLESS_NUKES);
    bench_seeks("./nukes.json", "dunes");
    bench_seeks("./nukes.json", "isles");
    test_leave_home();
    return failed;
}
