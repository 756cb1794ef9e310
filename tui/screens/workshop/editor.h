/* What the editors share: undo, saving, recovery, leaving, and the rows above and below. */
#ifndef SCREENS_WORKSHOP_EDITOR_H
#define SCREENS_WORKSHOP_EDITOR_H

#include "app/app.h"
#include "app/menu.h"
#include "format/problems.h"
#include "workshop/draft.h"

struct editor;

/* An entry of the menu that opens one of an editor's forms. */
struct editor_form {
    const char *label; /* not yet translated */
    void (*open)(struct editor *editor);
};

enum { MAX_EDITOR_FORMS = 3 };

struct editor_ops {
    struct screen_ops screen; /* `tick` and `close` must call editor_tick() and editor_close() */
    enum file_kind kind;
    void (*refresh)(struct editor *editor); /* the draft has another version */
    void (*review)(struct editor *editor);  /* lists all that is wrong */
    struct editor_form forms[MAX_EDITOR_FORMS];
};

/* The first member of each editor's own struct. */
struct editor {
    struct screen screen;
    struct draft draft;
    json_t *recovered_up_to;    /* the version that the recovery copy holds */
    struct disk_version opened; /* to go back to if recovered changes are thrown away */
    int64_t recovery_due;
    bool recovery_failing; /* and the user has been told */
    bool leaving, discarding;
};

/* Takes `json`. The caller readies its own part, then calls editor_start(). */
void *editor_open(struct app *app, const struct editor_ops *ops, size_t size, const char *path,
                  json_t *json);
void editor_start(struct editor *editor);
int64_t editor_tick(struct screen *screen, int64_t now);
void editor_close(struct screen *screen);

/* Takes `json` as the next version. */
void editor_change(struct editor *editor, json_t *json);

/* Carries out undoing, redoing, saving and the menu; returns false for any other action. */
bool editor_key(struct editor *editor, enum action action);

/* Draws the top row, with `state` at its right, and the hints. Returns the room between them. */
struct rect editor_draw(const struct editor *editor, struct canvas *canvas, const char *state,
                        const struct hint *hints, int count);

/* A page that lists mistakes, then warnings. */
void editor_show_problems(struct editor *editor, const struct problems *mistakes,
                          const struct problems *warnings);

#endif
