/* sshd's ForceCommand: it admits a visitor, within the host's limits. */
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "cli/commands/commands.h"
#include "cli/commands/gate/gate_commands.h"
#include "cli/language.h"
#include "cli/room_options.h"
#include "game/own_files.h"
#include "host/database.h"
#include "host/identity/admission.h"
#include "host/identity/bans.h"
#include "host/identity/members.h"
#include "host/last_gate.h"
#include "host/log.h"
#include "host/pending_result.h"
#include "host/quota.h"
#include "host/results/counting.h"
#include "host/results/deadlines.h"
#include "host/results/events.h"
#include "host/visitor.h"
#include "host/visitor_home.h"
#include "library/library.h"
#include "os/child.h"
#include "os/file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DEFAULT_IDLE = 900,
    DEFAULT_ROOMS = 3,
    DEFAULT_DISK = 20480,
    DEFAULT_HOST_CONNECTIONS = 200,
    DEFAULT_HOST_ROOMS = 200,
    DEFAULT_ARCHIVE = 1024,
    DEFAULT_GUESTS = 20,
    DEFAULT_GUEST_IDLE = 300,
    DEFAULT_GUEST_DISK = 1024,
    MAX_CONNECTIONS = 8, /* for one visitor, as its refusal says */
    MAX_QUOTA = 10000,
    MAX_PORT = 65535,
};

static const struct option_spec options[] = {
    {"idle", "SECONDS", N_("hang up after SECONDS idle; 0 for never (default: 900)"), 0},
    {"rooms", "N", N_("rooms that a visitor may have open (default: 3)"), 0},
    {"disk", "KIB", N_("replays that a visitor may keep (default: 20480)"), 0},
    {"max-connections", "N", N_("connections to the whole host (default: 200)"), 0},
    {"max-rooms", "N", N_("rooms on the whole host (default: 200)"), 0},
    {"archive", "MIB", N_("public replays that the host keeps (default: 1024)"), 0},
    {"address", "USER@HOST[:PORT]", N_("this gate, as invitations should name it"), 0},
    {"log", "[FILE]", N_("record visits, matches and refusals"), 0},
    {"motd", "FILE", N_("a message for the title screen"), 0},
    {"content", "DIR", N_("offer its packs, and what is in its folders rules, maps and ai"), 0},
    {"on-event", "COMMAND", N_("run it for each public result, and for each turn that comes due"),
     0},
    {"guest", NULL,
     N_("serve guests, who need no key, keep nothing and have lower limits by default"), 0},
    {0},
};

static void read_address(const struct args *args, struct visitor *visitor)
{
    const char *typed = args_value(args, "address");
    char host[2 * HOST_SIZE];
    long long port = 0;

    text_format(host, sizeof host, "%s", typed ? typed : "");

    char *colon = strrchr(host, ':');
    if (colon && colon[1] && !strchr(colon, ']')) {
        if (!text_to_number(colon + 1, 1, MAX_PORT, &port))
            cli_usage(args, _("a port is 1 to %1$d, not '%2$s'"), MAX_PORT, colon + 1);
        *colon = '\0';
    }
    visitor->port = (int)port;
    memcpy(visitor->address, room_options_target(args, host).host, sizeof visitor->address);
}

/* Makes a path absolute, since a referee works in another directory. */
static void read_path(char path[PATH_SIZE], const char *typed)
{
    char here[PATH_SIZE] = "";

    if (typed && *typed != '/' && getcwd(here, sizeof here))
        text_append(here, sizeof here, "/");
    text_format(path, PATH_SIZE, "%s%s", here, typed ? typed : "");
}

static bool read_log(const struct args *args, struct visitor *visitor, struct error *error)
{
    const char *log = args_value(args, "log");

    if (args->operand_count > 0 && (!log || *log))
        cli_usage(args, _("unexpected argument '%s'"), args->operands[0]);
    read_path(visitor->log, args->operand_count > 0 ? args->operands[0] : log);
    return !log || *log || args->operand_count > 0 ||
           (dirs_path(visitor->log, DIR_STATE, "gate.log", error) &&
            file_make_parents(visitor->log, error));
}

