#include "modes/puzzle/puzzle.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/parse.h"
#include "modes/puzzle/chapters.h"
#include "modes/puzzle/daily.h"
#include "modes/puzzle/daily_cache.h"
#include "os/calendar.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void add_name(struct name_list *list, const char *name)
{
    if (list->count < MAX_LISTED)
        text_format(list->names[list->count++], TITLE_SIZE, "%s", name);
}

/* Adds each built-in puzzle that is no longer in a chapter, if the user has a record of it. */
static void list_retired(struct name_list *list)
{
    for (const struct builtin *file = builtin_files; file->name; file++) {
        struct tally tally;
        struct error ignored; /* whoever shows the list reads the records again */

        if (strcmp(file->folder, "puzzles") == 0 &&
            !(chapter_of(file->name) && builtin_find_typed("puzzles", file->name) == file) &&
            puzzle_tally_by_id(&tally, file->id, &ignored) && tally.played > 0)
            add_name(list, file->id);
    }
}

static void list_own(struct name_list *list)
{
    struct name_list maps;

    own_files_list(&maps, "maps");
    for (int i = maps.builtin_count; i < maps.count; i++) {
        char path[PATH_SIZE];
        struct error ignored;
        json_t *file = own_file_find_or_shared(path, "maps", maps.names[i])
                           ? parse_file(path, MAP_MAX_BYTES, &ignored)
                           : packs_copy("maps", maps.names[i]);

        if (json_object_get(file, "puzzle") && name_list_find(list, maps.names[i]) < 0)
            add_name(list, maps.names[i]);
        json_decref(file);
    }
}

void puzzle_list(struct name_list *list)
{
    list->count = 0;
    for (int i = 0; chapter_at(i); i++)
        for (const char *const *name = chapter_at(i)->puzzles; *name; name++)
            add_name(list, *name);
    list_retired(list);
    list->builtin_count = list->count;
    list_own(list);
    list->own_count = list->count - list->builtin_count;
}

const char *puzzle_heading(const struct name_list *list, int index)
{
    char path[PATH_SIZE];

    if (index >= list->builtin_count) {
        const struct pack *pack = packs_find("maps", list->names[index]).pack;

        return pack && !own_file_find_or_shared(path, "maps", list->names[index])
                   ? D_(pack->label.title)
                   : _("Your own");
    }
    return chapter_of(list->names[index]) ? _(chapter_of(list->names[index])->title)
                                          : _("Earlier puzzles");
}

void puzzle_name_today(char name[KEY_SIZE])
{
    daily_puzzle_name(name, calendar_utc_day(calendar_now()));
}

static enum lookup find_daily(struct header *header, const char *name, struct error *error)
{
    if (daily_puzzle_day(name) > calendar_utc_day(calendar_now())) {
        error_set(error, _("%s: that day has not come yet"), name);
        return LOOKUP_BROKEN;
    }

    json_t *file = daily_cache_file(name, error);
    if (file)
        content_set_map(header, name, file);
    else
        error_prefix(error, "%s", name);
    return file ? LOOKUP_FOUND : LOOKUP_BROKEN;
}

enum lookup puzzle_find(struct header *header, const char *name, struct error *error)
{
    if (daily_puzzle_day(name))
        return find_daily(header, name, error);

    enum lookup lookup = content_map(header, name, error);
    if (lookup == LOOKUP_UNKNOWN)
        error_set(error, _("unknown puzzle '%s': neodeol puzzle --list names them"), name);
    if (lookup != LOOKUP_FOUND)
        return lookup;
    if (daily_puzzle_day(header->map))
        *strchr(header->map, '-') = '_'; /* a file with such a name must not count as that day's */
    if (json_object_get(header->map_file, "puzzle"))
        return LOOKUP_FOUND;
    error_set(error, _("%s: this map is no puzzle: it has no member \"puzzle\""), name);
    return LOOKUP_BROKEN;
}

static void write_key(char key[PUZZLE_KEY_SIZE], const char *id)
{
    text_format(key, PUZZLE_KEY_SIZE, "puzzle:%s", id);
}

/* A user's puzzle is known by its contents too, so that one that has been changed is unsolved. */
void puzzle_tally_key(char key[PUZZLE_KEY_SIZE], const struct header *header)
{
    json_t *builtin = builtin_parse(builtin_find("puzzles", header->map));

    write_key(key, header->map);
    if (!daily_puzzle_day(header->map) && !json_equal(builtin, header->map_file)) {
        char *text = json_dumps(header->map_file, JSON_COMPACT | JSON_SORT_KEYS);

        text_append(key, PUZZLE_KEY_SIZE, ":%08" PRIX32, fnv_text(FNV_OFFSET, text ? text : ""));
        free(text);
    }
    json_decref(builtin);
}

bool puzzle_tally(struct tally *tally, const struct header *header, struct error *error)
{
    char key[PUZZLE_KEY_SIZE];

    puzzle_tally_key(key, header);
    return tally_read(tally, key, error);
}

bool puzzle_tally_by_id(struct tally *tally, const char *id, struct error *error)
{
    char key[PUZZLE_KEY_SIZE];

    write_key(key, id);
    return tally_read(tally, key, error);
}
