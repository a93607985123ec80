import { asData, asRows, type Data } from "../common/data.ts";
import { applyPatch, diffSources, ownFields, plainKey } from "../common/patch.ts";
import { mayWrite } from "../common/permissions.ts";
import { EMBEDDED, embeddedIn, WORLD_COLLECTIONS, type Action, type Operation } from "../common/protocol.ts";
import type { Located, Sources } from "../common/sources.ts";
import { deepClone, randomID } from "../common/utils.ts";
import type { Cleaner } from "./cleaner.ts";

/** Checks one request against the world as it stands. It changes nothing, so a refusal leaves no trace. */
export class WriteCheck {
  readonly #world: Sources;
  readonly #cleaner: Cleaner;
  readonly #user: Data;
  readonly #claimed = new Set<string>();

  constructor(world: Sources, cleaner: Cleaner, user: Data) {
    this.#world = world;
    this.#cleaner = cleaner;
    this.#user = user;
  }

  /** Returns the operations as they are to be stored, with any that they imply at the end. */
  resolve(operations: Operation[]): Operation[] {
    const resolved = operations.map((operation) => this.#resolve(operation));
    return [...resolved, ...resolved.flatMap((operation) => this.#deactivations(operation))];
  }

  #resolve(operation: Operation): Operation {
    const { action, documentName, parentUuid } = operation;
    const parent = parentUuid ? this.#world.locate(parentUuid) : null;
    if (parentUuid && !parent) throw new Error(`The parent ${parentUuid} does not exist.`);
    const unlinked = parent?.documentName === "Token" && documentName === "Actor" && action === "update";
    const holder = parent ? (EMBEDDED[parent.documentName] ?? {}) : WORLD_COLLECTIONS;
    if (!unlinked && !Object.hasOwn(holder, documentName)) {
      throw new Error(`Cannot ${action} a ${documentName} in ${parentUuid ?? "the world"}.`);
    }
    const rows = operation.rows.map((row) => {
      if (action === "create") return this.#create(operation, parent, row);
      const target = this.#world.find(documentName, row._id, parent);
      if (!target) throw new Error(`${documentName} "${String(row._id)}" does not exist.`);
      if (action === "update") return this.#update(target, row);
      this.#permit("delete", target);
      return { _id: row._id };
    });
    return { ...operation, rows };
  }

  #permit(action: Action, target: Located, patch?: Data): void {
    if (mayWrite(this.#world, this.#user, action, target, patch)) return;
    throw new Error(
      `${String(this.#user.name)} lacks permission to ${action} ${target.documentName} [${String(target.source._id)}].`,
    );
  }

  #create({ documentName, parentUuid, options }: Operation, parent: Located | null, row: Data): Data {
    const source = this.#cleaner.clean(documentName, {
      ...row,
      _id: (options.keepId && row._id) || randomID(),
    });
    this.#permit("create", { documentName, source, parent });
    const held = this.#world.find(documentName, source._id, parent);
    const key = `${parentUuid}.${documentName}.${String(source._id)}`;
    if (parent && (held || this.#claimed.has(key))) {
      throw new Error(`The id [${String(source._id)}] already exists within ${parentUuid}.`);
    }
    // A world document with the same id is replaced, which only someone who may delete it can do.
    if (held) this.#permit("delete", held);
    this.#claimed.add(key);
    if ("_stats" in source) applyPatch(source, { _stats: { ...this.#stamp(), createdTime: Date.now() } });
    return source;
  }

  #update(target: Located, patch: Data): Data {
    const { documentName, source } = target;
    this.#permit("update", target, patch);
    const asked = ownFields(documentName, patch);
    const after = this.#cleaner.clean(
      documentName,
      applyPatch(deepClone(ownFields(documentName, source)), asked),
    );
    if (after._id !== source._id) throw new Error("An id cannot be changed.");
    // The stored `system` may lack defaults that the client's models fill in, so its patch is kept as sent.
    const resolved = diffSources(
      ownFields(documentName, source),
      ownFields(documentName, after),
      asked,
      true,
    );
    if ("system" in after && "system" in asked) resolved.system = asked.system;
    for (const [child, field] of embeddedIn(documentName)) {
      if (Object.keys(patch).some((key) => key !== field && plainKey(key) === field)) {
        throw new Error(`The ${field} collection cannot be replaced by an update.`);
      }
      if (field in patch)
        resolved[field] = asRows(patch[field]).map((row) => this.#upsert(child, target, row));
    }
    if ("_stats" in after) resolved._stats = { ...asData(resolved._stats), ...this.#stamp() };
    return resolved;
  }

  #upsert(documentName: string, parent: Located, row: Data): Data {
    const held = this.#world.find(documentName, row._id, parent);
    if (held) return this.#update(held, row);
    const source = this.#cleaner.clean(documentName, row);
    this.#permit("create", { documentName, source, parent });
    return source;
  }

  #stamp(): Data {
    return { modifiedTime: Date.now(), lastModifiedBy: this.#user._id };
  }

  /** Only one scene, and one combat, is active at a time. */
  #deactivations({ documentName, rows }: Operation): Operation[] {
    const chosen = ["Scene", "Combat"].includes(documentName) && rows.findLast((row) => row.active === true);
    if (!chosen) return [];
    const others = this.#world.all(documentName).filter(({ _id, active }) => active && _id !== chosen._id);
    if (!others.length) return [];
    return [
      {
        action: "update",
        documentName,
        parentUuid: null,
        options: {},
        rows: others.map(({ _id }) => ({ _id, active: false })),
      },
    ];
  }
}
