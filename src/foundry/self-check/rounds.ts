import { submit } from "../referee/channel.ts";
import { history } from "../referee/journal.ts";
import type { Request } from "../referee/request.ts";
import { rulesets } from "../rulesets.ts";
import { progressOf } from "../world/progress.ts";
import { venueOf } from "../world/venue.ts";
import { ensure, newArena, type Check } from "./props.ts";
import { isTrace, sweep } from "./traces.ts";

async function playRound(id: string): Promise<void> {
  const { scene, combat } = await newArena(id);
  const play = async (intent: Request["intent"]): Promise<void> =>
    ensure(
      await submit(intent, { scene: scene.id ?? "", combat: combat.id ?? "" }, false),
      `Refused: ${JSON.stringify(intent)}`,
    );
  await play({ steps: [{ do: "start-combat" }] });
  const [by] = progressOf(venueOf(combat)).awaited;
  const target = combat.combatants.find(({ key }) => key !== by)?.key;
  ensure(by && target, "Nobody has a turn");
  const attack = async (): Promise<string> => {
    const before = history().at(-1)?.seq ?? 0;
    await play({ steps: [{ by, do: "attack", targets: [target] }] });
    return history().find(({ seq }) => seq > before)?.id ?? "";
  };

  await play({ undo: await attack() });
  const card = game.messages.get(await attack());
  ensure(card, "The attack has no card");
  ensure((await card.renderHTML()).querySelector(".soda6-report"), "The card is not drawn");
  const rolled = card.rolls.length > 0 && card.rolls.every(({ total }) => Number(total) > 0);
  ensure(rolled, "The card's dice do not count as rolled (F-44)");
  if (combat.round === 1) await play({ steps: [{ do: "end-round" }] });
  ensure(combat.round > 1, "The round did not end");
}

/** Plays through the real referee, with its cards whispered, world time held still and the journal put back. */
async function unnoticed(play: () => Promise<void>): Promise<string | void> {
  // Their requests would be recorded among the check's, and a round of theirs would not move the clock.
  if (game.users.some(({ active, isSelf }) => active && !isSelf)) return "other users are connected";
  const time = JSON.stringify(game.time.worldTime);
  const hooks = {
    preCreateChatMessage: Hooks.on("preCreateChatMessage", (message) => {
      if (isTrace(message._source.system)) message.updateSource({ whisper: [game.userId], sound: null });
    }),
    preCreateSetting: Hooks.on("preCreateSetting", (setting) => {
      if (setting.key === "core.time") setting.updateSource({ value: time });
    }),
    preUpdateSetting: Hooks.on("preUpdateSetting", ({ key }) => key !== "core.time"),
  };
  try {
    await play();
  } finally {
    // `Object.entries` forgets that the keys are hooks' names.
    for (const [name, hook] of Object.entries(hooks)) Hooks.off(name as keyof typeof hooks, hook);
    await sweep();
  }
}

export function roundChecks(): Check[] {
  return rulesets().map(({ id }) => [`round: ${id}`, () => unnoticed(() => playRound(id))]);
}
