#pragma once

#include "brough/journal/archive.hpp"
#include "brough/ui/shell/console.hpp"
#include "brough/ui/shell/venue.hpp"
#include "brough/view/kit/frame.hpp"

#include <memory>

namespace brough::ui {

/// What all screens share.
struct Context {
    Settings settings;
    journal::Archive& archive;
    Venue& venue;

    // Kept up to date by the App.
    Size size{80, 24};
    Time now{};
    bool plain = false;
    bool interactive = true;
    int frames = 0;        ///< Drawn so far.
    Duration frame_cost{}; ///< Of the last.

    // Set by screens.
    bool brace = false;     ///< Something has happened that keys typed ahead or held down must not run past.
    std::string greeting{}; ///< For the next game screen to open with.
    std::string farewell{}; ///< Printed once the terminal is restored.
};

struct Input {
    Key key;
    Command command;
};

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// Where to go after a key or a timer.
struct Next {
    enum class Move : std::uint8_t {
        stay,
        pass, ///< The screen has no use for the key, so it may be one that works everywhere.
        open,
        replace,
        close,
        menu,
        quit,
    };
    Move move = Move::stay;
    ScreenPtr screen{};
};

/// Which page of help a screen is about.
enum class Topic : std::uint8_t { keys, dungeon, monsters, spells, chase, duel };

constexpr auto names_of(Topic /*tag*/) {
    return std::array{"keys", "dungeon", "monsters", "spells", "chase", "duel"};
}

constexpr Topic topic_of(journal::Mode mode) {
    return std::array{Topic::dungeon, Topic::chase, Topic::duel}[static_cast<std::size_t>(mode)];
}

class Screen {
public:
    explicit Screen(Context& context) : context_(context) {}
    virtual ~Screen() = default;

    virtual Next on_input(Input input) = 0;
    virtual void draw(view::Grid& grid) const = 0;
    /// What a plain console should be told now. By default: the text of `draw`, if it has changed.
    virtual std::string narrate();

    /// When `on_time` is due. With none, the process sleeps until a key.
    virtual std::optional<Time> deadline() const { return std::nullopt; }
    virtual Next on_time() { return {}; }
    /// True while `on_time` is working toward an end that a script would want to wait for.
    virtual bool busy() const { return false; }

    /// It has come to the top.
    virtual void on_shown() {}
    /// The player cannot see it for now: it is covered, suspended or resized.
    virtual void on_hidden() {}

    virtual Size needs() const { return view::smallest_screen; }
    virtual Topic topic() const { return Topic::keys; }

    /// Has the next `narrate` tell everything again.
    void forget_narration() { narrated_.clear(); }

protected:
    Context& context() const { return context_; }
    const Keymap& keys() const { return context_.settings.keys; }
    /// `text`, or nothing if it is what was narrated last.
    std::string if_new(std::string text);

private:
    Context& context_;
    std::string narrated_;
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

/// Key hints as a sentence, for a plain console.
std::string tell_keys(const view::KeyHints& hints);

} // namespace brough::ui
