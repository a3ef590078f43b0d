#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace brough::store {

/// A repeated section is renamed into a table whose name begins with this character, so that TOML accepts it.
inline constexpr char filler_table = '#';

/// Rewrites as TOML a line that release 1.0.0 accepted but TOML does not. That is a line with bare words, a
/// list without brackets or commas, a comment after `;`, or a section that has been opened before.
std::optional<std::string> as_toml(std::string_view line, int number);

/// Quotes text as a TOML string. The text must hold no control character.
std::string toml_string(std::string_view text);

} // namespace brough::store
