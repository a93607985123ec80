import { copyOf } from "../../engine/change.ts";

export type Stored = Record<string, unknown>;

/**
 * From one format to the next: for each kind of model, what changes its data in place. A token's delta holds
 * only what differs from its base actor, so any key may be missing, and none may be filled in.
 */
export type Step = Partial<Record<string, (data: Stored) => void>>;

/** A copy of data in format `from`, after all the steps that it has not had. A step's error is passed on. */
export function upgraded(steps: readonly Step[], kind: string, data: Stored, from: number): Stored {
  const copy = copyOf(data);
  for (const step of steps.slice(Math.max(from, 1) - 1)) step[kind]?.(copy);
  return copy;
}

/** The format, in memory only, of data on which a step failed. Cleaning then spoils it for a second try. */
export const STUCK = -1;

/** Brings a whole `system` up to date in place. An update or a new document names no format, and is left alone. */
export function upgrade(steps: readonly Step[], kind: string, system: Stored): void {
  const from = Number(system.format);
  const format = steps.length + 1;
  if (!(from >= 1 && from < format)) return;
  try {
    const after = upgraded(steps, kind, system, from);
    for (const key of Object.keys(system)) Reflect.deleteProperty(system, key);
    Object.assign(system, after, { format, unsaved: true });
  } catch (error) {
    console.error(error);
    system.format = STUCK;
  }
}
