// Every later build is held to what release 1.0.0 played.

#include "brough/core/text.hpp"
#include "brough/journal/any_game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <set>

using namespace brough;

namespace {

/// A dungeon's actions are a character each. The others' have commas between, and `*N` for N alike.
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

} // namespace

TEST_CASE("the runs pinned from 1.0.0 have the same hash and events on every turn", "[journal]") {
    const std::string pinned = test::read("tests/golden/1.0.0/runs.txt");
    std::set<std::string> met;
    for (const std::string_view line : split(trim(pinned), '\n')) {
        if (line.starts_with('#'))
            continue;
        const auto fields = split(line, ' ');
        const auto mode = named<journal::Mode>(fields[0]).value();
        journal::AnyGame game{{.mode = mode, .rules = 1, .seed = parse_decimal<Seed>(fields[1]).value()}};
        Hash digest;
        for (const std::string_view action : unpacked(mode, fields[5])) {
            game.play(action);
            digest.add(game.hash());
            const auto* delve = std::get_if<dungeon::Game>(&game.state());
            for (const dungeon::Event& event : delve == nullptr ? dungeon::Events{} : delve->events()) {
                digest.add(name(event.kind), event.at, event.from, name(event.who), name(event.what),
                           event.amount.halves);
                if (event.kind == dungeon::EventKind::cast ||
                    (event.kind == dungeon::EventKind::hit && event.who == dungeon::the_player))
                    met.insert({std::string{name(event.what)}, concat("level ", delve->position().level)});
            }
        }
        const Standing end = game.standing();
        CHECK(concat(fields[1], ' ', name(end.status), ' ', end.score, ' ', hex(digest.value(), 16)) ==
              join(std::span{fields}.subspan(1, 4), " "));
    }
    CHECK(met.size() == 15 + 5 + 6); // every spell was cast, every monster struck, and every level was met
}
