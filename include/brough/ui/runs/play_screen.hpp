#pragma once

#include "brough/ui/screens.hpp"

namespace brough::ui {

/// What playing any of the three games has in common: the session, notes, second presses, hints,
/// giving up, and the way to the end screen.
class PlayScreen : public Screen {
public:
    PlayScreen(const Context& context, Opening opening);

    Next on_input(Input input) override;
    std::optional<Time> deadline() const override { return flash_until_; }
    Next on_time() override;
    std::optional<Farewell> on_close() override;
    Narration narrate() const override;
    Topic topic() const override;

protected:
    /// The game's own keys.
    virtual Next on_game_input(Input input) = 0;
    virtual view::KeyHints hints() const = 0;
    /// The last turn and the situation now, for a plain console.
    virtual std::string situation() const;

    const journal::Run& run() const { return session_->run(); }
    /// Records and plays a legal action.
    Next play(std::string_view action);
    virtual Next give_up();
    /// Goes on to the end screen.
    Next finish();
    journal::Session& session() { return *session_; }
    view::Surround surround() const;

    /// Shows a note until the next key.
    void tell(std::string text, view::Ink ink = view::Ink::text) { note_ = {{std::move(text), ink}}; }
    /// Has a plain console print whole lines.
    void print(std::string_view text) { printout_ += text; }
    /// True on the second press in a row of what `question` warns about. The first shows the warning.
    bool confirmed(const std::string& question);
    /// True once the player has accepted that a hint makes the run practice.
    bool may_hint();

    void flash();
    bool flashing() const { return flash_until_.has_value(); }

private:
    std::shared_ptr<journal::Session> session_; ///< The end screen takes it on.
    std::optional<std::string> resumable_;
    std::optional<league::Streak> streak_;
    view::Lines earlier_; ///< The news before the last turn's.
    view::Line note_;
    std::string printout_;
    std::string asked_;        ///< The warning that this key raised.
    std::string asked_before_; ///< The one that the key before it did.
    std::optional<Time> flash_until_;
    bool finished_ = false;
};

} // namespace brough::ui
