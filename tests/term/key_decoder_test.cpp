#include "brough/core/text.hpp"
#include "brough/term/key_decoder.hpp"
#include "support/catch.hpp"

using namespace brough;

namespace {

/// The keys in some bytes, with a long silence at each `|`.
std::string decoded(std::string_view bytes) {
    term::KeyDecoder decoder;
    for (const std::string_view burst : split(bytes, '|')) {
        decoder.feed(burst);
        if (decoder.patience())
            decoder.on_silence();
    }
    std::string keys;
    while (const auto key = decoder.take())
        keys += key->kind == ui::Key::Kind::character
                    ? key->character
                    : std::string_view{"^>v< REBMCZL"}[static_cast<std::size_t>(key->kind)];
    return keys;
}

} // namespace

TEST_CASE("arrows come in three spellings", "[term]") {
    CHECK(decoded("\x1b[A\x1b[C\x1b[B\x1b[D") == "^>v<");
    CHECK(decoded("\x1bOA\x1bOC\x1bOB\x1bOD") == "^>v<");
    CHECK(decoded("\x1bOx\x1bOv\x1bOr\x1bOt\x1bOM") == "^>v<R");
}

TEST_CASE("a split arrow is that arrow or nothing, never a letter", "[term]") {
    CHECK(decoded("\x1b[|Dw") == "<w");
    CHECK(decoded("\x1b|[Dw") == "Ew");
    CHECK(decoded("\x1b|O|Dw") == "Ew");
    CHECK(decoded("\x1b|[200~ddq\x1b[201~w") == "Ew");
    CHECK(decoded("\x1b|d") == "Ed");
    CHECK(decoded("\x1b\x1b[A") == "E^");
}

TEST_CASE("unknown sequences, replies, pastes and mouse reports are no keys", "[term]") {
    for (const std::string noise :
         {"\x1b[15~", "\x1b[1;5A", "\x1b[[A", "\x1bOP", "\x1b[?1;2c", "\x1b[97;5u", "\033d",
          "\x1b]11;rgb:dddd/aaaa\a", "\x1bP1$r0m\x1b\\", "\x1b[200~dd\x1b[Aq\x1b[201~",
          "\x1b[200~never ended|", "\x1b[Mdas", "\x1b[<0;5;5m", "\x1b[<64;5;5M", "\x1b(B", "\xc3\xa4"})
        CHECK(decoded(noise + "w") == "w");
}

TEST_CASE("a click, CR LF and control keys are each one key", "[term]") {
    CHECK(decoded("\x1b[<0;12;7M\r\n\n\x7f\x03\x04\x1a\x0c") == "MRRBCCZL");
}
