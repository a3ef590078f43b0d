// Races the rivals against each other and against simple players, and tries the rating on players of fixed
// strength. `rivals RUNS SEED` changes the strongest rival's runs on each tier, and the first seed.
#include "brough/bot/dungeon/shuffle.hpp"
#include "brough/bot/player.hpp"
#include "brough/journal/code.hpp"
#include "brough/league/rating.hpp"
#include "runs.hpp"
#include "thinker.hpp"

#include <cmath>
#include <cstdio>
#include <ctime>
#include <numeric>

using namespace brough;
using namespace brough::bench;
using namespace brough::dungeon;

namespace {

using Results = std::vector<Standing>;

/// The players who hardly search are much quicker, so they play this many times as many runs.
constexpr int quick_multiple = 5;

Results results_of(const Records& records) {
    Results results;
    for (const Record& record : records)
        results.push_back({record.end.status, length(record.actions), record.end.score, record.end.level});
    return results;
}

double points(const Standing& own, const Standing& other) {
    const std::int64_t lead = merit(journal::Mode::dungeon, own) - merit(journal::Mode::dungeon, other);
    if (lead == 0)
        return 0.5;
    return lead > 0 ? 1 : 0;
}

double percent_won(const Results& own, const Results& other) {
    Mean mean;
    for (std::size_t seed = 0; seed < std::min(own.size(), other.size()); ++seed)
        mean.add(points(own[seed], other[seed]));
    return mean.percent();
}

bool has_shuffled(const journal::Run& run) {
    Game game = journal::AnyGame{run.header()}.as<Game>();
    bot::Shuffle shuffle;
    return std::ranges::any_of(run.actions(), [&](const std::string& action) {
        game.play(action);
        shuffle.note(game.before(), parse_action(action).value(), game.position());
        return shuffle.steps() >= bot::Shuffle::too_long;
    });
}

double thread_milliseconds() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Plays a rival's runs as the game does, and prints a row about them.
Results race(const bot::Rival& rival, int tier, int runs, Seed first, const Results& below) {
    Results results(static_cast<std::size_t>(runs));
    std::vector<int> codes(results.size());
    std::vector<double> times(results.size());
    std::atomic<int> shuffles = 0;
    in_parallel(runs, [&](int number) {
        const auto index = static_cast<std::size_t>(number);
        const double start = thread_milliseconds();
        const journal::Run run =
            bot::run_of(rival, {.tier = tier, .seed = first + static_cast<Seed>(number)});
        times[index] = thread_milliseconds() - start;
        results[index] = run.game().standing();
        codes[index] = results[index].status == Status::won ? length(code_of(run)) : 0;
        shuffles += has_shuffled(run) ? 1 : 0;
    });
    Mean wins;
    Mean gold;
    Mean early;
    Mean stuck;
    for (const Standing& end : results) {
        wins.add(end.status == Status::won ? 1 : 0);
        gold.add(end.score);
        early.add(end.stage < 4 ? 1 : 0);
        stuck.add(end.status == Status::playing ? 1 : 0);
    }
    std::erase(codes, 0);
    std::ranges::sort(codes);
    const double beats = below.empty() ? 50 : percent_won(results, below);
    std::printf("%4d %-7s %5d %6.1f %6.1f %6.1f %5.0f %7.1f %7.0f %5d %6.1f %7.1f %6.1f\n", tier,
                std::string{rival.name}.c_str(), runs, wins.percent(), gold.value(), beats,
                400 * std::log10(beats / (100 - beats)), std::reduce(times.begin(), times.end()) / runs,
                std::ranges::max(times), codes.empty() ? 0 : codes[codes.size() / 2], early.percent(),
                100.0 * shuffles / runs, stuck.percent());
    std::fflush(stdout);
    return results;
}

/// Takes the gold of the first offer, if there is one, and gives up.
Results results_of_quitting(int tier, int runs, Seed first) {
    Results results;
    for (int number = 0; number < runs; ++number) {
        Game game{first + static_cast<Seed>(number), rules_for(tier)};
        if (!game.position().offer.empty())
            game.play(Action::cast(boons_offered));
        results.emplace_back(game.standing()).status = Status::abandoned;
    }
    return results;
}

/// Gives a player many careers of races, each on a seed drawn from those played. Its true rating is where the
/// rating settles in the long run.
void try_rating(const char* name, const Results& own, const std::vector<Results>& ladder) {
    constexpr int careers = 400;
    constexpr int settling = 30;
    constexpr int career = 400;
    Random random{1};
    std::vector<double> early;
    Mean settled;
    Mean later_points;
    for (int each = 0; each < careers; ++each) {
        for (league::Rating rating; rating.races < career;) {
            const bot::Rival& rival = bot::rival_nearest(rating.rounded());
            const Results& other = ladder[static_cast<std::size_t>(rival.number) - 1];
            const auto seed = static_cast<std::size_t>(random.below(std::min(length(own), length(other))));
            const double score = points(own[seed], other[seed]);
            rating = league::after_race(rating, rival.rating, score);
            if (rating.races == settling)
                early.push_back(rating.value);
            if (rating.races > settling && rating.races <= 2 * settling)
                later_points.add(score);
            if (rating.races > career / 2)
                settled.add(rating.value);
        }
    }
    const auto near =
        std::ranges::count_if(early, [&](double each) { return std::abs(each - settled.value()) <= 100; });
    std::printf("     %-9s settles at %4.0f; within 100 after 30 races in %3.0f%% of careers; wins %.0f%% of "
                "the next 30\n",
                name, settled.value(), 100.0 * static_cast<double>(near) / careers, later_points.percent());
}

} // namespace

int main(int argc, char** argv) {
    const std::span arguments{argv, static_cast<std::size_t>(argc)};
    const int runs = argument(arguments, 1, 200);
    const Seed seed = argument(arguments, 2, first_fresh_seed);
    std::puts("tier rival    runs   wins   gold  beats   Elo  ms/run slowest  code  early shuffle  stuck");
    for (const int tier : {0, 1, 5, 10}) {
        std::vector<Results> ladder;
        for (const bot::Rival& rival : bot::rivals())
            ladder.push_back(race(rival, tier, rival.style.nodes > 100 ? runs : quick_multiple * runs, seed,
                                  ladder.empty() ? Results{} : ladder.back()));
        const auto play = [&](const Strategy& strategy) {
            return results_of(play_runs(rules_for(tier), strategy, quick_multiple * runs, seed));
        };
        const Results follower = play(in_style(bot::follower));
        for (const auto& [name, results] : {std::pair{"follower", follower},
                                            {"rusher", play(in_style(bot::rusher))},
                                            {"glutton", play(in_style({.careless_from = 2}))}}) {
            std::printf("     the %s beats the rivals in turn in", name);
            for (const Results& other : ladder)
                std::printf(" %.0f", percent_won(results, other));
            std::puts("%");
        }
        try_rating("follower", follower, ladder);
        try_rating("quitter", results_of_quitting(tier, quick_multiple * runs, seed), ladder);
        try_rating("thinker", play(think_one_turn_ahead), ladder);
        try_rating("middling", play(in_style({.nodes = 1, .least_gain = 50})), ladder);
        try_rating("strong", play(in_style({.nodes = 1, .least_gain = 10})), ladder);
    }
}
