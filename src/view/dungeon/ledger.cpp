#include "brough/view/dungeon/ledger.hpp"

#include "brough/core/text.hpp"
#include "brough/dungeon/game.hpp"

namespace brough::view {

using namespace dungeon;

std::vector<LevelRecord> ledger_of(const journal::Run& run) {
    std::vector<LevelRecord> ledger(1);
    Game game = journal::AnyGame{run.header()}.as<Game>();
    for (const std::string& action : run.actions()) {
        LevelRecord& level = ledger.back();
        const int gold = game.position().score;
        game.play(action);
        ++level.turns;
        level.gold += game.position().status == Status::won ? 0 : game.position().score - gold;
        for (const Event& event : game.events()) {
            // Hit points lost by entering a new map do not count as a blow.
            if (event.kind == EventKind::level)
                break;
            level.blows += event.hurts_player() ? 1 : 0;
            if (event.kind == EventKind::boon)
                level.boon = event.what == Actor{} ? concat(game.position().score - gold, " gold")
                                                   : concat(name(event.what, game.position().rules));
        }
        ledger.resize(static_cast<std::size_t>(game.position().level));
    }
    return ledger;
}

Lines ledger_table(const std::vector<LevelRecord>& ledger) {
    Lines lines{
        {{concat("level gold blows turns", ledger.front().boon.empty() ? "" : "  boon"), Ink::faint}}};
    for (const LevelRecord& level : ledger)
        lines.push_back({{pad_left(concat(lines.size()), 5)},
                         {pad_left(concat(' ', level.gold), 5), Ink::gold},
                         {pad_left(concat(' ', level.blows), 6), level.blows > 0 ? Ink::harm : Ink::faint},
                         {pad_left(concat(' ', level.turns), 6)},
                         {concat("  ", level.boon), Ink::good}});
    return lines;
}

std::string tell_ledger(const std::vector<LevelRecord>& ledger) {
    std::string text;
    for (int number = 0; const LevelRecord& level : ledger)
        text +=
            concat("Level ", ++number, ": ", level.gold, " gold, ", counted(level.blows, "blow"), " taken, ",
                   counted(level.turns, "turn"), level.boon.empty() ? "" : ", ", level.boon, ".\n");
    return text;
}

} // namespace brough::view
