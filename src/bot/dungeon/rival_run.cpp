// A rival's run is played level by level. A level that would spoil the race is played again, each time with a
// little more care, and what is kept is still one real run of the seed.

#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/fitted.hpp"
#include "brough/bot/dungeon/shuffle.hpp"
#include "brough/bot/player.hpp"

#include <algorithm>

namespace brough::bot {
namespace {

using namespace dungeon;

/// A race that the rival leaves before this level is over almost at once.
constexpr int level_to_reach = 4;

/// How much thought a rival gives to each further try at a level, at the least.
struct Care {
    int nodes;
    int least_gain;
};
constexpr std::array care_by_try{Care{0, 0},  Care{0, 0},   Care{1, 380},
                                 Care{1, 92}, Care{45, 60}, Care{260, 30}};
/// After this many tries have been thrown away, the rival keeps whatever comes.
constexpr int most_failures = 30;

/// A run as it stands at the start of a level, or at its end.
struct Stretch {
    Game game;
    std::vector<Action> actions{};
    bool is_over = false;
    int failures = 0; ///< The tries at the next level that have been thrown away.
};

/// Returns a rival's answer to an offer. Beyond its favourites, it has its own order of all the boons.
Action answer_of(const Rival& rival, const Position& position, int failures) {
    const std::vector<std::string_view> favourites = split(rival.taste, ' ');
    const auto dislike = [&](Twist boon) {
        const std::string_view name = position.rules.row(boon).name;
        return std::pair{std::ranges::find(favourites, name) - favourites.begin(),
                         hash_of(rival.number, name, failures)};
    };
    return Action::cast(
        static_cast<int>(std::ranges::min_element(position.offer, {}, dislike) - position.offer.begin()));
}

/// A rival that has gained nothing for a while leaves the gold, and turns aside only from a great danger.
/// Later it also walks through blows that cannot kill it.
Style style_now(Style style, int failures, int idle_turns) {
    constexpr int turns_to_hurry = 30;
    constexpr int turns_to_despair = 50;
    constexpr int great_gain = 150;
    if (failures > 0)
        style.careless_from = Style{}.careless_from;
    if (const Care care =
            care_by_try[std::min<std::size_t>(static_cast<std::size_t>(failures), care_by_try.size() - 1)];
        care.nodes > 0) {
        style.least_gain = style.nodes == 0 ? care.least_gain : std::min(style.least_gain, care.least_gain);
        style.nodes = std::max(style.nodes, care.nodes);
    }
    if (idle_turns >= turns_to_hurry) {
        style.longest_detour = rusher.longest_detour;
        style.least_gain = std::max(style.least_gain, great_gain);
    }
    if (idle_turns >= turns_to_despair) {
        style.careless_from = 2;
        style.nodes = 0;
    }
    return style;
}

/// A rival that would have died must not gain by it, so from then on it leaves more of the gold.
int detour_after_fright(int detour) {
    constexpr int longest = 12;
    return std::min(detour, longest) / 2 - 2;
}

/// A person soon tires of shuffling, and casts a spell, takes a blow or goes another way.
std::optional<Action> way_out_of(const Shuffle& shuffle, const Position& position) {
    const Marks marks = danger_marks(position);
    for (const Choice& choice : search(fit_for(position.rules).network(), position, 1))
        if (!shuffle.would_go_on(position, choice.action) && !is_reckless(marks, choice.action))
            return choice.action;
    return std::nullopt;
}

enum class Trouble : std::uint8_t { none, early_death, shuffle, stuck };

/// Plays one level on from the end of a stretch, and returns what in that would spoil the race.
Trouble play_level(const Rival& rival, Stretch& run, int failures, const WorkControl& control) {
    constexpr int steps_to_tire = 6;
    const Position& position = run.game.position();
    const int level = position.level;
    const int patience = position.guardian() == nullptr ? 90 : 200;
    Shuffle shuffle;
    bool has_shuffled = false;
    for (int idle = 0; position.status == Status::playing && position.level == level;) {
        if (idle >= patience || length(run.actions) >= journal::longest_race || control.cancelled)
            return Trouble::stuck;
        const Position before = position;
        Style style = style_now(rival.style, failures, before.guardian() == nullptr ? idle : 0);
        if (!before.offer.empty())
            style.answer = answer_of(rival, before, failures);
        Random ties{hash_of(hash(before), failures)};
        Action action = move_of(style, before, ties);
        if (shuffle.steps() >= steps_to_tire && shuffle.would_go_on(before, action))
            action = way_out_of(shuffle, before).value_or(action);
        run.game.play(run.actions.emplace_back(action));
        shuffle.note(before, action, position);
        has_shuffled = has_shuffled || shuffle.steps() >= Shuffle::too_long;
        idle = position.score == before.score ? idle + 1 : 0;
    }
    if (position.status == Status::dead && level < level_to_reach)
        return Trouble::early_death;
    return has_shuffled ? Trouble::shuffle : Trouble::none;
}

} // namespace

journal::Run run_of(const Rival& rival, const journal::Header& other, const WorkControl& control) {
    const journal::Header header = journal::header_of_rival(other, std::string{rival.name});
    Rival player = rival;
    std::vector<Stretch> kept{{journal::AnyGame{header}.as<Game>()}};
    for (int failures = 0; !kept.back().is_over;) {
        Stretch next{kept.back().game, kept.back().actions};
        const Trouble trouble = play_level(player, next, kept.back().failures, control);
        if (trouble == Trouble::early_death)
            player.style.longest_detour = detour_after_fright(player.style.longest_detour);
        if (trouble == Trouble::none || ++failures > most_failures || control.cancelled) {
            next.is_over = trouble == Trouble::stuck || next.game.position().status != Status::playing;
            kept.push_back(std::move(next));
        } else if (++kept.back().failures >= length(care_by_try) && kept.size() > 1) {
            kept.pop_back(); // No care can mend what the level before has left it with.
            kept.back().failures += 2;
        }
    }
    std::vector<std::string> actions(kept.back().actions.size());
    std::ranges::transform(kept.back().actions, actions.begin(), notation);
    return journal::finished_run(header, actions);
}

} // namespace brough::bot
