import { DEFAULT_SETTINGS, type Settings } from "../rulesets/soda6/settings.ts";
import { SYSTEM } from "./system.ts";

const { weakness, overflow, prices, ...plain } = DEFAULT_SETTINGS;

/** The world's house rules, flat, as Foundry's settings window lists them. */
const DEFAULTS = {
  weakness: weakness === "perHit",
  overflowShields: overflow === "shield",
  ...plain,
  approachPrice: prices.approach,
  lifePrice: prices.life,
  armorPrice: prices.armor,
  energyPrice: prices.energy,
  sanityPrice: prices.sanity,
  aspectPrice: prices.aspect,
};

type Name = keyof typeof DEFAULTS;

export type SettingTypes = { [K in Name as `soda6.${K}`]: (typeof DEFAULTS)[K] };

export function registerSettings(onChange: () => void): void {
  const { BooleanField, NumberField } = foundry.data.fields;
  for (const [key, initial] of Object.entries(DEFAULTS)) {
    const type =
      typeof initial === "boolean"
        ? new BooleanField({ initial })
        : new NumberField({ required: true, nullable: false, integer: true, min: 0, initial });
    const text = `SODA6.Setting.${key}`;
    const options = {
      scope: "world",
      config: true,
      name: `${text}.name`,
      hint: `${text}.hint`,
      type,
      default: initial,
      onChange,
    };
    // The types pair each key with its own field, which a loop over all of them cannot express.
    game.settings.register(SYSTEM, key as Name, options as never);
  }
  game.settings.register(SYSTEM, "lastApproach", {
    scope: "client",
    config: false,
    type: Object,
    default: {},
    onChange,
  });
}

export function houseSettings(): Settings {
  const { settings } = game;
  const price = (name: keyof Settings["prices"]): number => settings.get(SYSTEM, `${name}Price`);
  return {
    weakness: settings.get(SYSTEM, "weakness") ? "perHit" : "off",
    overflow: settings.get(SYSTEM, "overflowShields") ? "shield" : "score",
    aspectCost: settings.get(SYSTEM, "aspectCost"),
    healingUnlock: settings.get(SYSTEM, "healingUnlock"),
    restHeals: settings.get(SYSTEM, "restHeals"),
    prices: {
      approach: price("approach"),
      life: price("life"),
      armor: price("armor"),
      energy: price("energy"),
      sanity: price("sanity"),
      aspect: price("aspect"),
    },
  };
}
