import { rulesets } from "../rulesets.ts";
import { SYSTEM } from "../system.ts";
import { ensure, newActor, type Check } from "./props.ts";

function ensureSound(element: HTMLElement, name: string): void {
  const sheet = element.querySelector(".soda6-sheet");
  ensure(sheet, `${name}: another sheet is in use`);
  const fault =
    sheet.querySelector(".soda6-problem")?.textContent ?? /(SODA6|TYPES)\.\S+/.exec(sheet.textContent)?.[0];
  ensure(!fault, `${name}: ${fault}`);
  ensure(getComputedStyle(sheet).display === "flex", `${name}: the style sheet is not applied`);
  ensure(sheet.scrollWidth <= sheet.clientWidth + 1, `${name}: the sheet is wider than its window`);
}

async function openSheet({ sheet, type }: Actor.Implementation | Item.Implementation): Promise<void> {
  ensure(sheet instanceof foundry.applications.api.ApplicationV2, `${type}: another sheet is in use`);
  try {
    await sheet.render({ force: true });
    ensureSound(sheet.element, type);
    for (const { dataset } of sheet.element.querySelectorAll<HTMLElement>("[data-page]")) {
      sheet.element.querySelector<HTMLElement>(`[data-page="${dataset.page}"]`)?.click();
      await sheet.render();
      ensureSound(sheet.element, `${type}, ${dataset.page}`);
    }
  } finally {
    await sheet.close({ animate: false });
  }
}

/** Items are made on an actor, since a house action in the world would be dealt to every player. */
export function sheetChecks(): Check[] {
  return rulesets().flatMap(({ id, actorTypes, itemTypes }): Check[] => [
    ...actorTypes.map((type): Check => [`sheet: ${type}`, async () => openSheet(await newActor(type))]),
    [
      `sheets: ${id} items`,
      async () => {
        const actor = await newActor(actorTypes[0] ?? "", itemTypes);
        await actor.createEmbeddedDocuments("Item", [{ name: actor.name, type: "action" }]);
        ensure(actor.items.size === itemTypes.length + 1, "An item was not created");
        for (const item of actor.items) await openSheet(item);
      },
    ],
  ]);
}

export function packChecks(): Check[] {
  return [...game.system.packs].map(({ name }): Check => [
    `pack: ${name}`,
    async () => {
      const pack = game.packs.get(`${SYSTEM}.${name}`);
      ensure(pack, "It is missing");
      const [{ size }, documents] = [await pack.getIndex(), await pack.getDocuments()];
      ensure(size > 0 && documents.length === size, `${documents.length} of ${size} entries load`);
      const [first] = documents;
      if (first instanceof Item || first instanceof Actor) await openSheet(first);
    },
  ]);
}
