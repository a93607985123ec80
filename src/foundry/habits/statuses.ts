import { Store } from "../../engine/store.ts";
import type { BookTables, Stage } from "../../rulesets/shared/model.ts";
import { isDead } from "../../rulesets/soda6/actors.ts";
import type { Effect } from "../../rulesets/soda6/effects.ts";
import { bareRow } from "../books/models.ts";
import { submit } from "../referee/channel.ts";
import { rulesets } from "../rulesets.ts";
import { effectsIn } from "../soda6/world/rows.ts";
import { isSealed } from "../soda6/world/sealed-effects.ts";
import { artPath, SYSTEM } from "../system.ts";
import { notify, t } from "../text.ts";
import { addStatus, statusConfig } from "../version/statuses.ts";
import { actorKey } from "../world/keys.ts";
import { describe } from "./form.ts";
import { statusArt, STATUSES, type Status } from "./status-list.ts";

const DEATH: Pick<Status, "effect" | "flags"> = { flags: ["dead", "slain"] };
const NOWHERE: Stage = { settings: {}, obstacle: () => "none", contains: () => true };

/** Sealed effects stay shut: no status stands for one, and no key is at hand while the world loads. */
function effectsOf(actor: Actor.Implementation): Record<string, Effect> | undefined {
  if (!actor.isOfType("character") && !actor.isOfType("vehicle")) return undefined;
  return effectsIn(
    Object.fromEntries(Object.entries(actor.system.effects).filter(([, effect]) => !isSealed(effect))),
  );
}

/** The keys of the actor's effects of this kind. A status is seen by everyone, so it never stands for a secret one. */
function shownEffects(effects: Record<string, Effect>, kind: string | undefined): string[] {
  return Object.entries(effects).flatMap(([key, effect]) =>
    effect.kind === kind && !effect.secret ? key : [],
  );
}

/** The statuses that follow from the actor's own state. It reads no other document, so it can run as data is prepared. */
export function statusesOf(actor: Actor.Implementation): string[] {
  const described = describe(actor.type);
  const effects = effectsOf(actor) ?? {};
  let [dead, terms]: [boolean, string[]] = [false, []];
  if (described) {
    const { book, kind, form } = described;
    const row = bareRow(kind, form, actor.system);
    const state = new Store<BookTables>();
    state.put("actors", "self", row);
    terms = book.marks({ state, stage: NOWHERE }, "self").flatMap(({ term, veiled }) => (veiled ? [] : term));
    dead = book.isDead(row);
  } else if (actor.isOfType("character")) {
    const { slain, life, armor } = actor.system;
    dead = isDead({ kind: "character", slain, life, armor, effects });
  } else if (actor.isOfType("vehicle")) {
    const { armor } = actor.system;
    dead = isDead({ kind: "vehicle", slain: false, life: armor, armor });
  }
  const held = Object.entries(STATUSES).flatMap(([id, { effect, marks }]) =>
    shownEffects(effects, effect).length > 0 || marks?.some((term) => terms.includes(term)) ? id : [],
  );
  return dead ? [CONFIG.specialStatusEffects.DEFEATED, ...held] : held;
}

/** The flag of this type of actor that switches a status. */
export function flagOf(fields: object, { flags }: Pick<Status, "flags">): string | undefined {
  return flags?.find((name) => typeof Reflect.get(fields, name) === "boolean");
}

/** Changes the rules' state. Resolves to false if the status is not the rules' to switch on this actor. */
export async function switchStatus(actor: Actor.Implementation, id: string, on: boolean): Promise<boolean> {
  // Foundry's own mark of death is one that the rules read, so only a revival needs more.
  const status = id === CONFIG.specialStatusEffects.DEFEATED && !on ? DEATH : STATUSES[id];
  if (!status) return false;
  const flag = flagOf(actor.system, status);
  const effects = status.effect && effectsOf(actor);
  if (effects) {
    const keys = shownEffects(effects, status.effect);
    const targets = [actorKey(actor)];
    const steps = on
      ? keys.length > 0
        ? []
        : [{ do: "place-effect", targets, with: { effect: status.effect, amount: 1, ends: "never" } }]
      : keys.map((effect) => ({ do: "remove-effect", targets, with: { effect } }));
    if (steps.length > 0) await submit({ steps });
    return true;
  }
  if (flag) await actor.update({ system: { [flag]: on } });
  if (!on && statusesOf(actor).includes(id)) {
    const name = game.i18n.localize(statusConfig(id)?.name ?? id);
    notify("warn", t("Habits.Follows", { status: name, actor: actor.name }));
  }
  return flag !== undefined;
}

/** The icons that a token needs besides those of its Active Effects. */
export function statusIcons(actor: Actor.Implementation | null): string[] {
  return (actor ? statusesOf(actor) : []).flatMap((id) =>
    actor?.appliedEffects.some(({ statuses }) => statuses.has(id)) ? [] : (statusConfig(id)?.img ?? []),
  );
}

/** Adds the statuses that Foundry lacks. Each is offered for the types of actor on which it can be switched. */
export function registerStatuses(): void {
  for (const [id, status] of Object.entries(STATUSES)) {
    if (statusConfig(id)) continue;
    const { effect, book, marks: [term] = [] } = status;
    const actorTypes = rulesets().flatMap(({ id: ruleset, actorTypes: types }) =>
      types.filter((type) =>
        ruleset === SYSTEM ? effect : flagOf(describe(type)?.form.defaults ?? {}, status),
      ),
    );
    const name = book ? `SODA6.${book}.Term.${term}` : `SODA6.Term.${effect}`;
    addStatus({ id, name, img: artPath(statusArt(id)), hud: { actorTypes } });
  }
}

/** The HUD looks only at Active Effects to tell which statuses are on, and asks for the opposite of what it shows. */
export function markHud(actor: Actor.Implementation | null | undefined, hud: HTMLElement): void {
  for (const id of actor ? statusesOf(actor) : [])
    hud.querySelector(`[data-status-id="${id}"]`)?.classList.add("active");
}
