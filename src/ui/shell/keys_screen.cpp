#include "brough/ui/shell/dialogs.hpp"

namespace brough::ui {
namespace {

class MoreKeysScreen final : public Screen {
public:
    MoreKeysScreen(const Context& context, std::string heading, view::KeyHints hints)
        : Screen(context), heading_(std::move(heading)), hints_(std::move(hints)) {}

    Next on_input(Input input) override {
        return input.command == Command::cancel || input.command == Command::accept ? close()
                                                                                    : Next{Next::Move::yield};
    }

    void draw(view::Grid& grid) const override {
        view::Lines lines;
        for (const view::KeyHint& hint : hints_)
            lines.push_back(view::line_of(hint));
        view::draw_page(grid, {{heading_}}, lines, {.keys = {keys().hint(Command::cancel, "close")}});
    }

private:
    std::string heading_;
    view::KeyHints hints_;
};

} // namespace

ScreenPtr keys_screen(const Context& context, std::string heading, view::KeyHints hints) {
    return std::make_unique<MoreKeysScreen>(context, std::move(heading), std::move(hints));
}

} // namespace brough::ui
