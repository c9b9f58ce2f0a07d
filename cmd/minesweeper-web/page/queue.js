// The queue through which the state changes, and what happens when the server falls silent.

import { play, Silence } from "./api.js";
import { button, element, messageOf } from "./dom.js";
import { bringWordsIntoSight } from "./sight.js";
import { complain, repaint, state } from "./state.js";

let queue = Promise.resolve();
let outages = 0;
/** @type {() => Promise<void>} */
let recover = async () => {};

/**
 * Has a task run whenever the server is back.
 * @param {() => Promise<void>} task
 */
export const onReconnect = (task) => {
  recover = task;
};

/**
 * Reports whether a promise from enqueue is the last in the queue.
 * @param {Promise<void>} task
 */
export const isLast = (task) => task === queue;

/**
 * Runs a task after those before it, so that each starts from the save that the last one left. Tasks that were waiting
 * when the server fell silent are dropped: they would play blind.
 * @param {() => Promise<void> | void} task
 * @param {string} ifSilent what to tell the player then, beyond that no move can be made
 */
export function enqueue(task, ifSilent = "") {
  const outagesBefore = outages;
  state.waiting++;
  state.complaint = "";
  queue = queue.then(async () => {
    let hasFailed = false;
    try {
      if (outages === outagesBefore) await task();
    } catch (error) {
      hasFailed = true;
      if (error instanceof Silence) goOffline();
      else state.complaint = messageOf(error);
    }
    if (outages !== outagesBefore) state.complaint ||= ifSilent;
    state.waiting--;
    repaint();
    if (hasFailed) bringWordsIntoSight(element("words"));
  });
  repaint();
  return queue;
}

/**
 * Has a button queue a task. One that is marked data-once waits until its last is done.
 * @param {string | HTMLElement} control or its id
 * @param {Parameters<typeof enqueue>[0]} task
 */
export function onPress(control, task) {
  const target = typeof control === "string" ? button(control) : control;
  let isBusy = false;
  target.addEventListener("click", async () => {
    if (isBusy) return;
    isBusy = target.matches("[data-once]");
    await enqueue(task);
    isBusy = false;
  });
}

function goOffline() {
  outages++;
  state.pending = [];
  if (!state.offline) awaitServer();
}

async function awaitServer() {
  state.offline = true;
  while (state.offline) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const answer = await play({ new: { level: "beginner" } }).catch(() => null);
    state.offline = !answer;
  }
  const { complaint } = state; // which the player may not have read yet
  await enqueue(recover);
  complain(state.complaint || complaint);
}
