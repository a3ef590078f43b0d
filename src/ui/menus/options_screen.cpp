#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/league/archive.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/dialogs.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/dungeon/symbols.hpp"

namespace brough::ui {
namespace {

using view::Ink;

/// Returns `next` with a request to change one setting.
template <typename Value>
Next with(const Context& context, Value Settings::*setting, Value value, Next next = stay()) {
    next.settings.emplace(context.settings).*setting = std::move(value);
    return next;
}

/// Waits for the key that a command is to have.
class BindScreen final : public PageScreen {
public:
    BindScreen(const Context& context, Command command) : PageScreen(context), command_(command) {}

    Traits traits() const override { return {.takes_text = true}; }

    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        table.add(Command::text, "bind", [this](const Input& input) { return take(input.key); })
            .lasting()
            .in_help();
    }

private:
    Next take(Key key) const {
        if (key.kind == Key::Kind::pasted)
            return stay();
        Keymap changed = keys();
        changed.take(command_, {&key.character, 1});
        return with(context(), &Settings::keys, changed, close());
    }

    Page page(Size /*room*/) const override {
        return {.heading = "keys",
                .above = {{{"Press the new key for "},
                           {std::string{row(command_).name}, Ink::strong},
                           {", in place of " + keys().listed(command_)}}}};
    }

    Command command_;
};

class KeysScreen final : public PageScreen {
public:
    using PageScreen::PageScreen;
    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        table.add({Command::cancel, Command::options}, "close", close);
    }

private:
    Page page(Size /*room*/) const override {
        Page page{.heading = "keys", .numbered = false};
        for (const Command command : bindable_commands) {
            const CommandRow& each = row(command);
            page.items.push_back(
                {concat(pad_right(each.name, 10), keys().listed(command)),
                 keys().keys(command).empty() ? "its key was taken: choose one" : std::string{each.meaning},
                 [this, command] { return open(std::make_unique<BindScreen>(context(), command)); }});
        }
        page.items.push_back({"reset all", "back to the usual keys",
                              [this] { return with(context(), &Settings::keys, Keymap{}); }});
        return page;
    }
};

ScreenPtr name_screen(const Context& context) {
    context.archive.allow_renaming();
    const auto rename = [&context](const std::string& name) {
        context.archive.rename(name);
        return to_menu();
    };
    return prompt_screen(context,
                         {.question = concat("You are ", context.archive.player().name,
                                             ". Your runs, ratings and options go with you to a new name."),
                          .what = "name",
                          .take = rename});
}

class OptionsScreen final : public PageScreen {
public:
    using PageScreen::PageScreen;
    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        table.add({Command::cancel, Command::options}, "close", close);
    }

private:
    Item toggle(std::string_view label, std::string detail, bool Settings::*setting) const {
        return {concat(pad_right(label, 13), context().settings.*setting ? "on" : "off"), std::move(detail),
                [this, setting] { return with(context(), setting, !(context().settings.*setting)); }};
    }

    Page page(Size room) const override {
        const auto next_theme = [this] {
            return with(context(), &Settings::theme, cycled(context().settings.theme, 1));
        };
        view::Line sample{
            {"  "}, {"####", Ink::wall}, {" "}, {" @ ", Ink::player}, {" $", Ink::gold}, {" [>]", Ink::exit}};
        for (const dungeon::MonsterRow& monster : dungeon::classic_rules().monsters)
            sample.push_back({concat(' ', monster.glyph), view::ink_of(monster)});
        view::extend(sample, {{" ! ", Ink::harm}, {"!!", Ink::lethal}, {" "}, {"####", Ink::wall}});
        return {.heading = "options",
                .items = {{concat(pad_right("theme", 13), pad_right(name(context().settings.theme), 10)), "",
                           next_theme},
                          toggle("danger marks", "show what could hurt", &Settings::danger),
                          toggle("confirm", "ask before a risk of death", &Settings::confirm),
                          toggle("animation", "show turns beat by beat", &Settings::animation),
                          toggle("mouse", "off lets you select text", &Settings::mouse),
                          {"keys", "", [this] { return open(std::make_unique<KeysScreen>(context())); }},
                          {"name", "change it", [this] { return open(name_screen(context())); }},
                          toggle("ghost", "mark where your rival was", &Settings::ghost)},
                .below = room.height > 0 ? sample : view::Line{},
                .centred = true};
    }
};

} // namespace

ScreenPtr options_screen(const Context& context) {
    return std::make_unique<OptionsScreen>(context);
}

} // namespace brough::ui
