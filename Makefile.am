# One makefile builds everything. Each folder's files.am adds to these lists.
libneodeol_a_SOURCES =
neodeol_SOURCES =
tests_libsupport_a_SOURCES =
test_programs =
test_scripts =
bench_programs =
EXTRA_DIST =
EXTRA_PROGRAMS =
CLEANFILES =

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tui -I$(srcdir)/tests \
	$(CURSES_CFLAGS) $(TERMKEY_CFLAGS) $(JANSSON_CFLAGS) $(INIH_CFLAGS) $(ZLIB_CFLAGS) \
	$(PNG_CFLAGS) $(SQLITE_CFLAGS) $(UTF8PROC_CFLAGS) $(TEST_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNINGS)
libraries = $(CURSES_LIBS) $(TERMKEY_LIBS) $(JANSSON_LIBS) $(INIH_LIBS) $(ZLIB_LIBS) $(PNG_LIBS) \
	$(SQLITE_LIBS) $(UTF8PROC_LIBS) -lm

bin_PROGRAMS = neodeol
neodeol_LDADD = libneodeol.a $(libraries)
noinst_LIBRARIES = libneodeol.a

include data/files.am
include data/packaging/files.am
include data/po/files.am
include docs/files.am
include man/files.am
include src/ai/files.am
include src/ai/leaves/files.am
include src/arena/files.am
include src/base/files.am
include src/cli/files.am
include src/cli/commands/files.am
include src/cli/commands/gate/files.am
include src/cli/commands/replays/files.am
include src/cli/commands/rooms/files.am
include src/cli/commands/workshop/files.am
include src/format/files.am
include src/format/map/files.am
include src/format/pack/files.am
include src/format/replay/files.am
include src/format/rules/files.am
include src/game/files.am
include src/game/bot/files.am
include src/game/content/files.am
include src/ground/files.am
include src/ground/flow/files.am
include src/ground/paths/files.am
include src/history/files.am
include src/host/files.am
include src/host/admin/files.am
include src/host/identity/files.am
include src/host/pages/files.am
include src/host/results/files.am
include src/host/site/files.am
include src/landscape/files.am
include src/landscape/structures/files.am
include src/library/files.am
include src/modes/files.am
include src/modes/breakthrough/files.am
include src/modes/conquest/files.am
include src/modes/conquest/sim/files.am
include src/modes/expedition/files.am
include src/modes/expedition/sim/files.am
include src/modes/expedition/sim/battle/files.am
include src/modes/last_standing/files.am
include src/modes/practice/files.am
include src/modes/puzzle/files.am
include src/os/files.am
include src/room/files.am
include src/room/challenges/files.am
include src/room/client/files.am
include src/room/referee/files.am
include src/room/transport/files.am
include src/sim/files.am
include src/sim/field/files.am
include src/sim/results/files.am
include src/sim/shots/files.am
include src/sim/supports/files.am
include src/sim/tanks/files.am
include src/workshop/files.am
include tests/files.am
include tests/ai/files.am
include tests/app/files.am
include tests/arena/files.am
include tests/base/files.am
include tests/bench/files.am
include tests/cli/files.am
include tests/compat/files.am
include tests/format/files.am
include tests/fuzz/files.am
include tests/game/files.am
include tests/ground/files.am
include tests/history/files.am
include tests/host/files.am
include tests/input/files.am
include tests/landscape/files.am
include tests/library/files.am
include tests/modes/files.am
include tests/modes/hill/files.am
include tests/packaging/files.am
include tests/room/files.am
include tests/screens/files.am
include tests/sim/files.am
include tests/support/files.am
include tests/support/room/files.am
include tests/support/sim/files.am
include tests/support/term/files.am
include tests/term/files.am
include tests/translation/files.am
include tests/view/files.am
include tests/workshop/files.am
include tui/app/files.am
include tui/canvas/files.am
include tui/input/files.am
include tui/modes/files.am
include tui/modes/breakthrough/files.am
include tui/modes/conquest/files.am
include tui/modes/expedition/files.am
include tui/modes/expedition/route/files.am
include tui/modes/last_standing/files.am
include tui/modes/practice/files.am
include tui/modes/puzzle/files.am
include tui/painter/files.am
include tui/panels/files.am
include tui/screens/battle/files.am
include tui/screens/battle/between_rounds/files.am
include tui/screens/field/files.am
include tui/screens/menus/files.am
include tui/screens/replay/files.am
include tui/screens/room/files.am
include tui/screens/title/files.am
include tui/screens/workshop/files.am
include tui/term/files.am
include tui/view/files.am
include tui/view/animation/files.am
include tui/view/narration/files.am
include tui/view/scene/files.am

EXTRA_DIST += bootstrap
