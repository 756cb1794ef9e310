#include "support/room/sshd.h"

#include "base/arith.h"
#include "base/text.h"
#include "os/dirs.h"
#include "support/room/real_room.h"
#include "support/sample.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TEXT_SIZE = 4 * PATH_SIZE };

static const char *sshd;
static int port;
static bool has_guests; /* so sshd must see the test's own accounts and PAM */
static char here[PATH_SIZE], command[TEXT_SIZE];

static int exec_command(void)
{
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    return EXIT_FAILURE;
}

PRINTF_LIKE(1, 2) static int shell(const char *format, ...)
{
    va_list args;
    int status = 0;

    va_start(args, format);
    vsnprintf(command, sizeof command, format, args);
    va_end(args);

    pid_t child = fork();
    if (child == 0)
        _exit(exec_command());
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/* sshd gives a terminal to the group "tty", which only root can do if the system has not. */
static bool can_hand_out_terminals(void)
{
    const struct group *tty = getgrnam("tty");
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    bool can = master >= 0 && grantpt(master) == 0 &&
               (!tty || chown(ptsname(master), geteuid(), tty->gr_gid) == 0);

    if (master >= 0)
        close(master);
    return can;
}

void sshd_require(void)
{
    static const char *const places[] = {"/usr/sbin/sshd", "/usr/local/sbin/sshd", "/usr/bin/sshd"};
    const struct passwd *self = getpwuid(geteuid());

    for (int i = 0; !sshd && i < COUNT_OF(places); i++)
        sshd = access(places[i], X_OK) == 0 ? places[i] : NULL;
    if (!sshd)
        test_skip("these tests need OpenSSH's sshd");
    test_require_program("ssh");
    test_require_program("ssh-keygen");
    if (shell("d=$(mktemp -d) && ssh-keygen -q -t ed25519 -N '' -f \"$d/key\" && "
              "%s -t -f /dev/null -h \"$d/key\"; s=$?; rm -r \"$d\"; exit $s",
              sshd) != 0)
        test_skip("sshd cannot run here");
    if (!self || shell("'%s' -c true", self->pw_shell) != 0)
        test_skip("this user has no shell to log in to");
    if (!can_hand_out_terminals())
        test_skip("only root's sshd can give out terminals here");
}

/* A script that runs sshd, its $0, among the files that sshd_start_gates() has put in $1. */
static const char with_own_accounts[] =
    "mount --bind \"$1/passwd\" /etc/passwd && mount --bind \"$1/pam.d\" /etc/pam.d && "
    "exec \"$0\" -i -e -f \"$1/sshd_config\"";

/* As inetd would, so that the port is never free for another program to take. */
static _Noreturn void serve(int listener, int parent_pipe)
{
    struct pollfd watched[] = {{listener, POLLIN, 0}, {parent_pipe, POLLIN, 0}};

    while (poll(watched, 2, -1) > 0 && !watched[1].revents) {
        int fd = accept(listener, NULL, NULL);

        if (fd >= 0 && fork() == 0) {
            dup2(fd, STDIN_FILENO);
            dup2(fd, STDOUT_FILENO);
            if (has_guests)
                execlp("unshare", "unshare", "--mount", "sh", "-c", with_own_accounts, sshd, here,
                       (char *)NULL);
            else
                execl(sshd, sshd, "-i", "-e", "-f", real_room_path("sshd_config"), (char *)NULL);
            _exit(EXIT_FAILURE);
        }
        close(fd);
    }
    _exit(EXIT_SUCCESS);
}

static void listen_on_loopback(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0), parent_pipe[2] = {-1, -1};

    ck_assert(listener >= 0 && bind(listener, (struct sockaddr *)&address, size) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0 &&
              listen(listener, SOMAXCONN) == 0 && pipe(parent_pipe) == 0);
    port = ntohs(address.sin_port);
    if (fork() == 0) {
        close(parent_pipe[1]);
        serve(listener, parent_pipe[0]);
    }
    close(listener);
    close(parent_pipe[0]);
}

static const char *user(void)
{
    const struct passwd *entry = getpwuid(geteuid());

    ck_assert_ptr_nonnull(entry);
    return entry->pw_name;
}

static void set_up_client(void)
{
    char text[TEXT_SIZE];

    text_format(text, sizeof text,
                "HostName 127.0.0.1\nPort %d\nUser %s\nIdentityFile %s/%%n.key\n"
                "IdentitiesOnly yes\nIdentityAgent none\nBatchMode yes\nLogLevel ERROR\n"
                "HostKeyAlias test\nUserKnownHostsFile %s/known_hosts\nStrictHostKeyChecking yes\n",
                port, user(), here, here);
    test_write("ssh_config", text);
    text_format(text, sizeof text, "echo $$ >%s/ssh.pid; exec ssh -F %s/ssh_config", here, here);
    setenv("NEODEOL_SSH", text, 1);
}

