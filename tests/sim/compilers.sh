#!/bin/sh
# The simulation gives the same results at -O0 and -O2, from each of gcc and clang that is installed.
set -eu
compilers=$(for name in gcc clang; do ! command -v $name >/dev/null || printf '%s ' $name; done)
[ -n "$compilers" ] || exit 77
first=${compilers%% *}
build=$(dirname "$NEODEOL_BINARY") src=$NEODEOL_SOURCE/src
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

# Only the simulation is compiled anew. The linker takes the rest from the library that was built.
for compiler in $compilers; do
    for level in -O0 -O2; do
        mkdir "$compiler$level"
        for source in "$NEODEOL_SOURCE/tests/sim/compilers.c" \
            $(find "$src/ground" "$src/landscape" "$src/sim" -name '*.c'); do
            # shellcheck disable=SC2046
            "$compiler" $level -std=c11 -include "$build/config.h" -I"$src" \
                $(pkg-config --cflags jansson) -c "$source" -o "$(mktemp "$compiler$level/XXXXXX").o"
        done
        # shellcheck disable=SC2086
        $NEODEOL_LINK "$compiler$level"/*.o "$build/libneodeol.a" $NEODEOL_LIBS -o sim
        ./sim >"$compiler$level.out"
        grep -q '"damage"' "$compiler$level.out"
        cmp "$first-O0.out" "$compiler$level.out"
    done
done
