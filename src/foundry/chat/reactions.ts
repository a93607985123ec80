import type { Offer } from "../../engine/record.ts";
import { submit } from "../referee/channel.ts";
import { actionName, t } from "../text.ts";

/** More buttons than this would not fit a card, so larger amounts skip to the most that helps. */
const AMOUNTS_SHOWN = 6;

/** The buttons with which a target answers one hit. */
export interface Choices {
  actor: string;
  hit: string;
  scene: string;
  offers: { action: string; name: string; hint: string; amounts?: number[] }[];
}

export function choicesFor(where: Omit<Choices, "offers">, offers: readonly Offer[]): Choices {
  const amounts = (most: number): number[] =>
    Array.from({ length: Math.min(most, AMOUNTS_SHOWN) }, (_, i) => (i === AMOUNTS_SHOWN - 1 ? most : i + 1));
  return {
    ...where,
    offers: offers.map(({ action, most }) => ({
      action,
      name: actionName(action),
      hint: t(`Action.${action}.hint`),
      amounts: most === undefined ? undefined : amounts(most),
    })),
  };
}

/** Sends the answer that a button of the `choices` partial stands for. */
export function answerFrom(button: HTMLElement): Promise<boolean> {
  const { actor: by, hit, scene } = button.closest<HTMLElement>("[data-actor]")?.dataset ?? {};
  const { answer = "decline", amount } = button.dataset;
  const options =
    answer === "decline" ? {} : { hit, amount: amount === undefined ? undefined : Number(amount) };
  return submit({ steps: [{ by, do: answer, with: options }] }, { scene });
}
