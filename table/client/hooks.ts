type Listener = (...args: never[]) => unknown;

interface Entry {
  id: number;
  fn: Listener;
  once: boolean;
}

const listeners = new Map<string, Entry[]>();
let lastId = 0;

function run(hook: string, { id, fn, once }: Entry, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return Reflect.apply(fn, undefined, args);
  } catch (error) {
    return console.error(`Error in a listener for the ${hook} hook:`, error);
  }
}

/** No listener is awaited, so only a synchronous `false` cancels anything. */
export class Hooks {
  static on(hook: string, fn: Listener, { once = false } = {}): number {
    listeners.set(hook, [...(listeners.get(hook) ?? []), { id: ++lastId, fn, once }]);
    return lastId;
  }

  static once(hook: string, fn: Listener): number {
    return this.on(hook, fn, { once: true });
  }

  static off(hook: string, listener: Listener | number): void {
    listeners.set(
      hook,
      (listeners.get(hook) ?? []).filter(({ id, fn }) => id !== listener && fn !== listener),
    );
  }

  static call(hook: string, ...args: unknown[]): boolean {
    return (listeners.get(hook) ?? []).every((entry) => run(hook, entry, args) !== false);
  }

  static callAll(hook: string, ...args: unknown[]): true {
    for (const entry of listeners.get(hook) ?? []) run(hook, entry, args);
    return true;
  }
}
