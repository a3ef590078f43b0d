#include "brough/dungeon/rules.hpp"
#include "brough/league/ranking.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"

namespace brough::ui {
namespace {

class GauntletScreen final : public PageScreen {
public:
    explicit GauntletScreen(const Context& context)
        : PageScreen(context), rank_(context.archive.overview().rank),
          is_new_(rank_ == 0 && !knows_the_gauntlet(progress_of(context))) {
        select(league::next_tier(rank_) - 1);
    }

    Traits traits() const override { return {.topic = Topic::gauntlet}; }

    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        table.add(Command::seed, "on a seed",
                  [this] { return replace(seed_screen(context(), selected(current()) + 1)); });
        table.add(Command::hint, "lessons", [this] { return replace(gauntlet_lessons_screen(context())); })
            .when(is_new_);
    }

private:
    Page page(Size /*room*/) const override {
        Page page{.heading = rank_ == 0 ? "gauntlet" : concat("gauntlet: your rank is ", rank_),
                  .above = {{{"Each tier adds to those before it. None is locked."}}},
                  .centred = true};
        for (int tier = 1; tier <= dungeon::last_tier; ++tier)
            page.items.push_back({concat("tier ", tier),
                                  std::string{dungeon::rules_for(tier).tier_row().step},
                                  [this, tier] { return replace(start_run(context(), {.tier = tier})); }});
        if (is_new_)
            page.below = {{{concat("  New to it? ", keys().key(Command::hint), " gives three lessons."),
                            view::Ink::good}}};
        else if (rank_ < dungeon::last_tier)
            page.below = {
                {concat("  A win from tier ", rank_ + 1, " up raises your rank."), view::Ink::good}};
        return page;
    }

    int rank_;
    bool is_new_;
};

} // namespace

ScreenPtr gauntlet_screen(const Context& context) {
    return std::make_unique<GauntletScreen>(context);
}

} // namespace brough::ui
