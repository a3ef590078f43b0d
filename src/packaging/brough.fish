# brough itself lists the candidates, each before a tab and a description, or prints :files.

function __brough_candidates
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l candidates (command $words[1] --complete $words[2..] "$typed" 2>/dev/null)
    if test "$candidates" = :files
        __fish_complete_path "$typed"
    else
        string join \n -- $candidates
    end
end

complete -c brough -f -a '(__brough_candidates)'
