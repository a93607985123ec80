import type { Control } from "../applications/form.ts";
import { press } from "../hand/arming.ts";
import { markedActors, type Aim } from "../hand/card.ts";
import { endTurn } from "../hand/gestures.ts";
import { actionNames, termNames, translations } from "../hand/lexicon.ts";
import { heldBy } from "../hand/spread.ts";
import { inSight } from "../hand/targets.ts";
import { rulesetOf } from "../rulesets.ts";
import { actionName, t, termName } from "../text.ts";
import { actorByKey, actorKey } from "../world/keys.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { answers } from "./answers.ts";
import type { Aimable, Field, Playable, Values, Vocabulary } from "./parse.ts";

/** Something that a command can name first. */
export interface Typeable extends Playable {
  rules: string;
  /** The card's id, if it is one. */
  id?: string;
  controls(aim: Aim): Control[];
  run(aim: Aim): Promise<boolean>;
}

interface Seen extends Aimable {
  actor: Actor.Implementation;
}

export function typeableCards(actors: readonly Actor.Implementation[]): Typeable[] {
  const [actor] = actors;
  const binding = rulesetOf(actor);
  if (!actor || !binding) return [];
  const { id: rules, dealing } = binding;
  return heldBy(actor).map(({ id, name, action, term, things, terms }) => ({
    id,
    rules,
    action,
    label: name,
    names: term
      ? [
          term,
          actionName(term, rules),
          name,
          ...actionNames(rules, term),
          ...(term === "attack" ? things : []),
        ]
      : [id, name],
    traits: [
      ...things.map((label) => ({ label, names: [label] })),
      ...terms.map((each) => ({ label: termName(each, rules), names: termNames(rules, each) })),
    ],
    controls: (aim) => dealing.controls(id, actor, aim),
    run: (aim) => press(id, actors, aim),
  }));
}

/** Whom the user can see on the scene or in the tracker. */
function seenActors(): Seen[] {
  const scene = sceneInPlay() ?? game.combat?.scene ?? game.scenes.active ?? null;
  const listed = game.combat?.combatants.filter(({ visible }) => visible) ?? [];
  const keys = [...(scene?.tokens ?? []), ...listed].flatMap(({ actor }) => (actor ? actorKey(actor) : []));
  const marked = markedActors();
  return inSight([...new Set(keys)], scene).flatMap(({ key, name }) => {
    const actor = actorByKey(key);
    return actor ? { label: name, names: [name], actor, marked: marked.includes(actor) } : [];
  });
}

function fieldsOf(rules: string, controls: readonly Control[]): Field[] {
  return controls.flatMap(({ name, label, kind, required, choices = [], controls: members }) => {
    if (members) return fieldsOf(rules, members);
    const input = name.replace(/\.do$/, "");
    return {
      ...{ name, label, required },
      kind: name.endsWith("targets") ? "many" : kind,
      names: [input, label, ...translations(rules, `Input.${input}`)],
      choices: choices.map((choice) => ({
        ...choice,
        names: termNames(rules, choice.value).toSpliced(1, 0, choice.label),
      })),
    };
  });
}

/** The aim that a command stands for. With no target named, it is a click's. */
export function aimFor(targets: readonly Seen[], values: Values): Aim {
  const options = Object.entries(foundry.utils.expandObject(values)).map(([name, value]) => [
    name,
    // The halves of a pair are the fields `name.0` and `name.1`.
    `${name}.0` in values ? Object.values(Object(value)) : value,
  ]);
  return {
    targets: targets.length > 0 ? targets.map(({ actor }) => actor) : undefined,
    options: Object.fromEntries(options),
    ask: false,
  };
}

/** All that this user can type for these actors just now. */
export function vocabularyOf(actors: readonly Actor.Implementation[]): Vocabulary<Typeable, Seen> {
  const label = t("Hand.EndTurn");
  const ending: Typeable = {
    label,
    names: ["end-turn", label, "end", ...translations("", "Hand.EndTurn")],
    action: "end-turn",
    traits: [],
    rules: "",
    controls: () => [],
    run: () => endTurn(actors),
  };
  return {
    playables: [...answers(actors.map(actorKey)), ...typeableCards(actors), ending],
    targets: seenActors(),
    fields: (typeable, targets, values) =>
      fieldsOf(typeable.rules, typeable.controls(aimFor(targets, values))),
  };
}
