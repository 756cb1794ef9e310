/* Small screens that lie over another. Each copies its texts, and closes before it calls back. */
#ifndef APP_DIALOG_H
#define APP_DIALOG_H

#include "app/app.h"

struct choice {
    const char *label;
    const char *note; /* shown dimly beside it; may be NULL */
    int value;
    bool disabled;
};

/*
 * Offers `count` choices, and passes the chosen one's value to `chosen`. `text` may be NULL. The
 * cursor starts on entry `first`. Going back calls nothing.
 */
void dialog_choose(struct app *app, const char *title, const char *text,
                   const struct choice *choices, int count, int first,
                   void (*chosen)(void *context, int value), void *context);

/* Like dialog_choose(), but in a tray (see menu.h). It needs a title and a choice. */
void dialog_choose_in_tray(struct app *app, const char *title, const struct choice *choices,
                           int count, int first, void (*chosen)(void *context, int value),
                           void *context);

/* Asks yes or no; `verb` labels the yes. */
void dialog_confirm(struct app *app, const char *question, const char *verb,
                    void (*confirmed)(void *context), void *context);

/* A page of text, with newlines, that scrolls. */
void dialog_page(struct app *app, const char *title, const char *text);

/* Asks for one line. If `entered` refuses it, the prompt stays open and shows why. */
struct prompt {
    const char *label;
    const char *text; /* to start from; may be NULL */
    bool secret;
    bool at_foot; /* it lies along the foot of the screen, and leaves a battlefield in view */
    bool (*entered)(void *context, const char *text, struct error *error);
    void *context;
};
void dialog_prompt(struct app *app, const struct prompt *prompt);

#endif
