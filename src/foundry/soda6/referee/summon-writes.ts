import type { GameRecord } from "../../../engine/record.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { Actor as ActorRow } from "../../../rulesets/soda6/model.ts";
import type { Entry } from "../../referee/journal.ts";
import { changed, changesByRow, makesOrUnmakes } from "../../referee/patch.ts";
import { artPath, SYSTEM } from "../../system.ts";
import { t } from "../../text.ts";
import { levelOf, type Write } from "../../version.ts";
import { actorByKey, documentId, SUMMON_ID, tokenByKey } from "../../world/keys.ts";
import { zoneOf } from "../map/scene-map.ts";
import { Spots } from "../map/spots.ts";

/** A token needs its scene and its actor before it can be written. */
export async function prepareSummons(
  record: GameRecord,
  scene: Scene.Implementation | undefined,
): Promise<void> {
  if (![...changesByRow(record, "actors").values()].some(makesOrUnmakes)) return;
  if (!scene) refuse("needsScene");
  if (game.actors.has(SUMMON_ID)) return;
  await Actor.create(
    { _id: SUMMON_ID, name: t("Summon.Actor"), type: "character", img: artPath("summon") },
    { keepId: true },
  );
}

export function summonWrites(entry: Entry): Write[] {
  const parent = game.scenes.get(entry.scene);
  const base = game.actors.get(SUMMON_ID);
  const data: object[] = [];
  const ids: string[] = [];
  let spots: Spots | undefined;
  for (const [key, changes] of changesByRow(entry, "actors")) {
    if (!parent || !makesOrUnmakes(changes)) continue;
    const _id = documentId(key);
    const row = changed<ActorRow>(undefined, changes);
    if (!row && parent.tokens.has(_id)) ids.push(_id);
    if (!row || !base || parent.tokens.has(_id)) continue;

    const master = actorByKey(row.owner);
    const token = tokenByKey(row.owner, parent);
    const name = t("Summon.Name", { actor: token?.name ?? master?.name ?? "" });
    const system = Object.fromEntries(Object.entries(row).filter(([field]) => field in base._source.system));
    data.push({
      _id,
      name,
      ...(token
        ? (spots ??= new Spots(parent)).near(token, zoneOf(token), token._source)
        : { x: parent.dimensions.sceneX, y: parent.dimensions.sceneY }),
      ...(token && { elevation: token._source.elevation, ...levelOf(token) }),
      actorId: SUMMON_ID,
      actorLink: false,
      texture: { src: base.img },
      hidden: token?.hidden ?? false,
      disposition: master?.hasPlayerOwner ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : token?.disposition,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      flags: { [SYSTEM]: { summon: key } },
      delta: { name, ownership: master?.ownership, system: { ...system, reaction: "", stamp: entry.seq } },
    });
  }
  return [
    { action: "create", documentName: "Token", parent, data, keepId: true },
    { action: "delete", documentName: "Token", parent, ids },
  ];
}
