#include "brough/core/error.hpp"
#include "brough/league/archive.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/runs/contest_view.hpp"
#include "brough/view/runs/race_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using league::Contest;
using view::Ink;

/// Shows a contest's standings, and lets the visitor play it, decline it, or watch another's run of it.
class ContestScreen final : public PageScreen {
public:
    ContestScreen(const Context& context, std::string id)
        : PageScreen(context), contest_{.id = std::move(id)} {
        look();
        if (!contest_.ended)
            following_ = refresh_every(std::chrono::seconds{contest_.kind == Contest::Kind::live ? 1 : 5},
                                       [this] { look(); });
    }

    void on_shown() override {
        if (!contest_.ended)
            look();
    }

private:
    league::Contests& contests() const { return *context().archive.contests(); }
    const std::string& player() const { return context().settings.name; }

    const league::Entry* own_entry() const { return league::entry_of(standings_, player()); }

    void look() {
        contest_ = contests().find(contest_.id);
        standings_ = contests().standings(contest_);
        if (contest_.ended)
            following_.cancel();
        result_.clear();
        if (contest_.kind == Contest::Kind::scheduled || standings_.size() != 2 || own_entry() == nullptr)
            return;
        const league::Entry& other = standings_[own_entry() == standings_.data() ? 1 : 0];
        if (contest_.ended && !contest_.is_void && own_entry()->begun && other.begun) {
            const journal::Run own_run = league::load_run(context().archive, own_entry()->entrant.run);
            const journal::Run other_run = league::load_run(context().archive, other.entrant.run);
            result_ = view::race_table(own_run, other_run);
            result_.insert(result_.begin(), view::race_result(own_run, other_run));
        }
        if (!tally_ || contest_.ended)
            tally_ = contests().tally_with(other.entrant.player);
        if (const auto [won, drawn, lost] = *tally_; won + drawn + lost > 0)
            result_.push_back({{concat("So far: you ", won, ", ", other.entrant.player, ' ', lost,
                                       drawn > 0 ? concat(", drawn ", drawn) : "", '.'),
                                Ink::gold}});
    }

    Next show_run(const league::Entry& entry) const {
        if (!entry.begun)
            return stay();
        const journal::Run run = league::load_run(context().archive, entry.entrant.run);
        return open(run.over() ? replay_screen(context(), run) : watch_screen(context(), entry.entrant.run));
    }

    Page page(Size /*room*/) const override {
        const journal::Moment now = context().venue.now();
        Page page{.heading = view::title_of(contest_, player()),
                  .above = {{{capitalised(view::course_of(contest_)) + ", "},
                             {view::timing_of(contest_, now), Ink::strong},
                             {contest_.ended
                                  ? "."
                                  : ". One try each, on a sealed seed. A run ends when the time does."}}},
                  .numbered = false,
                  .lasting = true};
        if (contest_.ended && !contest_.is_void && standings_.size() != 2)
            page.above.push_back({{"Result: ", Ink::faint},
                                  {view::result_of(contest_, standings_, player()) + '.', Ink::good}});
        if (!contest_.ended && contest_.extension > std::chrono::seconds{})
            page.above.push_back({{concat("It has ", view::time_span(contest_.extension),
                                          " extra, because the host was down."),
                                   Ink::faint}});
        view::extend(page.above, result_);
        const league::Entry* own = own_entry();
        const bool has_begun = own != nullptr && own->begun;
        if (contest_.takes_moves(now) &&
            (own == nullptr ? contest_.kind == Contest::Kind::scheduled : !own->is_over()))
            page.items.push_back({has_begun ? "continue your run" : "start your run", "",
                                  [this] { return open(enter_contest(context(), contest_.id)); }});
        if (contest_.kind == Contest::Kind::challenge && !contest_.ended && !has_begun &&
            contest_.entrants.front().player != player())
            page.items.push_back({"decline", "they cannot ask again for a week", [this] {
                                      contests().decline(contest_.id);
                                      return close();
                                  }});
        for (const league::Entry& entry : standings_)
            page.items.push_back({view::label_of(entry), view::progress_of(entry),
                                  [this, &entry] { return show_run(entry); }});
        return page;
    }

    Contest contest_;
    std::vector<league::Entry> standings_;
    std::optional<league::Tally> tally_;
    view::Lines result_; ///< Only a race of two has these lines.
    Task following_;
};

} // namespace

ScreenPtr contest_screen(const Context& context, std::string id) {
    return std::make_unique<ContestScreen>(context, std::move(id));
}

} // namespace brough::ui
