#include "cli/calls.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::test;

TEST_CASE("a settings file sets options and keys, however it was saved", "[cli]") {
    const TempFolder home;
    const std::string clean = "# mine\nname = \"Ann Lee\"\ndanger = false\n\n[keys] # wasd is for "
                              "others\neast = [\"e\", \";\"]\nlook = \"d\"\n[bench]\nturns = 5\n";
    const std::vector<std::string> spellings{
        clean, "\xef\xbb\xbf" + replaced(clean, "\n", " \r\n"), replaced(clean, "\n", "\r"),
        replaced(replaced(clean, "danger = false", " No_Danger=TRUE"), "[keys]", "[ Keys ]")};
    write(home / ".config/brough/config.toml", spellings.at(GENERATE(0U, 1U, 2U, 3U)));
    const Words environment{"HOME=" + home.path().string()};
    CHECK_THAT(run({program(), "--seed", known_seed_text}, "e;w", environment).out,
               has("wase move") && has("d look") && has("Turn 3,") && !has("could hurt"));
    CHECK_THAT(read(journals_in(home / ".local/share/brough").at(0)), has("player Ann Lee\n"));
    CHECK_THAT(run({program(), "--seed", known_seed_text, "--danger"}, "e;wd", environment).out,
               has("could hurt"));
    CHECK_THAT(run({program(), "bench"}, "", environment).out, has("turns=5 "));
}

