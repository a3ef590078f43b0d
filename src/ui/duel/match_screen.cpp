#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"

namespace brough::ui {
namespace {

using namespace std::chrono_literals;

/// Issues a challenge, and meanwhile looks for one to accept. The visitor whose challenge is accepted runs
/// the duel and writes its journal. The other follows that journal and sends gestures.
class MatchScreen final : public PageScreen {
public:
    MatchScreen(const Context& context, Matchmaker& matchmaker, std::string wanted)
        : PageScreen(context), matchmaker_(matchmaker),
          wanted_(std::move(wanted)), own_{new_run_id(context.venue), context.settings.name} {
        every(100ms, [this] { return look(); });
    }

    Traits traits() const override { return {.stays_on_top = true}; }

private:
    Next look() {
        if (const auto rival = link_ ? link_->receive() : std::nullopt;
            rival && journal::is_player_name(*rival)) {
            const journal::Header header{.mode = journal::Mode::duel,
                                         .seed = context().venue.random_seed(),
                                         .origin = journal::Origin::random,
                                         .opponent = journal::Opponent::visitor,
                                         .rival = *rival,
                                         .id = own_.run};
            return replace(duel_screen(context(), {begin_session(context(), header)}, std::move(link_)));
        }
        for (const Challenge& challenge : matchmaker_.challenges()) {
            // If two visitors are both waiting, only the later run id accepts, or each would join the other.
            if (challenge.player == own_.player ||
                (link_ ? challenge.run > own_.run : !wanted_.empty() && challenge.player != wanted_))
                continue;
            if (auto link = matchmaker_.accept(challenge))
                return replace(joined_duel_screen(context(), challenge, std::move(link)));
        }
        if (!link_)
            link_ = matchmaker_.issue(own_);
        return stay();
    }

    Page page(Size /*room*/) const override {
        return {.heading = "duel",
                .above = {
                    {{"Waiting for another visitor to choose a duel. Their menus show that you are here."}}}};
    }

    Matchmaker& matchmaker_;
    std::string wanted_;
    Challenge own_;
    std::unique_ptr<Link> link_;
};

} // namespace

ScreenPtr match_screen(const Context& context, std::string rival) {
    if (context.venue.matchmaker() == nullptr || context.plain)
        throw Refusal("a duel with a visitor needs a host, an ssh key and a full terminal");
    if (const std::string trouble = context.archive.record({.player = context.settings.name})->trouble();
        !trouble.empty())
        throw Refusal("a duel with a visitor must be recorded, but ", trouble);
    return std::make_unique<MatchScreen>(context, *context.venue.matchmaker(), std::move(rival));
}

} // namespace brough::ui
