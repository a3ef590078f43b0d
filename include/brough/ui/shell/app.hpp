#pragma once

#include "brough/ui/shell/console.hpp"
#include "brough/ui/shell/screen.hpp"
#include "brough/view/kit/playhead.hpp"

#include <set>
#include <vector>

namespace brough::ui {

/// The main loop. It draws the top screen, waits for a key or for one of that screen's timers or jobs, and
/// carries out the screen's answer.
class App {
public:
    struct Outcome {
        std::string farewell;
        std::vector<std::string> failures; ///< The errors that were shown to the player, other than refusals.
        bool all_saved = true;
    };

    /// With an idle limit, the loop ends that long after the last key.
    App(Console& console, Settings settings, league::Archive& archive, Venue& venue,
        std::optional<Duration> idle_limit = {});

    /// Returns the context with which to make the first screen.
    const Context& context() const { return context_; }
    /// Shows a line over whichever screen is on top. It takes no key, and stays long enough to be read.
    void announce(std::string_view text);
    /// Runs until the player quits, the console closes or the last screen does.
    Outcome run(ScreenPtr first);
    /// Returns what the keys do on the top screen.
    KeyTable key_table();

private:
    void present();
    void narrate();
    std::string tell_new_keys();
    void wait_and_respond();
    void pass_time(bool hurried);
    void on_key(Key key);
    Next dispatch(Input input);
    Next help(const Input& input);
    Next help_on(Topic topic);
    template <typename Step>
    void attempt(Step step);
    void carry_out(Next next);
    void navigate(Next::Move move, ScreenPtr screen);
    void close_from(std::size_t depth);
    /// Tries again to save what failed earlier, and returns what to tell the player about any that still
    /// fails.
    std::string retry_unsaved();
    void leave(std::string_view reason);
    void dismiss(const Dismissal& dismissal);
    void refresh_context();
    Screen& top() const { return *screens_.back(); }
    bool fits() const { return context_.plain || context_.size.holds(top().traits().needs); }

    Console& console_;
    Context context_;
    std::optional<Duration> idle_limit_;
    std::vector<ScreenPtr> screens_;
    HoldFilter holds_;
    Time last_active_at_;
    Time blind_until_; ///< The player cannot have seen the screen before this time.
    Input last_input_{{}, Command::none};
    bool is_pasting_ = false;
    std::optional<Narration> told_;   ///< What plain mode last said of the top screen.
    std::set<std::string> keys_told_; ///< The keys of the top screen that plain mode has told of.
    std::string note_told_;
    view::Playhead playhead_;
    std::optional<Time> retry_frame_at_; ///< It is set while the terminal is owed a frame.
    view::Lines overflow_;               ///< The text that the last frame had no room for.
    std::string tip_;                    ///< It is shown until the first key after `tip_until_`.
    Time tip_until_;
    bool tip_given_ = false;
    std::string farewell_;
    std::vector<std::function<std::string()>> unsaved_;
    std::vector<std::string> failures_;
};

} // namespace brough::ui
