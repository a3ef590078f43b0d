// Each kind of terminal is sent only what it understands, and has its own keys understood.

#include "brough/host/programs.hpp"
#include "brough/journal/reader.hpp"
#include "support/plays.hpp"
#include "support/skip.hpp"
#include "support/terminal.hpp"

#include <regex>
#include <set>

#define NCURSES_NOMACROS
#include <curses.h>
#include <unistd.h>

using namespace brough;
using namespace brough::test;

namespace {

/// These modes are in no terminfo entry: bracketed paste, the wheel's arrows, and the mouse.
const std::set<std::string> stated_modes{"\x1b[>c",     "\x1b[?2004h", "\x1b[?2004l", "\x1b[?1007s",
                                         "\x1b[?1007l", "\x1b[?1007h", "\x1b[?1007r", "\x1b[?1000h",
                                         "\x1b[?1000l", "\x1b[?1006h", "\x1b[?1006l"};

/// Returns the control sequences in some output, with any position or count taken out.
std::set<std::string> sequences_in(const std::string& output) {
    static const std::regex sequence{"\x1b(\\[[0-?]*[ -/]*[@-~]|Y..|\\][0-9R]+|[()].|.)"};
    static const std::regex placed{"\x1b\\[[0-9;]+([A-Z@`abdr])|\x1b(Y).."};
    std::set<std::string> found;
    for (std::sregex_iterator match{output.begin(), output.end(), sequence}; match != std::sregex_iterator{};
         ++match)
        found.insert(std::regex_replace(match->str(), placed, "\x1b[n$1$2"));
    return found;
}

/// A terminfo entry.
class Entry {
public:
    explicit Entry(const std::string& type)
        : screen_(newterm(type.c_str(), nowhere_.get(), nowhere_.get()), delscreen) {}

    std::string obstacle() const { return screen_ ? "" : "an entry from ncurses-term is not installed"; }

    static std::string sends(const char* name, int first = 2, int second = 2, int reverse = 0, int bold = 0) {
        const char* text = tigetstr(name);
        return text == nullptr ? "" : tiparm(text, first, second, reverse, 0, 0, bold, 0, 0, 0);
    }

    /// Returns every sequence that the entry's capabilities can send, except those that the game must never
    /// use.
    static std::set<std::string> sequences() {
        std::string all = tigetflag("AX") > 0 ? "\x1b[39m\x1b[49m" : "";
        for (const char* name :
             {"clear", "home",  "el",   "el1",  "ed",   "cuu1", "cud1", "cuf1", "cub1",  "cbt",
              "ind",   "ri",    "sc",   "rc",   "sgr0", "bold", "rev",  "op",   "civis", "cnorm",
              "smcup", "rmcup", "smkx", "rmkx", "smam", "rmam", "smir", "rmir", "enacs", "rmacs",
              "rmso",  "rmul",  "il1",  "dl1",  "dch1", "ich1", "cup",  "csr",  "cuu",   "cud",
              "cuf",   "cub",   "hpa",  "vpa",  "ech",  "ich",  "dch",  "il",   "dl"})
            all += sends(name);
        for (int colour = 0; colour < tigetnum("colors"); ++colour)
            all += sends("setaf", colour) + sends("setab", colour);
        for (int look = 0; look < 4; ++look)
            all += sends("sgr", 0, 0, look / 2, look % 2);
        return sequences_in(all);
    }

private:
    std::unique_ptr<FILE, int (*)(FILE*)> nowhere_{std::fopen("/dev/null", "r+"), std::fclose};
    std::unique_ptr<SCREEN, void (*)(SCREEN*)> screen_;
};

std::size_t turns_on_disk(const TempFolder& data) {
    const auto files = journals_in(data.path());
    try {
        return files.empty() ? 0 : journal::read_run(read(files[0])).actions().size();
    } catch (const Error&) {
        return 0; // The journal's header is still being written.
    }
}

} // namespace

TEST_CASE("all that is sent is in the terminal's own entry, or is a stated mode", "[pty]") {
    const std::string type =
        GENERATE("xterm-256color", "xterm", "linux", "putty", "putty-256color", "screen", "screen-256color",
                 "tmux-256color", "rxvt-unicode", "st-256color", "vt220", "vt100", "vt52", "ansi");
    const Entry entry{type};
    if (skipped_for(entry.obstacle()))
        return;
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--seed", known_seed_text}), {"TERM=" + type}};
    REQUIRE(
        eventually([&] { return terminal.pump(5), terminal.output().find("quit") != std::string::npos; }));
    terminal.type("aa1x1x?dddsss?o111116ssssssssssssssssssssssssq");
    REQUIRE(terminal.finish() == 0);

    const std::set<std::string> own = Entry::sequences();
    const std::set<std::string> sent = sequences_in(terminal.output());
    CHECK(sent.size() > 3);
    for (const std::string& sequence : sent) {
        INFO(type << " was sent " << harmless(sequence));
        CHECK((own.contains(sequence) || (type != "vt52" && stated_modes.contains(sequence))));
    }
}

TEST_CASE("the arrows that an entry names all move", "[pty]") {
    const std::string type = GENERATE("vt52", "linux", "rxvt", "wy50", "adm3a", "hp2622");
    const Entry entry{type};
    if (skipped_for(entry.obstacle()))
        return;
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--seed", known_seed_text}), {"TERM=" + type}};
    REQUIRE(
        eventually([&] { return terminal.pump(5), terminal.output().find("quit") != std::string::npos; }));
    for (const char* key : {"kcub1", "kf1", "kcuf1", "kcuu1", "kcud1"})
        terminal.type(Entry::sends(key));
    REQUIRE(eventually([&] { return terminal.pump(5), turns_on_disk(data) == 4; }));
    CHECK(journal::read_run(read(journals_in(data.path())[0])).actions() == Words{"w", "e", "n", "s"});
}

