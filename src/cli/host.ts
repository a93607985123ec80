import { existsSync } from "node:fs";
import path from "node:path";

/** Where the command finds the build, and where its lines go. */
export interface Host {
  dist: string;
  out(line: string): void;
  err(line: string): void;
}

/** Something that the user can put right. It is shown without a stack trace. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Spells out control characters, so that a name in a file cannot move the cursor or forge a line. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function builtSystem({ dist }: Host): string {
  const folder = path.join(dist, "soda6");
  if (!["system.json", "soda6.js"].every((file) => existsSync(path.join(folder, file))))
    throw new UserError(`the system is not built in ${folder}. Run \`npm run build\` first.`);
  return folder;
}
