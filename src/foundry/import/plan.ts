import type { Character } from "../../rulesets/import/character.ts";
import { kindsOf } from "../../rulesets/import/fields.ts";
import { Glossary, type Language } from "../../rulesets/import/glossary.ts";
import type { Problem } from "../../rulesets/import/paste.ts";
import { readPaste, type Paste } from "../../rulesets/import/read.ts";
import { rulesetOf, worldRuleset } from "../rulesets.ts";
import { readWhole } from "../text.ts";
import type { Point } from "../world/tokens.ts";
import { aspectsOf, systemOf, typeOf } from "./actor-data.ts";
import { freeSquares, MOST_FOES, placeFoes } from "./foes.ts";

/** What the window's boxes hold. */
export interface Typed {
  text: string;
  /** The id of the actor to paste onto, or blank. */
  onto: string;
  count: string;
}

/** What the button would do. */
export interface Plan extends Paste {
  ruleset: string;
  actor?: Actor.Implementation;
  /** Where the foes go. */
  corners?: Point[];
}

export function planOf({ text, onto, count }: Typed, languages: readonly Language[] | undefined): Plan {
  const actor = game.actors.get(onto);
  const { id: ruleset } = rulesetOf(actor) ?? worldRuleset();
  const plan: Plan = { ruleset, actor, characters: [], skipped: [], problems: [] };
  const stop = (problem: Problem): Plan => ({ ...plan, problems: [problem] });
  if (!languages) return stop({ fault: "offline" });
  if (!(actor ? actor.isOwner : game.user.can("ACTOR_CREATE"))) return stop({ fault: "noActor" });
  if (!text.trim()) return plan;

  const kind = Object.keys(kindsOf(ruleset)).find((each) => typeOf(ruleset, each) === actor?.type);
  Object.assign(plan, readPaste(text, new Glossary(ruleset, languages), kind));
  const [first, second] = plan.characters;
  const foes = actor || !count.trim() ? 0 : (readWhole(count) ?? -1);
  if (!first || (!actor && foes === 0)) return plan;
  if (second) return stop({ fault: "onlyOne" });
  if (actor) return first.kind === kind ? plan : stop({ fault: "otherKind", actor: actor.name });
  if (foes < 0 || foes > MOST_FOES) return stop({ fault: "count", most: MOST_FOES });
  const corners = canvas.scene ? freeSquares(canvas.scene).slice(0, foes) : [];
  return corners.length < foes ? stop({ fault: "noRoom", count: corners.length }) : { ...plan, corners };
}

export function kindName(ruleset: string, { kind }: Character): string {
  return game.i18n.localize(`TYPES.Actor.${typeOf(ruleset, kind)}`);
}

async function update(actor: Actor.Implementation, ruleset: string, character: Character): Promise<void> {
  const name = character.name || actor.name;
  await actor.update({
    name,
    ...(actor.prototypeToken.name === actor.name && { prototypeToken: { name } }),
    system: systemOf(ruleset, character, actor._source.system),
  });
  const aspects = aspectsOf(character, actor);
  if (aspects.length > 0) await actor.createEmbeddedDocuments("Item", aspects);
}

/** Resolves to the actors that it made or changed. */
export async function carryOut({
  ruleset,
  actor,
  characters,
  corners,
}: Plan): Promise<Actor.Implementation[]> {
  if (actor) {
    for (const character of characters) await update(actor, ruleset, character);
    return [actor];
  }
  const data = characters.map((character) => ({
    name: character.name || kindName(ruleset, character),
    // A book's subtypes are made at run time, so the types do not list them.
    type: typeOf(ruleset, character.kind) as Actor.SubType,
    system: systemOf(ruleset, character),
    items: aspectsOf(character),
  }));
  const { scene } = canvas;
  const created = await Actor.createDocuments(data);
  if (corners && scene && created[0]) await placeFoes(created[0], scene, corners);
  return created;
}
