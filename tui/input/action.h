/* What keys do. One table serves the bindings, the settings file, the help screen and the tests. */
#ifndef INPUT_ACTION_H
#define INPUT_ACTION_H

/* A screen listens to a set of these, and always to KEYMAP_GLOBAL. */
enum keymap {
    KEYMAP_GLOBAL = 1 << 0,
    KEYMAP_MENU = 1 << 1,
    KEYMAP_BATTLE = 1 << 2,
    KEYMAP_FIELD = 1 << 3, /* ways to look at a battlefield, played or replayed */
    KEYMAP_VIEWER = 1 << 4,
    KEYMAP_ROOM = 1 << 5,
    KEYMAP_RANGE = 1 << 6,
    KEYMAP_SHOP = 1 << 7,
    KEYMAP_LIBRARY = 1 << 8,
    KEYMAP_RESULTS = 1 << 9,
    KEYMAP_TITLE = 1 << 10,
    KEYMAP_HELP = 1 << 11,
    KEYMAP_EDITOR = 1 << 12,
    KEYMAP_MAP_EDITOR = 1 << 13,
    KEYMAP_TREE_EDITOR = 1 << 14,
    KEYMAP_ORDERS = 1 << 15,
    KEYMAP_HOLD = 1 << 16,
    KEYMAP_ROUTE = 1 << 17,
    KEYMAP_DAYS = 1 << 18,
};

enum action {
    ACTION_NONE,

    ACTION_HELP,
    ACTION_GLYPHS,
    ACTION_REDRAW,
    ACTION_SUSPEND,
    ACTION_QUIT,

    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_CHOOSE,
    ACTION_BACK,

    ACTION_AIM_LEFT,
    ACTION_AIM_RIGHT,
    ACTION_FINE_LEFT,
    ACTION_FINE_RIGHT,
    ACTION_MIRROR,
    ACTION_PIN_UP,
    ACTION_PIN_DOWN,
    ACTION_PIN_FAR_UP,
    ACTION_PIN_FAR_DOWN,
    ACTION_CHARGE,
    ACTION_FIRE,
    ACTION_TYPE_SHOT,
    ACTION_NEXT_WEAPON,
    ACTION_PREVIOUS_WEAPON,
    ACTION_INVENTORY,
    ACTION_DRIVE_LEFT,
    ACTION_DRIVE_RIGHT,
    ACTION_JUMP_LEFT,
    ACTION_JUMP_RIGHT,
    ACTION_UNDO_DRIVE,
    ACTION_SKILL,
    ACTION_SHIELD,
    ACTION_FAST_FORWARD,
    ACTION_SKIP_ROUND,
    ACTION_EXPLAIN,
    ACTION_MENU,

    ACTION_SCORES,
    ACTION_LOG,
    ACTION_LOOK,
    ACTION_SCOPE,
    ACTION_ZOOM,
    ACTION_WHOLE_MAP,

    ACTION_PAUSE,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_TURN_BACK,
    ACTION_TURN_FORWARD,
    ACTION_ROUND_BACK,
    ACTION_ROUND_FORWARD,
    ACTION_TO_START,
    ACTION_TO_END,
    ACTION_TO_TURN,
    ACTION_STEP,
    ACTION_HIGHLIGHT,
    ACTION_TAKE_OVER,
    ACTION_SAVE_TURN,
    ACTION_LEAVE,

    ACTION_CHAT,
    ACTION_TEAM_CHAT,
    ACTION_HOLD_CLOCK,
    ACTION_PEOPLE,

    ACTION_NEXT_MATCH,

    ACTION_UNDO_SHOT,
    ACTION_RELOAD,

    ACTION_UNDO_BUY,
    ACTION_DONE,

    ACTION_SWITCH_LIST,
    ACTION_RENAME,
    ACTION_DELETE,

    ACTION_REMATCH,
    ACTION_SAVE_BEST,

    ACTION_QUICK_MATCH,

    ACTION_MORE,

    ACTION_UNDO,
    ACTION_REDO,
    ACTION_SAVE,
    ACTION_TEST,
    ACTION_REMOVE,

    ACTION_NEXT_TOOL,
    ACTION_PREVIOUS_TOOL,
    ACTION_SMALLER,
    ACTION_LARGER,
    ACTION_NEXT_CHOICE,
    ACTION_PREVIOUS_CHOICE,
    ACTION_SYMMETRY,
    ACTION_FLIP,
    ACTION_PEN,
    ACTION_MAGNIFY,
    ACTION_SETTLE,
    ACTION_SOLVE,

    ACTION_ADD_NODE,
    ACTION_WRAP,
    ACTION_RAISE,
    ACTION_LOWER,
    ACTION_OUTDENT,
    ACTION_INDENT,
    ACTION_STEP_TREE,

    ACTION_ORDERS,
    ACTION_HOLD_FIRE,
    ACTION_CARRIED,
    ACTION_GUIDE,

    ACTIONS,
};

struct action_spec {
    const char *name; /* in the settings file */
    enum keymap keymap;
    const char *keys; /* by default: names with spaces between, the one to advertise first */
    const char *help;
};

extern const struct action_spec action_specs[ACTIONS];

/* The heading under which a keymap's actions are listed. */
const char *keymap_title(enum keymap keymap);

#endif
