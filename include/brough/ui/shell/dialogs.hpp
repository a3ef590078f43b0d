// Small screens that any other may open.
#pragma once

#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// Shows an error message as a sentence.
ScreenPtr notice_screen(const Context& context, std::string_view text);
/// A page of text, from its end.
ScreenPtr messages_screen(const Context& context, view::Lines messages);
/// A page of text, from its start.
ScreenPtr text_screen(const Context& context, std::string heading, view::Lines lines);

/// A question that is answered by typing.
struct Prompt {
    std::string question;
    std::string what; ///< "name".
    std::string aside{};
    /// Given the answer less any spaces around it. If it throws Error, the question is asked again.
    std::function<Next(const std::string&)> take;
    bool may_close = true;
};
ScreenPtr prompt_screen(const Context& context, Prompt prompt);

} // namespace brough::ui
