#!/bin/sh
# No source files call one another in a circle, by the symbols that their objects use and define.
# Shared code reaches the modes above it through their two tables alone, so that is no call.
set -eu
cd "$(dirname "$NEODEOL_BINARY")"

(cd "$NEODEOL_SOURCE" && find src tui -name '*.c') | sed 's/c$/o/' | xargs nm -gPA | awk '
    $2 == "mode_table" || $2 == "mode_tui_table" { next }
    $3 == "U" { user[n] = $1; wanted[n++] = $2; next }
    { owner[$2] = $1 }
    END { for (i = 0; i < n; i++) if (wanted[i] in owner) print user[i], owner[wanted[i]] }
' | sort -u | tsort 2>&1 >/dev/null | { ! grep .; }
