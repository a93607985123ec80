import { asData, asRows, isData, type Data } from "./data.ts";
import { applyDocumentPatch, applyPatch } from "./patch.ts";
import { EMBEDDED, WORLD_COLLECTIONS, type Operation, type WorldSeed } from "./protocol.ts";
import { deepClone } from "./utils.ts";

export interface Located {
  documentName: string;
  source: Data;
  parent: Located | null;
}

/** The source of an unlinked token's actor: its base actor overlaid with the token's delta. */
export function mergeDelta(base: Data, delta: Data): Data {
  const { items, effects, _id, ...rest } = delta;
  const actor = applyPatch(
    deepClone(base),
    Object.fromEntries(Object.entries(rest).filter(([, v]) => v !== null)),
  );
  for (const [field, changed] of Object.entries({ items, effects })) {
    const rows = new Map(
      [...asRows(actor[field]), ...deepClone(asRows(changed))].map((row) => [row._id, row]),
    );
    actor[field] = [...rows.values()].filter((row) => !row._tombstone);
  }
  return actor;
}

/** A world as plain data. The server and every tab hold one, and apply the same operations to it. */
export class Sources {
  readonly #collections = new Map<string, Map<unknown, Data>>();

  constructor(world: WorldSeed) {
    for (const [name, key] of Object.entries(WORLD_COLLECTIONS)) {
      this.#collections.set(name, new Map((world[key] ?? []).map((row) => [row._id, row])));
    }
  }

  all(documentName: string): Data[] {
    return [...(this.#collections.get(documentName)?.values() ?? [])];
  }

  toJSON(): WorldSeed {
    return Object.fromEntries(Object.entries(WORLD_COLLECTIONS).map(([name, key]) => [key, this.all(name)]));
  }

  find(documentName: string, id: unknown, parent: Located | null = null): Located | null {
    let source: Data | undefined;
    if (!parent) source = this.#collections.get(documentName)?.get(id);
    else if (parent.documentName === "Token") {
      const { actorLink, actorId, delta } = parent.source;
      const base = documentName === "Actor" && !actorLink && actorId === id && this.find("Actor", id);
      if (base) source = mergeDelta(base.source, asData(delta));
    } else {
      const field = EMBEDDED[parent.documentName]?.[documentName];
      if (field) source = asRows(parent.source[field]).find((row) => row._id === id);
    }
    return source ? { documentName, source, parent } : null;
  }

  locate(uuid: string): Located | null {
    const parts = uuid.split(".");
    let found: Located | null = null;
    for (let i = 0; i < parts.length; i += 2) {
      found = this.find(parts[i] ?? "", parts[i + 1], found);
      if (!found) return null;
    }
    return found;
  }

  /** Applies a checked operation. It skips what an earlier operation of the same batch has deleted. */
  apply({ action, documentName, parentUuid, rows }: Operation): void {
    const parent = parentUuid ? this.locate(parentUuid) : null;
    if (parentUuid && !parent) return;
    for (const row of rows) {
      const held = this.find(documentName, row._id, parent);
      if (action === "update") {
        if (!held) continue;
        applyDocumentPatch(documentName, held.source, row);
        this.#keepInDelta(held, row);
      } else if (parent) {
        const field = EMBEDDED[parent.documentName]?.[documentName] ?? "";
        const created = action === "create" ? deepClone(row) : null;
        const others = asRows(parent.source[field]).filter(({ _id }) => _id !== row._id);
        parent.source[field] = created ? [...others, created] : others;
        this.#keepInDelta(
          { documentName, parent, source: created ?? { _id: row._id, _tombstone: true } },
          {},
        );
      } else if (action === "create") this.#collections.get(documentName)?.set(row._id, deepClone(row));
      else this.#collections.get(documentName)?.delete(row._id);
    }
  }

  /** An unlinked actor is rebuilt on every read, so a change to it or below it lasts only in the delta. */
  #keepInDelta(changed: Located, patch: Data): void {
    const { parent } = changed;
    if (!parent) return;
    if (parent.documentName === "Token") {
      const { _id, _stats, prototypeToken, folder, sort, items, effects, ...kept } = patch;
      parent.source.delta = applyPatch(asData(parent.source.delta), kept);
      for (const [name, rows] of Object.entries({ Item: items, ActiveEffect: effects })) {
        for (const row of asRows(rows)) {
          const child = this.find(name, row._id, changed);
          if (child) this.#keepInDelta(child, {});
        }
      }
    } else if (parent.parent?.documentName === "Token" && isData(parent.parent.source.delta)) {
      const { delta } = parent.parent.source;
      const field = EMBEDDED.Actor?.[changed.documentName] ?? "";
      const rows = new Map([...asRows(delta[field]), changed.source].map((row) => [row._id, row]));
      delta[field] = [...rows.values()];
    } else this.#keepInDelta(parent, {});
  }
}
