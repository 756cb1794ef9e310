#include "workshop/pack_listing.h"

#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "format/translations.h"
#include "game/invocation.h"
#include "game/own_files.h"

enum listed_kind { LISTED_RULES, LISTED_MAP, LISTED_MAP_WITH_GOAL, LISTED_OPPONENT, LISTED_KINDS };

static const struct {
    const char *folder;
    const char *word;    /* what one is called */
    const char *prefix;  /* before its name on the command line */
    const char *about;   /* the member that describes it */
    const char *command; /* the words before its name that try it */
} kinds[LISTED_KINDS] = {
    [LISTED_RULES] = {"rules", N_("rule set"), "", "blurb", "range --rules"},
    [LISTED_MAP] = {"maps", N_("map"), "", "title", "range --map"},
    [LISTED_MAP_WITH_GOAL] = {"maps", N_("puzzle"), "", "title", "puzzle"},
    [LISTED_OPPONENT] = {"ai", N_("opponent"), "ai:", "blurb", "play Ana"},
};

/* Writes what the user types for a `file` of a pack. Returns false if it is of another `kind`. */
static bool name_file(char typed[2 * TITLE_SIZE], const struct pack *pack, enum listed_kind kind,
                      const char *key, const json_t *file)
{
    char name[TITLE_SIZE];

    own_files_name_in_pack(name, kinds[kind].folder, (struct file_in_pack){pack, key});
    text_format(typed, (size_t)2 * TITLE_SIZE, "%s%s", kinds[kind].prefix, name);
    return (json_object_get(file, "puzzle") != NULL) == (kind == LISTED_MAP_WITH_GOAL);
}

static void add_row(struct text_table *table, enum listed_kind kind, const char *typed,
                    const json_t *file)
{
    struct problems problems = {0};
    struct members object = members_of(&problems, file);
    char about[BLURB_SIZE] = "";

    translations_read(&problems, json_object_get(file, "translations"));
    member_text(&object, kinds[kind].about, about, sizeof about);
    problems_clear(&problems);
    text_table_add(table, "%s\t%s\t%s", _(kinds[kind].word), typed, D_(about));
    text_table_end_row(table);
}

void pack_listing_print(const struct pack *pack, FILE *out)
{
    const struct pack_label *label = &pack->label;
    struct text_table table = {0};
    char typed[2 * TITLE_SIZE];
    const char *key;
    json_t *file;

    text_print(out, _("Pack %s:"), label->name);
    fprintf(out, " %s%s%s", pack->json ? D_(label->title) : pack->error.text,
            *label->version ? " " : "", label->version);
    fprintf(out, "%s%s%s\n", *label->author ? " (" : "", label->author, *label->author ? ")" : "");
    if (*label->blurb)
        fprintf(out, "  %s\n", D_(label->blurb));
    for (enum listed_kind kind = 0; kind < LISTED_KINDS; kind++) {
        json_object_foreach (json_object_get(pack->json, kinds[kind].folder), key, file)
            if (name_file(typed, pack, kind, key, file))
                add_row(&table, kind, typed, file);
    }
    text_table_print(&table, out, 2, "lll");
}

void pack_listing_suggest(const struct pack *pack, FILE *out)
{
    char typed[2 * TITLE_SIZE], command[COMMAND_SIZE];
    const char *key;
    json_t *file;

    for (enum listed_kind kind = 0; kind < LISTED_KINDS; kind++) {
        json_t *files = json_object_get(pack->json, kinds[kind].folder);
        /* Of several rule sets, the chief one is that which has the pack's name. */
        json_t *chief = kind == LISTED_RULES ? json_object_get(files, pack->label.name) : NULL;

        json_object_foreach (files, key, file) {
            if ((chief && file != chief) || !name_file(typed, pack, kind, key, file))
                continue;
            text_format(command, sizeof command, "neodeol %s", kinds[kind].command);
            invocation_add_word(command, typed);
            fprintf(out, "  %s\n", command);
            break;
        }
    }
    fputs("  neodeol show\n", out);
}
