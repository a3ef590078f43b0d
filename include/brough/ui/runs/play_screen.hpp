#pragma once

#include "brough/ui/screens.hpp"

namespace brough::ui {

/// True if the player could have a hint or a review of a run just now, so that those can be offered.
bool is_coach_allowed(const Context& context, const journal::Header& run);

/// The base of the screens that play the three games. It handles the session, confirmations, hints,
/// giving up, and the step to the end screen.
class PlayScreen : public Screen {
public:
    PlayScreen(const Context& context, Opening opening);

    /// Adds the keys that the three games share. Each game calls this first.
    void bind(KeyTable& table) override;
    void on_key() override;
    std::optional<Farewell> on_close() override;
    Narration narrate() const override;
    Traits traits() const override;

protected:
    /// Describes the last turn and the present position, for plain mode.
    virtual std::string situation() const;
    virtual view::Line race_line() const { return {}; }
    virtual std::string race_in_words() const { return view::text_of(race_line()); }

    const journal::Run& run() const { return session_->run(); }
    /// Records and plays a legal action.
    Next play(std::string_view action);
    virtual Next give_up();
    /// Goes on to the end screen.
    Next finish();
    journal::Session& session() { return *session_; }
    view::Chrome chrome(const view::KeyHints& hints = {}) const;

    /// Shows `question` as a warning and returns false. If the very next key asks the same question, it
    /// returns true.
    bool confirmed(const std::string& question);
    /// Adds the row for a hint. `give` is called once the player has accepted that the run becomes practice.
    Binding& bind_hint(KeyTable& table, const std::function<void()>& give);

private:
    bool may_hint();
    void unrank_if_late();

    std::shared_ptr<journal::Session> session_; ///< The end screen shares this once the run is over.
    std::optional<std::string> resumable_;
    std::optional<league::Streak> streak_;
    std::string asked_;        ///< The warning that the current key raised.
    std::string asked_before_; ///< The warning that the previous key raised.
    bool has_coach_;
    bool finished_ = false;
};

} // namespace brough::ui
