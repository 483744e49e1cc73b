# shellcheck shell=bash
# Completes Landfall's commands and options from the programs' own help, a control socket's
# methods from the socket, and otherwise file names.
_landfall() {
    local word=$2 previous=$3 command=() pattern
    [[ $1 == *headless ]] && ((COMP_CWORD > 1)) && command=("${COMP_WORDS[1]}")
    if [[ $word != -* && ${command[0]} == call && $COMP_CWORD == 3 ]]; then # the run's methods
        mapfile -t COMPREPLY < <(
            compgen -W "$("${1/#\~\//$HOME/}" call --timeout 10 -- "${previous/#\~\//$HOME/}" rpc.methods \
                2>/dev/null | grep -Eo '"[a-z_.]+","parameters"' | cut -d '"' -f 2)" -- "$word"
        )
        return
    elif [[ $word == -* ]]; then
        pattern='s/^  (--[a-z-]+) .*/\1/p'
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        pattern="y/|/ /; s/^  $previous (([a-z]+ )+) .*/\\1/p" # as for "--quality high|low"
    elif [[ $previous == dat ]] || [[ $1 == *headless && $COMP_CWORD == 1 ]]; then
        pattern='s/^  ([a-z]+) .*/\1/p' # a command, or what `dat` is to do
    else
        return
    fi
    mapfile -t COMPREPLY < <(
        compgen -W "$("${1/#\~\//$HOME/}" "${command[@]}" --help 2>/dev/null | sed -En "$pattern")" \
            -- "$word"
    )
}
complete -o default -F _landfall landfall-headless landfall-gfx
