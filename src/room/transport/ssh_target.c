#include "room/transport/ssh_target.h"

#include "base/text.h"
#include "base/translate.h"
#include "host/visitor.h"
#include "room/secret.h"
#include "room/transport/directory.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"

const char *ssh_target_machine(const struct ssh_target *target)
{
    const char *at = strrchr(target->host, '@');

    return at ? at + 1 : target->host;
}

/* Nothing that passes can be an option to ssh, or mean anything to a ProxyCommand's shell. */
static bool is_host(const struct ssh_target *target)
{
    const char *machine = ssh_target_machine(target);
    size_t user = (size_t)(machine - target->host), length = strlen(machine);

    if (*target->host == '-' || *target->host == '@' || strspn(target->host, PLAIN "@") < user)
        return false;
    if (*machine == '[')
        return length > 2 && machine[1] != '-' && machine[length - 1] == ']' &&
               strspn(machine + 1, PLAIN ":%") == length - 2;
    return length > 0 && *machine != '-' && strspn(machine, PLAIN) == length;
}

static bool read_host(struct ssh_target *target, const char *typed, size_t length,
                      struct error *error)
{
    text_format(target->host, sizeof target->host, "%.*s", (int)length, typed);
    if (length < sizeof target->host && is_host(target))
        return true;
    return error_set(error, _("'%.60s' is not a host, which looks like ana@example.org"),
                     target->host);
}

bool ssh_target_read_host(struct ssh_target *target, const char *typed, struct error *error)
{
    typed += strspn(typed, " ");

    size_t length = strlen(typed);
    while (length > 0 && typed[length - 1] == ' ')
        length--;
    *target->host = '\0';
    return length == 0 || read_host(target, typed, length - (typed[length - 1] == ':'), error);
}

bool ssh_target_read_room(struct ssh_target *target, char code[CODE_SIZE], const char *typed,
                          struct error *error)
{
    const char *colon = strrchr(typed, ':');

    typed += strspn(typed, " ");
    *target->host = '\0';
    if (colon && !read_host(target, typed, (size_t)(colon - typed), error))
        return false;
    return secret_read_code(code, colon ? colon + 1 : typed, error);
}

/* Appends a word so that a shell reads it as it is, but for a "~/" at its start. */
static void append_word(char *out, size_t size, const char *word)
{
    int tilde = strncmp(word, "~/", 2) == 0 ? 2 : 0;

    if (!word[tilde + strspn(word + tilde, PLAIN "@:/+")]) {
        text_append(out, size, "%s", word);
        return;
    }
    text_append(out, size, "%.*s'", tilde, word);
    for (word += tilde; *word;) {
        int run = (int)strcspn(word, "'");

        text_append(out, size, "%.*s%s", run, word, word[run] ? "'\\''" : "");
        word += run + (word[run] != '\0');
    }
    text_append(out, size, "'");
}

/* ssh takes an IPv6 address without its brackets. */
static void destination(char out[HOST_SIZE], const struct ssh_target *target)
{
    for (const char *c = target->host; *c; c++)
        if (*c != '[' && *c != ']')
            *out++ = *c;
    *out = '\0';
}

static const char *program(const struct ssh_target *target)
{
    return *target->program ? target->program : PACKAGE;
}

bool ssh_target_connect(const struct ssh_target *target, bool interactive, struct child *child,
                        struct error *error)
{
    const char *ssh = getenv("NEODEOL_SSH");
    char script[COMMAND_LINE_SIZE], host[HOST_SIZE], remote[4 * PROGRAM_SIZE + 16] = "";

    if (!*target->host)
        return child_start(child, (const char *[]){child_self(), "relay", NULL}, CHILD_SILENT,
                           error);

    /* As with git, the variable is a shell command, and our arguments go after it untouched. */
    text_format(script, sizeof script, "%s \"$@\"", ssh && *ssh ? ssh : "exec ssh");
    destination(host, target);
    append_word(remote, sizeof remote, program(target));
    text_append(remote, sizeof remote, " relay");

