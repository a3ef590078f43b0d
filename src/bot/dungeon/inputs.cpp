#include "brough/bot/dungeon/inputs.hpp"

namespace brough::bot {
namespace {

/// The inputs of every version of one mode. The versions share a network, and so one list of groups.
class ModeInputs {
public:
    explicit ModeInputs(int tier) {
        for (const dungeon::Ruleset* set : dungeon::rulesets_of(tier))
            versions_.emplace_back(*set, groups_);
    }
    ModeInputs(const ModeInputs&) = delete;

    const Inputs& of(const dungeon::Ruleset& ruleset) const {
        return versions_.at(static_cast<std::size_t>(ruleset.version) - 1);
    }

private:
    std::vector<InputGroup> groups_;
    std::vector<Inputs> versions_;
};

} // namespace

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
    if (ruleset.first_tier == 0) {
        static const ModeInputs classic{0};
        return classic.of(ruleset);
    }
    static const ModeInputs gauntlet{1};
    return gauntlet.of(ruleset);
}

} // namespace brough::bot
