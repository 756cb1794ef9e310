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

# A folder, and the folders and headers that it may include.
layer() {
    grep -n '^#include "' "$1"/*.[ch] | grep -Ev "\"($(basename "$1")/|$2)" |
        forbid "$1 may not include that" || status=1
}

# A system header, and the files that may include it.
library() {
    grep -El "^#include <($1)>" src/*/*.[ch] tui/*/*.[ch] | grep -Ev "^($2)" |
        forbid "only $2 may include $1" || status=1
}

layer src/base 'base/'
layer src/sim 'sim/'
layer src/ai 'sim/'
layer src/os 'base/'
layer src/format 'base/|sim/|ai/|os/(file|dirs).h'
layer src/game 'base/|sim/|ai/|os/|format/'
layer src/room 'base/|sim/|ai/|os/|format/|game/'
layer tui/view 'base/|sim/'
layer tui/term 'base/|sim/arith.h|os/|view/canvas.h'
layer tui/input 'base/|sim/arith.h|os/clock.h|term/'
layer tui/screens 'base/|sim/|ai/|os/|format/|game/|room/|view/|term/|input/'

library 'curses.h|term.h' tui/term/output.c
library termkey.h tui/term/keyboard.c
library ini.h src/format/inifile.c
library zlib.h src/os/
library 'sys/socket.h|sys/un.h|sys/file.h|sys/random.h|sys/ioctl.h' 'src/os/|tui/term/'

pure() {
    grep -En "$1" src/sim/*.[ch] src/ai/*.[ch] | grep -Ev '^[^ ]* *(/\*|\* )' | sed 's|/\*.*\*/||' |
        grep -E "$1" | grep -Ev "$2" | forbid "sim and ai have no $3" || status=1
}

pure '#include <' '<(assert|limits|stdbool|stddef|stdint|stdlib|string|strings)\.h>' 'clock or I/O'
pure '(^|[^a-z_])(float|double|[0-9]+\.[0-9]+)([^a-z_]|$)' '"' 'floating point'
pure '(^|[^a-z_])(getenv|rand|random|system|exit)\(' '^$' 'other inputs'
pure '(^|[ :])static [^(]*[=;]' 'static const' 'mutable statics'
pure '(^|:)[a-z][^(){]* [*a-z_]+(\[.*\])*( =|;)' ':((static |extern )?const|typedef|struct [a-z_]*;)' \
    'mutable globals'
exit $status
