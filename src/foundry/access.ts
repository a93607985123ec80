import { announceCards } from "./chat/announce.ts";

/** Foundry edits only an `img` that is clicked, so a sheet's picture cannot be a real button. */
function pressPortrait(event: KeyboardEvent): void {
  const { target, key } = event;
  if (!(target instanceof HTMLElement && target.matches(".soda6-portrait"))) return;
  // Foundry does not count it as a control, and would cycle through tokens or pause the game.
  if (["Tab", "Enter", " "].includes(key)) event.stopPropagation();
  if (key !== "Enter" && key !== " ") return;
  event.preventDefault();
  target.click();
}

Hooks.once("ready", () => {
  announceCards();
  document.addEventListener("keydown", pressPortrait);
});
