/* A list of the members of one JSON object in a draft, each to be stepped or typed. */
#ifndef SCREENS_WORKSHOP_FORM_H
#define SCREENS_WORKSHOP_FORM_H

#include "ai/leaf.h"
#include "screens/workshop/editor.h"
#include "sim/rules.h"

enum { MAX_FORM_ROWS = MAX_SHOP_ITEMS + 8, MAX_FORM_OPTIONS = MAX_CLASSES + 8 };

enum form_type { FORM_ROW_TEXT, FORM_ROW_NUMBER, FORM_ROW_CHOICE };

/* Its texts are in the player's language. */
struct form_row {
    char path[2 * KEY_SIZE]; /* of the member, such as "error.angle" */
    const char *label;
    const char *note;  /* a sentence about it; may be NULL */
    const char *usual; /* what holds while it is left out; may be NULL */
    enum form_type type;
    int otherwise, min, max;        /* of a number; stepping begins at `otherwise` */
    int first_option, option_count; /* of a choice, in the form's `options` */
};

/* The keys "true" and "false" stand for those values of JSON, and any other for a string. */
struct form_option {
    const char *key, *title;
};

/* All zeroes is an empty form. It borrows its texts. */
struct form {
    const char *title;
    int count, option_count;
    struct form_row rows[MAX_FORM_ROWS];
    struct form_option options[MAX_FORM_OPTIONS];
};

/* Each form_add function but form_add_option() adds a row, and returns it. */
struct form_row *form_add_text(struct form *form, const char *path, const char *label);
struct form_row *form_add_number(struct form *form, const char *path, const char *label,
                                 int otherwise, int min, int max);
struct form_row *form_add_choice(struct form *form, const char *path, const char *label);
struct form_row *form_add_param(struct form *form, const struct param *param);
/* Adds an option to the last row, which is a choice. */
void form_add_option(struct form *form, const char *key, const char *title);

struct form_ops {
    /* Fills in an empty form with at least one row. It is asked again whenever it is shown. */
    void (*list)(struct editor *editor, struct form *form);
    const json_t *(*object)(struct editor *editor);
    /* Takes `value`, which is NULL to leave the member out. */
    void (*set)(struct editor *editor, const char *path, json_t *value);
};

/* `ops` is not copied. */
void form_open(struct editor *editor, const struct form_ops *ops);

/* form_file() and form_set_in_file() are the `object` and `set` of a form for the whole file. */
const json_t *form_file(struct editor *editor);
void form_set_in_file(struct editor *editor, const char *path, json_t *value);

/* The member at a path, or NULL. */
const json_t *form_get_member(const json_t *object, const char *path);

/* Sets a member by its path, making objects on the way and removing those left empty. */
void form_set_member(json_t *object, const char *path, json_t *value);

/* What a form's row `index` may be: "0 to 120", or its options. */
void form_describe_range(char *text, size_t size, const struct form *form, int index);

#endif
