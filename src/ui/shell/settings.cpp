#include "brough/ui/shell/settings.hpp"

#include "brough/core/unicode.hpp"

namespace brough::ui {

std::vector<Setting> changes_between(const Settings& before, const Settings& after) {
    std::vector<Setting> changes;
    if (after.theme != before.theme)
        changes.push_back({"theme", {std::string{name(after.theme)}}});
    if (after.rival != before.rival)
        changes.push_back({"rival", after.rival
                                        ? std::vector{after.rival == 0 ? "none" : concat(*after.rival)}
                                        : std::vector<std::string>{}});
    for (const auto& [name, on] :
         {std::pair{"animation", &Settings::animation}, std::pair{"mouse", &Settings::mouse},
          std::pair{"danger", &Settings::danger}, std::pair{"ghost", &Settings::ghost},
          std::pair{"confirm", &Settings::confirm}})
        if (after.*on != before.*on)
            changes.push_back({name, {after.*on ? "true" : "false"}});
    for (const Command command : bindable_commands) {
        if (after.keys.keys(command) == before.keys.keys(command))
            continue;
        Setting& change = changes.emplace_back(Setting{concat("keys.", row(command).name), {}});
        if (to_utf8(after.keys.keys(command)) != row(command).keys)
            for (const char32_t key : after.keys.keys(command))
                change.values.push_back(to_utf8(key));
    }
    return changes;
}

} // namespace brough::ui
