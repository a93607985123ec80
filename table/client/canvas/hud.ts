/** The controls that a right click opens beside a token. */
import { asData } from "../../common/data.ts";
import { statusEffects } from "../documents/active-effect.ts";
import { byId, element, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../labels.ts";
import type { Token } from "./token.ts";

export function toggleTarget(token: Token, add: boolean): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !add });
}

function elevationBox(token: Token): HTMLInputElement {
  const box = Object.assign(element("input"), {
    type: "number",
    name: "elevation",
    step: "any",
    value: String(token.document.elevation),
    title: label("elevation"),
    ariaLabel: label("elevation"),
  });
  const chosen = canvas.tokens.controlled;
  box.addEventListener("click", (event) => event.stopPropagation());
  box.addEventListener("change", async () => {
    const updates = chosen.map(({ id }) => ({ _id: id, elevation: box.valueAsNumber }));
    if (box.value) await canvas.scene?.updateEmbeddedDocuments("Token", updates);
    // The move may have been rejected.
    box.value = String(token.document.elevation);
  });
  return box;
}

/** `+3` and `-2` are changes, `7` and `=-2` are values, and `50%` is a share of a bar's maximum. */
function barBox(token: Token, name: "bar1" | "bar2"): HTMLInputElement[] {
  const bar = token.document.getBarAttribute(name);
  if (!bar) return [];
  const box = Object.assign(element("input"), {
    name,
    value: String(bar.value),
    title: bar.attribute,
    ariaLabel: bar.attribute,
  });
  box.addEventListener("click", (event) => event.stopPropagation());
  box.addEventListener("focus", () => box.select());
  box.addEventListener("change", () => {
    const [, exact, digits = "", percent] = /^(=?)([+-]?\d+(?:\.\d+)?)(%?)$/.exec(box.value.trim()) ?? [];
    if (!digits) return void (box.value = String(bar.value));
    const value = percent && bar.max ? (Number(digits) * bar.max) / 100 : Number(digits);
    void token.actor?.modifyTokenAttribute(
      bar.attribute,
      value,
      !exact && /^[+-]/.test(digits),
      bar.type === "bar",
    );
    box.blur();
    byId("token-hud").replaceChildren();
  });
  return [box];
}

/** A status is `active` only if an Active Effect carries it. What a system adds to `actor.statuses` is not seen. */
function statusPalette({ actor }: Token): HTMLElement {
  const buttons = statusEffects()
    .filter(({ hud }) => {
      const { actorTypes } = asData(hud);
      return actor && hud !== false && (!Array.isArray(actorTypes) || actorTypes.includes(actor.type));
    })
    .map(({ id, name, img }) => {
      const title = game.i18n.localize(name);
      const picture = Object.assign(element("img"), { src: img, alt: "" });
      const button = Object.assign(element("button", "icon effect-control", picture), {
        type: "button",
        title,
        ariaLabel: title,
      });
      button.dataset.statusId = id;
      button.classList.toggle("active", Boolean(actor?.effects.some(({ statuses }) => statuses.has(id))));
      button.addEventListener("click", () => {
        void actor?.toggleStatusEffect(id, { active: !button.classList.contains("active") });
      });
      return button;
    });
  return element("div", "status-effects", ...buttons);
}

export function showHud(token: Token): void {
  token.control({ releaseOthers: !token.controlled });
  const chosen = canvas.tokens.controlled.map(({ document }) => document);
  const { documentClass } = CONFIG.Token;
  const hud = byId("token-hud");
  const buttons = {
    combat: iconButton("shield-halved", label("toggleCombat"), () =>
      (token.inCombat
        ? documentClass.deleteCombatants(chosen)
        : documentClass.createCombatants(chosen)
      ).catch(() => game.combat ?? ui.notifications.warn(label("noCombat"))),
    ),
    target: iconButton("bullseye", label("target"), ({ shiftKey }) => toggleTarget(token, shiftKey)),
    ...(game.user.isGM && {
      visibility: iconButton("eye-slash", label("toggleHidden"), () =>
        canvas.scene?.updateEmbeddedDocuments(
          "Token",
          chosen.map(({ id }) => ({ _id: id, hidden: !token.document.hidden })),
        ),
      ),
      delete: iconButton("trash", label("delete"), () =>
        canvas.scene?.deleteEmbeddedDocuments(
          "Token",
          chosen.map(({ id }) => id),
        ),
      ),
    }),
  };
  for (const [action, button] of Object.entries(buttons)) button.dataset.action = action;
  const { x, y } = canvas.clientCoordinatesFromCanvas({ x: token.bounds.right, y: token.bounds.top });
  hud.replaceChildren(
    elevationBox(token),
    ...barBox(token, "bar2"),
    ...barBox(token, "bar1"),
    ...Object.values(buttons),
    statusPalette(token),
  );
  Hooks.callAll("renderTokenHUD", { object: token, document: token.document }, hud, {}, {});
  for (const button of hud.querySelectorAll(".effect-control"))
    button.ariaPressed = String(button.classList.contains("active"));
  Object.assign(hud.style, {
    left: `${x + 6}px`,
    top: `${Math.max(0, Math.min(y, innerHeight - hud.offsetHeight))}px`,
  });
  hud.onclick = (): void => hud.replaceChildren();
}
