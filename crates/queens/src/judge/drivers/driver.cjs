// Calls the solution in solution.js for each size. ../solution.rs describes the exchange.
"use strict";

const fs = require("fs");
const vm = require("vm");

// A solution that counts may have a helper with the other name, so it is looked for first.
const FUNCTIONS = { count: "totalNQueens", boards: "solveNQueens" };

function send(name, text) {
  fs.writeFileSync(`${__dirname}/part`, text);
  fs.renameSync(`${__dirname}/part`, `${__dirname}/${name}`);
}

function fail(message) {
  fs.writeSync(2, `${message}\n`);
  process.exit(1);
}

function main(expect, ...sizes) {
  // A file that is also used as a module may end by exporting its function.
  const exports = {};
  Object.assign(globalThis, { require, exports, module: { exports } });
  vm.runInThisContext(fs.readFileSync("solution.js", "utf8"), { filename: "solution.js" });

  const wanted = Object.keys(FUNCTIONS).filter((kind) => [kind, "either"].includes(expect));
  const kind = wanted.find((kind) => vm.runInThisContext(`typeof ${FUNCTIONS[kind]}`) === "function");
  if (!kind) fail(`there is no function ${wanted.map((kind) => FUNCTIONS[kind]).join(" or ")}`);
  const solve = vm.runInThisContext(FUNCTIONS[kind]);
  send("ready", kind);
  for (const size of sizes) {
    const started = process.hrtime.bigint();
    const value = solve(Number(size));
    const taken = process.hrtime.bigint() - started;
    const isNumber = ["number", "bigint"].includes(typeof value);
    send(size, `${taken} ${isNumber ? value : JSON.stringify(value ?? null)}`);
  }
}

try {
  main(...process.argv.slice(2));
} catch (error) {
  const lines = String(error?.stack ?? error).split("\n");
  fail(lines.filter((line) => !/^\s+at /.test(line) || line.includes("solution.js")).join("\n"));
}
