#include "brough/journal/race.hpp"

#include "brough/core/error.hpp"

#include <algorithm>
#include <utility>

namespace brough::journal {

bool is_race(const Header& header) {
    return header.mode == Mode::dungeon && !header.rival.empty();
}

bool is_rated(const Header& header) {
    return header.computer && header.origin == Origin::random;
}

Header header_of_rival(const Header& own, std::string name) {
    return {.tier = own.tier,
            .rules = own.rules,
            .seed = own.seed,
            .player = std::move(name),
            .started = own.started};
}

Run finished_run(const Header& header, std::span<const std::string> actions) {
    if (length(actions) > longest_race)
        throw Error("a run to race against may have at most ", longest_race, " turns");
    Run run{header};
    for (const std::string& action : actions)
        run.play(action);
    run.end(header.started);
    return run;
}

Verdict verdict_on(const Run& own, const Run& other) {
    const std::int64_t lead =
        merit(Mode::dungeon, own.standing_in_race()) - merit(Mode::dungeon, other.standing_in_race());
    if (lead == 0)
        return Verdict::drawn;
    return lead > 0 ? Verdict::won : Verdict::lost;
}

std::vector<int> splits_of(const Run& run) {
    std::vector<int> gold;
    AnyGame game{run.header()};
    for (const std::string& action : run.actions()) {
        game.play(action);
        if (game.standing().stage > length(gold) + 1)
            gold.push_back(game.standing().score);
    }
    gold.push_back(game.standing().score);
    return gold;
}

int deciding_level(const Run& winner, const Run& loser) {
    const std::vector<int> ahead = splits_of(winner);
    const std::vector<int> behind = splits_of(loser);
    const Standing end = loser.standing_in_race();
    const int levels = std::min(length(ahead), end.stage);
    int deciding = levels;
    for (int level = 1, lead = 0, most = 0; level <= levels; ++level) {
        const auto index = static_cast<std::size_t>(level) - 1;
        const int now =
            level == levels ? winner.standing_in_race().score - end.score : ahead[index] - behind[index];
        if (const int gain = now - std::exchange(lead, now); gain > most) {
            most = gain;
            deciding = level;
        }
    }
    return deciding;
}

} // namespace brough::journal
