# shellcheck shell=bash
# Completes Landfall's commands and options from the programs' own help, and otherwise file names.
_landfall() {
    local word=${COMP_WORDS[COMP_CWORD]} command=() choices
    if [[ $1 == *headless ]] && ((COMP_CWORD == 1)); then
        choices=$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        [[ $1 == *headless ]] && command=("${COMP_WORDS[1]}")
        choices=$("$1" "${command[@]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$word")
}
complete -o default -F _landfall landfall-headless landfall-gfx
