import { SYSTEM } from "../system.ts";
import { offerStarter } from "./offer.ts";
import { createScene } from "./scene.ts";
import type { SceneSketch } from "./sketch.ts";
import { registerTour, startTour } from "./tour.ts";

const creating = new Set<string>();

/** Foundry tells only the client that imports. A scene that is there already is left as the GM has it. */
async function finishImport(adventure: Adventure.Implementation): Promise<void> {
  // Only the build of our own packs writes this flag.
  const sketch = foundry.utils.getProperty(adventure, `flags.${SYSTEM}.scene`) as SceneSketch | undefined;
  if (!sketch || game.scenes.has(sketch.id) || creating.has(sketch.id)) return;
  creating.add(sketch.id);
  await createScene(sketch).finally(() => creating.delete(sketch.id));
  await startTour();
}

export function registerAdventure(): void {
  game.settings.register(SYSTEM, "starterOffered", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  Hooks.once("setup", registerTour);
  Hooks.once("ready", () => void offerStarter());
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: Setting.Implementation) => void (key === `${SYSTEM}.ruleset` && offerStarter()));
  Hooks.on("importAdventure", (adventure) => void finishImport(adventure));
}
