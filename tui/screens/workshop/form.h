/* A list of the members of one JSON object in a draft, each to be stepped or typed. */
#ifndef SCREENS_WORKSHOP_FORM_H
#define SCREENS_WORKSHOP_FORM_H

#include "ai/leaf.h"
#include "screens/workshop/editor.h"

enum { MAX_FORM_ROWS = 32 };

/* A member is described as a leaf's parameter is. Its name may be a path: "error.angle". */
struct form {
    const char *title;
    int count;
    struct param members[MAX_FORM_ROWS];
    const json_t *(*object)(struct editor *editor);
    /* Takes `value`, which is NULL to leave the member out. */
    void (*set)(struct editor *editor, const char *name, json_t *value);
};

/* Copies the form, but not its texts. */
void form_open(struct editor *editor, const struct form *form);

/* form_file() and form_set_in_file() are the `object` and `set` of a form for the whole file. */
const json_t *form_file(struct editor *editor);
void form_set_in_file(struct editor *editor, const char *name, json_t *value);

/* Sets a member by its path, making objects on the way and removing those left empty. */
void form_set_member(json_t *object, const char *name, json_t *value);

/* What a member may be: "0 to 120", or its choices. */
void form_describe_range(char *text, size_t size, const struct param *member);

#define TEXT_MEMBER(name)                                                                          \
    {                                                                                              \
        name, .type = PARAM_SHOP_ITEM                                                              \
    }

#endif
