/** The table must not offer a system anything that Foundry does not. */
import path from "node:path";
import { expect } from "@playwright/test";
import ts from "typescript";
import { test } from "./fixture.ts";

/** Members that the installed v13 types lack, each with the public file that shows Foundry has it. */
const CITED: [member: RegExp, source: string][] = [
  [/^typeof foundry.documents modifyBatch$/, "foundryvtt/crucible module/documents/actor.mjs"],
  [/^typeof foundry.documents.ChatMessage applyMode$/, "foundryvtt/crucible module/dice/group-check.mjs"],
  [/(Token targetArrows|canvas.Canvas level)$/, "foundryvtt/crucible module/canvas/token.mjs"],
  [/^typeof foundry.data[ .]operators/, "v14 fvtt-types common/data/operators.d.mts"],
  [
    /placeables.Token\b.* (effects|turnMarker|_refreshTurnMarker)$/,
    "v14 fvtt-types client/canvas/placeables/token.d.mts",
  ],
  [/TokenLayer turnMarkers$/, "v14 fvtt-types client/canvas/layers/tokens.d.mts"],
  [
    /ChatLog (postOne|updateMessage|scrollBottom|processMessage)$/,
    "v14 fvtt-types client/applications/sidebar/tabs/chat.d.mts",
  ],
  [/^typeof foundry.CONST[ .]EDGE_(SENSE_TYPES|DIRECTIONS)\b/, "v14 fvtt-types common/constants.d.mts"],
  [/SettingsConfig reloadConfirm$/, "v14 fvtt-types client/applications/settings/config.d.mts"],
  [
    /^typeof foundry.CONST[ .]ACTIVE_EFFECT_(CHANGE_TYPES|SHOW_ICON)\b/,
    "v14 fvtt-types common/constants.d.mts",
  ],
  [/typeof foundry.data[ .]ActiveEffectTypeDataModel\b/, "v14 fvtt-types common/data/active-effect.d.mts"],
  [/typeof (foundry.documents|CONFIG)[ .]Level\b/, "v14 fvtt-types client/documents/level.d.mts"],
  [/^(Scene levels|TokenDocument level)$/, "foundryvtt/crucible module/canvas/movement.mjs"],
  [/^TokenDocument depth$/, "v14 fvtt-types client/documents/token.d.mts"],
];

/** Runs in the page. Maps a TypeScript type to the member names that the table has for it. */
function listMembers(): Record<string, string[]> {
  const found: Record<string, string[]> = {};
  const builtIn = [
    Object.prototype,
    Function.prototype,
    FormData,
    FormData.prototype,
    PIXI.Container,
    PIXI.Container.prototype,
    PIXI.Text,
    PIXI.Text.prototype,
  ];
  const inherited = new Set([...Object.keys(new PIXI.Container()), "constructor"]);
  function note(type: string, object: object): string[] {
    const names = new Set(found[type]);
    for (let link = object; link && !builtIn.includes(link); link = Object.getPrototypeOf(link)) {
      for (const name of Object.getOwnPropertyNames(link)) names.add(name);
    }
    const own = typeof object === "function" ? ["length", "name", "prototype"] : [];
    return (found[type] = [...names].filter(
      (name) =>
        name !== "constructor" &&
        !own.includes(name) &&
        !(object instanceof PIXI.Container && inherited.has(name)),
    ));
  }
  function walk(route: string, value: unknown): void {
    if (typeof value === "function" && /^class\b/.test(String(value))) {
      note(`typeof ${route}`, value);
      // Foundry adds a document's client members by a mixin, so each concrete class answers for them.
      if (route !== "foundry.abstract.Document") note(`(typeof ${route})["prototype"]`, value.prototype);
    } else if (typeof value === "object" && value && Object.getPrototypeOf(value) === Object.prototype) {
      for (const name of note(`typeof ${route}`, value)) walk(`${route}.${name}`, Reflect.get(value, name));
    }
  }
  walk("foundry", Reflect.get(globalThis, "foundry"));
  for (const name of note("typeof CONFIG", CONFIG)) {
    if (!["queries", "statusEffects", "canvasTextStyle"].includes(name))
      note(`typeof CONFIG.${name}`, Reflect.get(CONFIG, name));
  }
  for (const name of note("foundry.Game", game)) {
    const value: unknown = Reflect.get(game, name);
    if (typeof value === "object" && value) note(`ReadyGame["${name}"]`, value);
  }
  note("typeof ui", ui);
  const actor = game.actors.contents[0];
  const instances = {
    "foundry.canvas.Canvas": canvas,
    "foundry.canvas.layers.TokenLayer": canvas.tokens,
    "foundry.canvas.placeables.Token": canvas.tokens.placeables[0],
    "foundry.applications.ui.Notifications": ui.notifications,
    "foundry.applications.sidebar.tabs.ChatLog": ui.chat,
    "foundry.applications.sidebar.tabs.CombatTracker": ui.combat,
    "foundry.dice.Roll": new (CONFIG.Dice.rolls[0] ?? Object)("1d6"),
    "foundry.grid.SquareGrid": canvas.grid,
    'foundry.documents.collections.CompendiumCollection<"Item">': game.packs.contents[0],
    Actor: actor,
    Item: actor?.items.contents[0],
    Scene: canvas.scene,
    TokenDocument: canvas.scene?.tokens.contents[0],
    RegionDocument: new CONFIG.Region.documentClass({ name: "Zone" }),
    WallDocument: new CONFIG.Wall.documentClass({ c: [0, 0, 1, 1] }),
    Macro: new CONFIG.Macro.documentClass({ name: "Macro" }),
    Adventure: new CONFIG.Adventure.documentClass({ name: "Tale" }),
    "foundry.applications.ui.Hotbar": ui.hotbar,
    ChatMessage: new CONFIG.ChatMessage.documentClass(),
    Combatant: new CONFIG.Combatant.documentClass(),
    Combat: new CONFIG.Combat.documentClass(),
  };
  for (const [type, instance] of Object.entries(instances)) note(type, Object(instance));
  return found;
}

/** Asks the compiler for the members of each type, protected ones included. */
function typedMembers(types: string[]): Set<string>[] {
  const file = path.join(import.meta.dirname, "probe.ts");
  const text = types.map((type, index) => `type T${index} = NonNullable<${type}>;`).join("\n");
  const options: ts.CompilerOptions = {
    types: ["fvtt-types"],
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name): string | undefined => (path.resolve(name) === file ? text : readFile(name));
  const program = ts.createProgram([file], options, host);
  const checker = program.getTypeChecker();
  return [...(program.getSourceFile(file)?.statements ?? [])]
    .filter(ts.isTypeAliasDeclaration)
    .map((alias) => {
      const type = checker.getTypeAtLocation(alias.name);
      return new Set(
        (type.isUnion() ? type.types : [type]).flatMap((one) =>
          checker.getPropertiesOfType(one).map(({ name }) => name),
        ),
      );
    });
}

test.use({ withPacks: true });

test("every member that the table exposes is in Foundry's types or is cited", async ({ tiny }) => {
  test.slow();
  const exposed = Object.entries(await (await tiny.join("Gamemaster")).evaluate(listMembers));
  const typed = typedMembers(exposed.map(([type]) => type));
  const untyped = exposed.flatMap(([type, names], index) =>
    names.filter((name) => !typed[index]?.has(name)).map((name) => `${type} ${name}`),
  );
  expect(exposed.flatMap(([, names]) => names).length).toBeGreaterThan(2000);
  expect(untyped.filter((member) => !CITED.some(([pattern]) => pattern.test(member)))).toEqual([]);
});
