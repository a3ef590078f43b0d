#pragma once

#include "brough/ui/shell/agenda.hpp"
#include "brough/ui/shell/key_table.hpp"

namespace brough::league {
class Archive;
} // namespace brough::league

namespace brough::dungeon {
struct Position;
} // namespace brough::dungeon

namespace brough::journal {
class Run;
} // namespace brough::journal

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
    int watchers = 0;      ///< How many of a host's visitors are watching this one.
    Time last_frame{};     ///< The time at which the terminal last took a frame.
    int frames = 0;        ///< The number of frames drawn so far.
    Duration frame_cost{}; ///< The time that the last frame took.
};

/// What plain mode prints for a screen, in this order. Each part consists of whole lines. The App adds the
/// keys that it has not yet told of, and the screen's reply to the last key.
struct Narration {
    std::string introduction{}; ///< It is printed when the screen comes to the top.
    std::string alert{};        ///< It is printed whenever it changes.
    std::string situation{};    ///< It is printed whenever it changes.
};

/// Which page of help a screen is about.
enum class Topic : std::uint8_t { keys, dungeon, monsters, spells, gauntlet, puzzles, chase, duel };

constexpr auto names_of(Topic /*tag*/) {
    return std::array{"keys", "dungeon", "monsters", "spells", "gauntlet", "puzzles", "chase", "duel"};
}

constexpr Topic topic_of(journal::Mode mode) {
    return std::array{Topic::dungeon, Topic::chase, Topic::duel}[static_cast<std::size_t>(mode)];
}

/// What the App needs to know about a screen as it is now.
struct Traits {
    bool real_time = false;    ///< It must never wait for the terminal, and it is given key releases too.
    bool takes_text = false;   ///< Every character, typed or pasted, comes as `Command::text`.
    bool stays_on_top = false; ///< Others wait for it, so neither the help nor the options may cover it.
    bool yields = false;       ///< A key that is not in its table closes it, and goes to the screen under it.
    Time last_activity{}; ///< When it last showed something new. This keeps a watcher from counting as idle.
    Size needs = view::smallest_screen;
    Topic topic = Topic::keys;
    const dungeon::Position* position = nullptr; ///< Help describes the rules of this position.
    bool is_puzzle = false;
    const journal::Run* run = nullptr; ///< Help names the seed of this run.
};

/// A screen lists its keys, draws itself, and says itself in words. Most are a `PageScreen`, which the shell
/// draws and says for them.
class Screen {
public:
    explicit Screen(const Context& context) : context_(context), agenda_(context.venue) {}
    virtual ~Screen() = default;

    /// Adds the screen's rows to a table that holds the keys which work everywhere. It is called for every
    /// frame and every key, so like `draw` it must change nothing, and do no input or output.
    virtual void bind(KeyTable& table) = 0;
    virtual void draw(view::Grid& grid, const view::KeyHints& hints) const = 0;
    virtual Narration narrate() const { return {}; }
    virtual Traits traits() const { return {}; }

    /// It has come to the top.
    virtual void on_shown() {}
    /// It has been covered, suspended or resized.
    virtual void on_hidden() {}
    /// A key has come, and is about to be looked up in the table.
    virtual void on_key() {}
    virtual void on_release(const Input& /*input*/) {}
    /// The host is about to close it, through no act of the player's.
    virtual void on_dismissed() {}
    virtual std::optional<Farewell> on_close() { return std::nullopt; }

    /// Sets the note, which lasts until the next key.
    void tell(std::string text, view::Ink ink = view::Ink::text) { note_ = {{std::move(text), ink}}; }
    /// Prints whole lines in plain mode.
    void print(std::string_view text) { printout_ += text; }

    const Context& context() const { return context_; }
    const Keymap& keys() const { return context_.settings.keys; }
    bool is_small() const { return view::Frame::within(context_.size).small(); }

protected:
    const view::Line& note() const { return note_; }

    Task after(Duration delay, Reaction<> action);
    /// Like `after`, for the next step of something that is being told. A script is told it at once.
    Task step_after(Duration delay, Reaction<> action);
    Task every(Duration gap, Reaction<> action);
    /// The gap is asked for now, and again after each call of the action.
    Task every(const Agenda::Gap& gap, Reaction<> action);
    /// Like `every`, for a change that is not worth reading the screen out again. Plain mode goes without it.
    Task refresh_every(Duration gap, Reaction<> action);
    /// Like `every`, for news that is worth saying, but not often. Plain mode has it twice a minute at most.
    Task update_every(const Agenda::Gap& gap, Reaction<> action);

    /// Runs `work(WorkControl&)` on another thread, and passes its result to `done` on this one. Nothing
    /// waits for cancelled work, so the work must own all that it reads. If it throws, the App shows the
    /// error.
    template <typename Work, typename Done>
    Task spawn(Work work, Done done, Urgency urgency = Urgency::can_wait) {
        using Result = std::invoke_result_t<Work, WorkControl&>;
        const auto result = std::make_shared<std::optional<Result>>();
        return agenda_.add_job(
            context_.now,
            [result, work = std::move(work)](WorkControl& control) { result->emplace(work(control)); },
            [result, done = Reaction<Result>{std::move(done)}] { return done(std::move(result->value())); },
            urgency);
    }
    bool has_jobs() const { return agenda_.has_jobs(); }

private:
    friend class App;

    const Context& context_;
    Agenda agenda_;
    view::Line note_;
    std::string printout_;
};

} // namespace brough::ui
