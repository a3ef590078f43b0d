#pragma once

#include "brough/core/game_seed.hpp"
#include "brough/core/names.hpp"
#include "brough/journal/calendar.hpp"
#include "brough/journal/games.hpp"

#include <array>
#include <string>
#include <string_view>

namespace brough::journal {

inline constexpr int format_version = 4;

/// Where a run's seed came from.
enum class Origin : std::uint8_t { random, chosen, daily, contest };

constexpr auto names_of(Origin /*tag*/) {
    return std::array{"random", "chosen", "daily", "race"};
}

/// Who drives the second tank in a duel.
enum class Opponent : std::uint8_t { easy, normal, hard, keyboard, visitor };

constexpr auto names_of(Opponent /*tag*/) {
    return std::array{"easy", "normal", "hard", "keyboard", "visitor"};
}

/// A computer rival, with the rating that it had when it was raced.
struct Computer {
    int number;
    int rating;
    bool is_near = true; ///< It was near enough to the player's rating for a race to be rated.

    friend bool operator==(Computer, Computer) = default;
};

/// All that is known of a run before its first action.
struct Header {
    Mode mode = Mode::dungeon;
    int tier = 0; ///< The tier of the gauntlet, or 0 for any other run.
    int rules = newest_rules(mode, tier);
    GameSeed seed{};
    Origin origin = Origin::chosen;
    std::string day{};     ///< The date, if the run is a daily.
    std::string contest{}; ///< The id of the race between a host's visitors, if the run is part of one.
    std::string player{};
    std::string player_id{};              ///< Before format 4 there was none; see `id_of_player`.
    Opponent opponent = Opponent::normal; ///< Only a duel uses this.
    std::string rival{};    ///< The name of the other side in a race, or in a duel with a visitor.
    std::string rival_id{}; ///< It is set if the rival is a player who keeps their runs in the same folder.
    std::optional<Computer> computer{}; ///< It is set if the rival in a race is not a person.
    int side = 1;                       ///< The player's tank, 1 or 2.
    std::string id{};
    Moment started{};
    Moment order{}; ///< It is set if the clock has gone back since the player's last run; see `order_of`.

    friend bool operator==(const Header&, const Header&) = default;
};

inline constexpr std::size_t longest_name = 32;
/// A journal's header always fits in this many bytes.
inline constexpr std::size_t longest_header = 1024;

/// A name has 1 to 32 bytes, no control character, and no space at either end.
bool is_player_name(std::string_view text);

/// A player's id is a short id, which comes from their first name, and then some random digits. So journals
/// that have only a name still find their player, and namesakes on two machines are told apart.
inline constexpr int short_id_digits = 12;

/// Returns the short id of the first player to have had a name.
std::string short_id_for(std::string_view name);
std::string short_id_in(std::string_view player_id);
/// Returns the id of a run's player, or the short id if the header has only a name.
std::string id_of_player(const Header& header);

/// Returns a run's place among its player's runs. It is the time of the start, or just after their last run
/// if the clock says otherwise.
Moment order_of(const Header& header);

/// Parses a seed as a player types it. Throws UsageError if it is not one.
GameSeed seed_in(std::string_view text);
/// An id has 1 to 64 lower-case letters, digits and dashes, so it is safe as a file name.
bool is_run_id(std::string_view text);

std::string to_text(const Header& header);

/// Returns a journal with the names of `header` in place of its own. Nothing else in it changes.
std::string with_names(std::string_view journal, const Header& header);

/// Gathers a header from its lines.
class HeaderReader {
public:
    /// Takes one trimmed line, and returns the header once it is complete. Throws Error, which names the
    /// line, if any line was bad.
    std::optional<Header> read(std::string_view line, int number);
    /// Throws the Error for a journal that ends before its header does.
    [[noreturn]] void fail_incomplete() const;
    bool begun() const { return begun_; }

private:
    void read_field(std::string_view key, std::string_view value);
    void check_complete() const;
    bool has_seen(std::string_view key) const;

    Header header_;
    bool begun_ = false;
    int format_ = 0;
    /// The first fault. It is held back until the version is known, because a newer version may have new
    /// lines.
    std::string fault_;
    std::string keys_seen_ = " ";
};

/// A line's first word, in lower case, and the rest.
struct Words {
    std::string first;
    std::string_view rest;
};

Words split_first_word(std::string_view line);

} // namespace brough::journal
