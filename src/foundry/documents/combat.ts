import { declaredIn, rewound } from "../../engine/history.ts";
import { compareRanks, standing } from "../../engine/order.ts";
import { fightOf } from "../../engine/state.ts";
import { confirmed } from "../applications/confirm.ts";
import { selectedActors } from "../canvas/selection.ts";
import { deedNames } from "../chat/entries.ts";
import { submit } from "../referee/channel.ts";
import { history } from "../referee/journal.ts";
import { momentOf, turnIndex } from "../referee/moment.ts";
import type { Request } from "../referee/request.ts";
import { isRuleset, ruleset, rulesetOf, worldRuleset } from "../rulesets.ts";
import { SYSTEM } from "../system.ts";
import { notify, t } from "../text.ts";
import { replacement } from "../version.ts";
import { actorByKey } from "../world/keys.ts";
import { progressOf } from "../world/progress.ts";
import { stateAt, venueOf } from "../world/venue.ts";
import { callOrderHook, callStartHook } from "./combat-hooks.ts";

/** Foundry sorts without `this`, so each combatant's standing is worked out beforehand and kept here. */
const standings = new WeakMap<object, number[]>();

/** Where each combat's order stood when modules were last told of it. */
const announced = new WeakMap<object, string | undefined>();

/** Foundry's own combat controls, each turned into a request to the referee. */
export class Soda6Combat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Every ruleset's subtype has the same model. */
  isOurs(): this is Combat.OfType<"soda6"> {
    return isRuleset(this.type);
  }

  get ruleset(): string {
    return ruleset(this.type).id;
  }

  protected override async _preCreate(
    data: Combat.CreateData,
    options: Combat.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.type !== "base") return;
    // Foundry makes a combat for the selected tokens before it adds them.
    const first = this.combatants.contents[0]?.actor ?? selectedActors()[0];
    const { id } = rulesetOf(first) ?? worldRuleset();
    this.updateSource({ type: id, ...replacement("system", {}) } as object); // The types name only Soda 6's subtype.
  }

  protected override _onCreate(
    data: Combat.CreateData,
    options: Combat.Database.OnCreateOperation,
    userId: string,
  ): void {
    super._onCreate(data, options, userId);
    if (this.started && userId === game.userId) callStartHook(this);
  }

  protected override async _preUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (this.isOurs() && foundry.utils.hasProperty(changed, "system.stamp")) callOrderHook(this, changed);
  }

  override setupTurns(): Combatant.Implementation[] {
    const state = stateAt({ ruleset: this.ruleset, combat: this });
    for (const combatant of this.combatants)
      standings.set(combatant, standing(state.binding.rules, state, combatant.key));
    // The stored index goes stale as combatants come and go.
    if (this.isOurs()) this.turn = turnIndex(state);
    if (!announced.has(this)) announced.set(this, momentOf(this));
    return super.setupTurns();
  }

  /** A change of index is no change of turn, unless the order has moved on or somebody else is about to begin. */
  protected override async _manageTurnEvents(): Promise<void> {
    this.setupTurns();
    const movedOn = announced.get(this) !== momentOf(this);
    announced.set(this, momentOf(this));
    const overtaken =
      this.isOurs() && !this.system.open && this.previous?.combatantId !== this.current.combatantId;
    if (movedOn || overtaken) await super._manageTurnEvents();
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return (
      compareRanks(standings.get(a) ?? [0], standings.get(b) ?? [0]) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1)
    );
  }

  override async rollInitiative(): Promise<this> {
    notify("info", t(this.ruleset === SYSTEM ? "Tracker.NotRolled" : "Tracker.Automatic"));
    return Promise.resolve(this);
  }

  override startCombat(): Promise<this> {
    return this.command("start-combat");
  }

  /** A GM moves the order on. A player finishes their own turns in the slot. */
  override nextTurn(): Promise<this> {
    if (game.user.isGM) return this.command("next-slot");
    return this.finish((actor) => actor.isOwner);
  }

  override nextRound(): Promise<this> {
    return this.command("end-round");
  }

  /** A GM goes back a slot. A player takes back their own "done". */
  override previousTurn(): Promise<this> {
    if (game.user.isGM) return this.goBack("slot");
    const { acting, awaited } = progressOf(venueOf(this));
    const own = this.turns.filter(({ isOwner, key }) => isOwner && key && !awaited.has(key));
    const combatant = own.find(({ key }) => acting.has(key)) ?? own[0];
    return combatant ? this.request({ resume: combatant.key }) : Promise.resolve(this);
  }

  override previousRound(): Promise<this> {
    return this.goBack("round");
  }

  override async endCombat(): Promise<this> {
    if (!this.started) return super.endCombat();
    return (await confirmed(
      "Tracker.EndTitle",
      t(this.ruleset === SYSTEM ? "Tracker.EndQuestion" : "Tracker.EndPlain"),
    ))
      ? this.command("end-combat")
      : this;
  }

  /** Marks as done those members of the slot that `chosen` picks. */
  finish(chosen: (actor: Actor.Implementation) => boolean): Promise<this> {
    const members = [...progressOf(venueOf(this)).awaited].filter((key) => {
      const actor = actorByKey(key);
      return actor !== undefined && chosen(actor);
    });
    if (members.length > 0) return this.request({ steps: members.map((by) => ({ by, do: "end-turn" })) });
    notify("info", t("Tracker.NobodyToFinish"));
    return Promise.resolve(this);
  }

  command(name: string): Promise<this> {
    return this.request({ steps: [{ do: name }] });
  }

  async request(intent: Request["intent"]): Promise<this> {
    await submit(intent, { scene: venueOf(this).scene?.id ?? "", combat: this.id ?? "" });
    return this;
  }

  /** Rolled actions cannot be had back once undone, so the GM is told which would go. */
  protected async goBack(span: "slot" | "round"): Promise<this> {
    const fight = fightOf(stateAt({ ruleset: this.ruleset, combat: this }));
    const acts = rewound(history(), fight?.id ?? "", span).filter(({ beat }) => beat.kind === "act");
    const deeds = declaredIn(acts);
    if (
      deeds.length > 0 &&
      !(await confirmed("Tracker.BackTitle", t("Tracker.BackQuestion", { deeds: deedNames(deeds) })))
    )
      return this;
    return this.request({ rewind: span });
  }
}
