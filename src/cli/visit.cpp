// This is `host session`, which sshd runs for each visitor, and the commands that only visitors have.

#include "brough/cli/arguments.hpp"
#include "brough/cli/commands.hpp"
#include "brough/cli/environment.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/log.hpp"
#include "brough/host/public_folder.hpp"
#include "brough/host/public_venue.hpp"
#include "brough/host/registry.hpp"
#include "brough/host/sandbox.hpp"
#include "brough/term/spool.hpp"
#include "brough/term/terminfo_folders.hpp"
#include "brough/ui/screens.hpp"

#include <csignal>

#include <unistd.h>

namespace brough::cli {
namespace {

class Visit {
public:
    explicit Visit(const Call& call)
        : root_(call.options.data_dir), limits_(call.options.host.limits), key_(variable(host::key_variable)),
          address_(host::address_in(variable("SSH_CONNECTION"))), folder_(root_, "", limits_, address_),
          registry_(folder_) {}

    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    ~Visit() {
        if (has_arrived_)
            host::log(root_, "left", caller());
    }

    /// Returns the visitor's name for the log.
    std::string caller() {
        return has_name_ ? folder_.player().name : std::string{key_.empty() ? host::guest_name : "-"};
    }

    int serve(std::string_view text) {
        // The seat is taken first. A ban that is made just now then either finds the seat or is seen by this
        // check.
        const host::Seats seats{folder_.layout()};
        const auto seat = seats.take(key_, address_, limits_);
        identify();
        auto nameless_seat = key_.empty() || has_name_ ? nullptr : seats.take_nameless(limits_);
        if (nameless_seat) // The alarm ends a visit that is stuck in output which nobody reads.
            ::alarm(static_cast<unsigned>(host::time_to_give_a_name.count()) + 5);
        const Arguments arguments = read_visitors_arguments(text == "--help" ? "help" : text);
        if (answers_by_itself(arguments))
            return 0;
        const bool must_choose = nameless_seat && !only_prints(options_for(arguments));
        if (must_choose) {
            ask_for_name(options_for(arguments));
            identify();
        }
        has_arrived_ = true;
        host::log(root_, "arrived", caller(), key_);
        if (must_choose && !has_name_)
            return 0;
        if (has_name_ && std::exchange(nameless_seat, nullptr))
            ::alarm(0);
        host::PublicVenue venue{folder_, key_};
        return arguments.command->run({options_for(arguments), folder_, venue, idle_limit()});
    }

private:
    std::chrono::seconds idle_limit() const { return std::chrono::seconds{limits_.idle_seconds}; }

    /// Finds the player whose key this is, and keeps them out if they are banned.
    void identify() {
        if (const auto player = registry_.holder_of(key_))
            folder_.become(*player);
        has_name_ = !folder_.player().id.empty();
        if (registry_.is_banned(key_))
            throw Error("you are banned from this host");
    }

    static bool only_prints(const Options& options) {
        return options.json || (options.command->prints != nullptr && options.command->prints(options));
    }

    /// The visitor's choices on the options screen apply, but the operator's own settings file does not.
    Options options_for(const Arguments& arguments) {
        return options_from(arguments, SettingsFile::ignore, [&](const Options& /*so_far*/) {
            return has_name_ ? folder_.layout().options(folder_.player().id) : store::Path{};
        });
    }

    void ask_for_name(const Options& options) {
        const auto take = [&](const std::string& text) {
            if (host::Registry::looks_like_code(text)) {
                registry_.redeem(key_, text);
                host::log(root_, "attached", registry_.holder_of(key_).value().name, key_);
            } else {
                host::Admission{folder_, limits_, address_}.admit_name([&] { registry_.claim(key_, text); });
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
        host::PublicVenue venue{folder_, key_};
        show(
            {options, folder_, venue, idle_limit()},
            [&](const ui::Context& context) { return ui::prompt_screen(context, prompt); }, Greeting::none);
    }

    const store::Path& root_;
    const host::Limits& limits_;
    std::string key_;
    std::string address_;
    host::PublicFolder folder_; ///< It is a guest's view until the key is found to have a player.
    host::Registry registry_;
    bool has_name_ = false;
    bool has_arrived_ = false;
};

} // namespace

int host_session(const Call& call) {
    if (::geteuid() == 0)
        throw Error("games must not run as root");
    // A folder of an earlier release is taken in first, because the sandbox could not remove its old folders.
    call.folder.layout().make(call.folder.layout().root / "locks");
    store::Folder{call.options.data_dir}.kept_for_writing();
    term::Spool::prepare();
    call.venue.utc_offset(); // The C library reads the time zone once, and could not do so in the sandbox.
    host::confine(call.options.data_dir, term::terminfo_folders());
    std::signal(SIGPIPE, SIG_IGN); // The visit is still logged if the visitor leaves during output.
    Visit visit{call};
    try {
        return visit.serve(trim(variable("SSH_ORIGINAL_COMMAND")));
    } catch (const Error& error) {
        host::log(call.options.data_dir, "refused", visit.caller(), error.what());
        throw;
    }
}

int manage_keys(const Call& call) {
    const league::Player& player = call.folder.player();
    if (player.id.empty())
        throw Error("this key has no name yet; connect with no command to choose one, or to type a code");
    const host::Registry registry{call.folder};
    const std::string own = variable(host::key_variable);
    const std::string request = join(call.options.operands, " ");
    const auto [verb, key] = journal::split_first_word(request);
    if (verb.empty()) {
        for (const std::string& each : registry.keys_of(player))
            print(concat(each, each == own ? " (this one)\n" : "\n"));
    } else if (verb == "add" && key.empty()) {
        print(concat("Within ", host::code_life.count(),
                     " minutes, connect with the new key and type this in place of a name:\n",
                     registry.issue_code(own), '\n'));
    } else if (verb == "drop" && !key.empty()) {
        registry.drop(key, player);
        host::log(call.folder.layout().root, "dropped", player.name, key);
        host::Seats{call.folder.layout()}.dismiss(std::vector{std::string{key}});
        print(concat("Dropped ", key, ".\n"));
    } else {
        throw UsageError("the commands for keys are: keys, keys add, and keys drop FINGERPRINT");
    }
    return 0;
}

int help_visitor(const Call& /*call*/) {
    print(help_for_visitors());
    return 0;
}

} // namespace brough::cli
