#pragma once

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace sandtable {

/// A long list whose copies share their items, a run at a time. Copying it, changing one item and comparing
/// the two therefore cost a small part of its length.
template <class T>
class SharedList {
public:
    using value_type = T;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        Iterator(const SharedList& list, std::size_t index) : list_(&list), index_(index) {}

        const T& operator*() const { return (*list_)[index_]; }
        const T* operator->() const { return &**this; }
        Iterator& operator++() { return *this = {*list_, index_ + 1}; }
        Iterator operator++(int) { return std::exchange(*this, {*list_, index_ + 1}); }
        bool operator==(const Iterator&) const = default;

    private:
        const SharedList* list_ = nullptr;
        std::size_t index_ = 0;
    };

    SharedList() = default;
    SharedList(std::initializer_list<T> items) : SharedList(std::vector<T>(items)) {}
    SharedList(std::vector<T> items) { std::move(items.begin(), items.end(), std::back_inserter(*this)); }

    std::size_t size() const {
        return runs_.empty() ? 0 : (runs_.size() - 1) * run_length + runs_.back()->size();
    }
    bool empty() const { return runs_.empty(); }
    const T& operator[](std::size_t index) const { return (*runs_[index / run_length])[index % run_length]; }
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, size()}; }
    std::vector<T> items() const { return {begin(), end()}; }

    /// The item, in a run that no other list shares.
    T& edit(std::size_t index) { return own(runs_[index / run_length])[index % run_length]; }

    template <class Change>
    void edit_each(Change change) {
        for (auto& run : runs_) {
            std::ranges::for_each(own(run), change);
        }
    }

    void push_back(T item) {
        if (size() % run_length == 0) {
            runs_.push_back(std::make_shared<Run>());
        }
        own(runs_.back()).push_back(std::move(item));
    }

    void pop_back() {
        own(runs_.back()).pop_back();
        if (runs_.back()->empty()) {
            runs_.pop_back();
        }
    }

    template <class Unwanted>
    void erase_if(Unwanted unwanted) {
        SharedList kept;
        for (const T& item : *this) {
            if (!unwanted(item)) {
                kept.push_back(item);
            }
        }
        *this = std::move(kept);
    }

    /// How many items at the start are known to be the same as the other's, without looking at them.
    std::size_t shared_start(const SharedList& other) const {
        const auto runs = std::ranges::mismatch(runs_, other.runs_).in1 - runs_.begin();
        return std::min(static_cast<std::size_t>(runs) * run_length, size());
    }

    bool operator==(const SharedList& other) const {
        return size() == other.size() &&
               std::ranges::equal(runs_, other.runs_, [](const auto& ours, const auto& theirs) {
                   return ours == theirs || *ours == *theirs;
               });
    }

private:
    static constexpr std::size_t run_length = 64;
    using Run = std::vector<T>;

    static Run& own(std::shared_ptr<Run>& run) {
        if (run.use_count() > 1) {
            run = std::make_shared<Run>(*run);
        }
        return *run;
    }

    /// All but the last are full, and none is empty.
    std::vector<std::shared_ptr<Run>> runs_;
};

} // namespace sandtable
