import { isBranch } from "../../engine/change.ts";
import { BOOKS } from "../books.ts";
import type { Field, Form } from "../shared/book.ts";
import { APPROACHES, RESOURCES } from "../soda6/model.ts";

/** A field that a paste can fill, under its path in a scenario's actor. */
export interface Slot {
  path: string;
  type: "number" | "die" | "flag" | "formula" | "choice" | "text" | "list" | "pair";
  /** A choice's terms, or a pair's paths. */
  parts?: readonly string[];
  /** The path of a gauge's maximum, where that is stored. */
  top?: string;
}

/** The slots of each kind of actor. */
export type Kinds = Record<string, Slot[]>;

const TOPS = new Map([
  ["hp", "maxHp"],
  ["moxie", "moxieMax"],
]);

const numbers = (...paths: string[]): Slot[] => paths.map((path) => ({ path, type: "number" }));

/** The scenario's word for the maximum of one of Soda 6's resources. */
export function topOf(resource: string): string {
  return `max${resource.charAt(0).toUpperCase()}${resource.slice(1)}`;
}

const gauge = (path: string): Slot[] => [{ path, type: "number", top: topOf(path) }, ...numbers(topOf(path))];
const SIDE: Slot = { path: "side", type: "text" };

const SODA6: Kinds = {
  character: [
    ...APPROACHES.map((name): Slot => ({ path: `approaches.${name}`, type: "die" })),
    ...RESOURCES.flatMap(gauge),
    ...numbers("weakness", "xp", "initiative", "altitude", "awake"),
    { path: "healer", type: "flag" },
    { path: "aspects", type: "list" },
    SIDE,
  ],
  vehicle: [...gauge("armor"), ...numbers("speed")],
};

function slotsOf(form: Form<never>, path: string, usual: Field | undefined): Slot[] {
  // A link names another actor, which a paste cannot know.
  if (form.links?.[path] || Array.isArray(usual)) return [];
  if (isBranch(usual) && !("value" in usual)) {
    const members = numbers(...Object.keys(usual).map((name) => `${path}.${name}`));
    const parts = members.map((member) => member.path);
    return path === "armor" ? [...members, { path, type: "pair", parts }] : members;
  }
  const parts = form.choices?.[path];
  if (typeof usual === "string")
    return [{ path, type: parts ? "choice" : form.formulas?.includes(path) ? "formula" : "text", parts }];
  if (typeof usual === "boolean") return [{ path, type: "flag" }];
  // Hex Skirmish stores Dodge apart, but a scenario lists it among the skills.
  return [{ path: path === "dodge" ? "skills.dodge" : path, type: "number", top: TOPS.get(path) }];
}

/** A book's slots are whatever its sheets show. */
export function kindsOf(ruleset: string): Kinds {
  const forms = BOOKS.find(({ rules }) => rules.id === ruleset)?.actors;
  if (!forms) return SODA6;
  return Object.fromEntries(
    Object.entries(forms).map(([kind, form]) => [
      kind,
      [
        ...Object.values(form.sections)
          .flat()
          .flatMap((path) => slotsOf(form, path, form.defaults[path])),
        SIDE,
      ],
    ]),
  );
}

export function isSkill(path: string): boolean {
  return path.startsWith("skills.");
}

export function isSigned(path: string): boolean {
  return /^(init|build|tieBreak|handling|bonus\.|damageBonus)/.test(path);
}

/** A group and its member, or a field alone. A skill's name may hold further dots. */
export function splitPath(path: string): [field: string, member?: string] {
  const dot = path.indexOf(".");
  return dot < 0 ? [path] : [path.slice(0, dot), path.slice(dot + 1)];
}
