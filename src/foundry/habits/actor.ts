import { fieldsIn } from "../books/models.ts";
import { Soda6Actor } from "../documents/actor.ts";
import { newcomerOf, rulesetOf } from "../rulesets.ts";
import { describe } from "./form.ts";
import { rollDataOf } from "./roll-data.ts";
import { STATUSES } from "./status-list.ts";
import { flagOf, statusesOf, switchStatus } from "./statuses.ts";

const { flattenObject, getProperty, setProperty } = foundry.utils;

/** An actor that answers to Foundry's bars, statuses, Active Effects and roll formulas. */
export class HabitActor extends Soda6Actor {
  /** An Active Effect on a skill that was never typed in has to add to its usual value. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const form = describe(this.type)?.form;
    const fields = form?.open && fieldsIn(form, this.system);
    for (const group of form?.open ?? []) Reflect.set(this.system, group, fields?.[group]);
  }

  /** The rules know only whole numbers, and an Active Effect may halve one. v14 passes a phase. */
  override applyActiveEffects(...phase: []): void {
    super.applyActiveEffects(...phase);
    for (const path of rulesetOf(this) ? Object.keys(flattenObject(this.overrides)) : []) {
      const value = getProperty(this, path);
      if (typeof value === "number" && path.startsWith("system.")) setProperty(this, path, Math.floor(value));
    }
  }

  /** Statuses and the rules' state agree both ways, and neither is written. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const id of this.statuses) {
      const flag = flagOf(this.system, STATUSES[id] ?? {});
      if (flag) Reflect.set(this.system, flag, true);
    }
    // In `statuses`, death is the GM's verdict to the rules, which no healing would lift.
    for (const id of statusesOf(this)) if (id in STATUSES) this.statuses.add(id);
  }

  override async toggleStatusEffect(
    id: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const active = options.active ?? !(this.statuses.has(id) || statusesOf(this).includes(id));
    if (active && (await switchStatus(this, id, true))) return true;
    const result = await super.toggleStatusEffect(id, { ...options, active });
    return !active && (await switchStatus(this, id, false)) ? false : result;
  }

  override getRollData(): Record<string, unknown> {
    return rollDataOf(this, super.getRollData());
  }

  /** The manifest's bars are those of Soda 6's characters. A token that names no others gets its own type's. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { bars } = newcomerOf(this.type);
    for (const [place, bar] of (["bar1", "bar2"] as const).entries()) {
      const { attribute } = this._source.prototypeToken[bar];
      if (bars && attribute && getProperty(this._source.system, attribute) === undefined)
        this.updateSource({ prototypeToken: { [bar]: { attribute: bars[place] ?? null } } });
    }
  }
}
