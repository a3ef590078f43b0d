#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/reader.hpp"
#include "brough/ui/duel_input.hpp"
#include "brough/ui/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/duel_view.hpp"
#include "brough/view/run_view.hpp"

namespace brough::ui {
namespace {

using namespace journal;
using namespace std::chrono_literals;

/// Follows a journal as it grows. The player never knows, and so can never be held up.
class WatchScreen final : public Screen {
public:
    WatchScreen(Context& context, std::string id, std::unique_ptr<Link> rival)
        : Screen(context), id_(std::move(id)), rival_(std::move(rival)), next_look_(context.now),
          patience_(context.now + 5s) {
        if (!rival_)
            catch_up();
    }

    Next on_input(Input input) override {
        if (!rival_)
            return input.command == Command::cancel ? close() : pass();
        if (const auto asked = tank_input(input, false))
            rival_->send(notation(asked->orders));
        return input.command == Command::quit || input.command == Command::menu ? pass() : stay();
    }

    void on_hidden() override {
        if (rival_)
            rival_->send(duel::notation(context().size));
    }

    std::optional<Time> deadline() const override {
        return over() ? std::nullopt : std::optional{next_look_};
    }

    Next on_time() override {
        const bool real_time = rival_ || (run() != nullptr && run()->header().mode == Mode::duel);
        next_look_ = context().now + (real_time ? 16ms : 100ms);
        const bool gone = rival_ && rival_->broken(); // asked first, so that their last lines are read
        try {
            if (!rival_ || context().archive.holds(id_))
                catch_up();
        } catch (const Error& error) {
            return replace(notice_screen(context(), capitalised(error.what()) + '.'));
        }
        if (!rival_)
            return stay();
        if (over() && run()->summary().standing.status != Status::abandoned) {
            context().brace = true;
            return replace(end_screen(context(), *run()));
        }
        if (gone || over() || (run() == nullptr && context().now > patience_))
            return replace(notice_screen(
                context(), concat(run() == nullptr ? "The other visitor" : run()->header().player,
                                  " has left, so the duel is over.")));
        return stay();
    }

    void draw(view::Grid& grid) const override {
        view::Trim trim{.keys = {keys().hint(Command::cancel, "close")}};
        if (run() == nullptr)
            return view::draw_page(grid, {}, {{{"Starting."}}}, 0, trim);
        const Header& header = run()->header();
        if (rival_) {
            trim.keys = duel_hints(keys(), false);
            trim.keys.push_back(keys().hint(Command::quit, "quit"));
            return view::draw(grid, run()->game().as<duel::Game>(), trim, {{header.player, "you"}});
        }
        trim.corner = "watching " + header.player;
        if (!remark().empty())
            trim.note = {{remark(), view::Ink::strong}};
        view::draw(grid, header, run()->game(), trim);
    }

    std::string narrate() override {
        return run() == nullptr ? ""
                                : if_new(concat(view::narrate(run()->game()),
                                                remark().empty() ? "" : printable(remark()) + '\n'));
    }

    Size needs() const override {
        return run() == nullptr ? view::smallest_screen : view::screen_for(run()->game());
    }

private:
    const Run* run() const { return reader_.run(); }
    bool over() const { return run() != nullptr && run()->over(); }

    /// Reads whole lines only: a torn one is cut off and written anew when its run is continued.
    void catch_up() {
        const std::string text = context().archive.read(id_, reader_.size());
        reader_.feed(std::string_view{text}.substr(0, text.rfind('\n') + 1));
        present_ = context().archive.is_live(id_);
    }

    std::string remark() const {
        if (over())
            return concat(run()->header().player, ": ", view::outcome(run()->summary()), '.');
        return present_ ? "" : run()->header().player + " has left the run for now.";
    }

    std::string id_;
    std::unique_ptr<Link> rival_;
    Reader reader_;
    bool present_ = false;
    Time next_look_;
    Time patience_; ///< How long a joined duel may take to begin.
};

} // namespace

ScreenPtr watch_screen(Context& context, std::string run, std::unique_ptr<Link> rival) {
    return std::make_unique<WatchScreen>(context, std::move(run), std::move(rival));
}

} // namespace brough::ui
