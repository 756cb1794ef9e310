#include "term/terminal.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "os/clock.h"
#include "os/file.h"
#include "term/kitty.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define STATUS_QUERY "\033[5n"
#define BACKGROUND_QUERY "\033]11;?\033\\"
/*
 * Sets a 24-bit colour, and asks what has been set. This works through SSH, as COLORTERM does not.
 */
#define COLOUR_QUERY "\033[48;2;1;2;3m\033P$qm\033\\\033[m"
#define NAME_QUERY "\033[>q"
#define ATTRIBUTES_QUERY "\033[c"
/* Writes a character of ambiguous width in the corner, and asks where that left the cursor. */
#define WIDTH_QUERY "\033[H·\033[6n\r  "
#define PASTE_AND_FOCUS(switch) "\033[?2004" switch "\033[?1004" switch
#define MOUSE(switch) "\033[?1000" switch "\033[?1002" switch "\033[?1006" switch
#define HOLD_SCREEN(switch) "\033[?2026" switch
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

enum {
    USUAL_WIDTH = 80,
    USUAL_HEIGHT = 24,
    MAX_WIDTH = 1000,
    MAX_HEIGHT = 500,
    FIRST_ANSWER_MS = 15, /* the first frame waits this long to learn the background's colour */
    DRAIN_MS = 1000,      /* for the next answer, on leaving */
    BLIND_DRAIN_MS = 300, /* for the first of all, from entering */
    TEARING_BYTES = 4000, /* a frame this large may be painted in parts */
    RESCUE_WAIT_MS = 100,
    LONGEST_ESCAPE_MS = 10000,
};

/* All that a signal handler needs. */
static struct {
    volatile sig_atomic_t needed;
    volatile sig_atomic_t pictures; /* some may be on the screen */
    struct termios line;
    char text[256];
} rescue;

static void send_text(const char *text)
{
    file_write_all(STDOUT_FILENO, text, strlen(text)); /* if it is gone, reading will tell */
}

/* rxvt and Konsole set this to "foreground;background". */
static bool environment_says_light(void)
{
    const char *colours = getenv("COLORFGBG"), *last = colours ? strrchr(colours, ';') : NULL;

    return last && (strcmp(last, ";7") == 0 || strcmp(last, ";15") == 0);
}

/* GNU screen has no 24-bit colour, and hands COLORTERM and the question about it straight on. */
static bool may_have_true_colour(const struct terminal *terminal)
{
    return terminal->kind.colours == 256 && !terminal->console && !getenv("STY") &&
           (strncmp(terminal->kind.type, "screen", strlen("screen")) != 0 || getenv("TMUX"));
}

static bool environment_says_true_colour(void)
{
    const char *colours = getenv("COLORTERM");

    return colours && (strcmp(colours, "truecolor") == 0 || strcmp(colours, "24bit") == 0);
}

static int escape_delay(void)
{
    const char *text = getenv("ESCDELAY");
    long long delay = KEY_FILTER_ESCAPE_MS;

    if (text)
        text_to_number(text, 0, LONGEST_ESCAPE_MS, &delay);
    return (int)delay;
}

static void measure(struct terminal *terminal)
{
    struct winsize size = {0};

    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    terminal->width = size.ws_col ? min(size.ws_col, MAX_WIDTH) : USUAL_WIDTH;
    terminal->height = size.ws_row ? min(size.ws_row, MAX_HEIGHT) : USUAL_HEIGHT;
}

bool terminal_find(struct terminal *terminal, bool utf8, struct error *error)
{
    *terminal = (struct terminal){.light = environment_says_light(), .utf8 = utf8};
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(error, "%s%s",
                         isatty(STDIN_FILENO)
                             ? _("this needs a terminal, and standard output is not one")
                             : _("this needs a terminal, and standard input is not one"),
                         getenv("SSH_CONNECTION") ? _(" (try ssh -t)") : "");
    pace_init(&terminal->pace, getenv("SSH_CONNECTION") || getenv("SSH_TTY"));
    measure(terminal);
    if (!output_identify(&terminal->kind, getenv("TERM"), error))
        return false;
    terminal->console = strncmp(terminal->kind.type, "linux", strlen("linux")) == 0;
    terminal->ambiguous_wide = wcwidth(L'·') == 2;
    terminal->true_colour =
        terminal->kind.direct || (may_have_true_colour(terminal) && environment_says_true_colour());
    return true;
}

