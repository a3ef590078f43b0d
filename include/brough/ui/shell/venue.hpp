#pragma once

#include "brough/core/parallel.hpp"
#include "brough/journal/header.hpp"
#include "brough/league/place.hpp"

#include <functional>
#include <future>
#include <memory>

namespace brough::ui {

/// A one-way line from the visitor who joins a duel to the one who runs it. It never blocks.
class Link {
public:
    virtual ~Link() = default;
    virtual void send(std::string_view line) = 0;
    virtual std::optional<std::string> receive() = 0;
    /// True once the other end has gone.
    virtual bool broken() = 0;
};

/// Why a host has ended a visit.
struct Dismissal {
    std::string message{};
    bool by_host = false; ///< The visitor had no part in it, so it must cost them nothing.
};

/// Where the game is played: one's own machine, or a public host.
class Venue {
public:
    virtual ~Venue() = default;

    virtual journal::Moment now() = 0;
    /// Returns 64 bits that nobody can predict.
    virtual std::uint64_t entropy() = 0;
    virtual GameSeed random_seed() = 0;
    virtual GameSeed daily_seed(const journal::Header& daily) = 0;
    /// Returns how far the machine's time zone is ahead of UTC.
    virtual std::chrono::seconds utc_offset() = 0;

    virtual league::Place place() const = 0;
    /// Sets the number of cores in `control`, and starts the work on another thread. The work must keep
    /// `control` alive. Dropping the future does not wait for the work, but closing the venue does.
    virtual std::shared_future<void> in_background(WorkControl& control, std::function<void()> work) = 0;

    // The rest matter only on a host.
    virtual std::string message_of_the_day() { return ""; }
    /// Returns what the operator has announced since the last call, or "".
    virtual std::string take_notice() { return ""; }
    /// Says why the visit is being ended. `stopping` is true if the whole host is shutting down.
    virtual Dismissal dismissal(bool /*stopping*/) { return {}; }
    /// Counts this visitor as a watcher of the run's player, for as long as the result lives.
    virtual std::shared_ptr<void> watch(const journal::Header& /*run*/) { return nullptr; }
    /// Returns how many are watching this visitor.
    virtual int watchers() { return 0; }
    /// Called when the player has been told that they may not do something.
    virtual void on_refusal(std::string_view /*reason*/) {}
    /// Opens the line for a duel that this visitor will run, whose journal will have the id `run`.
    virtual std::unique_ptr<Link> listen(const std::string& /*run*/) { return nullptr; }
    /// Joins such a line. Returns null if it is not open yet, or someone else has joined it first.
    virtual std::unique_ptr<Link> connect(const std::string& /*run*/) { return nullptr; }
};

} // namespace brough::ui
