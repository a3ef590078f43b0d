#pragma once

#include "brough/core/names.hpp"
#include "brough/core/random.hpp"
#include "brough/journal/calendar.hpp"

#include <array>
#include <string>
#include <string_view>

namespace brough::journal {

inline constexpr int format_version = 1;

enum class Mode : std::uint8_t { dungeon, chase, duel };

constexpr auto names_of(Mode /*tag*/) {
    return std::array{"dungeon", "chase", "duel"};
}

/// Where a run's seed came from, which decides the boards that it is ranked on.
enum class Origin : std::uint8_t { random, chosen, daily };

constexpr auto names_of(Origin /*tag*/) {
    return std::array{"random", "chosen", "daily"};
}

/// Who drives the second tank in a duel.
enum class Opponent : std::uint8_t { easy, normal, hard, keyboard, visitor };

constexpr auto names_of(Opponent /*tag*/) {
    return std::array{"easy", "normal", "hard", "keyboard", "visitor"};
}

/// The rules that new runs of a game are played under.
int newest_rules(Mode mode);

/// All that is known of a run before its first action.
struct Header {
    Mode mode = Mode::dungeon;
    int rules = newest_rules(mode);
    Seed seed = 0;
    Origin origin = Origin::chosen;
    std::string day{}; ///< Of a daily.
    std::string player{};
    Opponent opponent = Opponent::normal; ///< In a duel.
    std::string rival{};                  ///< The opponent's name, if a visitor.
    std::string id{};
    Moment started{};

    /// True for a player's first attempt at a daily.
    bool is_ranked_daily() const;

    friend bool operator==(const Header&, const Header&) = default;
};

inline constexpr std::size_t longest_name = 32;

/// A name has 1 to 32 bytes, no control character, and no space at either end.
bool is_player_name(std::string_view text);

/// An id has 1 to 64 lower-case letters, digits and dashes, so it is safe as a file name.
bool is_run_id(std::string_view text);

/// The id of a player's ranked attempt at a daily. Being fixed, it can be taken only once.
std::string daily_id(std::string_view day, std::string_view player);

std::string to_text(const Header& header);

/// Gathers a header from its lines.
class HeaderReader {
public:
    /// Takes one trimmed line, and returns the header after its last. Throws Error on a bad line.
    std::optional<Header> read(std::string_view line);
    bool begun() const { return begun_; }

private:
    void read_field(std::string_view key, std::string_view value);
    void check_complete() const;

    Header header_;
    bool begun_ = false;
    std::string keys_seen_ = " ";
};

/// A line's first word, in lower case, and the rest.
struct Words {
    std::string first;
    std::string_view rest;
};

Words split_first_word(std::string_view line);

} // namespace brough::journal
