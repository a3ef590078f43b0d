#pragma once

#include "brough/ui/screens.hpp"

namespace brough::ui {

/// The base of the screens that play the three games. It handles the session, notes, confirmations, hints,
/// giving up, and the step to the end screen.
class PlayScreen : public Screen {
public:
    PlayScreen(const Context& context, Opening opening);

    Next on_input(Input input) override;
    Next on_cue(Cue cue) override;
    Narration narrate() const override;
    Traits traits() const override;

protected:
    /// Handles the keys that belong to the particular game.
    virtual Next on_game_input(Input input) = 0;
    virtual view::KeyHints hints() const = 0;
    /// Describes the last turn and the present position, for plain mode.
    virtual std::string situation() const;
    virtual view::Line race_line() const { return {}; }

    const journal::Run& run() const { return session_->run(); }
    /// Records and plays a legal action.
    Next play(std::string_view action);
    virtual Next give_up();
    /// Goes on to the end screen.
    Next finish();
    journal::Session& session() { return *session_; }
    view::Chrome chrome() const;

    /// Shows a note until the next key.
    void tell(std::string text, view::Ink ink = view::Ink::text) { note_ = {{std::move(text), ink}}; }
    /// Prints whole lines in plain mode.
    void print(std::string_view text) { printout_ += text; }
    /// Shows `question` as a warning and returns false. If the very next key asks the same question, it
    /// returns true.
    bool confirmed(const std::string& question);
    /// True once the player has accepted that a hint makes the run practice.
    bool may_hint();

    void flash();
    bool flashing() const { return flash_until_.has_value(); }

private:
    void unrank_if_late();
    std::shared_ptr<journal::Session> session_; ///< The end screen shares this once the run is over.
    std::optional<std::string> resumable_;
    std::optional<league::Streak> streak_;
    view::Lines earlier_; ///< The news of the turns before the last.
    view::Line note_;
    std::string printout_;
    std::string asked_;        ///< The warning that the current key raised.
    std::string asked_before_; ///< The warning that the previous key raised.
    std::optional<Time> flash_until_;
    bool finished_ = false;
};

} // namespace brough::ui
