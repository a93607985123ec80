import { item, seedId } from "../../table/world/index.ts";
import type { Name } from "../support/cast.ts";
import { answer, expectDocuments, recorded, type Choices, type use } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";

/** What a row's own script can do. `use` and `answer` are Hero's player's gestures. */
export interface Moves {
  gm: Tab;
  player: Tab;
  use(id: string, on?: Parameters<typeof use>[2], choices?: Choices): Promise<void>;
  answer(button: string): Promise<void>;
  nextRound(): Promise<void>;
  /** Set-up in a combat: somebody else acts, at the GM's word. */
  other(by: Name, action: string, target?: Name, options?: object): Promise<void>;
}

/** One catalogue row in play. The cast has 10 life, 2 armor, 5 energy and d8s, and Hero is a healer. */
export interface Row {
  /** An actor's `system`, with its `effects` as a list, its `items`, and changes to its `token`. */
  given?: Partial<Record<Name | "Van", Record<string, unknown>>>;
  ground?: string[];
  aspects?: object[];
  /** Of the map, to give it a second row of zones. */
  height?: number;
  combat?: true;
  /** Faces of d8s, or `[face, size]`. */
  dice?: (number | [number, number])[];
  /** The row's card is dropped `on` a token or else clicked, and `choose` fills in its dialog. */
  on?: Name | "Van";
  choose?: Choices;
  /** In place of that one gesture. */
  play?: (moves: Moves) => Promise<void>;
  /** What `documents` must then say. */
  then: Record<string, unknown>;
}

const HERO = seedId("Hero");
const gauge = (value: number, max = 10) => ({ value, max });
const knife = (place: string, more = {}) => item("Knife", "weapon", { place, ...more });
const gift = (tag: string) => ({ items: [item("Gift", "aspect", { tag })] });
const bearing = (kind: string, value = 0, more = {}) => ({ effects: [{ kind, value, ...more }] });
const d2 = (...faces: number[]) => faces.map((face): [number, number] => [face, 2]);
const card = (gain: number, scope: number, stat: number): [number, number][] => [
  [gain, 2],
  [scope, 5],
  [stat, 5],
];

const TWO_WEAPONS = { Hero: { items: [knife("hand"), item("Fork", "weapon", { place: "hand" })] } };
const NO_ARMOR = { armor: gauge(0, 2) };
const HURT = { life: gauge(2) };
const ASKED = { reaction: "ask" };
const FOE_FIRST = { initiative: 9 };

/** Hero's own effect, for its cost in energy. */
const holds = (energy: number, ...effects: string[]) => ({ Hero: { energy: 5 - energy, effects } });

const DAMAGE: Record<string, Row> = {
  attack: { dice: [5], on: "Foe", then: { Foe: { armor: 0, life: 7, weakness: 1 }, round: 1 } },
  "weak-point-attack": {
    given: { Foe: bearing("weakPoint", 1) },
    dice: [3],
    on: "Foe",
    then: { Foe: { armor: 0, life: 7, effects: [] }, Hero: { energy: 4 } },
  },
  dual: {
    given: TWO_WEAPONS,
    dice: [6, 4],
    on: "Foe",
    choose: { targets: ["Foe", "Thug"] },
    then: { Foe: { life: 9 }, Thug: { armor: 0, life: 10 } },
  },
  feint: { given: TWO_WEAPONS, dice: [2, 6], on: "Foe", then: { Foe: { life: 6 } } },
  "opportunity-attack": {
    given: { Hero: ASKED },
    ground: ["Knife"],
    combat: true,
    dice: [5],
    async play({ other, answer }) {
      await other("Foe", "pick-up");
      await answer("Attack");
    },
    then: { Foe: { life: 7, items: ["Knife hand"] }, Hero: { energy: 4, actions: 1 } },
  },
  "all-out": { dice: [2], on: "Foe", then: { Foe: { life: 5 }, Hero: { energy: 0 } } },
  terror: { on: "Foe", choose: { free: true }, then: { Foe: { sanity: 8, life: 10 }, Hero: { energy: 0 } } },
  "attribute-damage": {
    given: { Foe: NO_ARMOR },
    dice: [5],
    on: "Foe",
    choose: { stat: "force", amount: 2 },
    then: { Foe: { life: 7, force: 6, effects: ["attributeDamage 2 force"] } },
  },
  "harvest-organ": {
    given: { Foe: NO_ARMOR },
    dice: [6, 2, ...d2(1, 1, 2)],
    on: "Foe",
    choose: { organ: "heart" },
    then: { Foe: { slain: true, effects: ["missingOrgan heart"] }, Hero: { sanity: 6 }, Pal: { sanity: 6 } },
  },
  "shoot-down": {
    given: { Foe: bearing("maneuver", 1) },
    combat: true,
    dice: [7],
    on: "Foe",
    then: { Foe: { armor: 0, life: 10, effects: ["fallSpeed 2"] } },
  },
  "hold-back": {
    dice: [5],
    on: "Foe",
    choose: { spare: ["Foe"], lower: 2 },
    then: { Foe: { life: 9 }, Hero: { energy: 4 } },
  },
};

