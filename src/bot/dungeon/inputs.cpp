#include "brough/bot/dungeon/inputs.hpp"

#include "brough/core/error.hpp"

#include <map>

namespace brough::bot {

int Inputs::take(const std::string& name, int size) {
    int first = 0;
    for (const InputGroup& group : *groups_) {
        if (group.name == name)
            return first;
        first += group.size;
    }
    groups_->push_back({name, size});
    return first;
}

int Inputs::count() const {
    int count = 0;
    for (const InputGroup& group : groups())
        count += group.size;
    return count;
}

Inputs::Inputs(const dungeon::Ruleset& ruleset, std::vector<InputGroup>& groups) : groups_(&groups) {
    if (ruleset.version < dungeon::newest_rules(ruleset.first_tier))
        older_rules = take(concat("rules ", ruleset.version), 1);
    for (std::size_t kind = 0; const dungeon::MonsterRow& row : ruleset.monsters)
        monsters[kind++] = take(concat("monster ", row.name), MonsterInputs::size);
    for (std::size_t kind = 0; const dungeon::GuardianRow& row : ruleset.guardians)
        guardians[kind++] = take(concat("guardian ", row.name), GuardianInputs::size);
    for (std::size_t spell = 0; const dungeon::SpellRow& row : ruleset.spells)
        spells[spell++] = take(concat("spell ", row.name), 1);
    for (const dungeon::Twist twist : ruleset.twists.all()) {
        const std::string_view name = ruleset.twists[twist].name;
        twists[static_cast<std::size_t>(twist)] = is_omen(twist)
                                                      ? take(concat("omen ", name), TwistInputs::size)
                                                      : take(concat("boon ", name), TwistInputs::sleeping);
    }
}

const Inputs& inputs_of(const dungeon::Ruleset& ruleset) {
    static std::map<std::string_view, std::vector<InputGroup>> groups_by_mode;
    static const auto all = [] {
        std::vector<std::pair<const dungeon::Ruleset*, Inputs>> each;
        for (const dungeon::Ruleset* set : dungeon::all_rulesets())
            each.emplace_back(set, Inputs{*set, groups_by_mode[set->mode]});
        return each;
    }();
    for (const auto& [set, inputs] : all)
        if (set == &ruleset)
            return inputs;
    throw Error("the bot knows only the rulesets that all_rulesets lists");
}

} // namespace brough::bot
