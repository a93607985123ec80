import { DEFAULT_SETTINGS, type Settings } from "../../rulesets/soda6/settings.ts";
import { redrawCards } from "../refresh.ts";
import { registerHouseRule } from "../settings.ts";
import { SYSTEM } from "../system.ts";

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

export function registerSettings(): void {
  for (const [key, initial] of Object.entries(DEFAULTS))
    registerHouseRule(SYSTEM, key, `Setting.${key}`, initial);
  game.settings.register(SYSTEM, "lastApproach", {
    scope: "client",
    config: false,
    type: Object,
    default: {},
    onChange: redrawCards,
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