const VARIATION: Record<string, Row> = {
  lasting: {
    dice: [6],
    async play({ use, nextRound }) {
      await use("lasting", "Foe");
      await nextRound();
    },
    then: { Foe: { life: 9, effects: ["lastingDamage 3"] }, Hero: { energy: 4 } },
  },
  "clear-lasting": {
    given: {
      Pal: {
        effects: [
          { kind: "lastingDamage", value: 3 },
          { kind: "lastingHealing", value: 2 },
        ],
      },
    },
    on: "Pal",
    choose: { effect: "Lasting healing 2" },
    then: { Pal: { effects: ["lastingDamage 3"] } },
  },
  "affect-all": {
    dice: [6],
    then: { Hero: { life: 9 }, Pal: { life: 9 }, Foe: { life: 9 }, Thug: { life: 9 } },
  },
  "affect-enemies": { dice: [5], then: { Hero: { armor: 2 }, Foe: { armor: 1 }, Thug: { armor: 1 } } },
  "affect-allies": { dice: [5], then: { Hero: { armor: 1 }, Pal: { armor: 1 }, Foe: { armor: 2 } } },
  patience: {
    combat: true,
    dice: [5],
    play: ({ use }) => use("prevent-sanity", undefined, { riders: ["patience"] }),
    then: { Hero: { energy: 5, actions: 0, effects: ["preventSanity 5"] } },
  },
  "take-time": {
    dice: [3],
    play: ({ use }) => use("prevent-harm", undefined, { riders: ["take-time"], time: 10 }),
    then: holds(1, "preventHarm 6"),
  },
  "play-card": {
    dice: card(2, 4, 3),
    async play({ use }) {
      await use("draw-card");
      await use("play-card", "Thug");
    },
    then: { Thug: { life: 8, armor: 2 }, ...holds(1) },
  },
  "draw-card": { dice: card(1, 1, 1), then: holds(1, "card") },
  "fate-draw": {
    dice: card(1, 1, 5),
    choose: { approach: "charm" },
    then: { Hero: { charm: 12, energy: 4 } },
  },
  "action-card": {
    given: { Hero: { energy: gauge(2, 5), deck: ["attack", "hinder", "snipe", "hide", "scout", "rally"] } },
    dice: [[3, 6]],
    choose: { stat: "energy" },
    then: holds(2, "actionCard snipe"),
  },
};