/* A slip of the operator's must not spoil a file, or put visitors' keys into the day's message. */
static void drop_mistaken_log(struct visitor *visitor)
{
    if (*visitor->log &&
        (log_is_other_file(visitor->log) || strcmp(visitor->log, visitor->motd) == 0)) {
        *visitor->log = '\0';
        fputs(_("This host's --log names a file that holds no log. Please tell its operator.\n"),
              stderr);
    }
}

/* A visitor is not to see the host's paths, so the log is told if it can be. */
static void check_files(const struct args *args, const struct visitor *visitor)
{
    const char *const paths[] = {args_value(args, "motd"), args_value(args, "content")};
    struct error error;

    for (int i = 0; i < COUNT_OF(paths); i++)
        if (paths[i] && access(paths[i], R_OK) != 0 && !file_error(&error, paths[i]))
            log_visitor("fault", "reason", error.text);
    if (*visitor->log && access(visitor->log, W_OK) != 0)
        text_print(stderr, _("This host's log cannot be written. Please tell its operator.\n"));
}

static bool is_in_a_match(const char *id)
{
    size_t count;
    struct pending_result *live = pending_list_live(&count);
    bool found = false;

    for (size_t i = 0; i < count; i++)
        found |= *live[i].code && pending_has_visitor(&live[i], id);
    free(live);
    return found;
}

/* A banned key that the host has forgotten, or never knew, is given no home and is not logged. */
static bool check_ban(struct visitor *visitor, struct error *error)
{
    enum ban_standing standing = bans_look_up();

    if (standing == BAN_IN_FORCE && visitor_home_remove_unused(visitor->key_id)) {
        *visitor->id = *visitor->fingerprint = '\0';
        visitor_become(visitor, "/");
    }
    if (standing == BAN_IN_FORCE)
        return error_set(error, N_("this key is banned from this host"));
    if (!members_look_up().known)
        log_visitor("fault", "reason", "host.db cannot be read");
    return standing == BAN_NONE ||
           error_set(error, N_("this host's records cannot be read just now"));
}

/* A full host still lets a player back into a match that is going on. */
static bool take_quotas(const char *id, int connections, struct append_file *own,
                        struct append_file *shared, struct error *error)
{
    if (!quota_take_own(own, "connections", MAX_CONNECTIONS))
        return error_set(error, N_("you have as many connections open as this host allows (8)"));
    return quota_take_shared(shared, "connections", connections) ||
           (is_in_a_match(id) && quota_take_shared(shared, "connections", 2 * MAX_QUOTA)) ||
           error_set(error, N_("this host is full just now: try again later"));
}

/* An operator may set LC_ALL for the sake of braille. The visitor's own LANG counts for more. */
static void choose_language(const struct args *args)
{
    const char *all = getenv("LC_ALL");

    if (all && strcmp(all, "C.UTF-8") == 0) {
        setenv("LC_CTYPE", all, 1);
        unsetenv("LC_ALL");
    }
    language_choose(args->utf8);
}

/* A process of its own ends other people's matches, so that this visitor need not wait for it. */
static void end_overdue_matches(void)
{
    struct child child;
    struct error ignored;

    if (deadlines_have_passed() &&
        child_start(&child, (const char *const[]){child_self(), "referee", "--overdue", NULL},
                    CHILD_DETACHED, &ignored))
        child_end(&child);
}

