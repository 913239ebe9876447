// Counting the board on several workers, each of which takes shards until none is left.

const MOST_WORKERS = 64;
/** Each shard repeats some preparation, so a count of fewer seconds than this is not shared. */
const SHORTEST_SHARED = 0.2;
/** A long count has several shards for each worker, of about so many seconds, since cores differ. */
const SHARD_SECONDS = 20;
const MOST_SHARDS_EACH = 16;

/**
 * @param {Replies["plan"]} plan
 * @param {number} workers
 * @returns {number}
 */
function shardsFor({ seconds, hasShards }, workers) {
  if (!hasShards || workers === 1 || seconds < SHORTEST_SHARED) return 1;
  const each = Math.floor(seconds / workers / SHARD_SECONDS);
  return workers * Math.max(1, Math.min(MOST_SHARDS_EACH, each));
}

/**
 * @param {Job} job
 * @param {Position} position
 * @param {number} most Of workers.
 * @returns {Promise<{ count: string, workers: number }>}
 */
async function countOnWorkers(job, position, most) {
  const plan = await job.ask("plan", position);
  const shards = shardsFor(plan, most);
  const workers = Math.min(most, shards);
  job.row?.expect(plan.seconds / workers);

  const waiting = range(shards);
  const done = waiting.map(() => 0);
  /** @type {Replies["count"][]} */
  const replies = [];
  const work = async () => {
    for (let shard = waiting.shift(); shard !== undefined; shard = waiting.shift()) {
      const index = shard;
      /** @param {number} fraction */
      const onProgress = (fraction) => {
        done[index] = fraction;
        job.row?.advance(done.reduce((sum, part) => sum + part) / shards);
      };
      replies.push(await job.ask("count", { ...position, shard, shards }, { onProgress }));
      onProgress(1);
    }
  };
  await Promise.all(range(workers).map(work));
  const journals = replies.map(({ journal }) => journal);
  return { count: replies[0].count ?? (await job.ask("merge", { journals })).count, workers };
}

/** @param {Store} store */
function setUpCounting(store) {
  // A stray key must not end an hour's work.
  const lane = new Lane(store.engine, { heedsEscape: false });
  const field = byId("workers", HTMLInputElement);
  field.value = String(Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1));
  let isRunning = false;

  /** @type {(headline: string, detail: string) => void} */
  const record = (headline, detail) => {
    const entry = html(
      "li",
      {},
      html("strong", {}, headline),
      html("p", { class: "aside" }, detail),
    );
    byId("counts", HTMLElement).prepend(entry);
  };
  /** @param {boolean} runs */
  const setRunning = (runs) => {
    isRunning = runs;
    setText("start-count", runs ? "Stop counting" : "Start counting");
  };

  onPress("start-count", async () => {
    if (isRunning) return lane.job?.end();
    const most = field.valueAsNumber;
    if (!(Number.isInteger(most) && most >= 1 && most <= MOST_WORKERS)) {
      return complain(`the number of workers must be from 1 to ${MOST_WORKERS}`);
    }
    const { position } = store;
    const start = performance.now();
    const elapsed = () => duration((performance.now() - start) / 1000);
    setRunning(true);
    const outcome = await lane.run(`Counting ${describe(position)}`, async (job) => {
      const { count, workers } = await countOnWorkers(job, position, most);
      const detail = `${describe(position)}: ${elapsed()} on ${counted(workers, "worker")}`;
      record(countedDigits(count, "solution"), sentence(detail));
    });
    setRunning(false);
    if (outcome === "cancelled")
      record("Cancelled", sentence(`${describe(position)}: after ${elapsed()}`));
  });
}
