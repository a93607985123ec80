import { expect } from "@playwright/test";
import { fight, foe, hexScene, item, playerCharacter, token } from "../../table/world/index.ts";
import { world } from "./referee.ts";
import type { Tab } from "./tab.ts";
import type { Table } from "./table.ts";

/** For each ruleset: a fighter who lasts, the gauge that blows change, which way healing moves it, and a plain check. */
export const FIGHTERS = {
  soda6: {
    type: "character",
    system: { life: { value: 9000, max: 9000 }, reaction: "never" },
    gauge: "life",
    heal: 1,
    free: { do: "check" },
  },
  phases: {
    type: "phasesCharacter",
    system: { dur: 9000, speed: 2, skills: { guns: 70 }, reaction: "best" },
    weapon: { ammo: 90000, magazine: 90000 },
    gauge: "damage",
    heal: -1,
    free: { do: "check", with: { target: 50 } },
  },
  hex: {
    type: "hexCharacter",
    system: { maxHp: 9000, hp: { value: 9000 }, reaction: "best" },
    weapon: { range: "sight", capacity: 90000, ammo: { value: 90000 } },
    gauge: "hp",
    heal: 1,
    free: { do: "check", with: { chance: 50 } },
  },
  passes: {
    type: "passesCharacter",
    system: { bod: 12, wil: 40, passes: 2, skills: { firearms: 4 }, reaction: "best" },
    weapon: { dv: 1, ammo: 90000, capacity: 90000 },
    gauge: "physical",
    heal: -1,
    free: { do: "check", with: { pool: 5 } },
  },
};

export type RulesetId = keyof typeof FIGHTERS;
export const RULESETS = Object.keys(FIGHTERS) as RulesetId[];

const GMS = ["Gamemaster", "Gamemaster 2"];
const PLAYERS = [1, 2, 3, 4].map((number) => `Player ${number}`);

/** Four players' characters against two unlinked copies of one foe. */
export function brawl(ruleset: RulesetId) {
  const { type, system, weapon } = FIGHTERS[ruleset];
  const fighter = { type, system, items: weapon ? [item("Gun", `${ruleset}Weapon`, weapon)] : [] };
  const heroes = PLAYERS.map((player, i) => playerCharacter(`Hero ${i + 1}`, player, fighter));
  const dummy = foe("Dummy", fighter);
  const tokens = [
    ...heroes.map((hero, i) => token(hero, 1, i * 2)),
    ...[1, 2].map((i) => token(dummy, 4, i * 2, { name: `Dummy ${i}` })),
  ];
  const scene = ruleset === "hex" ? hexScene() : {};
  return fight([...heroes, dummy], tokens, {
    players: 4,
    gms: 2,
    scene,
    settings: { "soda6.ruleset": ruleset },
  });
}

/** Makes one move under a given request id, as the tab's user could. Resolves to whether the user was told of a refusal. */
function move(tab: Tab, id: string, dice: number[], fighter: object): Promise<string> {
  return tab.page.evaluate(
    async ({ id, dice: [kind, pick], gauge, heal, free }) => {
      const { combat } = game;
      const own = combat.combatants.filter(({ actor }) =>
        game.user.isGM ? !actor.hasPlayerOwner : actor.isOwner,
      );
      const others = combat.combatants.filter((combatant) => !own.includes(combatant));
      const acting = own.find(({ key }) =>
        document.querySelector(`.soda6-row.active:not(.done)[data-key="${key}"]`),
      );
      const self = acting ?? own[pick % own.length];
      let notice = "";
      const { notify } = ui.notifications;
      const { randomID } = foundry.utils;
      ui.notifications.notify = (text) => void (notice = text);
      foundry.utils.randomID = () => id;
      const send = (step) => combat.request({ steps: [{ by: self.key, ...step }] });
      let sent;
      if (acting && kind < 55) sent = send({ do: "attack", targets: [others[pick % others.length].key] });
      else if (acting) sent = send({ do: "end-turn" });
      else if (kind < 25 && free.with) sent = send(free);
      else
        sent = self.actor.modifyTokenAttribute(
          `${gauge}.value`,
          heal * (self.actor.system[gauge].value > 0 ? 1 : -1),
          true,
          false,
        );
      foundry.utils.randomID = randomID;
      await sent;
      ui.notifications.notify = notify;
      // Those who wait for their turn hold back a little, or the order would hardly move.
      if (!acting) await new Promise((resolve) => setTimeout(resolve, 300));
      return notice;
    },
    { id, dice, ...fighter },
  );
}

function numbersOf(tab: Tab, gauge: string): Promise<Record<string, number>> {
  return tab.page.evaluate(
    (gauge) =>
      Object.fromEntries(
        game.combat.combatants.contents.flatMap(({ key, actor }) => [
          [key, actor.system[gauge].value],
          ...actor.items.map(({ id, system: { ammo } }) => [`${key}_${id}`, ammo.value ?? ammo]),
        ]),
      ),
    gauge,
  );
}

