#include "brough/core/text.hpp"
#include "brough/puzzle/shipped.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/shell/page.hpp"

namespace brough::ui {
namespace {

/// A menu that shows the player's progress, which it reads again at each key, because another window may
/// change it.
class ProgressMenu : public PageScreen {
public:
    using PageScreen::PageScreen;

    void on_shown() override { progress_ = progress_of(context()); }
    void on_key() override { on_shown(); }
    Traits traits() const override { return {.topic = Topic::puzzles}; }

protected:
    const puzzle::Progress& progress() const { return progress_; }

    view::Line standing() const {
        if (!progress_.trouble.empty())
            return {{capitalised(progress_.trouble) + '.', view::Ink::harm}};
        return {{"Your rating is "},
                {concat(progress_.rating()), view::Ink::gold},
                {concat(", with ", counted(progress_.puzzles_solved(), "puzzle"), " solved.")}};
    }

private:
    puzzle::Progress progress_{""};
};

class PuzzleMenu final : public ProgressMenu {
public:
    using ProgressMenu::ProgressMenu;

private:
    Page page(Size /*room*/) const override {
        const int missed = length(progress().missed());
        const int deaths = length(progress().unsolved_deaths());
        return {
            .heading = "puzzles",
            .above = {standing()},
            .items =
                {{"next", "one near your rating", [this] { return open(next_puzzle(context())); }},
                 {"themes", "your record, and practice", [this] { return open(theme_menu(context())); }},
                 {"failed", missed == 0 ? "none to try again" : concat(missed, " to try again"),
                  [this, missed] { return missed == 0 ? stay() : open(failed_puzzle(context())); }},
                 {"deaths", deaths == 0 ? "none of yours to solve" : concat(deaths, " of yours to solve"),
                  [this, deaths] { return deaths == 0 ? stay() : open(next_death(context())); }},
                 {"easier", "below your rating", [this] { return open(offset_puzzle(context(), false)); }},
                 {"harder", "above your rating", [this] { return open(offset_puzzle(context(), true)); }}},
            .below = {{"Each is proved to have one solution. Ratings are computed.", view::Ink::faint}},
            .centred = true};
    }
};

class ThemeMenu final : public ProgressMenu {
public:
    using ProgressMenu::ProgressMenu;

private:
    Page page(Size /*room*/) const override {
        Page page{.heading = "themes, your weakest first", .centred = true};
        if (!progress().trouble.empty())
            page.above = {standing()};
        const auto records = progress().by_theme();
        for (const auto& [theme, tried, solved] : records)
            page.items.push_back({std::string{row(theme).title},
                                  tried == 0 ? "not tried" : concat(solved, " of ", tried, " at first try"),
                                  [this, chosen = theme] { return open(themed_puzzle(context(), chosen)); }});
        page.below = {{std::string{row(records[static_cast<std::size_t>(selected(page))].theme).definition},
                       view::Ink::faint}};
        return page;
    }
};

} // namespace

ScreenPtr puzzle_menu(const Context& context) {
    return std::make_unique<PuzzleMenu>(context);
}

ScreenPtr theme_menu(const Context& context) {
    return std::make_unique<ThemeMenu>(context);
}

} // namespace brough::ui
