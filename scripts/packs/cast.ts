// The starter adventure's one description. Each id names a text under `Starter.Name`.

/** A document's kind and fields in one ruleset. Fields that are left out have their defaults. */
export interface Build {
  kind?: string;
  system?: object;
  /** The ids of what an actor carries. */
  carries?: string[];
}

/** What a ruleset has no build for is left out of its adventure. */
export type Builds = Partial<Record<string, Build>>;

export interface Member {
  role: "hero" | "foe" | "car";
  /** Where its tokens stand, in squares or hexes from the top left. */
  places: [column: number, row: number][];
  builds: Builds;
}

export interface Thing {
  /** What `artPath` takes, if it has no picture of its own. */
  art?: string;
  /** The Items directory gets one too. */
  spare?: boolean;
  builds: Builds;
}

/** The skills that a sheet does not have by default, in the adventure's language. */
export interface Skills {
  throwing: string;
  blades: string;
}

export const SCENE_ASPECTS = ["crates", "puddle"];

function dice(...[force, quick, clever, sense, stealth, charm]: number[]): { approaches: object } {
  return { approaches: { force, quick, clever, sense, stealth, charm } };
}

function moxie(value: number): object {
  return { moxie: { value }, moxieMax: value };
}

export function gearOf({ throwing, blades }: Skills): Record<string, Thing> {
  const held = { system: { place: "hand" } };
  const aspect = { art: "aspect", builds: { soda6: { kind: "aspect" } } };
  return {
    opener: {
      builds: {
        soda6: held,
        phases: { system: { skill: blades, damage: "1d10+3", melee: true } },
        hex: { system: { damage: "1d8", guardValue: 2 } },
        passes: { system: { skill: "blades", dv: 4, melee: true } },
      },
    },
    straw: {
      spare: true,
      builds: {
        soda6: held,
        phases: { system: { skill: blades, damage: "1d10+1", ap: 2, melee: true, reach: 1 } },
        hex: { system: { damage: "1d6", guardValue: 1 } },
        passes: { system: { skill: "blades", dv: 3, ap: -1, melee: true, reach: 1 } },
      },
    },
    gun: {
      spare: true,
      builds: {
        soda6: held,
        phases: { system: { damage: "2d10", ap: 2, modes: ["SA", "BF"] } },
        hex: { system: { skill: throwing, damage: "1d8", range: "shot 6", capacity: 6, ammo: { value: 6 } } },
        passes: { system: { ap: -1, comp: 2, modes: ["SA", "BF"] } },
      },
    },
    shaken: {
      spare: true,
      builds: {
        soda6: {},
        phases: { system: { skill: throwing, damage: "2d10", thrown: true, blast: 2, ammo: 3, magazine: 3 } },
        hex: { system: { skill: throwing, damage: "1d6", range: "origin 6", target: "around 1" } },
      },
    },
    lid: {
      spare: true,
      builds: { soda6: { kind: "gear", system: { durability: 3 } }, hex: { system: { guardValue: 4 } } },
    },
    freeze: { art: "aspect", builds: { passes: { kind: "spell", system: { force: 5, nature: "mental" } } } },
    bold: aspect,
    recipe: aspect,
    quiet: aspect,
    warm: aspect,
  };
}