/**
 * Has six clients play `actions` recorded actions over a network that delays, repeats and drops messages, and cuts
 * a client every `cutEvery` of them. Then checks that none was lost or doubled, and that all clients agree.
 */
export async function faultRun(
  table: Table,
  ruleset: RulesetId,
  seed: number,
  actions: number,
  cutEvery: number,
) {
  let state = seed;
  const random = (below: number) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * below);
  const fighter = FIGHTERS[ruleset];
  const users = [...GMS, ...PLAYERS];
  const tabs: Tab[] = [];
  for (const user of users) tabs.push(await table.join(user, "en", { canvas: false }));
  // The last player is never cut off, and so sees every record and card, also those that are later cleared away.
  const witness = tabs.at(-1)!;
  await tabs[0].page.evaluate(async () => {
    const { id: sceneId, tokens } = game.scenes.active;
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
    await (await Combat.create({ scene: sceneId, active: true, combatants })).startCombat();
  });
  for (const tab of tabs) await tab.page.waitForFunction(() => game.combat?.started);
  const start = await numbersOf(witness, fighter.gauge);
  await witness.page.evaluate(() => {
    Object.assign(globalThis, { records: [], cards: [] });
    Hooks.on("createJournalEntryPage", ({ system }) => void records.push(JSON.parse(system.json)));
    Hooks.on("createChatMessage", ({ id }) => void cards.push(id));
  });
  users.forEach((user, i) =>
    table.network.disturb(user, { seed: seed + i, delayMs: [0, 15], duplicate: 0.2, drop: 0.004 }),
  );

  const done = new Set<string>();
  const refused = new Set<string>();
  const tally = { sent: 0, unknown: 0, cuts: 0 };
  let cutting = false;
  let round = 1;
  function cutSomebody() {
    const who = random(2) ? 1 : random(users.length - 1);
    const comeBack = random(4) === 0 ? "resume" : "reload";
    cutting = true;
    tally.cuts++;
    // Gamemaster 2 is the referee, and is cut between two writes. Anybody else is cut at once.
    const options = { comeBack, awayMs: random(400), afterWrites: who === 1 ? 1 + random(4) : 0 } as const;
    void table.network.cut(users[who], options).then(() => (cutting = false));
  }
  async function play(tab: Tab) {
    // However short the run, it goes through the end of a round.
    while (done.size < actions || round < 2) {
      if (tab === witness) round = (await witness.round()) ?? 0;
      const id = `f${String(++tally.sent).padStart(15, "0")}`;
      const notice = await move(tab, id, [random(100), random(100)], fighter).catch(() => undefined);
      if (notice === "") done.add(id);
      else if (notice && !/has not answered|lost touch/.test(notice)) refused.add(id);
      else tally.unknown++;
      if (notice === undefined) await tab.ready().catch(() => undefined);
      if (notice !== "") await new Promise((resolve) => setTimeout(resolve, 60));
      if (notice === "" && done.size % cutEvery === 0 && done.size < actions - 10 && !cutting) cutSomebody();
      if (notice === "" && done.size % 300 === 0)
        void tabs[0].page
          .evaluate(() => void ChatMessage.deleteDocuments(game.messages.map(({ id }) => id).slice(0, -20)))
          .catch(() => undefined);
    }
  }
  await Promise.all(tabs.map(play));

  for (const user of users) table.network.disturb(user, null);
  // One more action shows a tab that has missed some that it has.
  const last = () => move(witness, `g${String(++tally.sent).padStart(15, "0")}`, [99, 0], fighter);
  await expect.poll(last, { timeout: 60_000 }).toBe("");
  await expect(async () => {
    const seen = await world(witness);
    for (const tab of tabs) expect(await world(tab)).toEqual(seen);
  }).toPass({ timeout: 30_000 });

  const { records, cards } = await witness.page.evaluate(() => ({ records, cards }));
  const ids = new Set(records.map(({ id }) => id));
  expect(ids.size, "no request is recorded twice").toBe(records.length);
  expect(
    [...done].filter((id) => !ids.has(id)),
    "none that went ahead is lost",
  ).toEqual([]);
  expect(
    [...refused].filter((id) => ids.has(id)),
    "none that was refused happened",
  ).toEqual([]);
  const beats = records.flatMap((record) => record.beats);
  const declared = new Set(beats.flatMap(({ deed, lines }) => (lines.length > 0 ? deed : [])));
  expect(new Set(cards), "each action has its card").toEqual(declared);
  for (const { id, path, by } of beats.flatMap(({ changes }) => changes))
    if (id in start && (path[0] === fighter.gauge || path[0] === "ammo")) start[id] += by;
  expect(await numbersOf(witness, fighter.gauge), "each change is applied once").toEqual(start);
  return { ...tally, recorded: records.length, refused: refused.size, rounds: await witness.round() };
}
