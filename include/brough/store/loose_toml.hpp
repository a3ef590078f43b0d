#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace brough::store {

/// Begins the name of a table that is not the user's, and only keeps a repeated section apart.
inline constexpr char filler_table = '#';

/// The TOML for a line that is not TOML, but that release 1.0.0 read rightly: one with bare words, a list
/// without brackets or commas, a comment after `;`, or a section that has been opened before.
std::optional<std::string> tightened(std::string_view line, int number);

/// Text as a TOML string. It must hold no control character.
std::string toml_string(std::string_view text);

} // namespace brough::store
