#pragma once

#include "brough/journal/calendar.hpp"
#include "brough/store/file.hpp"

#include <optional>
#include <string>
#include <vector>

namespace brough::host {

inline constexpr std::string_view guest_name = "guest";
inline constexpr int most_keys = 10; ///< This is the limit for one name.
inline constexpr std::chrono::minutes code_life{10};
inline constexpr int most_guesses = 5; ///< This is the limit for one key, within the life of a code.

/// The host's names, keys and bans. A key is identified by its ssh fingerprint. Failures throw Error.
class Registry {
public:
    explicit Registry(store::Path root) : root_(std::move(root)) {}

    std::optional<std::string> name_of(std::string_view key) const;
    bool is_taken(const std::string& name) const;
    /// True for a name that only the operator can give.
    bool is_reserved(const std::string& name) const;
    /// Looks a name up in any letter case, and returns it as its player spells it.
    std::string spelling_of(const std::string& name) const;
    std::vector<std::string> keys_of(const std::string& name) const;

    struct Member {
        std::string name;
        int keys = 0; ///< It is 0 for a banned player who has been removed.
        bool banned = false;
    };
    /// Returns everyone who has a key or a ban, in alphabetical order.
    std::vector<Member> members() const;

    /// Gives a name to a new visitor's key. The name must be valid, free and not reserved.
    void claim(std::string_view key, const std::string& name) const;
    /// Adds a key to a name.
    void attach(std::string_view key, const std::string& name) const;
    /// Removes a key from a name, unless it is the name's last key.
    void drop(std::string_view key, const std::string& name) const;

    /// Returns a code with which one more key can join the name of `key`. It replaces any earlier code.
    std::string issue_code(std::string_view key, std::uint64_t entropy) const;
    /// A code has dots in it, and a name cannot.
    static bool looks_like_code(std::string_view text) { return text.find('.') != std::string_view::npos; }
    void redeem(std::string_view key, std::string_view code, journal::Moment now) const;

    /// A ban is on keys, so it outlasts the removal of their name.
    bool is_banned(std::string_view key) const;
    void ban(const std::string& name) const;
    void unban(const std::string& name) const;

    /// Moves a player's keys and bans to a free name. The old one stays taken until it is released.
    void rename(const std::string& from, const std::string& to) const;
    /// Removes all of a name's keys. The name stays taken until it is released.
    void disown(const std::string& name) const;
    void release(const std::string& name) const;

private:
    /// Returns the path of a key's file in one of the folders that are indexed by key.
    store::Path entry_for(std::string_view folder, std::string_view key) const;
    std::vector<std::string> keys_in(std::string_view folder, const std::string& name) const;
    void reserve(std::string_view key, const std::string& name) const;
    void count_guess(std::string_view key, journal::Moment now) const;

    store::Path root_;
};

/// These turn a key into a file name and back. Fingerprints are base64, which may hold a slash.
std::string file_for_key(std::string_view key);
std::string key_in_file(std::string_view file);
bool is_fingerprint(std::string_view text);

} // namespace brough::host
