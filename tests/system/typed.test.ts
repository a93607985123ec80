import { describe, expect, test } from "vitest";
import { searchIndex } from "../../scripts/search-index.ts";
import { Misreading, parseAct, type Field, type Values } from "../../src/foundry/api/parse.ts";
import { nearest, readingsOf, search } from "../../src/foundry/hand/matching.ts";

const index = searchIndex();
const readings = readingsOf(index);
const named = (...names: string[]) => ({ label: names[1] ?? names[0], names });

describe("search", () => {
  const cards = Object.entries(index.names).flatMap(([key, names]) => {
    const id = /^Action\.(.*)\.name$/.exec(key)?.[1];
    return id ? { id, names } : [];
  });
  const own = ["绿色重锤", "Épée de cœur", "龍之擊", "AK-47", "ソーダ砲"].map((id) => ({ id, names: [id] }));
  const find = (query: string) => search(query, [...cards, ...own], readings).map(({ id }) => id);

  test.each([
    "attack",
    "ATT",
    "攻击",
    "攻撃",
    "attaque",
    "gongji",
    "gong ji",
    "ｇｏｎｇｊｉ",
    "gongj",
    "攻ji",
  ])("%s finds the attack first", (query) => expect(find(query)[0]).toBe("attack"));

  test.each([
    ["gj", "attack"],
    ["lvse", "绿色重锤"],
    ["luse", "绿色重锤"],
    ["zhongchui", "绿色重锤"],
    ["chongchui", "绿色重锤"],
    ["lszc", "绿色重锤"],
    ["epee de coeur", "Épée de cœur"],
    ["longzhiji", "龍之擊"],
    ["ａｋ４７", "AK-47"],
    ["そーだ", "ソーダ砲"],
  ])("%s finds %s", (query, id) => expect(find(query)).toContain(id));

  test("what fits nothing finds nothing", () => {
    for (const query of ["qqqq", "", " . ", "z".repeat(60)]) expect(find(query)).toEqual([]);
  });

  test.each(["atack", "attakc", "gongji", "攻去"])("%s is near to the attack", (word) => {
    expect(
      nearest(word, cards, readings)
        .slice(0, 6)
        .map(({ id }) => id),
    ).toContain("attack");
  });
});

describe("/act", () => {
  const card = (names: string[], ...traits: string[][]) => ({
    ...named(...names),
    action: names[0],
    traits: traits.map((trait) => named(...trait)),
  });
  const field = (kind: Field["kind"], names: string[], ...choices: string[][]): Field => ({
    ...named(...names),
    name: names[0],
    kind,
    choices: choices.map((choice) => ({ ...named(...choice), value: choice[0], chosen: false })),
  });
  const playables = [
    card(["attack", "Attack", "攻击"]),
    card(["attack-all", "Attack all"]),
    card(["check", "Check"]),
    { ...card(["shoot", "Shoot", "Cork Gun"], ["Cork Gun"], ["SA"]), label: "single" },
    { ...card(["shoot", "Shoot", "Cork Gun"], ["Cork Gun"], ["BF", "Burst fire"]), label: "burst" },
    card(["rush", "Rush", "Charge", "Élan"]),
    card(["charge", "Power up", "Elan"]),
  ];
  const people = ["Goblin", "Goblin King", "哥布林", "Rat 1", "Rat 2", "Imp #2", "Twin", "Twin", "Orc 1"];
  const targets = people.map((name) => named(name));
  const fields = ({ action }: { action: string }, _targets: unknown, { riders }: Values) =>
    action === "check"
      ? [field("number", ["difficulty", "Difficulty", "难度"]), field("text", ["matter"])]
      : [
          field("pills", ["approach"], ["force", "Force d8", "强力"], ["quick", "Quick d6"]),
          field("many", ["riders"], ["all-out", "All out"], ["lasting", "Lasting"]),
          field("flag", ["secret"]),
          field("flag", ["force"]),
          field("number", ["mod"]),
          ...(String(riders).includes("lasting") ? [field("number", ["amount"])] : []),
        ];
  const read = (line: string, vocabulary = { playables, targets, fields }) => {
    try {
      const command = parseAct(line, vocabulary);
      return [command.playable.label, command.targets.map(({ label }) => label), command.values];
    } catch (error) {
      if (!(error instanceof Misreading)) throw error;
      return `${error.fault} ${error.word}`.trim();
    }
  };

  test.each([
    ["attack force @Goblin", ["Attack", ["Goblin"], { approach: "force" }]],
    ["攻击 强力 @哥布林", ["Attack", ["哥布林"], { approach: "force" }]],
    ["攻击强力＠哥布林", ["Attack", ["哥布林"], { approach: "force" }]],
    ["ＡＴＴＡＣＫ　ｍｏｄ＝－２０", ["Attack", [], { mod: -20 }]],
    [
      "attack @goblin king quick, @Rat 2 @ Rat 2",
      ["Attack", ["Goblin King", "Rat 2"], { approach: "quick" }],
    ],
    ["@Imp #2 attack", ["Attack", ["Imp #2"], {}]],
    ["attack @goblin k", ["Attack", ["Goblin King"], {}]],
    ["attack @orc secret", ["Attack", ["Orc 1"], { secret: true }]],
    ["attack all", ["Attack all", [], {}]],
    ["attack lasting, all out", ["Attack", [], { riders: ["lasting", "all-out"] }]],
    ["attack 3 lasting all out -10", ["Attack", [], { amount: 3, riders: ["lasting", "all-out"], mod: -10 }]],
    ["attack lasting @Rat 1 2", ["Attack", ["Rat 1"], { riders: ["lasting"], amount: 2 }]],
    [
      "attack approach: quick force=yes secret=0",
      ["Attack", [], { approach: "quick", force: true, secret: false }],
    ],
    ["check 难度５ # the door, @home", ["Check", [], { difficulty: 5, matter: "the door, @home" }]],
    ['check matter="a b" 7', ["Check", [], { difficulty: 7, matter: "a b" }]],
    ["cork gun", ["single", [], {}]],
    ["cork gun burst fire @Goblin", ["burst", ["Goblin"], {}]],
    ["shoot bf cork gun", ["burst", [], {}]],
    ["charge", ["Power up", [], {}]],
    ["", "Usage"],
    ["atack", "Action atack"],
    ["attacks", "Action attacks"],
    ["elan", "Ambiguous elan"],
    ["attack forse", "Word forse"],
    ["attack approach=loud", "Value approach=loud"],
    ["attack mod=x", "Value mod=x"],
    ["attack 3", "Amount 3"],
    ["attack @Ghost", "Target Ghost"],
    ["attack @", "Target"],
    ["attack lasting @Orc 2", "Target Orc 2"],
    ["attack @Rat", "Ambiguous Rat"],
    ["attack @Twin", "Twins Twin"],
    ["attack " + "x".repeat(500), "TooLong 500"],
  ])("%s", (line, expected) => expect(read(line)).toEqual(expected));

  test("a mark picks one of two namesakes, and an awaited answer goes before a card", () => {
    const twin = { ...named("Twin"), marked: true };
    const answer = { ...card(["react", "React", "check"]), urgent: true };
    const vocabulary = { playables: [...playables, answer], targets: [...targets, twin], fields };
    expect(parseAct("attack @twin", vocabulary).targets[0]).toBe(twin);
    expect(parseAct("check", vocabulary).playable).toBe(answer);
  });
});
