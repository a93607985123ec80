import { starterId, type SceneSketch } from "../../src/foundry/adventure/sketch.ts";
import { artPath, FORMAT, SYSTEM } from "../../src/foundry/system.ts";
import { BOOKS } from "../../src/rulesets/books.ts";
import { subtypeOf } from "../../src/rulesets/shared/book.ts";
import { castOf, gearOf, SCENE_ASPECTS, type Build, type Member, type Thing } from "./cast.ts";
import { paragraphs, stableId, STATS, textPage, type Entry, type Words } from "./entries.ts";
import { creditOf } from "./rules-journal.ts";

// Foundry's constants, which a build does not have.
const OWNERSHIP = { none: 0, observer: 2, owner: 3 };
const SHOWN = { toOwner: 40, always: 50 };
const GRID = { squares: 1, hexes: 2 };

/** The car is neutral, so that it takes no side until somebody drives it. Its picture turns with it. */
const TOKENS: Record<Member["role"], object> = {
  hero: { actorLink: true, disposition: 1, displayBars: SHOWN.always, lockRotation: true },
  foe: { actorLink: false, disposition: -1, displayBars: SHOWN.toOwner, lockRotation: true },
  car: { actorLink: true, disposition: 0, displayBars: SHOWN.always, lockRotation: false, rotation: 90 },
};

/** Ids are the same in every language, so importing a second one translates the first. */
function adventureOf(ruleset: string, words: Words, sort: number): Entry {
  const idOf = (seed: string): string => stableId(`starter ${ruleset} ${seed}`);
  const nameOf = (id: string): string => words(`Starter.Name.${id}`);
  const skills = { throwing: nameOf("throwing"), blades: nameOf("blades") };
  const gear = gearOf(skills);
  const title = `${words("Starter.Title")} · ${words(`${ruleset}.Name`)}`;

  function document(id: string, { kind, system }: Build, usual: string, art = `starter/${id}`): object {
    return {
      _id: idOf(id),
      name: nameOf(id),
      type: ruleset === SYSTEM ? (kind ?? usual) : subtypeOf(ruleset, kind ?? usual),
      img: artPath(art),
      system: { format: FORMAT, ...system },
      effects: [],
      _stats: STATS,
    };
  }

  function item(id: string, thing: Thing | undefined, more?: object): object {
    const build = thing?.builds[ruleset];
    if (!build) throw new Error(`The starter adventure has no ${id} for ${ruleset}`);
    return document(id, { ...build, system: { ...build.system, ...more } }, "weapon", thing.art);
  }

  const cast = Object.entries(castOf(skills)).flatMap(([id, member]) => {
    const build = member.builds[ruleset];
    return build ? { id, ...member, build } : [];
  });
  // Each actor gets its type's token bars as it is created.
  const actors = cast.map(({ id, role, build }, place) => ({
    ...document(id, build, "character"),
    items: (build.carries ?? []).map((held, order) => ({ ...item(held, gear[held]), sort: order })),
    prototypeToken: {
      name: nameOf(id),
      texture: { src: artPath(`starter/${id}`) },
      displayName: SHOWN.always,
      ...TOKENS[role],
    },
    ownership: { default: role === "foe" ? OWNERSHIP.none : OWNERSHIP.owner },
    sort: place,
  }));
  const items = Object.entries(gear).flatMap(([id, thing]) =>
    thing.spare && thing.builds[ruleset] ? item(id, thing, ruleset === SYSTEM ? { place: "pack" } : {}) : [],
  );

  const page = (key: string, order: number, ...more: string[]): object =>
    textPage(key, words(`Starter.${key}.name`), paragraphs(words(`Starter.${key}.text`), ...more), order);
  const journal = {
    _id: idOf("journal"),
    name: title,
    pages: [
      page("Story", 0),
      { ...page("Running", 1, creditOf(ruleset, words)), ownership: { default: OWNERSHIP.none } },
    ],
    ownership: { default: OWNERSHIP.observer },
    _stats: STATS,
  };

  const hexes = BOOKS.some(({ rules, map }) => rules.id === ruleset && map === "hex");
  const aspects = SCENE_ASPECTS.map((id) => ({ id: idOf(id), name: nameOf(id), tag: "" }));
  const scene: SceneSketch = {
    id: idOf("scene"),
    background: artPath("starter/yard"),
    fields: {
      name: words("Starter.Scene"),
      width: 1600,
      height: 800,
      padding: 0,
      grid: {
        type: hexes ? GRID.hexes : GRID.squares,
        size: 100,
        distance: 1,
        units: "m",
        alpha: hexes ? 0.35 : 0.12,
      },
      tokenVision: false,
      journal: journal._id,
      flags: ruleset === SYSTEM ? { [SYSTEM]: { zoneSquares: 8, aspects } } : {},
    },
    tokens: cast.flatMap(({ id, places }) =>
      places.map(([j, i], count) => ({
        actor: idOf(id),
        name: places.length > 1 ? `${nameOf(id)} ${count + 1}` : nameOf(id),
        i,
        j,
      })),
    ),
  };

  const _id = starterId(ruleset);
  const adventure = {
    name: title,
    img: scene.background,
    description: paragraphs(words("Starter.About"), words(`Ruleset.About.${ruleset}`)),
    actors,
    items,
    journal: [journal],
    flags: { [SYSTEM]: { scene } },
    sort,
    _stats: STATS,
  };
  return { _id, _key: `!adventures!${_id}`, ...adventure };
}

/** The starter adventure, once for each ruleset. */
export function starterAdventures(words: Words): Entry[] {
  return [SYSTEM, ...BOOKS.map(({ rules }) => rules.id)].map((id, sort) => adventureOf(id, words, sort));
}
