#!/bin/sh
# neodeol(6) names every variable that the program reads.
# With NEODEOL_WHOLE_CATALOGUES set, as .ci/run has it, its translations must keep up with it too.
set -eu
cd "$NEODEOL_SOURCE"

for variable in $(sed -n 's/.*getenv("\([A-Z_]*\)").*/\1/p' $(find src tui -name '*.c')); do
    grep -Eq "^\.It Ev.* $variable( |\$)" man/neodeol.6 ||
        { echo "neodeol.6 lacks $variable"; exit 1; }
done

# The subcommands, options, keys, settings, variables and files that a page describes.
terms() {
    sed -n -e 's/^\.Ss \([a-z][a-z]*\).*/\1/p' -e 's/^\.It Fl \([^ ]*\).*/\1/p' \
        -e 's/^\.It Ic \([^ ]*\)\( Ta Li "[^"]*"\)\{0,1\}.*/\1\2/p' \
        -e 's/^\.It Ev \(.*\)/\1/p' -e 's/^\.It Pa \(.*\)/\1/p' "$1"
}

[ -n "${NEODEOL_WHOLE_CATALOGUES-}" ] || exit 0
for page in man/*/neodeol.6; do
    [ "$(terms "$page")" = "$(terms man/neodeol.6)" ] ||
        { echo "$page does not describe what man/neodeol.6 does"; exit 1; }
done
