#include "brough/engine/position_json.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/dungeon/picture.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <nlohmann/json.hpp>

namespace brough::engine {
namespace {

using namespace dungeon;

Json json_of(Point tile) {
    return {tile.x, tile.y};
}

Json json_of(Health health) {
    return health.has_half() ? Json(health.halves / 2.0) : Json(health.halves / 2);
}

template <typename Twists>
Json twist_names(const Twists& twists, const Rules& rules) {
    Json names = Json::array();
    for (const Twist twist : twists)
        names.push_back(rules.row(twist).name);
    return names;
}

/// A value in a request, with its path, so that error messages can name it.
class Field {
public:
    Field(const Json& json, std::string path) : json_(json), path_(std::move(path)) {}

    Field operator[](const char* key) const {
        expect(json_.is_object(), "an object");
        if (!json_.contains(key))
            throw Error(path_, '.', key, " is missing");
        return {json_[key], concat(path_, '.', key)};
    }

    std::vector<Field> items(int most) const {
        expect(json_.is_array() && length(json_) <= most, concat("a list of at most ", most));
        std::vector<Field> fields;
        for (const Json& item : json_)
            fields.emplace_back(item, concat(path_, '[', fields.size(), ']'));
        return fields;
    }

    bool has(const char* key) const {
        expect(json_.is_object(), "an object");
        return json_.contains(key);
    }
    bool is_null() const { return json_.is_null(); }
    int integer() const { return whole_number(1, "a whole number"); }
    Health health() const { return {whole_number(2, "a multiple of 0.5")}; }

    bool boolean() const {
        expect(json_.is_boolean(), "true or false");
        return json_.get<bool>();
    }

    std::string text() const {
        expect(json_.is_string(), "a string");
        return json_.get<std::string>();
    }

    Point tile() const {
        expect(json_.is_array() && json_.size() == 2, "[x, y]");
        const auto parts = items(2);
        return {parts[0].integer(), parts[1].integer()};
    }

    /// Reads a string, and returns what `lookup` finds for it.
    template <typename Lookup>
    auto one_of(Lookup lookup, std::string_view what) const {
        const auto found = lookup(text());
        expect(found.has_value(), concat(what, ", not ", quote(text())));
        return found.value();
    }

private:
    void expect(bool holds, std::string_view what) const {
        if (!holds)
            throw Error(path_, " must be ", what);
    }

    int whole_number(int scale, std::string_view what) const {
        expect(json_.is_number(), what);
        const double scaled = json_.get<double>() * scale;
        expect(scaled == std::floor(scaled), what);
        return static_cast<int>(std::clamp(scaled, -1e9, 1e9)); // A clamped value is still rejected later.
    }

