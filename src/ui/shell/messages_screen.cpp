#include "brough/ui/shell/dialogs.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

class MessagesScreen final : public Screen {
public:
    MessagesScreen(const Context& context, view::Lines messages)
        : Screen(context), messages_(std::move(messages)) {}

    Next on_input(Input input) override {
        const auto direction = direction_of(input.command);
        if (input.command == Command::cancel || input.command == Command::accept ||
            input.command == Command::messages)
            return close();
        if (context().plain || !direction)
            return context().plain ? Next{Next::Move::yield} : pass();
        const auto frame = view::Frame::within(context().size);
        back_ =
            std::clamp(back_ - offset(*direction).y * page_rows(frame) / 2, 0, hidden(lines(frame), frame));
        return stay();
    }

    void draw(view::Grid& grid) const override {
        const auto frame = view::Frame::within(grid.size());
        const view::Lines all = lines(frame);
        view::draw_page(grid, {{"messages"}}, all, std::max(hidden(all, frame) - back_, 0),
                        {.keys = {{"up/down", "scroll"}, keys().hint(Command::cancel, "close")}});
    }

    Narration narrate() const override { return {.introduction = view::text_of(messages_)}; }

private:
    static int hidden(const view::Lines& lines, const view::Frame& frame) {
        return std::max(length(lines) - page_rows(frame), 0);
    }

    view::Lines lines(const view::Frame& frame) const {
        view::Lines wrapped;
        for (const view::Line& message : messages_)
            view::extend(wrapped, view::wrap(message, frame.size.width, 5));
        return wrapped;
    }

    view::Lines messages_;
    int back_ = 0; ///< Rows, from the end.
};

} // namespace

ScreenPtr messages_screen(const Context& context, view::Lines messages) {
    return std::make_unique<MessagesScreen>(context, std::move(messages));
}

} // namespace brough::ui
