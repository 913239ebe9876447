// The library in WebAssembly, where sizes have 32 bits and no thread starts, against the command.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { attempt, queens } from "../command.js";
import { ask, progress } from "./module.js";

const KERNELS = ["simd128", "portable"];
const COUNTS = new URL("../../../crates/queens/tests/data/counts.json", import.meta.url);
const published = JSON.parse(readFileSync(COUNTS, "utf8")).total;

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const columns = (squares, size) => squares.map((square) => (square % size) + 1).join(" ");
const letters = ({ size, map }) =>
  String.fromCharCode(...map.map((region) => 65 + region))
    .match(new RegExp(`.{${size}}`, "g"))
    .join("\n");

/** Gives numbers below a bound, the same ones for the same seed. */
function dice(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** The command's arguments for a position. */
function board({ size, rules = "classic", queens = [], blocked = [] }) {
  const name = (square) => `${Math.floor(square / size) + 1},${(square % size) + 1}`;
  const flags = (flag, squares) => squares.map((square) => `${flag}=${name(square)}`);
  return [size, "--rules", rules, ...flags("--queen", queens), ...flags("--block", blocked)];
}

function randomPosition(roll, size, rules) {
  const squares = [...new Set(range(0, 2 + roll(size)).map(() => roll(size * size)))];
  return { size, rules, queens: squares.splice(0, roll(3)), blocked: squares };
}

test("open boards have their published counts, by each kernel and numbering", () => {
  assert.equal(ask("count", { size: 12, shards: 1 }).kernel, "simd128");
  for (const kernel of KERNELS) {
    for (const numbering of [undefined, "halves-1", "halves-2"]) {
      for (const size of range(1, 17)) {
        const reply = ask("count", { size, kernel, numbering, shards: 1 });
        assert.equal(reply.count, String(published[size]), `${size} ${kernel} ${numbering}`);
      }
    }
  }
});

test("the torus and superqueens are shared among workers too", () => {
  for (const rules of ["torus", "knight"]) {
    const position = { size: 13, rules };
    assert(ask("plan", position).hasShards);
    const journals = range(0, 2).map(
      (shard) => ask("count", { ...position, shard, shards: 3 }).journal,
    );
    assert.equal(ask("merge", { journals }).count, queens(["count", 13, "--rules", rules]));
  }
});

test("shards add up to the count, and a lacking one is refused", () => {
  // Tiles of several blocks begin at 19.
  for (const [size, shards] of [
    [3, 2],
    [12, 7],
    [16, 3],
    [19, 2],
  ]) {
    progress.length = 0;
    const journals = range(0, shards - 1).map(
      (shard) => ask("count", { size, shard, shards }).journal,
    );
    assert.equal(ask("merge", { journals }).count, String(published[size]));
    assert.match(ask("merge", { journals: journals.slice(1) }).refusal, /shard/);
    assert.equal(progress.at(-1), 1);
  }
});

test("a shard of a board too large to count has the values that the command gives it", (t) => {
  const [size, shard, shards] = [24, 500, 9249];
  const { journal } = ask("count", { size, shard, shards });
  const folder = mkdtempSync(join(tmpdir(), "queens-shard-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "journal");
  queens(["count", size, "--shard", `${shard}/${shards}`, "--journal", file]);
  const values = (text) => text.match(/^\d+ \d+ [1-9]\d*/gm).sort();
  assert.deepEqual(values(journal), values(readFileSync(file, "utf8")));
});

test("random boards have the command's counts, heat maps and solutions in order", () => {
  const roll = dice(15);
  let solvable = 0;
  for (const [rules, sizes] of [
    ["classic", [...range(1, 15), ...range(8, 14)]],
    ["torus", [5, 6, 7, 11, 13, 13]],
    ["knight", [9, 10, 12, 13, 14, 15]],
  ]) {
    for (const size of sizes) {
      const position = randomPosition(roll, size, rules);
      const heat = JSON.parse(queens(["heatmap", ...board(position), "--json"]));
      const from = String(roll(Number(heat.count) + 1));
      const listed = ["list", ...board(position), "--skip", from, "--limit=40", "--format=columns"];
      const expected = attempt(listed).stdout.split("\n").filter(Boolean);
      solvable += heat.count !== "0";
      for (const kernel of KERNELS) {
        const request = { ...position, kernel, patient: true };
        const about = JSON.stringify(request);
        assert.equal(ask("survey", request).count, heat.count, about);
        assert.deepEqual(ask("heat", request).squares, heat.rows.flat(), about);
        const { solutions } = ask("browse", { ...request, from, many: 40 });
        assert.deepEqual(
          solutions.map((solution) => columns(solution, size)),
          expected,
          about,
        );
      }
    }
  }
  assert(solvable >= 15, `only ${solvable} boards had a solution`);
});

test("wide boards are listed and finished as the command does", () => {
  for (const size of [16, 17, 24, 31, 32]) {
    const { solution } = ask("solve", { size });
    const position = { size, queens: solution.filter((_, row) => row >= 13) };
    assert.equal(
      ask("survey", { ...position, patient: true }).count,
      queens(["count", ...board(position)]),
    );
    const first = queens(["list", ...board(position), "--limit=1", "--format=columns"]);
    assert.equal(columns(ask("browse", { ...position, many: 1 }).solutions[0], size), first);
  }
});

test("a seed gives the sample and the map that it gives the command", () => {
  for (const seed of [0, 7, 2 ** 32 - 1]) {
    for (const size of [8, 15]) {
      const { solution, isFair } = ask("random", { size, seed });
      const expected = queens(["sample", size, "--seed", seed, "--format=columns"]);
      assert.deepEqual([columns(solution, size), isFair], [expected, true]);
    }
    for (const size of [4, 9]) {
      const map = ask("generate", { size, seed });
      assert.equal(letters(map), queens(["generate", size, "--seed", seed]));
      assert.deepEqual(ask("readMap", {}, letters(map)).map, map.map);
      assert.equal(ask("survey", { ...map, rules: "regions" }).count, "1");
    }
  }
  const { solution, isFair } = ask("random", { size: 30, seed: 1 });
  assert.deepEqual(
    [ask("view", { size: 30, shown: solution }).showsSolution, isFair],
    [true, false],
  );
});

test("a map is read with its queens, in each way that the command reads them", () => {
  const rows = ["AABB", "CABB", "CCDB", "CDDD"];
  const bare = ask("readMap", {}, rows.join("\n"));
  for (const text of [
    "AABB\nCAB♛\nCCDB\nCDDD",
    `${rows.join("\n")}\n\n....\n...Q\n....\n....`,
    JSON.stringify({ rows, queens: ["d3"] }),
  ]) {
    assert.deepEqual(ask("readMap", {}, text), { ...bare, queens: [7], given: [7] }, text);
  }
});

test("the hints are the command's, and following them solves any board that can be solved", () => {
  const roll = dice(4);
  const seen = new Set();
  const maps = [6, 9].map((size) => ({ ...ask("generate", { size, seed: 2 }), rules: "regions" }));
  for (const puzzle of [...[3, 5, 8, 10].map((size) => ({ size })), ...maps]) {
    const { size, map } = puzzle;
    let crosses = [...new Set(range(1, 9).map(() => roll(size * size)))];
    let placed = crosses.splice(0, 2);
    const flags = board({ ...puzzle, queens: placed, blocked: crosses }).slice(1);
    const { stdout } = attempt(
      ["hint", map ? "-" : size, ...flags, "--json"],
      map && letters(puzzle),
    );
    const expected = JSON.parse(stdout).steps[0].sentence;
    for (let turns = 0; ; turns++) {
      assert(turns <= size * size + 9, "the hints go round in a circle");
      const parts = ask("hint", { ...puzzle, placed, crosses });
      const hint = parts.at(-1);
      if (turns === 0) assert.equal(parts.map(({ sentence }) => sentence).join(" "), expected);
      seen.add(hint.kind);
      if (hint.queens.length + hint.crosses.length + hint.wrong.length === 0) break;
      const stays = (square) => !hint.wrong.includes(square);
      placed = [...placed.filter(stays), ...hint.queens];
      crosses = [...crosses.filter(stays), ...hint.crosses];
    }
    assert.equal(ask("view", { ...puzzle, queens: placed }).isSolved, size !== 3);
  }
  assert(seen.size >= 6, [...seen].join());
});

test("a check gives the command's report", () => {
  const listing = (size, format) => queens(["list", size, "--format", format]);
  const six = listing(6, "columns").split("\n");
  const texts = [
    listing(8, "leetcode"),
    listing(7, "grid"),
    listing(5, "fen"),
    six.slice(1).join("\n"),
    [...six, six[0]].join("\n"),
    [...six, "1 2 3 4 5 6"].join("\n"),
    "1 3 2 4\n2 4 1 3\n3 1 4 2",
    `${six.join("\n")}\nTotal: 5`,
    "n=8: 92 solutions",
    "n=8: 4294967388 solutions",
    "2 4 1 4294967299",
    "2 4 1 18446744073709551619",
    "[[1,2],[2,4],[3,1],[4294967300,3]]",
    "4294967300 queens\n2 4 1 3",
    "no boards here",
    "\0\x01\x02\x03",
    "",
  ];
  const statuses = new Set();
  for (const text of texts) {
    for (const all of [false, true]) {
      const { status, stdout } = attempt(
        ["check", "-", "--json", ...(all ? ["--all", "--show=12"] : [])],
        text,
      );
      const reply = ask("check", { size: 8, all: String(all) }, text);
      const about = `${JSON.stringify(text.slice(0, 60))}, ${all}`;
      statuses.add(status);
      assert.equal(
        reply.refusal ? "refused" : reply.verdict,
        ["ok", "wrong", "refused"][status],
        about,
      );
      if (status === 2) continue;
      assert.deepEqual(reply.report, JSON.parse(stdout), about);
    }
  }
  assert.equal(statuses.size, 3);
});

test("every method's page is the one that the command writes", () => {
  const position = { size: 6, queens: [1], blocked: [20] };
  const flags = board(position).toSpliced(1, 2);
  for (const method of [
    "pairwise",
    "scan",
    "flags",
    "bitmask",
    "forward",
    "mrv",
    "min-conflicts",
  ]) {
    const seed = method === "min-conflicts" ? ["--seed=5"] : [];
    const expected = queens(["trace", ...flags, "--method", method, ...seed, "-o", "-"]);
    assert(ask("trace", { ...position, method, seed: 5 }).html.trimEnd() === expected, method);
  }
});
