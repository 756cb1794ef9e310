/*
 * A battlefield that follows a game's records, for every screen that shows one. Apart from
 * field_key() it needs no terminal, and it keeps whatever time it is given.
 */
#ifndef SCREENS_FIELD_FIELD_H
#define SCREENS_FIELD_FIELD_H

#include "app/app.h"
#include "game/game.h"
#include "painter/painter.h"
#include "panels/hud.h"
#include "view/dangers.h"
#include "view/display.h"

enum { FIELD_REMARKS = 200 };

/* A line of the message log that the game's records do not tell. */
struct remark {
    int turn; /* turns played before it */
    char text[NARRATION_SIZE];
};

struct field {
    /* The caller sets the members from here to `display`. */
    int speed;     /* in percent; 0 holds the picture still */
    bool ambience; /* dust drifts and smoke rises; see app->ambience */
    bool rivals_speak;
    bool warns;                           /* dangers are searched for, and signed */
    int pointed;                          /* the slot at whose danger an arrow points, or NOBODY */
    const struct field_marks *look_marks; /* shown in place of the dangers' own; may be NULL */
    struct hud hud;
    struct display display;

    /* The caller only reads the members below. */
    struct game *game;
    struct animation *animation;
    size_t next;              /* the records before this one have been shown, or are being */
    struct hud_layout layout; /* as it was last drawn */
    struct remark *remarks;   /* a ring of FIELD_REMARKS */
    int remark_count;         /* ever made */
    struct dangers *dangers;  /* NULL until the field `warns` */

    int turn_spoken; /* the last turn after which a rival could have spoken */
    struct match *scratch;
    struct painter *painter; /* NULL unless the field was last drawn in pixels */
    int64_t last_tick, next_ambience_frame, next_slice;
};

/* Shows the match before its first record, at normal speed. The game stays the caller's. */
void field_init(struct field *field, struct game *game);
void field_free(struct field *field);

/* Shows the match at rest before a record, with the trails and ground age that it then had. */
void field_seek(struct field *field, size_t record);
/* Follows another game, or the same one cut back, from its end. The old one may be gone. */
void field_switch(struct field *field, struct game *game);

/*
 * Needs an idle animation and a record left. Takes up that record, and returns true if it is a
 * shot, which then plays as time passes. With `show_aiming`, the shooter is first seen to aim.
 */
bool field_play(struct field *field, bool show_aiming);

/* Needs all records shown. Begins to show a shot that the game does not have yet. */
void field_launch(struct field *field, const struct command *command);
/*
 * Follows field_launch() once the game has another record. If that is the shot, it is taken up and
 * may land; otherwise the field goes back to before the launch.
 */
void field_confirm(struct field *field);

/* Lets time pass. Returns when the picture next changes, or CLOCK_NEVER. */
int64_t field_tick(struct field *field, int64_t now);

/* The turns that have been shown to their end. */
int field_turns_shown(const struct field *field);

/* Puts a line on the message row and in the log. */
void field_remark(struct field *field, const char *text);

/* Draws the battlefield alone, in pixels if that is the canvas's style. */
void field_draw_display(struct field *field, struct canvas *canvas, struct rect rect);
/* Draws the battlefield and the rows around it. Returns the room that is left for key hints. */
struct rect field_draw(struct field *field, struct canvas *canvas, struct rect area);

/* Carries out an action of KEYMAP_FIELD; returns false for any other. */
bool field_key(struct field *field, struct app *app, enum action action);

/* The names in a header. */
void field_player_names(struct player_names *names, const struct header *header);

#endif
