// Runs solution.js, or calls a function in it. ../session.rs describes the exchange.
"use strict";

const fs = require("fs");
const vm = require("vm");

const SOLUTION = require("path").join(__dirname, "solution.js");
const [wanted, ...sizes] = process.argv.slice(2);
const source = fs.readFileSync(SOLUTION, "utf8");

function send(name, text) {
  fs.writeFileSync(`${__dirname}/part`, text);
  fs.renameSync(`${__dirname}/part`, `${__dirname}/${name}`);
}

function fail(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const isShown = (line) => !/^\s+at /.test(line) || /solution\.[jt]s/.test(line);
  fs.writeSync(2, `${lines.filter(isShown).join("\n")}\n`);
  process.exit(1);
}

/** Whether the source has `import` or `export`, which the engine tells by refusing it as a script. */
function isModule() {
  try {
    vm.compileFunction(source);
    return false;
  } catch (error) {
    return /\b(import|export|await)\b/.test(error.message);
  }
}

/** Each function's name, the function, and a call of it. */
function* functions(name, value) {
  if (typeof value === "function" && !/^class\b/.test(value)) yield [name, value, (n) => value(n)];
  if (Object(value) !== value || Array.isArray(value) || ArrayBuffer.isView(value)) return;
  for (const owner of [value, value.prototype ?? {}]) {
    for (const [key, { value: member }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof member !== "function" || key === "constructor") continue;
      // As on the judge, each size gets a new instance.
      yield [`${name}.${key}`, member, (n) => (owner === value ? value : new value())[key](n)];
    }
  }
}

/** Asks the file's own scope about every word in it. The last line of the copy opens that scope. */
function find() {
  const [found, seen] = [new Map(), new Set([globalThis.queensScope])];
  for (const word of new Set(source.match(/[\p{L}_$][\p{L}\d_$]*/gu))) {
    let value;
    try {
      value = globalThis.queensScope(word);
    } catch {
      continue;
    }
    for (const [name, member, call] of functions(word, value)) {
      // A function that is exported has a second name.
      if (seen.has(member) && name !== wanted) continue;
      seen.add(member);
      const isOwn = source.includes(Function.prototype.toString.call(member));
      const startsWithN = name === wanted && /^[^(]*\(\s*n\b/.test(member);
      const hasOne = member.length === 1 || (member.length === 0 && /^[^(]*\(\s*\w/.test(member));
      if (isOwn && (hasOne || startsWithN)) found.set(name, call);
    }
  }
  return found;
}

async function main() {
  const type = isModule() ? "module" : "commonjs";
  fs.writeFileSync(`${__dirname}/package.json`, JSON.stringify({ type }));
  process.argv.splice(1, Infinity, SOLUTION, ...(wanted === "-" ? sizes : []));
  // A module may use `require` as well, once it has been made from TypeScript.
  globalThis.require = require;
  if (wanted === "-") return require("module").runMain();
  // What the file prints as it loads is no part of an answer.
  process.stdout.write = () => true;
  if (type === "module") await import(require("url").pathToFileURL(SOLUTION));
  else require(SOLUTION);
  delete process.stdout.write;

  const found = find();
  send("ready", [...found.keys()].join("\n"));
  for (const size of found.has(wanted) ? sizes : []) {
    const started = process.hrtime.bigint();
    const value = found.get(wanted)(Number(size));
    const taken = process.hrtime.bigint() - started;
    const isNumber = ["number", "bigint"].includes(typeof value);
    const plain = (_, item) => (item?.[Symbol.iterator] && typeof item === "object" ? [...item] : item);
    send(size, `${taken} ${isNumber ? value : JSON.stringify(value ?? null, plain)}`);
  }
  process.stdout.write("", () => process.exit(0));
}

process.on("uncaughtException", fail);
main().catch(fail);
