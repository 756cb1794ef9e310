#!/bin/sh
# neodeol(6) names every variable that the program reads.
set -eu
cd "$NEODEOL_SOURCE"

for variable in $(sed -n 's/.*getenv("\([A-Z_]*\)").*/\1/p' $(find src tui -name '*.c')); do
    grep -Eq "^\.It Ev.* $variable( |\$)" man/neodeol.6 ||
        { echo "neodeol.6 lacks $variable"; exit 1; }
done
