#include "modes/puzzle/solver/chain.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/translate.h"

/* The least that counts as a link. Less than this comes with any crater. */
enum {
    COLLAPSE_CELLS = 150,
    SLIDE_MOVES = 60000,
    FLOW_MOVES = 3000,
    THROW_PIXELS = 40,
};

static void add_link(struct chain *chain, enum link_kind kind, int what)
{
    for (int i = 0; i < chain->count; i++)
        if (chain->links[i].kind == kind && chain->links[i].what == what)
            return;
    if (chain->count < MAX_LINKS)
        chain->links[chain->count++] = (struct link){(uint8_t)kind, (uint8_t)what};
}

static bool has_link(const struct chain *chain, enum link_kind kind)
{
    for (int i = 0; i < chain->count; i++)
        if (chain->links[i].kind == kind)
            return true;
    return false;
}

static void read_harm(struct chain *chain, struct chain_reader *reader, const struct event *event,
                      const struct match *match)
{
    int kind = (int)event_spec(event->kind)->cause;

    if (kind == HARMLESS || event->slot < 0 || event->slot >= MAX_SEATS)
        return;
    if (kind == CAUSE_STATUS || (kind == CAUSE_BLAST && !reader->set_off))
        kind = HARM_HIT;
    chain->harm[event->slot][kind] =
        (int16_t)min(chain->harm[event->slot][kind] + event->lost, INT16_MAX);
    if (kind == HARM_HIT && event->kind == EVENT_DAMAGE && !reader->hit &&
        match_opposed(match, match->active, event->slot)) {
        reader->hit = true;
        chain->hits++;
    }
}

static void read_event(struct chain *chain, struct chain_reader *reader, const struct event *event,
                       const struct match *match)
{
    if (event->kind == EVENT_FIRE) {
        chain->shots++;
        add_link(chain, LINK_WEAPON, event->what);
    } else if (event->kind == EVENT_SKILL) {
        add_link(chain, LINK_SKILL, event->what);
    } else if (event->kind == EVENT_OBJECTDEAD) {
        reader->set_off = true;
        add_link(chain, LINK_OBJECT, event->what);
    } else if (event->kind == EVENT_PICKUP) {
        add_link(chain, LINK_PICKUP, 0);
    } else if (event->kind == EVENT_CONV || event->kind == EVENT_BURNTTHROUGH) {
        if (event->amount >= COLLAPSE_CELLS)
            add_link(chain, LINK_COLLAPSE, 0);
    } else if (event->kind == EVENT_IGNITED) {
        add_link(chain, LINK_FIRE, 0);
    } else if (event->kind == EVENT_DOUSED) {
        add_link(chain, LINK_DOUSING, 0);
    } else if (event->kind == EVENT_THROWN) {
        if (event->measure >= THROW_PIXELS && match_opposed(match, match->active, event->slot))
            add_link(chain, LINK_THROW, 0);
    } else {
        read_harm(chain, reader, event, match);
    }
}

void chain_read(struct chain *chain, struct chain_reader *reader, const struct turn *turn,
                const struct match *match)
{
    for (; reader->events < turn->event_count; reader->events++)
        read_event(chain, reader, &turn->events[reader->events], match);
    if (turn->stage != TURN_AFTERMATH)
        return;
    if (turn->settling.moved >= SLIDE_MOVES && !has_link(chain, LINK_COLLAPSE))
        add_link(chain, LINK_SLIDE, 0);
    if (turn->settling.flowed >= FLOW_MOVES)
        add_link(chain, LINK_FLOW, 0);
}

int chain_chief_harm(const struct chain *chain, int slot)
{
    int chief = 0;

    for (int kind = 1; kind < HARM_KINDS; kind++)
        if (chain->harm[slot][kind] > chain->harm[slot][chief])
            chief = kind;
    return chain->harm[slot][chief] > 0 ? chief : -1;
}

struct chain chain_concluded(const struct chain *chain, const struct match *match)
{
    struct chain concluded = *chain;

    for (int slot = 0; slot < match->seat_count && match->flag_count == 0; slot++)
        if (match_opposed(match, match->active, slot) && chain_chief_harm(chain, slot) >= 0)
            add_link(&concluded, LINK_HARM, chain_chief_harm(chain, slot));
    return concluded;
}

static bool is_plain_shell(struct link link)
{
    return link.kind == LINK_WEAPON && link.what == 0;
}

uint32_t chain_key(const struct chain *chain)
{
    uint32_t key = 0;

    for (int i = 0; i < chain->count; i++)
        if (!is_plain_shell(chain->links[i]))
            key += chance(0, chain->links[i].kind, chain->links[i].what, 0);
    return key;
}

bool chain_is_direct(const struct chain *concluded)
{
    bool plain = true, by_hits = true;

    for (int i = 0; i < concluded->count; i++) {
        struct link link = concluded->links[i];

        plain &= link.kind != LINK_SKILL && (link.kind != LINK_WEAPON || is_plain_shell(link));
        by_hits &= link.kind != LINK_HARM || link.what == HARM_HIT;
    }
    return has_link(concluded, LINK_HARM) && concluded->shots > 0 &&
           concluded->hits == concluded->shots && (plain || by_hits);
}

struct link_name {
    const char *key, *title;
    bool from_rules; /* `title` is a data file's */
};

static struct link_name name_of(struct link link, const struct rules *rules)
{
    static const struct link_name kinds[] = {
        [LINK_PICKUP] = {"pickup", NC_("cause", "pickup"), false},
        [LINK_COLLAPSE] = {"collapse", NC_("cause", "collapse"), false},
        [LINK_SLIDE] = {"slide", NC_("cause", "slide"), false},
        [LINK_FLOW] = {"flow", NC_("cause", "flow"), false},
        [LINK_FIRE] = {"fire", NC_("cause", "fire"), false},
        [LINK_DOUSING] = {"dousing", NC_("cause", "dousing"), false},
        [LINK_THROW] = {"throw", NC_("cause", "throw"), false},
    };
    static const struct link_name harms[HARM_KINDS] = {
        [CAUSE_BLAST] = {"blast", NC_("cause", "blast"), false},
        [CAUSE_FALL] = {"fall", NC_("cause", "fall"), false},
        [CAUSE_BURIAL] = {"burial", NC_("cause", "burial"), false},
        [CAUSE_CRUSHING] = {"crushing", NC_("cause", "crushing"), false},
        [CAUSE_WATER] = {"drowning", NC_("cause", "drowning"), false},
        [CAUSE_LAVA] = {"lava", NC_("cause", "lava"), false},
        [CAUSE_FIRE] = {"burns", NC_("cause", "burns"), false},
        [HARM_HIT] = {"hit", NC_("cause", "hit"), false},
    };

    if (link.kind == LINK_WEAPON) {
        const struct shop_item *weapon = &rules->weapons[link.what].shop_item;

        return (struct link_name){weapon->key, weapon->title, true};
    }
    if (link.kind == LINK_SKILL)
        return (struct link_name){rules->skills[link.what].key, rules->skills[link.what].title,
                                  true};
    if (link.kind == LINK_OBJECT) {
        const struct kit *object = &rules->objects[link.what].kit;

        return (struct link_name){object->key, object->title, true};
    }
    return link.kind == LINK_HARM ? harms[link.what] : kinds[link.kind];
}

const char *link_key(struct link link, const struct rules *rules)
{
    return name_of(link, rules).key;
}

const char *link_title(struct link link, const struct rules *rules)
{
    struct link_name name = name_of(link, rules);

    return name.from_rules ? D_(name.title) : _(name.title);
}
