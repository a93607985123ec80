import { sceneBackground } from "../version/scenes.ts";
import type { SceneSketch } from "./sketch.ts";

/** Creates the scene with its tokens in one write, and brings everyone to it. */
export async function createScene({ id, background, fields, tokens }: SceneSketch): Promise<void> {
  const data = { _id: id, ...fields, ...sceneBackground(background, fields.name), active: false };
  const { grid } = new CONFIG.Scene.documentClass(data);
  const placed = [];
  for (const { actor, name, i, j } of tokens) {
    const { x, y } = grid.getTopLeftPoint({ i, j });
    // The GM may have imported the adventure without its actors.
    const token = await game.actors
      .get(actor)
      ?.getTokenDocument({ name, x: Math.round(x), y: Math.round(y) });
    if (token) placed.push({ ...token.toObject(), _id: foundry.utils.randomID() });
  }
  const scene = await CONFIG.Scene.documentClass.create({ ...data, tokens: placed }, { keepId: true });
  // Unlike activating, viewing waits until the map is drawn.
  await scene?.view();
  await scene?.activate();
}
