#pragma once

#include "brough/core/text.hpp"

#include <stdexcept>

namespace brough {

/// A failure that the user should hear of, as one line that names the cause.
class Error : public std::runtime_error {
public:
    template <typename... Parts>
    explicit Error(std::string_view first, const Parts&... rest)
        : std::runtime_error(concat(first, rest...)) {}
};

/// The user asked for something that is not allowed. Nothing has failed.
class Refusal : public Error {
public:
    using Error::Error;
};

/// A wrong call or a wrong setting, which exits with status 2 instead of 1.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace brough