/* Writes the start of a SetEnv that gives what sshd runs the test's own surroundings. */
static void surroundings(char text[TEXT_SIZE])
{
    const char *clock = getenv("NEODEOL_CLOCK");

    text_format(text, TEXT_SIZE,
                "SetEnv HOME=%s/far NEODEOL_ROOMS=%s NEODEOL_CLOCK=%s PATH=%s/bin:/usr/bin:/bin",
                here, getenv("NEODEOL_ROOMS"), clock ? clock : "", here);
}

/* `rest` ends the configuration, and has a SetEnv that this adds to. */
static void start(const char *rest)
{
    char text[TEXT_SIZE];

    text_format(here, sizeof here, "%s", real_room_path("."));
    ck_assert_int_eq(shell("for k in host ana bo eve; do "
                           "ssh-keygen -q -t ed25519 -N '' -f $k.key || exit; done; "
                           "cat ana.key.pub bo.key.pub >authorized_keys; "
                           "echo test $(cat host.key.pub) >known_hosts; "
                           "mkdir far bin && ln -s \"$NEODEOL_BINARY\" bin/neodeol"),
                     0);
    text_format(text, sizeof text,
                "HostKey %s/host.key\nAuthorizedKeysFile %s/authorized_keys\nStrictModes no\n"
                "PasswordAuthentication no\nKbdInteractiveAuthentication no\nPermitUserRC no\n"
                "PrintMotd no\nLogLevel FATAL\nSubsystem sftp internal-sftp\n%s",
                here, here, rest);
    test_write("sshd_config", text);
    surroundings(text);
    file_swap("sshd_config", "SetEnv", text);
    listen_on_loopback();
    set_up_client();
}

void sshd_start_login(void)
{
    start("SetEnv LC_ALL=C.UTF-8\n");
}

/* The text of neodeol-host(7) from the start of `first` to the start of `end`, to free(). */
static char *from_manual(const char *first, const char *end)
{
    char *page = test_read(test_source("man/neodeol-host.7"), NULL), *part = strstr(page, first);

    ck_assert_ptr_nonnull(part);
    *strstr(part, end) = '\0';
    return memmove(page, part, strlen(part) + 1);
}

void sshd_start_gate(const char *options)
{
    char *recipe = from_manual("Match User play", ".Ed"), text[TEXT_SIZE];

    start(recipe);
    free(recipe);
    text_format(text, sizeof text, "User %s\n", user());
    file_swap("sshd_config", "User play\n", text);
    if (geteuid() != 0)
        file_swap("sshd_config", "User nobody\n", text);
    text_format(text, sizeof text, "neodeol gate %s", options);
    file_swap("sshd_config", "/usr/local/bin/neodeol gate", text);
}

void sshd_require_guests(void)
{
    if (geteuid() != 0 || shell("unshare --mount true && test -f /etc/pam.d/sshd") != 0)
        test_skip("a guest account needs root, unshare and an sshd with PAM");
}

void sshd_start_gates(const char *options, const char *guest_options)
{
    char *recipe = from_manual("Match User guest", ".Ed"),
         *rule = from_manual("auth sufficient", "'");
    char text[TEXT_SIZE];

    has_guests = true;
    sshd_start_gate(options);
    ck_assert_int_eq(
        shell("mkdir pam.d && printf '%%s\\n' '%s' 'auth required pam_deny.so' "
              "'account required pam_permit.so' 'session required pam_permit.so' >pam.d/sshd && "
              "{ grep -v ^guest: /etc/passwd; echo 'guest:*:0:0::/:/bin/sh'; } >passwd",
              rule),
        0);
    file_swap("sshd_config", "StrictModes no", "StrictModes no\nUsePAM yes\nPermitRootLogin yes");
    file_append("sshd_config", recipe);
    text_format(text, sizeof text, "neodeol gate %s", guest_options);
    file_swap("sshd_config", "/usr/local/bin/neodeol gate", text);
    surroundings(text);
    text_append(text, sizeof text, " LC_CTYPE");
    file_swap("sshd_config", "SetEnv LC_CTYPE", text);
    free(recipe);
    free(rule);
}

int sshd_port(void)
{
    return port;
}

struct pty *ssh_terminal(const char *words)
{
    text_format(command, sizeof command, "exec ssh -F ssh_config %s", words);
    return pty_start(&(struct pty_options){.program = exec_command}, NULL);
}

struct process ssh_run(const char *words)
{
    struct process process = {
        .status = shell("ssh -F ssh_config %s </dev/null >ssh.out 2>ssh.err", words)};

    process.out = test_read("ssh.out", &process.out_size);
    process.err = test_read("ssh.err", NULL);
    return process;
}

void ssh_cut(void)
{
    char *text = test_read("ssh.pid", NULL);
    long pid = strtol(text, NULL, 10);

    ck_assert(pid > 1 && kill((pid_t)pid, SIGKILL) == 0);
    free(text);
}
