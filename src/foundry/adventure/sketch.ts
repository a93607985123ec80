import { documentId } from "../world/keys.ts";

/** A scene as an adventure's flag holds it, in terms that v13 and v14 share. */
export interface SceneSketch {
  id: string;
  background: string;
  fields: { name: string; [field: string]: unknown };
  /** `i` is a row of the grid, and `j` a column. */
  tokens: { actor: string; name: string; i: number; j: number }[];
}

/** The id of a ruleset's starter adventure, in the pack of any language. */
export function starterId(ruleset: string): string {
  return documentId(`starter ${ruleset}`);
}
