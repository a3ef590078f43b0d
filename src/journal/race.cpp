#include "brough/journal/race.hpp"

#include "brough/core/error.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/journal/pace.hpp"

#include <algorithm>
#include <utility>

namespace brough::journal {

bool is_race(const Header& header) {
    return header.mode == Mode::dungeon && !header.rival.empty();
}

bool is_rated(const Header& header) {
    return header.computer && header.computer->is_near && header.origin == Origin::random;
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

int before_doubling(const AnyGame& game, const Standing& standing) {
    const bool win_doubles = game.as<dungeon::Game>().position().rules.set->scoring.win_doubles;
    return standing.score / (win_doubles && standing.status == Status::won ? 2 : 1);
}

int gold_gathered(const Run& run) {
    return before_doubling(run.game(), run.standing_in_race());
}

std::vector<int> splits_of(const Run& run) {
    const Trail trail{run};
    std::vector<int> gold;
    for (int level = 1; level <= trail.last().level; ++level)
        gold.push_back(trail.after(level, length(run.actions()) + 1).gold);
    return gold;
}

int deciding_level(const Run& winner, const Run& loser) {
    const std::vector<int> ahead = splits_of(winner);
    const std::vector<int> behind = splits_of(loser);
    const int levels = std::min(length(ahead), loser.standing_in_race().stage);
    const int last_lead = gold_gathered(winner) - gold_gathered(loser);
    if (last_lead <= 0)
        return levels;
    int deciding = levels;
    for (int level = 1, lead = 0, most = 0; level <= levels; ++level) {
        const auto index = static_cast<std::size_t>(level) - 1;
        const int now = level == levels ? last_lead : ahead[index] - behind[index];
        if (const int gain = now - std::exchange(lead, now); gain > most) {
            most = gain;
            deciding = level;
        }
    }
    return deciding;
}

} // namespace brough::journal
