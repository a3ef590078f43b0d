#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"
#include "brough/term/key_decoder.hpp"
#include "brough/ui/shell/keymap.hpp"
#include "support/catch.hpp"

using namespace brough;

namespace {

/// Decodes some bytes into keys. Each `|` stands for half a second's silence, and each `%` for a tenth.
std::string decoded(std::string_view bytes, std::vector<term::Spelling> spellings = {}) {
    term::KeyDecoder decoder;
    decoder.learn(std::move(spellings));
    ui::Time now{};
    for (const char& byte : concat(bytes, '|')) {
        if (byte == '|' || byte == '%')
            now += std::chrono::milliseconds{byte == '|' ? 500 : 100};
        else
            decoder.feed({&byte, 1}, now);
        while (decoder.deadline().value_or(ui::Time::max()) <= now)
            decoder.on_silence();
    }
    std::string keys;
    while (const auto key = decoder.take())
        if (key->kind != ui::Key::Kind::pasted)
            keys += key->kind == ui::Key::Kind::character
                        ? to_utf8(key->character)
                        : concat(std::string_view{"^>v< REBMCZL"}[static_cast<std::size_t>(key->kind)]);
    return keys;
}

} // namespace

TEST_CASE("arrows come in three spellings", "[term]") {
    CHECK(decoded("\x1b[A\x1b[C\x1b[B\x1b[D") == "^>v<");
    CHECK(decoded("\x1bOA\x1bOC\x1bOB\x1bOD") == "^>v<");
    CHECK(decoded("\x1bOx\x1bOv\x1bOr\x1bOt\x1bOM") == "^>v<R");
}

TEST_CASE("Shift and Ctrl with an arrow move, and Alt does not", "[term]") {
    CHECK(decoded("\x1b[1;2A\x1b[1;5C\x1b[1;6B\x1bO2D\x1b[1;3A") == "^>v<");
    CHECK(decoded("\x1b[a\x1b[c\x1bOb\x1bOd") == "^>v<");
}

TEST_CASE("the keys that an entry spells are read as it spells them", "[term]") {
    const std::vector<term::Spelling> old{{"\033D", ui::Key{ui::Key::Kind::west}},
                                          {"\x0b", ui::Key{ui::Key::Kind::north}},
                                          {"\001@\r", std::nullopt}};
    CHECK(decoded("\033D\x0b\001@\rw", old) == "<^w");
    CHECK(decoded("\033|Dw\001|d", old) == "Ewd");
    CHECK(decoded("\033Dw") == "w");
}

TEST_CASE("an arrow split anywhere is that arrow or nothing, never another move", "[term]") {
    const std::string arrow = GENERATE("\x1b[D", "\x1bOD", "\x1b[1;5D");
    for (const char silence : {'%', '|'}) {
        for (std::size_t cut = 1; cut < arrow.size(); ++cut) {
            const std::string keys = decoded(concat(arrow.substr(0, cut), silence, arrow.substr(cut), 'w'));
            CHECK((keys == "<w" || keys == "w" || keys == "Ew"));
        }
    }
    CHECK(decoded(join(arrow, "%") + 'w') == "Ew");
    CHECK(decoded("\x1b[%Dw") == "<w");
    CHECK(decoded("\x1b|O|Dw") == "EOw");
    CHECK(decoded("\x1b|[200~ddq\x1b[201~w") == "Ew");
    CHECK(decoded("\x1b[200~dd|ddq\x1b[201~w") == "w");
    CHECK(decoded("\x1b\x1b[A") == "E^");
}

TEST_CASE("a key half a second after anything counts", "[term]") {
    for (const std::string start :
         {"\x1b]", "\x1bP", "\x1b_", "\x1b^", "\x1bX", "\x1b(", "\x1b[", "\x1bO", "\x1b[1;", "\x1b[<0;5",
          "\x1b[M", "\x1b[[", "\x1b]11;rgb", "\x1b[200~paste", "\xd0", "\xf0\x9f"})
        for (const std::string key : {"w", "d", "x", "m", "1", "?", "в"})
            CHECK(decoded(concat(start, '|', key, '|', key)) == key + key);
    CHECK(decoded("\x1b|O|w|d") == "EOwd");
    CHECK(decoded("\x1b|D") == "ED");
    CHECK(decoded("\x1b]%w%1%d") == "w1d");
}

TEST_CASE("unknown sequences, replies, pastes and mouse reports are no keys", "[term]") {
    for (const std::string noise :
         {"\x1b[15~", "\x1b[[A", "\x1bOP", "\x1b[?1;2c", "\x1b[97;5u", "\033d", "\x1b]11;rgb:dddd/aaaa\a",
          "\x1bP1$r0m\x1b\\", "\x1b[200~dd\x1b[Aq\x1b[201~", "\x1b[200~never ended|", "\x1b[Mdas",
          "\x1b[<0;5;5m", "\x1b[<64;5;5M", "\x1b(B", "\xc3", "\033\xc3\xa4", "\xc2\x9b"})
        CHECK(decoded(noise + "w") == "w");
}

TEST_CASE("a click, CR LF and control keys are each one key", "[term]") {
    CHECK(decoded("\x1b[<0;12;7M\r\n\n\x7f\x03\x04\x1a\x0c") == "MRRBCCZL");
}

TEST_CASE("the kitty protocol's reports are read as keys with their motion", "[term]") {
    using Motion = ui::Key::Motion;
    using Kind = ui::Key::Kind;
    const auto key = [](std::string_view bytes) { return term::read_sequence(bytes, {}).key; };
    CHECK(key("\x1b[119u") == ui::Key{.character = 'w', .motion = Motion::press, .unshifted = 'w'});
    CHECK(key("\x1b[119;69:3u") == ui::Key{.character = 'w', .motion = Motion::release, .unshifted = 'w'});
    CHECK(key("\x1b[47:63;2u") == ui::Key{.character = '?', .motion = Motion::press, .unshifted = '/'});
    CHECK(key("\x1b[1;129:2A") == ui::Key{.kind = Kind::north, .motion = Motion::repeat});
    CHECK(key("\x1b[1;129D").value().kind == Kind::west);
    CHECK(key("\x1b[99;5u").value().kind == Kind::interrupt);
    CHECK(key("\x1b[27u").value().kind == Kind::escape);
    CHECK(key("\x1b[?15u") == ui::Key{Kind::key_flags, 15});
    CHECK(key("\x1b[1089::99;5u").value().kind == Kind::interrupt);
    CHECK(ui::Keymap{}.command_for(key("\x1b[1081::113u").value()) == ui::Command::quit);
    CHECK(ui::Keymap{}.command_for(key("\x1b[97::113u").value()) ==
          ui::Command::west); // This is a French keyboard.
    CHECK_FALSE(key("\x1b[57441;2u"));
    CHECK_FALSE(key("\x1b[119;3u"));
}
