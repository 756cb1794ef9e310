#include "game/bot/question.h"

#include "base/translate.h"
#include "game/record_check.h"

/* Whether the game would take a record and make something of it. */
static bool is_on_offer(const struct game *game, const struct record *record, struct error *error)
{
    if (!record_check(game, record, error))
        return false;
    return record->kind != &buy_record ||
           (record->what >= 0 &&
            match_sale(&game->match, record->slot, record->what) == SALE_ALLOWED) ||
           error_set(error, _("a purchase that is not among the choices"));
}

/* An operand takes the values from first_value() to below value_limit(). */
static int first_value(const struct record_operand *operand)
{
    return operand->optional || operand->count > 0 ? -1 : 0;
}

static int value_limit(const struct record_operand *operand, const struct rules *rules)
{
    int words = 0;

    if (!operand->member)
        return 1;
    if (operand->keys)
        return operand->key_count(rules);
    while (operand->words && operand->words[words])
        words++;
    return operand->words ? words : operand->count;
}

/* Adds to `choices`, which may be NULL, the records of a kind that are on offer. Counts them. */
static int list_offers(json_t *choices, const struct game *game, int slot,
                       const struct record_kind *kind)
{
    struct record record = {.kind = kind, .slot = slot};
    int whats = value_limit(&kind->what, game->rules);
    int wheres = value_limit(&kind->where, game->rules), count = 0;
    struct error ignored;

    if ((kind->moment == IN_TURN) != (game->match.phase == PHASE_ROUND))
        return 0;
    for (record.what = first_value(&kind->what); record.what < whats; record.what++) {
        for (record.where = first_value(&kind->where); record.where < wheres; record.where++) {
            if (!is_on_offer(game, &record, &ignored))
                continue;
            count++;
            if (choices)
                json_array_append_new(choices, record_to_json(&record, game->rules));
        }
    }
    return count;
}

/* Whether a player who may give this kind of record has to, before any shot or shopping. */
static bool comes_first(const struct record_kind *kind, bool with_class)
{
    return kind == &class_record
               ? with_class
               : !kind->by_referee && !kind->unasked && kind->moment != AT_ANY_TIME &&
                     kind != &shot_record && kind != &buy_record && kind != &leave_record;
}

struct question question_for(const struct game *game, int slot, bool with_class,
                             bool allows_unasked)
{
    const struct record_kind *kind;

    for (int i = 0; (kind = record_kind_at(game->header.mode, i)); i++)
        if (comes_first(kind, with_class) && list_offers(NULL, game, slot, kind) > 0)
            return (struct question){slot, kind, false};
    return (struct question){slot, game->match.phase == PHASE_ROUND ? &shot_record : &leave_record,
                             allows_unasked};
}

const char *question_name(const struct question *question)
{
    return question->kind == &leave_record ? "shop" : question->kind->name;
}

static bool takes_kind(const struct question *question, const struct record_kind *kind)
{
    return kind == question->kind || (kind == &buy_record && question->kind == &leave_record) ||
           (kind->unasked && question->allows_unasked);
}

bool question_allows(const struct question *question, const struct game *game,
                     const struct record *record, struct error *error)
{
    if (!takes_kind(question, record->kind))
        return error_set(error, _("\"%1$s\" is no answer to this question for \"%2$s\""),
                         record->kind->name, question_name(question));
    if (!record->kind->slotless && record->slot != question->slot)
        return error_set(error, _("slot %1$d is another player's; this one has slot %2$d"),
                         record->slot, question->slot);
    return is_on_offer(game, record, error);
}

json_t *question_choices(const struct question *question, const struct game *game)
{
    json_t *choices = json_array();
    const struct record_kind *kind;

    for (int i = 0; (kind = record_kind_at(game->header.mode, i)); i++)
        if (kind != &shot_record && takes_kind(question, kind))
            list_offers(choices, game, question->slot, kind);
    return choices;
}
