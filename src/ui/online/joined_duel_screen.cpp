#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/duel/duel_input.hpp"
#include "brough/ui/online/follower.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/duel/duel_view.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::ui {
namespace {

using namespace journal;
using namespace std::chrono_literals;

/// The second tank's side of a duel that another visitor runs: it follows their journal, and
/// sends them its orders and the size of its terminal.
class JoinedDuelScreen final : public Screen {
public:
    JoinedDuelScreen(const Context& context, const Challenge& challenge, std::unique_ptr<Link> link)
        : Screen(context), follower_(context.archive, challenge.run), challenger_(challenge.player),
          link_(std::move(link)), next_look_(context.now) {
        link_->send(concat(context.settings.name, '\n', duel::notation(context.size)));
    }

    Next on_input(Input input) override {
        if (const auto asked = tank_input(input, false))
            link_->send(notation(asked->orders));
        return input.command == Command::quit || input.command == Command::menu ? pass() : stay();
    }

    void on_hidden() override { link_->send(duel::notation(context().size)); }

    std::optional<Time> deadline() const override { return next_look_; }

    Next on_time() override {
        next_look_ = context().now + 16ms;
        const bool gone = link_->broken(); // asked first, so that their last lines are read
        try {
            if (context().archive.holds(follower_.id()))
                follower_.catch_up();
        } catch (const Error& error) {
            return startling(replace(notice_screen(context(), error.what())));
        }
        if (follower_.over() && follower_.run()->summary().standing.status != Status::abandoned) {
            return startling(replace(end_screen(
                context(), std::make_shared<Session>(*follower_.run(), no_recorder(""), KeptFrom::start))));
        }
        return gone || follower_.over()
                   ? startling(
                         replace(notice_screen(context(), "the duel is over: " + challenger_ + " has left")))
                   : stay();
    }

    void draw(view::Grid& grid) const override {
        view::Surround surround{.keys = duel_hints(keys(), false)};
        surround.keys.push_back(keys().hint(Command::quit, "quit"));
        if (follower_.run() == nullptr)
            return view::draw_page(grid, {{"duel"}}, {{{"Joining " + challenger_ + '.'}}}, 0, surround);
        view::draw(grid, follower_.run()->game().as<duel::Game>(), surround, {{challenger_, "you"}});
    }

    Size needs() const override {
        return follower_.run() == nullptr ? view::smallest_screen : view::screen_for(follower_.run()->game());
    }

private:
    Follower follower_;
    std::string challenger_;
    std::unique_ptr<Link> link_;
    Time next_look_;
};

} // namespace

ScreenPtr joined_duel_screen(const Context& context, const Challenge& challenge, std::unique_ptr<Link> link) {
    return std::make_unique<JoinedDuelScreen>(context, challenge, std::move(link));
}

} // namespace brough::ui
