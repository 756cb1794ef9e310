#include "host/identity/guests.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "os/append_file.h"
#include "os/child.h"
#include "os/entropy.h"
#include "os/file.h"
#include "os/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <pwd.h>
#include <string.h>
#include <unistd.h>

/* The file that a guest's gate holds, in their home, for as long as it runs. */
static const char presence[] = "here";

static bool is_in_use(const char *home)
{
    /* A room takes a share of one quota before it lets go of the other, so one is looked at twice.
     */
    static const char *const locks[] = {presence, ".local/state/" PACKAGE "/places/rooms-0",
                                        ".local/state/" PACKAGE "/places/spent-rooms-0",
                                        ".local/state/" PACKAGE "/places/rooms-0"};
    char path[PATH_SIZE];

    for (int i = 0; i < COUNT_OF(locks); i++) {
        text_format(path, sizeof path, "%s/%s", home, locks[i]);
        if (append_file_is_held(path))
            return true;
    }
    return false;
}

/* Deletes the homes that a reboot has left behind. */
static void sweep(const char *folder)
{
    DIR *homes = opendir(folder);
    char home[PATH_SIZE];
    struct error ignored;

    for (const struct dirent *entry; homes && (entry = readdir(homes));) {
        text_format(home, sizeof home, "%s/%s", folder, entry->d_name);
        if (visitor_id_is_guest(entry->d_name) && !is_in_use(home))
            folder_remove(home, &ignored);
    }
    if (homes)
        closedir(homes);
}

/* Leaves a process to delete a home, however the gate ends and however long a room outlives it. */
static void start_cleaner(const char *home, const char *presence_path)
{
    enum { LOOK_MS = 1000 };
    struct error ignored;
    pid_t pid = fork();

    if (pid > 0)
        child_reap(pid);
    if (pid != 0)
        return;
    if (setsid() >= 0 && fork() == 0) {
        int null = open("/dev/null", O_RDWR);

        child_keep_only(null, null, null);
        close(append_file_await(presence_path));
        while (is_in_use(home))
            poll(NULL, 0, LOOK_MS);
        folder_remove(home, &ignored);
    }
    _exit(0);
}

bool guests_make_home(char home[PATH_SIZE], char id[LABEL_SIZE], struct error *error)
{
    static struct append_file here;
    char folder[PATH_SIZE], path[PATH_SIZE];

    text_format(id, LABEL_SIZE, GUEST_PREFIX "%08" PRIx32 "%08" PRIx32, entropy_seed(),
                entropy_seed());
    if (!visitor_host_path(folder, error, "guests") ||
        !visitor_host_path(path, error, "guests/lock") || !file_make_parents(path, error))
        return false;

    int lock = append_file_await(path); /* so that nobody sweeps up a home that is being made */
    sweep(folder);
    text_format(home, PATH_SIZE, "%s/%s", folder, id);
    text_format(path, sizeof path, "%s/%s", home, presence);

    bool made = file_make_parents(path, error) && append_file_create(&here, path, "", 0, error);
    if (lock >= 0)
        close(lock);
    if (made)
        start_cleaner(home, path);
    return made || error_set(error, N_("this host has no place for a guest just now"));
}

/* The guests' account is a second name for the members', so the first name of its user is theirs.
 */
void guests_advise(char text[GUEST_ADVICE_SIZE])
{
    const struct visitor *guest = visitor_current();
    const struct passwd *account = getpwuid(geteuid());
    const char *at = strrchr(guest->address, '@');
    char login[2 * HOST_SIZE] = "", machine[HOST_SIZE] = "localhost";

    gethostname(machine, sizeof machine - 1);
    if (guest->port)
        text_format(login, sizeof login, "-p %d ", guest->port);
    text_append(login, sizeof login, "%s@%s", account ? account->pw_name : "play",
                at                ? at + 1
                : *guest->address ? guest->address
                                  : machine);
    text_format(text, GUEST_ADVICE_SIZE,
                _("You are a guest, so nothing is kept for you. For a name, a rating and\n"
                  "saved games, make a key on your own machine, and come back with it:\n\n"
                  "    ssh-keygen -t ed25519\n    ssh %s"),
                login);
}

bool guests_keep_out(struct error *error)
{
    return !visitor_is_guest() ||
           error_set(error, _("a guest cannot do that: make a key with ssh-keygen, and come back"));
}