static void send_queries(const struct terminal *terminal)
{
    char text[256];

    text_format(text, sizeof text, "%s%s%s%s", terminal->console ? "" : BACKGROUND_QUERY NAME_QUERY,
                may_have_true_colour(terminal) && !terminal->true_colour ? COLOUR_QUERY : "",
                terminal->utf8 ? WIDTH_QUERY : "", KITTY_QUERY ATTRIBUTES_QUERY STATUS_QUERY);
    send_text(text);
}

/*
 * Some terminals print the query for graphics, and tmux takes it for a title. So it goes only to a
 * terminal whose other answers show it to be of a newer kind.
 */
void terminal_ask_graphics(struct terminal *terminal)
{
    if (terminal->asked_graphics || !(terminal->speaks_kitty || terminal->named) ||
        !pace_sent(&terminal->pace, 0, clock_ms()))
        return;
    terminal->asked_graphics = true;
    send_text(GRAPHICS_QUERY STATUS_QUERY);
}

/* The commands that lead to the pictures of a canvas. */
struct picture_changes {
    char *bytes; /* for the caller to free */
    size_t size;
    bool whole; /* the link had room for all of them */
};

static struct picture_changes prepare_pictures(struct terminal *terminal,
                                               const struct canvas *canvas, int64_t now)
{
    struct picture_changes changes;
    FILE *out = open_memstream(&changes.bytes, &changes.size);

    if (!out)
        abort(); /* out of memory, as in xcalloc() */
    changes.whole =
        mosaic_update(&terminal->mosaic, canvas, pace_picture_budget(&terminal->pace), out);
    fclose(out);
    terminal->too_slow |= !pace_pictures_sent(&terminal->pace, changes.size, changes.whole, now);
    return changes;
}

static void remove_pictures(struct terminal *terminal)
{
    struct picture_changes changes = prepare_pictures(terminal, &(struct canvas){0}, clock_ms());

    send_text(changes.bytes);
    free(changes.bytes);
    rescue.pictures = false;
}

void terminal_enter(struct terminal *terminal)
{
    if (terminal->keyboard) {
        output_resume();
    } else {
        tcdrain(STDOUT_FILENO); /* a background job stops here, before it can save a shell's line */
        tcgetattr(STDIN_FILENO, &rescue.line);
        text_format(rescue.text, sizeof rescue.text, "%s%s",
                    HOLD_SCREEN("l") KITTY_OFF MOUSE("l") PASTE_AND_FOCUS("l"),
                    terminal->kind.reset);
        terminal->keyboard = keyboard_new(terminal->kind.type);
        keyboard_set_escape_delay(terminal->keyboard, escape_delay());
        rescue.needed = true;
        terminal->palette_only = !output_open(&terminal->kind);
    }
    rescue.needed = true;
    terminal->entered = clock_ms();

    /* On the game's screen, which is then cleared of whatever a terminal has printed of them. */
    terminal_refresh(terminal);
    if (pace_sent(&terminal->pace, 0, terminal->entered))
        send_queries(terminal);
    terminal_refresh(terminal);
    send_text(PASTE_AND_FOCUS("h"));
}

/* Answers that came after the end would be typed into the shell. */
static void drain(struct terminal *terminal)
{
    struct pace *pace = &terminal->pace;
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    int64_t heard = clock_ms();
    struct key key;

    for (;;) {
        int waiting = pace->count;

        while (terminal_next_key(terminal, clock_ms(), &key))
            continue;
        heard = pace->count < waiting ? clock_ms() : heard;

        int64_t end = pace->answering ? heard + DRAIN_MS : terminal->entered + BLIND_DRAIN_MS;
        if (pace->count == 0 || terminal->gone || clock_ms() >= end)
            return;
        if (poll(&input, 1, clock_timeout(clock_ms(), end)) > 0)
            terminal_read(terminal, clock_ms());
    }
}

void terminal_leave(struct terminal *terminal)
{
    if (!rescue.needed)
        return;
    remove_pictures(terminal);
    terminal_listen(terminal, false, false);
    send_text(PASTE_AND_FOCUS("l"));
    /* One more, whose answer comes after the last release or mouse report. */
    if (terminal->pace.answering && pace_sent(&terminal->pace, 0, clock_ms()))
        send_text(STATUS_QUERY);
    drain(terminal);
    output_suspend();
    rescue.needed = false;
}

