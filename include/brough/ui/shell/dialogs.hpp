// Small screens that any other may open.
#pragma once

#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// Shows an error message as a sentence.
ScreenPtr notice_screen(const Context& context, std::string_view text);
/// Opens a page of text, scrolled to its end.
ScreenPtr messages_screen(const Context& context, view::Lines messages);
/// Opens a page of text at its start.
ScreenPtr text_screen(const Context& context, std::string heading, view::Lines lines);

/// Lists the keys of the screen under it, and passes any of them down to that screen.
ScreenPtr keys_screen(const Context& context, const view::KeyHints& hints);

/// A question that is answered by typing.
struct Prompt {
    std::string question;
    std::string what; ///< The noun for the answer, such as "name".
    std::string aside{};
    /// It is given the answer without surrounding spaces. If it throws Error, the question is asked again.
    std::function<Next(const std::string&)> take;
    std::size_t longest = 64; ///< The most characters that can be typed.
    /// If this says that an answer is not whole yet, an Enter in the middle of a paste is only a line break.
    std::function<bool(std::string_view)> is_partial{};
    bool may_close =
        true; ///< A question that cannot be closed takes no answer that was typed before it was seen.
    std::optional<std::chrono::seconds> time_limit{}; ///< The program ends if there is no answer by then.
};
ScreenPtr prompt_screen(const Context& context, Prompt prompt);

} // namespace brough::ui
