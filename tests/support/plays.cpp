#include "support/plays.hpp"

#include "brough/chase/game.hpp"
#include "brough/duel/game.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/journal/reader.hpp"
#include "support/files.hpp"

namespace brough::test {

using namespace journal;

std::string random_action(const AnyGame& game, Random& random) {
    if (game.mode() == Mode::dungeon) {
        const dungeon::Actions actions = legal_actions(game.as<dungeon::Game>().position());
        return notation(actions[random.below(actions.size())]);
    }
    if (game.mode() == Mode::chase) {
        chase::Stride stride;
        for (int steps = random.below(4); steps > 0; --steps) {
            stride.push_back(static_cast<Direction>(random.below(4)));
            if (!game.as<chase::Game>().position().end_of(stride))
                stride.pop_back();
        }
        return chase::notation(stride);
    }
    if (game.as<duel::Game>().stage() == duel::Stage::between)
        return "4x3";
    duel::Tick tick;
    for (duel::Orders& orders : tick)
        if (random.below(4) == 0)
            orders = {
                .throttle = random.below(3) - 1, .steer = random.below(3) - 1, .fire = random.below(2) == 0};
    return notation(tick);
}

Header header_for(Mode mode, Seed seed, int number, Origin origin) {
    return {.mode = mode,
            .seed = seed,
            .origin = origin,
            .day = origin == Origin::daily ? "2026-01-02" : "",
            .player = "ada",
            .id = concat("run-", number),
            .started = parse_moment("2026-01-02T03:04:05.678Z").value() + std::chrono::minutes{number}};
}

std::string random_journal(const Header& header, int turns) {
    Run run{header};
    Random random{header.seed.number};
    std::string text = to_text(header);
    for (; turns > 0 && !run.over(); --turns)
        text += run.play(random_action(run.game(), random));
    return run.over() ? text + run.end(header.started + std::chrono::seconds{30}) : text;
}

Summary result(int number, Status status, int gold, bool practice) {
    const Header header = header_for(Mode::dungeon, 1, number, Origin::random);
    return {.header = header,
            .standing = {.status = status, .score = gold},
            .practice = practice,
            .ended = header.started};
}

Run golden(const std::string& name) {
    return read_run(read("tests/golden/" + name + ".brough"));
}

std::string keys_for(const std::string& action) {
    std::string keys = action == "." ? "" : action;
    for (char& key : keys)
        if (const auto direction = direction_lettered(key))
            key = std::string_view{"wdsa"}[static_cast<std::size_t>(*direction)];
    return keys;
}

std::string script_of(const Run& run, std::size_t turns) {
    std::string script;
    for (std::size_t turn = 0; turn < std::min(turns, run.actions().size()); ++turn)
        script += keys_for(run.actions()[turn]) + (run.header().mode == Mode::chase ? "\r" : "");
    return script;
}

} // namespace brough::test
