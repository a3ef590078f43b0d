#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace brough::store {

/// A repeated section is renamed into a table whose name begins with this character, so that TOML accepts it.
inline constexpr char filler_table = '#';

/// Rewrites as TOML a line as people type it, which TOML does not accept. That is a line with bare words, a
/// list without brackets or commas, a comment after `;`, or a section that has been opened before.
std::optional<std::string> as_toml(std::string_view line, int number);

} // namespace brough::store
