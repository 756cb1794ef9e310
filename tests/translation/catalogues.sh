#!/bin/sh
# Every catalogue agrees with the source, and no sentence for a screen is unmarked.
# With NEODEOL_WHOLE_CATALOGUES set, as .ci/run has it, a message that is not translated fails too.
set -u
template=$(dirname "$NEODEOL_BINARY")/neodeol.pot
cd "$NEODEOL_SOURCE" || exit 1
status=0

for file in data/po/*.po; do
    msgcmp --no-fuzzy-matching "$file" "$template" || [ -z "${NEODEOL_WHOLE_CATALOGUES-}" ] || status=1
    msgmerge --quiet --no-fuzzy-matching "$file" "$template" | msgfmt --check -o /dev/null - || status=1
done

if msgcat --no-wrap "$template" | grep -A1 '^#, c-format' | sed 's/%%//g' | grep '%[^1-9].*%'; then
    echo '^ number its arguments'
    status=1
fi

# A capitalised word, or two words in a row. tui/term, key bindings and the settings file have none
# that players read unmarked.
if xgettext --extract-all --from-code=UTF-8 --no-wrap --exclude-file="$template" -o - \
    tui/app/[!p]*.c tui/modes/*/[!c]*.c tui/modes/*/*/*.c tui/panels/*.c $(find tui/screens tui/view -name '*.c') \
    src/game/[!i]*.c src/game/content/*.c src/workshop/*.c 2>/dev/null |
    grep -vF "$(msgcat --no-wrap "$template" | sed -n 's/^msgid_plural \("..*"\)/\1/p')" |
    grep -E '^(msgid )?"' | sed 's/%[-+0-9$.*]*[a-z]*//g; s/^msgid //' |
    grep -E '^" *[A-Z][a-z]+|[a-z]{2} [a-z]{2}' | grep -Ev '\\n"$|^"(Neodeol: |Player |Dummy )"'; then
    echo '^ mark that for translation'
    status=1
fi

# Only the functions of base/text.h make a particle agree with the word before it.
if find src tui -name '*.c' -exec cat {} + | tr '\n;' ' \n' |
    grep -E '[^_a-z](f|sn)?printf\([^"]*_\("[^"]*%'; then
    echo '^ print a translated format with text_print() or text_format()'
    status=1
fi
if grep -rn --include='*.c' '[^(]strerror(' src tui | grep -v '^src/os/child.c'; then
    echo '^ pass the cause through _()'
    status=1
fi
exit $status