const BOOST: Record<string, Row> = {
  haste: { combat: true, choose: { amount: 3 }, then: holds(3, "haste 3") },
  boost: { dice: [5], on: "Pal", then: { Pal: { effects: ["boost 1"] } } },
  charge: {
    combat: true,
    dice: [4],
    async play({ use, nextRound }) {
      await use("charge");
      await nextRound();
      await use("attack", "Foe");
    },
    then: { Foe: { life: 6 }, ...holds(0) },
  },
  punish: {
    given: { Hero: ASKED, Foe: bearing("charge", 0, { ends: "nextRound" }) },
    combat: true,
    dice: [3, 4],
    async play({ use, answer }) {
      await use("attack", "Foe");
      await answer("Attack");
    },
    then: { Foe: { life: 5, weakness: 2 } },
  },
  resolve: { choose: { amount: 8 }, then: { Hero: { life: 2, weakness: 0, effects: ["resolve 2"] } } },
  focus: { combat: true, choose: { amount: 2 }, then: holds(2, "focus 2") },
  snipe: {
    given: { Foe: { token: { x: 900 } } },
    dice: [5],
    async play({ use }) {
      await use("snipe");
      await use("attack", "Foe");
    },
    then: { Foe: { life: 7 }, ...holds(1) },
  },
  "weak-point": { dice: [5], on: "Foe", then: { Foe: { effects: ["weakPoint 5"] } } },
  reserve: {
    combat: true,
    dice: [5],
    async play({ use }) {
      await use("reserve");
      await use("attack", "Foe", { reserve: true });
    },
    then: { Foe: { life: 7 }, ...holds(1) },
  },
  "delayed-action": {
    combat: true,
    dice: [5],
    async play({ use, nextRound }) {
      await use("delayed-action", "Foe", { "action.do": "attack", "action.with.riders": ["all-out"] });
      await nextRound();
    },
    then: { Foe: { life: 3 }, ...holds(5) },
  },
  surround: {
    given: { Pal: { token: { x: 900 } }, Thug: { token: { x: 100, y: 900, disposition: 1 } } },
    height: 1600,
    dice: [2, 6, 3],
    on: "Foe",
    then: { Foe: { life: 6 } },
  },
  cooperate: {
    combat: true,
    dice: [2, 6],
    play: ({ use }) => use("attack", "Foe", { riders: ["cooperate"], partners: ["Pal"] }),
    then: { Foe: { life: 6 }, Pal: { actions: 0 } },
  },
};

const HINDRANCE: Record<string, Row> = {
  hinder: { dice: [5, 2], on: "Foe", then: { Foe: { effects: ["hindrance 5"] } } },
  sustain: {
    given: { Hero: ASKED, Foe: bearing("hindrance", 2, { by: HERO }) },
    combat: true,
    dice: [6],
    async play({ use, nextRound, answer }) {
      await use("sustain", "Foe");
      await nextRound();
      await answer("Foe");
    },
    then: { Foe: { effects: ["hindrance 6"] }, ...holds(1, "initiative 1", "sustaining") },
  },
  "see-through": {
    given: { Hero: { energy: gauge(2, 5) }, Foe: bearing("focus", 2, { secret: true }) },
    on: "Foe",
    choose: { effect: "focus" },
    then: { Foe: { effects: [] }, Hero: { energy: 3 } },
  },
  command: {
    given: { Hero: gift("mindControl") },
    dice: [6, 2, 5],
    on: "Foe",
    choose: { "action.do": "attack", "action.targets": "Thug" },
    then: { Thug: { life: 7 }, Hero: { energy: 4 } },
  },
};

/** Foe attacks Hero, who answers with this button. */
const struck = (button: string): Omit<Row, "then"> => ({
  given: { Hero: ASKED, Foe: FOE_FIRST },
  combat: true,
  async play({ other, answer }) {
    await other("Foe", "attack", "Hero");
    await answer(button);
  },
});

const DEFENCE: Record<string, Row> = {
  "emergency-defence": {
    ...struck("−3"),
    dice: [6],
    then: { Hero: { life: 9, energy: 2, effects: ["defending"] } },
  },
  "emergency-dodge": {
    ...struck("Emergency dodge"),
    dice: [6, 5],
    then: { Hero: { life: 5, armor: 1, effects: ["dodged"] } },
  },
  stance: { choose: { approach: "quick" }, then: holds(1, "stance quick") },
  block: {
    given: { Foe: FOE_FIRST },
    combat: true,
    dice: [6],
    async play({ use, other }) {
      await use("block", "Foe", { approach: "quick" });
      await other("Foe", "attack", "Hero", { approach: "quick" });
    },
    then: { Hero: { life: 9, energy: 4, effects: [] } },
  },
  counter: {
    given: { Foe: { initiative: 2 }, Pal: { initiative: 0 } },
    combat: true,
    dice: [1, 5],
    async play({ use, other }) {
      await use("counter", undefined, { approach: "quick", "action.do": "attack" });
      await other("Foe", "attack", "Hero", { approach: "quick" });
    },
    then: { Hero: { armor: 1, effects: [] }, Foe: { life: 7 } },
  },
  summon: {
    given: { Hero: gift("summon") },
    then: { "Hero’s summon": { life: 1, force: 1 }, ...holds(1, "summoner") },
  },
  "empower-summon": {
    given: { Pal: { owner: HERO } },
    on: "Pal",
    then: { Pal: { life: 14, maxLife: 14 }, Hero: { energy: 4 } },
  },
};

