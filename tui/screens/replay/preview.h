/* A replay in miniature. It loads a little at each tick, so that keys never wait for it. */
#ifndef SCREENS_REPLAY_PREVIEW_H
#define SCREENS_REPLAY_PREVIEW_H

#include "library/reader.h"
#include "os/dirs.h"
#include "screens/field/field.h"

/* Starts as zeroes. Callers read a preview, and never write to it. */
struct preview {
    char path[PATH_SIZE]; /* empty while it shows nothing */
    int turn;
    struct reader reader;
    enum reading reading;
    struct error error; /* after READING_FAILED */
    struct game *game;
    struct field field;
    bool prepared; /* the field has been set for `turn` */
};

/* Shows a turn being played, or for 0 the match as it ends. */
void preview_show(struct preview *preview, const char *path, int turn);
void preview_clear(struct preview *preview);

/* With `still`, a turn is shown as it ended. Returns when it next needs a call. */
int64_t preview_tick(struct preview *preview, int64_t now, bool still);
void preview_draw(struct preview *preview, struct canvas *canvas, struct rect rect);

/* Loads the rest at once, and hands over the game, leaving the preview clear. */
struct game *preview_take(struct preview *preview, struct error *error);

#endif
