# shellcheck shell=bash
# Completion for trophic-cli. Commands, options and keys all come from the program itself.

_trophic_cli_words() {
  local program=$1 current=$2 previous=$3
  if ((COMP_CWORD == 1)); then
    "$program" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p'
  elif [[ $current == -* ]]; then
    "$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o -- ' --[a-z-]\+'
  elif [[ $previous == --model || $previous == describe ]]; then
    "$program" describe | sed -n 's/^[^ ].* (\([a-z]\+\))$/\1/p'
  elif [[ $previous == --set || $previous == --vary ]]; then
    "$program" describe | sed -n 's/^  \([a-z-]\+\.[a-z-]\+\)$/\1=/p' | sort -u
  fi
}

_trophic_cli() {
  mapfile -t COMPREPLY < <(compgen -W "$(_trophic_cli_words "$@")" -- "$2")
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
  return 0
}

complete -o default -F _trophic_cli trophic-cli
