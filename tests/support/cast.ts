import { APPROACHES } from "../../src/rulesets/soda6/model.ts";
import {
  fight,
  foe,
  playerCharacter,
  token,
  type ActorOptions,
  type FightOptions,
} from "../../table/world/index.ts";

export type Name = "Hero" | "Pal" | "Foe" | "Thug";

const approaches = Object.fromEntries(APPROACHES.map((approach) => [approach, 8]));

/**
 * Hero (Player 1) and Pal (Player 2) against Foe and Thug, all in the left zone. Every die is a d8, nobody is
 * asked to react, and Hero goes first, then Pal, Foe and Thug. The foes' tokens are unlinked unless `linked`.
 */
export function cast(
  given: Partial<Record<Name, ActorOptions>> = {},
  linked = false,
  table: FightOptions = {},
) {
  const options = (name: Name, initiative: number, art: string) => ({
    art,
    ...given[name],
    system: { approaches, initiative, reaction: "never", ...given[name]?.system },
  });
  const actors = [
    playerCharacter("Hero", "Player 1", options("Hero", 3, "fizz")),
    playerCharacter("Pal", "Player 2", options("Pal", 2, "cola")),
    foe("Foe", options("Foe", 1, "keg")),
    foe("Thug", options("Thug", 0, "can")),
  ];
  const tokens = actors.map((actor, place) =>
    token(actor, place < 2 ? 1 : 3, 1 + 2 * (place % 2), linked ? { actorLink: true } : {}),
  );
  return fight(actors, tokens, table);
}
