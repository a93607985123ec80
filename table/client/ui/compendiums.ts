import { element } from "../dom.ts";
import type { CompendiumCollection } from "../packs.ts";
import { entryRow } from "./directory.ts";

/** Rows come from the index, so a document is loaded only once it is opened or dropped. */
function section(pack: CompendiumCollection): HTMLElement {
  const rows = pack.index.contents
    .sort((a, b) => String(a.name).localeCompare(String(b.name)))
    .map((entry) => entryRow(entry, pack.documentName, String(entry.uuid)));
  const details = element(
    "details",
    "pack",
    element("summary", "", pack.title),
    element("ol", "directory-list", ...rows),
  );
  details.dataset.pack = pack.collection;
  return details;
}

/** The packs that this user may see, or false if there are none. */
export function compendiums(): HTMLElement | false {
  const packs = game.packs.filter(({ visible }) => visible);
  return packs.length > 0 && element("div", "", ...packs.map(section));
}
