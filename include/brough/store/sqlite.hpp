#pragma once

#include "brough/core/error.hpp"
#include "brough/store/file.hpp"

#include <chrono>
#include <cstdint>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace brough::store {

/// The database is corrupt, as opposed to busy, full or out of reach.
class DamagedDatabase : public Error {
public:
    using Error::Error;
};

/// Another process has the database locked.
class BusyDatabase : public Error {
public:
    using Error::Error;
};

class FullDisk : public Error {
public:
    using Error::Error;
};

/// One execution of one SQL statement.
class Statement {
public:
    Statement(sqlite3* database, std::string_view sql);

    void bind(int index, std::int64_t value);
    void bind(int index, std::string_view value);
    /// Moves to the next row. False after the last.
    bool next();

    std::int64_t big_integer(int column) const;
    int integer(int column) const { return static_cast<int>(big_integer(column)); }
    std::string text(int column) const;

private:
    struct Finalize {
        void operator()(sqlite3_stmt* statement) const;
    };
    sqlite3* database_;
    std::unique_ptr<sqlite3_stmt, Finalize> statement_;
};

/// A connection. Closing it rolls back whatever was not committed. Failures throw Error.
class Database {
public:
    using Patience = std::chrono::milliseconds;

    /// The wait for a lock ends after `patience` with no write by anyone, or after ten times `patience` in
    /// all.
    explicit Database(const Path& path, Patience patience = {});
    /// Opens a database in memory, which starts as a copy of a file's bytes.
    static Database in_memory(std::string_view bytes = {});

    /// Values are always bound, never spliced into the SQL.
    template <typename... Values>
    Statement query(std::string_view sql, const Values&... values) {
        Statement statement{database_.get(), sql};
        [[maybe_unused]] int index = 0; // NOLINT(misc-const-correctness): unused only with no values
        (statement.bind(++index, values), ...);
        return statement;
    }

    /// Returns how many rows changed.
    template <typename... Values>
    int change(std::string_view sql, const Values&... values) {
        query(sql, values...).next();
        return changes();
    }

    void run_script(const std::string& sql);

private:
    int changes() const;

    struct Close {
        void operator()(sqlite3* database) const;
    };
    struct Waiter {
        static int on_busy(void* waiter, int tries);

        Path path;
        Patience patience;
        std::chrono::steady_clock::time_point began{};
        std::chrono::steady_clock::time_point last_change{};
        Stamp seen{};
    };
    std::unique_ptr<Waiter> waiter_;
    std::unique_ptr<sqlite3, Close> database_;
};

} // namespace brough::store
