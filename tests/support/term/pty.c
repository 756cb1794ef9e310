#include "support/term/pty.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "support/term/hurry.h"
#include "support/term/images.h"
#include "support/term/job.h"
#include "support/term/vterm.h"
#include "support/test.h"
#include "term/key.h"
#include "term/kitty.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { MAX_PTYS = 16, MAX_ARGUMENTS = 64, READ_SIZE = 65536 };
enum { PATIENCE_MS = 60000, LOOK_AGAIN_MS = 20, SLOW_LINK_STEP_MS = 2 };

struct pty {
    struct pty_options options;
    struct job job;
    struct vterm_display *display;
    struct termios line; /* as it was at first */
    char *output;
    size_t capacity;
    struct pty_traffic traffic;
    size_t taken;     /* by the display, of what has been shown */
    size_t scanned;   /* for queries */
    size_t frame_end; /* of the last frame shown */
    int64_t link_ns;  /* up to when the link has been used */
};

static struct pty *ptys[MAX_PTYS];

static bool take_output(struct pty *pty)
{
    size_t *written = &pty->traffic.written;

    pty->output = xreserve(pty->output, &pty->capacity, *written + READ_SIZE + 1, 1);

    ssize_t size = read(pty->job.master, pty->output + *written, READ_SIZE);
    if (*written == pty->traffic.shown)
        pty->link_ns = clock_ns();
    *written += size > 0 ? (size_t)size : 0;
    pty->output[*written] = '\0';
    return size > 0;
}

static void answer(struct pty *pty, const char *text)
{
    if (!pty->options.mute && pty->job.master >= 0 &&
        write(pty->job.master, text, strlen(text)) < 0)
        perror("answering a query");
}

