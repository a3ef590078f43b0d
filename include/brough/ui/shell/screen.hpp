#pragma once

#include "brough/ui/shell/console.hpp"
#include "brough/ui/shell/hold_filter.hpp"
#include "brough/ui/shell/venue.hpp"
#include "brough/view/kit/frame.hpp"

#include <memory>

namespace brough::league {
class Archive;
} // namespace brough::league

namespace brough::dungeon {
struct Position;
} // namespace brough::dungeon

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

/// What to print when the program ends, once the terminal is restored.
struct Farewell {
    std::string text{}; ///< If several screens leave a farewell, the last one's text is printed.
    /// Set if something could not be saved. Each call tries again, and returns what to tell the player if it
    /// still fails, or nothing once it has worked.
    std::function<std::string()> save_again{};
};

/// A screen's answer to a key or a cue, which says what the App should do next.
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
    std::optional<Farewell> farewell{}; ///< It goes with the answer to `Cue::closing`, or with quitting.
};

/// What plain mode prints for a screen, in this order. Each part consists of whole lines.
struct Narration {
    std::string introduction{}; ///< It is printed when the screen comes to the top.
    std::string alert{};        ///< It is printed whenever it changes.
    std::string situation{};    ///< It is printed whenever it changes.
    std::string reply{};        ///< It is printed when the screen comes to the top, and after each key.
};

/// Which page of help a screen is about.
enum class Topic : std::uint8_t { keys, dungeon, monsters, spells, gauntlet, puzzles, chase, duel };

constexpr auto names_of(Topic /*tag*/) {
    return std::array{"keys", "dungeon", "monsters", "spells", "gauntlet", "puzzles", "chase", "duel"};
}

constexpr Topic topic_of(journal::Mode mode) {
    return std::array{Topic::dungeon, Topic::chase, Topic::duel}[static_cast<std::size_t>(mode)];
}

/// What can happen to a screen, other than a key.
enum class Cue : std::uint8_t {
    deadline,  ///< The deadline in its `Traits` has come. Only this cue's answer can lead to another screen.
    shown,     ///< It has come to the top.
    hidden,    ///< It has been covered, suspended or resized.
    dismissed, ///< The host is about to close it, through no act of the player's.
    closing,
};

/// What the App needs to know about a screen as it is now.
struct Traits {
    std::optional<Time> deadline{}; ///< With none, the process sleeps until a key.
    bool busy = false;              ///< The deadline leads to a result that a script would want to wait for.
    bool real_time = false;  ///< It must never wait for the terminal, and it is given key releases too.
    bool takes_text = false; ///< It accepts pasted text.
    Time last_activity{}; ///< When it last showed something new. This keeps a watcher from counting as idle.
    Size needs = view::smallest_screen;
    Topic topic = Topic::keys;
    const dungeon::Position* position = nullptr; ///< Help describes the rules of this position.
    bool is_puzzle = false;
};

/// A screen takes keys and cues, draws itself, and says itself in words.
class Screen {
public:
    explicit Screen(const Context& context) : context_(context) {}
    virtual ~Screen() = default;

    virtual Next on_input(Input input) = 0;
    virtual Next on_cue(Cue /*cue*/) { return {}; }
    virtual void draw(view::Grid& grid) const = 0;
    /// By default, the situation is the text of `draw`.
    virtual Narration narrate() const;
    virtual Traits traits() const { return {}; }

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
inline Next interrupting(Next next, bool startles = true) {
    next.guard = startles ? HoldFilter::Guard::firm : next.guard;
    return next;
}

/// Returns key hints as a sentence, for plain mode.
std::string tell_keys(const view::KeyHints& hints);

} // namespace brough::ui
