import { turnOf } from "../../rulesets/soda6/actors.ts";
import { altitudeOf, facingOfRotation, zoneOf } from "../map/scene-map.ts";
import { NOWHERE, writePoint } from "../map/zone-map.ts";
import { submitTogether } from "../referee/channel.ts";
import { SYSTEM } from "../system.ts";
import { notify, t } from "../text.ts";
import { actorKey, tokenByKey } from "../world/keys.ts";
import { DocumentState, venueFor } from "../world/state.ts";
import { Spots } from "../map/spots.ts";
import { UNCONSTRAINED } from "../referee/token-writes.ts";
import { writeTogether } from "../version.ts";

/** A GM who holds Alt moves and turns any token freely. */
function placesFreely(): boolean {
  // Foundry takes the modifier's value, as dnd5e passes it, though its types ask for the name.
  return game.user.isGM && game.keyboard.isModifierActive("Alt" as "ALT");
}

/** In a fight, dragging a token to another zone or turning a vehicle is an action, which the referee carries out. */
export class Soda6TokenDocument extends TokenDocument {
  /** Who spends an action to move this token: its actor or its driver, if that one is in a fight. */
  #mover(): string | undefined {
    const { actor } = this;
    const key = actor?.isOfType("vehicle") ? actor.system.occupants[0] : actor && actorKey(actor);
    return key && turnOf(new DocumentState(venueFor(this.parent ?? undefined, [key])), key) ? key : undefined;
  }

  protected override async _preUpdateMovement(
    movement: TokenDocument.PreMovementOptions,
    operation: TokenDocument.Database.UpdateOperation,
  ): Promise<boolean | void> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    const byHand = movement.method === "dragging" || movement.method === "keyboard";
    // The later parts of a long drag were judged with its first.
    if (movement.chain.length > 0 || (game.user.isGM && (!byHand || placesFreely()))) return;
    const by = this.#mover();
    if (!by) return;
    const driven = this.actor?.type === "vehicle";
    if (driven) movement.autoRotate = false;

    const end = movement.pending.waypoints.at(-1) ?? movement.destination;
    const [from, to] = [zoneOf(this), zoneOf(this, end)];
    if (altitudeOf(this, end.elevation) !== altitudeOf(this)) notify("warn", t("Hand.NoClimbing"));
    else if (to === from || from === NOWHERE) return;
    else
      submitTogether({
        by,
        do: driven ? "drive" : "move",
        with: { to, ...(!driven && { spot: writePoint(end) }) },
      });
    return false;
  }

  protected override async _preUpdate(
    changed: TokenDocument.UpdateData,
    options: TokenDocument.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const { rotation } = changed;
    if (
      typeof rotation !== "number" ||
      this.actor?.type !== "vehicle" ||
      isRefereeWrite(changed) ||
      placesFreely()
    )
      return;
    const direction = facingOfRotation(rotation);
    const by = direction === facingOfRotation(this._source.rotation) ? undefined : this.#mover();
    if (!by) return;
    submitTogether({ by, do: "turn", with: { direction } });
    return false;
  }

  /** Occupants travel with a vehicle that is placed by hand. The rules see to it when they move one. */
  protected override _onUpdate(
    changed: TokenDocument.UpdateData,
    options: TokenDocument.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const { actor, parent } = this;
    const moved = ("x" in changed || "y" in changed) && !isRefereeWrite(changed);
    if (!moved || !game.user.isActiveGM || !parent || !actor?.isOfType("vehicle")) return;
    const spots = new Spots(parent);
    const zone = zoneOf(this);
    const left = actor.system.occupants
      .flatMap((key) => tokenByKey(key, parent) ?? [])
      .filter((token) => zoneOf(token) !== zone);
    const updates = left.map((token) => ({ _id: token.id, ...spots.near(token, zone, this._source) }));
    if (updates.length > 0)
      void writeTogether([
        { action: "update", documentName: "Token", parent, updates, constrainOptions: UNCONSTRAINED },
      ]);
  }
}

function isRefereeWrite(changed: object): boolean {
  return foundry.utils.hasProperty(changed, `flags.${SYSTEM}.stamp`);
}
