import { turnOf } from "../../../rulesets/soda6/actors.ts";
import { submitTogether } from "../../referee/channel.ts";
import { isRefereeWrite, UNCONSTRAINED } from "../../referee/token-writes.ts";
import { SYSTEM } from "../../system.ts";
import { notify, t } from "../../text.ts";
import { writeTogether } from "../../version.ts";
import { actorKey, tokenByKey } from "../../world/keys.ts";
import { venueFor } from "../../world/venue.ts";
import { Soda6Documents } from "../world/state.ts";
import { altitudeOf, facingOfRotation, zoneOf } from "./scene-map.ts";
import { Spots } from "./spots.ts";
import { NOWHERE, writePoint } from "./zone-map.ts";

/** Who spends an action to move this token: its actor or its driver, if that one is in a fight. */
function moverOf({ actor, parent }: TokenDocument.Implementation): string | undefined {
  const key = actor?.isOfType("vehicle") ? actor.system.occupants[0] : actor && actorKey(actor);
  return key && turnOf(new Soda6Documents(venueFor(SYSTEM, parent ?? undefined, [key])), key)
    ? key
    : undefined;
}

/** In a fight, dragging a token to another zone is an action. */
export function dragToken(
  token: TokenDocument.Implementation,
  movement: TokenDocument.PreMovementOptions,
): boolean {
  const by = moverOf(token);
  if (!by) return false;
  const driven = token.actor?.type === "vehicle";
  if (driven) movement.autoRotate = false;

  const end = movement.pending.waypoints.at(-1) ?? movement.destination;
  const [from, to] = [zoneOf(token), zoneOf(token, end)];
  if (altitudeOf(token, end.elevation) !== altitudeOf(token)) notify("warn", t("Hand.NoClimbing"));
  else if (to === from || from === NOWHERE) return false;
  else
    submitTogether({
      by,
      do: driven ? "drive" : "move",
      with: { to, ...(!driven && { spot: writePoint(end) }) },
    });
  return true;
}

/** So is turning a vehicle. */
export function rotateToken(token: TokenDocument.Implementation, rotation: number): boolean {
  const direction = facingOfRotation(rotation);
  const turned = token.actor?.type === "vehicle" && direction !== facingOfRotation(token._source.rotation);
  const by = turned ? moverOf(token) : undefined;
  if (by) submitTogether({ by, do: "turn", with: { direction } });
  return by !== undefined;
}

/** Occupants travel with a vehicle that is placed by hand. The rules see to it when they move one. */
export function carryOccupants(vehicle: TokenDocument.Implementation, changed: object): void {
  const { actor, parent } = vehicle;
  const moved = ("x" in changed || "y" in changed) && !isRefereeWrite(changed);
  if (!moved || !game.user.isActiveGM || !parent || !actor?.isOfType("vehicle")) return;
  const spots = new Spots(parent);
  const zone = zoneOf(vehicle);
  const left = actor.system.occupants
    .flatMap((key) => tokenByKey(key, parent) ?? [])
    .filter((token) => zoneOf(token) !== zone);
  const updates = left.map((token) => ({ _id: token.id, ...spots.near(token, zone, vehicle._source) }));
  if (updates.length > 0)
    void writeTogether([
      { action: "update", documentName: "Token", parent, updates, constrainOptions: UNCONSTRAINED },
    ]);
}
