#include "brough/store/loose_toml.hpp"

#include "brough/core/text.hpp"

#include <iomanip>
#include <sstream>

namespace brough::store {
namespace {

/// A word processor makes these of straight quotes. Alone, one may be a key that is being bound.
bool starts_with_curly_quote(std::string_view value) {
    return cells_in(value) > 1 && (value.starts_with("\u2018") || value.starts_with("\u201c"));
}

/// Takes one value, quoted or bare, off the front of some text, and gives it as a TOML string.
std::optional<std::string> take_value(std::string_view& text, std::string_view ends) {
    const bool quoted = text.front() == '"' || text.front() == '\'';
    const std::string_view value =
        text.substr(0, quoted ? text.find(text.front(), 1) + 1 : text.find_first_of(ends));
    text.remove_prefix(value.size());
    const bool runs_on = !text.empty() && ends.find(text.front()) == std::string_view::npos;
    if (value.empty() || runs_on ||
        (!quoted && (value.ends_with('"') || value.starts_with('{') || starts_with_curly_quote(value))))
        return std::nullopt;
    return quoted ? std::string{value} : (std::ostringstream{} << std::quoted(value)).str();
}

/// Parses the values on the right of an `=`. It returns none if a quote or a bracket is left open.
std::vector<std::string> loose_values(std::string_view text) {
    const bool bracketed = text.starts_with('[');
    std::vector<std::string> values;
    for (text.remove_prefix(bracketed ? 1 : 0);;) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t,"), text.size()));
        const bool closes = bracketed && text.starts_with(']');
        if (const std::string_view rest = trim(text.substr(closes ? 1 : 0));
            rest.empty() || rest.front() == '#')
            return bracketed == closes ? values : std::vector<std::string>{};
        const auto value = take_value(text, bracketed ? " \t,#]" : " \t,#");
        if (!value)
            return {};
        values.push_back(*value);
    }
}

} // namespace

std::optional<std::string> as_toml(std::string_view line, int number) {
    line = trim(line);
    if (line.starts_with(';'))
        return "";
    if (line.starts_with('[') && !line.starts_with("[\""))
        return concat("[\"", filler_table, number, "\".", line.substr(1));
    const std::size_t equals = line.find('=');
    const std::vector<std::string> values = equals == std::string_view::npos
                                                ? std::vector<std::string>{}
                                                : loose_values(trim(line.substr(equals + 1)));
    if (values.empty())
        return std::nullopt;
    std::string rewritten = concat(line.substr(0, equals), "= [", join(values, ", "), ']');
    return rewritten == line ? std::nullopt : std::optional{rewritten};
}

} // namespace brough::store
