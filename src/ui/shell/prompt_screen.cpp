#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"
#include "brough/ui/shell/dialogs.hpp"

namespace brough::ui {
namespace {

class PromptScreen final : public Screen {
public:
    PromptScreen(const Context& context, Prompt prompt) : Screen(context), prompt_(std::move(prompt)) {
        if (prompt_.time_limit)
            after(*prompt_.time_limit, [this] {
                return Next{.move = Next::Move::quit,
                            .farewell = concat("No ", prompt_.what,
                                               " was given in time. Connect again to choose one.\n")};
            });
    }

    Traits traits() const override { return {.takes_text = true}; }

    void bind(KeyTable& table) override {
        table.add(Command::text, "type", [this](const Input& input) { type(input.key.character); }).in_help();
        table.add(Command::back, "erase", [this] { typed_.pop_back(); }).when(!typed_.empty()).in_help();
        table.add(Command::accept, "choose", [this](const Input& input) { return submit(input); })
            .lasting(!prompt_.may_close);
        table.add(Command::cancel, "close", close).when(prompt_.may_close);
        table.show(Command::quit, "quit").named("Ctrl-C").when(!prompt_.may_close);
    }

    void draw(view::Grid& grid, const view::KeyHints& hints) const override {
        const auto frame = view::Frame::within(grid.size());
        view::Lines lines = view::wrap({{prompt_.question}}, frame.size.width);
        // Only the end of a long answer is shown.
        const auto room = static_cast<std::size_t>(frame.size.width) - prompt_.what.size() - 3;
        const std::string shown =
            typed_.size() <= room ? to_utf8(typed_) : ".." + to_utf8(typed_.substr(typed_.size() - room + 2));
        view::extend(lines,
                     {{}, {{capitalised(prompt_.what) + ": ", view::Ink::key}, {shown, view::Ink::strong}}});
        grid.cursor = page_corner(frame) + Point{view::width_of(lines.back()), length(lines) - 1};
        lines.emplace_back();
        if (!refusal_.empty())
            view::extend(lines, view::wrap({{refusal_, view::Ink::harm}}, frame.size.width));
        view::extend(lines, view::wrap({{prompt_.aside, view::Ink::faint}}, frame.size.width));
        view::draw_page(grid, {}, lines, {.keys = hints});
    }

    Narration narrate() const override { return {.introduction = asking(prompt_.question)}; }

private:
    std::string asking(std::string_view question) const {
        return concat(trim(concat(harmless(question), ' ', prompt_.aside)), "\nType a ", prompt_.what,
                      ", then Enter.\n");
    }

    void type(char32_t character) {
        if (typed_.size() == prompt_.longest)
            refusal_ = concat("Only the first ", prompt_.longest, " characters are kept.");
        else if (character != ' ' || !typed_.empty())
            typed_ += character;
    }

    Next submit(const Input& input) {
        if (input.followed && input.presses == 1 && prompt_.is_partial && prompt_.is_partial(to_utf8(typed_)))
            return stay();
        try {
            return prompt_.take(std::string{trim(to_utf8(typed_))});
        } catch (const Error& error) {
            context().venue.on_refusal(error.what());
            refusal_ = capitalised(error.what()) + '.';
            if (typed_.size() == prompt_.longest)
                refusal_ += concat(" Only the first ", prompt_.longest, " characters were read.");
            typed_.clear();
            print(asking(refusal_));
            return stay();
        }
    }

    Prompt prompt_;
    std::u32string typed_;
    std::string refusal_;
};

} // namespace

ScreenPtr prompt_screen(const Context& context, Prompt prompt) {
    return std::make_unique<PromptScreen>(context, std::move(prompt));
}

} // namespace brough::ui
