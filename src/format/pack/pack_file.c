#include "format/pack/pack_file.h"

#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/map_file.h"
#include "format/opponent.h"
#include "format/rules/rule_file.h"
#include "format/translations.h"
#include "os/file.h"
#include "os/output_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *const pack_folders[PACK_FOLDERS] = {"rules", "maps", "ai"};

bool pack_file_detect(const char *path)
{
    static const char first_key[] = "\"pack\"", blanks[] = "\xEF\xBB\xBF \t\r\n";
    struct error ignored;
    struct stat status;
    size_t size;

    if (output_file_has_ending(path, PACK_ENDING))
        return true;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) /* a pipe can be read only once */
        return false;

    char *text = file_read(path, PACK_MAX_BYTES, &size, &ignored);
    const char *at = text ? text + strspn(text, blanks) : "";
    bool is_pack =
        *at == '{' && strncmp(at + 1 + strspn(at + 1, blanks), first_key, strlen(first_key)) == 0;
    free(text);
    return is_pack;
}

/* Reports a name that could be taken for a path, an option, an edition or a pack's file. */
static void check_name(const char *name, struct problems *problems)
{
    char trimmed[KEY_SIZE];

    if (!text_trim(trimmed, sizeof trimmed, name) || strcmp(trimmed, name) != 0 ||
        !*text_fold(name).text || *name == '-' || strpbrk(name, "/\\.:@#?"))
        problems_add(problems,
                     _("a name has 1 to %d bytes and none of / \\ . : @ # ?, and does not begin "
                       "with a hyphen"),
                     KEY_SIZE - 1);
}

void pack_file_read_label(struct pack_label *label, struct members *object)
{
    *label = (struct pack_label){0};
    if (member_require(object, "name") &&
        member_text(object, "name", label->name, sizeof label->name)) {
        size_t mark = problems_enter_key(object->problems, "name");

        check_name(label->name, object->problems);
        problems_leave(object->problems, mark);
    }
    if (!member_text(object, "title", label->title, sizeof label->title) || !*label->title)
        text_format(label->title, sizeof label->title, "%s", label->name);
    member_text(object, "author", label->author, sizeof label->author);
    member_text(object, "version", label->version, sizeof label->version);
    member_text(object, "blurb", label->blurb, sizeof label->blurb);
    translations_read(object->problems, member_get(object, "translations"));
}

static size_t limit_of(const char *folder)
{
    return strcmp(folder, "rules") == 0  ? MAX_RULE_BYTES
           : strcmp(folder, "maps") == 0 ? MAP_MAX_PACKED
                                         : MAX_OPPONENT_BYTES;
}

static void check_folder(const json_t *files, const char *folder, struct problems *problems)
{
    size_t outer = problems_enter_key(problems, folder);
    json_t *seen = json_object(), *file;
    const char *name;

    json_object_foreach ((json_t *)files, name, file) {
        size_t inner = problems_enter_key(problems, name);

        check_name(name, problems);
        if (json_object_get(seen, text_fold(name).text))
            problems_add(problems, _("another file has this name too"));
        json_object_set_new(seen, text_fold(name).text, json_true());
        if (!json_is_object(file))
            problems_add(problems, _("expected an object"));
        else if (json_dumpb(file, NULL, 0, JSON_COMPACT) > limit_of(folder))
            problems_add(problems, _("larger than the limit of %zu KiB"), limit_of(folder) / 1024);
        problems_leave(problems, inner);
    }
    json_decref(seen);
    problems_leave(problems, outer);
}

bool pack_file_read(struct pack_label *label, const json_t *pack, struct problems *problems)
{
    struct members object = members_of(problems, pack);
    size_t before = problems->count, count = 0;
    const json_t *files[PACK_FOLDERS];

    if (!json_is_integer(json_object_get(pack, "pack"))) {
        problems_add(problems, _("this is no pack; neodeol pack makes one from a folder"));
        return false;
    }
    if (member_number(&object, "pack", 1, INT32_MAX, 1) > PACK_FORMAT) {
        problems_add_at(problems, "pack", _("this file needs a newer version of Neodeol"));
        return false;
    }
    pack_file_read_label(label, &object);
    for (int i = 0; i < PACK_FOLDERS; i++) {
        files[i] = member_object(&object, pack_folders[i]);
        count += json_object_size(files[i]);
    }
    members_expect(problems, pack, object.asked);
    if (count == 0 || count > PACK_MAX_FILES)
        problems_add(problems, _("a pack holds 1 to %1$d files, not %2$zu"), PACK_MAX_FILES, count);
    for (int i = 0; i < PACK_FOLDERS && count <= PACK_MAX_FILES; i++)
        check_folder(files[i], pack_folders[i], problems);
    return problems->count == before;
}

struct error pack_file_summary(const json_t *pack)
{
    json_t *maps = json_object_get(pack, "maps"), *map;
    struct error summary;
    size_t with_goals = 0;
    const char *name;

    json_object_foreach (maps, name, map)
        with_goals += json_object_get(map, "puzzle") != NULL;
    error_set(&summary,
              _("pack %1$s (rule sets: %2$zu, maps: %3$zu, puzzles: %4$zu, opponents: %5$zu)"),
              json_string_value(json_object_get(pack, "name")),
              json_object_size(json_object_get(pack, "rules")), json_object_size(maps) - with_goals,
              with_goals, json_object_size(json_object_get(pack, "ai")));
    return summary;
}

json_t *pack_file_copy(const json_t *pack, const char *folder, const char *name)
{
    json_t *file = json_deep_copy(json_object_get(json_object_get(pack, folder), name));
    json_t *goal = json_object_get(file, "puzzle");
    const char *rules = json_string_value(json_object_get(goal, "rules"));
    json_t *own = rules ? json_object_get(json_object_get(pack, "rules"), rules) : NULL;

    if (own)
        json_object_set_new(goal, "rules", json_deep_copy(own));
    return file;
}

static void check_map(const json_t *map, struct problems *problems)
{
    const json_t *rules = json_object_get(json_object_get(map, "puzzle"), "rules");

    free(map_file_load(map, problems));

    size_t mark = problems_enter_key(problems, "puzzle.rules");
    if (json_is_object(rules))
        free(rule_file_load(rules, problems));
    else if (rules && !(json_is_string(rules) && builtin_find("rules", json_string_value(rules))))
        problems_add(problems, _("expected a rule set that is built in, or is in the pack"));
    problems_leave(problems, mark);
}

static void check_file(const json_t *file, const char *folder, struct problems *problems)
{
    if (strcmp(folder, "rules") == 0)
        free(rule_file_load(file, problems));
    else if (strcmp(folder, "maps") == 0)
        check_map(file, problems);
    else
        opponent_check(file, problems);
}

void pack_file_check(const json_t *pack, struct problems *problems)
{
    const char *name;
    json_t *file;

    for (int i = 0; i < PACK_FOLDERS; i++) {
        json_object_foreach (json_object_get(pack, pack_folders[i]), name, file) {
            size_t mark = problems_enter_key(problems, pack_folders[i]);
            json_t *whole = pack_file_copy(pack, pack_folders[i], name);

            problems_enter_key(problems, name);
            check_file(whole, pack_folders[i], problems);
            problems_leave(problems, mark);
            json_decref(whole);
        }
    }
}
