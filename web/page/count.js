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
  job.expect(plan.seconds / workers);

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
        job.advance(done.reduce((sum, part) => sum + part) / shards);
      };
      replies.push(await job.ask("count", { ...position, shard, shards }, { onProgress }));
      onProgress(1);
    }
  };
  await Promise.all(range(workers).map(work));
  const journals = replies.map(({ journal }) => journal);
  return { count: replies[0].count ?? (await job.ask("merge", { journals })).count, workers };
}

/**
 * @param {Store} store
 * @returns {Status}
 */
function countStatus({ state: { position, jobs, counts } }) {
  const progress = jobs.counts;
  if (progress) {
    const text = `${progress.label}. ${progress.figures ?? ""}`;
    return { headline: "Counting…", text, progress };
  }
  if (counts[0]?.position === position)
    return { headline: counts[0].headline, text: counts[0].detail };
  const text = "A count goes on while you use the rest of the page.";
  return { headline: sentence(describe(position)).slice(0, -1), text };
}

/**
 * @param {Store} store
 * @param {number} most Of workers.
 */
function startCount(store, most) {
  const { position } = store.state;
  const about = sentence(describe(position)).slice(0, -1);
  store.work("counts", about, async (job) => {
    requireSize(store.state);
    if (!(Number.isInteger(most) && most >= 1 && most <= MOST_WORKERS)) {
      throw new Refusal(`the number of workers must be from 1 to ${MOST_WORKERS}`);
    }
    const { count, workers } = await countOnWorkers(job, position, most);
    const headline = countedDigits(count, "solution");
    const detail = `${about}: ${duration(job.seconds)} on ${counted(workers, "worker")}.`;
    const { state } = store;
    const isAway = state.part !== "count";
    return {
      counts: [{ position, headline, detail }, ...state.counts],
      hasNewCount: isAway,
      ...(isAway && !state.advice && { note: `The count has finished. ${about}: ${headline}.` }),
      ...(surveyed(state) === position && { survey: { count } }),
    };
  });
}

/** @param {Store} store */
function setUpCount(store) {
  const field = byId("workers", HTMLInputElement);
  field.value = String(Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1));
  onPress("start-count", () => {
    if (!store.state.jobs.counts) return startCount(store, field.valueAsNumber);
    store.cancel("counts");
    store.set({ note: "The count was stopped." });
  });
  store.watch(
    ({ jobs, counts }) => [!jobs.counts, counts],
    ({ jobs, counts }) => {
      setText("start-count", jobs.counts ? "Stop counting" : "Start counting");
      const entries = counts.map(({ headline, detail }) =>
        html("li", {}, html("strong", {}, headline), html("p", { class: "aside" }, detail)),
      );
      byId("counts", HTMLElement).replaceChildren(...entries);
    },
  );
}
