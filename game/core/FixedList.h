#pragma once

#include <algorithm>
#include <array>
#include <cassert>

namespace golem {

/// A list stored in place, so that it is copied without allocating.
template <typename Item, int Capacity>
class FixedList {
public:
    static constexpr int capacity = Capacity;

    Item& add(const Item& item) {
        assert(m_size < Capacity);
        return m_items[m_size++] = item;
    }

    template <typename Predicate>
    void removeIf(Predicate unwanted) {
        m_size = int(std::remove_if(begin(), end(), unwanted) - begin());
    }

    /// What it grows by holds whatever was there last, or else default values.
    void resize(int size) { m_size = size; }
    void clear() { m_size = 0; }
    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }

    Item& operator[](int index) { return m_items[index]; }
    const Item& operator[](int index) const { return m_items[index]; }
    Item* begin() { return m_items.data(); }
    Item* end() { return begin() + m_size; }
    const Item* begin() const { return m_items.data(); }
    const Item* end() const { return begin() + m_size; }

    bool operator==(const FixedList& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::array<Item, Capacity> m_items{};
    int m_size = 0;
};

} // namespace golem