TEST_CASE("a wrong setting is reported with its name and file", "[cli]") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>(
        {{"colour = \"never\"", "colour: there is no such setting"},
         {"theme = \"neon\"", "theme: \"neon\" is not one of"},
         {"mouse = maybe", "mouse: \"maybe\" is not true or false"},
         {"[duel]\nopponent = 3", "opponent: \"3\" is not one of"},
         {"[keys]\nnorth = \"w\"\nlook = \"W\"", "the key \"w\" is bound to both north and look"},
         {"[keys]\njump = \"z\"", "keys.jump: there is no such command"},
         {"[keys]\nnorth = \"up\"", "keys.north: \"up\" is not one key"},
         {"theme dark", "name = value"},
         {"[", "line 1: a section's name is not closed"},
         {"\n[\u201ckeys\u201d]", "line 2: it has a curly quote"},
         {"name = \u201cAda\u201d", "line 1: it has a curly quote"},
         {"[[", "line 1: "},
         {"[a.]", "line 1: "},
         {"a = {", "line 1: "},
         {"[=]", "line 1: "},
         {"\n\nname = \"Ada", "line 3: a quote is not closed"},
         {"name = 'Ada", "line 1: "},
         {"name = Ada\"", "line 1: "},
         {"name = \"a\\q\"", "line 1: "},
         {"name = \"Ada\" Lee", "one value"},
         {"[keys]\nlook = [z", "line 2: "},
         {"[keys\nlook = z", "line 1: "},
         {"theme = dark\nTheme = light", "line 2: theme is already set on line 1"},
         {"theme = dark\ntheme = light", "line 2: "},
         {"name = \"Jos\xe9\"", "UTF-8"},
         {"seed = [[1]]", "plain values"},
         {"a" + replaced(std::string(2000, '.'), ".", ".a") + " = 1", "limit"},
         {std::string{"\xff\xfet\0", 4}, "UTF-8"},
         {std::string(70'000, '#'), "64 KiB"}}));
    const TempFolder data;
    write(data / "my.toml", text);
    const Result result = call(data, {"--config", data / "my.toml"});
    check_refused(result, 2, cause);
    CHECK_THAT(result.err, has("my.toml"));
}

TEST_CASE("choices made in the game are kept, under the command line", "[cli]") {
    const TempFolder data;
    call(data, {}, "o21");
    CHECK_THAT(call(data, {}, "o").out, has("danger marks off") && has("dark"));
    CHECK_THAT(call(data, {"--theme", "light"}, "o").out, has("danger marks off") && has("light"));
    CHECK_THAT(call(data, {"--name", "bob"}, "o").out, has("danger marks on"));
}

TEST_CASE("a settings file means what TOML says, and the loose spellings of 1.0.0 still work", "[cli]") {
    const auto [text, shown] = GENERATE(table<std::string, std::string>({
        {"name = \"Ada #1\" # me", "playing as Ada #1\n"},
        {"name = 'a\\b'", "playing as a\\b\n"},
        {R"(name = "\u674e \"Lei\"")", "playing as 李 \"Lei\"\n"},
        {"name = \"\"\"\nAda \\\n   Lee\"\"\"", "playing as Ada Lee\n"},
        {"\"name\" = 0x10", "playing as 0x10\n"},
        {"seed = 1_000", "seed 1000."},
        {"keys = { help = \"#\", options = '\"' }", "# help; \" options"},
        {"keys.help = [\n  \"в\", # Russian\n  \"/\",\n]", "/ help"},
        {"scores.day = 2026-12-25", "playing as"},
        {"NAME = O'Brien # me", "playing as O'Brien\n"},
        {"name = 007", "playing as 007\n"},
        {"name = Zo\u00eb # \u0432", "playing as Zo\u00eb\n"},
        {"seed = 18446744073709551615", "seed 18446744073709551615."},
        {"# caf\xe9\n; old = yes\n[default]\nname = Ada", "playing as Ada\n"},
        {"[keys]\nhelp = / z\n[duel]\n[keys]\noptions = [;, u]", "/ help; ; options"},
    }));
    const TempFolder data;
    write(data / "my.toml", text);
    const Result result = run({program(), "--config", data / "my.toml", "--data-dir", data.path()});
    CHECK(result.err.empty());
    CHECK_THAT(result.out, has(shown));
}

TEST_CASE("a data folder is where the settings say", "[cli]") {
    const auto [written, folder] =
        GENERATE(table<std::string, std::string>({{"~", ""}, {"~/games #2", "games #2"}}));
    const TempFolder home;
    write(home / ".config/brough/config.toml", "data-dir = \"" + written + '"');
    run({program(), "--seed", known_seed_text}, "a", {"HOME=" + home.path().string()});
    CHECK(journals_in(home / folder).size() == 1);
}

TEST_CASE("only what is changed on the options screen is saved", "[cli]") {
    const TempFolder data;
    call(data, {"--no-confirm", "--theme", "mono"}, "o5");
    CHECK(read(options_file(data.path())) == "mouse = false\n");
    call(data, {}, "o6\r\"");
    CHECK(read(options_file(data.path())) == "mouse = false\n\n[keys]\nnorth = [ \"\\\"\" ]\n");
    CHECK_THAT(call(data, {"--seed", "1"}).out, has("\"asd move"));
    call(data, {}, "o6\x1b[A\r");
    CHECK(read(options_file(data.path())) == "mouse = false\n");
}

TEST_CASE("bindings are merged by command, and the settings file wins a clash", "[cli]") {
    const TempFolder data;
    write(options_file(data.path()), "[keys]\nnorth = [\"u\"]\nsouth = [\"z\"]\nhelp = [\"/\"]\n");
    write(data / "my.toml", "[keys]\nlook = \"z\"\nhelp = \"w\"\n");
    CHECK_THAT(call(data, {"--config", data / "my.toml", "--seed", "1"}).out,
               has("uasd move") && has("z look") && has("w help"));
}

TEST_CASE("no setting makes a valid command fail", "[cli]") {
    const std::string setting =
        GENERATE("seed = 5", "[scores]\nsince = 2099-01-01", "[scores]\nuntil = 2000-01-01",
                 "[scores]\nday = 2026-01-01", "[scores]\nrebuild = true", "[scores]\nxlogfile = true",
                 "[scores]\ntier = 3", "[scores]\nmode = duel",
                 "[scores]\nsince = 2099-01-01\nuntil = 2000-01-01", "[puzzle]\ndaily = true",
                 "[puzzle]\nlist = true\ndaily = true", "[puzzle]\nthemes = true\npractise = stun");
    const TempFolder data;
    call(data, {"--seed", known_seed_text}, "agg");
    write(data / "my.toml", setting);
    for (Words command : std::vector<Words>{{"scores", "ada"},
                                            {"scores"},
                                            {"scores", "--since", "2026-01-01"},
                                            {"scores", "--until", "2026-01-01"},
                                            {"scores", "--mode", "chase"},
                                            {"scores", "--tier", "2"},
                                            {"puzzle", "1", "--json"},
                                            {"puzzle", "--failed", "--list"}}) {
        INFO(setting << ": " << join(command, " "));
        command.insert(command.end(), {"--config", data / "my.toml"});
        CHECK(call(data, command).status == 0);
    }
}

TEST_CASE("the command line beats a setting that it excludes", "[cli]") {
    const TempFolder data;
    write(data / "my.toml", "[scores]\nxlogfile = true\n");
    CHECK_THAT(call(data, {"--config", data / "my.toml", "scores", "--json"}).out, has("\"best\":"));
    write(data / "my.toml", "[scores]\njson = true\n");
    CHECK(call(data, {"--config", data / "my.toml", "scores", "--xlogfile"}).out.empty());
}
