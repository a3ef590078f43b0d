#pragma once

#include "brough/core/geometry.hpp"
#include "support/process.hpp"
#include "support/sidebar.hpp"

#include <memory>

#include <termios.h>

struct VTerm;

namespace brough::test {

/// A real program on a pseudo-terminal, read through a real terminal emulator that, like mosh,
/// does not repeat characters.
class Terminal {
public:
    explicit Terminal(const Words& command, const Words& environment = {}, Size size = {80, 24},
                      const std::function<void()>& prepare = {});

    void type(std::string_view keys);
    /// Types Ctrl-L, which only redraws, and then a key, so that the key cannot be taken for a held one.
    void press(std::string_view key) { type(std::string{"\x0c"}.append(key)); }
    void resize(Size size);
    /// Closes the far end, as a dropped connection does.
    void hang_up() { master_ = store::Descriptor{}; }

    /// Takes in whatever output has arrived, waiting at most `milliseconds` for the first.
    bool pump(int milliseconds = 0);
    /// Waits until the screen shows some text. Throws, with the screen, if it never does.
    void expect(const std::string& text);
    /// Waits for the program to end, and returns its status.
    int finish();

    std::string screen() const;
    bool shows(const std::string& text) const {
        return (screen() + sidebar_of(screen())).find(text) != std::string::npos;
    }
    /// Finds the first cell of some text on the screen.
    Point find(const std::string& text) const;
    Point cursor() const;
    /// Returns every byte that the program has written.
    const std::string& output() const { return output_; }
    /// True if the line discipline is as it was before the program started.
    bool mode_is_restored() const;

    Process& process() { return *process_; }
    int descriptor() const { return master_.get(); }

private:
    struct Free {
        void operator()(VTerm* emulator) const;
    };

    void emulate(std::string bytes);

    store::Descriptor master_;
    store::Descriptor slave_;
    termios first_mode_{};
    Size size_;
    std::unique_ptr<VTerm, Free> emulator_;
    std::unique_ptr<Process> process_;
    std::string output_;
    bool after_escape_ = false;
    bool in_count_ = false;
};

/// Presses a key in the dungeon until the screen shows its result, because the game may ask for it again.
void play_key(Terminal& terminal, const std::string& key, const std::string& result);

/// Plays dungeon actions from turn 0, waiting for each to be shown. The last may end the run.
void play_actions(Terminal& terminal, const std::vector<std::string>& actions);

} // namespace brough::test
