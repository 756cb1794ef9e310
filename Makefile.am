# One makefile builds everything. The fragments included below add to these lists.
libneodeol_a_SOURCES =
neodeol_SOURCES =
subcommands =
builtin_files =
dist_man_MANS =
dist_doc_DATA =
tests_libsupport_a_SOURCES =
test_programs =
test_scripts =
bench_programs =
fuzz_targets =
EXTRA_DIST =
CLEANFILES =

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tui -Isrc \
	$(CURSES_CFLAGS) $(TERMKEY_CFLAGS) $(JANSSON_CFLAGS) $(INIH_CFLAGS) $(ZLIB_CFLAGS) \
	$(TEST_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNINGS)
libraries = $(CURSES_LIBS) $(TERMKEY_LIBS) $(JANSSON_LIBS) $(INIH_LIBS) $(ZLIB_LIBS) -lm

bin_PROGRAMS = neodeol
neodeol_LDADD = libneodeol.a $(libraries)
noinst_LIBRARIES = libneodeol.a

include src/core.am
include src/replays.am
include src/rooms.am
include src/ground.am
include src/rules.am
include src/ai.am
include tui/terminal.am
include tests/tests.am

# Built-in rule sets and opponents are compiled in, so that the binary stands alone.
nodist_libneodeol_a_SOURCES = src/format/builtin_files.c
src/format/builtin_files.c: data/embed $(builtin_files) Makefile
	$(AM_V_GEN)$(MKDIR_P) src/format && \
	(cd $(srcdir) && $(SHELL) data/embed $(builtin_files)) >$@.tmp && mv $@.tmp $@

BUILT_SOURCES = src/cli/subcommands.inc
src/cli/subcommands.inc: Makefile
	$(AM_V_GEN)$(MKDIR_P) src/cli && echo $(subcommands) | sed 's/[a-z][a-z]*/SUBCOMMAND(&)/g' >$@

EXTRA_DIST += bootstrap data/embed $(builtin_files)
CLEANFILES += src/format/builtin_files.c src/cli/subcommands.inc
