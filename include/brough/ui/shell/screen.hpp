#pragma once

#include "brough/ui/shell/console.hpp"
#include "brough/ui/shell/hold_filter.hpp"
#include "brough/ui/shell/venue.hpp"
#include "brough/view/kit/frame.hpp"

#include <memory>

namespace brough::league {
class Archive;
} // namespace brough::league

namespace brough::ui {

/// What every screen can read. A screen never changes it, and asks for changes through `Next`.
struct Context {
    Settings settings;
    league::Archive& archive;
    Venue& venue;

    // The App keeps the members from here on up to date.
    Size size{80, 24};
    Time now{};
    bool plain = false;
    bool interactive = true;
    bool reports_holds = false;
    Time last_frame{};     ///< The time at which the terminal last took a frame.
    int frames = 0;        ///< The number of frames drawn so far.
    Duration frame_cost{}; ///< The time that the last frame took.
};

struct Input {
    Key key;
    Command command;
    int presses = 1;   ///< How many times in a row this command has come.
    bool held = false; ///< The timing shows that the keyboard is repeating a held key.
    /// The key was typed before the player could have seen what is on the screen, so it must make no lasting
    /// choice.
    bool blind = false;
};

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// A screen's answer to a key or a timer, which says what the App should do next.
struct Next {
    enum class Move : std::uint8_t {
        stay,
        pass,  ///< The screen has no use for the key, so it may be one that works everywhere.
        yield, ///< The screen closes, and the one under it gets the key.
        open,
        replace,
        close,
        menu,
        quit,
    };
    Move move = Move::stay;
    ScreenPtr screen{};
    HoldFilter::Guard guard{};          ///< If it is firm, keys that were typed ahead are dropped too.
    std::optional<Settings> settings{}; ///< New settings to use from now on, and to save.
    bool needs_a_look = false; ///< The keys have new meanings, so those of the next instant are blind.
};

/// What plain mode prints for a screen, in this order. Each part consists of whole lines.
struct Narration {
    std::string introduction{}; ///< It is printed when the screen comes to the top.
    std::string alert{};        ///< It is printed whenever it changes.
    std::string situation{};    ///< It is printed whenever it changes.
    std::string reply{};        ///< It is printed when the screen comes to the top, and after each key.
};

/// What to print when the program ends, once the terminal is restored.
struct Farewell {
    std::string text{}; ///< If several screens leave a farewell, the last one's text is printed.
    /// Set if something could not be saved. Each call tries again, and returns what to tell the player if it
    /// still fails, or nothing once it has worked.
    std::function<std::string()> save_again{};
};

/// Which page of help a screen is about.
enum class Topic : std::uint8_t { keys, dungeon, monsters, spells, gauntlet, puzzles, chase, duel };

constexpr auto names_of(Topic /*tag*/) {
    return std::array{"keys", "dungeon", "monsters", "spells", "gauntlet", "puzzles", "chase", "duel"};
}

constexpr Topic topic_of(journal::Mode mode) {
    return std::array{Topic::dungeon, Topic::chase, Topic::duel}[static_cast<std::size_t>(mode)];
}

/// The help on the rules that a screen is played under.
struct RulesHelp {
    std::function<view::Lines(Topic, int width)> page;
    std::vector<Topic> topics; ///< The topics that bear on those rules.
};

class Screen {
public:
    explicit Screen(const Context& context) : context_(context) {}
    virtual ~Screen() = default;

    virtual Next on_input(Input input) = 0;
    virtual void draw(view::Grid& grid) const = 0;
    /// By default, the situation is the text of `draw`.
    virtual Narration narrate() const;

    /// Returns the time at which to call `on_time`. With no deadline, the process sleeps until a key.
    virtual std::optional<Time> deadline() const { return std::nullopt; }
    virtual Next on_time() { return {}; }
    /// True while `on_time` is working toward an end that a script would want to wait for.
    virtual bool busy() const { return false; }

    /// True if the screen must never wait for the terminal, and needs key releases.
    virtual bool real_time() const { return false; }
    virtual void on_release(Input /*input*/) {}

    /// Returns when the screen last showed something new. This keeps a watcher from counting as idle.
    virtual Time last_activity() const { return {}; }

    /// True if the screen accepts pasted text.
    virtual bool takes_text() const { return false; }

    /// Called when the screen comes to the top.
    virtual void on_shown() {}
    /// Called when the screen is covered, suspended or resized.
    virtual void on_hidden() {}
    /// Called just before the host closes the screen, through no act of the player's.
    virtual void on_dismissed() {}
    virtual std::optional<Farewell> on_close() { return std::nullopt; }

    virtual Size needs() const { return view::smallest_screen; }
    virtual Topic topic() const { return Topic::keys; }
    /// By default, help describes the usual rules.
    virtual std::optional<RulesHelp> rules_help() const { return std::nullopt; }

protected:
    const Context& context() const { return context_; }
    const Keymap& keys() const { return context_.settings.keys; }

private:
    const Context& context_;
};

inline Next stay() {
    return {};
}
inline Next pass() {
    return {Next::Move::pass};
}
inline Next close() {
    return {Next::Move::close};
}
inline Next open(ScreenPtr screen) {
    return {Next::Move::open, std::move(screen)};
}
inline Next replace(ScreenPtr screen) {
    return {Next::Move::replace, std::move(screen)};
}

/// Marks a result that asks the player something or shows them hurt, so that held and typed-ahead keys stop
/// there.
inline Next startling(Next next, bool startles = true) {
    next.guard = startles ? HoldFilter::Guard::firm : next.guard;
    return next;
}

/// Returns key hints as a sentence, for plain mode.
std::string tell_keys(const view::KeyHints& hints);

} // namespace brough::ui
