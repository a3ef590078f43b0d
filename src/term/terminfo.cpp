#include "brough/term/terminfo.hpp"

#include "brough/core/text.hpp"

#include <algorithm>
#include <cstdint>

#define NCURSES_NOMACROS
#include <cstdlib>
#include <span>

#include <curses.h>
#include <term.h>
#include <unistd.h>

namespace brough::term {
namespace {

/// ncurses marks a missing string with null, and a cancelled one with -1.
bool is_present(const char* text) {
    return text != nullptr && reinterpret_cast<std::intptr_t>(text) != -1;
}

std::vector<Spelling> entry_spellings() {
    std::vector<Spelling> spellings;
    const auto add = [&](const std::string& bytes, std::optional<ui::Key> key) {
        if (!bytes.empty() && !is_printable(bytes.front()) && bytes.front() != '\r' &&
            bytes != std::string{esc})
            spellings.push_back({bytes, key});
    };
    // These are the arrows alone, with Shift and with Ctrl, each in the order of Direction.
    for (std::size_t index = 0; const char* name : {"kcuu1", "kcuf1", "kcud1", "kcub1", "kUP", "kRIT", "kDN",
                                                    "kLFT", "kUP5", "kRIT5", "kDN5", "kLFT5"})
        add(capability(name), ui::Key{static_cast<ui::Key::Kind>(index++ % directions.size())});
    for (const auto* name = strnames; *name != nullptr; ++name)
        if (const std::string bytes = **name == 'k' ? capability(*name) : "";
            bytes.size() > 1 && !is_ansi(bytes))
            add(bytes, std::nullopt);
    // These are the keys 8, 6, 2 and 4 of a vt52's keypad.
    if (capability("kcuu1") == "\033A")
        for (std::size_t index = 0; const char last : {'x', 'v', 'r', 't'})
            spellings.insert(spellings.begin(),
                             {{esc, '?', last}, ui::Key{static_cast<ui::Key::Kind>(index++)}});
    return spellings;
}

/// Returns the current entry in the binary format of term(5), written in hexadecimal.
std::string compiled_entry(const std::string& type) {
    const auto& entry = *reinterpret_cast<const TERMTYPE*>(cur_term);
    std::string offsets;
    std::string table;
    const auto word = [](int value) {
        return std::string{static_cast<char>(value), static_cast<char>(value >> 8)};
    };
    for (const char* text : std::span{entry.Strings, STRCOUNT}) {
        offsets += word(is_present(text) ? length(table) : -1);
        if (is_present(text))
            table += concat(text, '\0');
    }
    std::string bytes = concat(word(0432), word(length(type) + 1), word(BOOLCOUNT), word(NUMCOUNT),
                               word(STRCOUNT), word(length(table)), type, '\0');
    const auto align = [&] { bytes.append(bytes.size() % 2, '\0'); };
    bytes.append(entry.Booleans, entry.Booleans + BOOLCOUNT);
    align();
    for (const int number : std::span{entry.Numbers, NUMCOUNT})
        bytes += word(number);
    bytes += offsets + table;
    // AX is the only extended capability that drawing uses. It gives shorter resets of colour.
    if (tigetflag("AX") > 0) {
        align();
        // These are five counts and sizes, AX's value, and its name's offset.
        for (const int value : {1, 0, 0, 1, 3, 1, 0})
            bytes += word(value);
        bytes += concat("AX", '\0');
    }
    std::string digits;
    for (const char byte : bytes)
        digits += {"0123456789abcdef"[byte >> 4 & 15], "0123456789abcdef"[byte & 15]};
    return digits;
}

} // namespace

// The wide ncurses draws from a private copy of the entry, which a program cannot change. So the entry is
// pruned first, and handed to `newterm` through $TERMINFO, which may hold a whole entry after "hex:".
std::optional<Entry> prepare_entry(const std::string& type) {
    // A terminal that this machine has not heard of is nearly always a new one that imitates xterm.
    for (const char* name : {type.c_str(), "xterm-256color", "xterm", "vt100"}) {
        int found = 0;
        if (setupterm(name, STDOUT_FILENO, &found) == OK) {
            prune_entry();
            ::setenv("TERMINFO", concat("hex:", compiled_entry(name)).c_str(), 1);
            Entry entry{name, entry_spellings(), is_ansi(capability("cup"))};
            del_curterm(cur_term);
            return entry;
        }
        if (found == 1) // The entry exists, but it is for a printer.
            break;
    }
    return std::nullopt;
}

std::string capability(const char* name) {
    const char* value = tigetstr(name);
    const std::string_view text = is_present(value) ? value : "";
    return std::string{text.substr(0, text.find("$<"))};
}

void prune_entry() {
    // Many terminals that call themselves xterm ignore these. mosh ignores the first, and the Linux console
    // all three.
    repeat_char = parm_index = parm_rindex = nullptr;
    // ncurses would format each of these at every move of the cursor, to save only a byte or two.
    parm_up_cursor = parm_down_cursor = parm_left_cursor = parm_right_cursor = row_address = nullptr;
    // With these, ncurses would compare every row with every other at each frame, in search of scrolling.
    scroll_reverse = insert_line = delete_line = parm_insert_line = parm_delete_line = nullptr;
    // Some emulators forget the background when they erase many rows at once, which leaves a band on a light
    // screen.
    if (is_present(clr_eol) && is_present(clear_screen))
        clr_eos = nullptr;
    // These would change the user's palette.
    orig_colors = initialize_color = nullptr;
    // ncurses interprets these at every change of colour. The game uses none of the first 16 of 256 colours,
    // so the branches for those can go.
    if (tigetnum("colors") == 256 && capability("setaf").find("38;5;%p1%d") != std::string::npos) {
        static std::string foreground = "\x1b[38;5;%p1%dm";
        static std::string background = "\x1b[48;5;%p1%dm";
        set_a_foreground = foreground.data();
        set_a_background = background.data();
    }
    // Setting every attribute at once takes four times the bytes of turning one on. The game never uses the
    // line-drawing characters, so a reset need not switch them off.
    if (capability("sgr0").find("\x1b[m") != std::string::npos && capability("bold") == "\x1b[1m" &&
        capability("rev") == "\x1b[7m") {
        static std::string short_reset = "\x1b[m";
        set_attributes = exit_alt_charset_mode = nullptr;
        exit_attribute_mode = short_reset.data();
    }
}

Modes extra_modes(bool mouse) {
    if (!is_ansi(capability("cup")))
        return {};
    // Mode 1007 turns the wheel into arrows, so it is saved and switched off. On
    // the way out it is switched on and then restored, because terminals that cannot restore it have it on by
    // default.
    Modes modes{.on = concat(bracket_pastes, "\x1b[?1007s\x1b[?1007l"),
                .off = concat("\x1b[?1007h\x1b[?1007r", unbracket_pastes)};
    // Mode 1000 reports clicks, and 1006 lets them have any column.
    if (mouse && !capability("kmous").empty()) {
        modes.on += "\x1b[?1000h\x1b[?1006h";
        modes.off += "\x1b[?1006l\x1b[?1000l";
    }
    return modes;
}

} // namespace brough::term