    const Json& json_;
    std::string path_;
};

/// Returns a function that looks a name up in one of a ruleset's tables.
template <typename Lookup>
auto names_in(const Rules& rules, Lookup lookup) {
    return std::bind_front(lookup, rules.set);
}

Player player_from(const Field& json, const Rules& rules) {
    const auto direction = [](std::string_view text) {
        return text.size() == 1 ? direction_lettered(text[0]) : std::nullopt;
    };
    Player player{.at = json["at"].tile(),
                  .hp = json["hp"].health(),
                  .facing = json["facing"].one_of(direction, "n, e, s or w"),
                  .power = json["power"].boolean(),
                  .shield = json["shield"].integer(),
                  .spells = {}};
    for (const Field& slot : json["spells"].items(max_slots))
        player.spells.push_back(
            slot.is_null() ? std::nullopt
                           : std::optional{slot.one_of(names_in(rules, &Ruleset::spell_named), "a spell")});
    return player;
}

/// Reads the gauntlet's keys. They are optional, because a position of the classic dungeon needs none of
/// them.
void read_gauntlet(const Field& root, Position& position) {
    const auto twists = [&](const char* key, int most) {
        std::vector<Twist> list;
        for (const Field& item : root.has(key) ? root[key].items(most) : std::vector<Field>{})
            list.push_back(item.one_of(names_in(position.rules, &Ruleset::twist_named),
                                       concat("an omen or a boon that tier ", position.rules.tier,
                                              " has in rules ", position.rules.set->version)));
        return list;
    };
    for (const Twist omen : twists("omens", TwistSet::capacity)) {
        const std::string name{position.rules.row(omen).name};
        const int level =
            root.has("wakes") && root["wakes"].has(name.c_str()) ? root["wakes"][name.c_str()].integer() : 1;
        if (level < 1 || level > last_level)
            throw Error("load.wakes.", name, " must be from 1 to ", last_level);
        position.rules.add_omen(omen, level);
    }
    for (const Twist boon : twists("boons", TwistSet::capacity))
        position.rules.boons.insert(boon);
    for (const Twist twist : twists("spent", TwistSet::capacity))
        position.spent.insert(twist);
    for (const Twist boon : twists("offer", boons_offered))
        position.offer.push_back(boon);
}

/// Reads the keys of a ruleset with guardians, all of which are optional.
void read_guardians_rules(const Field& root, Position& position) {
    const Rules& rules = position.rules;
    const auto items = [&](const char* key, int most) {
        return root.has(key) ? root[key].items(most) : std::vector<Field>{};
    };
    for (const Field& price : items("prices", boons_offered + 1))
        if (!price.is_null())
            position.prices.push_back(
                price.one_of(names_in(rules, &Ruleset::twist_named), "an omen or null"));
    for (const Field& item : items("marked", TileSet::inner().size())) {
        if (!board_size.holds(item.tile()) || !TileSet::inner().contains(item.tile()))
            throw Error("load.marked must hold only tiles inside the outer wall");
        position.marked.insert(item.tile());
    }
    position.spare_gold =
        root.has("spare_gold") ? root["spare_gold"].integer() : rules.set->scoring.made_gold.value_or(0);
    if (const Monster* guardian = position.guardian())
        position.rules.guardian = guardian->kind;
    else if (root.has("guardian") && !root["guardian"].is_null())
        position.rules.guardian =
            root["guardian"].one_of(names_in(rules, &Ruleset::monster_named), "a monster");
}

/// Writes the keys that only a ruleset with guardians has.
Json guardians_rules(const Position& position) {
    const Rules& rules = position.rules;
    Json prices = twist_names(position.prices, rules);
    while (!position.offer.empty() && length(prices) <= boons_offered)
        prices.push_back(nullptr);
    Json marked = Json::array();
    for (const Point tile : position.marked)
        marked.push_back(json_of(tile));
    return {{"prices", prices},
            {"guardian", rules.guardian ? Json(rules.row(*rules.guardian).name) : Json()},
            {"marked", marked},
            {"spare_gold", position.spare_gold}};
}

Monster monster_from(const Field& json, const Rules& rules) {
    return {.kind = json["kind"].one_of(names_in(rules, &Ruleset::monster_named), "a monster"),
            .at = json["at"].tile(),
            .hp = json["hp"].health(),
            .stunned = json["stunned"].boolean(),
            .guardian = json.has("guardian") && json["guardian"].boolean(),
            .arriving = json["arriving"].integer()};
}

} // namespace

Json to_json(const Position& position) {
    const Player& player = position.player;
    const Rules& rules = position.rules;
    Json spells = Json::array();
    for (const auto slot : player.spells)
        spells.push_back(slot ? Json(rules.row(*slot).name) : Json());
    Json monsters = Json::array();
    for (const Monster& monster : position.monsters) {
        monsters.push_back({{"kind", rules.row(monster.kind).name},
                            {"at", json_of(monster.at)},
                            {"hp", json_of(monster.hp)},
                            {"stunned", monster.stunned},
                            {"arriving", monster.arriving}});
        if (monster.guardian)
            monsters.back()["guardian"] = true;
        if (monster.guardian && rules.set->guardian_ends_run)
            monsters.back()["phase"] = position.guardian_phase;
    }
    Json wakes = Json::object();
    for (const Twist omen : position.rules.omens())
        wakes[std::string{rules.row(omen).name}] = position.rules.waking_of(omen);
    Json json{{"status", name(position.status)},
              {"level", position.level},
              {"score", position.score},
              {"spawn_in", position.spawn_in},
              {"spawn_gap", position.spawn_gap},
              {"map", map_rows(position)},
              {"player",
               {{"at", json_of(player.at)},
                {"hp", json_of(player.hp)},
                {"facing", concat(letter(player.facing))},
                {"power", player.power},
                {"shield", player.shield},
                {"spells", spells}}},
              {"monsters", monsters},
              {"rules", rules.set->version},
              {"tier", position.rules.tier},
              {"omens", twist_names(rules.omens(), rules)},
              {"wakes", wakes},
              {"boons", twist_names(rules.boons, rules)},
              {"spent", twist_names(position.spent, rules)},
              {"offer", twist_names(position.offer, rules)}};
    if (rules.set->has_guardians())
        json.update(guardians_rules(position));
    return json;
}

Json to_json(const Event& event, const Rules& rules) {
    Json json{{"event", name(event.kind)}, {"at", json_of(event.at)}};
    if (event.from != Point{})
        json["from"] = json_of(event.from);
    if (event.who != Actor{})
        json["who"] = name(event.who, rules);
    if (event.what != Actor{})
        json["what"] = name(event.what, rules);
    if (event.amount.any())
        json["amount"] = json_of(event.amount);
    return json;
}

Position position_from(const Json& json) {
    const Field root{json, "load"};
    Position position;
    position.rules = rules_for(root.has("tier") ? root["tier"].integer() : 0,
                               root.has("rules") ? std::optional{root["rules"].integer()} : std::nullopt);
    position.status = root["status"].one_of(named<Status>, "playing, won or dead");
    position.level = root["level"].integer();
    position.score = root["score"].integer();
    position.spawn_in = root["spawn_in"].integer();
    position.spawn_gap = root["spawn_gap"].integer();
    std::vector<std::string> rows;
    for (const Field& row : root["map"].items(board_size.height))
        rows.push_back(row.text());
    read_map(position, rows);
    read_gauntlet(root, position);
    position.player = player_from(root["player"], position.rules);
    for (const Field& monster : root["monsters"].items(TileSet::inner().size())) {
        position.monsters.push_back(monster_from(monster, position.rules));
        if (monster.has("phase"))
            position.guardian_phase = monster["phase"].integer();
    }
    read_guardians_rules(root, position);
    if (position.ends_with_guardian() && position.status == Status::won)
        position.guardian_phase = 2;
    if (const auto fault = find_fault(position))
        throw Error("impossible position: ", *fault);
    return position;
}

std::string to_line(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

} // namespace brough::engine
