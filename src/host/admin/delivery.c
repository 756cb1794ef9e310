#include "host/admin/delivery.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "host/identity/members.h"
#include "host/last_gate.h"
#include "host/log.h"
#include "host/pages/public_pages.h"
#include "host/results/events.h"
#include "host/results/listings.h"
#include "host/rows.h"
#include "os/append_file.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "os/coprocess.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 30000 };

static json_t *describe_result(struct database *database, const char *id)
{
    char players[PAGE_TEXT_SIZE], outcome[PAGE_TEXT_SIZE];

    if (!database_number(database, "SELECT count(*) FROM results r WHERE id = ?2 AND " IS_LISTED,
                         "ls", (long long)calendar_now(), id))
        return NULL;

    json_t *result = listings_result(database, id), *event = json_pack("{s:s}", "event", "result");
    public_pages_players(players, result, true);
    public_pages_outcome(outcome, result);
    json_object_set_new(event, "text", json_sprintf("%s: %s", players, outcome));
    json_object_update_new(event, result);
    return event;
}

static json_t *describe_turn(struct database *database, const json_t *turn)
{
    char player[NAME_SIZE], opponent[NAME_SIZE], deadline[CALENDAR_SIZE];
    time_t when = (time_t)json_integer_value(json_object_get(turn, "deadline"));

    members_public_name(database, player, row_text(turn, "player"));
    members_public_name(database, opponent, row_text(turn, "opponent"));
    calendar_format_utc(deadline, when);
    if (!*player)
        return NULL;
    return json_pack("{s:s, s:o, s:s, s:s?, s:s, s:s?}", "event", "turn", "text",
                     json_sprintf("It is %s's turn in %s", player, row_text(turn, "code")),
                     "player", player, "opponent", *opponent ? opponent : NULL, "code",
                     row_text(turn, "code"), "deadline", when ? deadline : NULL);
}

/* Logs why the program failed, with the start of what it printed. */
static void log_failure(int status, FILE *output)
{
    char said[256] = "";
    struct error fault;

    rewind(output);
    if (fgets(said, sizeof said, output))
        said[strcspn(said, "\r\n")] = '\0';
    if (status == -1)
        error_set(&fault, "--on-event took more than %d s, and was killed", PATIENCE_MS / 1000);
    else
        error_set(&fault, "--on-event ended with status %d: %s",
                  WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), said);
    log_event("fault", json_pack("{s:s}", "reason", fault.text));
}

/* An event is far smaller than a pipe, so one write takes it whole. */
static bool run_program(const char *command, const json_t *event, struct error *error)
{
    char script[PATH_SIZE + 16];
    struct coprocess program;
    FILE *output = tmpfile();

    if (!output)
        return file_error(error, "tmpfile");
    text_format(script, sizeof script, "exec >&2\n%s", command);

    bool started = coprocess_start(&program, script, fileno(output), error);
    if (started) {
        char *text = json_dumps(event, JSON_COMPACT);

        coprocess_write(&program, text, strlen(text));
        coprocess_write(&program, "\n", 1);
        coprocess_close_input(&program);
        free(text);

        int status = coprocess_end(&program, PATIENCE_MS);
        if (status != 0)
            log_failure(status, output);
    }
    fclose(output);
    return started;
}

/* Names are read only now, so the event of somebody since banned or forgotten lapses. */
static bool deliver(const char *command, const char *path, struct error *error)
{
    json_t *waiting = json_load_file(path, 0, NULL);
    struct database *database = database_open(DATABASE_PATIENTLY);
    json_t *event = *row_text(waiting, "result")
                        ? describe_result(database, row_text(waiting, "result"))
                        : describe_turn(database, waiting);
    bool ok = database_close(database, error) && (unlink(path) == 0 || file_error(error, path)) &&
              (!event || run_program(command, event, error));

    json_decref(event);
    json_decref(waiting);
    return ok;
}

/* Gives the operator's program the same surroundings, whichever visitor started this process. */
static bool return_to_account(struct error *error)
{
    static const char *const from_visitor[] = {"LANG",
                                               "LANGUAGE",
                                               "LC_ALL",
                                               "LC_MESSAGES",
                                               "SSH_CLIENT",
                                               "SSH_CONNECTION",
                                               "SSH_ORIGINAL_COMMAND",
                                               "SSH_TTY",
                                               "SSH_USER_AUTH"};

    for (int i = 0; i < COUNT_OF(from_visitor); i++)
        unsetenv(from_visitor[i]);
    visitor_leave();
    translate_choose("en");

    const char *home = getenv("HOME");
    return !home || chdir(home) == 0 || file_error(error, home);
}

bool delivery_run(struct error *error)
{
    char command[PATH_SIZE], lock_path[PATH_SIZE], path[PATH_SIZE];

    text_format(command, sizeof command, "%s", last_gate_options()->on_event);

    bool ok = return_to_account(error) && visitor_host_path(lock_path, error, "host/events/lock");

    /* Looking again after each unlocking finds an event whose own process found the lock taken. */
    while (ok && *command && events_find_due(path)) {
        int lock = append_file_await_until(lock_path, clock_ms());

        if (lock < 0)
            break;
        ok = !events_find_due(path) || deliver(command, path, error);
        close(lock);
    }
    return ok;
}
