import { handActors } from "../hand/gestures.ts";
import { loaded } from "../loaded.ts";

/** The text after a chat command, if the message is that command. An input method may turn the slash into 、 or ・. */
export function commandIn(message: string, name: string): string | undefined {
  // v14's chat box hands over HTML (F-42), and v13's plain text. Parsing runs no script.
  const text = message.startsWith("<")
    ? new DOMParser().parseFromString(message.replace(/<(br|p)\b/g, " $&"), "text/html").body.textContent
    : message;
  return new RegExp(`^[/、・]${name}(?![a-z-])(.*)`, "is")
    .exec((text ?? "").normalize("NFKC").trim())?.[1]
    ?.trim();
}

/** Carries out the text after `/act`, or tells the user what is wrong with it. */
export async function act(line: string, actors?: readonly Actor.Implementation[]): Promise<boolean> {
  const acting = actors ?? handActors();
  const { playLine } = await loaded(import("./typed.ts"));
  return playLine(line, acting);
}

/** The line for `act` that a message stands for. `/check …` is short for `/act check …`. */
export function actLineIn(message: string): string | undefined {
  const check = commandIn(message, "check");
  return check === undefined ? commandIn(message, "act") : `check ${check}`;
}

/** Only a plain `false` keeps Foundry from posting the text. */
export function onActMessage(_log: unknown, message: string): false | undefined {
  const line = actLineIn(message);
  if (line === undefined) return undefined;
  void act(line);
  return false;
}
