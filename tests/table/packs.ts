import fs from "node:fs/promises";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";

export const ROPE = "rope000000000000";
export const RAT = "rat0000000000000";
export const TOOTH = "tooth00000000000";
const TALE = "tale000000000000";
const SWORD = "sword00000000000";

const PACKS = [
  {
    declared: { name: "kit", label: "Kit", type: "Item" },
    entries: [
      { _key: `!items!${ROPE}`, _id: ROPE, name: "<b>Rope</b>", type: "gear", system: { length: 10 } },
      { _key: `!items!${SWORD}`, _id: SWORD, name: "Sword", type: "weapon" },
    ],
  },
  {
    declared: { name: "foes", label: "Foes", type: "Actor", ownership: { ASSISTANT: "OWNER" } },
    entries: [
      {
        _key: `!actors!${RAT}`,
        _id: RAT,
        name: "Rat",
        type: "character",
        items: [{ _key: `!actors.items!${RAT}.${TOOTH}`, _id: TOOTH, name: "Tooth", type: "weapon" }],
      },
    ],
  },
  {
    declared: { name: "tales", label: "Tales", type: "Adventure", ownership: { ASSISTANT: "OWNER" } },
    entries: [
      {
        _key: `!adventures!${TALE}`,
        _id: TALE,
        name: "Cellar",
        folders: [{ _id: TALE, name: "Pests", type: "Actor" }],
        actors: [
          {
            _id: RAT,
            name: "Cellar Rat",
            type: "character",
            folder: TALE,
            items: [{ _id: TOOTH, name: "Tooth", type: "weapon" }],
          },
        ],
        journal: [
          {
            _id: TALE,
            name: "Rules",
            pages: [
              {
                _id: TALE,
                name: "Bites",
                text: { content: `<p>@UUID[Actor.${RAT}] says [[/shout hi]] [[2]]</p>` },
              },
            ],
          },
        ],
        macros: [{ _id: TALE, name: "Squeak", command: "Squeak" }],
      },
    ],
  },
];

/** Compiles the packs into a copy of the tiny system, and declares them. Players may see only the first. */
export async function addPacks(systemDir: string): Promise<void> {
  for (const { declared, entries } of PACKS) {
    const sources = path.join(systemDir, "sources", declared.name);
    await fs.mkdir(sources, { recursive: true });
    for (const entry of entries)
      await fs.writeFile(path.join(sources, `${entry._id}.json`), JSON.stringify(entry));
    await compilePack(sources, path.join(systemDir, "packs", declared.name));
  }
  const file = path.join(systemDir, "system.json");
  const packs = PACKS.map(({ declared }) => ({ ...declared, path: `packs/${declared.name}` }));
  await fs.writeFile(file, JSON.stringify({ ...JSON.parse(await fs.readFile(file, "utf8")), packs }));
}
