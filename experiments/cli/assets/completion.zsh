#compdef searchlab
# Completion for searchlab, which asks the program itself. For your own: compdef _searchlab NAME
_searchlab() {
  local -a answer candidates
  local result=1
  answer=("${(@f)$(${~words[1]} complete "${(j: :)words[1,CURRENT-1]} $PREFIX" 2>/dev/null)}")
  candidates=("${(@)answer[2,-1]}")
  compset -P 1 '--*='
  _describe searchlab candidates && result=0
  [[ $answer[1] == files ]] && _files && result=0
  return result
}
# From a folder of $fpath, this file is the function's body.
if [[ $funcstack[1] == _searchlab ]]; then _searchlab "$@"; else compdef _searchlab searchlab; fi
