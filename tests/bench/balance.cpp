// The ladder as the bot and the follower find it. `balance RUNS NODES SEED` changes the runs on each tier,
// the effort and the first seed.

#include "brough/bot/dungeon/follower.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/core/parallel.hpp"
#include "brough/core/text.hpp"
#include "brough/dungeon/game.hpp"

#include <cstdio>
#include <ctime>
#include <map>

namespace {

using namespace brough;
using namespace brough::dungeon;

/// The network is fitted on seeds from 2^63 up, and the rules were balanced on those up to 20,000 and from
/// 1,000,001.
Seed first_seed = 0;
constexpr int most_turns = 1500;

/// How often something happened, of the times that it could have.
struct Share {
    double sum = 0;
    int count = 0;

    void add(double value) { sum += value, ++count; }
    double mean() const { return sum / std::max(count, 1); }
    double percent() const { return 100 * mean(); }
};

struct Record {
    Position end;
    int turns = 0;
    std::vector<std::pair<std::string, int>>
        chances; ///< What it could have taken or cast, and whether it did.
    std::vector<bot::Outlook> outlooks;

    double won() const { return end.status == Status::won ? 1 : 0; }
};
using Records = std::vector<Record>;

void note_chances(Record& record, const Position& before, const Game& after, Action action) {
    for (int slot = 0; slot < before.offer.size(); ++slot)
        record.chances.emplace_back(concat("boon ", before.rules.row(before.offer[slot]).name),
                                    action == Action::cast(slot));
    if (!before.offer.empty()) {
        record.chances.emplace_back("gold", action == refusal);
        record.chances.emplace_back("hoard", 0);
    }
    // A slot's spell is dealt with the level, or when the slot is gained. A copy or an echo is no new deal.
    const auto deal = [&](std::string_view spell) {
        record.chances.emplace_back(concat("spell ", spell), 0);
    };
    for (int slot = 0; !before.offer.empty() && slot < before.player.spells.size(); ++slot)
        deal(before.spell_in(slot).name);
    for (const Event& event : after.events()) {
        if (event.kind == EventKind::spell)
            deal(name(event.what, before.rules));
        const std::string used = event.kind == EventKind::cast
                                     ? concat("spell ", name(event.what, before.rules))
                                     : concat(name(event.kind));
        const auto last = std::ranges::find(record.chances.rbegin(), record.chances.rend(), used,
                                            &std::pair<std::string, int>::first);
        if ((event.kind == EventKind::cast || event.kind == EventKind::hoard) &&
            last != record.chances.rend())
            last->second = 1;
    }
}

/// With no nodes, the follower plays.
Records play(int tier, int runs, int nodes) {
    Records records(static_cast<std::size_t>(runs));
    in_parallel(runs, [&](int number) {
        Record& record = records[static_cast<std::size_t>(number)];
        Game game{first_seed + static_cast<Seed>(number), rules_for(tier, 1)};
        for (Random random{static_cast<Seed>(number)};
             game.position().status == Status::playing && record.turns < most_turns; ++record.turns) {
            const Position before = game.position();
            if (nodes == 0) {
                game.play(bot::follow_the_marks(before, random));
                continue;
            }
            const bot::Choice best = bot::rank_actions(before, nodes)[0];
            game.play(best.action);
            record.outlooks.push_back(best.outlook);
            if (tier > 0)
                note_chances(record, before, game, best.action);
        }
        record.end = game.position();
    });
    return records;
}

template <typename Measure>
Share share_of(const Records& records, Measure measure) {
    Share share;
    for (const Record& record : records)
        if (const std::optional<double> value = measure(record))
            share.add(*value);
    return share;
}

double win_percent(const Records& records) {
    return share_of(records, [](const Record& record) { return record.won(); }).percent();
}

std::map<std::string, Share> chances_in(std::span<const Records> tiers) {
    std::map<std::string, Share> chances;
    for (const Records& records : tiers)
        for (const Record& record : records)
            for (const auto& [label, taken] : record.chances)
                chances[label].add(taken);
    return chances;
}

Records report_tier(int tier, int runs, int nodes) {
    const std::clock_t start = std::clock();
    Records records = play(tier, runs, nodes);
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    const Records followed = play(tier, 5 * runs, 0);
    const Share turns = share_of(records, [](const Record& record) { return record.turns; });
    const Share late = share_of(records, [](const Record& record) {
        return record.end.status == Status::dead ? std::optional<double>{record.end.level > 3} : std::nullopt;
    });
    const Share ahead = share_of(records, [&](const Record& record) {
        return record.end.score > followed[static_cast<std::size_t>(&record - records.data())].end.score;
    });
    auto chances = chances_in({&records, 1});
    std::printf(
        "%4d %8.1f%% %6.1f%% %6.1f %6.0f %8.0f%% %6.0f%% %6.0f%% %6.0f%% %7.0f %8.2f\n", tier,
        win_percent(followed), win_percent(records),
        share_of(records, [](const Record& record) { return record.end.score; }).mean(), turns.mean(),
        ahead.percent(), late.percent(), chances["hoard"].percent(), chances["gold"].percent(),
        share_of(records, [](const Record& record) { return record.end.status == Status::playing; }).sum,
        milliseconds / turns.sum);
    std::fflush(stdout);
    return records;
}

void report_choices(std::span<const Records> tiers) {
    for (const std::string kind : {"boon ", "spell "}) {
        std::printf("\n%s", kind == "boon " ? "Taken, of the times offered:" : "Cast, of the times dealt:");
        for (const auto& [label, share] : chances_in(tiers))
            if (label.starts_with(kind))
                std::printf(" %s %.0f%%", label.substr(kind.size()).c_str(), share.percent());
    }
}

/// One tier has too few runs with any one omen to tell, so the gaps of all the tiers are averaged.
void report_omens(std::span<const Records> tiers) {
    const Rules& rules = tiers.front().front().end.rules;
    std::printf(
        "\nWin rate with an omen less that without, in points, as the mean of the tiers (and on the last):");
    for (const Twist omen : rules.set->twists.omens()) {
        double sum = 0;
        double weights = 0;
        double gap = 0;
        for (const Records& records : tiers) {
            std::array<Share, 2> wins;
            for (const Record& record : records)
                wins[record.end.rules.omens().contains(omen) ? 1 : 0].add(record.won());
            const double weight = 1.0 * wins[0].count * wins[1].count;
            gap = wins[1].percent() - wins[0].percent();
            sum += weight * gap;
            weights += weight;
        }
        std::printf(" %s %+.0f (%+.0f)", concat(rules.row(omen).name).c_str(), sum / weights, gap);
    }
}

void report_estimates(std::span<const Records> tiers) {
    std::array<Share, 10> said;
    std::array<Share, 10> came;
    Share excess;
    for (const Records& records : tiers) {
        for (const Record& record : records) {
            for (const bot::Outlook outlook : record.outlooks) {
                const auto tenth =
                    static_cast<std::size_t>(std::min<std::int64_t>(10 * outlook.win / bot::certain, 9));
                said[tenth].add(static_cast<double>(outlook.win) / bot::certain);
                came[tenth].add(record.won());
                excess.add(static_cast<double>(outlook.score) / bot::certain - record.end.score);
            }
        }
    }
    Share gap;
    std::printf("\nEstimates by tenths, as said/came true (turns):");
    for (std::size_t tenth = 0; tenth < said.size(); ++tenth) {
        std::printf(" %.0f/%.0f (%d)", said[tenth].percent(), came[tenth].percent(), said[tenth].count);
        gap.add(std::abs(said[tenth].percent() - came[tenth].percent()));
    }
    std::printf("\nMean gap of the tenths: %.1f points. Estimated score less final score: %+.1f.\n",
                gap.mean(), excess.mean());
}

} // namespace

int main(int argc, char** argv) {
    const int runs = argc > 1 ? parse_decimal<int>(argv[1]).value() : 400;
    const int nodes = argc > 2 ? parse_decimal<int>(argv[2]).value() : bot::usual_nodes;
    first_seed = argc > 3 ? parse_decimal<Seed>(argv[3]).value() : 20001;
    std::printf("balance: %d runs a tier from seed %s, at %d nodes\n", runs, concat(first_seed).c_str(),
                nodes);
    std::puts("tier  follower     bot  score  turns outscores    late  hoards    gold  stalls  ms/move");
    std::vector<Records> tiers;
    for (int tier = 0; tier <= last_tier; ++tier)
        tiers.push_back(report_tier(tier, runs, nodes));
    std::printf("With a sixteenth of the nodes, on the last tier: %.1f%%",
                win_percent(play(last_tier, 4 * runs, nodes / 16)));
    report_choices(std::span{tiers}.subspan(1));
    report_omens(std::span{tiers}.subspan(1));
    report_estimates(tiers);
}
