# shellcheck shell=bash

_brough() {
    local word=${COMP_WORDS[COMP_CWORD]} command='' words='' each
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $each in
        gauntlet | daily | learn | puzzle | chase | duel | scores | replay | journal | review | watch | verify | bot | engine | bench)
            command=$each ;;
        host | serve | who | kick | ban | unban | rename | attach | remove)
            command=$each ;;
        esac
    done

    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --color) words='auto always never' ;;
    --theme) words='default dark light colorblind mono' ;;
    --opponent) words='easy normal hard keyboard' ;;
    --mode)
        words='dungeon chase'
        [[ $command == bot ]] || words+=' duel'
        ;;
    --tier) words=$(seq 10) ;;
    --user | --guest-user) words=$(compgen -u) ;;
    --config | --data-dir | --export) compopt -o default ;;
    --seed | --rules | --name | --day | --since | --until | --games | --turns | --port | --listen | --max-* | --idle-seconds) ;;
    *)
        case $command in
        '') words='gauntlet daily learn puzzle chase duel scores replay journal review watch verify bot engine bench host' ;;
        gauntlet) words='--tier' ;;
        daily) words='--gauntlet' ;;
        puzzle) words='--daily --list --json' ;;
        duel) words='--opponent --debug' ;;
        scores) words='--mode --tier --day --since --until --json --xlogfile --rebuild' ;;
        replay) words='--export' ;;
        review | verify) words='--json' ;;
        bot) words='--mode --tier --games --json' ;;
        bench) words='--turns --tier --json' ;;
        host) words='serve who kick ban unban rename attach remove' ;;
        serve) words='--user --port --listen --guest-user --print-config
                      --max-players --max-connections --idle-seconds --max-runs' ;;
        esac
        case $word:$command in
        -*: | -*:gauntlet | -*:chase | -*:duel | -*:scores | -*:bot | -*:bench) words+=' --seed' ;;
        esac
        case $word:$command in
        -*) words+=' --rules --name --data-dir --config --color --theme --plain --help --version
                     --no-animation --no-danger --no-confirm --no-mouse' ;;
        *:replay | *:review | *:verify) words='' && compopt -o default ;;
        esac
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -F _brough brough
