#include "brough/ui/shell/dialogs.hpp"

#include "brough/ui/shell/page.hpp"

namespace brough::ui {
namespace {

/// A page that never changes.
class TextScreen final : public PageScreen {
public:
    TextScreen(const Context& context, Page page, bool yields)
        : PageScreen(context), page_(std::move(page)), yields_(yields) {}

    Traits traits() const override { return {.yields = yields_}; }

    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        table.add({Command::cancel, Command::accept}, "close", close);
        table.add(Command::messages, "close", close).when(page_.from_end).in_help();
    }

private:
    Page page(Size /*room*/) const override { return page_; }

    Page page_;
    bool yields_;
};

class NoticeScreen final : public PageScreen {
public:
    NoticeScreen(const Context& context, std::string text) : PageScreen(context), text_(std::move(text)) {}

    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        table.add({Command::cancel, Command::accept}, "close", close);
        table.show(Command::menu, "menu");
        table.show(Command::quit, "quit");
    }

private:
    Page page(Size /*room*/) const override { return {.above = {{{text_}}}}; }

    std::string text_;
};

} // namespace

ScreenPtr notice_screen(const Context& context, std::string_view text) {
    return std::make_unique<NoticeScreen>(context, capitalised(text) + '.');
}

// Plain mode says the whole of a text at once, so there the next key goes on with what was under it.

ScreenPtr messages_screen(const Context& context, view::Lines messages) {
    return std::make_unique<TextScreen>(
        context, Page{.heading = "messages", .above = std::move(messages), .indent = 5, .from_end = true},
        context.plain);
}

ScreenPtr text_screen(const Context& context, std::string heading, view::Lines lines) {
    return std::make_unique<TextScreen>(
        context, Page{.heading = std::move(heading), .above = std::move(lines)}, context.plain);
}

ScreenPtr keys_screen(const Context& context, const view::KeyHints& hints) {
    Page page{.heading = "what next"};
    for (const view::KeyHint& hint : hints)
        page.above.push_back(view::line_of(hint));
    return std::make_unique<TextScreen>(context, std::move(page), true);
}

} // namespace brough::ui