const PREPARATION: Record<string, Row> = {
  cover: {
    dice: [5],
    choose: { targets: ["Hero", "Pal"] },
    then: { ...holds(1, "cover 5", "sheltered"), Pal: { effects: ["sheltered"] } },
  },
  "prevent-harm": { dice: [5], then: holds(1, "preventHarm 5") },
  "prevent-escape": { dice: [5], then: holds(1, "preventEscape 5") },
  "prevent-stealth": { dice: [5], then: holds(1, "preventStealth 5") },
  "prevent-mind": { dice: [5], then: holds(1, "preventMind 5") },
  "prevent-tampering": {
    dice: [5],
    choose: { matter: "the safe" },
    then: holds(1, "preventTampering 5 the safe"),
  },
  "prevent-sanity": { dice: [5], then: holds(1, "preventSanity 5") },
  "hold-ground": {
    combat: true,
    dice: [6],
    async play({ use, nextRound }) {
      await use("hold-ground", undefined, { amount: 2 });
      await nextRound();
    },
    then: holds(0, "holdGround 1", "preventHarm 3"),
  },
  hide: { dice: [5], then: holds(1, "hidden 5") },
  "point-out": {
    given: { Foe: bearing("hidden", 3) },
    dice: [5],
    on: "Foe",
    then: { Pal: { effects: ["pointedOut 5"] } },
  },
  inspiration: {
    dice: [2, 6],
    async play({ use }) {
      await use("inspiration");
      await use("prevent-stealth");
    },
    then: holds(2, "preventStealth 6"),
  },
  scout: { dice: [5, 2], on: "Foe", then: holds(0, "scouted") },
  predict: {
    given: { Foe: bearing("focus", 2, { secret: true }) },
    dice: [5, 2],
    on: "Foe",
    then: holds(1, "predicted focus"),
  },
};

const HEALING: Record<string, Row> = {
  rally: {
    given: { Hero: NO_ARMOR, Pal: NO_ARMOR, Foe: NO_ARMOR },
    then: { Hero: { armor: 1, energy: 4 }, Pal: { armor: 1 }, Foe: { armor: 0 } },
  },
  protect: {
    given: { Pal: NO_ARMOR },
    on: "Pal",
    choose: { amount: 2 },
    then: { Hero: { armor: 0, energy: 4 }, Pal: { armor: 2 } },
  },
  share: {
    given: { Pal: HURT },
    on: "Pal",
    choose: { stat: "life", amount: 3 },
    then: { Hero: { life: 7 }, Pal: { life: 5 } },
  },
  "energy-transfer": {
    given: { Pal: { energy: gauge(0, 5) } },
    dice: [5],
    on: "Pal",
    then: { Pal: { energy: 3 }, Hero: { energy: 4 } },
  },
  "quick-heal": {
    given: { Pal: HURT },
    dice: [[3, 4]],
    on: "Pal",
    then: { Pal: { life: 5 }, Hero: { energy: 4 } },
  },
  heal: {
    given: { Pal: { ...HURT, ...NO_ARMOR } },
    dice: [4],
    on: "Pal",
    choose: { "split.life": 3, "split.armor": 2 },
    then: { Pal: { life: 5, armor: 2 } },
  },
  "decline-heal": {
    given: { Hero: { ...ASKED, ...HURT }, Pal: { healer: true, ...bearing("sideEffect") } },
    combat: true,
    dice: [[3, 4]],
    async play({ other, answer }) {
      await other("Pal", "quick-heal", "Hero");
      await answer("Decline healing");
    },
    then: { Hero: { life: 2, energy: 4 }, Pal: { energy: 4 } },
  },
  "lasting-heal": {
    given: { Pal: HURT },
    combat: true,
    dice: [5],
    async play({ use, nextRound }) {
      await use("lasting-heal", "Pal");
      await nextRound();
    },
    then: { Pal: { life: 5, effects: ["lastingHealing 3"] } },
  },
  "careful-heal": { given: { Pal: HURT }, dice: [1, 1, 1, 1, 2], on: "Pal", then: { Pal: { life: 9 } } },
  "heal-attribute": {
    given: {
      Pal: { approaches: { force: 2 }, ...bearing("attributeDamage", 6, { stat: "force", ends: "never" }) },
    },
    dice: [3],
    on: "Pal",
    then: { Pal: { force: 6, effects: ["attributeDamage 2 force"] } },
  },
  "create-organ": {
    given: { Hero: { xp: 9 } },
    dice: d2(1, 2, 2),
    on: "Pal",
    choose: { organ: "lungs" },
    then: { Hero: { xp: 1, sanity: 5 }, Pal: { effects: ["createdOrgan lungs"] } },
  },
  transplant: {
    given: {
      Pal: { effects: ["createdOrgan", "missingOrgan"].map((kind) => ({ kind, with: { organ: "lungs" } })) },
    },
    dice: [7, ...d2(1, 2)],
    on: "Pal",
    choose: { organ: "lungs" },
    then: { Pal: { effects: [] }, Hero: { sanity: 7, effects: ["operated 24"] } },
  },
  revive: { given: { Pal: { life: gauge(-3) } }, on: "Pal", then: { Pal: { life: 1 } } },
  save: { dice: [3], on: "Pal", then: { ...holds(1, "saving"), Pal: { effects: ["saved"] } } },
  "killer-medic": {
    combat: true,
    dice: [5],
    async play({ use }) {
      await use("killer-medic");
      await use("energy-transfer", "Pal");
    },
    then: { Pal: { energy: 2 }, Hero: { energy: 3 } },
  },
  "two-faced-doctor": {
    given: { Foe: HURT, Pal: HURT },
    combat: true,
    dice: [5],
    async play({ use }) {
      await use("two-faced-doctor");
      await use("heal", "Foe", { targets: ["Foe", "Pal"], divert: 2 });
    },
    then: { Foe: { life: 6 }, Pal: { life: 4 } },
  },
  "side-effect": {
    given: { Pal: HURT },
    combat: true,
    dice: [[3, 4]],
    async play({ use }) {
      await use("side-effect");
      await use("quick-heal", "Pal");
    },
    then: { Pal: { life: 5, energy: 4 } },
  },
};

