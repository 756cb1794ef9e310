/*
 * What a mode adds to the narration and to the picture of the field. A hook that tells is given an
 * empty line, and leaves it empty if there is nothing to tell.
 */
#ifndef VIEW_MODE_VIEW_H
#define VIEW_MODE_VIEW_H

#include "view/mode_tui.h"
#include "view/narration/narration.h"
#include "view/player_style.h"
#include "view/scene/marks.h"

/* A tank's label, as a mode words it. */
struct tank_words {
    char badge[BADGE_SIZE]; /* may be empty */
    bool nameless, shows_hp;
    char warning[16];  /* in the colour of harm; may be empty */
    bool urgent;       /* the warning stands out */
    bool fatal;        /* the warning is of the tank's end, and a headline says so to its player */
    const char *doing; /* a word for what the tank is about, where there is room; may be NULL */
    const char *blurb; /* what look mode adds about the tank; may be NULL */
};

struct mode_view {
    /* Tells of one of the mode's own events. May be NULL. */
    void (*tell_event)(char line[NARRATION_SIZE], const struct player_names *names,
                       const struct match *match, const struct event *event);
    /* Tells of a record that has just been applied, if it is the mode's own. May be NULL. */
    void (*tell_record)(char line[NARRATION_SIZE], const struct player_names *names,
                        const struct record *record);
    /* Tells that a round has begun, in place of the usual sentence. May be NULL. */
    void (*tell_opening)(char line[NARRATION_SIZE], const struct player_names *names,
                         const struct match *match);
    /* Tells how a round ended, in place of the usual sentence. `match` may be further on than
     * `round`. May be NULL. */
    void (*tell_round)(char line[NARRATION_SIZE], const struct match *match, int round,
                       const struct round_result *result);
    /* Tells how the match ended, in place of the usual sentence. May be NULL. */
    void (*tell_match)(char line[NARRATION_SIZE], const struct player_names *names,
                       const struct match *match);
    /* Tells the player who is aiming what the round asks of them. May be NULL. */
    void (*tell_goal)(char line[NARRATION_SIZE], const struct match *match);
    /* Tells the player who is aiming what more they could win. May be NULL. */
    void (*tell_bonus)(char line[NARRATION_SIZE], const struct match *match);
    /* Warns the player who is aiming of what follows their turn. May be NULL. */
    void (*tell_threat)(char line[NARRATION_SIZE], const struct match *match);

    /* Names the tanks that have no seat. The names hold for the latest round only. May be NULL. */
    void (*name_tanks)(struct player_names *names, const struct match *match);

    /* Fills in `words`, which are empty, or returns false for the usual label. May be NULL. */
    bool (*word_tank)(struct tank_words *words, const struct animation *animation, int slot);
    /*
     * What to call the present turn if a whole side plays it at once, or else NULL. Nobody is seen
     * to aim in such a turn, and it is hurried so as to take under five seconds. May be NULL.
     */
    const char *(*side_at_play)(const struct match *match);

    /* Adds the mode's own marks. It is called for every frame. May be NULL. */
    void (*add_marks)(const struct animation *animation, struct field_marks *marks);
    /* Whether a flag is drawn with its ring. Where this is NULL, only the first flag is. */
    bool (*rings_flag)(const struct match *match, int flag);
    bool numbers_flags; /* each flag is drawn with its number */
    bool hides_dangers; /* supports are not signed, since finding them is the game */
    bool hides_trails;  /* of the shots that have landed, only the active player's last has one */
};

/* A mode's table, or one with nothing in it. */
static inline const struct mode_view *mode_view(const struct mode *mode)
{
    static const struct mode_view none;

    return mode_tui(mode)->view ? mode_tui(mode)->view : &none;
}

/* What the match's mode calls the present turn if a whole side plays it at once, or else NULL. */
static inline const char *mode_view_side_at_play(const struct match *match)
{
    const struct mode_view *view = mode_view(match->setup.mode);

    return view->side_at_play ? view->side_at_play(match) : NULL;
}

#endif
