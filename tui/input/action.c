#include "input/action.h"

#include "base/translate.h"

/* clang-format off */
const struct action_spec action_specs[ACTIONS] = {
    [ACTION_HELP]            = {"help",            KEYMAP_GLOBAL,  "? F1",              N_("help")},
    [ACTION_GLYPHS]          = {"glyphs",          KEYMAP_GLOBAL,  "F2 g",              N_("how the field is drawn")},
    [ACTION_REDRAW]          = {"redraw",          KEYMAP_GLOBAL,  "Ctrl-L F12",        N_("redraw")},
    [ACTION_SUSPEND]         = {"suspend",         KEYMAP_GLOBAL,  "Ctrl-Z",            N_("suspend")},
    [ACTION_QUIT]            = {"quit",            KEYMAP_GLOBAL,  "Ctrl-C",            N_("quit at once")},

    [ACTION_UP]              = {"up",              KEYMAP_MENU,    "Up k",              N_("up")},
    [ACTION_DOWN]            = {"down",            KEYMAP_MENU,    "Down j",            N_("down")},
    [ACTION_LEFT]            = {"left",            KEYMAP_MENU,    "Left h",            N_("left, or less")},
    [ACTION_RIGHT]           = {"right",           KEYMAP_MENU,    "Right l",           N_("right, or more")},
    [ACTION_PAGE_UP]         = {"page-up",         KEYMAP_MENU,    "PageUp",            N_("a page up")},
    [ACTION_PAGE_DOWN]       = {"page-down",       KEYMAP_MENU,    "PageDown",          N_("a page down")},
    [ACTION_FIRST]           = {"first",           KEYMAP_MENU,    "Home",              N_("to the top")},
    [ACTION_LAST]            = {"last",            KEYMAP_MENU,    "End",               N_("to the bottom")},
    [ACTION_CHOOSE]          = {"choose",          KEYMAP_MENU,    "Enter Space",       N_("choose")},
    [ACTION_BACK]            = {"back",            KEYMAP_MENU,    "Esc q",             N_("go back")},

    [ACTION_AIM_LEFT]        = {"aim-left",        KEYMAP_BATTLE,  "Left h",            N_("turn left 0.5°")},
    [ACTION_AIM_RIGHT]       = {"aim-right",       KEYMAP_BATTLE,  "Right l",           N_("turn right 0.5°")},
    [ACTION_FINE_LEFT]       = {"fine-left",       KEYMAP_BATTLE,  ", Shift-Left H",    N_("turn left 0.1°")},
    [ACTION_FINE_RIGHT]      = {"fine-right",      KEYMAP_BATTLE,  ". Shift-Right L",   N_("turn right 0.1°")},
    [ACTION_MIRROR]          = {"mirror",          KEYMAP_BATTLE,  "/ m",               N_("mirror the angle")},
    [ACTION_PIN_UP]          = {"pin-up",          KEYMAP_BATTLE,  "Up k",              N_("pin up 5")},
    [ACTION_PIN_DOWN]        = {"pin-down",        KEYMAP_BATTLE,  "Down j",            N_("pin down 5")},
    [ACTION_PIN_FAR_UP]      = {"pin-far-up",      KEYMAP_BATTLE,  "PageUp K",          N_("pin up 50")},
    [ACTION_PIN_FAR_DOWN]    = {"pin-far-down",    KEYMAP_BATTLE,  "PageDown J",        N_("pin down 50")},
    [ACTION_CHARGE]          = {"charge",          KEYMAP_BATTLE,  "Space",             N_("hold, let go to fire")},
    [ACTION_FIRE]            = {"fire",            KEYMAP_BATTLE,  "Enter",             N_("fire at the pin; skip")},
    [ACTION_TYPE_SHOT]       = {"type-shot",       KEYMAP_BATTLE,  ": =",               N_("type angle and power")},
    [ACTION_NEXT_WEAPON]     = {"next-weapon",     KEYMAP_BATTLE,  "Tab",               N_("next weapon (or 1-9, 0)")},
    [ACTION_PREVIOUS_WEAPON] = {"previous-weapon", KEYMAP_BATTLE,  "Shift-Tab",         N_("previous weapon")},
    [ACTION_INVENTORY]       = {"inventory",       KEYMAP_BATTLE,  "* i",               N_("weapons and items")},
    [ACTION_DRIVE_LEFT]      = {"drive-left",      KEYMAP_BATTLE,  "[ a",               N_("drive left")},
    [ACTION_DRIVE_RIGHT]     = {"drive-right",     KEYMAP_BATTLE,  "] d",               N_("drive right")},
    [ACTION_JUMP_LEFT]       = {"jump-left",       KEYMAP_BATTLE,  "{ c",               N_("jump left")},
    [ACTION_JUMP_RIGHT]      = {"jump-right",      KEYMAP_BATTLE,  "} v",               N_("jump right")},
    [ACTION_UNDO_DRIVE]      = {"undo-drive",      KEYMAP_BATTLE,  "Backspace",         N_("take the move back")},
    [ACTION_SKILL]           = {"skill",           KEYMAP_BATTLE,  "- w",               N_("use your skill")},
    [ACTION_SHIELD]          = {"shield",          KEYMAP_BATTLE,  "+ s",               N_("raise a shield")},
    [ACTION_FAST_FORWARD]    = {"fast-forward",    KEYMAP_BATTLE,  "> f",               N_("fast-forward")},
    [ACTION_SKIP_ROUND]      = {"skip-round",      KEYMAP_BATTLE,  "End",               N_("once out, skip the round")},
    [ACTION_EXPLAIN]         = {"explain",         KEYMAP_BATTLE,  "! e",               N_("the computer's reasons")},
    [ACTION_MENU]            = {"menu",            KEYMAP_BATTLE,  "Esc q",             N_("menu and leaving")},

    [ACTION_SCORES]          = {"scores",          KEYMAP_FIELD,   "# F3 b",            N_("scoreboard")},
    [ACTION_LOG]             = {"log",             KEYMAP_FIELD,   "\" F4 p",           N_("message log")},
    [ACTION_LOOK]            = {"look",            KEYMAP_FIELD,   "@ F5 x",            N_("look at the ground")},
    [ACTION_SCOPE]           = {"scope",           KEYMAP_FIELD,   "\\ F6 z",           N_("fold the scope")},
    [ACTION_ZOOM]            = {"zoom",            KEYMAP_FIELD,   "| F7 Z",            N_("scope on the whole screen")},
    [ACTION_WHOLE_MAP]       = {"whole-map",       KEYMAP_FIELD,   "_ F8 o",            N_("the whole map")},

    [ACTION_PAUSE]           = {"pause",           KEYMAP_VIEWER,  "Space",             N_("pause")},
    [ACTION_FASTER]          = {"faster",          KEYMAP_VIEWER,  "+ =",               N_("faster")},
    [ACTION_SLOWER]          = {"slower",          KEYMAP_VIEWER,  "-",                 N_("slower")},
    [ACTION_TURN_BACK]       = {"turn-back",       KEYMAP_VIEWER,  "Left h",            N_("a turn back")},
    [ACTION_TURN_FORWARD]    = {"turn-forward",    KEYMAP_VIEWER,  "Right l",           N_("a turn forward")},
    [ACTION_ROUND_BACK]      = {"round-back",      KEYMAP_VIEWER,  "Up PageUp k",       N_("a round back")},
    [ACTION_ROUND_FORWARD]   = {"round-forward",   KEYMAP_VIEWER,  "Down PageDown j",   N_("a round forward")},
    [ACTION_TO_START]        = {"to-start",        KEYMAP_VIEWER,  "Home",              N_("to the start")},
    [ACTION_TO_END]          = {"to-end",          KEYMAP_VIEWER,  "End",               N_("to the end")},
    [ACTION_TO_TURN]         = {"to-turn",         KEYMAP_VIEWER,  ":",                 N_("type a turn's number")},
    [ACTION_STEP]            = {"step",            KEYMAP_VIEWER,  ".",                 N_("one settling step")},
    [ACTION_HIGHLIGHT]       = {"highlight",       KEYMAP_VIEWER,  "Tab n",             N_("next highlight")},
    [ACTION_TAKE_OVER]       = {"take-over",       KEYMAP_VIEWER,  "Enter t",           N_("take over from here")},
    [ACTION_SAVE_TURN]       = {"save-turn",       KEYMAP_VIEWER,  "& s",               N_("save this turn as a GIF")},
    [ACTION_LEAVE]           = {"leave",           KEYMAP_VIEWER,  "Esc q",             N_("leave the replay")},

    [ACTION_CHAT]            = {"chat",            KEYMAP_ROOM,    "' t",               N_("chat")},
    [ACTION_TEAM_CHAT]       = {"team-chat",       KEYMAP_ROOM,    "` T",               N_("chat with your team alone")},
    [ACTION_HOLD_CLOCK]      = {"hold-clock",      KEYMAP_ROOM,    "F9 P",              N_("pause the room (host)")},
    [ACTION_PEOPLE]          = {"people",          KEYMAP_ROOM,    "%",                 N_("mute, remove or lock out")},

    [ACTION_NEXT_MATCH]      = {"next-match",      KEYMAP_DAYS,    "n ^",               N_("the next match that waits")},

    [ACTION_UNDO_SHOT]       = {"undo-shot",       KEYMAP_RANGE,   "< u",               N_("undo the last shot")},
    [ACTION_RELOAD]          = {"reload",          KEYMAP_RANGE,   "F10 r",             N_("reload, or retry a puzzle")},

    [ACTION_UNDO_BUY]        = {"undo-buy",        KEYMAP_SHOP,    "Backspace u",       N_("undo a purchase")},
    [ACTION_DONE]            = {"done",            KEYMAP_SHOP,    "Tab d",             N_("done shopping")},

    [ACTION_SWITCH_LIST]     = {"switch-list",     KEYMAP_LIBRARY, "Tab",               N_("matches or best shots")},
    [ACTION_RENAME]          = {"rename",          KEYMAP_LIBRARY, "= n",               N_("name a replay")},
    [ACTION_DELETE]          = {"delete",          KEYMAP_LIBRARY, "Delete Backspace",  N_("delete a replay")},

    [ACTION_REMATCH]         = {"rematch",         KEYMAP_RESULTS, "Tab r",             N_("rematch")},
    [ACTION_SAVE_BEST]       = {"save-best",       KEYMAP_RESULTS, "& s",               N_("save the best shot as a GIF")},

    [ACTION_QUICK_MATCH]     = {"quick-match",     KEYMAP_TITLE,   "Tab p",             N_("quick match")},

    [ACTION_MORE]            = {"more",            KEYMAP_HELP,    "Tab",               N_("settings, suspend, quit")},

    [ACTION_UNDO]            = {"undo",            KEYMAP_EDITOR,  "u Backspace",       N_("undo")},
    [ACTION_REDO]            = {"redo",            KEYMAP_EDITOR,  "U F3",              N_("redo")},
    [ACTION_SAVE]            = {"save",            KEYMAP_EDITOR,  "s Ctrl-S F4",       N_("save")},
    [ACTION_TEST]            = {"test",            KEYMAP_EDITOR,  "t F5",              N_("try it out")},
    [ACTION_REMOVE]          = {"remove",          KEYMAP_EDITOR,  "x Delete",          N_("remove what is at the cursor")},

    [ACTION_NEXT_TOOL]       = {"next-tool",       KEYMAP_MAP_EDITOR, "Tab",               N_("next tool")},
    [ACTION_PREVIOUS_TOOL]   = {"previous-tool",   KEYMAP_MAP_EDITOR, "Shift-Tab",         N_("previous tool")},
    [ACTION_SMALLER]         = {"smaller",         KEYMAP_MAP_EDITOR, "[",                 N_("smaller tool")},
    [ACTION_LARGER]          = {"larger",          KEYMAP_MAP_EDITOR, "]",                 N_("larger tool")},
    [ACTION_NEXT_CHOICE]     = {"next-choice",     KEYMAP_MAP_EDITOR, "> n",               N_("next material or stamp")},
    [ACTION_PREVIOUS_CHOICE] = {"previous-choice", KEYMAP_MAP_EDITOR, "< p",               N_("previous material or stamp")},
    [ACTION_SYMMETRY]        = {"symmetry",        KEYMAP_MAP_EDITOR, "m |",               N_("mirror what is drawn, or stop")},
    [ACTION_FLIP]            = {"flip",            KEYMAP_MAP_EDITOR, "f /",               N_("turn the stamp round")},
    [ACTION_PEN]             = {"pen",             KEYMAP_MAP_EDITOR, ". d",               N_("paint while moving, or stop")},
    [ACTION_MAGNIFY]         = {"magnify",         KEYMAP_MAP_EDITOR, "z +",               N_("zoom")},
    [ACTION_SETTLE]          = {"settle",          KEYMAP_MAP_EDITOR, "e =",               N_("let the ground settle")},
    [ACTION_SOLVE]           = {"solve",           KEYMAP_MAP_EDITOR, "v F6",              N_("solve the puzzle")},

    [ACTION_ADD_NODE]        = {"add-node",        KEYMAP_TREE_EDITOR, "a + Insert",        N_("add a node")},
    [ACTION_WRAP]            = {"wrap",            KEYMAP_TREE_EDITOR, "w (",               N_("wrap or unwrap a node")},
    [ACTION_RAISE]           = {"raise",           KEYMAP_TREE_EDITOR, "K { Shift-Up",      N_("move it up")},
    [ACTION_LOWER]           = {"lower",           KEYMAP_TREE_EDITOR, "J } Shift-Down",    N_("move it down")},
    [ACTION_OUTDENT]         = {"outdent",         KEYMAP_TREE_EDITOR, "< Shift-Left",      N_("move it out of its parent")},
    [ACTION_INDENT]          = {"indent",          KEYMAP_TREE_EDITOR, "> Shift-Right",     N_("move it into the node above")},
    [ACTION_STEP_TREE]       = {"step-tree",       KEYMAP_TREE_EDITOR, ". n",               N_("step through a decision")},

    [ACTION_ORDERS]          = {"orders",          KEYMAP_ORDERS,  "; y",               N_("direct your computer allies")},
    [ACTION_HOLD_FIRE]       = {"hold-fire",       KEYMAP_HOLD,    "n ^",               N_("end the turn with no shot")},
    [ACTION_CARRIED]         = {"carried",         KEYMAP_ROUTE,   "Tab i",             N_("what you carry")},
    [ACTION_GUIDE]           = {"guide",           KEYMAP_ROUTE,   "f $",               N_("the field guide")},
};
/* clang-format on */

const char *keymap_title(enum keymap keymap)
{
    static const char *const titles[] = {
        N_("Everywhere"),
        N_("Menus"),
        N_("Battle"),
        N_("Battlefield"),
        N_("Replays"),
        N_("Rooms"),
        N_("Range"),
        N_("Shop"),
        N_("Library"),
        N_("Results"),
        N_("Title screen"),
        N_("Help"),
        N_("Editors"),
        N_("Map editor"),
        N_("Tree editor"),
        N_("Conquest and breakthrough"),
        N_("With flags, or on an expedition"),
        N_("Between battles"),
        N_("A match by days"),
    };
    int bit = 0;

    while (keymap >> (bit + 1))
        bit++;
    return _(titles[bit]);
}
