// Decodes any bytes as a terminal's input, in which each zero stands for a pause. No key may be a control
// character.

#include "brough/core/unicode.hpp"
#include "brough/term/key_decoder.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace brough;
    term::KeyDecoder decoder;
    ui::Time now{};
    for (const char& byte : std::string_view{bytes, size}) {
        if (byte == 0)
            now += std::chrono::milliseconds{150};
        else
            decoder.feed({&byte, 1}, now);
        while (decoder.deadline().value_or(ui::Time::max()) <= now)
            decoder.on_silence();
        while (const auto key = decoder.take()) {
            // A terminal's answer holds a number in place of a character.
            const bool is_answer =
                key->kind == ui::Key::Kind::key_flags || key->kind == ui::Key::Kind::identity;
            if (!is_answer && key->character != 0 && is_control(key->character))
                std::abort();
        }
    }
    return 0;
}
