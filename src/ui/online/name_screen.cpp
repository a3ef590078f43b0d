#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"
#include "brough/ui/screens.hpp"

namespace brough::ui {
namespace {

class NameScreen final : public Screen {
public:
    NameScreen(const Context& context, std::function<void(const std::string&)> claim)
        : Screen(context), claim_(std::move(claim)) {}

    Next on_input(Input input) override {
        if (input.key.kind == Key::Kind::character && name_.size() < journal::longest_name)
            name_ += input.key.character;
        else if (input.key.kind == Key::Kind::backspace && !name_.empty())
            name_.pop_back();
        else if (input.key.kind == Key::Kind::enter)
            return submit();
        return stay();
    }

    void draw(view::Grid& grid) const override {
        const auto frame = view::Frame::within(grid.size());
        view::Lines lines = view::wrap({{std::string{welcome}}}, frame.size.width);
        view::extend(lines, {{}, {{"Name: ", view::Ink::key}, {to_utf8(name_), view::Ink::strong}}});
        grid.cursor = page_corner(frame) + Point{view::width_of(lines.back()), length(lines) - 1};
        lines.emplace_back();
        if (!refusal_.empty())
            view::extend(lines, view::wrap({{refusal_, view::Ink::harm}}, frame.size.width));
        view::extend(lines, view::wrap({{std::string{returning}, view::Ink::faint}}, frame.size.width));
        view::draw_page(grid, {}, lines, 0,
                        {.keys = {keys().hint(Command::accept, "choose"), {"Ctrl-C", "quit"}}});
    }

    Narration narrate() const override {
        return {.reply = name_.empty() ? concat(refusal_.empty() ? welcome : refusal_, ' ', returning,
                                                "\nType a name, then Enter.\n")
                                       : ""};
    }

private:
    static constexpr std::string_view welcome = "Welcome. Choose a name for the boards. Your ssh key will "
                                                "bring you back to it, so there is no password.";

    static constexpr std::string_view returning =
        "Have a name already? With its key, give this host the command \"keys add\" and type the code here, "
        "or ask the operator to attach this key.";

    Next submit() {
        try {
            claim_(std::string{trim(to_utf8(name_))});
            return close();
        } catch (const Error& error) {
            context().venue.on_refusal(error.what());
            refusal_ = capitalised(error.what()) + '.';
            name_.clear();

            return stay();
        }
    }

    std::function<void(const std::string&)> claim_;
    std::u32string name_;
    std::string refusal_;
};

} // namespace

ScreenPtr name_screen(const Context& context, std::function<void(const std::string&)> claim) {
    return std::make_unique<NameScreen>(context, std::move(claim));
}

} // namespace brough::ui