/** An action that takes two rounds, clicked or dropped on a column of the map. */
function twice(id: string, column?: number): Row["play"] {
  return async ({ use, player, nextRound }) => {
    const on = column === undefined ? undefined : await player.square(column, 2);
    await use(id, on);
    await nextRound();
    await use(id, on);
  };
}

const MOVEMENT: Record<string, Row> = {
  struggle: { given: { Hero: bearing("hindrance", 7) }, dice: [5], then: holds(0, "hindrance 2") },
  move: {
    play: async ({ use, player }) => use("move", await player.square(9, 2)),
    then: { Hero: { x: 900, y: 200 } },
  },
  "free-move": { given: { Pal: bearing("cover", 4) }, on: "Pal", then: holds(0, "sheltered") },
  travel: {
    play: async ({ use, player }) => use("travel", await player.square(12, 6)),
    then: { Hero: { x: 1200, y: 600 } },
  },
  "bonus-move": {
    combat: true,
    async play({ use, player, nextRound }) {
      await use("free-move", await player.square(6, 1));
      await nextRound();
      await use("free-move", await player.square(6, 1));
      await use("bonus-move");
    },
    then: { Hero: { x: 900, y: 100, actions: 1, effects: [] } },
  },
  float: { given: { Hero: gift("float") }, dice: [5], then: holds(1, "maneuver 5") },
  fly: {
    given: { Hero: gift("fly") },
    combat: true,
    dice: [5],
    play: twice("fly"),
    then: { Hero: { elevation: 8, energy: 4, effects: ["maneuver 5"] } },
  },
  "feather-fall": {
    given: { Hero: { ...gift("airControl"), ...bearing("fallSpeed", 2), token: { elevation: 80 } } },
    combat: true,
    then: holds(1, "fallSpeed 1"),
  },
  fall: {
    given: { Hero: { ...bearing("maneuver", 3), token: { elevation: 8 } } },
    combat: true,
    dice: [[3, 3]],
    async play({ use, nextRound }) {
      await use("cancel");
      await nextRound();
    },
    then: { Hero: { elevation: 0, armor: 0, life: 9, effects: [] } },
  },
  flee: { combat: true, dice: [5], then: holds(0, "escape 5") },
  chase: {
    given: { Foe: { ...bearing("escape", 5), token: { x: 1100 } } },
    combat: true,
    dice: [6],
    on: "Foe",
    then: { Hero: { x: 900 }, Foe: { effects: [] } },
  },
  "quick-teleport": {
    given: { Hero: gift("teleport") },
    on: "Pal",
    choose: { to: "1,0" },
    then: { Pal: { x: 900, effects: ["frozen"] } },
  },
  teleport: {
    given: { Hero: gift("teleport") },
    combat: true,
    play: twice("teleport", 10),
    then: { Hero: { x: 1000, y: 200, effects: [] } },
  },
  "far-teleport": {
    given: { Hero: { ...gift("teleport"), xp: 1 } },
    async play({ use, player }) {
      await use("build-station");
      await use("travel", await player.square(12, 6));
      await use("far-teleport");
    },
    then: { Hero: { x: 400, y: 600, effects: ["station"] } },
  },
  thaw: { given: { Pal: bearing("frozen") }, on: "Pal", then: { Pal: { effects: [] } } },
  "build-station": {
    given: { Hero: { ...gift("teleport"), xp: 3 } },
    then: { Hero: { xp: 2, effects: ["station"] } },
  },
};

