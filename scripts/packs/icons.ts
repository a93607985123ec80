import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Category } from "../../src/rulesets/shared/categories.ts";

const SOLID = path.join(import.meta.dirname, "../../node_modules/@fortawesome/fontawesome-free/svgs/solid");

/** The hand's colour for each category. */
const COLOURS: Record<Category, string> = {
  general: "#565070",
  damage: "#c81e45",
  variation: "#b42a86",
  boost: "#b4500a",
  hindrance: "#7440c2",
  defence: "#2560c4",
  preparation: "#2560c4",
  healing: "#2b7a2b",
  movement: "#0b7580",
  item: "#565070",
  vehicle: "#0b7580",
};

/** A Font Awesome glyph on a disc. `name` is what `artPath` takes. */
export interface Icon {
  name: string;
  glyph: string;
  colour: string;
}

export function iconFor(glyph: string, category: Category): Icon {
  return { name: `icons/${category}-${glyph}`, glyph, colour: COLOURS[category] };
}

/** The glyph keeps its own file's comment, which credits it. A canvas needs the outer size. */
export async function writeIcons(art: string, icons: readonly Icon[]): Promise<void> {
  await mkdir(path.join(art, "icons"), { recursive: true });
  for (const { name, glyph, colour } of icons) {
    const source = await readFile(path.join(SOLID, `${glyph}.svg`), "utf8");
    const inner = source.replace(/xmlns="[^"]*"/, 'x="14" y="14" width="36" height="36" fill="#fff8ec"');
    await writeFile(
      path.join(art, `${name}.svg`),
      `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 64 64"><circle cx="32" cy="32" r="32" fill="${colour}"/>${inner}</svg>`,
    );
  }
}
