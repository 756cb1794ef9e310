/* Reads any bytes as a replay, plain or gzipped, and gives an account of those that are one. */
#include "base/text.h"
#include "library/reader.h"
#include "screens/replay/report.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static int input;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    FILE *file = tmpfile();

    (void)argc, (void)argv;
    if (!file)
        abort();
    input = fileno(file);
    text_init();
    return 0;
}

static void expect_no_controls(const char *text, bool one_line)
{
    for (wchar_t code; (code = text_next(&text));)
        if ((code < ' ' && (one_line || code != '\n')) || (code >= 0x7F && code < 0xA0))
            abort();
}

static void give_report(const struct game *game)
{
    static struct report report;
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    report_gather(&report, game, "fuzz");
    report_print(&report, out);
    fclose(out);
    expect_no_controls(text, false);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct reader reader;
    struct error error;

    if (ftruncate(input, 0) != 0 || pwrite(input, data, size, 0) != (ssize_t)size ||
        lseek(input, 0, SEEK_SET) != 0)
        abort();

    struct game *game = reader_open_fd(&reader, "fuzz", input, &error)
                            ? reader_play_through(&reader, NULL, NULL, &error)
                            : NULL;
    if (game)
        give_report(game);
    else if (strncmp(error.text, "fuzz:", strlen("fuzz:")) == 0)
        expect_no_controls(error.text, true);
    else
        abort();
    game_free(game);
    reader_close(&reader);
    return 0;
}