static bool begins(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static void answer_queries(struct pty *pty)
{
    enum { SHORTEST_QUERY = 4 };

    for (; pty->scanned + SHORTEST_QUERY <= pty->traffic.shown; pty->scanned++) {
        const char *at = pty->output + pty->scanned;

        if (*at != '\033')
            continue;
        if (begins(at, "\033[5n")) {
            pty->traffic.frames++;
            pty->frame_end = pty->scanned;
            answer(pty, "\033[0n");
        } else if (begins(at, "\033[?u") && pty->options.kitty) {
            answer(pty, "\033[?0u");
        } else if (begins(at, "\033[>q") && pty->options.name) {
            answer(pty, "\033P>|");
            answer(pty, pty->options.name);
            answer(pty, "\033\\");
        } else if (begins(at, "\033_Gi=31,a=q,") && pty->options.graphics) {
            answer(pty, "\033_Gi=31;OK\033\\");
        } else if (begins(at, "\033]11") && pty->options.light) {
            answer(pty, "\033]11;rgb:ffff/ffff/ffff\033\\");
        }
    }
}

static void show_output(struct pty *pty)
{
    size_t size = pty->traffic.written - pty->traffic.shown;
    int64_t ns_per_byte = pty->options.rate ? 1000000000 / pty->options.rate : 0;

    if (ns_per_byte)
        size = (size_t)clock_sooner((int64_t)size, (clock_ns() - pty->link_ns) / ns_per_byte);
    pty->traffic.shown += size;
    pty->taken += vterm_display_write(pty->display, pty->output + pty->taken,
                                      pty->traffic.shown - pty->taken);
    pty->link_ns += (int64_t)size * ns_per_byte;
    answer_queries(pty);
}

/* Waits at most `timeout` milliseconds for anything to happen, and deals with it. */
static void serve(int timeout)
{
    struct pollfd watched[MAX_PTYS][2];

    for (int i = 0; i < MAX_PTYS; i++) {
        const struct pty *pty = ptys[i];

        watched[i][0] = (struct pollfd){pty ? pty->job.master : -1, POLLIN, 0};
        watched[i][1] = (struct pollfd){pty && !pty->job.ended ? pty->job.reports : -1, POLLIN, 0};
        if (pty && pty->traffic.shown < pty->traffic.written)
            timeout = min(timeout, SLOW_LINK_STEP_MS);
    }
    poll((struct pollfd *)watched, sizeof watched / sizeof **watched, timeout);
    for (int i = 0; i < MAX_PTYS; i++) {
        if (!ptys[i])
            continue;
        if (watched[i][1].revents)
            job_hear(&ptys[i]->job);
        while (ptys[i]->job.master >= 0 && take_output(ptys[i]))
            continue;
        show_output(ptys[i]);
    }
}

static void set_size(const struct pty *pty, int width, int height)
{
    ioctl(pty->job.master, TIOCSWINSZ, &(struct winsize){.ws_row = height, .ws_col = width});
}

_Noreturn static void become_program(const struct pty_options *options, const char *const argv[])
{
    const char *words[MAX_ARGUMENTS + 2] = {0};

    setenv("TERM", options->term ? options->term : "xterm-256color", 1);
    if (options->term && !*options->term)
        unsetenv("TERM");
    if (options->program) {
        int status = options->program();

        fflush(stdout);
        _exit(status);
    }
    words[0] = test_binary();
    for (int i = 0; i < MAX_ARGUMENTS && argv[i]; i++)
        words[i + 1] = argv[i];
    execv(words[0], (char *const *)words);
    _exit(127);
}

static struct pty **slot_of(const struct pty *pty)
{
    int i = 0;

    while (i < MAX_PTYS - 1 && ptys[i] != pty)
        i++;
    ck_assert_msg(ptys[i] == pty, "too many ptys are open");
    return &ptys[i];
}

struct pty *pty_start(const struct pty_options *options, const char *const argv[])
{
    struct pty *pty = xcalloc(1, sizeof *pty);
    int width = options->width ? options->width : 80,
        height = options->height ? options->height : 24;

    hurry_homes();
    *slot_of(NULL) = pty;
    pty->options = *options;
    pty->display = vterm_display_new(width, height);
    job_open(&pty->job);
    set_size(pty, width, height);
    tcgetattr(pty->job.slave, &pty->line);
    if (job_fork(&pty->job))
        become_program(options, argv);
    take_output(pty);
    return pty;
}

void pty_free(struct pty *pty)
{
    *slot_of(pty) = NULL;
    job_close(&pty->job);
    vterm_display_free(pty->display);
    free(pty->output);
    free(pty);
}

static bool is_finished(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty->job.ended && pty->traffic.shown == pty->traffic.written;
}

void pty_wait_until(struct pty *pty, bool (*holds)(struct pty *pty, const void *context),
                    const void *context, const char *what)
{
    int64_t deadline = clock_ms() + PATIENCE_MS;

    for (serve(0); !holds(pty, context); serve(LOOK_AGAIN_MS)) {
        if (clock_ms() < deadline && !is_finished(pty, NULL))
            continue;
        fputs(pty_text(pty), stderr);
        ck_abort_msg("%s while waiting for: %s", pty->job.ended ? "it ended" : "time ran out",
                     what);
    }
}

int pty_wait_exit(struct pty *pty)
{
    pty_wait_until(pty, is_finished, NULL, "the end");
    return pty->job.status;
}

void pty_quit(struct pty *pty)
{
    pty_press(pty, "Ctrl-C");

    int status = pty_wait_exit(pty);
    if (status != 0)
        fputs(pty_text(pty), stderr);
    ck_assert_int_eq(status, 0);
    pty_free(pty);
}

void pty_type(struct pty *pty, const char *bytes)
{
    while (*bytes && !pty->job.ended) {
        ssize_t wrote = write(pty->job.master, bytes, strlen(bytes));

        if (wrote > 0)
            bytes += wrote;
        else
            serve(1);
    }
}

/* As xterm sends it; but Esc in a form that cannot be taken for the start of the next key. */
static void encode(char *out, size_t size, const struct key *key)
{
    static const char *const specials[] = {
        "13u", "27u", "9u",  "127u", "3~",  "2~",  "1D",  "1C",  "1A",  "1B",  "1H",  "1F",  "5~",
        "6~",  "11~", "12~", "13~",  "14~", "15~", "17~", "18~", "19~", "20~", "21~", "23~", "24~",
    };

    if (key->code < K_ENTER) {
        text_format(out, size, "%s%lc", key->mods & MOD_ALT ? "\033" : "",
                    (wint_t)(key->mods & MOD_CTRL ? key->code & 0x1F : key->code));
        return;
    }

    char *final;
    long number = strtol(specials[key->code - K_ENTER], &final, 10);
    if (*final == 'u' && !key->mods && key->code != K_ESCAPE)
        text_format(out, size, "%c", (int)number);
    else
        text_format(out, size, "\033[%ld;%u%s", number, key->mods + 1, final);
}

void pty_press(struct pty *pty, const char *names)
{
    while (*(names += strspn(names, " "))) {
        char name[KEY_NAME_SIZE], bytes[KEY_NAME_SIZE];
        struct key key;

        text_format(name, sizeof name, "%.*s", (int)strcspn(names, " "), names);
        names += strlen(name);
        ck_assert_msg(key_parse(&key, name), "%s is not a key", name);
        encode(bytes, sizeof bytes, &key);
        pty_type(pty, bytes);
    }
}

void pty_click(struct pty *pty, int x, int y)
{
    char bytes[64];

    text_format(bytes, sizeof bytes, "\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1);
    pty_type(pty, bytes);
}

void pty_click_on(struct pty *pty, const char *text)
{
    int x = 0, y = 0;

    pty_wait(pty, text);
    /* A frame that was sent in parts may still show it where the last screen had it. */
    pty_sync(pty);
    pty_wait(pty, text);
    pty_find(pty, text, &x, &y);
    pty_click(pty, x, y);
}

void pty_resize(struct pty *pty, int width, int height)
{
    serve(0);
    vterm_display_resize(pty->display, width, height);
    set_size(pty, width, height);
}

void pty_hang_up(struct pty *pty)
{
    job_hang_up(&pty->job);
}

pid_t pty_pid(const struct pty *pty)
{
    return pty->job.pid;
}

/* A frame may come in several reads, and ends with a query. */
static bool is_between_frames(const struct pty *pty)
{
    return pty->options.mute || pty->options.rate || pty->job.ended ||
           !strstr(pty->output + pty->frame_end, "\033[?2026h");
}

static bool shows(struct pty *pty, const void *text)
{
    return is_between_frames(pty) && pty_shows(pty, text);
}

static bool lacks(struct pty *pty, const void *text)
{
    return is_between_frames(pty) && !pty_shows(pty, text);
}

void pty_wait(struct pty *pty, const char *text)
{
    pty_wait_until(pty, shows, text, text);
}

void pty_wait_gone(struct pty *pty, const char *text)
{
    pty_wait_until(pty, lacks, text, "a text to go");
}

static bool is_stopped(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty->job.stopped;
}

void pty_wait_stopped(struct pty *pty)
{
    pty_wait_until(pty, is_stopped, NULL, "it to stop");
    pty->job.stopped = false;
}

static bool is_redrawn(struct pty *pty, const void *from)
{
    const char *since = pty->output + *(const size_t *)from;
    const char *cleared = strstr(since, "\033[2J");

    cleared = cleared ? cleared : strstr(since, "\033[H\033[J");
    return cleared && pty->output + pty->frame_end > cleared;
}

void pty_sync(struct pty *pty)
{
    serve(0);

    size_t from = pty->traffic.written;
    pty_press(pty, "Ctrl-L");
    pty_wait_until(pty, is_redrawn, &from, "a fresh frame");
}

void pty_pass(int milliseconds)
{
    int64_t end = clock_ms() + milliseconds;

    do
        serve(clock_timeout(clock_ms(), end));
    while (clock_ms() < end);
}

const char *pty_text(struct pty *pty)
{
    return vterm_display_text(pty->display);
}

bool pty_shows(struct pty *pty, const char *text)
{
    return strstr(pty_text(pty), text) != NULL;
}

bool pty_find(struct pty *pty, const char *text, int *x, int *y)
{
    const char *at = pty_text(pty), *found = strstr(at, text);

    for (*x = *y = 0; found && at < found;) {
        wchar_t code = text_next(&at);

        *x = code == '\n' ? 0 : *x + text_code_width(code);
        *y += code == '\n';
    }
    return found != NULL;
}

struct pty_cell pty_cell(struct pty *pty, int x, int y)
{
    return vterm_display_cell(pty->display, x, y);
}

int pty_cursor_row(struct pty *pty)
{
    return vterm_display_cursor_row(pty->display);
}

const struct images *pty_images(const struct pty *pty)
{
    return vterm_display_images(pty->display);
}

const char *pty_output(const struct pty *pty)
{
    return pty->output;
}

struct pty_traffic pty_traffic(const struct pty *pty)
{
    return pty->traffic;
}

static const char *last_of(const char *text, const char *part)
{
    const char *last = NULL;

    for (; (text = strstr(text, part)); text++)
        last = text;
    return last;
}

const char *pty_left_behind(struct pty *pty)
{
    static const struct {
        const char *name, *on, *off;
    } modes[] = {
        {"the other screen", "\033[?1049h", "\033[?1049l"},
        {"a hidden cursor", "\033[?25l", "\033[?25h"},
        {"mouse clicks", "\033[?1000h", "\033[?1000l"},
        {"mouse drags", "\033[?1002h", "\033[?1002l"},
        {"SGR mouse reports", "\033[?1006h", "\033[?1006l"},
        {"focus reports", "\033[?1004h", "\033[?1004l"},
        {"bracketed paste", "\033[?2004h", "\033[?2004l"},
        {"a held picture", "\033[?2026h", "\033[?2026l"},
        {"the kitty protocol", KITTY_ON, KITTY_OFF},
    };
    struct termios line, raw;
    int unread = 0;

    serve(0);
    if (pty_images(pty)->count > 0)
        return "an image";
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const char *on = last_of(pty->output, modes[i].on);

        if (on && !strstr(on, modes[i].off))
            return modes[i].name;
    }
    tcgetattr(pty->job.slave, &line);
    if (line.c_iflag != pty->line.c_iflag || line.c_oflag != pty->line.c_oflag ||
        line.c_lflag != pty->line.c_lflag || memcmp(line.c_cc, pty->line.c_cc, NCCS) != 0)
        return "the line's settings";
    raw = line;
    raw.c_lflag &= ~(tcflag_t)ICANON; /* or only whole lines would count */
    tcsetattr(pty->job.slave, TCSANOW, &raw);
    ioctl(pty->job.slave, FIONREAD, &unread);
    tcsetattr(pty->job.slave, TCSANOW, &line);
    return unread ? "unread input" : NULL;
}
