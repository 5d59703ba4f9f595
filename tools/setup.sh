# shellcheck shell=bash
# Installing packages and building, for the scripts beside this file. It talks on standard error only, and leaves
# standard input to the program. The lists in packages/ are: build (nothing works without them), run (PDF, line editing
# and the large dictionaries), test, lint, and node (for a system without npm). npm.txt alone is not of Debian.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

say() {
    printf 'pzl set-up: %s\n' "$*" >&2
}

# packages_in LIST...
packages_in() {
    local list
    for list in "$@"; do
        sed '/^#/d; /^$/d' "$root/tools/packages/$list.txt"
    done
}

# missing_packages LIST...
missing_packages() {
    local wanted
    mapfile -t wanted < <(packages_in "$@" | sort -u)
    comm -23 <(printf '%s\n' "${wanted[@]}") <(
        dpkg-query --show --showformat '${Package} ${db:Status-Status}\n' "${wanted[@]}" 2>/dev/null |
            sed -n 's/ installed$//p' | sort -u
    )
}

# install_packages LIST...: fails only if a package of the list `build` is still missing.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [ -d "$root/build" ] || say "install what Debian calls: $(packages_in "$@" | xargs)"
        return 0
    fi
    local missing as_root=()
    mapfile -t missing < <(missing_packages "$@")
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" -ne 0 ]; then
        as_root=(sudo)
        [ -t 2 ] || as_root+=(--non-interactive)
    fi
    if "${as_root[@]}" true </dev/null 2>/dev/null; then
        say "installing ${missing[*]}"
        "${as_root[@]}" apt-get -qq update </dev/null >&2 || say "the package lists could not be updated"
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get -qq -y --no-install-recommends install "${missing[@]}" </dev/null >&2 && return 0
    fi
    say "some packages are missing. As root, run: apt-get install ${missing[*]}"
    [ -z "$(missing_packages build)" ]
}

# Puts the list `npm` in build/npm. Debian's eslint is too old to parse today's JavaScript.
install_npm_packages() {
    local folder=$root/build/npm wanted
    cmp -s "$root/tools/packages/npm.txt" "$folder/.installed" && return 0
    mapfile -t wanted < <(packages_in npm)
    say "installing ${wanted[*]}"
    command -v npm >/dev/null || install_packages node
    npm install --prefix "$folder" --no-save --ignore-scripts --no-audit --no-fund "${wanted[@]}" </dev/null >&2 &&
        cp "$root/tools/packages/npm.txt" "$folder/.installed"
}

# build FOLDER 'TARGET...' [CMAKE_OPTION...]: says nothing if it is up to date, and shows the log only if it fails.
build() (
    local folder=$root/$1 targets
    read -r -a targets <<<"$2"
    shift 2
    mkdir -p "$folder"
    exec </dev/null 9>"$folder/.lock"
    flock 9
    # What CMake finds depends on which packages are there.
    local recipe
    recipe="$root $(pkg-config --modversion pangocairo libedit ncursesw libmicrohttpd 2>/dev/null | xargs || true)"
    if [ $# -gt 0 ] || [ "$recipe" != "$(cat "$folder/.recipe" 2>/dev/null)" ]; then
        [ -f "$folder/CMakeCache.txt" ] || say "building in $folder"
        [ -f "$folder/CMakeCache.txt" ] || ! command -v ninja >/dev/null || set -- -G Ninja "$@"
        cmake -S "$root" -B "$folder" "$@" >"$folder/.log" 2>&1 || { cat "$folder/.log" >&2 && exit 1; }
        printf '%s\n' "$recipe" >"$folder/.recipe"
    fi
    cmake --build "$folder" --target "${targets[@]}" --parallel "$(nproc)" >"$folder/.log" 2>&1 ||
        { grep -v '^\[' "$folder/.log" >&2; exit 1; }
)

# Compiles the large dictionaries if their sources are there: once, and again when the shipped lists in them are newer.
import_dictionaries() {
    local folder=${XDG_DATA_HOME:-${HOME:-/nonexistent}/.local/share}/pzl/dicts
    if { [ "$root/dicts/english.csv" -nt "$folder/english-large.tsv" ] && [ -d /usr/share/dict/scowl ]; } ||
        { [ "$root/dicts/korean.csv" -nt "$folder/korean-large.tsv" ] && [ -f /usr/share/hunspell/ko.dic ]; }; then
        say "compiling the large dictionaries"
        "$root/build/bin/pzl" dict import </dev/null >&2 || say "going on with the small dictionaries"
    fi
}
