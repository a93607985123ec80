import { FORMAT, SYSTEM } from "../system.ts";
import { problemsOf } from "./notices.ts";
import { isDue, migrateWorld } from "./runner.ts";
import { childrenOf, sourceAt, type AnyDocument } from "./standing.ts";

const KINDS = ["Actor", "Item", "Scene", "Token", "Combat", "ChatMessage", "JournalEntry"] as const;

function holdsOld(document: AnyDocument): boolean {
  if (document instanceof Scene) return document.tokens.some(holdsOld);
  const inner = document instanceof TokenDocument ? document.actor : document;
  return isDue(document) || (inner !== null && childrenOf(inner).some(isDue));
}

export function registerMigrations(): void {
  const soon = foundry.utils.debounce(() => void migrateWorld(), 50);
  // An import is a creation, or an update that replaces a document.
  const onWrite = (document: AnyDocument): void => {
    if (game.ready && game.user.isActiveGM && !document.pack && holdsOld(document)) soon();
  };
  for (const kind of KINDS)
    for (const action of ["create", "update"] as const) Hooks.on(`${action}${kind}`, onWrite);
  Hooks.once("ready", () => void migrateWorld());
  Hooks.on("userConnected", (user) => void (user.isGM && game.ready && soon()));

  Hooks.on("preCreateToken", (token) => {
    const flags: object = { [SYSTEM]: { format: FORMAT } };
    if (sourceAt(token, `flags.${SYSTEM}.format`) === undefined) token.updateSource({ flags });
  });
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (game.user.isGM) element.append(...problemsOf(message));
  });
}
