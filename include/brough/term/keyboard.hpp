#pragma once

#include "brough/term/key_decoder.hpp"
#include "brough/term/signals.hpp"
#include "brough/ui/shell/console.hpp"

#include <utility>

namespace brough::term {

/// Waits for a key, a signal, a deadline or the end of the input.
class Keyboard {
public:
    void learn(std::vector<Spelling> spellings) { decoder_.learn(std::move(spellings)); }
    ui::Wake wait(std::optional<ui::Time> deadline);
    bool has_keys();
    void drop_keys();

    /// Returns true once after the process has been continued, because the terminal may then be in any state.
    bool was_continued() { return std::exchange(continued_, false); }

private:
    ui::Wake on_signal(int signal);
    void read_input();
    void read_all_waiting();

    Signals signals_;
    KeyDecoder decoder_;
    bool ended_ = false;
    bool continued_ = false;
};

} // namespace brough::term
