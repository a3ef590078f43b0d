#include "brough/ui/dungeon/rules_help.hpp"

#include "brough/view/dungeon/dungeon_help.hpp"

namespace brough::ui {

RulesHelp help_about(const dungeon::Position& position) {
    const auto page = [position](Topic topic, int width) {
        switch (topic) {
        case Topic::monsters: return view::monster_help(position, width);
        case Topic::spells: return view::spell_help(position, width);
        case Topic::gauntlet: return view::gauntlet_help(position, width);
        default: return view::dungeon_help(position, width);
        }
    };
    RulesHelp help{page, {Topic::dungeon, Topic::monsters, Topic::spells}};
    if (position.rules.set->has_twists())
        help.topics.push_back(Topic::gauntlet);
    return help;
}

std::optional<RulesHelp> help_about(const journal::AnyGame& game) {
    const auto* dungeon_game = std::get_if<dungeon::Game>(&game.state());
    return dungeon_game == nullptr ? std::nullopt : std::optional{help_about(dungeon_game->position())};
}

} // namespace brough::ui
