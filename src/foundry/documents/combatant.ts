import { rulesetOf } from "../rulesets.ts";
import { notify, t } from "../text.ts";
import { actorKey } from "../world/keys.ts";
import { stateAt } from "../world/venue.ts";

export class Soda6Combatant<
  SubType extends Combatant.SubType = Combatant.SubType,
> extends Combatant<SubType> {
  /** The key under which the rules know this combatant's actor. Blank if the actor is gone. */
  get key(): string {
    const { actor } = this;
    return actor ? actorKey(actor) : "";
  }

  override get isDefeated(): boolean {
    const binding = rulesetOf(this.actor);
    return super.isDefeated || (binding?.showing.isDead(stateAt({ ruleset: binding.id }), this.key) ?? false);
  }

  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { parent: combat, actor } = this;
    if (!combat || !actor || rulesetOf(actor)?.id === combat.ruleset) return;
    notify("warn", t("Tracker.OtherRuleset", { actor: actor.name, ruleset: t(`${combat.ruleset}.Name`) }));
    return false;
  }
}
