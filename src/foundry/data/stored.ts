import type { AnyMutableObject } from "fvtt-types/utils";
import { nameOf, tellOf } from "../migration/notices.ts";
import { holdOn, type AnyDocument, type Hold } from "../migration/standing.ts";
import { STEPS } from "../migration/steps.ts";
import { STUCK, upgrade, type Stored } from "../migration/upgrade.ts";
import { FORMAT } from "../system.ts";
import { salvage } from "./salvage.ts";

/** The options of an update that stores a `system` whole. What is in memory is no guide to what is stored. */
export const WHOLE = { diff: false, recursive: false };

export function savedWhole(document: AnyDocument): object {
  const system: Stored = Reflect.get(document.toObject(), "system");
  return { _id: document.id, system: { ...system, unsaved: false } };
}

function veto(hold: Hold, document: AnyDocument): false {
  tellOf(hold, [nameOf(document)]);
  return false;
}

/**
 * What every model does. Old or damaged data is mended in memory as it loads, which is the one moment before
 * Foundry's cleaning drops what it does not know. It is then `unsaved` until the migration runner stores it.
 */
export abstract class StoredModel<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends AnyDocument,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  /** Its name in a migration's step. */
  static kind = "";

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    upgrade(STEPS, this.kind, source);
    if (salvage(this.schema, source, "format" in source)) source.unsaved = true;
    return super.migrateData(source);
  }

  /** A copy or an import of what we cannot read would lack whatever cleaning has dropped. */
  protected override async _preCreate(
    ...given: Parameters<foundry.abstract.TypeDataModel<Schema, Parent>["_preCreate"]>
  ): Promise<boolean | void> {
    const hold = holdOn(this.parent);
    return hold && hold !== "Waiting" ? veto(hold, this.parent) : super._preCreate(...given);
  }

  /** A change to one field of unsaved data would be stored among fields of the old format, and migrated again. */
  protected override async _preUpdate(
    ...given: Parameters<foundry.abstract.TypeDataModel<Schema, Parent>["_preUpdate"]>
  ): Promise<boolean | void> {
    const document: AnyDocument = this.parent;
    const [changes, options]: object[] = given;
    // An import from a file is an update that brings its own format.
    const format = Number(foundry.utils.getProperty(changes ?? {}, "system.format"));
    const hold = format > FORMAT ? "Newer" : format === STUCK ? "Stuck" : holdOn(document);
    if (hold && hold !== "Waiting") return veto(hold, document);
    if (hold && Reflect.get(options ?? {}, "recursive") !== false) {
      if (!document.pack) return veto(hold, document);
      // The runner leaves compendiums alone, so an entry is saved when it is first edited.
      await document.update(savedWhole(document) as never, WHOLE as never); // The types want one class of document.
    }
    return super._preUpdate(...given);
  }
}
