import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { ENGLISH, LANGUAGES } from "../../src/cli/languages.ts";
import { ScenarioSchema } from "../../src/engine/scenario/format.ts";
import { kindsOf } from "../../src/rulesets/import/fields.ts";
import { Glossary, labelIn } from "../../src/rulesets/import/glossary.ts";
import { readPaste } from "../../src/rulesets/import/read.ts";
import { scenarioActors } from "../../src/rulesets/import/scenario-actors.ts";
import { CASE_RUNNERS } from "../../src/rulesets/vocabularies.ts";
import { CCFOLIA } from "../support/pastes.ts";

const RULESETS = [...CASE_RUNNERS.keys()];
const read = (text: string, ruleset = "soda6") => readPaste(text, new Glossary(ruleset, LANGUAGES));
const complaints = (text: string, ruleset?: string) =>
  read(text, ruleset).problems.map((problem) => ENGLISH(`SODA6.Import.Problem.${problem.fault}`, problem));

/** Also checks that a scenario takes them. */
function actors(text: string, ruleset = "soda6") {
  expect(complaints(text, ruleset)).toEqual([]);
  const list = scenarioActors(read(text, ruleset).characters);
  const cases = [{ name: "", combat: false, actors: list, steps: [] }];
  const [scenario] = v.parse(ScenarioSchema, { format: 1, ruleset, cases }).cases;
  expect(CASE_RUNNERS.get(ruleset)?.(scenario)).toEqual([]);
  return list;
}

const ANN = { approaches: { force: 8, quick: 6 }, life: 12 };

describe("a dice bot's line", () => {
  it.each([
    ".st 强力8 快速6 生命12",
    "。st强力８快速６生命１２",
    "．ＳＴ　强力：８，快速＝ｄ６；生命：１２",
    ".st force=d8 quick: D6 life 12",
    ".st forced8quick1d6hp12",
    ".st Force d8,Quick d6,Hit points 12",
    ".st 力量8敏捷6体力12",
    ".st 剛力8 迅速6 生命力12",
    ".st force 8 vivacite 6 VIE 12",
    "强力8 快速6 生命12",
    "force 8 quick 6 life 12",
    "\ufeff\r\n.st 力量8str8快速6生命12\r\n",
  ])("reads %j", (text) => expect(actors(text)).toEqual([{ id: "character 1", ...ANN }]));

  it.each([
    ["小明-", "小明"],
    ["Jean-Luc-", "Jean-Luc"],
    ["Ann Lee - ", "Ann Lee"],
    ["哥布林２--", "哥布林２"],
    ["R2-D2-", "R2-D2"],
    ["Forceful-", "Forceful"],
    ["<img onerror>-", "<img onerror>"],
    ["哥布林 ", "哥布林"],
    ['name="Ann Lee" ', "Ann Lee"],
    ["名字:小明 ", "小明"],
    ["名字-", "名字"],
  ])("takes a name from %j", (lead, id) => {
    expect(actors(`.st ${lead}强力8 快速6 生命12`)).toEqual([{ id, ...ANN }]);
  });

  it("makes a character of each line, and tells namesakes apart", () => {
    const text = "Tonight\n.st A-hp1\n\n.st A-hp2\n.st A 2-hp3";
    expect(actors(text).map(({ id, life }) => [id, life])).toEqual([
      ["A", 1],
      ["A 3", 2],
      ["A 2", 3],
    ]);
    expect(read(text).skipped).toEqual(["Tonight"]);
  });

  it("keeps what it does not know", () => {
    const text = ".st 幸运50 强力8 职业:医生 很帅 快速6 生命7/12 先攻-1";
    expect(actors(text)[0]).toEqual({
      id: "character 1",
      ...ANN,
      ...{ life: 7, maxLife: 12, initiative: -1, notes: "幸运: 50\n职业: 医生\n很帅" },
    });
    expect(read(text).characters[0].unknown).toEqual(["幸运", "职业", "很帅"]);
  });

  it.each([
    [".st 强力abc 快速6", "强力 needs a whole number, not “abc”"],
    [".st 强力八快速6", "强力 needs a whole number, not “八”"],
    [".st 快速6 强力很高", "强力 needs a whole number, not “很高”"],
    [".st force high luck 6", "force needs a whole number"],
    [".st force=high", "force needs a whole number, not “high”"],
    [".st Ann-force high", "force needs a whole number, not “high”"],
    [".st 强力8.5", "not “8.5”"],
    [".st 强力2d6", "not “2d6”"],
    [".st 强力1O 快速6", "强力 needs"],
    [".st 强力8 6", "not “8 6”"],
    [".st 生命d8", "生命 needs"],
    [".st 强力 快速6", "强力 has no value"],
    [".st 强力:-2", "强力 cannot be below 0"],
    [".st hp-1", "hp-1 is a change"],
    [".st 强力8 力量6", "力量 is given twice"],
    [".st 强力99999999999", "强力 needs"],
    [".st 8 6 6", "no field name"],
    [".st show", "not followed by a field"],
  ])("refuses %j", (line, text) => {
    expect(complaints(`\n${line}`)).toEqual([expect.stringMatching(/^Row 2: /)]);
    expect(complaints(line)[0]).toContain(text);
  });
});

