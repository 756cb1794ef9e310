#include "support/term/hurry.h"

#include "base/text.h"
#include "format/settings.h"
#include "os/dirs.h"
#include "os/file.h"
#include "support/term/duel.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void hurry_home(const char *home)
{
    char path[PATH_SIZE], text[32];
    struct error ignored; /* some tests make a home that cannot be written */

    text_format(path, sizeof path, "%s/" SETTINGS_FILE, home);
    text_format(text, sizeof text, "speed = %d\n", SETTING_MAX_SPEED);
    if (access(path, F_OK) != 0)
        file_replace(path, text, strlen(text), &ignored);
}

static void hurry_visitors(const char *home)
{
    char pattern[PATH_SIZE];
    glob_t visitors;

    text_format(pattern, sizeof pattern, "%s/.local/share/neodeol/visitors/*/", home);
    if (glob(pattern, 0, NULL, &visitors) != 0)
        return;
    for (size_t i = 0; i < visitors.gl_pathc; i++)
        hurry_home(visitors.gl_pathv[i]);
    globfree(&visitors);
}

void hurry_homes(void)
{
    const char *home = getenv("HOME");

    if (access("far", F_OK) == 0) {
        hurry_home("far");
        hurry_visitors("far");
    }
    if (home && *home)
        (getenv("SSH_USER_AUTH") ? hurry_visitors : hurry_home)(home);
}
