import { rulesetOf } from "../rulesets.ts";
import { SYSTEM } from "../system.ts";
import { sideOf } from "../world/tokens.ts";

const { Tour } = foundry.nue;

const HAND = "#soda6-hand";
const STEPS = { map: undefined, hand: HAND, result: undefined, drop: `${HAND} .soda6-card.damage` };

/** The token to take the tour with: the user's own character, or else any of the party's that they own. */
function hero(): Token.Implementation | undefined {
  const party = canvas.tokens?.placeables.filter(
    ({ actor, document }) =>
      actor?.isOwner && sideOf(actor, document) === "party" && rulesetOf(actor)?.dealing.holdsCards(actor),
  );
  // A stable choice: the order of tokens on the canvas is not that of the directory.
  party?.sort((a, b) => (a.actor?.sort ?? 0) - (b.actor?.sort ?? 0));
  return party?.find(({ actor }) => actor === game.user.character) ?? party?.[0];
}

class FirstHitTour extends Tour {
  override get canStart(): boolean {
    return hero() !== undefined;
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    hero()?.control();
  }

  /** The hand may be open at a page without an attack. */
  protected override _getTargetElement(selector: string): Element | null {
    return super._getTargetElement(selector) ?? super._getTargetElement(HAND);
  }
}

export function registerTour(): void {
  const steps = Object.entries(STEPS).map(([id, selector]) => ({
    id,
    selector,
    title: `SODA6.Tour.${id}.title`,
    content: `SODA6.Tour.${id}.text`,
  }));
  const texts = { title: "SODA6.Tour.Title", description: "SODA6.Tour.hand.text" };
  const tour = new FirstHitTour({ namespace: SYSTEM, id: "firstHit", ...texts, display: true, steps });
  game.tours.register(SYSTEM, "firstHit", tour);
}

export async function startTour(): Promise<void> {
  const tour = game.tours.get(`${SYSTEM}.firstHit`);
  if (!tour?.canStart) return;
  // Foundry welcomes the GM of a new world with a tour of its own, and runs one at a time.
  Tour.activeTour?.exit();
  await tour.start();
}
