#include "workshop/file_check.h"

#include "base/translate.h"
#include "format/map/map_file.h"
#include "format/opponent.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "game/map_warnings.h"
#include "workshop/map_check.h"

#include <stdlib.h>

static void check_rules(struct file_check *check, json_t *file, const char *path)
{
    free(check->rules);
    check->rules = path ? content_load_rules(file, path, &check->mistakes, &check->warnings)
                        : rule_file_load(file, &check->mistakes);
    if (!check->rules)
        return;
    if (!path)
        rule_file_warn(file, &check->warnings);
    error_set(&check->summary, _("rule set %1$s, %2$d weapons, %3$d items, fingerprint %4$08lX"),
              check->rules->name, check->rules->weapon_count, check->rules->item_count,
              (unsigned long)check->rules->fingerprint);
}

static void check_opponent(struct file_check *check, json_t *file, const char *path)
{
    struct error doubt;

    if (path && !content_take_in_base(file, path, &check->mistakes))
        return;

    struct tree *tree = opponent_load(file, &check->mistakes);
    if (!tree)
        return;
    error_set(&check->summary, "%s%s%s", _("opponent"), *opponent_title(tree) ? " " : "",
              D_(opponent_title(tree)));
    if (check->rules && opponent_warning(tree, check->rules, &doubt))
        problems_adopt(&check->warnings, &doubt);
    opponent_free(tree);
}

static void check_map(struct file_check *check, json_t *file, const char *path)
{
    struct problems *mistakes = &check->mistakes;

    if (path) {
        map_warn_of_picture(content_take_in_picture(file, path, mistakes).doubt, &check->warnings);
        content_take_in_rules(file, path, mistakes);
    }

    struct map *map = mistakes->count ? NULL : map_file_load(file, mistakes);
    if (!map)
        return;
    map_check(map, file, &check->warnings, mistakes);
    error_set(&check->summary, _("%1$s%2$s%3$s, %4$zu KiB packed"),
              map->goal.shots ? _("puzzle") : _("map"), *map->title ? " " : "", D_(map->title),
              (json_dumpb(file, NULL, 0, JSON_COMPACT) + 1023) / 1024);
    free(map);
}

void file_check(struct file_check *check, json_t *file, enum file_kind kind, const char *path)
{
    if (kind == FILE_MAP)
        check_map(check, file, path);
    else if (kind == FILE_OPPONENT)
        check_opponent(check, file, path);
    else
        check_rules(check, file, path);
}
