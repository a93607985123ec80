import { copyOf, isBranch } from "../../engine/change.ts";
import type { Write } from "../version.ts";
import { updateBetween } from "./patch.ts";

type Source = Record<string, unknown>;

function sourceOf({ documentName, parent }: Write, id: unknown): Source | undefined {
  const document: unknown = foundry.utils.fromUuidSync(
    [parent?.uuid ?? [], documentName, id].flat().join("."),
  );
  return isBranch(document) && isBranch(document._source) ? document._source : undefined;
}

function idOf(row: object): unknown {
  return Reflect.get(row, "_id");
}

/** Call it before `writes` are sent. It gives the writes that put back whatever of them has been applied by then. */
export function reversalOf(writes: readonly Write[]): () => Write[] {
  const reversals = writes.map((write): (() => Write) => {
    const { documentName, parent } = write;
    if (write.action === "create") {
      const made = (): string[] =>
        write.data.flatMap((row) => (sourceOf(write, idOf(row)) ? String(idOf(row)) : []));
      return () => ({ action: "delete", documentName, parent, ids: made() });
    }
    if (write.action === "delete") {
      const sources = write.ids
        .map((id) => copyOf(sourceOf(write, id)))
        .filter((source) => source !== undefined);
      const gone = (): Source[] => sources.filter(({ _id }) => !sourceOf(write, _id));
      return () => ({ action: "create", documentName, parent, data: gone(), keepId: true });
    }
    const touched = (update: object): Source => {
      const source = sourceOf(write, idOf(update)) ?? {};
      const fields = new Set(Object.keys(update).map((path) => path.split(".")[0] ?? ""));
      return Object.fromEntries([...fields].map((field) => [field, source[field]]));
    };
    const before = copyOf(write.updates.map(touched));
    const restore = (update: object, i: number): object[] => {
      const back = updateBetween([], touched(update), before[i] ?? {});
      return Object.keys(back).length > 0 ? [{ _id: idOf(update), ...back }] : [];
    };
    return () => ({ ...write, updates: write.updates.flatMap(restore) });
  });
  return () => reversals.map((reversal) => reversal());
}
