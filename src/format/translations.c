#include "format/translations.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/members.h"

#include <string.h>

enum { TRANSLATION_SIZE = 512 };

static void read_language(struct problems *problems, const char *code, const json_t *texts)
{
    size_t mark = problems_enter_key(problems, code);
    const char *text;
    json_t *value;

    if (!json_is_object(texts))
        problems_add(problems, _("expected an object"));
    json_object_foreach ((json_t *)texts, text, value) {
        char original[TRANSLATION_SIZE], translation[TRANSLATION_SIZE] = "";
        size_t inner = problems_enter_key(problems, text);

        element_text(problems, value, translation, sizeof translation);
        if (text_trim(original, sizeof original, text) && *original && *translation)
            translate_add(code, original, translation);
        problems_leave(problems, inner);
    }
    problems_leave(problems, mark);
}

void translations_read(struct problems *problems, const json_t *translations)
{
    size_t mark = problems_enter_key(problems, "translations");
    const char *code;
    json_t *texts;

    if (translations && !json_is_object(translations))
        problems_add(problems, _("expected an object"));
    json_object_foreach ((json_t *)translations, code, texts)
        read_language(problems, code, texts);
    problems_leave(problems, mark);
}

struct shown_name translations_name(const char *stored, bool computer)
{
    static const char *const given[] = {N_("Player"), N_("Guest"),  N_("Gunner"),
                                        N_("Dummy"),  N_("Target"), N_("Friend")};
    struct shown_name shown;
    char name[NAME_SIZE], stem[NAME_SIZE];

    text_trim(name, sizeof name, stored);

    size_t length = strlen(name);
    while (length > 0 && strchr(" 0123456789", name[length - 1]))
        length--;
    text_format(stem, sizeof stem, "%.*s", (int)length, name);
    for (int i = 0; i < COUNT_OF(given); i++)
        computer |= strcmp(stem, given[i]) == 0;
    text_format(shown.text, sizeof shown.text, "%s%s", computer ? D_(stem) : stem, name + length);
    return shown;
}

struct shown_name translations_seat(const struct seat *seat)
{
    return translations_name(seat->name, *seat->ai);
}
