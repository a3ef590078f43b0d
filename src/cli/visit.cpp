// This is `host session`, which sshd runs for each visitor.

#include "brough/cli/commands.hpp"
#include "brough/cli/environment.hpp"
#include "brough/cli/output.hpp"
#include "brough/cli/remote_command.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/admission.hpp"
#include "brough/host/log.hpp"
#include "brough/host/public_folder.hpp"
#include "brough/host/public_venue.hpp"
#include "brough/host/registry.hpp"
#include "brough/host/sandbox.hpp"
#include "brough/term/spool.hpp"
#include "brough/ui/screens.hpp"

#include <csignal>

#include <unistd.h>

namespace brough::cli {
namespace {

class Visit {
public:
    explicit Visit(const Call& call)
        : call_(call), root_(call.options.data_dir), limits_(call.options.host.limits), registry_(root_),
          key_(variable(host::key_variable)), address_(host::address_in(variable("SSH_CONNECTION"))),
          admission_(root_, limits_, address_) {}

    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    ~Visit() {
        if (!arrived_as_.empty())
            host::log(root_, "left", arrived_as_);
    }

    /// Returns the visitor's name for the log.
    std::string caller() const {
        return registry_.name_of(key_).value_or(std::string{key_.empty() ? host::guest_name : "-"});
    }

    int serve(std::string_view command) {
        // The seat is taken first. A ban that is made just now then either finds the seat or is seen by this
        // check.
        const auto seat = host::Seats{root_}.take(key_, address_, limits_);
        keep_out_if_banned();
        auto nameless_seat =
            key_.empty() || registry_.name_of(key_) ? nullptr : host::Seats{root_}.take_nameless(limits_);
        if (nameless_seat) // The alarm ends a visit that is stuck in output which nobody reads.
            ::alarm(static_cast<unsigned>(host::time_to_give_a_name.count()) + 5);
        if (command == "help" || command == "--help") {
            print(remote_help());
            return 0;
        }
        if (const auto [first, rest] = journal::split_first_word(command); first == "keys")
            return manage_keys(rest);
        const std::vector<std::string> words = vet_command(command);
        const Options anonymous = options_for(words, std::string{host::guest_name});
        const bool must_choose = !key_.empty() && !registry_.name_of(key_) && !only_prints(anonymous);
        if (must_choose)
            ask_for_name(anonymous);
        keep_out_if_banned(); // A code may have joined this key to a banned name.
        arrive();
        const auto name = registry_.name_of(key_);
        if (must_choose && !name)
            return 0;
        if (name && std::exchange(nameless_seat, nullptr))
            ::alarm(0);
        host::PublicVenue venue{call_.folder.layout(), name, key_};
        host::PublicFolder folder{root_, venue, name, admission_};
        return dispatch({name ? options_for(words, *name) : anonymous, folder, venue, idle_limit()});
    }

private:
    std::chrono::seconds idle_limit() const { return std::chrono::seconds{limits_.idle_seconds}; }

    void keep_out_if_banned() const {
        if (registry_.is_banned(key_))
            throw Error("you are banned from this host");
    }

    void arrive() {
        arrived_as_ = caller();
        host::log(root_, "arrived", arrived_as_, key_);
    }

    static bool only_prints(const Options& options) {
        return options.json || options.puzzle.list || !options.replay.export_to.empty() ||
               options.command == "journal" || options.command == "rivals" ||
               (options.command == "scores" && !has_screen(options));
    }

    /// Parses the visitor's command as if it were run under `name`. That player's choices on the options
    /// screen apply, but the operator's own settings file does not.
    Options options_for(std::vector<std::string> words, const std::string& name) const {
        words.insert(words.begin(), {"--name", name, "--data-dir", root_});
        return parse(std::move(words), SettingsFile::ignore).value();
    }

    void ask_for_name(const Options& options) const {
        host::PublicVenue venue{call_.folder.layout(), std::nullopt, key_};
        const auto take = [&](const std::string& text) {
            if (host::Registry::looks_like_code(text)) {
                registry_.redeem(key_, text, venue.now());
                host::log(root_, "attached", caller(), key_);
            } else {
                admission_.allow_name(venue.now());
                registry_.claim(key_, text);
                admission_.count_name(venue.now());
            }
            return ui::close();
        };
        const ui::Prompt prompt{
            .question = "Welcome. Choose a name for the boards. Your ssh key will bring you back to it, so "
                        "there is no password.",
            .what = "name",
            .aside =
                R"(Have a name already? With its key, give this host the command "keys add" and type the code here, or ask the operator to attach this key.)",
            .take = take,
            .may_close = false,
            .time_limit = host::time_to_give_a_name};
        show({options, call_.folder, venue, idle_limit()},
             [&](const ui::Context& context) { return ui::prompt_screen(context, prompt); });
    }

    int manage_keys(std::string_view request) {
        const auto name = registry_.name_of(key_);
        if (!name)
            throw Error("this key has no name yet; connect with no command to choose one, or to type a code");
        arrive();
        const auto [verb, key] = journal::split_first_word(request);
        if (verb.empty()) {
            for (const std::string& each : registry_.keys_of(*name))
                print(concat(each, each == key_ ? " (this one)\n" : "\n"));
        } else if (verb == "add" && key.empty()) {
            print(concat("Within ", host::code_life.count(),
                         " minutes, connect with the new key and type this in place of a name:\n",
                         registry_.issue_code(key_, call_.venue.entropy()), '\n'));
        } else if (verb == "drop" && !key.empty()) {
            registry_.drop(key, *name);
            host::log(root_, "dropped", *name, key);
            host::Seats{root_}.dismiss(std::vector{std::string{key}});
            print(concat("Dropped ", key, ".\n"));
        } else {
            throw UsageError("the commands for keys are: keys, keys add, and keys drop FINGERPRINT");
        }
        return 0;
    }

    const Call& call_;
    const store::Path& root_;
    const host::Limits& limits_;
    host::Registry registry_;
    std::string key_;
    std::string address_;
    host::Admission admission_;
    std::string arrived_as_;
};

} // namespace

int host_session(const Call& call) {
    if (::geteuid() == 0)
        throw Error("games must not run as root");
    store::make_folder(call.options.data_dir);
    term::Spool::prepare();
    host::confine(call.options.data_dir);
    std::signal(SIGPIPE, SIG_IGN); // The visit is still logged if the visitor leaves during output.
    Visit visit{call};
    try {
        return visit.serve(trim(variable("SSH_ORIGINAL_COMMAND")));
    } catch (const Error& error) {
        host::log(call.options.data_dir, "refused", visit.caller(), error.what());
        throw;
    }
}

} // namespace brough::cli
