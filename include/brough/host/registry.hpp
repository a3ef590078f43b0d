#pragma once

#include "brough/store/folder.hpp"

#include <optional>
#include <string>
#include <vector>

namespace brough::host {

inline constexpr std::string_view guest_name = "guest";
inline constexpr int most_keys = 10; ///< This is the limit for one player.
inline constexpr std::chrono::minutes code_life{10};
inline constexpr int most_guesses = 5; ///< This is the limit for one key, within the life of a code.

/// A host's rules for names, keys and bans. A key is identified by its ssh fingerprint. Each change is one
/// transaction, and failures throw Error.
class Registry {
public:
    explicit Registry(store::Folder& folder) : folder_(folder) {}

    std::optional<league::Player> holder_of(std::string_view key) const;
    std::vector<std::string> keys_of(const league::Player& player) const;
    /// True for a name that only the operator can give.
    bool is_reserved(const std::string& name) const;

    struct Member {
        std::string name;
        std::optional<int> keys; ///< It is empty for a banned player who has been removed.
        bool banned = false;
    };
    /// Returns everyone who has a name or a ban, in alphabetical order.
    std::vector<Member> members() const;

    /// Makes a player for a new visitor's key. The name must be valid, free and not reserved.
    void claim(std::string_view key, const std::string& name) const;
    void rename(const league::Player& player, const std::string& name) const;
    void attach(std::string_view key, const league::Player& player) const;
    /// Takes a key from a player, unless it is their last.
    void drop(std::string_view key, const league::Player& player) const;
    /// Takes all of a player's keys away. Their name stays taken.
    void disown(const league::Player& player) const;

    /// Returns a code with which one more key can join the player who has `key`. It replaces any earlier
    /// code.
    std::string issue_code(std::string_view key) const;
    /// A code has dots in it, and a name cannot.
    static bool looks_like_code(std::string_view text) { return text.find('.') != std::string_view::npos; }
    void redeem(std::string_view key, std::string_view code) const;

    /// A ban is on keys, so it outlasts the removal of their player.
    bool is_banned(std::string_view key) const;
    void ban(const league::Player& player) const;
    void unban(const std::string& name) const;

private:
    store::Folder& folder_;
};

bool is_fingerprint(std::string_view text);

} // namespace brough::host
