// What a screen is given when something happens, and what it answers.
#pragma once

#include "brough/ui/shell/hold_filter.hpp"
#include "brough/ui/shell/settings.hpp"

#include <concepts>
#include <functional>
#include <memory>

namespace brough::ui {

struct Input {
    Key key;
    Command command;
    int presses = 1;       ///< How many times in a row this command has come.
    bool held = false;     ///< The timing shows that the keyboard is repeating a held key.
    bool blind = false;    ///< The key was typed before the player could have seen what is on the screen.
    bool followed = false; ///< The key is an Enter with more text right behind it, as in a paste.
};

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// What to print when the program ends, once the terminal is restored.
struct Farewell {
    std::string text{}; ///< If several screens leave a farewell, the last one's text is printed.
    /// Set if something could not be saved. Each call tries again, and returns what to tell the player if it
    /// still fails, or nothing once it has worked.
    std::function<std::string()> save_again{};
};

/// A screen's answer to a key, a timer or a job, which says what the App should do next.
struct Next {
    enum class Move : std::uint8_t { stay, open, replace, close, menu, quit };

    Move move = Move::stay;
    ScreenPtr screen{};
    HoldFilter::Guard guard{};          ///< If it is firm, keys that were typed ahead are dropped too.
    std::optional<Settings> settings{}; ///< New settings to use from now on, and to save.
    bool needs_a_look = false; ///< The keys have new meanings, so those of the next instant are blind.
    std::string farewell{};    ///< What to print after quitting.
};

Next stay();
Next close();
Next open(ScreenPtr screen);
Next replace(ScreenPtr screen);
Next to_menu();
Next quit();
/// Marks an answer that asks the player something or shows them hurt, so that held and typed-ahead keys stop
/// there.
Next interrupting(Next next, bool startles = true);

/// What a screen does about an event. The function may leave the event out of its parameters, and it may
/// return nothing, which means to stay.
template <typename... Event>
class Reaction {
public:
    template <typename Function>
    requires(!std::same_as<Function, Reaction>) Reaction(Function function)
        : function_([function = std::move(function)]([[maybe_unused]] const Event&... event) {
              if constexpr (std::invocable<const Function&, const Event&...>)
                  return answer(function, event...);
              else
                  return answer(function);
          }) {}

    Next operator()(const Event&... event) const { return function_(event...); }

private:
    template <typename Function, typename... Arguments>
    static Next answer(const Function& function, const Arguments&... arguments) {
        if constexpr (std::is_void_v<std::invoke_result_t<const Function&, const Arguments&...>>) {
            function(arguments...);
            return stay();
        } else {
            return function(arguments...);
        }
    }

    std::function<Next(const Event&...)> function_;
};

} // namespace brough::ui
