#include "os/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { GRACE_SECONDS = 2, SPARE_STACK_SIZE = 1 << 16 };

static void on_news(int number);
static void on_ending(int number);
static void on_overdue(int number);
static void on_crash(int number);

static struct {
    int number;
    void (*handler)(int);
    struct sigaction before;
} catches[] = {
#define CATCH(signal, function)                                                                    \
    {                                                                                              \
        .number = (signal), .handler = (function)                                                  \
    }
    CATCH(SIGWINCH, on_news),  CATCH(SIGTSTP, on_news),    CATCH(SIGCONT, on_news),
    CATCH(SIGHUP, on_ending),  CATCH(SIGINT, on_ending),   CATCH(SIGQUIT, on_ending),
    CATCH(SIGTERM, on_ending), CATCH(SIGALRM, on_overdue), CATCH(SIGSEGV, on_crash),
    CATCH(SIGBUS, on_crash),   CATCH(SIGILL, on_crash),    CATCH(SIGFPE, on_crash),
    CATCH(SIGABRT, on_crash),  CATCH(SIGTRAP, on_crash),   CATCH(SIGPIPE, SIG_IGN),
#undef CATCH
};
enum { CATCHES = sizeof catches / sizeof *catches };

static int news[2];
static volatile sig_atomic_t ending;
static void (*rescue_terminal)(void);
static stack_t stack_before;

static void on_news(int number)
{
    int saved = errno;
    unsigned char byte = (unsigned char)number;
    ssize_t wrote = write(news[1], &byte, 1);

    (void)wrote; /* a full pipe wakes the loop just as well */
    errno = saved;
}

/* The loop may be stuck in a write to a terminal that has stopped reading. */
static void on_ending(int number)
{
    if (!ending)
        alarm(GRACE_SECONDS);
    ending = number;
    on_news(number);
}

static void on_overdue(int number)
{
    on_crash(ending ? ending : number);
}

static void on_crash(int number)
{
    rescue_terminal();
    for (int i = 0; i < CATCHES; i++)
        sigaction(catches[i].number, &catches[i].before, NULL);
    raise(number);
}

int signals_open(void (*rescue)(void))
{
    static char spare_stack[SPARE_STACK_SIZE]; /* for a crash that is a stack overflow */

    if (pipe(news) != 0) {
        perror("neodeol: pipe");
        exit(EXIT_FAILURE);
    }
    for (int i = 0; i < 2; i++) {
        fcntl(news[i], F_SETFL, O_NONBLOCK);
        fcntl(news[i], F_SETFD, FD_CLOEXEC);
    }
    ending = 0;
    rescue_terminal = rescue;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, &stack_before);
    for (int i = 0; i < CATCHES; i++) {
        struct sigaction action = {.sa_flags = SA_RESTART | SA_ONSTACK};

        action.sa_handler = catches[i].handler;
        sigaction(catches[i].number, NULL, &catches[i].before);
        /* What nohup and its like chose to ignore stays ignored. */
        if (catches[i].before.sa_handler != SIG_IGN || catches[i].handler != on_ending)
            sigaction(catches[i].number, &action, NULL);
    }
    return news[0];
}

void signals_close(void)
{
    alarm(0);
    for (int i = 0; i < CATCHES; i++)
        sigaction(catches[i].number, &catches[i].before, NULL);
    sigaltstack(&stack_before, NULL);
    close(news[0]);
    close(news[1]);
}

unsigned signals_take(void)
{
    unsigned char numbers[256];
    unsigned taken = 0;
    ssize_t count;

    while ((count = read(news[0], numbers, sizeof numbers)) > 0) {
        for (ssize_t i = 0; i < count; i++) {
            taken |= numbers[i] == SIGWINCH ? SIGNAL_RESIZE : 0;
            taken |= numbers[i] == SIGTSTP ? SIGNAL_SUSPEND : 0;
            taken |= numbers[i] == SIGCONT ? SIGNAL_CONTINUE : 0;
        }
    }
    return taken;
}

int signals_ending(void)
{
    return ending;
}

void signals_suspend(bool whole_job)
{
    struct sigaction stop = {.sa_flags = 0}, ours;

    stop.sa_handler = SIG_DFL;
    sigaction(SIGTSTP, &stop, &ours);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    signals_take(); /* the caller knows that it was continued */
}
