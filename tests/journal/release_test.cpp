// Each release pinned some runs, and every later build must play them with the same results.

#include "brough/core/text.hpp"
#include "brough/duel/game.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/dungeon/twists.hpp"
#include "brough/journal/any_game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <set>

using namespace brough;

namespace {

/// Splits a pinned run's actions. In the dungeon each is one character. In the other games commas separate
/// them, and `*N` repeats one N times.
std::vector<std::string_view> unpacked(journal::Mode mode, std::string_view text) {
    std::vector<std::string_view> actions;
    if (mode == journal::Mode::dungeon) {
        for (const char& action : text)
            actions.emplace_back(&action, 1);
        return actions;
    }
    for (const std::string_view run : split(text, ',')) {
        const auto parts = split(run, '*');
        actions.insert(actions.end(), parts.size() == 1 ? 1 : parse_decimal<std::size_t>(parts[1]).value(),
                       parts[0]);
    }
    return actions;
}

/// The parts of the rules that a set of runs has exercised.
struct Coverage {
    std::set<std::string> deeds; ///< The spells cast, the monsters that struck, and their levels.
    dungeon::TwistSet twists;
    std::set<std::string_view> slain_guardians;
    std::set<duel::Fate> fates;
};

void take_in(const dungeon::Game& game, Hash& digest, Coverage& met) {
    const dungeon::Rules& rules = game.position().rules;
    met.twists = met.twists | game.position().twists();
    for (const dungeon::Event& event : game.events()) {
        if (is_in_protocol(event.kind))
            digest.add(name(event.kind), event.at, event.from, name(event.who, rules),
                       name(event.what, rules), event.amount.halves);
        if (event.kind == dungeon::EventKind::death && event.who.guardian)
            met.slain_guardians.insert(name(event.who, rules));
        if (event.kind == dungeon::EventKind::cast || (event.hurts_player()))
            met.deeds.insert({std::string{name(event.what, rules)}, concat("level ", game.position().level)});
    }
}

/// The versions of the rules that were the newest in a release.
struct Versions {
    int gauntlet = 1;
    int duel = 1;
};

/// Replays the runs that a release pinned. On each line, the game may be followed by a colon and a tier.
Coverage check_pinned(const std::string& release, Versions versions) {
    const std::string pinned = test::read("tests/golden/" + release + "/runs.txt");
    Coverage met;
    for (const std::string_view line : split(trim(pinned), '\n')) {
        if (line.starts_with('#'))
            continue;
        const auto fields = split(line, ' ');
        const auto course = split(fields[0], ':');
        const auto mode = named<journal::Mode>(course.front()).value();
        const int tier = parse_decimal<int>(course.back()).value_or(0);
        const int dungeon_rules = tier > 0 ? versions.gauntlet : 1;
        journal::AnyGame game{{.mode = mode,
                               .tier = tier,
                               .rules = mode == journal::Mode::duel ? versions.duel : dungeon_rules,
                               .seed = journal::seed_in(fields[1])}};
        Hash digest;
        for (const std::string_view action : unpacked(mode, fields[5])) {
            game.play(action);
            digest.add(game.hash());
            if (mode == journal::Mode::dungeon)
                take_in(game.as<dungeon::Game>(), digest, met);
            if (mode == journal::Mode::duel)
                met.fates.insert(game.as<duel::Game>().arena().tanks[0].fate);
        }
        const Standing end = game.standing();
        CHECK(concat(fields[1], ' ', name(end.status), ' ', end.score, ' ', hex(digest.value(), 16)) ==
              join(std::span{fields}.subspan(1, 4), " "));
    }
    return met;
}

} // namespace

TEST_CASE("the runs pinned from 1.0.0 have the same hash and events on every turn", "[journal]") {
    CHECK(check_pinned("1.0.0", {}).deeds.size() == 15 + 5 + 6); // That is every spell, monster and level.
}

TEST_CASE("so do those from 1.1.0, of the gauntlet and the second duel", "[journal]") {
    const Coverage met = check_pinned("1.1.0", {.duel = 2});
    CHECK(met.twists.size() == 24 + 13);
    CHECK(met.deeds.size() >= 15 + 5 + 6);
    CHECK(met.fates.size() == 4);
}

TEST_CASE("so do those from 1.2.0, of the gauntlet's second rules", "[journal]") {
    const Coverage met = check_pinned("1.2.0", {.gauntlet = 2, .duel = 2});
    CHECK(met.twists.size() == 20 + 22);
    CHECK(met.slain_guardians.size() == 5);
    CHECK(met.deeds.size() >= 15 + 5 + 6);
}

TEST_CASE("so do those from 2.0.0, of the gauntlet's third rules and on seeds of 32 digits", "[journal]") {
    const Coverage met = check_pinned("2.0.0", {.gauntlet = 3, .duel = 2});
    CHECK(met.twists == dungeon::rules_for(1, 3).set->twists.all());
    CHECK(met.slain_guardians.size() == 5);
    CHECK(met.deeds.size() >= 15 + 5 + 6);
}
