import { subtypeOf } from "../../src/rulesets/shared/book.ts";
import type { Data } from "../../table/common/data.ts";
import { fight, foe, hexScene, hexToken, item, token, type WorldSeed } from "../../table/world/index.ts";
import { begin, dice, handOf, openSheet, turnTo } from "../support/books.ts";
import { dialog, nextRound, type Choices } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

// These play in Chinese, where a word in Latin letters that is nobody's name is a text that was not translated.

/** A card, where it is dropped, and what its dialog is given. Or else whose hand is next, or a command of the test. */
type Row =
  [card: string, target?: string | [number, number], choices?: Choices] | `as ${string}` | "fight" | "round";

interface Script {
  generation: 13 | 14;
  /** The first is the hero. They stand side by side. */
  cast: [name: string, kind: string, system?: Data, items?: [kind: string, system: Data][]][];
  face: [face: number, size: number];
  rows: Row[];
}

const SCRIPTS: Record<string, Script> = {
  phases: {
    generation: 14,
    face: [12, 100],
    cast: [
      ["A", "character", { init: 200, prone: true, moxieMax: 2 }, [["weapon", { stowed: true }]]],
      ["V", "vehicle", { dur: 200 }],
      ["B", "character", { damage: { value: 31 }, wounds: 1 }],
      ["C", "bot", { dur: 200 }],
    ],
    rows: [
      ["stand"],
      ["draw"],
      ["check", undefined, { stat: "guns" }],
      ["check", undefined, { target: 40 }],
      ["first-aid", "B"],
      ["take-cover"],
      ["aim"],
      ["full-defense"],
      ["refill-moxie", "A"],
      ["board", "V"],
      ["alight"],
      ["move", [2, 2]],
      ["drive", "V"],
      ["crash", "V"],
      ["apply-damage", "C", { amount: 3 }],
      ["apply-stress", "C", { amount: 9 }],
      "fight",
      ["ambush", "A"],
      ["go-first"],
      ["hold"],
      ["cut-in"],
      ["attack", "C"],
      "round",
      ["reload"],
      "round",
      ["sprint"],
      "as C",
      ["ram", "V", { override: true }],
    ],
  },
  hex: {
    generation: 13,
    face: [20, 100],
    cast: [
      [
        "A",
        "character",
        { dex: 90, actives: 9, prone: true, hp: { value: 5 } },
        [["weapon", { capacity: 2, range: "近接", target: "1体" }]],
      ],
      ["B", "character", { reaction: "none" }],
      ["V", "vehicle"],
    ],
    rows: [
      ["check", undefined, { chance: 40 }],
      "fight",
      ["stand-up"],
      ["free"],
      ["reload"],
      ["alert"],
      ["use-item"],
      ["use-skill", undefined, { stat: "str" }],
      ["first-aid", "A"],
      ["attack", "B"],
      ["manoeuvre", "B"],
      "round",
      ["move", [2, 1]],
      "round",
      ["chase", "B"],
      ["escape"],
    ],
  },
  passes: {
    generation: 13,
    face: [5, 6],
    cast: [
      [
        "A",
        "character",
        {
          ...{
            rea: 30,
            edge: 5,
            magic: 9,
            karma: 2,
            prone: true,
            nausea: 5,
            stopped: ["edit"],
            response: 40,
          },
          ...{ skills: { hacking: 6 }, programs: { exploit: 6, edit: 1 } },
        },
        [
          ["weapon", { modes: ["SS", "FA"] }],
          ["spell", { force: 1 }],
        ],
      ],
      ["B", "character", { bod: 30 }],
      ["N", "node"],
      ["S", "spirit"],
      ["V", "vehicle"],
      ["I", "ic"],
    ],
    rows: [
      ["recover"],
      ["stand"],
      ["start-program"],
      ["move", [2, 2]],
      ["check", undefined, { pool: 4 }],
      ["check", undefined, { stat: "敏捷" }],
      ["set-skill", undefined, { skill: "潜水", value: 3 }],
      ["sell-karma", undefined, { points: 1 }],
      ["buy-karma", undefined, { points: 1 }],
      ["summon", "S"],
      ["bind", "S"],
      ["call-service", "S"],
      ["change-node", "N"],
      ["enter", "N"],
      ["scrub", "N"],
      ["command", "N"],
      ["spoof-order", "N"],
      ["new-exploit", "N"],
      ["leave-node", "N"],
      ["set-detection", "N", { hacker: "A", value: 2 }],
      ["node-roll", "N", { hacker: "A" }],
      ["confirm-research", "N", { hacker: "A" }],
      "fight",
      ["buy-pass"],
      ["buy-dodging"],
      ["edge-pass"],
      ["go-first"],
      ["delay"],
      ["act-now"],
      ["aim"],
      ["attack", "B"],
      "round",
      ["reload"],
      "round",
      ["suppress", [0, 2]],
      "round",
      ["cast", "B"],
      "round",
      ["full-defense"],
    ],
  },
};

