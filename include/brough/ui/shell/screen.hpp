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

/// What all screens can read. They change nothing here: their effects go back in `Next`.
struct Context {
    Settings settings;
    league::Archive& archive;
    Venue& venue;

    // Kept up to date by the App.
    Size size{80, 24};
    Time now{};
    bool plain = false;
    bool interactive = true;
    bool reports_holds = false;
    Time last_frame{};     ///< When the terminal last took one.
    int frames = 0;        ///< Drawn so far.
    Duration frame_cost{}; ///< Of the last.
};

struct Input {
    Key key;
    Command command;
    int presses = 1;   ///< Of that command, in a row.
    bool held = false; ///< The timing shows that the keyboard is repeating a held key.
};

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// What comes of a key or a timer.
struct Next {
    enum class Move : std::uint8_t {
        stay,
        pass,  ///< The screen has no use for the key, so it may be one that works everywhere.
        yield, ///< It closes, and the screen under it takes the key.
        open,
        replace,
        close,
        menu,
        quit,
    };
    Move move = Move::stay;
    ScreenPtr screen{};
    HoldFilter::Guard guard{};          ///< If firm, keys that were typed ahead are dropped too.
    std::optional<Settings> settings{}; ///< To be used from now on, and kept.
};

/// What a plain console is told, in this order. Each part is whole lines.
struct Narration {
    std::string introduction{}; ///< Told when the screen comes to the top.
    std::string alert{};        ///< Told when it changes.
    std::string situation{};    ///< Likewise.
    std::string reply{};        ///< Told when the screen comes to the top, and after each key.
};

/// Printed once the terminal is restored.
struct Farewell {
    std::string text{}; ///< Replaces that of the screens that closed earlier.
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

    /// When `on_time` is due. With none, the process sleeps until a key.
    virtual std::optional<Time> deadline() const { return std::nullopt; }
    virtual Next on_time() { return {}; }
    /// True while `on_time` is working toward an end that a script would want to wait for.
    virtual bool busy() const { return false; }

    /// True if it must never wait for the terminal, and wants to hear of releases.
    virtual bool real_time() const { return false; }
    virtual void on_release(Input /*input*/) {}

    /// When it last showed something that keeps a watching player from counting as idle.
    virtual Time last_activity() const { return {}; }

    /// True if it takes what is pasted as typing.
    virtual bool takes_text() const { return false; }

    /// It has come to the top.
    virtual void on_shown() {}
    /// The player cannot see it for now: it is covered, suspended or resized.
    virtual void on_hidden() {}
    /// The host is about to close it, through no act of the player's.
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

/// The player has been asked or hurt, and no key that was typed ahead or is held must run past that.
inline Next startling(Next next, bool startles = true) {
    next.guard = startles ? HoldFilter::Guard::firm : next.guard;
    return next;
}

/// Key hints as a sentence, for a plain console.
std::string tell_keys(const view::KeyHints& hints);

} // namespace brough::ui
