#!/bin/sh
# Nothing uses what came after the oldest versions of the libraries that configure accepts.
set -u
cd "$NEODEOL_SOURCE" || exit 1
status=0

# usage: refuse RELEASE PATTERN
refuse() {
    if find src tui tests -name '*.[ch]' -exec grep -nE "$2" /dev/null {} + | grep .; then
        echo "^ that needs $1, which is newer than configure.ac asks for"
        status=1
    fi
}

refuse 'jansson 2.14' 'json_object_(getn|setn|deln|iter_key_len|keylen_foreach)'
refuse 'SQLite 3.35' '[" ](RETURNING|DROP COLUMN|MATERIALIZED)[" ]'
refuse 'SQLite 3.37' '\) STRICT|sqlite3_(total_)?changes64'
refuse 'SQLite 3.38' 'unixepoch\(|sqlite3_error_offset'
refuse 'SQLite 3.39' '(RIGHT|FULL)( OUTER)? JOIN|DISTINCT FROM'
refuse 'utf8proc 2.10' 'utf8proc_charwidth_ambiguous'
exit $status
