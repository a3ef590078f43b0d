// Checks which modules include which, and that the manual keeps up with the program.

#include "brough/dungeon/position.hpp"
#include "brough/dungeon/twists.hpp"
#include "brough/ui/shell/keymap.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/skip.hpp"

#include <map>
#include <set>

using namespace brough;
using namespace brough::test;

namespace {

/// Returns each word of a text that follows a prefix. A word is made of letters and dashes.
std::set<std::string> words_after(const std::string& text, const std::string& prefix) {
    std::set<std::string> words;
    for (std::size_t at = 0; (at = text.find(prefix, at)) != std::string::npos;) {
        at += prefix.size();
        words.insert(text.substr(at, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", at) - at));
    }
    words.erase("");
    return words;
}

struct Interface {
    std::set<std::string> commands; ///< Each is given in full, as in "host ban".
    std::set<std::string> options;
};

/// Collects every command and option that --help lists, for a command and its subcommands.
void gather(Words command, Interface& found) {
    command.emplace_back("--help");
    const std::string help = run(command).out;
    found.options.merge(words_after(help, "  --"));
    const std::size_t list = help.find("Commands:");
    for (const std::string& name :
         list == std::string::npos ? std::set<std::string>{}
                                   : words_after(help.substr(list, help.find("\n\n", list) - list), "\n  ")) {
        command.back() = name;
        found.commands.insert(join(std::span{command}.subspan(1), " "));
        gather(command, found);
    }
}

const Interface& interface() {
    static const Interface found = [] {
        Interface all;
        gather({program()}, all);
        return all;
    }();
    return found;
}

} // namespace

TEST_CASE("modules include only what the table in src/README.md allows", "[project]") {
    std::map<std::string, std::set<std::string>> allowed;
    const std::string guide = read("src/README.md");
    for (const std::string_view line : split(guide, '\n'))
        if (const auto cells = split(line, '|'); cells.size() == 5)
            for (const std::string& module : words_after(std::string{cells[1]}, "`"))
                allowed[module] = words_after(std::string{cells[3]}, "`");
    const std::map<std::string, std::string> only_user{{"<curses.h>", "term"},
                                                       {"<sqlite3.h>", "store"},
                                                       {"<toml++/toml.h>", "store"},
                                                       {"<CLI/CLI.hpp>", "cli"}};
    const std::set<std::string> may_do_io{"tune", "tools", "store", "term", "host", "cli"};
    for (const char* tree : {"src", "include/brough"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator{tree}) {
            if (!entry.path().string().ends_with("pp") || entry.path().parent_path() == tree)
                continue;
            const std::string module = *entry.path().lexically_relative(tree).begin();
            const std::string text = read(entry.path());
            INFO(entry.path());
            REQUIRE(allowed.contains(module));
            for (const std::string& used : words_after(text, "#include \"brough/"))
                CHECK((used == module || used == "core" || allowed[module].contains(used)));
            for (const auto& [header, user] : only_user)
                CHECK((module == user || text.find(header) == std::string::npos));
            for (const char* header :
                 {"<unistd.h>", "<cstdio>", "<iostream>", "<fstream>", "<filesystem>", "<random>"})
                CHECK((may_do_io.contains(module) || text.find(header) == std::string::npos));
        }
    }
}

TEST_CASE("the manual has every command, option, key, monster, twist and spell", "[project]") {
    const std::string manual = read("man/brough.6") + read("man/brough-scripts.7");
    const std::string host_manual = read("man/brough-host.8");
    const std::string with_host = manual + host_manual;
    REQUIRE(interface().commands.contains("host ban"));
    for (const std::string& command : interface().commands) {
        INFO(command);
        if (command.starts_with("host "))
            CHECK(words_after(host_manual, "Cm ").contains(command.substr(command.rfind(' ') + 1)));
        else
            CHECK(words_after(manual, ".It Cm ").contains(command));
    }
    for (const std::string& option : interface().options) {
        INFO(option);
        CHECK(words_after(with_host, "Fl -").contains(option));
    }
    for (const ui::Command each : ui::bindable_commands) {
        const ui::CommandRow& command = row(each);
        std::vector<std::string> keys;
        for (const char key : command.keys)
            keys.push_back(
                concat(std::string_view{"?,."}.find(key) == std::string_view::npos ? "" : "\\&", key));
        const bool later_slot = command.name.starts_with("slot");
        CHECK_THAT(manual, has(later_slot ? "Ic 1 No to Ic 9 Ta slot1 to slot9"
                                          : concat(".It Ic ", join(keys, " "), " Ta ", command.name, " Ta")));
    }
    for (const dungeon::MonsterRow& monster : dungeon::classic_rules().monsters)
        CHECK_THAT(manual, has(concat(".It Li ", monster.glyph, " No ", monster.name, ", ",
                                      to_text(monster.health), " hp")));
    const std::string gauntlet = replaced(read("man/brough-gauntlet.6"), "\n", " ");
    const dungeon::Ruleset& newest = *dungeon::rules_for(1).set;
    std::size_t entries = 0;
    const auto check_entry = [&](const auto& name, std::string_view text) {
        CHECK_THAT(gauntlet, has(concat(".It ", name, ' ', text)));
        ++entries;
    };
    for (const dungeon::Twist twist : newest.twists.all())
        check_entry(newest.twists[twist].name, newest.twists[twist].detail);
    for (const dungeon::GuardianRow& guardian : newest.guardians)
        check_entry(guardian.name, guardian.detail);
    for (int number = 0; const dungeon::Tier& tier : newest.tiers)
        check_entry(++number, tier.step);
    const std::string page = read("man/brough-gauntlet.6");
    INFO("the page must list nothing that has been retired");
    CHECK(
        std::cmp_equal(std::ranges::count_if(split(page, '\n'),
                                             [](std::string_view line) { return line.starts_with(".It "); }),
                       entries));
    for (const dungeon::SpellRow& spell : dungeon::classic_rules().spells)
        CHECK_THAT(manual, has(concat(".It ", spell.name, '\n')));
}

TEST_CASE("the shell includes nothing of the dungeon, and the duel and the lobby nothing of the solver",
          "[project]") {
    const auto [folder, barred] = GENERATE(table<std::string, std::string>(
        {{"src/ui/shell", "/dungeon/"}, {"src/ui/duel", "solver.hpp"}, {"src/ui/online", "solver.hpp"}}));
    std::vector<Path> waiting{std::filesystem::directory_iterator{folder}, {}};
    std::set<std::string> included;
    while (!waiting.empty()) {
        const std::string text = read(waiting.back());
        waiting.pop_back();
        for (const std::string_view line : split(text, '\n'))
            if (line.starts_with("#include \"") && included.emplace(split(line, '"')[1]).second)
                waiting.push_back(Path{"include"} / split(line, '"')[1]);
    }
    CHECK(included.contains("brough/ui/shell/screen.hpp"));
    CHECK_THAT(join(included, " "), !has(barred));
}

TEST_CASE("only a side game's own folders include its headers", "[project]") {
    const std::string game = GENERATE("/duel/", "/chase/");
    for (const char* tree : {"src", "include"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator{tree}) {
            if (!entry.path().string().ends_with("pp") ||
                entry.path().string().find(game) != std::string::npos)
                continue;
            INFO(entry.path());
            const std::string text = read(entry.path());
            CHECK(std::ranges::none_of(split(text, '\n'), [&](std::string_view line) {
                return line.starts_with("#include") && line.find(game) != std::string_view::npos;
            }));
        }
    }
}

TEST_CASE("each shell completes commands, options and values from the program's own table", "[project]") {
    const auto row = GENERATE(table<std::string, std::string>(
        {{"bash", R"(. src/packaging/brough.bash; read -ra COMP_WORDS <<<"$LINE"
                    COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _brough; echo "${COMPREPLY[@]}")"},
         {"zsh", R"(_describe() { print -l -- "${(@P)2}" }; words=(${=LINE}); CURRENT=$#words
                   _brough() { . src/packaging/brough.zsh }; _brough)"},
         {"fish", R"(source src/packaging/brough.fish; complete -C "$LINE")"}}));
    const std::string& shell = std::get<0>(row);
    const std::string& script = std::get<1>(row);
    if (skipped_for(missing_program(shell)))
        return;
    const TempFolder home;
    const auto offered = [&](const std::string& words) {
        return run({shell, "-c", script}, "",
                   {concat("LINE=brough ", words), concat("HOME=", home.path().string()),
                    concat("PATH=", Path{program()}.parent_path().string(), ":/usr/bin:/bin:/usr/local/bin")})
            .out;
    };
    CHECK_THAT(offered("--name ga ga"), has("gauntlet") && !has("daily"));
    CHECK_THAT(offered("host un"), has("unban"));
    CHECK_THAT(offered("scores --r"), has("--rules") && has("--rebuild"));
    CHECK_THAT(offered("scores --mode d"), has("dungeon") && has("duel"));
    CHECK_THAT(offered("bot --mode d"), has("dungeon") && !has("duel"));
}

TEST_CASE("the example client in the engine's manual plays a game to its end", "[project]") {
    const std::string manual = read("man/brough-engine.7");
    const std::size_t start = manual.find("import json");
    const TempFolder folder;
    write(folder / "client.py", manual.substr(start, manual.find("\n.Ed", start) - start));
    const Result result =
        run({"python3", folder / "client.py"}, "",
            {concat("PATH=", Path{program()}.parent_path().string(), ":/usr/bin:/bin:/usr/local/bin")});
    CHECK(result.err.empty());
    CHECK_THAT(result.out, (has("won on level 6") || has("dead on level")) && has(" gold"));
}

TEST_CASE("completion offers only what is accepted", "[project]") {
    const auto offered = [](const std::string& words) {
        return run({"sh", "-c", concat(program(), " --complete ", words, " | cut -f1")}).out;
    };
    for (const std::string& words : interface().commands) {
        for (const std::string& option : words_after(offered(words + " --"), "--")) {
            const Result result =
                run({"sh", "-c", concat(program(), ' ', words, " --", option, " 1 --config /nonexistent")});
            INFO(words << " --" << option);
            CHECK_THAT(result.err,
                       !has("does not go with") && !has("expected: --") && !has("expected: 1 --"));
        }
    }
}
