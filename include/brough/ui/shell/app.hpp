#pragma once

#include "brough/ui/shell/screen.hpp"

#include <vector>

namespace brough::ui {

/// The one main loop: draw the top screen, block on a key, hand it over.
class App {
public:
    /// With an idle limit, the loop ends that long after the last key.
    App(Console& console, Context& context, std::optional<Duration> idle_limit = {});

    /// Runs until the player quits, the console closes or the last screen does.
    void run(ScreenPtr first);

private:
    void present();
    void wait_and_respond();
    void on_key(Key key);
    bool is_held(Key key);
    Next on_common_command(Command command);
    template <typename Step>
    void attempt(Step step);
    void go(Next next);
    void leave(std::string farewell);
    void refresh_context();
    Screen& top() const { return *screens_.back(); }
    bool fits() const { return context_.plain || context_.size.holds(top().needs()); }

    Console& console_;
    Context& context_;
    std::optional<Duration> idle_limit_;
    std::vector<ScreenPtr> screens_;
    Key last_key_;
    Time last_key_at_;
    bool braced_ = false;
};

} // namespace brough::ui
