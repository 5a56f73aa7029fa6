// The client's rules for giving up and trying again. tests/browser has it in front of the real worker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "../../static/engine/client.js";

function started(context) {
  context.mock.timers.enable({ apis: ["setInterval"] });
  const workers = [];
  globalThis.Worker = class {
    received = [];
    constructor() {
      workers.push(this);
    }
    postMessage = (message) => this.received.push(message);
    terminate = () => Object.assign(this, { terminated: true });
    say = (data) => this.onmessage({ data });
    reply = (reply) => this.say({ reply: JSON.stringify(reply) });
    crash = () => this.onerror({ message: "unreachable", preventDefault() {} });
  };
  const engine = new Engine();
  engine.start();
  const wait = (seconds) => {
    for (let second = 0; second < seconds; second++) context.mock.timers.tick(1000);
  };
  return { engine, workers, wait };
}

test("calls wait for Python, as they were when they were made", async (context) => {
  const { engine, workers } = started(context);
  const params = { cell: 1 };
  const answer = engine.call("play.check", params);
  params.cell = 2;
  assert.deepEqual(workers[0].received, []);
  workers[0].say({ ready: true });
  assert.deepEqual(JSON.parse(workers[0].received[0].request).params, { cell: 1 });
  workers[0].reply({ id: 1, result: "fine" });
  assert.equal(await answer, "fine");
});

test("errors keep their kind, and progress reaches the caller", async (context) => {
  const { engine, workers } = started(context);
  workers[0].say({ ready: true });
  const fractions = [];
  const answer = engine.call("a.b", {}, { onProgress: (fraction) => fractions.push(fraction) });
  workers[0].reply({ id: 1, progress: null });
  workers[0].reply({ id: 1, progress: 0.5 });
  workers[0].reply({ id: 1, error: { kind: "input", message: "Too short." } });
  await assert.rejects(answer, { kind: "input", message: "Too short." });
  assert.deepEqual(fractions, [null, 0.5]);
});

test("a cancelled call rejects at once, and its late reply is dropped", async (context) => {
  const { engine, workers } = started(context);
  workers[0].say({ ready: true });
  const controller = new AbortController();
  const answer = engine.call("a.b", {}, { signal: controller.signal });
  controller.abort();
  workers[0].reply({ id: 1, result: "late" });
  await assert.rejects(answer, { name: "AbortError" });
  assert.deepEqual(workers[0].received.at(-1), { cancel: 1 });
  await assert.rejects(engine.call("a.b", {}, { signal: controller.signal }), { name: "AbortError" });
});

test("a slow download is waited for, and a silent one is not", async (context) => {
  const { engine, workers, wait } = started(context);
  const answer = engine.call("a.b");
  for (const loaded of [0.1, 0.2, 0.3]) {
    wait(15);
    workers[0].say({ loaded });
  }
  assert.deepEqual([engine.state, engine.progress], ["loading", 0.3]);
  wait(20);
  assert.equal(engine.state, "failed");
  assert.ok(workers[0].terminated);
  await assert.rejects(answer, { kind: "failed", message: /too long/ });
  await assert.rejects(engine.call("a.b"), { kind: "failed" });
  engine.retry();
  workers[1].say({ ready: true });
  assert.deepEqual([engine.state, engine.message], ["ready", ""]);
});

test("a slow device has a minute to start Python, once it is downloaded", (context) => {
  const { engine, workers, wait } = started(context);
  workers[0].say({ downloaded: true });
  wait(59);
  assert.equal(engine.state, "loading");
  wait(1);
  assert.deepEqual([engine.state, engine.message], ["failed", "The puzzle engine could not start."]);
});

test("a call that starts compiled code may be silent for a minute, and the next may not", (context) => {
  const { engine, workers, wait } = started(context);
  workers[0].say({ downloaded: true });
  workers[0].say({ ready: true });
  engine.call("extras.install", {}, { starting: true });
  engine.call("a.b");
  wait(59);
  assert.equal(workers.length, 1);
  workers[0].reply({ id: 1, result: null });
  wait(10);
  assert.equal(workers.length, 2);
});

test("a new worker's download is timed as the first one's was", (context) => {
  const { engine, workers, wait } = started(context);
  workers[0].say({ downloaded: true });
  workers[0].say({ ready: true });
  workers[0].crash();
  wait(20);
  assert.match(engine.message, /Check your connection/);
});

test("an idle worker may be silent, but one that owes an answer is replaced", async (context) => {
  const { engine, workers, wait } = started(context);
  workers[0].say({ ready: true });
  wait(100);
  assert.equal(workers.length, 1);
  const answer = engine.call("a.b");
  wait(10);
  workers[1].say({ ready: true });
  assert.deepEqual(workers[1].received, workers[0].received);
  workers[1].reply({ id: 1, result: "fine" });
  assert.equal(await answer, "fine");
});

test("a call that kills two workers is given up, and the engine goes on", async (context) => {
  const { engine, workers } = started(context);
  const answer = engine.call("a.b");
  for (const index of [0, 1]) {
    workers[index].say({ ready: true });
    workers[index].crash();
  }
  await assert.rejects(answer, { kind: "engine" });
  workers[2].say({ ready: true });
  assert.deepEqual([engine.state, workers[2].received], ["ready", []]);
});

test("workers that only ever crash are not started for ever", (context) => {
  const { engine, workers } = started(context);
  for (const index of [0, 1, 2]) {
    workers[index].say({ ready: true });
    workers[index].crash();
  }
  assert.deepEqual([engine.state, workers.length], ["failed", 3]);
});