/* Guests' limits are counted apart, so that they never crowd a member out. */
static struct visitor read_limits(const struct args *args, bool guest)
{
    return (struct visitor){
        .idle =
            (int)args_number(args, "idle", 0, INT_MAX, guest ? DEFAULT_GUEST_IDLE : DEFAULT_IDLE),
        .rooms = (int)args_number(args, "rooms", 0, guest ? 1 : 1000, guest ? 1 : DEFAULT_ROOMS),
        .disk =
            (int)args_number(args, "disk", 1, 1 << 20, guest ? DEFAULT_GUEST_DISK : DEFAULT_DISK),
        .host_rooms = (int)args_number(args, "max-rooms", 0, MAX_QUOTA,
                                       guest ? DEFAULT_GUESTS : DEFAULT_HOST_ROOMS),
        .archive = (int)args_number(args, "archive", 0, 1 << 20, DEFAULT_ARCHIVE),
    };
}

/* A guest's process counts members' results too, so it takes what it lacks from the members' gate.
 */
static void share_options(const struct args *args, struct visitor *visitor, bool guest)
{
    const char *on_event = args_value(args, "on-event");

    text_format(visitor->on_event, sizeof visitor->on_event, "%s", on_event ? on_event : "");
    if (!guest) {
        last_gate_keep(visitor);
        return;
    }

    const struct visitor *members = last_gate_options();
    if (!on_event)
        memcpy(visitor->on_event, members->on_event, sizeof visitor->on_event);
    if (!args_value(args, "log"))
        memcpy(visitor->log, members->log, sizeof visitor->log);
}

static bool admit_member(struct visitor *visitor, int connections, struct append_file *own,
                         struct append_file *shared, struct error *error)
{
    char *key = admission_key(error);
    bool admitted = key && admission_grant(visitor, key, error) && check_ban(visitor, error) &&
                    take_quotas(visitor->id, connections, own, shared, error);

    free(key);
    if (admitted)
        members_note_visit();
    return admitted;
}

static bool admit_guest(struct visitor *visitor, int connections, struct append_file *shared,
                        struct error *error)
{
    if (!admission_grant(visitor, NULL, error))
        return false;
    members_look_up(); /* a new host must have its database before any quota */
    return quota_take_shared(shared, "guests", connections) ||
           error_set(error, N_("this host has all the guests that it can hold: try again later"));
}

static int run(const struct args *args)
{
    const char *said = getenv("SSH_ORIGINAL_COMMAND");
    bool guest = args_value(args, "guest");
    int connections = (int)args_number(args, "max-connections", 1, MAX_QUOTA,
                                       guest ? DEFAULT_GUESTS : DEFAULT_HOST_CONNECTIONS);
    struct visitor visitor = read_limits(args, guest);
    struct append_file own = {.fd = -1}, shared = {.fd = -1};
    struct error error;

    translate_choose("en"); /* for the log */
    read_address(args, &visitor);
    read_path(visitor.motd, args_value(args, "motd"));

    bool has_paths = read_log(args, &visitor, &error);

    drop_mistaken_log(&visitor);
    share_options(args, &visitor, guest);

    bool admitted =
        has_paths && (guest ? admit_guest(&visitor, connections, &shared, &error)
                            : admit_member(&visitor, connections, &own, &shared, &error));
    if (admitted) {
        log_visitor("visit", "command", said ? said : "");
        check_files(args, &visitor);
        library_limit((size_t)visitor.disk << 10);
        counting_settle_all(DATABASE_BRIEFLY);
        end_overdue_matches();
        events_wake();
        own_files_confine();
        own_files_share(args_value(args, "content"));
    } else {
        log_visitor("refusal", "reason", error.text);
    }

    choose_language(args);
    if (!admitted)
        error_set(&error, "%s", _(error.text));

    int status = admitted ? gate_commands_run(args, said ? said : "") : cli_fail(&error);
    append_file_close(&own);
    append_file_close(&shared);
    return status;
}

const struct subcommand gate_subcommand = {
    .name = "gate",
    .operands = "",
    .max_operands = 1,
    .summary = N_("serve an SSH visitor, as a ForceCommand: neodeol-host(7)"),
    .options = options,
    .run = run,
};
