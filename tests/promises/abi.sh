#!/usr/bin/env bash
# Usage: abi.sh LIBPZL [RELEASE]
# Compares the interface with the baseline of every release; or, given a release's number, stores its baseline.
#
# What is compared is a small library, made from the headers, with a pointer to each public struct and to
# each public function. So it shows all that outside code can depend on, and nothing of what is behind the handles.
set -euo pipefail
cd "$(dirname "$0")"
library=$1
headers=../../framework/include
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

if ! command -v abidiff >/dev/null || [ "$(uname -m)" != x86_64 ]; then
    echo "skipped: comparing the ABI with its baseline needs abigail-tools, on x86-64"
    exit 77
fi

# includes_of HEADERS: all but the kits', which are linked statically and so have no ABI to keep.
includes_of() {
    (cd "$1" && printf '#include <%s>\n' pzl/*.h)
}

# make_mirror HEADERS
make_mirror() {
    {
        includes_of "$1"
        sed -n 's/^PZL_API [^(]*\b\(pzl_[a-z0-9_]*\)(.*/__typeof__(\1) *to_\1 = \1;/p' "$1"/pzl/*.h
        sed -n 's/^\(typedef enum .*\)\?} \(pzl_[a-z_]*\);.*/\2 *a_\2;/p' "$1"/pzl/*.h
        echo 'const pzl_export *pzl_module_v1(void) { return 0; }'
    } | gcc -x c - -x none -I "$1" -g -shared -fPIC -Wl,--no-undefined "$library" -o "$work/mirror.so"
}

# constants_in HEADERS RELEASE: the values there of the release's constants.
constants_in() {
    {
        includes_of "$1"
        echo '#include <stdio.h>'
        echo 'int main(void) {'
        includes_of "$2/include" | gcc -E -P -I "$2/include" - | grep -o '\bPZL_[A-Z_]*' | sort -u |
            sed 's/.*/printf("& %d\\n", &);/'
        sed -n 's/^#define \(PZL_[A-Z]*\) "pzl\..*/puts(\1);/p' "$2"/include/pzl/*.h
        echo '}'
    } | gcc -x c - -I "$1" -o "$work/constants" && "$work/constants"
}

# keeps_kits HEADERS RELEASE: a kit is compiled into its users, so each of its functions need only still be declared
# alike. C refuses the release's declaration after one that differs.
keeps_kits() {
    [ -d "$2/include/pzl/kits" ] || return 0
    (cd "$2/include" && printf '#include <%s>\n' pzl/kits/*.h) >"$work/kits.c"
    gcc -fsyntax-only -I "$2/include" -aux-info "$work/declared" "$work/kits.c"
    sed -n 's|^/\* [^ ]*/pzl/kits/[^ ]*:NC \*/ \(extern [^(]*\b\([a-z0-9_]\+\) (.*\)|__typeof__(\2) *to_\2; \1|p' \
        "$work/declared" | cat "$work/kits.c" - | gcc -fsyntax-only -I "$1" -x c -
}

# keeps_promise HEADERS RELEASE
keeps_promise() {
    keeps_kits "$1" "$2" && make_mirror "$1" &&
        abidiff --no-added-syms --suppressions appended.abignore "$2/interface.abi" "$work/mirror.so" &&
        constants_in "$2/include" "$2" >"$work/then" &&
        constants_in "$1" "$2" | diff "$work/then" -
}

# after_edit FILE SED_SCRIPT [RELEASE]: whether the promise would be kept after such a change to a header.
after_edit() {
    rm -rf "$work/include"
    cp -r "$headers" "$work/include"
    sed -i "$2" "$work/include/pzl/$1"
    keeps_promise "$work/include" "${3:-1.0}" >/dev/null 2>&1
}

if [ $# -gt 1 ]; then
    mkdir -p "$2"
    cp -r "$headers" "$2"
    make_mirror "$headers"
    abidw --no-corpus-path --no-comp-dir-path --no-show-locs --no-elf-needed --out-file "$2/interface.abi" "$work/mirror.so"
    exit
fi

for release in [0-9]*; do
    keeps_promise "$headers" "$release"
done

# The comparison itself must notice breaks, and let additions pass.
after_edit plugin.h 's/^} pzl_type;/    void *later;\n&/' || { echo "an appended member was taken for a break" && exit 1; }
for edit in 'plugin.h s/^    const char \*separator;/    int inserted;\n&/' 'job.h /pzl_forget_table/d' \
    'tree.h s/size_t pzl_count(/int pzl_count(/' 'plugin.h s/PZL_CODEC_MANY = 1/PZL_CODEC_MANY = 4/'; do
    ! after_edit "${edit%% *}" "${edit#* }" || { echo "this break went unnoticed: $edit" && exit 1; }
done
for edit in '/^void pzl_require_any(/d' 's/^void pzl_require_any(/int pzl_require_any(/'; do
    ! after_edit kits/rules.h "$edit" 1.1 || { echo "this break of a kit went unnoticed: $edit" && exit 1; }
done
