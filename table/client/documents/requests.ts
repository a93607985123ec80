/** The requesting client's half of a write: the `_pre` methods and hooks, cleaning, diffing and sending. */
import { messageOf, type Data } from "../../common/data.ts";
import type { Action, Operation } from "../../common/protocol.ts";
import { deepClone, escapeHTML, expandObject, isEmpty } from "../../common/utils.ts";
import { request } from "../connection.ts";
import { Hooks } from "../hooks.ts";
import { DataModel } from "../model.ts";
import { diffDocument } from "./diff.ts";
import type { Document } from "./document.ts";
import { settleMovement } from "./movement.ts";
import { childrenOf, collectionOf, findDocument, getDocumentClass } from "./registry.ts";
import { applyOperations } from "./responses.ts";
import type { TokenDocument } from "./token.ts";

export interface WriteRequest extends Data {
  action: Action;
  documentName: string;
  parent?: Document | null;
  pack?: string | null;
  data?: object[];
  updates?: object[];
  ids?: unknown[];
}

/** A row to send, nothing for an update that changes nothing, or false for a veto. */
type Prepared = Data | undefined | false;

class InvalidData extends Error {}

function validated<T>(make: () => T): T {
  try {
    return make();
  } catch (error) {
    throw new InvalidData(messageOf(error), { cause: error });
  }
}

function existing(documentName: string, id: unknown, parent: Document | null): Document {
  const document = findDocument(documentName, id, parent);
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist.`);
  return document;
}

function isToken(document: Document): document is TokenDocument {
  return document.documentName === "Token";
}

function checkChildren(document: Document): void {
  const name = document.documentName;
  const invalid = childrenOf(document).find(
    ([child]) => collectionOf(child, document).invalidDocumentIds.size,
  );
  if (invalid) throw new Error(`${name} validation failed: one of its ${invalid[1]} is invalid.`);
}

async function prepareCreate(
  name: string,
  parent: Document | null,
  given: object,
  options: Data,
): Promise<Prepared> {
  const data = given instanceof DataModel ? given.toObject() : expandObject(given);
  if (!options.keepId) delete data._id;
  const document = validated(() => {
    const made = new (getDocumentClass(name))(deepClone(data), { parent });
    checkChildren(made);
    // Reading an unlinked token's actor builds it, which validates the delta.
    const actor: Document | null = name === "Token" ? Reflect.get(made, "actor") : null;
    if (actor?.parent) checkChildren(actor);
    return made;
  });
  if ((await document._preCreate(data, options, game.user)) === false) return false;
  return (
    (Boolean(options.noHook) || Hooks.call(`preCreate${name}`, document, data, options, game.userId)) &&
    document.toObject()
  );
}

async function prepareUpdate(
  name: string,
  parent: Document | null,
  given: object,
  options: Data,
): Promise<Prepared> {
  const changes = expandObject(given);
  const document = existing(name, changes._id, parent);
  if ((await document._preUpdate(changes, options, game.user)) === false) return false;
  if (!options.noHook && !Hooks.call(`preUpdate${name}`, document, changes, options, game.userId))
    return false;
  if (isToken(document)) {
    // The system is asked only about a move to a valid place.
    validated(() => diffDocument(document, changes, options));
    await settleMovement(document, changes, options);
  }
  const diff = validated(() => diffDocument(document, changes, options));
  return isEmpty(diff) ? undefined : { ...diff, _id: document.id };
}

async function prepareDelete(
  name: string,
  parent: Document | null,
  id: unknown,
  options: Data,
): Promise<Prepared> {
  const document = existing(name, id, parent);
  if ((await document._preDelete(options, game.user)) === false) return false;
  return (
    (Boolean(options.noHook) || Hooks.call(`preDelete${name}`, document, options, game.userId)) && { _id: id }
  );
}

/** In a batch, one veto or invalid row cancels everything. Alone, it is only left out. */
async function prepare(asked: WriteRequest, batch: boolean): Promise<Operation | false> {
  const { action, documentName, parent = null, pack, data = [], updates = [], ids = [], ...rest } = asked;
  const locked = pack ?? parent?.pack;
  if (locked) throw new Error(`Cannot ${action} documents in the locked pack ${locked}.`);
  const options: Data = {
    render: true,
    ...(action === "update" && { diff: true, recursive: true }),
    ...rest,
  };
  const steps = {
    create: data.map((row) => () => prepareCreate(documentName, parent, row, options)),
    update: updates.map((row) => () => prepareUpdate(documentName, parent, row, options)),
    delete: (options.deleteAll ? [...collectionOf(documentName, parent).keys()] : ids).map(
      (id) => () => prepareDelete(documentName, parent, id, options),
    ),
  }[action];
  const rows: Data[] = [];
  for (const step of steps) {
    const row = await step().catch((error: unknown) => {
      if (batch || !(error instanceof InvalidData)) throw error;
      ui.notifications.error(escapeHTML(error.message));
    });
    if (row === false && batch) return false;
    if (row) rows.push(row);
  }
  return { action, documentName, parentUuid: parent?.uuid ?? null, rows, options };
}

async function dispatch(operations: Operation[]): Promise<Document[][]> {
  const sent = operations.filter(({ rows }) => rows.length);
  if (!sent.length) return operations.map(() => []);
  try {
    const results = await request(
      (id) => ({ event: "write", id, operations: sent }),
      (reply) => applyOperations(reply.operations ?? [], game.userId),
    );
    return operations.map((operation) => results[sent.indexOf(operation)] ?? []);
  } catch (error) {
    // Foundry shows a refusal to the user even if the caller catches it.
    ui.notifications.error(escapeHTML(messageOf(error)), { console: false });
    throw error;
  }
}

export async function modify(asked: WriteRequest): Promise<Document[]> {
  const operation = await prepare(asked, false);
  return (operation && (await dispatch([operation]))[0]) || [];
}

export async function modifyBatch(asked: WriteRequest[]): Promise<Document[][]> {
  const operations: Operation[] = [];
  for (const one of asked) {
    const operation = await prepare(one, true);
    if (!operation) return [];
    operations.push(operation);
  }
  return dispatch(operations);
}
