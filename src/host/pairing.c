#include "host/pairing.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/members.h"
#include "format/parse.h"
#include "host/visitor.h"
#include "os/file.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PAIRING_FORMAT = 1, MAX_PAIRING_BYTES = 4096 };

static bool own_path(char path[PATH_SIZE], const char *code)
{
    struct error ignored;

    return visitor_host_path(path, &ignored, "host/pairings/%s", code);
}

static bool mark_path(char path[PATH_SIZE], const char *id, const char *code)
{
    struct error ignored;

    return visitor_host_path(path, &ignored, "visitors/%s/pairings/%s", id, code);
}

bool pairing_journal_path(char path[PATH_SIZE], const char *code)
{
    struct error ignored;

    return visitor_host_path(path, &ignored, "host/pairings/%s.ndr", code);
}

bool pairing_exists(const char *code)
{
    char path[PATH_SIZE];

    return *code && own_path(path, code) && access(path, F_OK) == 0;
}

bool pairing_read(struct pairing *pairing, const char *code)
{
    char path[PATH_SIZE];
    struct problems problems = {0};
    struct error error;
    json_t *json = own_path(path, code) ? parse_file(path, MAX_PAIRING_BYTES, &error) : NULL;
    struct members object = members_of(&problems, json);

    *pairing = (struct pairing){0};
    text_format(pairing->code, sizeof pairing->code, "%s", code);
    member_number(&object, "format", 1, PAIRING_FORMAT, PAIRING_FORMAT);
    member_text(&object, "id", pairing->id, sizeof pairing->id);
    member_text(&object, "challenger", pairing->visitors[CHALLENGER], LABEL_SIZE);
    member_text(&object, "accepter", pairing->visitors[ACCEPTER], LABEL_SIZE);
    pairing->terms.rated = member_flag(&object, "rated", false);
    pairing->terms.days = member_number(&object, "days", 0, MAX_TURN_DAYS, 0);
    pairing->yet_to_fire = (unsigned)member_number(&object, "yetToFire", 0, INT_MAX, 0);
    pairing->turn = member_number(&object, "turn", 0, INT_MAX, 0);
    pairing->due = member_number(&object, "due", NOBODY, ACCEPTER, NOBODY);
    pairing->forfeit = member_number(&object, "forfeit", NOBODY, ACCEPTER, NOBODY);
    pairing->deadline = (time_t)json_integer_value(json_object_get(json, "deadline"));
    pairing->journal_size = member_number(&object, "journalSize", 0, INT_MAX, 0);
    json_decref(json);
    return problems_finish(&problems, &error) && *pairing->id;
}

bool pairing_write(const struct pairing *pairing, struct error *error)
{
    char path[PATH_SIZE];
    json_t *json =
        json_pack("{si ss ss ss sb si si si si si sI si}", "format", PAIRING_FORMAT, "id",
                  pairing->id, "challenger", pairing->visitors[CHALLENGER], "accepter",
                  pairing->visitors[ACCEPTER], "rated", pairing->terms.rated, "days",
                  pairing->terms.days, "yetToFire", (int)pairing->yet_to_fire, "turn",
                  pairing->turn, "due", pairing->due, "forfeit", pairing->forfeit, "deadline",
                  (json_int_t)pairing->deadline, "journalSize", pairing->journal_size);
    char *text = json_dumps(json, JSON_COMPACT);
    bool ok = own_path(path, pairing->code) && file_replace(path, text, strlen(text), error);

    free(text);
    json_decref(json);
    return ok;
}

void pairing_remove(const struct pairing *pairing)
{
    char path[PATH_SIZE];

    if (own_path(path, pairing->code))
        unlink(path);
    if (pairing_journal_path(path, pairing->code))
        unlink(path);
    for (int slot = 0; slot < PAIRED_SLOTS; slot++)
        pairing_mark(pairing, slot, false);
}

int pairing_slot_of(const struct pairing *pairing, const char *id)
{
    for (int slot = 0; slot < PAIRED_SLOTS; slot++)
        if (strcmp(pairing->visitors[slot], id) == 0)
            return slot;
    return NOBODY;
}

void pairing_mark(const struct pairing *pairing, int slot, bool marked)
{
    char path[PATH_SIZE];
    struct error ignored;

    if (!mark_path(path, pairing->visitors[slot], pairing->code))
        return;
    if (!marked)
        unlink(path);
    else if (access(path, F_OK) != 0)
        file_replace(path, "", 0, &ignored);
}

struct pairing *pairing_list(const char *id, size_t *count)
{
    char path[PATH_SIZE];
    DIR *folder = (id ? mark_path(path, id, "") : own_path(path, "")) ? opendir(path) : NULL;
    struct pairing *pairings = xcalloc(1, sizeof *pairings);
    size_t capacity = 0;

    *count = 0;
    for (const struct dirent *file; folder && (file = readdir(folder));) {
        pairings = xreserve(pairings, &capacity, *count + 1, sizeof *pairings);
        *count += !strchr(file->d_name, '.') && pairing_read(&pairings[*count], file->d_name) &&
                  (!id || pairing_slot_of(&pairings[*count], id) != NOBODY);
    }
    if (folder)
        closedir(folder);
    return pairings;
}

int pairing_count_unfinished(const char *id)
{
    size_t count;
    struct pairing *pairings = pairing_list(id, &count);
    int unfinished = 0;

    for (size_t i = 0; i < count; i++)
        unfinished += pairings[i].due != NOBODY;
    free(pairings);
    return unfinished;
}
