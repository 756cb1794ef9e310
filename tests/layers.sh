#!/bin/sh
# Folders include one another only as docs/architecture.md says, and the simulation stays pure.
set -u
cd "$NEODEOL_SOURCE" || exit 1
status=0

# Fails if its input has any line.
forbid() {
    if grep .; then
        echo "^ $1"
        return 1
    fi
}

sources() {
    find "$@" -name '*.[ch]' ! -name builtin_files.c
}

# A folder, and the folders and headers that it may include besides its own and those of base.
layer() {
    grep -n '^#include "' "$1"/*.[ch] | grep -Ev "\"((${1#*/}|base)/[a-z_]*\.h|$2)" |
        forbid "$1 may not include that" || status=1
}

# A system header, and the files that may include it.
library() {
    grep -El "^#include <($1)>" $(sources src tui) | grep -Ev "^($2)" |
        forbid "only $2 may include $1" || status=1
}

simulation='ground/|landscape/|sim/'
below_game="$simulation|ai/|os/|format/|history/"
below_screens="$below_game|game/|library/|host/|canvas/|view/|painter/|panels/|term/|input/|app/"

layer src/base 'base/'
layer src/ground 'base/|ground/flow/'
layer src/ground/flow 'ground/'
layer src/ground/paths 'ground/'
layer src/landscape 'ground/|landscape/'
layer src/landscape/structures 'ground/|landscape/'
for folder in src/sim src/sim/*/; do
    layer "${folder%/}" "$simulation"
done
layer src/ai "$simulation"
layer src/ai/leaves "$simulation|ai/"
layer src/os 'base/'
layer src/format "$simulation|ai/|os/(file|dirs).h|format/replay/values.h"
layer src/format/pack "$simulation|os/|format/"
layer src/format/replay "$simulation|format/|os/calendar.h"
layer src/format/map "$simulation|format/|os/png_file.h"
layer src/format/rules "$simulation|format/"
layer src/history "$simulation|os/|format/"
layer src/game "$below_game|game/bot/bot.h"
layer src/game/content "$below_game|game/"
layer src/game/bot "$below_game|game/"
layer src/library "$below_game|game/"
for mode in src/modes/*/; do
    layer "${mode%/}" "$below_game|game/|library/|arena/|host/|modes/[a-z_]*/"
    [ ! -d "${mode}solver" ] ||
        layer "${mode}solver" "$simulation|os/workers.h|format/map/map_file.h|modes/[a-z_]*/solver/"
    for folder in "${mode}"sim/ "${mode}"sim/*/; do
        [ ! -d "$folder" ] || layer "${folder%/}" "$simulation|ai/|modes/[a-z_]*/sim/"
    done
done
layer src/arena "$below_game|game/|library/"
layer src/workshop "$below_game|game/|library/"
below_host="$below_game|game/|library/|host/([a-z_]*\.h|identity/)"
layer src/host "$below_host|host/results/"
layer src/host/identity "$below_host"
layer src/host/results "$below_host"
layer src/host/pages "$below_host|host/results/"
layer src/host/site "$below_host|host/(results|pages)/"
below_room="$below_game|game/|library/|host/"
layer src/room "$below_room"
layer src/room/transport "$below_room|room/[a-z_]*\.h"
layer src/room/challenges "$below_room|room/(transport/)?[a-z_]*\.h"
layer src/room/referee "$below_room|room/(transport/|challenges/)?[a-z_]*\.h"
layer src/room/client "$below_room|room/(transport/|challenges/)?[a-z_]*\.h"
layer tui/canvas 'ground/material.h|sim/look.h'
for folder in tui/view tui/view/*/; do
    layer "${folder%/}" "$simulation|canvas/|view/"
done
layer tui/painter "$simulation|canvas/|view/"
layer tui/panels "$simulation|canvas/|view/"
layer tui/term 'os/|canvas/'
layer tui/input 'os/clock.h|term/'
layer tui/app 'os/|format/|canvas/|term/|input/'
layer tui/screens/menus "$below_screens"
layer tui/screens/field "$below_screens"
for folder in tui/screens/battle tui/screens/battle/*/; do
    layer "${folder%/}" "$below_screens|screens/(menus|field|battle)/"
