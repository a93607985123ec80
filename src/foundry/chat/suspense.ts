import { pause } from "../referee/wire.ts";

/** Dice So Nice may never say that its dice have stopped (F-45). */
const LONGEST_MS = 6000;

interface Dice3d {
  isEnabled(): boolean;
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

const rolling = new Map<string, Promise<unknown>>();

/** While a card's 3D dice roll, the promise of their stopping. */
export function suspenseOf(id: string): Promise<unknown> | undefined {
  return rolling.get(id);
}

/** Call it as a card gains dice, so that it does not tell their result before they show it. */
export function awaitDice(message: ChatMessage.Implementation): void {
  // The module adds this, and the types do not know the module.
  const dice3d = Reflect.get(game, "dice3d") as Dice3d | undefined;
  const { id } = message;
  if (!id || !dice3d?.isEnabled() || message.rolls.length === 0 || !message.isContentVisible) return;
  // The module starts its dice from a hook, which comes after this.
  const stopped = pause(0).then(() => dice3d.waitFor3DAnimationByMessageID(id));
  const over = Promise.race([stopped, pause(LONGEST_MS)]).catch(() => undefined);
  rolling.set(id, over);
  void over.then(() => rolling.get(id) === over && rolling.delete(id));
}
