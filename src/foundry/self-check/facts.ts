import { savedWhole, WHOLE } from "../data/stored.ts";
import { sourceAt } from "../migration/standing.ts";
import { FORMAT, SYSTEM } from "../system.ts";
import { t } from "../text.ts";
import { deletion, replacement, writeGuarded, writeTogether, type Write } from "../version.ts";
import { ensure, made, newActor, newArena, type Check } from "./props.ts";
import { newId } from "./traces.ts";

// What the system relies on, and no public source confirms. Each goes through the calls that the system makes.

async function newJournal(): Promise<[entry: JournalEntry.Implementation, page: Write]> {
  const name = t("SelfCheck.Name");
  const parent = made(await JournalEntry.create({ _id: newId(), name }, { keepId: true }));
  const data = [{ _id: newId(), name, type: "record", system: { json: "{}" } }];
  return [parent, { action: "create", documentName: "JournalEntryPage", parent, data, keepId: true }];
}

function xpUpdate({ id, token }: Actor.Implementation, xp: number): Write {
  return {
    action: "update",
    documentName: "Actor",
    parent: token,
    updates: [{ _id: id, system: { xp, stamp: 1 } }],
  };
}

function valueIn({ actor }: TokenDocument.Implementation, path: string): unknown {
  return actor && sourceAt(actor, `system.${path}`);
}

async function newToken(): Promise<[token: TokenDocument.Implementation, actor: Actor.Implementation]> {
  const token = made((await newArena(SYSTEM)).tokens[0]);
  return [token, made(token.actor ?? undefined)];
}

export const FACTS: Check[] = [
  [
    "fact: of two racing pages with one id, one is stored and the other's writes are not (F-57)",
    async () => {
      const [entry, page] = await newJournal();
      const actors = [await newActor("character"), await newActor("character")];
      const tries = await Promise.allSettled(
        actors.map((actor) => writeGuarded(page, () => [xpUpdate(actor, 1)])),
      );
      const written = actors.filter((actor) => sourceAt(actor, "system.xp") === 1).length;
      ensure(
        entry.pages.size === 1 && written === 1,
        `${entry.pages.size} pages and ${written} writes were stored`,
      );
      // The referee knows by these words that its tab has missed a record.
      const refusal = String(tries.find((tried) => tried.status === "rejected")?.reason);
      ensure(/already exists/i.test(refusal), `The refusal reads: ${refusal}`);
    },
  ],
  [
    "fact: several unlinked actors are updated at once (F-16)",
    async () => {
      const { tokens } = await newArena(SYSTEM);
      await writeTogether(tokens.flatMap(({ actor }, i) => (actor ? xpUpdate(actor, i + 1) : [])));
      const values = [
        ...tokens.map((token) => valueIn(token, "xp")),
        sourceAt(made(tokens[0]?.baseActor ?? undefined), "system.xp"),
      ];
      ensure(values.join() === "1,2,0", `The tokens and their base have ${values.join()}`);
    },
  ],
  [
    "fact: a token and its combatant are created at once",
    async () => {
      const { scene, combat, tokens } = await newArena(SYSTEM);
      const [_id, actorId] = [newId(), tokens[0]?.actorId];
      const seat = { _id, actorId, tokenId: _id, sceneId: scene.id };
      await writeTogether([
        {
          action: "create",
          documentName: "Token",
          parent: scene,
          data: [{ _id, actorId, name: scene.name }],
          keepId: true,
        },
        { action: "create", documentName: "Combatant", parent: combat, data: [seat], keepId: true },
      ]);
      ensure(combat.combatants.get(_id)?.actor?.token?.id === _id, "The combatant lacks its token's actor");
    },
  ],
  [
    "fact: a key is deleted, and a nested one replaced, in an unlinked token (F-11)",
    async () => {
      const [token, actor] = await newToken();
      await actor.update({ system: { ledger: { a: { xp: 1 }, b: { xp: 1, why: "x" } } } });
      await actor.update(deletion(["system", "ledger", "a"]));
      await actor.update({ system: { ledger: replacement("b", { xp: 2 }) } } as object); // The types know no operators.
      const left = JSON.stringify(valueIn(token, "ledger"));
      ensure(left === '{"b":{"xp":2}}', `${left} is left`);
    },
  ],
  [
    "fact: a token's actor follows a delta that is replaced (F-14)",
    async () => {
      const [token, actor] = await newToken();
      await actor.update({ system: { weakness: 3 } });
      await token.update({ delta: replacement("system", { awake: 2 }) }, { diff: false });
      const values = [valueIn(token, "weakness"), valueIn(token, "awake")].join();
      ensure(values === "0,2", `It has ${values}`);
    },
  ],
  [
    "fact: a model sees its data before cleaning, can veto an update, and is saved whole (F-7, F-10)",
    async () => {
      const data = {
        name: t("SelfCheck.Name"),
        type: "character",
        system: { format: FORMAT, xp: "x", old: 1 },
      };
      // The data is wrong on purpose.
      const loaded = new Actor.implementation(data as object as Actor.CreateData);
      const damaged = Object.keys(sourceAt(loaded, "system.damaged") ?? {});
      ensure(damaged.sort().join() === "old,xp", `It set aside ${damaged.join()}`);
      const actor = await newActor("character", [], { ledger: { a: { xp: 1 } } });
      await actor.update({ system: { format: FORMAT + 1 } });
      ensure(sourceAt(actor, "system.format") === FORMAT, "The update was not vetoed");
      const whole = savedWhole(actor);
      foundry.utils.setProperty(whole, "system.ledger", {});
      await actor.update(whole, WHOLE);
      ensure(!sourceAt(actor, "system.ledger.a"), "An old key was kept");
    },
  ],
];
