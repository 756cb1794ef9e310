#!/bin/sh
# neodeol(6) names every variable that the program reads, and all pages pass mandoc's lint.
set -eu
cd "$NEODEOL_SOURCE"

for variable in $(sed -n 's/.*getenv("\([A-Z_]*\)").*/\1/p' $(find src tui -name '*.c')); do
    grep -Eq "^\.It Ev.* $variable( |\$)" man/neodeol.6 ||
        { echo "neodeol.6 lacks $variable"; exit 1; }
done

command -v mandoc >/dev/null || exit 77
# Which other pages are installed depends on the machine.
# Its notes on style count the bytes of Hangul.
! { mandoc -T lint man/*.[567]; mandoc -T lint -W warning man/*/*.6; } 2>&1 | grep -Ev 'referenced manual not found|outdated mandoc.db'
