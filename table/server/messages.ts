/** The shapes that the server accepts from a tab and from its own files. */
import * as v from "valibot";
import { isData, type Data } from "../common/data.ts";
import type { ClientMessage } from "../common/protocol.ts";

export const RowSchema = v.custom<Data>(isData, "Expected an object");

export const OperationSchema = v.object({
  action: v.picklist(["create", "update", "delete"]),
  documentName: v.string(),
  parentUuid: v.nullable(v.string()),
  rows: v.array(RowSchema),
  options: RowSchema,
});

const anything = v.optional(v.unknown());

const MessageSchema = v.variant("event", [
  v.object({ event: v.literal("write"), id: v.number(), operations: v.array(OperationSchema) }),
  v.object({
    event: v.literal("emit"),
    channel: v.string(),
    data: anything,
    recipients: v.optional(v.array(v.string())),
  }),
  v.object({ event: v.literal("targets"), ids: v.array(v.string()) }),
  v.object({
    event: v.literal("query"),
    id: v.number(),
    userId: v.string(),
    name: v.string(),
    data: anything,
    timeout: v.optional(v.number()),
  }),
  v.object({
    event: v.literal("queryAnswer"),
    id: v.number(),
    result: anything,
    error: v.optional(v.string()),
  }),
]);

export function parseMessage(text: string): ClientMessage {
  return v.parse(MessageSchema, JSON.parse(text));
}
