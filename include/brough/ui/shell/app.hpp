#pragma once

#include "brough/ui/shell/hold_filter.hpp"
#include "brough/ui/shell/screen.hpp"

#include <vector>

namespace brough::ui {

/// The one main loop: draw the top screen, block on a key, hand it over, and carry out what comes back.
class App {
public:
    struct Ending {
        std::string farewell;
        std::vector<std::string> failures; ///< The errors that were shown on the way, refusals aside.
        bool all_saved = true;
    };

    /// With an idle limit, the loop ends that long after the last key.
    App(Console& console, Settings settings, league::Archive& archive, Venue& venue,
        std::optional<Duration> idle_limit = {});

    /// What to make the first screen with.
    const Context& context() const { return context_; }
    /// Shows a line over whichever screen is on top. It takes no key, and stays long enough to be read.
    void announce(std::string_view text);
    /// Runs until the player quits, the console closes or the last screen does.
    Ending run(ScreenPtr first);

private:
    void present();
    void narrate();
    void wait_and_respond();
    void pass_time();
    void on_key(Key key);
    Next on_common_input(Input input);
    Next help_on(Topic topic);
    template <typename Step>
    void attempt(Step step);
    void carry_out(Next next);
    void navigate(Next::Move move, ScreenPtr screen);
    void close_from(std::size_t depth);
    /// Returns what to tell the player about whatever is still not saved.
    std::string retry_unsaved();
    void leave(std::string_view reason);
    void dismiss(const Dismissal& dismissal);
    void refresh_context();
    Screen& top() const { return *screens_.back(); }
    bool fits() const { return context_.plain || context_.size.holds(top().needs()); }

    Console& console_;
    Context context_;
    std::optional<Duration> idle_limit_;
    std::vector<ScreenPtr> screens_;
    HoldFilter holds_;
    Time last_active_at_;
    Input last_input_{{}, Command::none};
    std::optional<Narration> told_; ///< Since the top screen came to the top.
    bool reply_due_ = false;
    view::Lines overflow_; ///< What the last frame had no room for.
    std::string tip_;      ///< It is shown until the first key after `tip_until_`.
    Time tip_until_;
    bool tip_given_ = false;
    std::string farewell_;
    std::vector<std::function<std::string()>> unsaved_;
    std::vector<std::string> failures_;
};

} // namespace brough::ui
