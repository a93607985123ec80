import { createReadStream } from "node:fs";
import { messageOf, UserError } from "./host.ts";

const READ_FAULTS = new Map<unknown, string>([
  ["ENOENT", "no such file"],
  ["EISDIR", "this is a folder; name the files in it"],
  ["EACCES", "no permission to read it"],
]);

/** Reads a file, or standard input for `-`. It stops at the limit, because a pipe has no size to check beforehand. */
export async function readBytes(file: string, megabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let room = megabytes * 2 ** 20;
  try {
    const stream: AsyncIterable<Buffer> = file === "-" ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      room -= chunk.length;
      if (room < 0) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UserError(READ_FAULTS.get(Reflect.get(Object(error), "code")) ?? messageOf(error));
  }
  if (room < 0) throw new UserError(`larger than ${megabytes} MB; split it into several files`);
  return Buffer.concat(chunks);
}

/** `advice` says what to do about bytes in another encoding. */
export function decode(bytes: Buffer, encoding: string, advice: string): string {
  let text: string | undefined;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw new UserError(`unknown encoding "${encoding}"`);
  }
  // UTF-16 without a byte order mark passes for UTF-8 with a NUL after each letter.
  if (text === undefined || text.includes("\0")) throw new UserError(`not ${encoding} text; ${advice}`);
  return text;
}
