#include "brough/core/text.hpp"
#include "brough/ui/menus/menus.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using journal::Mode;
using journal::Opponent;

class SideGamesScreen final : public PageScreen {
public:
    SideGamesScreen(const Context& context, std::string waiting)
        : PageScreen(context), waiting_(std::move(waiting)) {
        const std::vector<Item> items = current().items;
        if (!waiting_.empty())
            select(static_cast<int>(std::ranges::find(items, "visitor", &Item::label) - items.begin()));
    }

    Traits traits() const override {
        const Page page = current();
        const std::string& game = page.items[static_cast<std::size_t>(selected(page))].label;
        return {.topic = named<Topic>(game).value_or(Topic::duel)}; // The duel's rows name opponents.
    }

private:
    Page page(Size /*room*/) const override {
        const auto starts = [this](Mode mode, Opponent opponent = Opponent::normal) {
            return [this, mode, opponent] {
                return replace(start_run(context(), {.mode = mode, .opponent = opponent}));
            };
        };
        Page page{.heading = "side games",
                  .items = {{.label = "chase",
                             .detail = "outlast the hunters",
                             .choose = starts(Mode::chase),
                             .group = "On foot"},
                            {.label = "easy",
                             .detail = "a slow computer",
                             .choose = starts(Mode::duel, Opponent::easy),
                             .group = "Tank duel"},
                            {"normal", "a computer that dodges", starts(Mode::duel)},
                            {"hard", "one that banks its shots", starts(Mode::duel, Opponent::hard)},
                            {"keyboard", "a friend beside you", starts(Mode::duel, Opponent::keyboard)}},
                  .centred = true};
        if (context().archive.contests() != nullptr)
            page.items.push_back({"visitor",
                                  waiting_.empty() ? "someone else on this host" : waiting_ + " is waiting",
                                  [this] { return replace(match_screen(context())); }});
        return page;
    }

    std::string waiting_;
};

} // namespace

ScreenPtr side_games_screen(const Context& context, std::string waiting) {
    return std::make_unique<SideGamesScreen>(context, std::move(waiting));
}

} // namespace brough::ui
