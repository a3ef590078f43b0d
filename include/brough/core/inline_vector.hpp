#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <type_traits>

namespace brough {

/// A vector of fixed capacity that lives inside its owner. Search copies positions by the million,
/// so a copy allocates nothing and touches only the elements in use.
template <typename T, int Capacity>
class InlineVector {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    using value_type = T;

    InlineVector() {} // NOLINT(modernize-use-equals-default): `= default` is deleted by the union
    InlineVector(std::initializer_list<T> initial) {
        for (const T& item : initial)
            push_back(item);
    }
    InlineVector(const InlineVector& other) { *this = other; }
    InlineVector& operator=(const InlineVector& other) {
        if (this != &other) {
            size_ = other.size_;
            std::uninitialized_copy(other.begin(), other.end(), begin());
        }
        return *this;
    }

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }

    T* begin() { return items.data(); }
    T* end() { return begin() + size_; }
    const T* begin() const { return items.data(); }
    const T* end() const { return begin() + size_; }
    T& operator[](int index) { return begin()[index]; }
    const T& operator[](int index) const { return begin()[index]; }

    void push_back(const T& item) {
        assert(!full());
        std::construct_at(begin() + size_++, item);
    }
    void pop_back() { --size_; }
    void clear() { size_ = 0; }

    template <typename Predicate>
    void erase_if(Predicate doomed) {
        size_ = static_cast<int>(std::remove_if(begin(), end(), doomed) - begin());
    }

    friend bool operator==(const InlineVector& a, const InlineVector& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    int size_ = 0;
    union { // The union keeps the unused elements from being constructed.
        std::array<T, static_cast<std::size_t>(Capacity)> items;
    };
};

} // namespace brough
