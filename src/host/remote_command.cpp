#include "brough/host/remote_command.hpp"

#include "brough/core/error.hpp"
#include "brough/journal/header.hpp"

#include <algorithm>
#include <utility>

namespace brough::host {
namespace {

constexpr std::size_t longest_command = 200;

bool among(std::string_view word, std::initializer_list<std::string_view> list) {
    return std::ranges::find(list, word) != list.end();
}

/// Splits at spaces, and `--option=value` in two. A bare `--` is dropped.
std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words;
    for (const std::string_view word : split(text, ' '))
        for (const std::string_view part : word.starts_with("--") ? split(word, '=') : std::vector{word})
            if (!part.empty() && part != "--")
                words.emplace_back(part);
    return words;
}

bool takes_operand(std::string_view command) {
    return among(command, {"watch", "replay", "review", "puzzle", "journal", "asciicast", "ttyrec"});
}

bool is_value(std::string_view word) {
    return journal::is_run_id(word) && word.front() != '-';
}

} // namespace

const std::string_view remote_help = R"(Connect with no command for the menu, or with ssh -t and one of these:
  gauntlet, daily [--gauntlet], learn, puzzle [ID | --daily], chase, duel,
  watch [RUN], replay [RUN], review [RUN] [--json], scores [--json]
  options: --seed N, --tier N, --theme NAME, --color WHEN, --plain, --no-animation,
           --opponent WHO, --mode GAME, --day DATE, --since DATE, --until DATE,
           --rules VERSION
Put -- before a command that begins with an option. These print, and need no -t:
  journal [RUN], asciicast [RUN], ttyrec [RUN]    a finished run, to keep
  keys, keys add, keys drop FINGERPRINT           the keys that bring you back
)";

std::vector<std::string> vet_command(std::string_view text) {
    if (text.size() > longest_command)
        throw UsageError("the command is over the limit of ", longest_command, " characters");
    std::vector<std::string> words = words_of(text);

    bool has_command = false;
    std::optional<std::string> run;
    std::string format;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const bool value_follows = word + 1 != words.end() && is_value(word[1]);
        if (among(*word, {"--seed", "--tier", "--rules", "--theme", "--color", "--opponent", "--mode",
                          "--day", "--since", "--until"})) {
            if (!value_follows)
                throw UsageError(*word, " needs a value of lower-case letters or digits");
            ++word;
        } else if (!has_command && (takes_operand(*word) || among(*word, {"gauntlet", "daily", "learn",
                                                                          "chase", "duel", "scores"}))) {
            has_command = true;
            format = among(*word, {"asciicast", "ttyrec"}) ? std::exchange(*word, "replay") : "";
            if (value_follows && takes_operand(*word)) {
                run = word[1];
                words.erase(word + 1);
            }
        } else if (!among(*word,
                          {"--plain", "--no-animation", "--json", "--gauntlet", "--daily", "--list"})) {
            throw UsageError("this host does not take ", quote(*word),
                             "; the command \"help\" lists what it does");
        }
    }
    if (!format.empty())
        words.insert(words.end(), {"--export", format});
    if (run) // after --, it cannot be taken for anything else
        words.insert(words.end(), {"--", *run});
    return words;
}

} // namespace brough::host