function worldOf(ruleset: string, { cast }: Script): WorldSeed {
  const actors = cast.map(([name, kind, system, items = []]) =>
    foe(name, {
      type: subtypeOf(ruleset, kind),
      bars: [],
      system,
      items: items.map(([kind, system], i) => item(`物${i}`, subtypeOf(ruleset, kind), system)),
    }),
  );
  const place = ruleset === "hex" ? hexToken : token;
  const tokens = actors.map((actor, i) =>
    place(actor, 2 + i, 3, { disposition: i < 2 && ruleset === "phases" ? 1 : i ? -1 : 1 }),
  );
  const scene = ruleset === "hex" ? hexScene() : {};
  return fight(actors, tokens, { settings: { "soda6.ruleset": ruleset }, scene });
}

/** Every word of our own interface that looks like an id, a key or a placeholder. */
function untranslated(tab: Tab): Promise<string[]> {
  return tab.page.evaluate(() =>
    [...document.querySelectorAll(".soda6, #notifications")].flatMap((root) => {
      const copy = root.cloneNode(true) as HTMLElement;
      // The credit names its sources, and the frame is Foundry's.
      for (const part of copy.querySelectorAll(".soda6-book > small, .window-header")) part.remove();
      const hidden = [...copy.querySelectorAll<HTMLElement>("*")].flatMap((part) => [
        part.ariaLabel,
        part.dataset.tooltipText,
        part.getAttribute("placeholder"),
        ...[...part.childNodes].map((node) => node.nodeValue),
      ]);
      return hidden.join(" ").match(/SODA6\S*|TYPES\S*|\{\w+\}|\bNaN\b|\b[a-z][a-zA-Z-]{2,}\b/g) ?? [];
    }),
  );
}

for (const [ruleset, script] of Object.entries(SCRIPTS)) {
  const { actions, play } = handOf(ruleset);
  const names = script.cast.map(([name]) => name);

  test(`every action of ${ruleset} is played from its card`, async ({ open }) => {
    const played = script.rows.flatMap((row) => (typeof row === "string" ? [] : row[0]));
    expect(new Set(played)).toEqual(new Set(Object.keys(actions).filter((id) => !actions[id]?.answers)));
    const table = await open(script.generation, worldOf(ruleset, script));
    const gm = await table.join("Gamemaster", "cn");
    await dice(gm, script.face);
    await gm.select("A");
    for (const row of script.rows) {
      await test.step(JSON.stringify(row), async () => {
        if (row === "fight") await begin(gm, ...names.slice(0, ruleset === "phases" ? 4 : 2));
        else if (row === "round") await nextRound(gm);
        else if (typeof row === "string") await gm.select(row.slice(3));
        else {
          const [card, target, choices] = row;
          await play(gm, card, Array.isArray(target) ? await gm.square(...target) : target, choices);
        }
      });
    }
    expect(await untranslated(gm)).toEqual([]);
  });

  test(`every card and dialog of ${ruleset} goes ahead or says why not, in the user's language`, async ({
    open,
  }) => {
    const table = await open(script.generation === 13 ? 14 : 13, worldOf(ruleset, script));
    const gm = await table.join("Gamemaster", "cn", { canvas: false });
    await dice(gm, script.face);
    const strays = new Set<string>();
    const look = async () => (await untranslated(gm)).forEach((word) => strays.add(word));
    const answers = gm.page.locator(".soda6-report, #notifications > *");
    for (const name of names) {
      await openSheet(gm, name);
      await look();
      await gm.page.keyboard.press("Escape");
    }
    await gm.page.evaluate(() => game.user.update({ character: game.actors.getName("A").id }));
    await gm.holds("A");
    const pages = await gm.page
      .locator("#soda6-hand [data-page]")
      .evaluateAll((links) => links.map((link) => link.dataset.page ?? ""));
    for (const page of pages.slice(1)) {
      await turnTo(gm, page);
      const cards = gm.page.locator("#soda6-hand .soda6-play");
      for (let place = (await cards.count()) - 1; place >= 0; place--) {
        await gm.page.evaluate(() => document.getElementById("notifications")?.replaceChildren());
        const before = await answers.count();
        await gm.click(cards.nth(place), true);
        await dialog(gm).waitFor();
        await look();
        await dialog(gm).locator("[type=submit]").click();
        await expect.poll(() => answers.count(), { intervals: [20] }).toBeGreaterThan(before);
        await look();
        await gm.page.keyboard.press("Escape");
        await dialog(gm).waitFor({ state: "detached" });
      }
    }
    expect([...strays]).toEqual([]);
  });
}
