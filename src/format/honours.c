#include "format/honours.h"

#include "format/document.h"
#include "format/fields.h"

#include <limits.h>

enum { HONOURS_FORMAT = 1 };

static const char file_name[] = "records.json";

static json_t *load(struct honours *honours, const char *operation, struct error *error)
{
    struct document file;
    struct problems problems = {0};
    json_t *entry;

    *honours = (struct honours){0};
    if (!document_load(&file, DIR_DATA, file_name, error))
        return NULL;
    field_number(&problems, file.root, "format", 1, HONOURS_FORMAT, HONOURS_FORMAT);
    entry = field_of_type(&problems, file.root, operation, JSON_OBJECT);
    problems_enter_key(&problems, operation);
    honours->played = (int)field_number(&problems, entry, "played", 0, INT_MAX - 1, 0);
    honours->won = (int)field_number(&problems, entry, "won", 0, INT_MAX - 1, 0);
    honours->best = (int)field_number(&problems, entry, "best", 0, INT_MAX, 0);
    if (problems_finish(&problems, error))
        return file.root;
    error_prefix(error, "%s", file.path);
    json_decref(file.root);
    return NULL;
}

bool honours_read(struct honours *honours, const char *operation, struct error *error)
{
    json_t *file = load(honours, operation, error);

    json_decref(file);
    return file != NULL;
}

bool honours_write(const struct honours *honours, const char *operation, struct error *error)
{
    struct honours old;
    json_t *file = load(&old, operation, error);

    if (!file)
        return false;
    json_object_set_new(file, "format", json_integer(HONOURS_FORMAT));
    json_object_set_new(file, operation,
                        json_pack("{si si si}", "played", honours->played, "won", honours->won,
                                  "best", honours->best));
    return document_store(DIR_DATA, file_name, file, error);
}
