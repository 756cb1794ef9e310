AC_PREREQ([2.69])
AC_INIT([Neodeol], [1.3.0], [], [neodeol])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([.build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_PROG([HAVE_GETTEXT], [msgattrib], [yes])
AS_IF([test -z "$HAVE_GETTEXT"], [AC_MSG_ERROR([the tools of gettext are missing: install gettext and try again])])

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing: install it and try again])])
PKG_PROG_PKG_CONFIG

# Look for every library before giving up, so that one run names all that are missing.
# No version is newer than Ubuntu 22.04's. An old inih gives its version as "undefined", and utf8proc
# 2.7 gives 2.5. bootstrap reads these lines, so keep each call on one.
missing='' library_cflags='' library_libs=''
AC_DEFUN([NEODEOL_NEED], [PKG_CHECK_MODULES([$1], [$2],
    [library_cflags="$library_cflags $[]$1_CFLAGS" library_libs="$library_libs $[]$1_LIBS"],
    [missing="$missing
    $2 (Debian and Ubuntu: $3; Homebrew: $4)"])])
NEODEOL_NEED([CURSES], [ncursesw >= 6.2], [libncurses-dev], [ncurses])
NEODEOL_NEED([TERMKEY], [termkey >= 0.22], [libtermkey-dev], [libtermkey])
NEODEOL_NEED([JANSSON], [jansson >= 2.13], [libjansson-dev], [jansson])
NEODEOL_NEED([INIH], [inih], [libinih-dev], [inih])
NEODEOL_NEED([ZLIB], [zlib >= 1.2.11], [zlib1g-dev], [zlib])
NEODEOL_NEED([PNG], [libpng >= 1.6.37], [libpng-dev], [libpng])
NEODEOL_NEED([SQLITE], [sqlite3 >= 3.34], [libsqlite3-dev], [sqlite])
NEODEOL_NEED([UTF8PROC], [libutf8proc >= 2.5], [libutf8proc-dev], [utf8proc])
dnl giflib has no pkg-config file. EGifPutExtensionLeader() came with version 5.
AC_CHECK_DECL([EGifPutExtensionLeader], [], [missing="$missing
    giflib >= 5.1 (Debian and Ubuntu: libgif-dev; Homebrew: giflib)"], [[#include <gif_lib.h>]])
AS_IF([test -n "$missing"], [AC_MSG_ERROR([these libraries are missing or too old:$missing])])

# Only the tests need these two, so it is `make check` that complains.
PKG_CHECK_MODULES([TEST], [check >= 0.15 vterm >= 0.1], [have_test_libs=yes], [have_test_libs=no])
AM_CONDITIONAL([HAVE_TEST_LIBS], [test "$have_test_libs" = yes])

# Beyond POSIX; used in src/os and tui/term alone.
AC_CHECK_HEADERS([sys/random.h])
AC_CHECK_FUNCS([getpeereid closefrom])
AC_CHECK_TYPES([struct ucred], [], [], [[#include <sys/socket.h>]])
AC_CHECK_MEMBERS([struct stat.st_mtimespec])
AC_CHECK_FUNC([flock], [], [AC_MSG_ERROR([flock() is missing])])

# GNU libiconv's header renames iconv_open(), so that the C library's no longer serves. That header
# may come with another library's -I, as on the BSDs, so link with the header and all their flags.
AC_CACHE_CHECK([for the library that iconv.h needs], [neodeol_cv_iconv], [
    saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS neodeol_cv_iconv=missing
    CPPFLAGS="$library_cflags $CPPFLAGS"
    for library in none -liconv; do
        LIBS="$library_libs ${library#none} $saved_LIBS"
        AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <iconv.h>]], [[iconv_close(iconv_open("", ""));]])],
            [neodeol_cv_iconv=$library; break])
    done
    CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS])
AS_IF([test "$neodeol_cv_iconv" = missing], [AC_MSG_ERROR([iconv() is missing: install libiconv and try again])])
LIBS="-lgif ${neodeol_cv_iconv#none} $LIBS"

warnings="-Wall -Wextra"
AC_ARG_ENABLE([werror],
    [AS_HELP_STRING([--enable-werror], [warn strictly, and stop at any warning])])
AS_IF([test "$enable_werror" = yes],
    [warnings="$warnings -Werror -Wshadow -Wstrict-prototypes -Wmissing-prototypes"
     warnings="$warnings -Wformat-security -Wvla -Wwrite-strings -Wundef -Wpointer-arith"
     dnl Under -Wpedantic gcc refuses the numbered arguments of POSIX, which sentences need.
     AC_CHECK_DECL([__clang__], [warnings="$warnings -Wpedantic"])])
AC_SUBST([WARNINGS], [$warnings])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
