#include "brough/host/registry.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::host {
namespace {

using league::Player;

constexpr std::size_t longest_list = 64 << 10;
constexpr std::string_view usually_reserved = "root admin administrator operator moderator mod sysop staff "
                                              "someone system host brough bot computer you play";

void check_spelling(const std::string& name) {
    if (name.size() < 2 || name.size() > 12 || name.front() == '-' ||
        lower(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos)
        throw Refusal(
            "a name is 2 to 12 letters, digits, dashes or underscores, and does not begin with a dash");
    if (lower(name) == guest_name)
        throw Refusal("the name ", name, " is taken");
}

} // namespace

bool is_fingerprint(std::string_view text) {
    constexpr std::string_view prefix = "SHA256:";
    constexpr std::size_t digits = 43;
    return text.starts_with(prefix) && text.size() == prefix.size() + digits &&
           lower(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+/", prefix.size()) ==
               std::string::npos;
}

std::optional<Player> Registry::holder_of(std::string_view key) const {
    const store::Kept kept = folder_.kept();
    return store::Players{kept}.find(
        kept->first<std::string>("SELECT player FROM keys WHERE key = ?", key).value_or(""));
}

std::vector<std::string> Registry::keys_of(const Player& player) const {
    return folder_.kept()->all<std::string>("SELECT key FROM keys WHERE player = ? ORDER BY key", player.id);
}

std::vector<Registry::Member> Registry::members() const {
    const store::Kept kept = folder_.kept();
    std::vector<Member> members;
    store::Statement rows = kept->query(
        "SELECT name, (SELECT count(*) FROM keys WHERE player = id), "
        "EXISTS (SELECT 1 FROM keys JOIN bans USING (key) WHERE player = id), folded FROM players WHERE name "
        "NOT NULL "
        "UNION SELECT name, NULL, TRUE, lower(name) FROM bans WHERE key NOT IN (SELECT key FROM keys) "
        "AND lower(name) NOT IN (SELECT folded FROM keys JOIN bans USING (key) JOIN players ON id = player) "
        "ORDER BY 4");
    while (rows.next()) {
        Member& member = members.emplace_back();
        rows.read_into(member.name, member.keys, member.banned);
    }
    return members;
}

bool Registry::is_reserved(const std::string& name) const {
    const store::Path own = folder_.layout().root / "reserved";
    std::string words =
        concat(usually_reserved, ' ',
               without_bom(store::is_present(own) ? store::read_file(own, longest_list) : ""));
    std::ranges::replace_if(
        words, [](char c) { return !is_printable(c); }, ' ');
    return concat(' ', lower(words), ' ').find(concat(' ', lower(name), ' ')) != std::string::npos &&
           !name.empty();
}

void Registry::claim(std::string_view key, const std::string& name) const {
    const store::Kept kept = folder_.kept_for_writing();
    kept->writing([&] {
        if (holder_of(key)) // Another connection with this key has already chosen a name.
            return;
        if (is_reserved(name))
            throw Refusal("the name ", name, " is reserved");
        check_spelling(name);
        store::Players players{kept};
        if (players.named(name))
            throw Refusal("the name ", name, " is taken");
        attach(key, players.enrol(name));
    });
}

void Registry::rename(const Player& player, const std::string& name) const {
    check_spelling(name);
    const store::Kept kept = folder_.kept_for_writing();
    kept->writing([&] {
        store::Players{kept}.rename(player, name);
        kept->change("UPDATE bans SET name = ? WHERE key IN (SELECT key FROM keys WHERE player = ?)", name,
                     player.id);
    });
}

void Registry::attach(std::string_view key, const Player& player) const {
    const store::Kept kept = folder_.kept_for_writing();
    kept->writing([&] {
        const std::vector<std::string> keys = keys_of(player);
        if (length(keys) >= most_keys)
            throw Error(player.name, " has the limit of ", most_keys, " keys; drop one first");
        if (const auto holder = holder_of(key))
            throw Error("that key already belongs to ", holder->name);
        kept->change("INSERT INTO keys VALUES (?, ?)", key, player.id);
        if (std::ranges::any_of(keys, [&](const std::string& each) { return is_banned(each); }))
            ban(player);
    });
}

void Registry::drop(std::string_view key, const Player& player) const {
    const store::Kept kept = folder_.kept_for_writing();
    kept->writing([&] {
        if (kept->change("DELETE FROM keys WHERE key = ? AND player = ?", key, player.id) == 0)
            throw Error(quote(key), " is not one of the keys of ", player.name);
        if (keys_of(player).empty())
            throw Error("that is the only key of ", player.name, "; add another first");
    });
}

void Registry::disown(const Player& player) const {
    folder_.kept_for_writing()->change("DELETE FROM keys WHERE player = ?", player.id);
}

std::string Registry::issue_code(std::string_view key) const {
    constexpr std::string_view symbols = "0123456789abcdefghjkmnpqrstvwxyz";
    std::string code;
    std::uint64_t entropy = store::entropy();
    for (int count = 0; count < 12; ++count, entropy /= symbols.size())
        code += concat(count > 0 && count % 4 == 0 ? "." : "", symbols[entropy % symbols.size()]);
    folder_.kept_for_writing()->change(
        "INSERT OR REPLACE INTO codes SELECT player, ?, key, ? FROM keys WHERE key = ?", code, folder_.now(),
        key);
    return code;
}

void Registry::redeem(std::string_view key, std::string_view code) const {
    const store::Kept kept = folder_.kept_for_writing();
    const journal::Moment now = folder_.now();
    kept->writing([&] {
        kept->change("DELETE FROM guesses WHERE made <= ?", now - code_life);
        kept->change("DELETE FROM codes WHERE issued <= ?", now - code_life);
        if (kept->first<int>("SELECT count(*) FROM guesses WHERE key = ?", key) >= most_guesses)
            throw Error("this key has had its ", most_guesses, " tries at a code; wait ", code_life.count(),
                        " minutes");
        kept->change("INSERT INTO guesses VALUES (?, ?)", key, now);
    });
    kept->writing([&] {
        // A code is good only while the key that asked for it is still its player's.
        const auto issuer = kept->first<std::string>(
            "SELECT key FROM codes JOIN keys USING (key, player) WHERE code = ?", lower(code));
        if (!issuer)
            throw Error("that code is wrong, used or over ", code_life.count(), " minutes old");
        kept->change("DELETE FROM codes WHERE code = ?", lower(code));
        attach(key, holder_of(*issuer).value());
    });
}

bool Registry::is_banned(std::string_view key) const {
    return folder_.kept()->query("SELECT 1 FROM bans WHERE key = ?", key).next();
}

void Registry::ban(const Player& player) const {
    folder_.kept_for_writing()->change("INSERT OR REPLACE INTO bans SELECT key, ? FROM keys WHERE player = ?",
                                       player.name, player.id);
}

void Registry::unban(const std::string& name) const {
    if (folder_.kept()->change("DELETE FROM bans WHERE name = ? COLLATE NOCASE", name) == 0)
        throw Error(quote(name), " is not banned");
}

} // namespace brough::host
