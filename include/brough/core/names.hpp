#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace brough {

/// An enum gets its text form from an array of names in the same order, which is returned by a
/// `names_of(Enum)` declared beside it.
template <typename Enum>
concept Named = requires(Enum value) {
    names_of(value);
};

template <Named Enum>
constexpr std::string_view name(Enum value) {
    return names_of(value)[static_cast<std::size_t>(value)];
}

template <Named Enum>
constexpr std::optional<Enum> named(std::string_view text) {
    constexpr auto names = names_of(Enum{});
    for (std::size_t index = 0; index < names.size(); ++index)
        if (names[index] == text)
            return static_cast<Enum>(index);
    return std::nullopt;
}

/// Returns the enumerator that is `steps` places further on, wrapping at either end.
template <Named Enum>
constexpr Enum cycled(Enum value, int steps) {
    constexpr int count = static_cast<int>(names_of(Enum{}).size());
    return static_cast<Enum>((static_cast<int>(value) + steps + count) % count);
}

} // namespace brough