describe("rows", () => {
  it.each([
    "name\tforce\tquick\tlife\nAnn\t8\t6\t12",
    "\ufeff名字,强力,快速,生命\r\nAnn,d8,Ｄ６,12.0\r\n",
    "Our party;;;\n;;;\nNom;Force;Vivacité;Vie\n\nAnn;8;6;12,0\n;;;",
    'sep=,\n"名前", "剛力", "迅速", "生命力",,\n"Ann", 8, 6, 12,,',
    "Life (HP),armor,NAME,Quick,Force\n12,,Ann,6,8\nLife (HP),armor,NAME,Quick,Force",
    "name  force quick life\nAnn   8     6     12",
    "```csv\nname,force,quick,life\nAnn,8,6,1.2E+01\nTotal,8,6,12\n```",
    "name,Ann\nforce,8\nquick,6\nlife,12",
  ])("reads %j", (text) => expect(actors(text)).toEqual([{ id: "Ann", ...ANN }]));

  it("reads flags, lists, kinds and notes", () => {
    const text =
      'id,name,kind,healer,aspects,armor,Job,notes\n7,"Lee, Ann",,是,"fly, Brave",,Nurse,"a\nb"\n,Van,Vehicle,,,12';
    expect(actors(text)).toEqual([
      { id: "Lee, Ann", healer: true, aspects: ["fly", "Brave"], notes: "id: 7\nJob: Nurse\na\nb" },
      { id: "Van", kind: "vehicle", armor: 12 },
    ]);
  });

  it("names the row and field of each bad value", () => {
    expect(complaints("Party\n\nname,force,life\nAnn,lots,3\nBo,4,#N/A")).toEqual([
      "Row 4: force needs a whole number, not “lots”.",
      "Row 5: life needs a whole number, not “#N/A”.",
    ]);
  });

  it.each([
    ["", "No character found"],
    ["Dear diary, it is day 3.", "No character found"],
    ["a,b\n1,2", "No character found"],
    ["name,force", "no character under it"],
    ["name,force\nLee, Ann,8", "Row 2 has more cells"],
    ['name,force\n"Ann,8\nBo,6', "never closed"],
    ['name,xp\nAnn,"1,000"', "not “1,000”"],
    [`name,force\n${"A,8\n".repeat(1001)}`, "more than 1000 characters"],
    [" ".repeat(1_000_001), "longer than 1000000"],
    [CCFOLIA, "only for Hex"],
  ])("refuses input %#", (text, message) =>
    expect(complaints(text)).toEqual([expect.stringContaining(message)]),
  );
});

