#pragma once

#include "brough/dungeon/game.hpp"
#include "brough/dungeon/gauntlet1/gauntlet1.hpp"
#include "brough/dungeon/picture.hpp"
#include "support/catch.hpp"

#include <set>

namespace brough::dungeon {

/// A position that is made from a picture, in which `/` separates the rows. If the picture has no exit, one
/// is put in the far corner.
struct Scene : Position {
    explicit Scene(std::string rows, std::initializer_list<std::string_view> spells = {}) {
        if (rows.find('>') == std::string::npos)
            rows += std::string(static_cast<std::size_t>(6 - std::ranges::count(rows, '/')), '/') + "######>";
        std::ranges::replace(rows, '/', '\n');
        const bool needs_gauntlet = rows.find_first_of("^&") != std::string::npos;
        static_cast<Position&>(*this) = from_picture(rows, needs_gauntlet ? rules_for(1, 2) : Rules{});
        for (const std::string_view spell : spells)
            player.spells.push_back(rules.set->spell_named(spell));
    }

    /// Returns the same scene on the first tier of a gauntlet, with some omens and boons.
    Scene with(std::initializer_list<std::string_view> twists,
               const Ruleset& ruleset = gauntlet1::ruleset()) const {
        Scene scene = *this;
        scene.rules = {&ruleset, 1};
        scene.spare_gold = ruleset.scoring.made_gold.value_or(0);
        for (const std::string_view name : twists)
            scene.rules.add(ruleset.twist_named(name).value());
        return scene;
    }

    /// Returns the same scene on the last level, with its first monster as the guardian.
    Scene crowned(Health hp) const {
        Scene scene = *this;
        scene.level = last_level;
        scene.rules.guardian = scene.monsters[0].kind;
        scene.monsters[0].guardian = true;
        scene.monsters[0].hp = hp;
        return scene;
    }

    Game played(std::string_view actions, Seed seed = 1) const {
        Game game{*this, seed};
        for (const char& action : actions)
            REQUIRE(game.play(std::string_view{&action, 1}));
        return game;
    }
    Position after(std::string_view actions, Seed seed = 1) const { return played(actions, seed).position(); }

    /// Returns the same scene with the player shielded for two turns.
    Scene with_shield() const {
        Scene scene = *this;
        scene.player.shield = full_shield;
        return scene;
    }

    /// Plays some actions. Returns the picture, the player's hit points, and each monster's, with a z if it
    /// is stunned.
    std::string result(std::string_view actions) const;

    /// Returns every picture that the actions can lead to.
    std::set<std::string> outcomes(std::string_view actions) const;
};

inline std::optional<Spell> spell_named(std::string_view name) {
    return classic_rules().spell_named(name);
}

inline std::vector<const Ruleset*> all_rulesets() {
    std::vector<const Ruleset*> all;
    for (const int tier : {0, 1})
        std::ranges::copy(rulesets_of(tier), std::back_inserter(all));
    return all;
}

/// Returns the rules of every tier of every ruleset.
inline std::vector<Rules> all_tiers() {
    std::vector<Rules> tiers;
    for (const Ruleset* set : all_rulesets())
        for (int tier = set->first_tier; set->has_tier(tier); ++tier)
            tiers.push_back({set, tier});
    return tiers;
}

/// Draws a position as a scene's picture, leaving out trailing walls and an exit in the far corner.
inline std::string picture(const Position& position) {
    std::string rows;
    for (std::string row : picture_rows(position)) {
        row.erase(row.find_last_not_of('#') + 1);
        rows += (row.empty() || row == "#######>" ? "" : row.substr(1)) + '/';
    }
    return rows.substr(1, rows.find_last_not_of('/'));
}

/// Draws the position, with a colon on each marked tile that is bare floor or wall.
inline std::string marks_on(Position position) {
    position.floor |= position.marked;
    position.spikes = position.marked;
    std::string text = picture(position);
    std::ranges::replace(text, '^', ':');
    return text;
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
