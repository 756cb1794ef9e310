#include "bench/stopwatch.h"

#include "base/memory.h"
#include "base/text.h"
#include "support/room/real_room.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { RUNS = 5 };

static char *binaries[BUILDS];

void stopwatch_begin(void)
{
    const char *baseline = getenv("BASELINE");

    binaries[BUILD_OURS] = xstrdup(test_binary());
    if (baseline && *baseline && !(binaries[BUILD_BASELINE] = realpath(baseline, NULL))) {
        perror(baseline);
        exit(EXIT_FAILURE);
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("%-50s %8s %9s %9s %6s\n", "processor time in ms", "target", "baseline", "this",
           "ratio");
}

void stopwatch_drop_baseline(void)
{
    free(binaries[BUILD_BASELINE]);
    binaries[BUILD_BASELINE] = NULL;
}

enum build stopwatch_first_build(void)
{
    return binaries[BUILD_BASELINE] ? BUILD_BASELINE : BUILD_OURS;
}

void stopwatch_use(enum build build)
{
    setenv("NEODEOL_BINARY", binaries[build], 1);
    real_room_use_home(build == BUILD_OURS ? "ours" : "baseline");
}

double stopwatch_used_by_children(void)
{
    struct rusage usage;

    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

double stopwatch_run_with(const char *const argv[])
{
    double before = stopwatch_used_by_children();

    assert_run(test_run_with(NULL, argv), 0, "");
    return stopwatch_used_by_children() - before;
}

double stopwatch_used_by(pid_t pid)
{
#if defined _POSIX_CPUTIME && _POSIX_CPUTIME >= 0
    clockid_t clock;
    struct timespec used;

    if (clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &used) == 0)
        return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
#endif
    ck_abort_msg("this system does not tell the processor time of process %ld", (long)pid);
    return NAN;
}

double stopwatch_peak_size(pid_t pid)
{
    static const char key[] = "VmHWM:";
    char line[256];
    double kilobytes = NAN;

    text_format(line, sizeof line, "/proc/%ld/status", (long)pid);

    FILE *status = fopen(line, "r");
    while (status && fgets(line, sizeof line, status))
        if (strncmp(line, key, strlen(key)) == 0)
            kilobytes = strtod(line + strlen(key), NULL);
    if (status)
        fclose(status);
    return kilobytes / 1024;
}

/* On a terminal, trace writes each line as it is done, and its clock is read as the line comes. */
struct figures stopwatch_turns(const char *replay)
{
    struct figures turns = {0};
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);

    ck_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);

    int far_end = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
    pid_t pid = fork();
    if (pid == 0) {
        dup2(far_end, STDOUT_FILENO);
        execl(test_binary(), test_binary(), "trace", replay, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(far_end);

    FILE *lines = fdopen(terminal, "r");
    char *line = NULL;
    size_t capacity = 0;
    int status;

    for (double before = 0; getline(&line, &capacity, lines) > 0;) {
        double used = stopwatch_used_by(pid);

        if (strstr(line, "{\"t\":\"shot\"") == line)
            figures_add(&turns, used - before);
        before = used;
    }
    free(line);
    fclose(lines);
    ck_assert(waitpid(pid, &status, 0) == pid && status == 0);
    return turns;
}

void stopwatch_print(const char *name, const char *target, const double ms[BUILDS])
{
    printf("%-50s %8s ", name, target);
    if (binaries[BUILD_BASELINE])
        printf("%9.1f %9.1f %6.1f\n", ms[BUILD_BASELINE], ms[BUILD_OURS],
               ms[BUILD_BASELINE] / ms[BUILD_OURS]);
    else
        printf("%9s %9.1f\n", "", ms[BUILD_OURS]);
}

void stopwatch_row(const char *name, const char *target, stopwatch_work *work, const void *context)
{
    double least[BUILDS] = {INFINITY, INFINITY};

    for (int run = 0; run < RUNS; run++) {
        for (enum build build = stopwatch_first_build(); build < BUILDS; build++) {
            stopwatch_use(build);
            least[build] = fmin(least[build], work(context));
        }
    }
    stopwatch_print(name, target, least);
}
