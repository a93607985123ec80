// Everything that differs between Foundry v13 and v14. When v13 is dropped, keep the v14 halves.

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

type WrittenName =
  "Actor" | "Item" | "Token" | "Combat" | "Combatant" | "ChatMessage" | "JournalEntry" | "JournalEntryPage";

/** One write, in the shape that v14's batch takes. */
export type Write = {
  documentName: WrittenName;
  parent?: foundry.abstract.Document.Any | null;
  noHook?: boolean;
} & (
  | { action: "create"; data: object[]; keepId: true }
  | { action: "update"; updates: object[]; constrainOptions?: object }
  | { action: "delete"; ids: string[] }
);

/** The v14 names that we use. The v13 types do not have them. */
interface V14 {
  documents: { modifyBatch(writes: Write[]): Promise<unknown> };
  data: {
    operators: { ForcedDeletion: new () => object; ForcedReplacement: { create(value: object): object } };
  };
}

interface Writable {
  createDocuments(data: object[], options: object): Promise<unknown>;
  updateDocuments(updates: object[], options: object): Promise<unknown>;
  deleteDocuments(ids: string[], options: object): Promise<unknown>;
}

function v14(): V14 | undefined {
  // The generation says whether these members exist; the types cannot.
  return game.release.generation >= 14 ? (foundry as typeof foundry & V14) : undefined;
}

export function currentRollMode(): RollMode {
  const mode: unknown = game.settings.get("core", v14() ? "messageMode" : "rollMode");
  return ROLL_MODES.find((name) => mode === name || mode === `${name}roll`) ?? "public";
}

/** What keeps a new token on the same level as this one. Only v14 has levels. */
export function levelOf({ _source }: TokenDocument.Implementation): object {
  return "level" in _source ? { level: _source.level } : {};
}

/** The entry of an update that deletes the key at this path. */
export function deletion(path: readonly string[]): Record<string, unknown> {
  const operators = v14()?.data.operators;
  if (operators) return { [path.join(".")]: new operators.ForcedDeletion() };
  return { [[...path.slice(0, -1), `-=${path.at(-1)}`].join(".")]: null };
}

/** The entry of an update that replaces a top-level key whole, where an object would be merged. */
export function replacement(key: string, value: object): Record<string, unknown> {
  const operators = v14()?.data.operators;
  return operators ? { [key]: operators.ForcedReplacement.create(value) } : { [`==${key}`]: value };
}

/**
 * Writes `first`, and only if that succeeds, all of `rest` at once: one batch in v14, two round trips in v13.
 * `rest` is worked out as late as possible, so that it builds on any edit made in between.
 */
export async function writeGuarded(first: Write, rest: () => Write[]): Promise<void> {
  if (v14()) return writeTogether([first, ...rest()]);
  const created = await writeOne(first);
  if (Array.isArray(created) && created.length > 0) await writeTogether(rest());
}

export async function writeTogether(plain: Write[], options: Pick<Write, "noHook"> = {}): Promise<void> {
  if (plain.length === 0) return;
  const writes = plain.map((write) => ({ ...write, ...options }));
  const batch = v14()?.documents;
  if (batch) return void (await batch.modifyBatch(writes));
  // Waits for all of them even if one fails, so that the next request reads a world at rest.
  const failed = (await Promise.allSettled(writes.map(writeOne))).find(
    (result) => result.status === "rejected",
  );
  if (failed) throw failed.reason;
}

function writeOne(write: Write): Promise<unknown> {
  // The types tie each class to its own data, and a write names its class only at run time.
  const documents = getDocumentClass(write.documentName) as Writable;
  const options = { parent: write.parent ?? null, ...(write.noHook && { noHook: true }) };
  if (write.action === "create") return documents.createDocuments(write.data, { ...options, keepId: true });
  if (write.action === "update") {
    const { updates, constrainOptions } = write;
    // v13 takes them token by token.
    const movement =
      constrainOptions &&
      Object.fromEntries(updates.map((update) => [Reflect.get(update, "_id"), { constrainOptions }]));
    return documents.updateDocuments(updates, { ...options, ...(movement && { movement }) });
  }
  return documents.deleteDocuments(write.ids, options);
}
