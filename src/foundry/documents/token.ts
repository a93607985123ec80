import { isRefereeWrite } from "../referee/token-writes.ts";
import { rulesetOf } from "../rulesets.ts";
import { placesFreely } from "../world/tokens.ts";

/** In a fight, dragging or turning a token can be an action, which the referee carries out. */
export class Soda6TokenDocument extends TokenDocument {
  protected override async _preUpdateMovement(
    movement: TokenDocument.PreMovementOptions,
    operation: TokenDocument.Database.UpdateOperation,
  ): Promise<boolean | void> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    const byHand = movement.method === "dragging" || movement.method === "keyboard";
    // The later parts of a long drag were judged with its first.
    if (movement.chain.length > 0 || (game.user.isGM && (!byHand || placesFreely()))) return;
    if (rulesetOf(this.actor)?.dealing.drag(this, movement)) return false;
  }

  protected override async _preUpdate(
    changed: TokenDocument.UpdateData,
    options: TokenDocument.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const { rotation } = changed;
    if (typeof rotation !== "number" || isRefereeWrite(changed) || placesFreely()) return;
    if (rulesetOf(this.actor)?.dealing.rotate?.(this, rotation)) return false;
  }
}
