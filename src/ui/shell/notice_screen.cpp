#include "brough/ui/shell/dialogs.hpp"

namespace brough::ui {
namespace {

class NoticeScreen final : public Screen {
public:
    NoticeScreen(const Context& context, std::string text) : Screen(context), text_(std::move(text)) {}

    Next on_input(Input input) override {
        return input.command == Command::cancel || input.command == Command::accept ? close() : pass();
    }

    void draw(view::Grid& grid) const override {
        view::draw_page(grid, {}, {{{text_}}},
                        {.keys = {keys().hint(Command::cancel, "close"), keys().hint(Command::menu, "menu"),
                                  keys().hint(Command::quit, "quit")}});
    }

private:
    std::string text_;
};

} // namespace

ScreenPtr notice_screen(const Context& context, std::string_view text) {
    return std::make_unique<NoticeScreen>(context, capitalised(text) + '.');
}

} // namespace brough::ui
