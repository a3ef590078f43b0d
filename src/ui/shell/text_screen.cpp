#include "brough/ui/shell/dialogs.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

/// A page of text that scrolls.
class TextScreen final : public Screen {
public:
    TextScreen(const Context& context, std::string heading, view::Lines text, bool from_end)
        : Screen(context), heading_(std::move(heading)), text_(std::move(text)), from_end_(from_end) {}

    Next on_input(Input input) override {
        const auto direction = direction_of(input.command);
        if (input.command == Command::cancel || input.command == Command::accept ||
            input.command == Command::messages)
            return close();
        if (context().plain || !direction)
            return context().plain ? Next{Next::Move::yield} : pass();
        const auto frame = view::Frame::within(context().size);
        const int rows = offset(*direction).y * page_rows(frame) / 2;
        scrolled_ = std::clamp(scrolled_ + (from_end_ ? -rows : rows), 0, hidden(lines(frame), frame));
        return stay();
    }

    void draw(view::Grid& grid) const override {
        const auto frame = view::Frame::within(grid.size());
        const view::Lines all = lines(frame);
        const int scrolled = std::min(scrolled_, hidden(all, frame));
        view::KeyHints hints{keys().hint(Command::cancel, "close")};
        if (hidden(all, frame) > 0)
            hints.insert(hints.begin(), {"up/down", "scroll"});
        view::draw_scrolled_page(grid, {{heading_}}, all,
                                 from_end_ ? hidden(all, frame) - scrolled : scrolled, {.keys = hints});
    }

    Narration narrate() const override { return {.introduction = view::text_of(text_)}; }

private:
    static int hidden(const view::Lines& lines, const view::Frame& frame) {
        return std::max(length(lines) - page_rows(frame), 0);
    }

    view::Lines lines(const view::Frame& frame) const {
        view::Lines wrapped;
        for (const view::Line& line : text_)
            view::extend(wrapped, view::wrap(line, frame.size.width, from_end_ ? 5 : 0));
        return wrapped;
    }

    std::string heading_;
    view::Lines text_;
    bool from_end_;
    int scrolled_ = 0; ///< The rows scrolled from where the page opened.
};

} // namespace

ScreenPtr messages_screen(const Context& context, view::Lines messages) {
    return std::make_unique<TextScreen>(context, "messages", std::move(messages), true);
}

ScreenPtr text_screen(const Context& context, std::string heading, view::Lines lines) {
    return std::make_unique<TextScreen>(context, std::move(heading), std::move(lines), false);
}

} // namespace brough::ui
