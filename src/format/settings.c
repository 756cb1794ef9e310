#include "format/settings.h"

#include "base/arith.h"
#include "base/text.h"
#include "format/inifile.h"

#include <string.h>

enum { MAX_WORDS = 6 };

/* clang-format off */
#define CHOICE(name, member, ...) {name, offsetof(struct settings, member), {__VA_ARGS__}}
static const struct spec {
    const char *name;
    size_t offset;
    const char *words[MAX_WORDS + 1];
} specs[SETTINGS] = {
    [SETTING_NAME]           = {.name = "name"},
    [SETTING_SPEED]          = {.name = "speed"},
    [SETTING_GLYPHS]         = CHOICE("glyphs", glyphs, "auto", "braille", "blocks", "ascii"),
    [SETTING_COLOURS]        = CHOICE("colours", colours, "auto", "true", "256", "16", "8", "none"),
    [SETTING_BACKGROUND]     = CHOICE("background", background, "auto", "dark", "light"),
    [SETTING_REDUCED_MOTION] = CHOICE("reduced-motion", reduced_motion, "no", "yes"),
    [SETTING_TAP_TO_FIRE]    = CHOICE("tap-to-fire", tap_to_fire, "no", "yes"),
    [SETTING_MOUSE]          = CHOICE("mouse", mouse, "no", "yes"),
    [SETTING_BELL]           = CHOICE("bell", bell, "no", "yes"),
    [SETTING_RIVALS_SPEAK]   = CHOICE("rivals-speak", rivals_speak, "no", "yes"),
};
#undef CHOICE

/* What people also write, and what they mean. */
static const char *const synonyms[][2] = {
    {"colors", "colours"}, {"24-bit", "true"}, {"truecolor", "true"},
    {"true", "yes"}, {"on", "yes"}, {"1", "yes"},
    {"false", "no"}, {"off", "no"}, {"0", "no"},
    {"no", "none"},  {"off", "none"}, {"0", "none"},
};
/* clang-format on */

static const int usual_speeds[] = {SETTING_MIN_SPEED, 50, 75, 100, 150, 200, 400,
                                   SETTING_MAX_SPEED};

static bool means(const char *text, const char *word)
{
    for (int i = 0; i < COUNT_OF(synonyms); i++)
        if (inifile_same(text, synonyms[i][0]) && strcmp(word, synonyms[i][1]) == 0)
            return true;
    return inifile_same(text, word);
}

static int *choice_of(const struct settings *settings, const struct spec *spec)
{
    return (int *)((const char *)settings + spec->offset);
}

void settings_init(struct settings *settings)
{
    *settings = (struct settings){.speed = 100, .mouse = true, .bell = true, .rivals_speak = true};
}

const char *setting_name(enum setting setting)
{
    return specs[setting].name;
}

static void add_to_list(char *list, size_t size, const char *word, bool last)
{
    text_append(list, size, "%s%s", !*list ? "" : last ? " or " : ", ", word);
}

bool setting_find(const char *name, enum setting *setting, struct error *error)
{
    char list[sizeof error->text / 2] = "";

    for (*setting = 0; *setting < SETTINGS; ++*setting) {
        if (means(name, specs[*setting].name))
            return true;
        add_to_list(list, sizeof list, specs[*setting].name, *setting == SETTINGS - 1);
    }
    return error_set(error, "'%s' is not a setting; expected %s", name, list);
}

static bool parse_name(struct settings *settings, const char *text, struct error *error)
{
    char clean[NAME_SIZE];

    if (!*text)
        return error_set(error, "the name is empty");
    if (strlen(text) >= NAME_SIZE)
        return error_set(error, "a name can be at most %d bytes long", NAME_SIZE - 1);
    text_clean(clean, sizeof clean, text);
    if (strcmp(clean, text) != 0)
        return error_set(error, "the name is not UTF-8, or has a control character");
    if (!inifile_can_hold(text))
        return error_set(error, "a name cannot be in quotes, or have a word ';' or '#'");
    text_format(settings->name, sizeof settings->name, "%s", text);
    return true;
}

static bool parse_speed(struct settings *settings, const char *text, struct error *error)
{
    size_t size = strlen(text);
    char digits[NAME_SIZE];
    long long speed;

    text_format(digits, sizeof digits, "%.*s", (int)size - (size && text[size - 1] == '%'), text);
    if (!text_to_number(digits, SETTING_MIN_SPEED, SETTING_MAX_SPEED, &speed))
        return error_set(error, "speed cannot be '%s'; expected a percentage from %d to %d", text,
                         SETTING_MIN_SPEED, SETTING_MAX_SPEED);
    settings->speed = (int)speed;
    return true;
}

bool setting_parse(struct settings *settings, enum setting setting, const char *text,
                   struct error *error)
{
    const struct spec *spec = &specs[setting];
    char list[sizeof error->text / 2] = "";

    if (setting == SETTING_NAME)
        return parse_name(settings, text, error);
    if (setting == SETTING_SPEED)
        return parse_speed(settings, text, error);
    for (int i = 0; spec->words[i]; i++) {
        if (means(text, spec->words[i])) {
            *choice_of(settings, spec) = i;
            return true;
        }
        add_to_list(list, sizeof list, spec->words[i], !spec->words[i + 1]);
    }
    return error_set(error, "%s cannot be '%s'; expected %s", spec->name, text, list);
}

void setting_format(char text[NAME_SIZE], const struct settings *settings, enum setting setting)
{
    const struct spec *spec = &specs[setting];

    if (setting == SETTING_NAME)
        text_format(text, NAME_SIZE, "%s", settings->name);
    else if (setting == SETTING_SPEED)
        text_format(text, NAME_SIZE, "%d%%", settings->speed);
    else
        text_format(text, NAME_SIZE, "%s", spec->words[*choice_of(settings, spec)]);
}

static int next_speed(int speed, int direction)
{
    int count = COUNT_OF(usual_speeds), first = direction > 0 ? 0 : count - 1;

    for (int i = first; i >= 0 && i < count; i += direction)
        if ((usual_speeds[i] - speed) * direction > 0)
            return usual_speeds[i];
    return usual_speeds[first];
}

void setting_step(struct settings *settings, enum setting setting, int direction)
{
    const struct spec *spec = &specs[setting];
    int count = 0;

    while (spec->words[count])
        count++;
    if (setting == SETTING_SPEED)
        settings->speed = next_speed(settings->speed, direction);
    else if (count > 0)
        *choice_of(settings, spec) = (*choice_of(settings, spec) + count + direction) % count;
}