void terminal_free(struct terminal *terminal)
{
    if (terminal->keyboard) {
        output_close();
        keyboard_free(terminal->keyboard);
    }
}

void terminal_rescue(void)
{
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};

    if (!rescue.needed)
        return;
    if (poll(&output, 1, RESCUE_WAIT_MS) > 0) {
        send_text(rescue.pictures ? GRAPHICS_DELETE_ALL : "");
        send_text(rescue.text);
    }
    poll(NULL, 0, RESCUE_WAIT_MS); /* for answers on their way */
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &rescue.line);
}

void terminal_refresh(struct terminal *terminal)
{
    remove_pictures(terminal);
    measure(terminal);
    output_clear(terminal->width, terminal->height);
}

void terminal_listen(struct terminal *terminal, bool releases, bool mouse)
{
    releases &= terminal->speaks_kitty;
    if (releases != terminal->kitty_on)
        send_text(releases ? KITTY_ON : KITTY_OFF);
    if (mouse != terminal->mouse_on)
        send_text(mouse ? MOUSE("h") : MOUSE("l"));
    terminal->kitty_on = releases;
    terminal->mouse_on = mouse;
}

void terminal_read(struct terminal *terminal, int64_t now)
{
    char bytes[KEY_FILTER_FEED_SIZE];
    ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);

    if (size > 0)
        keyboard_feed(terminal->keyboard, bytes, (size_t)size, now);
    else if (size == 0 || (errno != EINTR && errno != EAGAIN))
        terminal->gone = true;
}

/* A terminal that has never answered is given up on soon after it was first asked. */
static bool next_input(struct terminal *terminal, int64_t now, struct input *input)
{
    const struct pace *pace = &terminal->pace;

    keyboard_await_answer(terminal->keyboard,
                          pace->count > 0 &&
                              (pace->answering || now < terminal->entered + DRAIN_MS));
    return keyboard_next(terminal->keyboard, now, input);
}

bool terminal_next_key(struct terminal *terminal, int64_t now, struct key *key)
{
    struct input input;

    while (next_input(terminal, now, &input)) {
        switch (input.kind) {
        case INPUT_KEY:
            *key = input.key;
            return true;
        case INPUT_STATUS:
            pace_answered(&terminal->pace, now);
            break;
        case INPUT_KITTY:
            terminal->speaks_kitty = true;
            break;
        case INPUT_NAMED:
            terminal->named = true;
            break;
        case INPUT_GRAPHICS:
            terminal->graphics = true;
            break;
        case INPUT_TRUE_COLOUR:
            terminal->true_colour = true;
            break;
        case INPUT_WIDE:
            terminal->ambiguous_wide = true;
            break;
        case INPUT_DARK:
        case INPUT_LIGHT:
            terminal->light = input.kind == INPUT_LIGHT;
            break;
        }
    }
    return false;
}

int64_t terminal_deadline(const struct terminal *terminal)
{
    return keyboard_deadline(terminal->keyboard);
}

int64_t terminal_next_frame(const struct terminal *terminal, bool urgent)
{
    int64_t next = pace_next_frame(&terminal->pace, urgent);
    int64_t waited = terminal->entered + FIRST_ANSWER_MS;

    return terminal->pace.answering || next > waited ? next : waited;
}

bool terminal_show(struct terminal *terminal, const struct canvas *canvas, int64_t now)
{
    char ending[32];
    bool whole;
    struct picture_changes pictures = prepare_pictures(terminal, canvas, now);
    size_t bytes = output_prepare(canvas, pace_budget(&terminal->pace), &whole) + pictures.size;
    bool held = bytes >= TEARING_BYTES || pictures.size > 0;

    if (held)
        send_text(HOLD_SCREEN("h"));
    if (pictures.size > 0) {
        rescue.pictures = true;
        send_text(SAVE_CURSOR);
        send_text(pictures.bytes);
        send_text(RESTORE_CURSOR);
    }
    free(pictures.bytes);
    if (bytes == 0)
        return true;
    output_flush();
    text_format(ending, sizeof ending, "%s%s", held ? HOLD_SCREEN("l") : "",
                pace_sent(&terminal->pace, bytes, now) ? STATUS_QUERY : "");
    send_text(ending);
    return whole && pictures.whole;
}

void terminal_retry_pictures(struct terminal *terminal)
{
    terminal->too_slow = false;
}
