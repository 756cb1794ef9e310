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

compile() {
    # shellcheck disable=SC2046
    "$@" -std=c11 -include "$build/config.h" -I"$src" $(pkg-config --cflags jansson libutf8proc)
}

compile "$first" -c "$NEODEOL_SOURCE/tests/sim/compilers.c" "$build/src/format/builtin_files.c" \
    $(find "$src/base" "$build/src/base" -name '*.c' | sort -u) "$src"/format/rules/*.c "$src/format/builtin.c" \
    "$src/format/map/art.c" "$src/format/map/shapes.c" "$src/format/map/structure_file.c" \
    "$src/format/members.c" "$src/format/problems.c" "$src/format/trace.c" \
    "$src/format/translations.c" "$src/modes/expedition/format.c" "$src/os/file.c"
for compiler in $compilers; do
    for level in -O0 -O2; do
        # shellcheck disable=SC2046
        compile "$compiler" $level "$src"/ground/*.c "$src"/ground/*/*.c \
            "$src"/landscape/*.c "$src"/landscape/*/*.c \
            "$src"/sim/*.c "$src"/sim/*/*.c \
            "$src/modes/last_standing/mode.c" ./*.o \
            $(pkg-config --libs jansson libutf8proc) -o sim
        ./sim >"$compiler$level"
        grep -q '"damage"' "$compiler$level"
        cmp "$first-O0" "$compiler$level"
    done
done
