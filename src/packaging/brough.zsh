#compdef brough

local -a common own
local state line seed='--seed=[play on a seed]:seed: ' tier='--tier=:tier:(1 2 3 4 5 6 7 8 9 10)'
common=(
  '--rules=[deal a seed by older rules]:version: '
  '--name=[your name on the boards]:name: '
  '--data-dir=[where runs and scores are kept]:folder:_files -/'
  '--config=[the settings file]:file:_files'
  '--color=[when to use colour]:when:(auto always never)'
  '--theme=[the colours]:theme:(default dark light colorblind mono)'
  '--plain[play line by line]'
  '--no-animation[do not flash hits and spells]'
  '--no-danger[do not mark the moves that could hurt]'
  '--no-confirm[do not ask before a move that could kill]'
  '--no-mouse[leave the mouse for selecting text]'
  '--help[print help]'
  '--version[print the version]'
)

_arguments $common $seed \
  '1:command:(gauntlet daily learn puzzle chase duel scores replay journal review watch verify bot engine bench host)' \
  '*:: :->rest' && return
[[ $state == rest ]] || return

case $line[1] in
gauntlet) own=($seed $tier) ;;
daily) own=(--gauntlet) ;;
puzzle) own=(--daily --list --json) ;;
chase) own=($seed) ;;
duel) own=($seed '--opponent=:opponent:(easy normal hard keyboard)' --debug) ;;
scores) own=($seed $tier '--mode=:game:(dungeon chase duel)' '--day=:date: ' '--since=:date: ' '--until=:date: '
  --json --xlogfile --rebuild) ;;
replay) own=('--export=:file:_files' '1:run:_files') ;;
review) own=(--json '1:run:_files') ;;
verify) own=(--json '*:journal:_files') ;;
bot) own=($seed $tier '--mode=:game:(dungeon chase)' '--games=:count: ' --json) ;;
bench) own=($seed $tier '--turns=:count: ' --json) ;;
host)
  own=('1:command:(serve who kick ban unban rename attach remove)')
  (( $words[(I)serve] )) && own+=('--user=:account:_users' '--guest-user=:account:_users'
  '--port=:port: ' '--listen=:address: ' --print-config '--max-players=:count: '
  '--max-connections=:count: ' '--idle-seconds=:seconds: ' '--max-runs=:count: ') ;;
esac
_arguments $common $own
