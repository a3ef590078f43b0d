// This is the only file that includes toml++.

#include "brough/store/settings_file.hpp"

#include "brough/core/unicode.hpp"
#include "brough/store/loose_toml.hpp"

#include <algorithm>
#include <utility>

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace brough::store {
namespace {

constexpr std::size_t largest_settings_file = 64 << 10;
constexpr std::size_t most_dots = 1000; ///< The limit is for one line, since each dot may nest a table.
constexpr int most_loose_lines = 100;   ///< Each line that must be rewritten costs another parse.

using TextLines = std::vector<std::string>;

TextLines lines_of(std::string_view bytes) {
    if (bytes.find('\0') != std::string_view::npos)
        throw Error("line 1: it is not plain text; save it as UTF-8");
    TextLines lines(1);
    // A byte that is not UTF-8 does no harm in a comment, so it is refused only in a value.
    for (char before = 0; const char byte : to_utf8(characters_of(without_bom(bytes)))) {
        if (byte == '\r' || (byte == '\n' && before != '\r'))
            lines.emplace_back();
        else if (byte != '\n')
            lines.back() += byte;
        before = byte;
    }
    for (int number = 1; const std::string& line : lines) {
        if (!trim(line).starts_with('#') && std::cmp_greater(std::ranges::count(line, '.'), most_dots))
            throw Error("line ", number, ": it is over the limit of ", most_dots, " dots on a line");
        ++number;
    }
    return lines;
}

/// A line is rewritten only if the TOML parser stops at it, so a valid file always means what TOML says.
toml::table parse_toml(TextLines& lines) {
    for (int loose = 0;; ++loose) {
        try {
            return toml::parse(join(lines, "\n") + '\n');
        } catch (const toml::parse_error& error) {
            const int number = std::clamp(static_cast<int>(error.source().begin.line), 1, length(lines));
            std::string& line = lines[static_cast<std::size_t>(number - 1)];
            const auto rewritten = as_toml(line, number);
            if (rewritten && loose == most_loose_lines)
                throw Error("line ", number, ": it is over the limit of ", most_loose_lines,
                            " lines that are not TOML");
            if (!rewritten && line.find_first_of("=[]\"'") == std::string::npos && !trim(line).empty())
                throw Error("line ", number, ": ", quote(trim(line)), " is not of the form name = value");
            if (!rewritten &&
                (std::ranges::count(line, '"') % 2 != 0) != (std::ranges::count(line, '\'') % 2 != 0))
                throw Error("line ", number, ": a quote is not closed");
            if (!rewritten)
                throw Error("line ", number, ": ", error.description());
            line = *rewritten;
        }
    }
}

std::string source_of(const toml::node& node, const TextLines& lines) {
    const toml::source_region& region = node.source();
    return to_utf8(characters_of(lines.at(region.begin.line - 1))
                       .substr(region.begin.column - 1, region.end.column - region.begin.column));
}

std::string text_in(const toml::node& node, const TextLines& lines) {
    if (!node.is_value())
        throw Error("line ", node.source().begin.line, ": a list may hold only plain values");
    if (const auto* number = node.as_integer())
        return concat(number->get());
    std::string text = node.is_string() ? node.as_string()->get() : source_of(node, lines);
    if (text.find(to_utf8(replacement_character)) != std::string::npos)
        throw Error("line ", node.source().begin.line, ": it is not UTF-8; save it as that");
    return text;
}

void gather(const toml::table& table, const std::string& section, const TextLines& lines,
            std::vector<Setting>& settings) {
    for (const auto& [key, node] : table) {
        Setting setting{section + lower(key.str()), {}, "", static_cast<int>(key.source().begin.line)};
        std::ranges::replace(setting.name, '_', '-');
        if (const auto* inner = node.as_table()) {
            const bool is_top = setting.name.starts_with(filler_table) || setting.name == "default";
            gather(*inner, is_top ? "" : setting.name + '.', lines, settings);
            continue;
        }
        if (const auto* list = node.as_array())
            for (const toml::node& item : *list)
                setting.values.push_back(text_in(item, lines));
        else
            setting.values = {text_in(node, lines)};
        setting.spelled = node.is_integer() ? source_of(node, lines) : "";
        settings.push_back(setting);
    }
}

std::string line_for(std::string_view name, const std::vector<std::string>& values, bool as_list) {
    std::vector<std::string> items;
    items.reserve(values.size());
    for (const std::string& value : values)
        items.push_back(value == "true" || value == "false" ? value : toml_string(value));
    return concat(name, as_list ? " = [" : " = ", join(items, ", "), as_list ? "]\n" : "\n");
}

} // namespace

std::vector<Setting> read_settings(const Path& path) {
    const std::string bytes = read_file(path, largest_settings_file);
    std::vector<Setting> settings;
    try {
        TextLines lines = lines_of(bytes);
        gather(parse_toml(lines), "", lines, settings);
        std::ranges::stable_sort(settings, {}, &Setting::line);
        for (const Setting& setting : settings)
            if (const auto first = std::ranges::find(settings, setting.name, &Setting::name);
                &*first != &setting)
                throw Error("line ", setting.line, ": ", setting.name, " is already set on line ",
                            first->line);
    } catch (const Error& error) {
        throw Error(path.string(), ", ", error.what());
    }
    return settings;
}

void update_settings(const Path& path, const std::vector<Setting>& changes) {
    std::vector<Setting> settings;
    try {
        settings = is_present(path) ? read_settings(path) : settings;
    } catch (const Error&) {
        std::error_code ignored;
        std::filesystem::rename(path, path.string() + ".damaged", ignored);
    }
    for (const Setting& change : changes) {
        std::erase_if(settings, [&](const Setting& old) { return old.name == change.name; });
        if (!change.values.empty())
            settings.push_back(change);
    }
    constexpr std::string_view in_keys = "keys.";
    std::string top;
    std::string keys;
    for (const Setting& setting : settings) {
        if (setting.name.starts_with(in_keys))
            keys += line_for(setting.name.substr(in_keys.size()), setting.values, true);
        else
            top += line_for(setting.name, setting.values, setting.values.size() != 1);
    }
    replace_file(path, concat(top, keys.empty() ? "" : "\n[keys]\n", keys));
}

} // namespace brough::store
