import { compareRanks } from "../../engine/order.ts";

type Ours = Combat.OfType<"soda6">;

// Foundry's own buttons call these hooks (F-28). Here the referee moves the order, so its tab calls them.

/** For a fight that a first blow starts, whose Combat is made already running. */
export function callStartHook(combat: Combat.Implementation): void {
  Hooks.callAll("combatStart", combat, { round: combat.round, turn: combat.turn ?? 0 });
}

/** Call it just before an update. `changed` is expanded. */
export function callOrderHook(combat: Ours, changed: object): void {
  const after = (path: string): number =>
    Number(foundry.utils.getProperty(changed, path) ?? foundry.utils.getProperty(combat, path));
  const clock = { round: after("round"), turn: after("turn") };
  const direction = Math.sign(
    compareRanks(
      [combat.round, combat.system.pass, combat.system.slot],
      [clock.round, after("system.pass"), after("system.slot")],
    ),
  );
  // The referee moves the world's clock itself.
  const options = { direction, advanceTime: 0 };
  if (direction === 0) return;
  if (combat.round === 0) Hooks.callAll("combatStart", combat, clock);
  else Hooks.callAll(clock.round === combat.round ? "combatTurn" : "combatRound", combat, clock, options);
}
