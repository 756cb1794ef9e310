#include "game/roster.h"

#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "sim/mode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What follows `wanted`, a word and its colon, in a player as it was typed; or NULL. */
static const char *after_prefix(const char *player, const char *wanted)
{
    char prefix[NAME_SIZE];
    const char *rest = player;

    for (wchar_t code = ' '; code && code != ':' && code != L'：';)
        code = text_next(&rest);
    text_format(prefix, sizeof prefix, "%.*s", (int)(rest - player), player);
    return text_same(prefix, wanted) ? rest : NULL;
}

const char *roster_opponent_name(const char *player)
{
    return after_prefix(player, "ai:");
}

const char *roster_bot_command(const char *player)
{
    return after_prefix(player, "bot:");
}

enum lookup roster_seat(struct seat *seat, const char *player, struct error *error)
{
    struct seat taken = {.team = seat->team};
    const char *opponent = roster_opponent_name(player);

    if (opponent) {
        enum lookup lookup = content_opponent(&taken, opponent, error);

        if (lookup != LOOKUP_FOUND)
            return lookup;
    } else {
        text_trim(taken.name, sizeof taken.name, player);
        if (!*text_fold(taken.name).text) {
            error_set(error, _("a player needs a name"));
            return LOOKUP_UNKNOWN;
        }
    }
    json_decref(seat->tree);
    *seat = taken;
    return LOOKUP_FOUND;
}

static bool named_before(const struct seat seats[], int index)
{
    for (int other = 0; other < index; other++)
        if (text_same(seats[other].name, seats[index].name))
            return true;
    return false;
}

void roster_number_seats(struct seat seats[], int count)
{
    for (int index = 1; index < count; index++) {
        char *name = seats[index].name;
        char stem[NAME_SIZE - sizeof " 99"];

        text_format(stem, sizeof stem, "%s", name);
        for (int number = 2; *name && named_before(seats, index); number++)
            text_format(name, NAME_SIZE, "%s %d", stem, number);
    }
}

void roster_number_twins(struct header *header)
{
    roster_number_seats(header->seats, header->seat_count);
}

bool roster_teams(struct header *header, const char *list, struct error *error)
{
    struct folded marks = text_fold(list);
    int count = 0;

    for (const char *c = marks.text; *c; c++) {
        int mark = (unsigned char)*c;
        int team = isdigit(mark) ? mark - '0' : mark - 'a' + 1;

        if (mark == ',' || mark == ' ')
            continue;
        if (team < 1 || team > MAX_SEATS)
            return error_set(error, _("teams are 1 to 6 or A to F, as in 1,1,2,2, not '%s'"), list);
        if (count < header->seat_count)
            header->seats[count].team = team;
        count++;
    }
    if (count != header->seat_count)
        return error_set(error, _("%1$d players need a team each, and '%2$s' gives %3$d"),
                         header->seat_count, list, count);
    return roster_has_sides(header) || error_set(error, _("it takes at least two teams"));
}

bool roster_has_sides(const struct header *header)
{
    for (int slot = 0; slot < header->seat_count; slot++)
        if (!header->seats[slot].team || header->seats[slot].team != header->seats[0].team)
            return true;
    return false;
}

static bool give_class(struct seat *seat, const struct rules *rules, const char *key,
                       struct error *error)
{
    int index = rules_find_class(rules, key);
    char known[256] = "";

    if (index >= 0)
        seat_set_class(seat, rules->classes[index].kit.key);
    if (index >= 0 || strcmp(key, "any") == 0)
        return true;
    if (rules->class_count == 0)
        return error_set(error, _("the rules '%s' have no classes"), rules->name);
    for (int i = 0; i < rules->class_count; i++)
        text_append(known, sizeof known, "%s, ", rules->classes[i].kit.key);
    return error_set(error, _("unknown class '%1$s': there are %2$sor any"), key, known);
}

bool roster_classes(struct header *header, const char *list, struct error *error)
{
    static const char separators[] = ", ";
    const struct rules *rules = content_borrow_rules(header, error);
    struct folded keys = text_fold(list);
    bool ok = rules;

    list = keys.text;
    for (int slot = 0; ok && *(list += strspn(list, separators)); slot++) {
        int length = (int)strcspn(list, separators);
        char key[TITLE_SIZE];

        text_format(key, sizeof key, "%.*s", length, list);
        list += length;
        ok = slot < header->seat_count
                 ? give_class(&header->seats[slot], rules, key, error)
                 : error_set(error, _("there are more classes than the %d players"),
                             header->seat_count);
    }
    content_return_rules(rules);
    return ok;
}

void roster_set_mode(struct header *header, const struct mode *mode)
{
    bool teamless = true;

    header->mode = mode;
    if (!mode->teams)
        return;
    for (int slot = 0; slot < header->seat_count; slot++)
        teamless &= header->seats[slot].team == 0;
    for (int slot = 0; slot < header->seat_count && teamless; slot++)
        header->seats[slot].team = 1 + mode->teams * slot / header->seat_count;
}
