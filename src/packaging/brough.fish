set -l commands gauntlet daily learn puzzle chase duel scores replay journal review watch verify bot engine bench host
set -l host_commands serve who kick ban unban rename attach remove
set -l after __fish_seen_subcommand_from

complete -c brough -f
complete -c brough -n "not $after $commands" -a "$commands"
complete -c brough -n "$after replay review verify" -F
complete -c brough -n "$after host; and not $after $host_commands" -a "$host_commands"

complete -c brough -n "not $after $commands; or $after gauntlet chase duel scores bot bench" -l seed -x -d 'Play on a seed'
complete -c brough -l rules -x -d 'Deal a seed by older rules'
complete -c brough -l name -x -d 'Your name on the boards'
complete -c brough -l data-dir -x -a '(__fish_complete_directories)' -d 'Where runs and scores are kept'
complete -c brough -l config -r -F -d 'The settings file'
complete -c brough -l color -x -a 'auto always never' -d 'When to use colour'
complete -c brough -l theme -x -a 'default dark light colorblind mono' -d 'The colours'
complete -c brough -l plain -d 'Play line by line'
complete -c brough -l no-animation -d 'Do not flash hits and spells'
complete -c brough -l no-danger -d 'Do not mark the moves that could hurt'
complete -c brough -l no-confirm -d 'Do not ask before a move that could kill'
complete -c brough -l no-mouse -d 'Leave the mouse for selecting text'
complete -c brough -l help -d 'Print help'
complete -c brough -l version -d 'Print the version'

complete -c brough -n "$after gauntlet scores bot bench" -l tier -x -a '(seq 10)'
complete -c brough -n "$after daily" -l gauntlet
complete -c brough -n "$after duel" -l opponent -x -a 'easy normal hard keyboard'
complete -c brough -n "$after puzzle" -l daily -l list -l json
complete -c brough -n "$after duel" -l debug
complete -c brough -n "$after scores" -l mode -x -a 'dungeon chase duel'
complete -c brough -n "$after bot" -l mode -x -a 'dungeon chase'
complete -c brough -n "$after scores" -l day -l since -l until -x
complete -c brough -n "$after scores" -l xlogfile -l rebuild
complete -c brough -n "$after scores review verify bot bench" -l json
complete -c brough -n "$after replay" -l export -r -F
complete -c brough -n "$after bot" -l games -x
complete -c brough -n "$after bench" -l turns -x
complete -c brough -n "$after serve" -l user -l guest-user -x -a '(__fish_complete_users)'
complete -c brough -n "$after serve" -l port -l listen -l max-players -l max-connections -l idle-seconds -l max-runs -x
complete -c brough -n "$after serve" -l print-config
