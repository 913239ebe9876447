// Builds solution.c as it is, or with a call of one function if QUEENS_CALL is defined.
// ../session.rs describes the exchange.

#ifdef QUEENS_SUPPLY
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif
#endif

#ifdef QUEENS_CALL
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// All of this comes before the solution, out of reach of its macros. There is a function for each
// signature, which makes the call and writes its value.
static void queens_int(FILE* out, int (*call)(int), int n) { fprintf(out, "%d", call(n)); }
static void queens_long(FILE* out, long (*call)(int), int n) { fprintf(out, "%ld", call(n)); }
static void queens_wide(FILE* out, long long (*call)(int), int n) { fprintf(out, "%lld", call(n)); }
static void queens_void(FILE* out, void (*call)(int), int n) { call(n), fputs("null", out); }
static void queens_bool(FILE* out, _Bool (*call)(int), int n) { fputs(call(n) ? "true" : "false", out); }

static void queens_columns(FILE* out, int* (*call)(int), int n) {
    int* columns = call(n);
    fputc('[', out);
    for (int row = 0; columns && row < n; row++) fprintf(out, row ? ",%d" : "%d", columns[row]);
    fputc(']', out);
}

static void queens_write(FILE* out, char*** boards, int count, int* heights, int n) {
    fputc('[', out);
    for (int board = 0; board < count; board++) {
        fputs(board ? ",[" : "[", out);
        for (int row = 0; row < (heights ? heights[board] : n); row++) {
            fputs(row ? ",\"" : "\"", out);
            for (unsigned char* cell = (unsigned char*)boards[board][row]; *cell; cell++) {
                int is_plain = *cell >= ' ' && *cell <= '~' && *cell != '"' && *cell != '\\';
                fprintf(out, is_plain ? "%c" : "\\u%04x", *cell);
            }
            fputc('"', out);
        }
        fputc(']', out);
    }
    fputc(']', out);
}

static void queens_boards(FILE* out, char*** (*call)(int, int*, int**), int n) {
    int count = 0, *heights = NULL;
    char*** boards = call(n, &count, &heights);
    queens_write(out, boards, count, heights, n);
}

// The signature that LeetCode had before 2019.
static void queens_old_boards(FILE* out, char*** (*call)(int, int*), int n) {
    int count = 0;
    char*** boards = call(n, &count);
    queens_write(out, boards, count, NULL, n);
}

static void queens_answer(FILE* out, int n);

static long long queens_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

int main(int count, char** words) {
    FILE* out = fopen("ready", "wb");
    if (!out || fclose(out)) return perror("cannot write the answer"), 1;
    for (int index = 2; index < count; index++) {
        if (!(out = fopen("part", "wb"))) return perror("cannot write the answer"), 1;
        // The time is known last, and is written over the room that is left for it.
        fprintf(out, "%020d ", 0);
        long long started = queens_now();
        queens_answer(out, atoi(words[index]));
        rewind(out);
        fprintf(out, "%020lld", queens_now() - started);
        if (fclose(out) || rename("part", words[index])) return perror("cannot write the answer"), 1;
    }
    return 0;
}

static int queens_nothing(int n) { return n; }

#define main queens_main
#endif

#include "solution.c"

#ifdef QUEENS_CALL
#undef int
static void queens_answer(FILE* queens_out, int queens_size) {
    _Generic(&QUEENS_CALL,
        int (*)(int): queens_int,
        long (*)(int): queens_long,
        long long (*)(int): queens_wide,
        void (*)(int): queens_void,
        _Bool (*)(int): queens_bool,
        int* (*)(int): queens_columns,
        char*** (*)(int, int*, int**): queens_boards,
        char*** (*)(int, int*): queens_old_boards)(queens_out, QUEENS_CALL, queens_size);
}
#endif
