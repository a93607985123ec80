/** Everything that a system can see: the globals and the `foundry` namespace. */
import { CONST } from "../common/constants.ts";
import { asData, isData, type Data } from "../common/data.ts";
import * as fields from "../common/fields/index.ts";
import * as geometry from "../common/geometry.ts";
import * as utils from "../common/utils.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { FormDataExtended } from "./applications/forms.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { TextEditor } from "./applications/text-editor.ts";
import { Canvas } from "./canvas/board.ts";
import { HexagonalGrid, SquareGrid } from "./canvas/grid.ts";
import { loadTexture, PreciseText } from "./canvas/paint.ts";
import { Token } from "./canvas/token.ts";
import { Collection } from "./collection.ts";
import { Config, DOCUMENTS } from "./config.ts";
import { welcome } from "./connection.ts";
import { CONST_14, deprecateConstants } from "./constants.ts";
import { Roll } from "./dice/roll.ts";
import * as terms from "./dice/terms.ts";
import { Document } from "./documents/document.ts";
import { ActiveEffectTypeDataModel } from "./documents/effect-changes.ts";
import { getDocumentClass } from "./documents/registry.ts";
import { modifyBatch } from "./documents/requests.ts";
import { Level } from "./documents/simple.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { Game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { DataModel, TypeDataModel } from "./model.ts";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "./operators.ts";
import { CompendiumCollection } from "./packs.ts";
import { debouncedReload, SettingsConfig } from "./reload.ts";
import { applyMode } from "./roll-modes.ts";
import { strict } from "./strict.ts";
import { Tour } from "./tours.ts";
import { CombatTracker } from "./ui/combat-tracker.ts";
import { Hotbar } from "./ui/hotbar.ts";
import { Interface } from "./ui/index.ts";

function namespace(name: string, members: Data): Data {
  const entries = Object.entries(members).map(([key, value]) => [
    key,
    isData(value) ? namespace(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(entries));
}

export function installGlobals(): void {
  const v14 = welcome.generation >= 14;
  const foundry = namespace("foundry", {
    CONST: { ...CONST, ...(v14 && CONST_14) },
    abstract: { DataModel, TypeDataModel, Document },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      settings: { SettingsConfig },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { CombatTracker } },
      ui: { Hotbar },
      ux: { FormDataExtended, TextEditor },
    },
    canvas: { containers: { PreciseText }, placeables: { Token }, loadTexture },
    data: {
      fields: { ...fields },
      ...(v14 && {
        ActiveEffectTypeDataModel,
        operators: { DataFieldOperator, ForcedDeletion, ForcedReplacement },
      }),
    },
    dice: { Roll, terms: { ...terms } },
    documents: { ...DOCUMENTS, collections: { CompendiumCollection }, ...(v14 && { Level, modifyBatch }) },
    grid: { HexagonalGrid, SquareGrid },
    helpers: { Hooks },
    nue: { Tour },
    utils: { ...utils, ...geometry, Collection, debouncedReload, fromUuid, fromUuidSync, getDocumentClass },
  });
  Object.assign(DOCUMENTS.ChatMessage, v14 ? { applyMode } : { applyRollMode: applyMode });
  Object.assign(globalThis, DOCUMENTS, {
    foundry,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
    CONST: foundry.CONST,
    CONFIG: strict("CONFIG", new Config()),
    game: strict("game", new Game(), ["dice3d"]),
    ui: strict("ui", new Interface()),
    canvas: strict("canvas", new Canvas()),
  });
  if (!v14) return;
  CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  Object.assign(CONFIG, { Level: strict("CONFIG.Level", { documentClass: Level }) });
  deprecateConstants(asData(foundry.CONST));
  Object.assign(globalThis, {
    _del: new ForcedDeletion(),
    _replace: ForcedReplacement.create,
    _loc: game.i18n.localize,
  });
}
