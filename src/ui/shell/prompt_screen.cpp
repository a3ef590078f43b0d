#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"
#include "brough/ui/shell/dialogs.hpp"

namespace brough::ui {
namespace {

class PromptScreen final : public Screen {
public:
    PromptScreen(const Context& context, Prompt prompt)
        : Screen(context), prompt_(std::move(prompt)), asked_at_(context.now) {}

    Traits traits() const override {
        return {.deadline =
                    prompt_.time_limit ? std::optional{asked_at_ + *prompt_.time_limit} : std::nullopt,
                .takes_text = true};
    }

    Next on_cue(Cue cue) override {
        timed_out_ = timed_out_ || cue == Cue::deadline;
        if (!timed_out_)
            return stay();
        return {.move = Next::Move::quit,
                .farewell = Farewell{
                    concat("No ", prompt_.what, " was given in time. Connect again to choose one.\n")}};
    }

    Next on_input(Input input) override {
        const Key::Kind kind = input.key.kind;
        const bool is_text = kind == Key::Kind::character || kind == Key::Kind::pasted;
        const bool breaks_line = kind == Key::Kind::enter && input.presses == 1 && prompt_.is_partial &&
                                 prompt_.is_partial(to_utf8(typed_));
        if (is_text && typed_.size() < prompt_.longest && (input.key.character != ' ' || !typed_.empty()))
            typed_ += input.key.character;
        else if (kind == Key::Kind::backspace && !typed_.empty())
            typed_.pop_back();
        else if (kind == Key::Kind::enter && !breaks_line && (prompt_.may_close || !input.blind))
            return submit();
        asks_ = false;
        return kind == Key::Kind::escape && prompt_.may_close ? close() : stay();
    }

    void draw(view::Grid& grid) const override {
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
        view::draw_page(grid, {}, lines,
                        {.keys = {keys().hint(Command::accept, "choose"),
                                  prompt_.may_close ? keys().hint(Command::cancel, "close")
                                                    : view::KeyHint{"Ctrl-C", "quit"}}});
    }

    Narration narrate() const override {
        return {.reply = asks_ ? concat(trim(concat(harmless(refusal_.empty() ? prompt_.question : refusal_),
                                                    ' ', prompt_.aside)),
                                        "\nType a ", prompt_.what, ", then Enter.\n")
                               : ""};
    }

private:
    Next submit() {
        try {
            return prompt_.take(std::string{trim(to_utf8(typed_))});
        } catch (const Error& error) {
            context().venue.on_refusal(error.what());
            refusal_ = capitalised(error.what()) + '.';
            typed_.clear();
            asks_ = true;
            return stay();
        }
    }

    Prompt prompt_;
    Time asked_at_;
    bool timed_out_ = false;
    std::u32string typed_;
    std::string refusal_;
    bool asks_ = true;
};

} // namespace

ScreenPtr prompt_screen(const Context& context, Prompt prompt) {
    return std::make_unique<PromptScreen>(context, std::move(prompt));
}

} // namespace brough::ui
