import { isBranch } from "../../../engine/change.ts";
import { isEffectKind } from "../../../rulesets/soda6/effects.ts";
import { PLACES, type Actor as ActorRow, type Item as ItemRow } from "../../../rulesets/soda6/model.ts";
import { vehicleRow, type Whereabouts } from "../../../rulesets/soda6/vehicle.ts";
import { addressOf, itemKey } from "../../world/keys.ts";
import { centreOf, sideOf } from "../../world/tokens.ts";
import { altitudeOf, facingOfRotation, mapOf } from "../map/scene-map.ts";
import { NOWHERE, writePoint } from "../map/zone-map.ts";
import { openEffects } from "./sealed-effects.ts";

type MaybeToken = TokenDocument.Implementation | undefined;

export function effectsIn(stored: Record<string, unknown>): ActorRow["effects"] {
  const known = Object.entries(openEffects(stored)).filter(
    ([, effect]) =>
      isBranch(effect) &&
      typeof effect.kind === "string" &&
      isEffectKind(effect.kind) &&
      typeof effect.value === "number" &&
      (effect.with === undefined || isBranch(effect.with)),
  );
  // Only the rules write effects. One of a kind that they do not know stays stored, and does nothing.
  return Object.fromEntries(known) as ActorRow["effects"];
}

export function ledgerIn(stored: Record<string, unknown>): ActorRow["ledger"] {
  // Only the rules and a typed change of experience write to it, both in this shape.
  return { ...stored } as ActorRow["ledger"];
}

export function itemRow(item: Item.OfType<"weapon" | "gear">): ItemRow {
  const { durability, offeredTo, zone } = item.system;
  const { holder } = addressOf(item);
  const place = holder ? (PLACES.find((name) => name === item.system.place) ?? "pack") : "ground";
  return { holder, zone: holder ? "" : zone, place, weapon: item.type === "weapon", durability, offeredTo };
}

/** An actor as the rules see it, from prepared values, so that Active Effects count. */
export function actorRow(
  actor: Actor.Implementation,
  token: MaybeToken,
  scene: Scene.Implementation | undefined,
): ActorRow | undefined {
  const whereabouts: Whereabouts = {
    side: sideOf(actor, token),
    zone: token && token.parent !== scene ? NOWHERE : mapOf(scene).at(token && centreOf(token)),
    spot: token ? writePoint(token._source) : "",
    altitude: token ? altitudeOf(token) : 0,
  };
  if (actor.isOfType("vehicle")) {
    const { armor, effects, speed, canReverse, occupants } = actor.system;
    const facing = token ? facingOfRotation(token._source.rotation) : actor.system.facing;
    return {
      ...vehicleRow({ ...armor }, whereabouts, effectsIn(effects)),
      speed,
      canReverse,
      facing,
      occupants: [...occupants],
    };
  }
  if (!actor.isOfType("character")) return undefined;

  const { approaches, life, armor, energy, sanity, weakness, overflow, xp, initiative, healer, slain } =
    actor.system;
  const { awake, deadHours, owner } = actor.system;
  return {
    kind: "character",
    ...whereabouts,
    approaches: { ...approaches },
    life: { ...life },
    armor: { ...armor },
    energy: { ...energy },
    sanity: { ...sanity },
    ...{ weakness, overflow, xp, initiative, healer, awake, deadHours, owner },
    deck: [...actor.system.deck],
    ledger: ledgerIn(actor.system.ledger),
    slain: slain || actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED),
    reaction: actor.system.reaction || (actor.hasPlayerOwner ? "ask" : "never"),
    aspects: actor.items.contents.flatMap((item) =>
      item.isOfType("aspect") ? { id: itemKey(item), tag: item.system.tag } : [],
    ),
    worn: actor.items.contents.flatMap((item) =>
      item.isEquipment() && item.system.place === "worn" ? itemKey(item) : [],
    ),
    effects: effectsIn(actor.system.effects),
  };
}