const driving = (system = {}) => ({ Van: { occupants: [HERO], ...system } });
const AHEAD = { token: { x: 1100 } };

/** The van stands in the left zone, facing east. A drive lands, and the van coasts, as the round ends. */
const VEHICLE: Record<string, Row> = {
  board: { on: "Van", then: { Van: { occupants: [HERO] } } },
  alight: { given: driving(), then: { Van: { occupants: [] } } },
  "take-wheel": {
    given: { Van: { occupants: [seedId("Pal"), HERO] }, Pal: { slain: true } },
    on: "Van",
    then: { Van: { occupants: [HERO, seedId("Pal")] } },
  },
  drive: { given: driving(), then: { Van: { x: 1300, speed: 0 }, Hero: { x: 900 } } },
  accelerate: { given: driving(), dice: [3], then: { Van: { x: 1300, speed: 1 } } },
  brake: { given: driving({ speed: 5 }), dice: [3], then: { Van: { speed: 2 }, Hero: { energy: 4 } } },
  reverse: { given: driving({ token: { rotation: 90 } }), then: { Van: { x: 1300, rotation: 90 } } },
  turn: {
    given: driving(),
    play: async ({ use, player }) => use("turn", await player.square(5, 0)),
    then: { Van: { rotation: 180 } },
  },
  "drive-guard": { given: driving(), dice: [5], then: holds(0, "driveGuard 5") },
  inertia: {
    given: { ...driving({ speed: 1 }) },
    combat: true,
    play: ({ nextRound }) => nextRound(),
    then: { Van: { x: 1300, speed: 1 }, Hero: { x: 900 } },
  },
  collide: {
    given: { ...driving({ speed: 1 }), Hero: ASKED, Foe: { ...AHEAD, ...HURT } },
    combat: true,
    dice: [[4, 11]],
    async play({ nextRound, answer }) {
      await nextRound();
      await answer("Foe");
    },
    then: { Foe: { life: 0 }, Van: { armor: 9, speed: 1 } },
  },
  crush: {
    given: { ...driving({ speed: 2 }), Foe: AHEAD },
    dice: [
      [9, 11],
      [7, 11],
    ],
    play: ({ use }) => use("drive", "Foe"),
    then: { Foe: { life: -4 }, Van: { armor: 9 } },
  },
  crash: {
    given: { ...driving({ speed: 1 }), Foe: AHEAD },
    dice: [[5, 11]],
    play: ({ use }) => use("drive", "Foe"),
    then: { Foe: { life: 7 }, Van: { armor: 5, speed: 0 }, Hero: { life: 7 } },
  },
};