    /* As scp does, this turns off what a configuration may set up for logins. */
    const char *argv[] = {"sh",
                          "-c",
                          script,
                          "ssh",
                          "-T",
                          "-x",
                          "-oRemoteCommand=none",
                          "-oRequestTTY=no",
                          "-oControlMaster=no",
                          "-oClearAllForwardings=yes",
                          "-oPermitLocalCommand=no",
                          "-oForwardAgent=no",
                          "-oServerAliveInterval=5",
                          "-oServerAliveCountMax=3",
                          "-oConnectTimeout=15",
                          "--",
                          host,
                          remote,
                          NULL};
    return child_start(child, argv, interactive ? CHILD_INTERACTIVE : CHILD_SILENT, error);
}

static int gate_port(void)
{
    return visitor_current() ? visitor_current()->port : 0;
}

static void installed_command(char *command, const struct ssh_target *target, const char *verb,
                              const char *code)
{
    char room[COMMAND_LINE_SIZE];

    text_format(room, sizeof room, "%s%s%s", target->host, *target->host ? ":" : "", code);
    *command = '\0';
    if (*target->host && gate_port())
        text_format(command, COMMAND_LINE_SIZE, "NEODEOL_SSH='ssh -p %d' ", gate_port());
    text_append(command, COMMAND_LINE_SIZE, PACKAGE " %s%s", verb, *room ? " " : "");
    append_word(command, COMMAND_LINE_SIZE, room);
    if (*target->host && *target->program) {
        text_append(command, COMMAND_LINE_SIZE, " --remote-program ");
        append_word(command, COMMAND_LINE_SIZE, target->program);
    }
}

static void bare_command(char *command, const struct ssh_target *target, const char *verb,
                         const char *code)
{
    char host[HOST_SIZE];

    destination(host, target);
    text_format(command, COMMAND_LINE_SIZE, "ssh -t ");
    if (gate_port())
        text_append(command, COMMAND_LINE_SIZE, "-p %d ", gate_port());
    text_append(command, COMMAND_LINE_SIZE, "%s ", host);
    if (!visitor_current()) {
        append_word(command, COMMAND_LINE_SIZE, program(target));
        text_append(command, COMMAND_LINE_SIZE, " ");
    }
    text_append(command, COMMAND_LINE_SIZE, "%s%s%s", verb, *code ? " " : "", code);
}

/* This machine, as others would name it. */
static struct ssh_target this_machine(void)
{
    const struct visitor *visitor = visitor_current();
    struct ssh_target target = {0};
    char user[LABEL_SIZE], machine[HOST_SIZE] = "localhost";

    directory_user_name(user, geteuid());
    gethostname(machine, sizeof machine - 1);
    if (visitor && *visitor->address)
        text_format(target.host, sizeof target.host, "%s", visitor->address);
    else
        text_format(target.host, sizeof target.host, "%s@%s", user, machine);
    return target;
}

void ssh_target_command(char command[COMMAND_LINE_SIZE], const struct ssh_target *target,
                        const char *verb, const char *code)
{
    if (visitor_current()) {
        struct ssh_target gate = this_machine();

        bare_command(command, &gate, verb, code);
    } else {
        installed_command(command, target, verb, code);
    }
}

void ssh_target_invite(struct invitation ways[INVITE_WAYS], const struct ssh_target *target,
                       const char *code)
{
    struct ssh_target far = *target->host ? *target : this_machine();

    ways[INVITE_HERE].when = *target->host || visitor_current() ? NULL : _("on this machine");
    ways[INVITE_INSTALLED].when = _("with the game");
    ways[INVITE_BARE].when = _("with only ssh");
    installed_command(ways[INVITE_HERE].command, target, "join", code);
    installed_command(ways[INVITE_INSTALLED].command, &far, "join", code);
    bare_command(ways[INVITE_BARE].command, &far, "join", code);
}
