import { redrawCards } from "./refresh.ts";
import { rulesets } from "./rulesets.ts";
import { SYSTEM } from "./system.ts";

/** A number, a flag, or a choice as labels by value, whose first is the default. */
type Initial = number | boolean | Record<string, string>;

/** Registers a world setting. `text` is the key under which it has a `name` and a `hint`. */
function register(key: string, text: string, initial: Initial, more: object): void {
  const { BooleanField, NumberField } = foundry.data.fields;
  const kind =
    typeof initial === "object"
      ? { type: String, choices: initial, default: Object.keys(initial)[0] }
      : {
          type:
            typeof initial === "boolean"
              ? new BooleanField({ initial })
              : new NumberField({ required: true, nullable: false, integer: true, min: 0, initial }),
          default: initial,
        };
  const options = {
    scope: "world",
    name: `SODA6.${text}.name`,
    hint: `SODA6.${text}.hint`,
    ...kind,
    ...more,
  };
  // The types pair each key with its own field, which one function for all of them cannot express.
  game.settings.register(SYSTEM, key as never, options as never);
}

export function registerSystemSettings(): void {
  register("typedDice", "Setting.typedDice", false, { config: true });
  register("realDice", "Setting.realDice", false, { scope: "client", config: true });
  const names = Object.fromEntries(rulesets().map(({ id }) => [id, `SODA6.${id}.Name`]));
  register(
    "ruleset",
    "Setting.ruleset",
    { "": "SODA6.Setting.ruleset.none", ...names },
    { config: true, requiresReload: true, onChange: listHouseRules },
  );
}

/** The ruleset of each house rule, by the setting's whole key. */
const houseRules = new Map<string, string>();

const isListed = (ruleset: string): boolean => [ruleset, ""].includes(game.settings.get(SYSTEM, "ruleset"));

/** A new world chooses its ruleset without a reload, after the house rules are registered. */
function listHouseRules(): void {
  for (const [key, setting] of game.settings.settings) {
    const ruleset = houseRules.get(key);
    if (ruleset) setting.config = isListed(ruleset);
  }
}

/** The settings window lists the house rules of the world's ruleset alone. */
export function registerHouseRule(ruleset: string, key: string, text: string, initial: Initial): void {
  houseRules.set(`${SYSTEM}.${key}`, ruleset);
  register(key, text, initial, { config: isListed(ruleset), onChange: redrawCards });
}
