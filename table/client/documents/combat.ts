import type { Data } from "../../common/data.ts";
import { DialogV2 } from "../applications/dialog.ts";
import type { DocumentCollection } from "../collection.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../labels.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { Document, type Descendants } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

interface TurnContext {
  round: number;
  turn?: number;
  skipped: boolean;
}

async function step(
  combat: Combat,
  hook: string,
  round: number,
  turn: number | null,
  direction: number,
): Promise<Combat> {
  const [changes, options] = [{ round, turn }, { direction }];
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  return combat;
}

/** Fires the events between two places in the order, including those of the turns skipped on the way. */
async function fireTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const { turns } = combat;
  for (let round = from.round; round <= to.round; round++) {
    if (round > from.round) await combat._onStartRound({ round, skipped: round < to.round });
    const first = round === from.round ? (from.turn ?? turns.length) : 0;
    const last = round === to.round ? (to.turn ?? -1) : turns.length - 1;
    for (let turn = first; round > 0 && turn <= last; turn++) {
      const combatant = turns[turn];
      if (!combatant) continue;
      const left = round === from.round && turn === from.turn;
      const reached = round === to.round && turn === to.turn;
      const context = { round, turn, skipped: !left && !reached };
      if (!left) await combat._onStartTurn(combatant, context);
      if (!reached) await combat._onEndTurn(combatant, context);
    }
    if (round > 0 && round < to.round) await combat._onEndRound({ round, skipped: round > from.round });
  }
}

function afterCombatantsChange(combat: Combat, options: Data): void {
  combat.previous = combat.current;
  combat.setupTurns();
  if (options.turnEvents !== false && combat.previous.combatantId !== combat.current.combatantId)
    void combat._manageTurnEvents();
  combat._updateTurnMarkers();
}

export class Combat extends Document {
  static override documentName = "Combat";
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState | undefined;

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene.isView);
  }

  get isView(): boolean {
    return game.combat === this;
  }

  override get visible(): boolean {
    return true;
  }

  /** The order is sorted once and when combatants change, never because an actor or `system` did. */
  override prepareDerivedData(): void {
    this.turns ??= [];
    if (this.combatants.size && !this.turns.length) this.setupTurns();
    this.current ??= this._getCurrentState();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    // As in Foundry, an index past the end rolls over into the next round, on this client alone.
    if (this.turn !== null && this.turn >= this.turns.length)
      Object.assign(this, { turn: 0, round: this.round + 1 });
    this.current = this._getCurrentState();
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (
      (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (String(a.id) > String(b.id) ? 1 : -1)
    );
  }

  _getCurrentState(combatant = this.combatant): TurnState {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(
      ({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id),
    );
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(
      ({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id),
    );
  }

  async activate(): Promise<unknown> {
    return this.update({ active: true });
  }

  async startCombat(): Promise<Combat> {
    return step(this, "combatStart", 1, 0, 1);
  }

  async nextTurn(): Promise<Combat> {
    const turn = (this.turn ?? -1) + 1;
    return !this.started || turn >= this.turns.length
      ? this.nextRound()
      : step(this, "combatTurn", this.round, turn, 1);
  }

  async previousTurn(): Promise<Combat> {
    return this.turn ? step(this, "combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async nextRound(): Promise<Combat> {
    return step(this, "combatRound", this.round + 1, this.turn === null && this.started ? null : 0, 1);
  }

  async previousRound(): Promise<Combat> {
    if (!this.started) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return step(this, "combatRound", this.round - 1, turn, -1);
  }

  async endCombat(): Promise<Combat> {
    if (
      await DialogV2.confirm({
        window: { title: label("endCombat") },
        content: `<p>${label("endCombatAsk")}</p>`,
        modal: true,
      })
    )
      await this.delete();
    return this;
  }

  async rollInitiative(
    ids: string | string[],
    { formula = null }: { formula?: string | null } = {},
  ): Promise<Combat> {
    const updates: Data[] = [];
    for (const combatant of this.combatants.filter(
      ({ id, isOwner }) => isOwner && [ids].flat().includes(String(id)),
    )) {
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  async rollAll(options = {}): Promise<Combat> {
    return this.rollInitiative(
      this.combatants.filter((c) => c.initiative === null).map(({ id }) => String(id)),
      options,
    );
  }

  async rollNPC(options = {}): Promise<Combat> {
    return this.rollInitiative(
      this.combatants.filter((c) => c.isNPC && c.initiative === null).map(({ id }) => String(id)),
      options,
    );
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!this.started || !previous) return;
    const forward =
      current.round > previous.round ||
      (current.round === previous.round && (current.turn ?? -1) > (previous.turn ?? Infinity));
    if (forward && game.user.isActiveGM) await fireTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}
  async _onEndRound(_context: TurnContext): Promise<void> {}
  async _onStartRound(_context: TurnContext): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}

  /** Refreshes only the tokens that have a marker and the current combatant's, as Foundry does. */
  _updateTurnMarkers(): void {
    if (!canvas.ready) return;
    for (const token of [...canvas.tokens.turnMarkers, this.combatant?.token?.object])
      token?.renderFlags.set({ refreshTurnMarker: true });
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this._updateTurnMarkers();
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    this.previous = this.current;
    if ("combatants" in changed) this.setupTurns();
    else this.current = this._getCurrentState();
    if (!["round", "turn", "active", "combatants"].some((key) => key in changed)) return;
    if (options.turnEvents !== false && ("round" in changed || "turn" in changed))
      void this._manageTurnEvents();
    this._updateTurnMarkers();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (canvas.ready)
      for (const token of canvas.tokens.turnMarkers) token.renderFlags.set({ refreshTurnMarker: true });
  }

  override _onCreateDescendantDocuments(...event: Descendants): void {
    super._onCreateDescendantDocuments(...event);
    afterCombatantsChange(this, event[4]);
  }

  override _onUpdateDescendantDocuments(...event: Descendants): void {
    super._onUpdateDescendantDocuments(...event);
    afterCombatantsChange(this, event[4]);
  }

  override _onDeleteDescendantDocuments(...event: Descendants): void {
    super._onDeleteDescendantDocuments(...event);
    afterCombatantsChange(this, event[4]);
  }
}
