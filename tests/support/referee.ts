import type { Tab } from "./tab.ts";

/** Sends what a user could type into the console, and returns the reasons of the GM's refusals. */
export function request(tab: Tab, id: string, intent: object, more: object = {}): Promise<string[]> {
  return tab.page.evaluate(
    (request) =>
      new Promise((resolve) => {
        game.socket.on(
          "system.soda6",
          ({ reply, refusals }) => reply === request.id && resolve(refusals.map(({ reason }) => reason)),
        );
        game.socket.emit("system.soda6", { request: { ...request, scene: game.scenes.active.id } });
      }),
    { id: id.padEnd(16, "0"), combat: "", mode: "public", intent, ...more },
  );
}

/** The key under which the rules know a token's actor. */
export function keyOf(tab: Tab, name: string): Promise<string> {
  return tab.page.evaluate((name) => {
    const token = game.scenes.active.tokens.getName(name);
    return token.actorLink ? token.actorId : `${token.parent.id}-${token.id}`;
  }, name);
}

/** A value under the `system` of a token's actor. */
export function valueOf(tab: Tab, name: string, path: string): Promise<unknown> {
  return tab.page.evaluate(
    ([name, path]) => foundry.utils.getProperty(game.scenes.active.tokens.getName(name).actor.system, path),
    [name, path],
  );
}

/** The stored documents that play changes, to compare one tab with another or with itself. */
export function world(tab: Tab): Promise<unknown> {
  return tab.page.evaluate(() => {
    const sources = (documents) =>
      documents.map(({ _source }) => _source).sort((a, b) => (a._id < b._id ? -1 : 1));
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    const all = {
      actors: tokens.map(({ name, actor }) => [name, actor.system._source, sources(actor.items)]),
      places: tokens.map(({ _source: { x, y } }) => [x, y]),
      combats: sources(game.combats),
      messages: sources(game.messages),
      journal: sources(game.journal),
      time: game.time.worldTime,
    };
    return JSON.parse(JSON.stringify(all, (key, value) => (key === "_stats" ? undefined : value)));
  });
}
