import { isDead } from "../../rulesets/soda6/actors.ts";
import { actorKey } from "../world/keys.ts";
import { actorRow } from "../world/rows.ts";

export class Soda6Combatant<
  SubType extends Combatant.SubType = Combatant.SubType,
> extends Combatant<SubType> {
  /** The key under which the rules know this combatant's actor. Blank if the actor is gone. */
  get key(): string {
    return this.actor ? actorKey(this.actor) : "";
  }

  override get isDefeated(): boolean {
    const row = this.actor && actorRow(this.actor, undefined, undefined);
    return super.isDefeated || (row ? isDead(row) : false);
  }
}
