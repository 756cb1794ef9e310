#include "cli/progress.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BAR_COLUMNS = 40 };

void progress_draw(int done, int total)
{
    char bar[BAR_COLUMNS + 1] = "";

    if (!isatty(STDERR_FILENO))
        return;
    memset(bar, '#', (size_t)(BAR_COLUMNS * done / total));
    fprintf(stderr, "\r[%-*s] %d/%d", BAR_COLUMNS, bar, done, total);
}

void progress_say(const char *text)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%s", text);
}

void progress_erase(void)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%*s\r", BAR_COLUMNS + (int)sizeof "[] 1000000/1000000", "");
}
