/** Names that the language and debuggers probe on any object. */
const PROBES = ["then", "toJSON", "nodeType"];

/**
 * Makes reading an absent member throw. Foundry may well have that member, and a silent `undefined`
 * would let the system take a path here that it never takes there.
 */
export function strict<T extends object>(name: string, members: T, absent: string[] = []): T {
  return new Proxy(members, {
    get(target: T, key: string | symbol): unknown {
      if (typeof key === "symbol" || key in target || PROBES.includes(key) || absent.includes(key)) {
        return Reflect.get(target, key);
      }
      throw new Error(`The practice table has no ${name}.${key}.`);
    },
  });
}
