#!/bin/sh
# Finds which packages are missing for a job.
#
#   deps.sh check NEED...     names them and fails; installs nothing
#   deps.sh install NEED...   shows and runs the package manager's command for them
#
# A NEED is build, test, lint, fuzz or deb.
set -eu

action=$1
shift

# Arch's mandoc conflicts with man-db, so there it is named only if man-db is absent.
arch_mandoc=$(command -v mandb >/dev/null || echo mandoc)

# need | how to tell | apt | dnf | pacman | brew
table="
build|compiler|g++|gcc-c++|gcc|gcc
build|program pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|pkgconf
build|module ncurses|libncurses-dev|ncurses-devel|ncurses|ncurses
build|module sqlite3|libsqlite3-dev|sqlite-devel|sqlite|sqlite
build|module libutf8proc|libutf8proc-dev|utf8proc-devel|libutf8proc|utf8proc
build|module libsodium|libsodium-dev|libsodium-devel|libsodium|libsodium
build|seccomp|libseccomp-dev|libseccomp-devel|libseccomp|
build|module tomlplusplus|libtomlplusplus-dev|tomlplusplus-devel|tomlplusplus|tomlplusplus
build|module CLI11|libcli11-dev|cli11-devel|cli11|cli11
build|module nlohmann_json|nlohmann-json3-dev|json-devel|nlohmann-json|nlohmann-json
test|module catch2|catch2|catch-devel|catch2|catch2
test|module vterm|libvterm-dev|libvterm-devel|libvterm|libvterm
test|program python3|python3|python3|python|python
lint|program clang++|clang|clang|clang|llvm
lint|program clang-format|clang-format|clang-tools-extra|clang|clang-format
lint|program clang-tidy|clang-tidy|clang-tools-extra|clang|llvm
lint|program mandoc|mandoc|mandoc|$arch_mandoc|mandoc
lint|program shellcheck|shellcheck|ShellCheck|shellcheck|shellcheck
fuzz|fuzzer|clang libclang-rt-dev|clang compiler-rt|clang compiler-rt|llvm
deb|program dpkg-shlibdeps|dpkg-dev|dpkg-dev|dpkg|dpkg
"

program() { command -v "$1" >/dev/null; }
module() { pkg-config --exists "$1" 2>/dev/null; }
compiler() { program "${compiler%% *}"; }
seccomp() { [ "$(uname)" != Linux ] || module libseccomp; }
fuzzer() {
    echo 'extern "C" int LLVMFuzzerTestOneInput() { return 0; }' |
        ${FUZZ_CXX:-clang++} -fsanitize=fuzzer -x c++ - -o /dev/null 2>/dev/null
}
compiler=${CXX:-g++}

if program apt-get; then
    column=3 install='apt-get install -y --no-install-recommends'
elif program dnf; then
    column=4 install='dnf install -y'
elif program pacman; then
    column=5 install='pacman -S --needed --noconfirm'
elif program brew; then
    column=6 install='brew install'
else
    column=3 install=
fi

missing=$(
    for need in "$@"; do
        printf '%s' "$table" | grep "^$need|" | while read -r row; do
            probe=$(echo "$row" | cut -d'|' -f2)
            $probe || echo "$row" | cut -d'|' -f"$column"
        done
    done | tr ' ' '\n' | sort -u | xargs
)
[ -n "$missing" ] || exit 0

if [ "$action" = check ]; then
    echo "brough: missing packages: $missing" >&2
    echo "brough: put deps before the target to install them, as in 'make deps test'" >&2
    exit 1
fi
if [ -z "$install" ]; then
    echo "brough: found none of apt-get, dnf, pacman and brew; install these yourself: $missing" >&2
    exit 1
fi

as_root=
[ "$(id -u)" = 0 ] || [ "$column" = 6 ] || as_root=sudo
show_and_run() {
    echo "$*"
    "$@"
}
# shellcheck disable=SC2086 # each of these is a list of words
{
    [ "$column" != 3 ] || show_and_run $as_root apt-get update
    show_and_run $as_root $install $missing
}
