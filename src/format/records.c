#include "format/records.h"

#include "base/text.h"
#include "format/document.h"
#include "format/fields.h"
#include "os/file.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

enum { RECORDS_FORMAT = 1 };

static const char file_name[] = "records.json";

static json_t *load(struct records *records, const char *operation, struct error *error)
{
    struct document file;
    struct problems problems = {0};
    json_t *entry;

    *records = (struct records){0};
    if (!document_load(&file, DIR_DATA, file_name, error))
        return NULL;
    field_number(&problems, file.root, "format", 1, RECORDS_FORMAT, RECORDS_FORMAT);
    entry = field_of_type(&problems, file.root, operation, JSON_OBJECT);
    problems_enter_key(&problems, operation);
    records->played = (int)field_number(&problems, entry, "played", 0, INT_MAX - 1, 0);
    records->won = (int)field_number(&problems, entry, "won", 0, INT_MAX - 1, 0);
    records->best = (int)field_number(&problems, entry, "best", 0, INT_MAX, 0);
    records->rank = (int)field_number(&problems, entry, "rank", 0, INT_MAX, 0);
    if (problems_finish(&problems, error))
        return file.root;
    error_prefix(error, "%s", file.path);
    json_decref(file.root);
    return NULL;
}

bool records_read(struct records *records, const char *operation, struct error *error)
{
    json_t *file = load(records, operation, error);

    json_decref(file);
    return file != NULL;
}

/* One that a later release wrote, or that cannot be opened just now, is not damaged. */
static bool is_damaged(const char *path, const char *operation)
{
    struct records records;
    struct error ignored;
    json_t *root = json_load_file(path, 0, NULL);
    bool later = json_integer_value(json_object_get(root, "format")) > RECORDS_FORMAT;

    json_decref(root);
    return !later && access(path, R_OK) == 0 && !records_read(&records, operation, &ignored);
}

bool records_set_aside(const char *operation, char aside[PATH_SIZE])
{
    char path[PATH_SIZE];
    struct error ignored;

    if (!dirs_path(path, DIR_DATA, file_name, &ignored) || !is_damaged(path, operation))
        return false;
    text_format(aside, PATH_SIZE, "%s.damaged", path);
    for (int number = 2; access(aside, F_OK) == 0; number++)
        text_format(aside, PATH_SIZE, "%s.damaged-%d", path, number);
    return rename(path, aside) == 0;
}

bool records_write(const struct records *records, const char *operation, struct error *error)
{
    struct records old;
    json_t *file = load(&old, operation, error);

    if (!file)
        return false;
    json_object_set_new(file, "format", json_integer(RECORDS_FORMAT));
    json_object_set_new(file, operation,
                        json_pack("{si si si}", "played", records->played, "won", records->won,
                                  "best", records->best));
    if (records->rank)
        json_object_set_new(json_object_get(file, operation), "rank", json_integer(records->rank));
    return document_store(DIR_DATA, file_name, file, error);
}
