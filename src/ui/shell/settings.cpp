#include "brough/ui/shell/settings.hpp"

#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"

namespace brough::ui {
namespace {

std::string list_of(std::u32string_view keys) {
    std::vector<std::string> items;
    for (const char32_t key : keys)
        items.push_back(concat('"', to_utf8(key), '"'));
    return concat('[', join(items, ", "), ']');
}

} // namespace

std::string to_toml(const Settings& settings) {
    const auto flag = [](std::string_view name, bool on) {
        return concat(name, on ? " = true\n" : " = false\n");
    };
    std::string text =
        concat("theme = \"", name(settings.theme), "\"\n", flag("animation", settings.animation),
               flag("mouse", settings.mouse), flag("danger", settings.danger),
               flag("confirm", settings.confirm), "\n[keys]\n");
    for (const CommandRow& command : command_table())
        if (const std::u32string& keys = settings.keys.keys(command_named(command.name).value());
            to_utf8(keys) != command.keys)
            text += concat(command.name, " = ", list_of(keys), '\n');
    return text;
}

} // namespace brough::ui