describe("the books", () => {
  it("reads a bot's export for hex, with new skills", () => {
    const text =
      ".st 哈维-力量50str50敏捷60dex60幸运45运气45san55mp11hp12体力12闪避30斗殴40驾驶1汽车驾驶20侦查65 &DB=+1D4 体格:-1 护甲:无";
    expect(actors(text, "hex")).toEqual([
      {
        ...{ id: "哈维", str: 50, dex: 60, luck: 45, hp: 12, damageBonus: "1d4", build: -1, armor: 0 },
        skills: { dodge: 30, brawl: 40, drive: 1, 汽车驾驶: 20, 侦查: 65 },
        notes: "san: 55\nmp: 11",
      },
    ]);
  });

  it("reads phases and passes", () => {
    expect(
      actors(".st Kai-COG20 speed2 sword40 Energy Weapons 55 armor 8/6 moxie 1/3 cover:minor", "phases"),
    ).toEqual([
      {
        ...{ id: "Kai", cog: 20, speed: 2, moxie: 1, moxieMax: 3, cover: "minor" },
        skills: { sword: 40, "Energy Weapons": 55 },
        armor: { kinetic: 8, energy: 6 },
      },
    ]);
    expect(
      actors("name;kind;Force;枪械;Exploit;护甲;Metatype\nKai;;5;4;2;6;Elf\nGust;spirit;4", "passes"),
    ).toEqual([
      {
        ...{ id: "Kai", str: 5, skills: { firearms: 4 }, programs: { exploit: 2 }, notes: "Metatype: Elf" },
        armor: { ballistic: 6, impact: 6 },
      },
      { id: "Gust", kind: "spirit", force: 4 },
    ]);
  });

  it.each(RULESETS)("knows each number of a %s character by its label in every language", (ruleset) => {
    const glossary = new Glossary(ruleset, LANGUAGES);
    for (const { path } of kindsOf(ruleset).character.filter(
      ({ type }) => type === "number" || type === "die",
    ))
      for (const label of [path, ...LANGUAGES.map((language) => labelIn(language, ruleset, path))])
        for (const text of [`name\t${label}\nAnn\t3`, `.st Ann-${label}3`]) {
          const [character] = readPaste(text, glossary).characters;
          expect([text, character?.name, character?.values]).toEqual([text, "Ann", new Map([[path, 3]])]);
        }
  });

  it("reads CCFOLIA's JSON", () => {
    const piece = {
      ...{
        id: "佐藤 花",
        hp: 9,
        maxHp: 13,
        luck: 55,
        str: 45,
        dex: 70,
        damageBonus: "1d4",
        build: 1,
        mov: 8,
      },
      skills: { 聞き耳: 40, dodge: 35, brawl: 50, 目星: 65 },
      notes: "MP: 12/12\nSAN: 60/99\n記者\nCC<=(70/2) 【回避・困難】",
    };
    expect(actors(CCFOLIA, "hex")).toEqual([piece]);
    expect(actors(`${CCFOLIA}\n${CCFOLIA}`, "hex")).toEqual([piece, { ...piece, id: "佐藤 花 2" }]);
  });

  it("turns a characteristic that is rolled times five into its percentage", () => {
    const data = { name: "A", params: [{ label: "STR", value: "12" }], commands: "CCB<={STR}*5 【STR × 5】" };
    expect(actors(JSON.stringify({ kind: "character", data }), "hex")).toEqual([{ id: "A", str: 60 }]);
  });

  it.each([
    [CCFOLIA.slice(0, -1), "not valid JSON"],
    ['{"kind":"scene"}', "“kind” is missing or wrong"],
    [CCFOLIA.replace('"45"', '"強い"'), "STR needs a whole number"],
    [CCFOLIA.replace("<=65", "<=6x"), "目星 needs a whole number"],
  ])("refuses JSON %#", (text, message) =>
    expect(complaints(text, "hex")).toEqual([expect.stringContaining(message)]),
  );
});