done
layer tui/screens/replay \
    "$below_screens|screens/(menus|field)/|screens/(battle/battle|room/lobby).h"
layer tui/screens/room "$below_screens|room/|screens/(menus|field)/|screens/battle/battle.h"
layer tui/screens/workshop \
    "$below_screens|workshop/|arena/arena.h|screens/(battle/battle|menus/mode_menus).h"
layer tui/screens/title "$below_screens|room/|screens/"
layer tui/modes 'modes/[a-z_]*/tui.h'
for mode in tui/modes/*/; do
    layer "${mode%/}" "$below_screens|modes/|screens/(menus|field|battle)/|cli/[a-z_]*\.h"
done

# A file's lines, each with the file's name, and without comments or what is inside strings.
code() {
    grep -n . /dev/null "$@" | grep -Ev '^[^ ]*:[0-9]+: *(\* |\*/)' |
        sed -E 's/"([^"\\]|\\.)*"/""/g; s|/\*.*\*/||; s|/\*.*||'
}

# Only its own two folders and the two tables name a mode. Conquest and breakthrough share code.
for folder in src/modes/*/; do
    mode=$(basename "$folder")
    case $mode in
    conquest | breakthrough) own='conquest|breakthrough' ;;
    *) own=$mode ;;
    esac
    others=$(sources src tui | grep -Ev "^(src|tui)/modes/(($own)/|table\.c)|^src/base/languages\.c")
    grep -n "^#include \"modes/$mode/" $others | forbid "only $mode may include that" || status=1
    code $others | grep -Ei ":[0-9]+:.*$mode" | forbid "only $mode may name itself" || status=1
done
grep -En 'mode_(find|index)\("|mode->name, *"[^"]*"\) *(==|!=)|mode_(tui_)?table\[[1-9]' $(sources src tui) |
    grep -Ev '^(src|tui)/modes/' | forbid 'shared code may not ask which mode it has' || status=1

library 'curses.h|term.h' 'tui/term/(output|description).c'
library termkey.h tui/term/keyboard.c
library sqlite3.h src/host/database.c
library utf8proc.h src/base/text_character.c
library ini.h src/format/inifile.c
library 'zlib.h|png.h|gif_lib.h' src/os/
library 'sys/socket.h|sys/un.h|sys/file.h|sys/random.h|sys/ioctl.h' 'src/os/|tui/term/'

pure() {
    grep -En "$1" $(sources src/ground src/landscape src/sim src/ai src/modes/*/mode.c src/modes/*/sim src/base/arith.[ch] src/base/edition.[ch] src/base/hash.h) |
        grep -Ev '^[^ ]* *(/\*|\* )' | sed 's|/\*.*\*/||' | grep -E "$1" | grep -Ev "$2" |
        forbid "the simulation and the AI have no $3" || status=1
}

pure '#include <' '<(assert|immintrin|limits|stdbool|stddef|stdint|stdlib|string|strings)\.h>' 'clock or I/O'
pure '(^|[^a-z_])(float|double|[0-9]+\.[0-9]+)([^a-z_]|$)' '"' 'floating point'
pure '(^|[^a-z_])(getenv|rand|random|system|exit)\(' '^$' 'other inputs'
pure '(^|[ :])static [^(]*[=;]' 'static const' 'mutable statics'
pure '(^|:)[a-z][^(){]* [*a-z_]+(\[.*\])*( =|;)' ':((static |extern )?const|typedef|struct [a-z_]*;)' \
    'mutable globals'
grep -n '^#include "base/' $(sources src/ground src/landscape src/sim src/ai src/modes/*/mode.c src/modes/*/sim) |
    grep -Ev 'base/(arith|edition|hash|memory|text_fold|translate).h' | forbid 'that part of base is not pure' || status=1
exit $status
