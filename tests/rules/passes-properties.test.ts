import fc from "fast-check";
import { expect, it } from "vitest";
import { passes } from "../../src/rulesets/passes/book.ts";
import type { Passes } from "../../src/rulesets/passes/model.ts";
import { trackOf } from "../../src/rulesets/passes/sheet.ts";
import { passesVocabulary } from "../../src/rulesets/passes/vocabulary.ts";
import { bookProperties } from "../support/book-properties.ts";
import { RUNS } from "../support/properties.ts";
import { Sitting } from "../support/sitting.ts";

const small = fc.integer({ min: -1, max: 7 });
const at = fc.option(fc.tuple(fc.nat(3), fc.nat(2)));
const guns = [
  { id: "smg", skill: "guns", dv: 4, modes: ["SA", "BF", "FA"], ammo: 25 },
  { id: "horn", skill: "guns", dv: 5, type: "stun", sound: true },
];
const blades = ["sword", "knife"].map((id, reach) => ({ id, skill: "blades", dv: 2, melee: true, reach }));

const character = (id: string, side: string) =>
  fc.record({
    id: fc.constant(id),
    side: fc.constant(side),
    at,
    bod: small,
    rea: small,
    edge: small,
    magic: small,
    passes: fc.nat(3),
    stun: fc.nat(5),
    karma: small,
    edgeAsks: fc.boolean(),
    link: fc.constantFrom("ar", "ar", "cold", "hot"),
    inside: fc.subarray(["host"]),
    stopped: fc.subarray(["edit"]),
    skills: fc.record({ guns: small, blades: small, dodge: small, hacking: small, summoning: small }),
    programs: fc.record({ exploit: small, stealth: small }),
    armor: fc.record({ ballistic: small, impact: small }),
    weapons: fc.shuffledSubarray<object>([...guns, ...blades]),
    spells: fc.subarray([{ id: "bolt" }, { id: "blast", indirect: true, force: 6 }]),
  });

const cast = fc
  .tuple(
    character("ana", "a"),
    character("constructor", "b"),
    character("c.d", "b"),
    fc.subarray<{ id: string } & Record<string, unknown>>([
      { id: "van", kind: "vehicle", side: "a", weapons: guns, at: [1, 1] },
      { id: "wisp", kind: "spirit", side: "b", force: 3, acts: true, spells: [{ id: "gust" }] },
      { id: "hound", kind: "ic", patrols: "host" },
    ]),
  )
  .map(([a, b, c, more]) => [a, b, c, { id: "host", kind: "node" }, ...more]);

const always = bookProperties(passes, passesVocabulary, cast);

it("keeps damage, Edge, passes and Detection within their bounds", () => {
  always((game) => {
    for (const id of game.store.ids("actors")) {
      const { physical, stun, wil, edgeSpent = 0, hackers = {} } = game.actor(id);
      const levels = Object.values(hackers).map(({ detection }) => detection);
      expect(Math.min(physical?.value ?? 0, stun?.value ?? 0, edgeSpent, ...levels)).toBeGreaterThanOrEqual(
        0,
      );
      expect(stun?.value ?? 0).toBeLessThanOrEqual(trackOf(wil));
      expect(game.store.get("seats", id)?.passes ?? 0).toBeLessThanOrEqual(4);
    }
  });
});

it("gives a shared slot the same result in any order (PS-B2)", () => {
  const ids = ["ana", "bix", "cor"];
  const fighter = fc.record({ bod: small, agi: fc.nat(9), dv: fc.nat(12), sound: fc.boolean() });
  const orders = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
  fc.assert(
    fc.property(fc.tuple(fighter, fighter, fighter), orders, (fighters, shuffled) => {
      const play = (order: number[]) => {
        const actors = fighters.map(({ dv, sound, ...rest }, i) => ({
          id: ids[i]!,
          ...rest,
          weapons: [{ id: "gun", dv, sound }],
        }));
        const game = new Sitting<Passes>(passesVocabulary, { actors });
        for (const id of ids) game.set(id, { reaction: "best" });
        // Every die hits, so a pool of another size gives another result.
        game.die = () => 5;
        game.command("start-combat", ids);
        for (const i of order) {
          game.must({ steps: [{ by: ids[i], do: "attack", targets: [ids[(i + 1) % 3]!] }] });
          game.must({ steps: [{ by: ids[i], do: "end-turn" }] });
        }
        return game.snapshot().actors;
      };
      expect(play(shuffled)).toEqual(play([0, 1, 2]));
    }),
    RUNS,
  );
});
