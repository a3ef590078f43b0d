#include "brough/view/runs/run_view.hpp"

#include "brough/core/text.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/news.hpp"
#include "brough/view/runs/game_view.hpp"

#include <deque>
#include <utility>

namespace brough::view {
namespace {

using namespace journal;

std::string killer(const Summary& run) {
    const std::string& cause = run.standing.cause;
    if (run.header.mode != Mode::dungeon)
        return with_article(cause);
    const dungeon::Ruleset& ruleset = *dungeon::rules_for(run.header.tier, run.header.rules).set;
    if (ruleset.monster_named(cause))
        return with_article(cause);
    return (ruleset.spell_named(cause) ? "own " : "the ") + cause;
}

} // namespace

const GameView& view_of(Mode mode) {
    constexpr std::array views{&dungeon_view, &chase_view, &duel_view};
    return *views[static_cast<std::size_t>(mode)];
}

void draw(Grid& grid, const Header& header, const AnyGame& game, const Chrome& chrome) {
    view_of(game.mode()).draw(grid, header, game, chrome);
}

Size screen_for(const AnyGame& game) {
    return view_of(game.mode()).smallest_screen(game);
}

std::string narrate(const AnyGame& game) {
    return view_of(game.mode()).narrate(game);
}

Line news(const AnyGame& game) {
    return view_of(game.mode()).news(game);
}

const dungeon::Position* dungeon_position(const AnyGame& game) {
    return game.mode() == Mode::dungeon ? &game.as<dungeon::Game>().position() : nullptr;
}

Lines message_log(const Run& run) {
    constexpr std::size_t most = 1'000;
    std::deque<Line> lines;
    AnyGame game{run.header()};
    for (const std::string& action : run.actions()) {
        game.play(action);
        if (const Line told = news(game); !told.empty())
            extend(lines.emplace_back(Line{{pad_left(concat(game.standing().turns), 4) + ' ', Ink::faint}}),
                   told);
        if (lines.size() > most)
            lines.pop_front();
    }
    if (lines.empty())
        return {{{"Nothing has happened yet."}}};
    return {lines.begin(), lines.end()};
}

std::string title_of(const Header& header) {
    const std::string older =
        header.rules < newest_rules(header.mode, header.tier) ? concat(", rules ", header.rules) : "";
    const bool is_shared = header.origin == Origin::daily || header.origin == Origin::contest;
    if (header.tier > 0)
        return concat(is_shared ? concat(name(header.origin), ' ') : "", "gauntlet, tier ", header.tier,
                      older);
    return concat(is_shared ? name(header.origin) : name(header.mode), older);
}

std::array<std::string, 2> duellists(const Header& header) {
    if (header.opponent == Opponent::visitor)
        return header.side == 1 ? std::array{header.player, header.rival}
                                : std::array{header.rival, header.player};
    return {header.player, header.opponent == Opponent::keyboard ? "player two" : std::string{"computer"}};
}

std::string_view abandonment(const Header& header) {
    return header.opponent == Opponent::visitor ? "cut short" : "gave up";
}

std::string outcome(const Summary& run) {
    const GameRow& game = row(run.header.mode);
    const Opponent opponent = run.header.opponent;
    const std::string rival = concat(opponent <= Opponent::hard ? concat("the ", name(opponent), ' ') : "",
                                     duellists(run.header)[run.header.side == 1 ? 1 : 0]);
    const std::string where = game.has_depth ? concat(" on ", game.stage, ' ', run.standing.stage) : "";
    switch (run.standing.status) {
    case Status::won: return game.has_opponent ? "beat " + rival : "won";
    case Status::dead:
        return game.has_opponent
                   ? concat(run.standing.cause == "forfeit" ? "forfeited" : "lost", " to ", rival)
                   : concat(run.standing.cause.empty() ? "died" : "killed by " + killer(run), where);
    case Status::abandoned:
        return concat(abandonment(run.header), opponent == Opponent::visitor ? " with " + rival : where);
    case Status::playing: break;
    }
    return "unfinished" + where;
}

std::string share_text(const Run& run) {
    const Summary summary = run.summary();
    std::string levels = "[";
    AnyGame game{run.header()};
    for (int stage = 1; const std::string& action : run.actions()) {
        game.play(action);
        for (const dungeon::Event& event : game.as<dungeon::Game>().events()) {
            using enum dungeon::EventKind;
            levels += event.kind == gold ? "$" : "";
            levels += event.kind == hoard ? "&" : "";
            levels += event.kind == boon && event.what == dungeon::Actor{} ? "+" : "";
        }
        levels += std::exchange(stage, game.standing().stage) != game.standing().stage ? "][" : "";
    }
    return concat("brough ", title_of(run.header()), run.header().tier > 0 ? ", " : " ", run.header().day,
                  run.practice() ? " (practice): " : ": ", summary.standing.score, " gold, ",
                  outcome(summary), '\n', levels, summary.standing.status == Status::won ? "] " : "x] ",
                  counted(summary.standing.turns, "turn"), '\n');
}

} // namespace brough::view
