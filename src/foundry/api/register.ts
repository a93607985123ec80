import { disarm } from "../hand/arming.ts";
import { endTurn, handActors } from "../hand/gestures.ts";
import { onHotbarDrop } from "../hand/hotbar.ts";
import { SYSTEM } from "../system.ts";
import { API } from "./api.ts";
import { onActMessage } from "./command.ts";
import { ACT_ENRICHER } from "./enricher.ts";
import { announce } from "./recorded.ts";

function registerKeys(): void {
  game.keybindings.register(SYSTEM, "search", {
    name: "SODA6.Hand.Search",
    editable: [{ key: "Slash" }],
    onDown() {
      const box = document.querySelector<HTMLInputElement>("#soda6-hand [type=search]");
      box?.focus();
      box?.select();
      return box !== null;
    },
  });
  game.keybindings.register(SYSTEM, "endTurn", {
    name: "SODA6.Hand.EndTurn",
    // Foundry takes the modifier's value, though its types ask for the name.
    editable: [{ key: "KeyN", modifiers: ["Shift" as "SHIFT"] }],
    onDown() {
      void endTurn(handActors());
      return true;
    },
  });
}

/** The ways to play besides dragging: macros, keys, chat commands and buttons in journals. */
export function registerApi(): void {
  Object.assign(game, { [SYSTEM]: API });
  registerKeys();
  CONFIG.TextEditor.enrichers.push(ACT_ENRICHER);
  Hooks.on("chatMessage", onActMessage);
  Hooks.on("hotbarDrop", onHotbarDrop);
  Hooks.on("createChatMessage", announce);
  Hooks.on("canvasTearDown", () => disarm());
}
