#pragma once

#include "brough/journal/run.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// Shows a run that someone else plays. Its actions come from a stored journal, from the bot, or from a
/// journal that is being written, and each of those sources is a small class derived from this one.
class Viewer : public Screen {
public:
    using Screen::Screen;

    void draw(view::Grid& grid, const view::KeyHints& hints) const final;
    Narration narrate() const final;
    Traits traits() const override;
    void on_shown() override { hero_ = hero(); }

protected:
    virtual const journal::Run& run() const = 0;
    /// Returns the game as it is shown now.
    virtual const journal::AnyGame& game() const { return run().game(); }
    /// Returns the text around the board, apart from the keys.
    virtual view::Chrome chrome() const = 0;
    /// Names who is playing. It is empty if that is the viewer, who is then called "you".
    virtual std::string hero() const;

private:
    std::string hero_;
};

/// A viewer whose source waits for it, so that it can be paused, and made slower or faster.
class PacedViewer : public Viewer {
public:
    using Viewer::Viewer;

protected:
    /// Goes on by up to this many actions, and returns whether more may follow.
    virtual bool advance(int actions) = 0;

    /// Adds the keys that pause and change the speed. `resume` is called before either takes effect.
    void bind_pace(
        KeyTable& table, const std::function<void()>& resume = [] {});
    /// Starts the clock, except where a person would have to listen to every turn.
    void begin();
    void pause() { clock_.cancel(); }
    /// Returns "paused", or the speed.
    std::string pace() const;

private:
    void tick();
    std::string speed() const;

    Task clock_;
    Time due_;
    int doublings_ = 0;
};

} // namespace brough::ui
