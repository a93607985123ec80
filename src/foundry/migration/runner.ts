import { isBranch } from "../../engine/change.ts";
import { salvage } from "../data/salvage.ts";
import { savedWhole, StoredModel, WHOLE } from "../data/stored.ts";
import { FORMAT, SYSTEM } from "../system.ts";
import { notify, t } from "../text.ts";
import { replacement } from "../version.ts";
import { damageOf, nameOf, tellOf } from "./notices.ts";
import { childrenOf, formatOf, holdOn, ownHold, sourceAt, type AnyDocument } from "./standing.ts";
import { STEPS } from "./steps.ts";
import { upgraded, type Stored } from "./upgrade.ts";

/** Documents in one request. A chat log can hold tens of thousands. */
const BATCH = 200;

interface Updatable {
  updateDocuments(updates: object[], options: object): Promise<unknown>;
}

/** What has been reported as beyond help. It is left until the next reload, or each write would try it again. */
const givenUp = new Set<string>();

function storedAt(document: AnyDocument, path: string): Stored {
  const value = sourceAt(document, path);
  return isBranch(value) ? value : {};
}

function tokens(): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.contents);
}

/** The delta is migrated as it is stored, so that it goes on following its base actor in all else. */
function tokenUpdate(token: TokenDocument.Implementation): object {
  const update = { _id: token.id, flags: { [SYSTEM]: { format: FORMAT } } };
  const model: unknown = token.baseActor?.system.constructor;
  const { format: _format, unsaved: _unsaved, ...delta } = storedAt(token, "delta.system");
  if (!isModel(model) || Object.keys(delta).length === 0) return update;
  const system = upgraded(STEPS, model.kind, delta, formatOf(token));
  salvage(model.schema, system, true);
  return { ...update, delta: replacement("system", system) };
}

function isModel(model: unknown): model is typeof StoredModel {
  return typeof model === "function" && model.prototype instanceof StoredModel;
}

function journalUpdate(entry: AnyDocument): object {
  const flags = upgraded(STEPS, "journal", storedAt(entry, `flags.${SYSTEM}`), formatOf(entry));
  return { _id: entry.id, flags: replacement(SYSTEM, { ...flags, format: FORMAT }) };
}

/** For a token, the actor that its delta makes. Without its base actor, nothing says what the delta is. */
function subjectOf(document: AnyDocument): AnyDocument | undefined {
  if (!(document instanceof TokenDocument)) return document;
  return document.actor?.isToken ? document.actor : document.actor ? document : undefined;
}

export function isDue(document: AnyDocument): boolean {
  const subject = subjectOf(document);
  return (
    subject !== undefined &&
    (ownHold(document) ?? ownHold(subject)) === "Waiting" &&
    holdOn(subject) === "Waiting" &&
    !givenUp.has(document.uuid)
  );
}

/** Each document's data and its format go in one write, so wherever this stops, none is migrated twice or by half. */
async function save(
  documents: AnyDocument[],
  updateOf: (document: never) => object,
  options: object,
): Promise<AnyDocument[]> {
  const due = documents.filter(isDue);
  const groups = new Map<string, AnyDocument[]>();
  for (const document of due) {
    const key = `${document.parent?.uuid}.${document.documentName}`;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(document);
  }
  for (const group of groups.values()) {
    while (group[0] && game.user.isActiveGM) {
      const { constructor, parent, documentName } = group[0];
      // Deltas that are written in bulk leave their tokens' actors stale (F-14).
      const size = documentName === "Token" ? 1 : BATCH;
      // Another tab of the same GM may have got to some of them since.
      const updates = group
        .splice(0, size)
        .filter(isDue)
        .flatMap((document) => {
          try {
            // Each caller pairs its documents with a function that takes them.
            return updateOf(document as never);
          } catch (error) {
            console.error(error);
            return [];
          }
        });
      // Every class of document has this method.
      const writer = constructor as unknown as Updatable;
      await writer.updateDocuments(updates, { ...options, parent }).catch(console.error);
    }
  }
  return due;
}

function withChildren(documents: AnyDocument[]): AnyDocument[] {
  return documents.flatMap((document) => [document, ...childrenOf(document)]);
}

function modelled(): AnyDocument[] {
  const pages = game.journal.contents.flatMap(childrenOf);
  return [...withChildren(game.actors.contents), ...game.items, ...game.combats, ...pages, ...game.messages];
}

function tokenItems(): AnyDocument[] {
  return tokens().flatMap(({ actor }) => (actor?.isToken ? childrenOf(actor) : []));
}

async function run(): Promise<void> {
  if (!game.user.isActiveGM) return;
  // Base actors come first. What is unsaved in a token's actor after that is the token's own.
  const tried = [
    ...(await save(modelled(), savedWhole, WHOLE)),
    ...(await save(game.journal.contents, journalUpdate, { diff: false })),
    ...(await save(tokens(), tokenUpdate, { diff: false })),
    ...(await save(tokenItems(), savedWhole, WHOLE)),
  ];
  if (!game.user.isActiveGM) return;
  const saved = tried.filter((document) => !isDue(document));
  if (saved.length > 0) notify("info", t("Upkeep.Saved", { count: saved.length }));
  const repaired = saved.flatMap((document) =>
    damageOf(subjectOf(document) ?? document).length > 0 ? nameOf(document) : [],
  );
  tellOf("Repaired", repaired);

  const all = [...modelled(), ...game.journal, ...tokens(), ...tokenItems()];
  const fresh = all.filter(({ uuid }) => !givenUp.has(uuid));
  const newer = fresh.filter((document) => ownHold(document) === "Newer");
  const stuck = [...fresh.filter((document) => ownHold(document) === "Stuck"), ...tried.filter(isDue)];
  tellOf("Newer", newer.map(nameOf));
  tellOf("Stuck", stuck.map(nameOf));
  for (const { uuid } of [...newer, ...stuck]) givenUp.add(uuid);
}

let running = Promise.resolve();

/** Saves whatever is out of date, after any run that is under way. Does nothing but on the active GM's client. */
export function migrateWorld(): Promise<void> {
  return (running = running.then(run).catch(console.error));
}
