#!/bin/sh
# All pages pass mandoc's lint. Skipped without mandoc.
set -eu
cd "$NEODEOL_SOURCE"

command -v mandoc >/dev/null || exit 77
# Which other pages are installed depends on the machine.
# Its notes on style count the bytes of Hangul.
! { mandoc -T lint man/*.[567]; mandoc -T lint -W warning man/*/*.6; } 2>&1 | grep -Ev 'referenced manual not found|outdated mandoc.db'