TEST_CASE("in play the keypad sends arrows and the wheel does not", "[pty]") {
    const TempFolder data;
    Terminal terminal{
        test::brough(data.path(), {"--seed", known_seed_text, GENERATE("--mouse", "--no-mouse")})};
    terminal.expect("turn 0 ");
    terminal.type("\x1bOv");
    terminal.expect("@>");
    const std::string& output = terminal.output();
    CHECK(output.rfind("\x1b=") > output.rfind("\x1b>"));
    CHECK(output.substr(output.rfind("\x1b[?1007"), 8) == "\x1b[?1007l");
}

TEST_CASE("through mosh and GNU screen, every turn of a run shows the same board", "[pty]") {
    const std::string relay = GENERATE("mosh", "screen");
    if (skipped_for(missing_program(relay)))
        return;
    const TempFolder data;
    const journal::Run won = golden("dungeon-won");
    const Words game{"--seed", concat(won.header().seed), "--no-confirm", "--no-animation"};
    Words command =
        relay == "mosh"
            ? Words{"mosh", "--local", "--predict=never", "--bind-server=127.0.0.1", "127.0.0.1", "--"}
            : Words{"screen", "-c", "/dev/null"};
    std::ranges::copy(test::brough(data / "far", game), std::back_inserter(command));
    Terminal far{command,
                 {"LC_ALL=C.UTF-8", "MOSH_SERVER_NETWORK_TMOUT=10", "SCREENDIR=" + data.path().string(),
                  "HOME=" + data.path().string()}};
    Terminal near{test::brough(data / "near", game)};
    for (int turn = 0; const std::string& action : won.actions()) {
        near.expect(concat("turn ", turn++, ' '));
        eventually([&] { return near.pump(), far.pump(5), far.screen() == near.screen(); });
        REQUIRE(far.screen() == near.screen());
        for (Terminal* terminal : {&near, &far})
            play_key(*terminal, keys_for(action), concat("turn ", turn, ' '));
    }
    far.expect("You got out alive.");
    far.type("q");
    CHECK(far.finish() == 0);
}

// The next two tests run only when their tags are named, because each needs a program that is seldom there.

TEST_CASE("in Zellij, which reports no releases, one tap turns a tank once", "[.][zellij]") {
    if (skipped_for(missing_program("zellij")))
        return;
    const TempFolder home;
    write(home / "config.kdl",
          "show_startup_tips false\nshow_release_notes false\nsession_serialization false\n"
          "on_force_close \"quit\"\npane_frames false\n");
    write(home / "layout.kdl",
          concat("layout { pane command=\"", program(),
                 R"(" close_on_exit=true { args "duel" "--data-dir" ")", home / "data", "\"; }; }\n"));
    Terminal terminal{
        {"zellij", "--config", home / "config.kdl", "--new-session-with-layout", home / "layout.kdl"},
        {"HOME=" + home.path().string(), "ZELLIJ_SOCKET_DIR=" + home / "sockets"}};
    const auto played = [&](const std::string& order) {
        terminal.pump(5);
        const Words files = journals_in(home / "data");
        const Words actions = files.empty() ? Words{} : journal::read_run(read(files[0])).actions();
        return std::ranges::count_if(actions,
                                     [&](const std::string& each) { return each.starts_with(order); });
    };
    terminal.expect("your tank");
    terminal.type("p");
    REQUIRE(eventually([&] { return played("") > 5; }));
    terminal.type("a");
    REQUIRE(eventually([&] { return played("l") > 0; }));
    const auto ticks = played("");
    REQUIRE(eventually([&] { return played("") > ticks + 30; }));
    CHECK(played("l") == 1);
    terminal.type("q");
    terminal.finish();
}

TEST_CASE("the static program plays and reviews in a root that holds only a terminfo entry", "[.][static]") {
    if (skipped_for(::geteuid() == 0 ? "" : "only root can change its root"))
        return;
    const TempFolder root;
    std::filesystem::copy_file(program(), root / "brough");
    write(root / "lib/terminfo/x/xterm-256color", read("/lib/terminfo/x/xterm-256color"));
    const journal::Run lost = golden("dungeon-dead");
    Terminal terminal{{"chroot", root.path(), "/brough", "--name", "ada", "--data-dir", "/data", "--seed",
                       concat(lost.header().seed)}};
    play_actions(terminal, lost.actions());
    terminal.expect("Newt");
    terminal.press("v");
    terminal.expect("turning point");
    terminal.type("q");
    CHECK(terminal.finish() == 0);
    CHECK(store::is_present(root / "data/scores.db"));
}

TEST_CASE("a terminal that is called screen gets the mouse once it says that it is tmux", "[pty]") {
    const auto [answer, has_mouse] =
        GENERATE(table<std::string, bool>({{"\x1b[>84;0;0c", true}, {"\x1b[>83;40900;0c", false}}));
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--seed", known_seed_text}), {"TERM=screen-256color"}};
    terminal.expect("turn 0");
    terminal.type(answer + "a");
    terminal.expect("turn 1");
    CHECK((terminal.output().find("\x1b[?1000h") != std::string::npos) == has_mouse);
}

TEST_CASE("a terminal that a dropped duel left reporting keys is put right by its first key", "[pty]") {
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--seed", known_seed_text})};
    terminal.expect("turn 0");
    terminal.type("\x1b[97u");
    terminal.expect("turn 1");
    CHECK_THAT(terminal.output(), has("\x1b[<99u"));
}
