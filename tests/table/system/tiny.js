/* global foundry, Hooks, CONFIG, Actor, Combat, Item, game */
// The smallest system that exercises the table. It notes what it sees in `seen`.
const { BooleanField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
const seen = (globalThis.seen = []);

class Character extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const count = (initial) =>
      new NumberField({ required: true, nullable: false, integer: true, min: 0, initial });
    return {
      life: new SchemaField({ value: count(10), max: count(10) }),
      mood: new StringField({ required: true, choices: ["calm", "cross"], initial: "calm" }),
      marks: new TypedObjectField(count(1)),
    };
  }

  prepareDerivedData() {
    this.hurt = this.life.value < this.life.max;
  }
}

class TinyCombat extends Combat {
  async _onEndTurn() {
    seen.push("endTurn");
  }

  async _onEndRound() {
    seen.push("endRound");
  }

  async _onStartRound() {
    seen.push("startRound");
  }

  async _onStartTurn() {
    seen.push("startTurn");
  }
}

class TinySheet extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
) {
  static DEFAULT_OPTIONS = { classes: ["tiny"], form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/tiny/sheet.hbs" } };
}

class TinyItemSheet extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ItemSheetV2,
) {
  static DEFAULT_OPTIONS = { classes: ["tiny-item"] };
  static TABS = { main: { tabs: [{ id: "front" }, { id: "back" }], initial: "front", labelPrefix: "TINY" } };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    body: { template: "systems/tiny/item.hbs" },
  };
}

function registerSettings() {
  const settings = {
    pace: {
      scope: "world",
      type: String,
      default: "slow",
      choices: { slow: "TINY.slow", fast: "TINY.fast" },
      name: "TINY.pace",
      hint: "TINY.paceHint",
    },
    rounds: {
      scope: "world",
      type: new NumberField({ initial: 3, min: 1, nullable: false, label: "TINY.rounds" }),
    },
    size: { scope: "client", type: Number, default: 1 },
    hints: { scope: "user", type: new BooleanField() },
  };
  for (const [key, setting] of Object.entries(settings)) {
    const onChange = (value) => seen.push(`${key} ${JSON.stringify(value)}`);
    game.settings.register("tiny", key, { ...setting, config: true, onChange });
  }
  globalThis.paceAtInit = game.settings.get("tiny", "pace");
}

Hooks.once("init", () => {
  registerSettings();
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, "tiny", TinyItemSheet);
  CONFIG.Actor.dataModels.character = Character;
  CONFIG.Combat.documentClass = TinyCombat;
  CONFIG.queries["tiny.who"] = (_data, { user }) => user?.name ?? "unknown";
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "tiny", TinySheet, {
    makeDefault: true,
  });
});

for (const hook of [
  "init",
  "i18nInit",
  "setup",
  "canvasReady",
  "ready",
  "preUpdateActor",
  "updateActor",
  "createRegion",
  "deleteRegion",
]) {
  Hooks.on(hook, () => void seen.push(hook));
}
