import { onMessage, post, until } from "./wire.ts";

// Foundry names an active GM, not a tab. Of that GM's tabs the newest leads, and the others stand by.

/** How long a tab that stands by waits for the leader to answer a roll call. */
const ROLL_CALL_MS = 1500;

export const TAB = Math.random().toString(36).slice(2);

/** The claim to lead that this tab makes, and the strongest that it has heard. */
let own = 0;
let strongest = 0;
let heardAt = 0;

export function isLeading(): boolean {
  return game.user.isActiveGM && own > 0 && own >= strongest;
}

export function claimLead(): void {
  // The fraction settles a tie.
  own = Math.max(Date.now(), strongest + 1) + Math.random() / 2;
  post({ lead: own, tab: TAB });
}

/** Resolves to whether this tab leads, after taking over from a leader who does not answer. */
export async function leadIfNobodyDoes(): Promise<boolean> {
  if (isLeading() || !game.user.isActiveGM) return isLeading();
  const asked = Date.now();
  post({ rollCall: TAB });
  if (!(await until(() => heardAt >= asked || isLeading(), ROLL_CALL_MS)) && game.user.isActiveGM)
    claimLead();
  return isLeading();
}

export function listenForLeaders(): void {
  const answer = (): void => void (isLeading() && post({ lead: own, tab: TAB }));
  onMessage("rollCall", (_message, sender) => void (sender.isSelf && answer()));
  onMessage("lead", ({ lead, tab }, sender) => {
    if (!sender.isSelf || tab === TAB || typeof lead !== "number") return;
    [strongest, heardAt] = [Math.max(strongest, lead), Date.now()];
    answer();
  });
}
