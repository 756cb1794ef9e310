/*
 * `neodeol verify` without the rest of the program, for .ci/emulate: it plays each replay through,
 * which compares every turn with the hashes that were recorded.
 */
#include "base/text.h"
#include "library/reader.h"

#include <stdlib.h>

static bool verify(const char *path)
{
    struct reader reader;
    struct error error;
    struct game *game = reader_open(&reader, path, &error)
                            ? reader_play_through(&reader, NULL, NULL, &error)
                            : NULL;
    bool ok = game != NULL;

    if (ok)
        printf("%s: %d turns, %d checked\n", path, game->match.turn, reader.checked_turns);
    else
        fprintf(stderr, "%s\n", error.text);
    game_free(game);
    reader_close(&reader);
    return ok;
}

int main(int argc, char **argv)
{
    bool ok = argc > 1;

    text_init();
    for (int i = 1; i < argc; i++)
        ok &= verify(argv[i]);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