/** The first hero stands next to the first foe, so that any attack of theirs is in reach. */
export function castOf({ throwing, blades }: Skills): Record<string, Member> {
  return {
    fizz: {
      role: "hero",
      places: [[4, 3]],
      builds: {
        soda6: { system: dice(8, 6, 4, 6, 4, 4), carries: ["opener", "lid", "bold"] },
        phases: {
          system: {
            som: 25,
            ref: 20,
            dur: 40,
            ...moxie(2),
            skills: { fray: 50, [blades]: 70 },
            armor: { kinetic: 6, energy: 3 },
          },
          carries: ["opener"],
        },
        hex: {
          system: { str: 70, con: 60, siz: 60, dex: 70, hp: { value: 12 }, armor: 1, skills: { brawl: 70 } },
          carries: ["opener"],
        },
        passes: {
          system: {
            bod: 5,
            agi: 5,
            rea: 5,
            str: 5,
            int: 4,
            edge: 3,
            skills: { blades: 5, dodge: 3 },
            armor: { ballistic: 6, impact: 4 },
          },
          carries: ["opener"],
        },
      },
    },
    cola: {
      role: "hero",
      places: [[2, 4]],
      builds: {
        soda6: {
          system: { ...dice(4, 6, 8, 4, 4, 6), healer: true },
          carries: ["straw", "shaken", "recipe"],
        },
        phases: {
          system: { cog: 25, ...moxie(3), skills: { guns: 40, fray: 40, medicine: 65, [throwing]: 55 } },
          carries: ["gun", "shaken"],
        },
        hex: {
          system: { dex: 60, int: 80, edu: 75, skills: { brawl: 40, firstAid: 70, [throwing]: 60 } },
          carries: ["straw", "shaken"],
        },
        passes: {
          system: {
            wil: 5,
            log: 5,
            int: 4,
            magic: 5,
            edge: 2,
            skills: { spellcasting: 5, summoning: 4, counterspelling: 3, dodge: 2 },
            armor: { ballistic: 4, impact: 2 },
          },
          carries: ["freeze"],
        },
      },
    },
    marble: {
      role: "hero",
      places: [[2, 2]],
      builds: {
        soda6: { system: dice(4, 6, 4, 6, 8, 4), carries: ["gun", "quiet"] },
        phases: {
          system: {
            coo: 25,
            ref: 25,
            speed: 2,
            dur: 25,
            ...moxie(2),
            skills: { guns: 65, fray: 60, freerunning: 55 },
          },
          carries: ["gun"],
        },
        hex: { system: { siz: 40, dex: 85, hp: { value: 9 }, skills: { [throwing]: 70 } }, carries: ["gun"] },
        passes: {
          system: {
            agi: 6,
            rea: 6,
            int: 5,
            edge: 3,
            skills: { firearms: 5, dodge: 4 },
            armor: { ballistic: 4, impact: 2 },
          },
          carries: ["gun"],
        },
      },
    },
    mocha: {
      role: "hero",
      places: [[3, 5]],
      builds: {
        soda6: { system: dice(6, 6, 4, 4, 4, 8), carries: ["straw", "lid", "warm"] },
        phases: {
          system: {
            sav: 25,
            wil: 20,
            dur: 35,
            ...moxie(4),
            skills: { fray: 45, pilot: 65, [blades]: 50 },
            armor: { kinetic: 4, energy: 4 },
          },
          carries: ["straw"],
        },
        hex: {
          system: { con: 70, siz: 70, app: 75, hp: { value: 14 }, skills: { brawl: 50, drive: 70 } },
          carries: ["straw", "lid"],
        },
        passes: {
          system: {
            bod: 4,
            cha: 5,
            log: 5,
            edge: 4,
            skills: { hacking: 5, computer: 4, firearms: 2, dodge: 2 },
            programs: { exploit: 4, stealth: 3, spoof: 2, edit: 3 },
            armor: { ballistic: 4, impact: 4 },
          },
          carries: ["gun"],
        },
      },
    },
    can: {
      role: "foe",
      places: [
        [5, 3],
        [5, 1],
        [6, 5],
      ],
      builds: {
        soda6: {
          system: { ...dice(4, 6, 4, 4, 4, 4), life: { value: 6, max: 6 }, armor: { value: 1, max: 1 } },
        },
        phases: { system: { dur: 20, skills: { guns: 35, fray: 25 } }, carries: ["gun"] },
        hex: { system: { con: 40, siz: 30, hp: { value: 7 }, skills: { brawl: 40 } }, carries: ["straw"] },
        passes: {
          system: { bod: 2, skills: { firearms: 2, dodge: 1 }, armor: { ballistic: 2, impact: 1 } },
          carries: ["gun"],
        },
      },
    },
    keg: {
      role: "foe",
      places: [[7, 2]],
      builds: {
        soda6: { system: { ...dice(8, 4, 4, 4, 4, 4), life: { value: 14, max: 14 } } },
        phases: {
          kind: "bot",
          system: {
            int: 10,
            ref: 10,
            dur: 45,
            speed: 2,
            skills: { guns: 45, fray: 20 },
            armor: { kinetic: 5, energy: 5 },
          },
          carries: ["gun"],
        },
        hex: {
          system: { str: 80, con: 60, siz: 80, dex: 30, hp: { value: 14 }, armor: 1, skills: { brawl: 45 } },
        },
        passes: {
          system: { bod: 6, str: 6, rea: 2, skills: { unarmed: 4 }, armor: { ballistic: 4, impact: 4 } },
        },
      },
    },
    cap: { role: "foe", places: [[14, 4]], builds: { passes: { kind: "node" } } },
    van: {
      role: "car",
      places: [[12, 5]],
      builds: {
        soda6: { kind: "vehicle" },
        phases: { kind: "vehicle", system: { dur: 100, walk: 8, run: 40 } },
        hex: { kind: "vehicle" },
        passes: { kind: "vehicle", system: { acts: false } },
      },
    },
  };
}
