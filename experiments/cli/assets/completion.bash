# shellcheck shell=bash
# Completion for searchlab, which asks the program itself. For your own: complete -F _searchlab NAME
_searchlab() {
  local answer
  mapfile -t answer < <("${1/#\~/$HOME}" complete "${COMP_LINE:0:COMP_POINT}" 2>/dev/null)
  COMPREPLY=("${answer[@]:1}")
  COMPREPLY=("${COMPREPLY[@]%%:*}")
  if [[ ${answer[0]-} == files ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
  fi
}
complete -F _searchlab searchlab
