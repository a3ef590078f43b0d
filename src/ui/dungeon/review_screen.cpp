#include "brough/core/text.hpp"
#include "brough/journal/timeline.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/review_view.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {
namespace {

using namespace journal;
using view::Ink;

class ReviewScreen final : public Screen {
public:
    ReviewScreen(const Context& context, Run run)
        : Screen(context), timeline_(std::move(run)), review_(game(), timeline_.run().actions()) {}

    // The review is worked out a turn at a time between looks at the keyboard, so Esc is instant.
    std::optional<Time> deadline() const override {
        return busy() ? std::optional{context().now} : std::nullopt;
    }
    bool busy() const override { return !review_.done(); }

    Next on_time() override {
        review_.judge_next_turn();
        if (review_.done()) {
            points_ = review_.turning_points();
            go_to(points_.empty() ? timeline_.last_turn() : points_.front());
        }
        return stay();
    }

    Next on_input(Input input) override {
        if (input.command == Command::cancel)
            return close();
        if (busy())
            return pass();
        if (input.command == Command::accept)
            return replace(take_over(context(), timeline_.run(), timeline_.turn()));
        if (const auto direction = direction_of(input.command))
            go_to(timeline_.turn() + offset(*direction).x + 10 * offset(*direction).y);
        else if (const auto slot = slot_of(input.command); slot && *slot < length(points_))
            go_to(points_[static_cast<std::size_t>(*slot)]);
        return pass();
    }

    void draw(view::Grid& grid) const override {
        if (busy())
            return draw_progress(grid);
        view::DungeonOverlay overlay = overlay_for(context().settings, bot::danger_marks(game().position()));
        for (const bot::Step& step : better_)
            if (verdict().loss() > 0 && step.action.is_step())
                overlay.path.push_back(step.before.player.at + step.action.direction());
        if (verdict().loss() > 0 && !verdict().best.is_step() && game().position().offer.empty())
            overlay.preview = bot::preview(game().position(), verdict().best);
        view::draw(grid, game(),
                   {.corner = "review",
                    .note = view::describe(verdict(), better_),
                    .quiet = true,
                    .panel = panel(view::Board{grid.size()}),
                    .keys = hints()},
                   overlay);
    }

    Narration narrate() const override {
        if (busy())
            return {.situation = "Reviewing. Esc cancels.\n"};
        return {.alert = concat("The bot's estimate of your chance to win fell most on these turns:\n",
                                view::text_of(turning_points(false)), tell_keys(hints())),
                .situation =
                    concat(view::survey(game()), view::text_of(view::describe(verdict(), better_)), '\n')};
    }
    dungeon::Position subject() const override { return game().position(); }

private:
    const dungeon::Game& game() const { return timeline_.game().as<dungeon::Game>(); }
    const bot::Review::Verdict& verdict_on(int turn) const {
        return review_.verdicts()[static_cast<std::size_t>(turn)];
    }
    const bot::Review::Verdict& verdict() const { return verdict_on(timeline_.turn()); }

    void go_to(int turn) {
        timeline_.seek(std::min(turn, timeline_.last_turn() - 1));
        better_ = bot::line_from(game().position(), verdict().best);
    }

    view::KeyHints hints() const {
        view::KeyHints hints{keys().hint(Command::accept, "play from here"),
                             {"left/right", "step"},
                             keys().hint(Command::cancel, "close")};
        if (!points_.empty())
            hints.insert(hints.begin() + 1, {keys().slot_range(length(points_)), "worst turns"});
        return hints;
    }

    view::Lines turning_points(bool narrow) const {
        view::Lines lines;
        for (int slot = 0; const int turn : points_)
            lines.push_back(
                {{keys().key(slot_command(slot++)) + ' ', Ink::key},
                 {pad_right(concat("turn ", turn), 8), turn == timeline_.turn() ? Ink::chosen : Ink::text},
                 {narrow ? ""
                         : concat("  best ", view::percent(verdict_on(turn).after_best), ", yours ",
                                  view::percent(verdict_on(turn).after_played))}});
        return lines.empty() ? view::Lines{{{narrow ? "no mistakes" : "None: it finds no clear mistake."}}}
                             : lines;
    }

    view::Lines panel(const view::Board& board) const {
        view::Lines lines{
            {{board.small() ? "win estimate" : "Chance to win: the bot's estimate", Ink::faint}}};
        view::extend(lines, view::survival_chart(review_, timeline_.turn(),
                                                 {board.sidebar_size().width, board.small() ? 5 : 7}));
        if (!board.small())
            view::extend(lines, {{}, {{"Where it fell most", Ink::faint}}});
        view::extend(lines, turning_points(board.small()));
        std::vector<std::string_view> spells;
        for (const auto slot : game().position().player.spells)
            if (slot)
                spells.push_back(row(*slot).name);
        lines.emplace_back();
        view::extend(lines, view::wrap({{spells.empty() ? "" : "Spells: ", Ink::faint},
                                        {join(spells, ", "), Ink::magic}},
                                       board.sidebar_size().width));
        return lines;
    }

    void draw_progress(view::Grid& grid) const {
        constexpr std::size_t width = 30;
        const std::size_t done = width * review_.verdicts().size() / timeline_.run().actions().size();
        view::draw_page(
            grid, {{"review"}},
            {{{concat("The bot is on turn ", review_.verdicts().size(), " of ", timeline_.last_turn(), '.')}},
             {},
             {{std::string(done, '#'), Ink::good}, {std::string(width - done, '.'), Ink::faint}}},
            0, {.keys = {keys().hint(Command::cancel, "close")}});
    }

    Timeline timeline_;
    bot::Review review_;
    std::vector<int> points_;
    std::vector<bot::Step> better_;
};

} // namespace

ScreenPtr review_screen(const Context& context, Run run) {
    league::allow_review(run);
    return std::make_unique<ReviewScreen>(context, std::move(run));
}

} // namespace brough::ui
