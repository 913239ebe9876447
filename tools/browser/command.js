// The real command, which writes the player's pages and is the playground's reference.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const binary =
  process.env.QUEENS ?? fileURLToPath(new URL("../../target/release/queens", import.meta.url));

/** Its status and what it printed. */
export function attempt(args, input = "") {
  const { error, ...outcome } = spawnSync(binary, args.map(String), { input, encoding: "utf8" });
  if (error && error.code !== "EPIPE") throw error;
  return outcome;
}

/** What it printed, without the last line's end. It must succeed. */
export function queens(args, input) {
  const { status, stdout, stderr } = attempt(args, input);
  assert.equal(status, 0, stderr);
  return stdout.trimEnd();
}
