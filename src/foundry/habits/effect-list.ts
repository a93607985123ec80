import { confirmed } from "../applications/confirm.ts";
import { artPath, templatePath } from "../system.ts";
import { t } from "../text.ts";

const { getProperty } = foundry.utils;

const LIST = "soda6-active-effects";

/** A box holds the stored number. Beside one that an Active Effect changes stands the number that counts. */
function markChanged(actor: Actor.Implementation, root: HTMLElement): void {
  for (const box of root.querySelectorAll<HTMLInputElement>("input[name^='system.']")) {
    if (
      getProperty(actor.overrides, box.name) === undefined ||
      box.nextElementSibling?.matches("[data-changed]")
    )
      continue;
    const value = getProperty(actor, box.name);
    const text = typeof value === "boolean" ? (value ? "✓" : "✗") : String(value);
    const label = t("Habits.Changed", { value: text });
    const mark = Object.assign(document.createElement("b"), {
      className: "soda6-tag",
      textContent: `→${text}`,
      role: "img",
      ariaLabel: label,
    });
    Object.assign(mark.dataset, { changed: box.name, tooltipText: label });
    box.after(mark);
  }
}

async function press(actor: Actor.Implementation, { effectDo, uuid }: DOMStringMap): Promise<void> {
  let effect = [...actor.allApplicableEffects()].find((each) => each.uuid === uuid);
  if (effectDo === "add") {
    const data = { name: t("Habits.Effect"), img: artPath("aspect"), origin: actor.uuid };
    effect = await CONFIG.ActiveEffect.documentClass.create(data, { parent: actor });
  }
  if (!effect) return;
  if (effectDo === "toggle") await effect.update({ disabled: !effect.disabled });
  else if (effectDo !== "delete") await effect.sheet?.render(true);
  else if (await confirmed("Sheet.Delete", t("Sheet.DeleteQuestion", { item: effect.name })))
    await effect.delete();
}

/**
 * Lists an actor's Active Effects, its items' included, at the foot of its sheet. The list lies outside the sheet's
 * own part, so that it stays in view and leaves that part's scroll position alone.
 */
export async function showActiveEffects(
  actor: Actor.Implementation,
  root: HTMLElement,
  editable: boolean,
): Promise<void> {
  markChanged(actor, root);
  const effects = [...actor.allApplicableEffects()].map(({ uuid, name, disabled, parent }) => ({
    uuid,
    name,
    disabled,
    item: parent !== actor && parent?.name,
    toggle: t("Habits.Applies", { effect: name }),
  }));
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("active-effects"), {
    effects,
    editable,
  });
  const before = root.querySelector(`.${LIST}`);
  const focused = before?.querySelector<HTMLElement>(":focus")?.dataset;
  before?.remove();
  if (actor.limited || (!editable && effects.length === 0)) return;
  root.querySelector(".window-content")?.insertAdjacentHTML("beforeend", html);
  for (const button of root.querySelectorAll<HTMLElement>(`.${LIST} button`)) {
    const { dataset } = button;
    button.addEventListener("click", () => void press(actor, dataset));
    if (focused && dataset.effectDo === focused.effectDo && dataset.uuid === focused.uuid) button.focus();
  }
}
