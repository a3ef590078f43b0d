#pragma once

#include "brough/dungeon/game.hpp"
#include "brough/dungeon/gauntlet1/gauntlet1.hpp"
#include "brough/dungeon/picture.hpp"
#include "support/catch.hpp"

#include <set>

namespace brough::dungeon {

/// A position from a picture whose rows are parted by `/`, with an exit tucked in the far corner
/// if the picture has none.
struct Scene : Position {
    explicit Scene(std::string rows, std::initializer_list<std::string_view> spells = {}) {
        if (rows.find('>') == std::string::npos)
            rows += std::string(static_cast<std::size_t>(6 - std::ranges::count(rows, '/')), '/') + "######>";
        std::ranges::replace(rows, '/', '\n');
        static_cast<Position&>(*this) = from_picture(rows);
        for (const std::string_view spell : spells)
            player.spells.push_back(rules.set->spell_named(spell));
    }

    /// The same picture on the first tier of a gauntlet, under some omens and boons.
    Scene with(std::initializer_list<std::string_view> twists,
               const Ruleset& ruleset = gauntlet1::ruleset()) const {
        Scene scene = *this;
        scene.rules = {&ruleset, 1};
        scene.spare_gold = ruleset.scoring.made_gold.value_or(0);
        for (const std::string_view name : twists)
            scene.rules.add(ruleset.twist_named(name).value());
        return scene;
    }

    Game played(std::string_view actions, Seed seed = 1) const {
        Game game{*this, seed};
        for (const char& action : actions)
            REQUIRE(game.play(std::string_view{&action, 1}));
        return game;
    }
    Position after(std::string_view actions, Seed seed = 1) const { return played(actions, seed).position(); }

    /// The same picture with the player safe for two turns.
    Scene with_shield() const {
        Scene scene = *this;
        scene.player.shield = full_shield;
        return scene;
    }

    /// The picture after some actions, then the player's hit points, and each monster's with a z if it is
    /// stunned.
    std::string result(std::string_view actions) const;

    /// Every picture that the actions can lead to.
    std::set<std::string> outcomes(std::string_view actions) const;
};

inline std::optional<Spell> spell_named(std::string_view name) {
    return classic_rules().spell_named(name);
}

/// Every tier of every ruleset.
inline std::vector<Rules> all_tiers() {
    std::vector<Rules> tiers;
    for (const Ruleset* set : all_rulesets())
        for (int tier = set->first_tier; set->has_tier(tier); ++tier)
            tiers.push_back({set, tier});
    return tiers;
}

/// A picture in the same form, less its trailing walls and the tucked-away exit.
inline std::string picture(const Position& position) {
    std::string rows;
    for (std::string row : picture_rows(position)) {
        row.erase(row.find_last_not_of('#') + 1);
        rows += (row.empty() || row == "#######>" ? "" : row.substr(1)) + '/';
    }
    return rows.substr(1, rows.find_last_not_of('/'));
}

inline std::string Scene::result(std::string_view actions) const {
    const Position end = after(actions);
    std::string text = concat(picture(end), ' ', to_text(end.player.hp));
    for (const Monster& monster : end.monsters)
        text +=
            concat(' ', end.rules.row(monster.kind).glyph, to_text(monster.hp), monster.stunned ? "z" : "");
    return text;
}

inline std::set<std::string> Scene::outcomes(std::string_view actions) const {
    std::set<std::string> pictures;
    for (Seed seed = 0; seed < 100; ++seed)
        pictures.insert(picture(after(actions, seed)));
    return pictures;
}

using Pictures = std::set<std::string>;

} // namespace brough::dungeon
