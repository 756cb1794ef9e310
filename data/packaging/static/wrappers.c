/*
 * Frees the static program from the machine that it runs on. Even when linked statically, glibc,
 * ncurses and unibilium read the system's locales and terminfo, and glibc loads its modules. So
 * the linker's --wrap sends every call of such a function NAME to __wrap_NAME here, which reaches
 * the original as __real_NAME. files.am lists the names.
 */
#include "system_data.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/child.h"

#include <locale.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unibilium.h>

enum { CURSES_OK = 0 };

/* glibc has no public way to take a locale from memory. Its loader parses a file with this. */
struct __locale_data *_nl_intern_locale_data(int category, const void *data, size_t size);

struct __locale_data *__real__nl_find_locale(const char *path, size_t path_size, int category,
                                             const char **name);
int __real_setupterm(const char *type, int fd, int *status);
unibi_term *__real_unibi_from_term(const char *type);

__typeof__(__real__nl_find_locale) __wrap__nl_find_locale;
__typeof__(__real_setupterm) __wrap_setupterm;
__typeof__(__real_unibi_from_term) __wrap_unibi_from_term;
__typeof__(getpwuid) __wrap_getpwuid;
void *__wrap_dlopen(const char *path, int flags);

/*
 * Gives setlocale() no locale but C and C.UTF-8, on which text_init() falls back. The system's own
 * are never read, since another version of glibc may have written them.
 */
struct __locale_data *__wrap__nl_find_locale(const char *path, size_t path_size, int category,
                                             const char **name)
{
    if (category == LC_CTYPE && strcmp(*name, "C.UTF-8") == 0)
        return _nl_intern_locale_data(category, utf8_locale, utf8_locale_size);
    return strcmp(*name, "C") == 0 ? __real__nl_find_locale(path, path_size, category, name) : NULL;
}

static const struct terminal_entry *find_entry(const char *type)
{
    for (const struct terminal_entry *entry = terminal_entries; entry->type; entry++)
        if (strcmp(entry->type, type) == 0)
            return entry;
    return NULL;
}

/* Gives ncurses a carried entry where the system has none, as the value of TERMINFO. */
int __wrap_setupterm(const char *type, int fd, int *status)
{
    const struct terminal_entry *entry = find_entry(type);
    int result = __real_setupterm(type, fd, status);

    if (result == CURSES_OK || !entry)
        return result;

    char *own = getenv("TERMINFO") ? xstrdup(getenv("TERMINFO")) : NULL;
    char *dump = xcalloc(sizeof "hex:" + 2 * entry->size, 1);
    char *end = stpcpy(dump, "hex:");

    for (size_t i = 0; i < entry->size; i++)
        end += sprintf(end, "%02x", (unsigned char)entry->bytes[i]);
    setenv("TERMINFO", dump, 1);
    result = __real_setupterm(type, fd, status);
    if (own)
        setenv("TERMINFO", own, 1);
    else
        unsetenv("TERMINFO");
    free(dump);
    free(own);
    return result;
}

/* Gives libtermkey, which reads terminfo with unibilium, a carried entry where the system has none.
 */
unibi_term *__wrap_unibi_from_term(const char *type)
{
    const struct terminal_entry *entry = find_entry(type);
    unibi_term *found = __real_unibi_from_term(type);

    return found || !entry ? found : unibi_from_mem(entry->bytes, entry->size);
}

/*
 * Finds a user's name, and nothing else of the entry, without glibc's modules. The system's id(1)
 * is asked for a user whom /etc/passwd lacks, such as one from LDAP.
 */
struct passwd *__wrap_getpwuid(uid_t user)
{
    static char name[256];
    static struct passwd named = {.pw_name = name};
    FILE *file = fopen("/etc/passwd", "re");
    struct passwd *entry = NULL;
    char number[24];

    while (file && (entry = fgetpwent(file)) && entry->pw_uid != user)
        continue;
    if (file)
        fclose(file);
    if (entry)
        return entry;
    text_format(number, sizeof number, "%lu", (unsigned long)user);
    child_first_line(name, sizeof name, (const char *const[]){"id", "-nu", number, NULL});
    name[strcspn(name, "\n")] = '\0';
    return *name ? &named : NULL;
}

/* Loads nothing. SQLite's extensions and the console's mouse would come this way, and the game uses
 * neither. */
void *__wrap_dlopen(const char *path, int flags)
{
    (void)path, (void)flags;
    return NULL;
}
