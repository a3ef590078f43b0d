#include "brough/store/players.hpp"

#include "brough/core/unicode.hpp"
#include "brough/store/machine.hpp"

#include <algorithm>

namespace brough::store {
namespace {

using league::Player;

std::optional<Player> player_in(Statement rows) {
    if (!rows.next())
        return std::nullopt;
    Player player;
    rows.read_into(player.id, player.name);
    if (player.name.empty())
        player.name = league::removed_name;
    return player;
}

} // namespace

std::optional<Player> Players::find(const std::string& id) {
    if (const auto known = known_.find(id); known != known_.end())
        return known->second;
    if (id.empty())
        return std::nullopt;
    auto player = player_in(
        kept_->query("SELECT id, name FROM players WHERE id BETWEEN ?1 AND ?1 || '~' ORDER BY +number", id));
    if (player)
        known_.emplace(id, *player);
    return player;
}

std::optional<Player> Players::named(std::string_view name) const {
    return player_in(kept_->query("SELECT id, name FROM players WHERE folded = ?", folded(name)));
}

std::vector<Player> Players::all() const {
    std::vector<Player> players;
    for (Statement rows = kept_->query("SELECT id, name FROM players WHERE name NOT NULL"); rows.next();) {
        Player& player = players.emplace_back();
        rows.read_into(player.id, player.name);
    }
    return players;
}

std::optional<Player> Players::of_login(std::string_view login) {
    const auto given = kept_->first<std::string>("SELECT player FROM logins WHERE login = ?", folded(login));
    // A login was its player's first name, so it is in their id.
    const auto player = find(given.value_or(journal::short_id_for(login)));
    return player && named(player->name) == player ? player : named(login);
}

/// A name's short id is taken if the player who first had that name has since changed it.
Player Players::newcomer(const std::string& name) {
    std::string id = journal::short_id_for(name);
    while (find(id))
        id = journal::short_id_for(id);
    return {id, name};
}

Player Players::enrol(const std::string& name) {
    Player player;
    kept_->writing([&] {
        const auto known = named(name);
        player = known ? *known : insert(newcomer(name).id, name);
    });
    return player;
}

void Players::enrol_authors(const std::vector<journal::Summary>& runs) {
    std::vector<const journal::Header*> headers;
    for (const journal::Summary& run : runs)
        if (!find(id_of_player(run.header)))
            headers.push_back(&run.header);
    if (headers.empty())
        return;
    std::ranges::sort(headers, {}, [](const journal::Header* each) { return order_of(*each); });
    std::map<std::string, std::string> latest_names;
    for (const journal::Header* header : headers)
        latest_names[id_of_player(*header)] = header->player;
    // Whole ids go first, so that a short id finds the player whom it has become.
    std::ranges::stable_sort(headers, std::greater{}, [](const journal::Header* each) {
        return length(each->player_id) > journal::short_id_digits;
    });
    kept_->writing([&] {
        for (const journal::Header* header : headers) {
            const std::string id = id_of_player(*header);
            if (find(id))
                continue;
            const std::string& wanted = latest_names[id];
            std::string name = wanted;
            for (int number = 2; named(name); ++number)
                name = concat(clipped(wanted, 7), '-', number); // Seven characters are at most 28 bytes.
            insert(id, name);
        }
    });
}

Player Players::insert(std::string id, const std::string& name) {
    if (length(id) == journal::short_id_digits)
        id += hex(entropy(), 8);
    kept_->change("INSERT INTO players (id, name, folded) VALUES (?, ?, ?)", id, name, folded(name));
    return {id, name};
}

void Players::give_login(std::string_view login, const Player& player) const {
    kept_->change("INSERT OR REPLACE INTO logins VALUES (?, ?)", folded(login), player.id);
}

void Players::rename(const Player& player, const std::string& name) {
    known_.clear();
    kept_->writing([&] {
        if (const auto holder = named(name); holder && holder->id != player.id)
            throw Refusal("the name ", harmless(name), " is taken");
        kept_->change("UPDATE players SET name = ?, folded = ? WHERE id = ? AND name NOT NULL", name,
                      folded(name), player.id);
    });
}

void Players::remove(const Player& player) {
    known_.clear();
    kept_->writing([&] {
        kept_->change("UPDATE players SET name = NULL, folded = NULL WHERE id = ?", player.id);
        kept_->change("DELETE FROM logins WHERE player = ?", player.id);
    });
}

void Players::identify(journal::Header& header) {
    if (const auto player = find(id_of_player(header))) {
        header.player_id = player->id;
        header.player = player->name;
    }
    if (const auto rival = find(header.rival_id)) {
        header.rival_id = rival->id;
        header.rival = rival->name;
    }
}

} // namespace brough::store
