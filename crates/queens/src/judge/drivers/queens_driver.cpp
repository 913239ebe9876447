// Builds solution.cpp as it is, or with a call of one function if QUEENS_CALL is defined.
// ../session.rs describes the exchange.

// An index out of range is then an error with a message.
#define _GLIBCXX_ASSERTIONS 1
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST

#ifdef QUEENS_CALL
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

// All of this comes before the solution, out of reach of its macros.
namespace queens_driver {

using Size = int;

// The value of a function that returns nothing. For any other, the comma gives the function's own.
struct Nothing {};
template <class Value> Value operator,(Value value, Nothing) { return value; }

inline std::string json(Nothing) { return "null"; }
inline std::string json(bool truth) { return truth ? "true" : "false"; }

template <class Number> auto json(Number number) -> decltype(std::to_string(number)) {
    return std::to_string(number);
}

inline std::string json(const std::string& row) {
    std::string text = "\"";
    for (unsigned char cell : row) {
        if (cell >= ' ' && cell != '"' && cell != '\\') {
            text += cell;
        } else {
            char escape[8];
            std::snprintf(escape, sizeof escape, "\\u%04x", cell);
            text += escape;
        }
    }
    return text + '"';
}

inline std::string json(const std::vector<char>& row) {
    return json(std::string(row.begin(), row.end()));
}

template <class Row, class Column> std::string json(const std::pair<Row, Column>& square) {
    return '[' + json(square.first) + ',' + json(square.second) + ']';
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

template <class Call> int serve(char** sizes, Call call) {
    send("ready", "");
    for (; *sizes; ++sizes) {
        auto started = std::chrono::steady_clock::now();
        auto value = (call(std::atoi(*sizes)), Nothing());
        std::chrono::nanoseconds taken = std::chrono::steady_clock::now() - started;
        send(*sizes, json(taken.count()) + ' ' + json(value));
    }
    return 0;
}

}  // namespace queens_driver

inline int queens_nothing(int) { return 0; }

// The judge refuses a function that forgets to return. A `main` of the solution's own may, so the
// rest of the file is let off once one is seen. It is renamed, and never called.
#pragma GCC diagnostic error "-Wreturn-type"
#define main(...) queens_unused(); _Pragma("GCC diagnostic ignored \"-Wreturn-type\"") int queens_main(__VA_ARGS__)
#endif

#ifdef QUEENS_SUPPLY
#include "bits/stdc++.h"
using namespace std;
#endif

#include "solution.cpp"

#ifdef QUEENS_CALL
#undef main
signed main(signed, char** queens_words) {
    auto queens_call = [](queens_driver::Size queens_size) { return QUEENS_CALL(queens_size); };
    return queens_driver::serve(queens_words + 2, queens_call);
}
#endif
