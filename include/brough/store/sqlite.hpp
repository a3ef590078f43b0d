#pragma once

#include "brough/core/error.hpp"
#include "brough/core/game_seed.hpp"
#include "brough/core/names.hpp"
#include "brough/journal/calendar.hpp"
#include "brough/store/file.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace brough::store {

/// The database is corrupt, as opposed to busy, full or out of reach.
class DamagedDatabase : public Error {
public:
    explicit DamagedDatabase(std::string_view fault)
        : Error(fault, "; mend it with: brough scores --rebuild") {}

    /// Returns the message without the cure.
    std::string_view fault() const { return {what(), std::string_view{what()}.rfind(';')}; }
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

/// One execution of one SQL statement. An enum is stored as its name, a seed as text because SQLite's
/// integers are signed, a time in milliseconds, and an empty optional as NULL.
class Statement {
public:
    Statement(sqlite3* database, std::string_view sql);

    void bind(int index, std::int64_t value);
    void bind(int index, std::string_view value);
    void bind(int index, journal::Moment value) { bind(index, journal::unix_milliseconds(value)); }
    void bind(int index, std::chrono::seconds value) { bind(index, std::int64_t{value.count()}); }
    void bind(int index, const std::same_as<GameSeed> auto& value) { bind(index, stored_form(value)); }
    void bind(int index, Named auto value) { bind(index, name(value)); }
    template <typename Value>
    void bind(int index, const std::optional<Value>& value) {
        if (value)
            bind(index, *value);
    }

    /// Moves to the next row. False after the last.
    bool next();

    /// Reads the row's first columns, in order.
    template <typename... Values>
    void read_into(Values&... values) const {
        int column = 0;
        (read(column++, values), ...);
    }
    /// Returns the names of the columns.
    std::vector<std::string> columns() const;

    void read(int column, std::string& value) const { value = text(column); }
    void read(int column, journal::Moment& value) const;
    void read(int column, std::chrono::seconds& value) const {
        value = std::chrono::seconds{integer(column)};
    }
    void read(int column, GameSeed& value) const { value = intact(GameSeed::parse(text(column))); }
    template <std::integral Number>
    void read(int column, Number& value) const {
        value = static_cast<Number>(integer(column));
    }
    template <Named Enum>
    void read(int column, Enum& value) const {
        value = intact(named<Enum>(text(column)));
    }
    template <typename Value>
    void read(int column, std::optional<Value>& value) const {
        if (!is_null(column))
            read(column, value.emplace());
    }

private:
    std::int64_t integer(int column) const;
    std::string text(int column) const;
    bool is_null(int column) const;
    [[noreturn]] void fail_damaged() const;

    template <typename Value>
    Value intact(const std::optional<Value>& value) const {
        if (!value)
            fail_damaged();
        return value.value();
    }

    struct Finalize {
        void operator()(sqlite3_stmt* statement) const;
    };
    sqlite3* database_;
    std::unique_ptr<sqlite3_stmt, Finalize> statement_;
};

/// A connection. Failures throw Error.
class Database {
public:
    using Patience = std::chrono::milliseconds;

    /// The wait for a lock ends after `patience` with no write by anyone, or after ten times `patience` in
    /// all.
    explicit Database(const Path& path, Patience patience = {});
    static Database in_memory() { return Database{":memory:"}; }

    /// False once the file has been removed or replaced, so that it must be opened again.
    bool stands() const;
    void set_patience(Patience patience) { waiter_->patience = patience; }
    /// Frees the pages that it has read.
    void release_memory();

    /// Values are always bound, never spliced into the SQL.
    template <typename... Values>
    Statement query(std::string_view sql, const Values&... values) {
        Statement statement{database_.get(), sql};
        [[maybe_unused]] int index = 0; // NOLINT(misc-const-correctness): unused only with no values
        (statement.bind(++index, values), ...);
        return statement;
    }

    /// Returns the first column of each row.
    template <typename Value, typename... Values>
    std::vector<Value> all(std::string_view sql, const Values&... values) {
        std::vector<Value> column;
        for (Statement rows = query(sql, values...); rows.next();)
            rows.read_into(column.emplace_back());
        return column;
    }

    /// Returns the first column of the first row, unless there is no row or it is NULL.
    template <typename Value, typename... Values>
    std::optional<Value> first(std::string_view sql, const Values&... values) {
        std::optional<Value> value;
        if (Statement rows = query(sql, values...); rows.next())
            rows.read_into(value);
        return value;
    }

    /// Returns how many rows changed.
    template <typename... Values>
    int change(std::string_view sql, const Values&... values) {
        query(sql, values...).next();
        return changes();
    }

    void run_script(const std::string& sql);

    // These do some work as one transaction, or as a part of the one that is under way. If the work throws,
    // nothing has changed.
    void writing(const std::function<void()>& work) { transact("BEGIN IMMEDIATE", work); }
    void reading(const std::function<void()>& work) { transact("BEGIN", work); }

    /// Returns the version of the schema, which is 0 in a new database. Throws Error if it is above `newest`.
    int version(int newest);
    void set_version(int version) { run_script(concat("PRAGMA user_version = ", version)); }
    /// Reads every page, and throws DamagedDatabase unless all are sound.
    void check();
    /// Makes another database a whole copy of this one.
    void copy_to(Database& other);

private:
    int changes() const;
    void transact(const std::string& begin, const std::function<void()>& work);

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

/// Gives a damaged database another name, and returns that.
Path set_aside(const Path& database);

} // namespace brough::store
