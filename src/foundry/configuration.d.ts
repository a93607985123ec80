import type { ActionModel } from "./data/action.ts";
import type { CardModel } from "./data/card.ts";
import type { CombatModel } from "./data/combat.ts";
import type { RecordModel } from "./data/record.ts";
import type { Soda6Actor } from "./documents/actor.ts";
import type { Soda6Combat } from "./documents/combat.ts";
import type { Soda6Combatant } from "./documents/combatant.ts";
import type { Soda6Item } from "./documents/item.ts";
import type { Keyring } from "./secrets/vault.ts";
import type { CharacterModel } from "./soda6/data/character.ts";
import type { HouseModel } from "./soda6/data/house.ts";
import type { AspectModel, EquipmentModel } from "./soda6/data/items.ts";
import type { VehicleModel } from "./soda6/data/vehicle.ts";
import type { SettingTypes } from "./soda6/settings.ts";
import type { SceneAspect } from "./soda6/world/stage.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SystemNameConfig {
    name: "soda6";
  }

  interface DocumentClassConfig {
    Actor: typeof Soda6Actor<Actor.SubType>;
    Item: typeof Soda6Item<Item.SubType>;
    Combat: typeof Soda6Combat<Combat.SubType>;
    Combatant: typeof Soda6Combatant<Combatant.SubType>;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: Soda6Actor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: Soda6Item<SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: Soda6Combat<SubType>;
  }

  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: Soda6Combatant<SubType>;
  }

  interface DataModelConfig {
    Actor: { character: typeof CharacterModel; vehicle: typeof VehicleModel };
    Item: {
      weapon: typeof EquipmentModel;
      gear: typeof EquipmentModel;
      aspect: typeof AspectModel;
      action: typeof ActionModel;
      house: typeof HouseModel;
    };
    Combat: { soda6: typeof CombatModel };
    ChatMessage: { action: typeof CardModel };
    JournalEntryPage: { record: typeof RecordModel };
  }

  interface FlagConfig {
    Scene: { soda6: { zoneSquares: number; aspects: SceneAspect[] } };
    Region: { soda6: { zone: boolean } };
    Token: { soda6: { stamp: number; summon: string } };
    JournalEntry: {
      soda6: { format: number; stamp: number; first: number; pending: Record<string, string> };
    };
  }

  interface SettingConfig extends SettingTypes {
    "core.messageMode": string;
    "soda6.ruleset": string;
    "soda6.typedDice": boolean;
    "soda6.realDice": boolean;
    "soda6.keyrings": Record<string, Keyring>;
    "soda6.lastApproach": Record<string, string>;
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      "soda6.keys": (keys: unknown) => Promise<boolean>;
    }
  }
}
