# shellcheck shell=bash
# bash completion for pzl. Names and options come from the program, so those of plugins complete too.

_pzl_names() {
    "$1" list "$2" 2>/dev/null | awk '/^  /{print $1}'
}

_pzl() {
    local pzl=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} choices=''
    if [ "$COMP_CWORD" -eq 1 ]; then
        choices=$("$pzl" --help 2>/dev/null | awk '/^  [a-z]/ && $1 != "pzl" {print $1}')
    elif [[ $previous == --to || $previous == --from ]]; then
        choices=$(_pzl_names "$pzl" formats)
    elif [ "$previous" = --dict ]; then
        choices=$(_pzl_names "$pzl" dicts)
    elif [[ $word == -* ]]; then
        choices=$(for type in '' $(_pzl_names "$pzl" types); do
            "$pzl" "$command" ${type:+"$type"} --help 2>/dev/null
        done | grep -o -E -- '(^  |\[)--[a-z-]+' | tr -d '[ ' | sort -u)
    elif [[ $previous == --type || $COMP_CWORD -eq 2 ]]; then
        case $command in
        cache) choices='list clear' ;;
        dict) choices='import match anagram stats candidates history' ;;
        list) choices='types formats dicts commands' ;;
        plugin) choices='new check' ;;
        *) choices=$(_pzl_names "$pzl" types) ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    case $COMP_CWORD:$command:$previous in
    1:* | 2:generate:* | 2:cache:* | 2:dict:* | 2:list:* | 2:plugin:* | *:--to | *:--from | *:--type) ;;
    *)
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
        ;;
    esac
}

complete -F _pzl pzl
