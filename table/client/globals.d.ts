import type * as Pixi from "pixi.js";
import type {} from "handlebars";
import type { Canvas } from "./canvas/board.ts";
import type { Config } from "./config.ts";
import type { Game } from "./game.ts";
import type { Interface } from "./ui/index.ts";

// The client reads the same globals that it gives the system, so it sees whatever the system configures.
declare global {
  const PIXI: typeof Pixi;
  const game: Game;
  const CONFIG: Config;
  const ui: Interface;
  const canvas: Canvas;
}
