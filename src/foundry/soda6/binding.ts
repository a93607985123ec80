import * as v from "valibot";
import { refuse } from "../../engine/refusal.ts";
import { hoursPassed } from "../../rulesets/soda6/gm/time.ts";
import { RESOURCES } from "../../rulesets/soda6/model.ts";
import { soda6Odds } from "../../rulesets/soda6/odds.ts";
import { OptionsSchema, type Options } from "../../rulesets/soda6/options.ts";
import { soda6 } from "../../rulesets/soda6/rules.ts";
import { registerSheet } from "../applications/register-sheet.ts";
import { anyRules, type Binding, type Keeping } from "../binding.ts";
import { history } from "../referee/journal.ts";
import type { Step } from "../referee/request.ts";
import { MAP_HOOKS } from "../refresh.ts";
import { SYSTEM } from "../system.ts";
import { CharacterSheet } from "./applications/character-sheet.ts";
import { gmTools } from "./applications/gm-tools.ts";
import { Soda6ItemSheet } from "./applications/item-sheet.ts";
import { recoverSecrets } from "./applications/lost-secrets.ts";
import { VehicleSheet } from "./applications/vehicle-sheet.ts";
import { onChatMessage } from "./ask-command.ts";
import { asking } from "./asking.ts";
import { CharacterModel } from "./data/character.ts";
import { HouseModel } from "./data/house.ts";
import { AspectModel, EquipmentModel } from "./data/items.ts";
import { VehicleModel } from "./data/vehicle.ts";
import { dealing } from "./dealing.ts";
import { carryOccupants } from "./map/moving.ts";
import { forgetMaps } from "./map/scene-map.ts";
import { drawZones } from "./map/zones.ts";
import { aspectWrites, itemMoves } from "./referee/item-writes.ts";
import { prepareSummons, summonWrites } from "./referee/summon-writes.ts";
import { tokenMoves } from "./referee/token-moves.ts";
import { registerSettings } from "./settings.ts";
import { showing } from "./showing.ts";
import { changedSystem } from "./world/sealed-effects.ts";
import { stageOf } from "./world/stage.ts";
import { ours, Soda6Documents } from "./world/state.ts";

const ITEM_MODELS = { weapon: EquipmentModel, gear: EquipmentModel, aspect: AspectModel, house: HouseModel };

function optionsOf(step: Step | undefined): Options {
  return v.parse(OptionsSchema, step?.with ?? {});
}

const keeping: Keeping = {
  state(venue, [first] = []) {
    return Object.assign(new Soda6Documents(venue), {
      party: first?.do === "great-round" || first?.do === "party-rest",
    });
  },
  stage: stageOf,

  requireAllowed(step, sender) {
    for (let options: Options | undefined = optionsOf(step); options; options = options.action?.with) {
      // A summon's key has to lead to its token, so only the rules may choose it.
      if (options.id !== undefined) refuse("malformed", { detail: "id" });
      // A plan may come due in a request of the GM's, so what is nested in it is checked here, at any depth.
      const { resist, mishap, force, result } = options;
      if (!sender.isGM && (resist || mishap || force || result !== undefined)) refuse("gmOnly");
    }
  },

  async prepare(record, state, [first]) {
    await prepareSummons(record, state.venue.scene);
    const { matter, text } = optionsOf(first);
    return {
      caption: matter ?? text ?? "",
      items: itemMoves(record, ours(state)),
      moves: tokenMoves(record, ours(state), history()),
    };
  },
  changed: changedSystem,
  recover: recoverSecrets,
  writes: (entry) => [...summonWrites(entry), ...aspectWrites(entry)],
  seconds: (beats) => hoursPassed({ id: "", seq: 0, beats }) * 3600,
};

function register(): void {
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, vehicle: VehicleModel });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.Actor.trackableAttributes, {
    character: { bar: [...RESOURCES], value: ["weakness", "xp"] },
    vehicle: { bar: ["armor"], value: ["speed"] },
  });
  registerSheet(Actor, CharacterSheet, ["character"]);
  registerSheet(Actor, VehicleSheet, ["vehicle"]);
  registerSheet(Item, Soda6ItemSheet, Object.keys(ITEM_MODELS));
  registerSettings();

  const redrawZones = foundry.utils.debounce(drawZones, 10);
  for (const hook of MAP_HOOKS) {
    Hooks.on(hook, () => {
      forgetMaps();
      redrawZones();
    });
  }
  Hooks.on("updateToken", (token, changed) => {
    carryOccupants(token, changed);
    // A vehicle's facing is its token's, so the sheet has to follow that too.
    if ("rotation" in changed && token.actor?.sheet instanceof VehicleSheet) void token.actor.sheet.render();
  });
  Hooks.on("controlToken", () => gmTools().showTargets());
  Hooks.on("chatMessage", onChatMessage);
}

export const SODA6: Binding = {
  id: SYSTEM,
  ...anyRules(soda6, soda6Odds),
  options: OptionsSchema,
  actorTypes: ["character", "vehicle"],
  itemTypes: Object.keys(ITEM_MODELS),
  register,
  newcomer: (type) => ({
    art: type === "house" ? "action" : type,
    bars: type === "vehicle" ? ["armor"] : ["life", "energy"],
  }),
  keeping,
  showing,
  asking,
  dealing,
};
