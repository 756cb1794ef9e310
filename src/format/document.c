#include "format/document.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/parse.h"
#include "os/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_DOCUMENT_BYTES = 4 << 20 };

bool document_load(struct document *document, enum user_dir dir, const char *name,
                   struct error *error)
{
    size_t size;
    char *text;

    if (!dirs_path(document->path, dir, name, error))
        return false;
    text = file_read(document->path, MAX_DOCUMENT_BYTES, &size, error);
    if (!text) {
        document->root = errno == ENOENT ? json_object() : NULL;
        return document->root != NULL;
    }
    document->root = parse_text(document->path, text, size, error);
    free(text);
    if (document->root && !json_is_object(document->root)) {
        json_decref(document->root);
        return error_set(error, _("%s: expected an object"), document->path);
    }
    return document->root != NULL;
}

bool document_store(enum user_dir dir, const char *name, json_t *root, struct error *error)
{
    char path[PATH_SIZE], *text = json_dumps(root, JSON_INDENT(2));
    size_t size = text ? strlen(text) : 0;
    bool stored;

    json_decref(root);
    if (!text)
        return error_set(error, _("%s: it cannot be written as JSON"), name);
    text[size++] = '\n';
    stored = dirs_path(path, dir, name, error) && file_make_parents(path, error) &&
             file_replace(path, text, size, error);
    free(text);
    return stored;
}

bool document_set_aside(const char *name, int newest_format, char aside[PATH_SIZE])
{
    char path[PATH_SIZE];
    struct error ignored;

    if (!dirs_path(path, DIR_DATA, name, &ignored) || access(path, R_OK) != 0)
        return false;
    json_t *root = json_load_file(path, 0, NULL);
    bool later = json_integer_value(json_object_get(root, "format")) > newest_format;

    json_decref(root);
    text_format(aside, PATH_SIZE, "%s.damaged", path);
    for (int number = 2; access(aside, F_OK) == 0; number++)
        text_format(aside, PATH_SIZE, "%s.damaged-%d", path, number);
    return !later && rename(path, aside) == 0;
}

bool document_is_lost(const char *name)
{
    char path[PATH_SIZE];
    struct error ignored;

    if (!dirs_path(path, DIR_DATA, name, &ignored) || access(path, F_OK) == 0)
        return false;
    text_append(path, sizeof path, ".damaged");
    return access(path, F_OK) == 0;
}
