#include "host/results/turns.h"

#include "base/text.h"
#include "host/visitor.h"
#include "os/file.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void turns_note(const char *id, const char *code, const char *players)
{
    char path[PATH_SIZE];
    struct error ignored;

    if (!*id || !visitor_host_path(path, &ignored, "visitors/%s/turns/%s", id, code))
        return;
    if (players)
        file_replace(path, players, strlen(players), &ignored);
    else
        unlink(path);
}

int turns_list(struct waiting_turn turns[MAX_WAITING_TURNS])
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    struct error ignored;
    DIR *files = visitor_host_path(folder, &ignored, "visitors/%s/turns", visitor_current()->id)
                     ? opendir(folder)
                     : NULL;
    int count = 0;
    size_t size;

    for (const struct dirent *file;
         files && count < MAX_WAITING_TURNS && (file = readdir(files));) {
        text_format(path, sizeof path, "%s/%s", folder, file->d_name);

        char *players =
            strchr(file->d_name, '.') ? NULL : file_read(path, PATH_SIZE, &size, &ignored);
        if (players) {
            text_format(turns[count].code, CODE_SIZE, "%s", file->d_name);
            text_clean(turns[count++].players, sizeof turns->players, players);
        }
        free(players);
    }
    if (files)
        closedir(files);
    return count;
}
