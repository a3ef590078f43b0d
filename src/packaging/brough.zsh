#compdef brough
# brough itself lists the candidates, each before a tab and a description, or prints :files.

local -a candidates=(${(f)"$(${~words[1]} --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if [[ $candidates[1] == :files ]]; then
  _files
else
  candidates=("${(@)candidates/$'\t'/:}")
  _describe brough candidates
fi
