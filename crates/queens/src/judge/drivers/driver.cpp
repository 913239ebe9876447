// Calls the solution in solution.cpp for each size. ../solution.rs describes the exchange.

// An index out of range is then an error with a message, as it is on the judge.
#define _GLIBCXX_ASSERTIONS 1
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// All of this comes before the solution, out of reach of its macros.
namespace queens_driver {

inline std::string json(long long number) { return std::to_string(number); }

inline std::string json(const std::string& row) {
    std::string text = "\"";
    for (unsigned char cell : row) {
        if (cell >= ' ' && cell <= '~' && cell != '"' && cell != '\\') {
            text += cell;
        } else {
            char escape[8];
            std::snprintf(escape, sizeof escape, "\\u%04x", cell);
            text += escape;
        }
    }
    return text + '"';
}

template <class Item> std::string json(const std::vector<Item>& items) {
    std::string text = "[";
    for (const Item& item : items) text += (text.size() > 1 ? "," : "") + json(item);
    return text + ']';
}

inline void send(const char* name, const std::string& text) {
    std::FILE* file = std::fopen("part", "wb");
    if (!file || std::fputs(text.c_str(), file) < 0 || std::fclose(file) || std::rename("part", name)) {
        std::perror("cannot write the answer");
        std::exit(1);
    }
}

template <class Solution, class Call> int serve(const char* kind, char** sizes, Call call) {
    send("ready", kind);
    for (; *sizes; ++sizes) {
        auto started = std::chrono::steady_clock::now();
        auto solution = std::make_unique<Solution>();
        auto value = call(*solution, std::atoi(*sizes));
        std::chrono::nanoseconds taken = std::chrono::steady_clock::now() - started;
        send(*sizes, json(taken.count()) + ' ' + json(value));
    }
    return 0;
}

// A solution that counts may have a helper with the other name, so it is looked for first.
template <class Solution> int run(char** arguments) {
    std::string expect = arguments[1];
    if constexpr (requires(Solution solution, int n) { json(solution.totalNQueens(n)); }) {
        auto call = [](Solution& solution, int n) { return solution.totalNQueens(n); };
        if (expect != "boards") return serve<Solution>("count", arguments + 2, call);
    }
    if constexpr (requires(Solution solution, int n) { json(solution.solveNQueens(n)); }) {
        auto call = [](Solution& solution, int n) { return solution.solveNQueens(n); };
        if (expect != "count") return serve<Solution>("boards", arguments + 2, call);
    }
    std::cerr << "the class Solution needs a public method:\n";
    if (expect != "count") std::cerr << "    vector<vector<string>> solveNQueens(int n)\n";
    if (expect != "boards") std::cerr << "    int totalNQueens(int n)\n";
    return 1;
}

}  // namespace queens_driver

using namespace std;

// The judge refuses a function that forgets to return. A `main` of the solution's own may, so the
// rest of the file is let off once one is seen. It is renamed, and never called.
#pragma GCC diagnostic error "-Wreturn-type"
#define main(...) queens_unused(); _Pragma("GCC diagnostic ignored \"-Wreturn-type\"") int queens_main(__VA_ARGS__)
#include "solution.cpp"
#undef main

signed main(signed, char** arguments) { return queens_driver::run<Solution>(arguments); }
