import type { Refusal } from "../../engine/refusal.ts";
import { SYSTEM } from "../system.ts";
import { readWhole, t, turnDown } from "../text.ts";
import { identify } from "../world/names.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { OptionsDialog } from "./options.ts";

export function rollsRealDice(): boolean {
  return game.settings.get(SYSTEM, "typedDice") && game.settings.get(SYSTEM, "realDice");
}

/** A face as it is printed: 0 on a d10 and 00 on a d100 are the highest, and a tens die may be read in tens. */
function faceOf(typed: string, size: number, tens: boolean): number | undefined {
  const number = readWhole(typed) ?? -1;
  const face = tens && number >= 10 && number % 10 === 0 ? number / 10 : number;
  if (face === 0 && (size === 10 || size === 100)) return size;
  return face >= 1 && face <= size ? face : undefined;
}

/** Asks for the faces of the dice that a request lacks. Resolves to nothing if the user closes the window. */
export function askForDice({
  actor = "",
  need: count = 1,
  have: size = 1,
  term,
}: Refusal): Promise<[number, number][] | undefined> {
  const dice = t(term === "tens" ? "Dice.Tens" : "Dice.Plain", { count, size });
  let typed = "";
  return new Promise((resolve) => {
    class DiceDialog extends OptionsDialog {
      protected override _onClose(options: object): void {
        super._onClose(options);
        resolve(undefined);
      }
    }
    const dialog = new DiceDialog({
      title: t("Dice.Title"),
      hint: t("Dice.Hint", { actor: identify(actor, sceneInPlay()).name, dice }),
      reshaping: /^$/,
      controls: () => [{ name: "faces", label: dice, kind: "text", value: typed }],
      choose: ({ faces = "" }) => (typed = String(faces)),
      send() {
        const words = typed.normalize("NFKC").match(/[^\s,;、。+/]+/g) ?? [];
        // A pool of small dice can be typed as one run of digits.
        const parts = size < 10 ? words.flatMap((word) => [...word]) : words;
        const faces = parts.flatMap((part): [number, number][] => {
          const face = faceOf(part, size, term === "tens");
          return face ? [[size, face]] : [];
        });
        const fits = parts.length === count && faces.length === count;
        if (fits) resolve(faces);
        return Promise.resolve(fits || turnDown(t("Dice.Misfit", { typed, dice })));
      },
    });

    void dialog.render({ force: true });
  });
}
