import type { Data } from "../common/data.ts";
import { Hooks } from "./hooks.ts";

function checked(seconds: number): number {
  if (!Number.isFinite(seconds)) throw new Error("The practice table takes time as a number of seconds.");
  return seconds;
}

/** The world's clock, in seconds. It is a world setting, so only a GM can move it. */
export class GameTime {
  get worldTime(): number {
    return Number(game.settings.get("core", "time"));
  }

  async advance(delta: number, options: Data = {}): Promise<number> {
    return this.set(this.worldTime + checked(delta), options);
  }

  async set(time: number, options: Data = {}): Promise<number> {
    return Number(await game.settings.set("core", "time", checked(time), options));
  }
}

export function registerTime(): void {
  game.settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(value: unknown, options: Data, userId: string): void {
      const delta = Number(value) - last;
      last = Number(value);
      Hooks.callAll("updateWorldTime", last, delta, options, userId);
    },
  });
  let last = game.time.worldTime;
}
