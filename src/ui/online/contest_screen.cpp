#include "brough/core/error.hpp"
#include "brough/league/archive.hpp"
#include "brough/ui/online/invitations.hpp"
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
        using namespace std::chrono_literals;
        look();
        if (contest_.kind == Contest::Kind::live)
            update_every([] { return 1s; }, [this] { on_shown(); });
        else
            refresh_every(3s, [this] { on_shown(); });
    }

    void on_shown() override {
        if (!contest_.has_ended())
            look();
        invitation_ = contest_.can_be_rematched() ? invitation(context(), contest_) : "";
    }

    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        table.add(Command::new_run, "rematch", [this] { return replace(rematch(context(), contest_)); })
            .when(contest_.can_be_rematched())
            .lasting();
    }

private:
    league::Contests& contests() const { return *context().archive.contests(); }

    const league::Entry* own_entry() const { return league::own_entry(standings_); }

    /// A run that has begun has a journal, unless its player has been removed.
    bool is_stored(const league::Entry& entry) const { return context().archive.holds(entry.entrant.run); }

    void look() {
        contest_ = contests().find(contest_.id);
        standings_ = contests().standings(contest_);
        result_.clear();
        has_table_ = false;
        if (contest_.kind == Contest::Kind::scheduled || standings_.size() != 2 || own_entry() == nullptr)
            return;
        const league::Entry& other = standings_[own_entry() == standings_.data() ? 1 : 0];
        if (contest_.has_ended() && !contest_.is_void() && is_stored(*own_entry()) && is_stored(other)) {
            const journal::Run own_run = context().archive.load(own_entry()->entrant.run);
            const journal::Run other_run = context().archive.load(other.entrant.run);
            result_ = view::race_table(own_run, other_run);
            has_table_ = true;
            result_.insert(result_.begin(), view::race_result(own_run, other_run));
        }
        if (!tally_ || contest_.has_ended())
            tally_ = contests().tally_with(other.entrant.player);
        if (const auto [won, drawn, lost] = *tally_; won + drawn + lost > 0)
            result_.push_back({{concat("So far: you ", won, ", ", other.entrant.player.name, ' ', lost,
                                       drawn > 0 ? concat(", drawn ", drawn) : "", '.'),
                                Ink::gold}});
    }

    bool can_show(const league::Entry& entry) const {
        return entry.entrant.begun &&
               (contest_.has_ended() || entry.entrant.is_own || contest_.can_be_watched());
    }

    Next show_run(const league::Entry& entry) const {
        if (!is_stored(entry))
            return stay();
        const journal::Run run = context().archive.load(entry.entrant.run);
        return open(run.over() ? replay_screen(context(), run) : watch_screen(context(), entry.entrant.run));
    }

    /// Says what a player of a challenge is bound to.
    std::string stake() const {
        const league::Entrant* own = contest_.own();
        if (contest_.kind != Contest::Kind::challenge || own == nullptr || own->begun)
            return "";
        return contest_.can_be_declined() ? "that accepts the challenge" : "if you never do, you lose";
    }

    Page page(Size /*room*/) const override {
        const journal::Moment now = context().venue.now();
        Page page{.heading = view::title_of(contest_),
                  .above = {{{capitalised(view::course_of(contest_)) + ", "},
                             {view::timing_of(contest_, now), Ink::strong},
                             {contest_.has_ended()
                                  ? "."
                                  : ". One try each, on a sealed seed. A run ends when the time does."}}},
                  .numbered = false,
                  .lasting = true};
        if (contest_.has_ended() && !contest_.is_void() && !has_table_)
            page.above.push_back(
                {{"Result: ", Ink::faint}, {view::result_of(contest_, standings_) + '.', Ink::good}});
        if (!contest_.has_ended() && contest_.extension > std::chrono::seconds{})
            page.above.push_back({{concat("It has ", view::time_span(contest_.extension),
                                          " extra, because the host was down."),
                                   Ink::faint}});
        view::extend(page.above, result_);
        const league::Entrant* own = contest_.own();
        const bool is_under_way = own != nullptr && own->begun && !own->closed;
        const auto back_out = [this] {
            contests().back_out(contest_.id);
            return close();
        };
        if (contest_.takes_moves(now) && (is_under_way || contest_.awaits_visitor(now)))
            page.items.push_back({is_under_way ? "continue your run" : "start your run", stake(),
                                  [this] { return open(enter_contest(context(), contest_.id)); }});
        if (contest_.can_be_declined())
            page.items.push_back({"decline", "they cannot ask again for a week", back_out});
        if (contest_.can_be_withdrawn())
            page.items.push_back({"withdraw", "while nobody has begun", back_out});
        if (page.items.empty())
            page.verb = contest_.has_ended() ? "replay" : "watch";
        for (const league::Entry& entry : standings_) {
            page.items.push_back({view::label_of(entry), view::progress_of(contest_, entry)});
            if (can_show(entry))
                page.items.back().choose = [this, &entry] { return show_run(entry); };
        }
        if (!invitation_.empty())
            page.below = {{invitation_, Ink::good}};
        return page;
    }

    Contest contest_;
    std::vector<league::Entry> standings_;
    std::optional<league::Tally> tally_;
    view::Lines result_; ///< Only a race of two has these lines.
    bool has_table_ = false;
    std::string invitation_;
};

} // namespace

ScreenPtr contest_screen(const Context& context, std::string id) {
    return std::make_unique<ContestScreen>(context, std::move(id));
}

} // namespace brough::ui
