#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"

namespace brough::ui {
namespace {

using namespace std::chrono_literals;

/// Waits in the waiting room, and meanwhile looks for someone there to join. The visitor who is joined runs
/// the duel and writes its journal. The other follows that journal and sends gestures.
class MatchScreen final : public PageScreen {
public:
    MatchScreen(const Context& context, std::string wanted)
        : PageScreen(context), contests_(*context.archive.contests()), wanted_(std::move(wanted)),
          run_(new_run_id(context.venue)) {
        every(100ms, [this] { return look(); });
    }

    Traits traits() const override { return {.stays_on_top = true}; }

private:
    Next look() {
        if (const auto joiner = link_ ? link_->receive() : std::nullopt;
            joiner && journal::is_run_id(*joiner)) {
            const journal::Header header{.mode = journal::Mode::duel,
                                         .seed = context().venue.random_seed(),
                                         .origin = journal::Origin::random,
                                         .opponent = journal::Opponent::visitor,
                                         .rival_id = *joiner,
                                         .id = run_};
            return replace(duel_screen(context(), {begin_session(context(), header)}, std::move(link_)));
        }
        for (const league::Waiter& waiter : contests_.waiting(journal::Mode::duel)) {
            // If two visitors are both waiting, only the later run id joins, or each would join the other.
            if (waiter.player.id == context().archive.player().id ||
                (link_ ? waiter.run > run_ : !wanted_.empty() && waiter.player.id != wanted_))
                continue;
            if (auto link = context().venue.connect(waiter.run))
                return replace(joined_duel_screen(context(), waiter, std::move(link)));
        }
        if (!link_) {
            link_ = context().venue.listen(run_);
            place_ = contests_.wait({.mode = journal::Mode::duel, .run = run_});
        }
        return stay();
    }

    Page page(Size /*room*/) const override {
        return {.heading = "duel",
                .above = {
                    {{"Waiting for another visitor to choose a duel. Their menus show that you are here."}}}};
    }

    league::Contests& contests_;
    std::string wanted_;
    std::string run_;
    std::unique_ptr<Link> link_;
    std::shared_ptr<void> place_; ///< While this lives, the others see that the player is waiting.
};

} // namespace

ScreenPtr match_screen(const Context& context, std::string wanted) {
    if (context.archive.contests() == nullptr || context.archive.player().id.empty() || context.plain)
        throw Refusal("a duel with a visitor needs a host, an ssh key and a full terminal");
    if (const std::string trouble = context.archive.begin({}, journal::KeptFrom::first_action).trouble();
        !trouble.empty())
        throw Refusal("a duel with a visitor must be recorded, but ", trouble);
    return std::make_unique<MatchScreen>(context, std::move(wanted));
}

} // namespace brough::ui