const ITEMS: Record<string, Row> = {
  hold: { given: { Hero: { items: [knife("pack")] } }, then: { Hero: { items: ["Knife hand"] } } },
  wear: {
    given: { Hero: { items: [item("Lid", "gear", { durability: 3 })] } },
    combat: true,
    dice: [6],
    async play({ use, other }) {
      await use("wear");
      await other("Pal", "attack", "Hero");
    },
    then: { Hero: { items: ["Lid worn"], armor: 0, life: 9 } },
  },
  stow: {
    given: TWO_WEAPONS,
    choose: { item: "Fork" },
    then: { Hero: { items: ["Fork pack", "Knife hand"] } },
  },
  drop: { given: { Hero: { items: [knife("hand")] } }, then: { Hero: { items: [] }, ground: ["Knife"] } },
  offer: {
    given: { Hero: { items: [knife("hand")] } },
    on: "Pal",
    then: { Hero: { items: ["Knife hand offered"] } },
  },
  take: {
    given: { Pal: { items: [knife("hand", { offeredTo: HERO })] } },
    then: { Hero: { items: ["Knife hand"] }, Pal: { items: [] } },
  },
  "pick-up": {
    ground: ["Knife", "Fork"],
    choose: { item: "Fork" },
    then: { Hero: { items: ["Fork hand"] }, ground: ["Knife"] },
  },
  disarm: {
    given: { Foe: { items: [knife("hand")] } },
    dice: [5, 2],
    on: "Foe",
    then: { Foe: { items: [] }, ground: ["Knife"] },
  },
  throw: {
    given: { Hero: { items: [knife("hand")] }, Foe: { token: { x: 900 } } },
    dice: [6],
    on: "Foe",
    then: { Foe: { life: 9 }, Hero: { energy: 4, items: [] }, ground: ["Knife"] },
  },
  catch: {
    given: { Hero: ASKED, Foe: { ...FOE_FIRST, items: [knife("hand")] } },
    combat: true,
    dice: [6, 4],
    async play({ other, answer }) {
      await other("Foe", "throw", "Pal");
      await answer("Catch");
    },
    then: { Hero: { items: ["Knife hand"], actions: 0 }, Foe: { items: [] }, Pal: { armor: 2 } },
  },
  redirect: {
    given: { Hero: { ...ASKED, items: [knife("hand")] }, Thug: { reaction: "catch" } },
    combat: true,
    dice: [6, 1],
    async play({ use, answer }) {
      await use("throw", "Foe");
      await answer("Hit the catcher");
    },
    then: { Thug: { life: 9 }, Foe: { armor: 2 }, ground: ["Knife"] },
  },
};

const HIDDEN = { Hero: bearing("hidden", 9, { secret: true }) };

const GENERAL: Record<string, Row> = {
  ambush: {
    given: HIDDEN,
    async play({ use, gm }) {
      await use("ambush", "Foe");
      await answer(gm, "Unwary");
      await use("attack", "Foe");
    },
    then: { Foe: { life: 4 }, Hero: { xp: 1, actions: 2, effects: ["initiative 1"] } },
  },
  // The player claims both conditions, and only the GM's word counts.
  "confirm-ambush": {
    given: HIDDEN,
    async play({ use, gm, player }) {
      await use("ambush", "Foe", { unwary: true, misplaced: true });
      await expectDocuments(player, holds(0, "hidden 9"));
      await recorded(player, () =>
        gm.report("Ambush").getByRole("button", { name: "Wrong about the zone", exact: true }).click(),
      );
    },
    then: { ...holds(0, "ambush 1", "hidden 9"), Foe: { effects: ["misled"] } },
  },
  check: { combat: true, dice: [8], choose: { difficulty: 5 }, then: { Hero: { xp: 1, actions: 1 } } },
  cancel: { given: { Hero: bearing("delayed", 2) }, then: holds(1) },
  "cite-ground": {
    given: { Hero: { xp: 1 } },
    aspects: [{ id: "field", name: "A bare field", tag: "openGround" }],
    then: { Hero: { xp: 0 }, Pal: { effects: ["openGround 1"] } },
  },
  "unlock-healing": { given: { Hero: { healer: false, xp: 21 } }, then: { Hero: { healer: true, xp: 1 } } },
  buy: { given: { Hero: { xp: 12 } }, choose: { stat: "sense" }, then: { Hero: { sense: 9, xp: 2 } } },
  rest: {
    given: { Hero: { ...HURT, awake: 20, weakness: 2 } },
    then: { Hero: { life: 10, awake: 0, weakness: 0 } },
  },
};

/** Every row of the catalogue by id, a chapter at a time. */
export const ROWS: Record<string, Row> = {
  ...DAMAGE,
  ...VARIATION,
  ...BOOST,
  ...HINDRANCE,
  ...DEFENCE,
  ...PREPARATION,
  ...HEALING,
  ...MOVEMENT,
  ...VEHICLE,
  ...ITEMS,
  ...GENERAL,
};
