#include "os/workers.h"

#include "base/memory.h"
#include "base/translate.h"
#include "os/file.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Worker w of n does jobs w, w + n and so on, and sends each result's size, then its bytes. */
struct worker {
    pid_t pid;
    FILE *results;
};

/* Returns NULL if memory runs out. */
static char *run_job(const struct jobs *jobs, int index, size_t *size)
{
    char *result = NULL;
    FILE *out = open_memstream(&result, size);

    if (!out)
        return NULL;
    jobs->run(jobs->context, index, out);
    if (fclose(out) == 0)
        return result;
    free(result);
    return NULL;
}

static _Noreturn void work(const struct jobs *jobs, int first, int stride, int fd)
{
    for (int index = first; index < jobs->count; index += stride) {
        size_t size;
        char *result = run_job(jobs, index, &size);

        if (!result || !file_write_all(fd, &size, sizeof size) || !file_write_all(fd, result, size))
            _exit(EXIT_FAILURE);
        free(result);
    }
    _exit(EXIT_SUCCESS);
}

/* Forks a process that SIGTERM simply ends, whatever handler the caller has for it. */
static pid_t fork_dismissible(void)
{
    sigset_t term, before;

    sigemptyset(&term);
    sigaddset(&term, SIGTERM);
    sigprocmask(SIG_BLOCK, &term, &before);

    pid_t pid = fork();
    if (pid == 0)
        signal(SIGTERM, SIG_DFL);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return pid;
}

static bool hire(struct worker crew[], int number, int size, const struct jobs *jobs)
{
    int ends[2];

    if (pipe(ends) != 0)
        return false;
    crew[number].results = fdopen(ends[0], "r");
    crew[number].pid = crew[number].results ? fork_dismissible() : -1;
    if (crew[number].pid == 0) {
        /* With no reader left but the parent, a worker ends when the parent does. */
        for (int i = 0; i <= number; i++)
            close(fileno(crew[i].results));
        work(jobs, number, size, ends[1]);
    }
    close(ends[1]);
    if (!crew[number].results)
        close(ends[0]);
    return crew[number].pid > 0;
}

static void dismiss(const struct worker *worker)
{
    if (worker->pid > 0) {
        kill(worker->pid, SIGTERM);
        waitpid(worker->pid, NULL, 0);
    }
    if (worker->results)
        fclose(worker->results);
}

static char *receive(const struct worker *worker, size_t *size)
{
    char *result = fread(size, sizeof *size, 1, worker->results) == 1 ? malloc(*size + 1) : NULL;

    if (result && fread(result, 1, *size, worker->results) == *size)
        return result;
    free(result);
    return NULL;
}

int workers_available(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);

    return cores < 1 ? 1 : cores > MAX_WORKERS ? MAX_WORKERS : (int)cores;
}

bool workers_run(const struct jobs *jobs, int workers, struct error *error)
{
    struct worker crew[MAX_WORKERS] = {{0}};
    int size = workers < jobs->count ? workers : jobs->count;
    bool ok = true;

    memory_keep_freed(true); /* each job frees the megabytes that the next one needs */
    fflush(NULL);
    for (int i = 0; ok && size > 1 && i < size; i++)
        ok = hire(crew, i, size, jobs) ||
             error_set(error, _("cannot start worker %1$d: %2$s"), i + 1, _(strerror(errno)));
    for (int index = 0; ok && index < jobs->count; index++) {
        size_t length = 0;
        char *result =
            size > 1 ? receive(&crew[index % size], &length) : run_job(jobs, index, &length);

        ok = result ? jobs->take(jobs->context, index, result, length, error)
                    : error_set(error, _("a worker ended before its job was done"));
        free(result);
    }
    for (int i = 0; i < size; i++)
        dismiss(&crew[i]);
    return ok;
}
