// Links, and the address of the page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { Player } from "./harness.js";
import { browser, gamble, scenario, server } from "./scenario.js";

/**
 * Makes the server deal other boards from the same seeds, as a later release may. It does so by dealing at another
 * cell, wherever a request does not bring its board along. It wraps fetch, as Firefox's driver hides a request's body.
 * @param {Player} p
 */
const upgradeServer = (p) =>
  p.page.evaluate(() => {
    const send = window.fetch.bind(window);
    window.fetch = async (url, options) => {
      if (url !== "api/play") return send(url, options);
      const body = JSON.parse(String(options?.body));
      const game = await send(url, { ...options, body: JSON.stringify({ save: body.save }) });
      const { startsSafely } = await game.json();
      if (startsSafely && body.batch && !body.dealt) body.batch.unshift({ action: "reveal", row: 0, col: 0 });
      return send(url, { ...options, body: JSON.stringify(body) });
    };
  });

scenario("a shared game keeps its board through an undo, a reload and an upgrade", async (p) => {
  await p.start("Intermediate", "Hard");
  const friend = await Player.arrive(browser, await p.copy("Copy link"));
  const board = await friend.board();
  await friend.press("Undo");
  for (const player of [p, friend]) {
    await player.reload();
    await upgradeServer(player);
    await player.press("Hint");
    assert.equal(await player.text("lesson-title"), "Start at the star");
    await player.click("I9");
    assert.equal(await player.board(), board);
  }
  await friend.page.context().close();
});

scenario("a link keeps its star through the editor", async (p) => {
  await p.click("C7");
  await p.bring(await p.copy("Copy link"), "Analyse");
  await p.press("Play on from here");
  await p.press("Undo");
  assert.equal(await p.cells(".start"), "C7");
});

scenario("a friend's link that is shown beside the game outlives a reload, until it is closed", async (p) => {
  await p.bring(gamble);
  await p.click("A1");
  const link = await p.copy("Copy link");
  assert.match(await p.text("link-note"), /works only on this computer\. A friend can/);
  await p.start("Expert");
  await p.click("A1");
  await p.page.goto(link);
  await p.page.getByText("From a link").waitFor();
  await p.reload();
  assert.deepEqual([await p.text("outcome"), await p.text("choose")], ["From a link", "3×5"]);
  await p.click("C1");
  await p.keys("w h");
  assert.deepEqual([await p.text("lesson-title"), await p.cells(".mine")], ["", ""], "it gives nothing away");
  assert.match(await p.text("lesson-text"), /^To play this game, press Play on from here/);
  await p.press("Back to the game");
  await p.reload();
  assert.deepEqual([await p.text("outcome"), await p.text("counter")], ["", "99"]);
});

scenario("a copy that fails does not leave the news of the one before it", async (p) => {
  await p.click("A1");
  await p.copy("Copy link");
  assert.match(await p.text("link-note"), /^Link copied/);
  await p.page.route("**/api/*", (route) => route.abort());
  await p.press("Link to the start");
  assert.equal(await p.text("link-note"), "");
});

scenario("a link to the start does not repeat a first click on a mine", async (p) => {
  await p.bring(gamble);
  await p.click("C1");
  await p.bring(await p.copy("Link to the start"));
  assert.deepEqual([await p.text("outcome"), await p.cells(".open")], ["", ""]);
});

scenario("behind a proxy the page finds its files, also without the last slash", async (p) => {
  const proxy = createServer((asked, answer) => {
    const [, path] = /^\/mines\/?(.*)/.exec(asked.url ?? "") ?? [];
    if (path === undefined) return void answer.writeHead(404).end();
    const passed = request(server.url + path, { method: asked.method, headers: asked.headers }, (reply) => {
      reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    asked.pipe(passed);
  });
  await once(proxy.listen(0, "localhost"), "listening");
  try {
    const { port } = /** @type {import("node:net").AddressInfo} */ (proxy.address());
    await p.click("A1");
    const { hash } = new URL(await p.copy("Copy link"));
    const friend = await Player.arrive(browser, `http://localhost:${port}/mines${hash}`);
    assert.equal(await friend.board(), await p.board());
    await friend.page.context().close();
  } finally {
    proxy.close().closeAllConnections();
  }
});
