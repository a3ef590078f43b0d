#include "brough/dungeon/limits.hpp"
#include "brough/league/archive.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/dialogs.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/runs/contest_view.hpp"

#include <set>

namespace brough::ui {
namespace {

/// Lists every way to race. On a host it also lists the visitor's contests.
class RaceMenu final : public PageScreen {
public:
    using PageScreen::PageScreen;

    void on_shown() override {
        league::Contests* host = context().archive.contests();
        if (host == nullptr)
            return;
        contests_.clear();
        const auto list = [this](const league::Contest& contest, const std::string& detail) {
            contests_.push_back({view::title_of(contest), detail,
                                 [this, id = contest.id] { return open(contest_screen(context(), id)); }});
        };
        for (const league::Contest& contest : host->current())
            list(contest,
                 concat(view::course_of(contest), ", ", view::timing_of(contest, context().venue.now())));
        for (const league::Contest& contest : host->past())
            list(contest, concat(journal::day_of(contest.opens), ", ",
                                 view::result_of(contest, host->standings(contest))));
    }

    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        table.add(slower_faster, "tier", [this](const Input& input) {
            constexpr int tiers = dungeon::last_tier + 1;
            tier_ = (tier_ + (input.command == Command::faster ? 1 : tiers - 1)) % tiers;
        });
    }

private:
    /// Names some others who are playing, or who are in the host's news.
    std::string suggestions() const {
        constexpr std::size_t most = 8;
        std::set<std::string> names;
        for (const journal::Header& run : context().archive.live())
            names.insert(run.player);
        const league::Bulletin news = context().archive.bulletin();
        for (const auto* runs : {&news.leaders, &news.wins})
            for (const journal::Summary& run : *runs)
                names.insert(run.header.player);
        names.erase(context().archive.player().name);
        while (names.size() > most)
            names.erase(std::prev(names.end()));
        return names.empty() ? "" : concat("Lately here: ", join(names, ", "), '.');
    }

    ScreenPtr challenge_screen() const {
        const auto challenge = [&context = context(), tier = tier_](const std::string& player) {
            return replace(contest_screen(context, context.archive.contests()->challenge(player, tier).id));
        };
        return prompt_screen(context(),
                             {.question = concat("Whom do you challenge? Each of you has ",
                                                 league::time_for_a_challenge.count(), " hours to play ",
                                                 view::course_of(tier_), " on one sealed seed."),
                              .what = "name",
                              .aside = suggestions(),
                              .take = challenge});
    }

    Page page(Size /*room*/) const override {
        const std::string course = view::course_of(tier_);
        Page page{
            .heading = "race",
            .items = {{"rivals", "choose a computer player",
                       [this] { return open(rivals_screen(context())); }},
                      {"code", "race the run of a friend", [this] { return open(code_screen(context())); }},
                      {"seed", course + ", on a seed that you name",
                       [this] { return open(seed_screen(context(), tier_)); }}},
            .centred = true};
        if (context().archive.contests() == nullptr)
            return page;
        view::extend(page.items, {{"start a live race", course + ", with whoever is here",
                                   [this] { return open(live_race_screen(context(), tier_)); }},
                                  {"challenge", course + ", against one player",
                                   [this] { return open(challenge_screen()); }},
                                  {"club", "the ladder, the month, the winners",
                                   [this] { return open(club_screen(context())); }}});
        view::extend(page.items, contests_);
        return page;
    }

    std::vector<Item> contests_;
    int tier_ = 0;
};

} // namespace

ScreenPtr race_menu(const Context& context) {
    return std::make_unique<RaceMenu>(context);
}

} // namespace brough::ui
