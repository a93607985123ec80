import type { WebSocket } from "ws";
import { messageOf } from "../common/data.ts";
import { isGM } from "../common/permissions.ts";
import type {
  ClientMessage,
  Generation,
  Manifest,
  Module,
  Packs,
  ServerMessage,
} from "../common/protocol.ts";
import type { Cleaner } from "./cleaner.ts";
import { Faults } from "./faults.ts";
import { Link } from "./link.ts";
import type { Store } from "./store.ts";
import { WriteCheck } from "./writes.ts";

interface Tab {
  link: Link;
  userId: string;
}

type Message<E> = Extract<ClientMessage, { event: E }>;

/** The connected tabs. Each message is handled to its end before the next, which orders all writes. */
export class Room {
  readonly modules: Module[] = [];
  readonly #tabs = new Set<Tab>();
  readonly #queries = new Map<number, { asker: Tab; id: number; userId: string }>();
  readonly #faults = new Map<string, Faults>();
  #lastQuery = 0;
  readonly #store: Store;
  readonly #cleaner: Cleaner;
  readonly #manifest: Manifest;
  readonly #packs: Packs;
  readonly #generation: Generation;

  constructor(store: Store, cleaner: Cleaner, manifest: Manifest, packs: Packs, generation: Generation) {
    this.#store = store;
    this.#cleaner = cleaner;
    this.#manifest = manifest;
    this.#packs = packs;
    this.#generation = generation;
  }

  faultsOf(userName: string): Faults {
    if (!this.#store.world.all("User").some(({ name }) => name === userName))
      throw new Error(`There is no user named "${userName}".`);
    const faults = this.#faults.get(userName) ?? new Faults();
    this.#faults.set(userName, faults);
    return faults;
  }

  join(socket: WebSocket, userName: string | null): void {
    socket.on("error", () => socket.terminate());
    const { world } = this.#store;
    const user = world.all("User").find(({ name }) => name === userName);
    if (!user) return socket.close(4004, "No such user");
    const link = new Link(
      socket,
      this.faultsOf(String(userName)),
      (message) => this.#receive(tab, message),
      () => this.#leave(tab),
    );
    const tab: Tab = { link, userId: String(user._id) };
    const { userId } = tab;
    if (!this.#tabsOf(userId).length) this.#send(this.#tabs, { event: "presence", userId, active: true });
    this.#tabs.add(tab);
    const online = [...this.#tabs].map((other) => other.userId);
    this.#send([tab], {
      event: "welcome",
      userId,
      online,
      modules: this.modules,
      generation: this.#generation,
      manifest: this.#manifest,
      packs: this.#packs,
      world: world.toJSON(),
    });
  }

  #leave(tab: Tab): void {
    this.#tabs.delete(tab);
    for (const [id, { asker }] of this.#queries) if (asker === tab) this.#queries.delete(id);
    if (this.#tabsOf(tab.userId).length) return;
    this.#send(this.#tabs, { event: "presence", userId: tab.userId, active: false });
    for (const id of this.#queries.keys())
      this.#answer(tab, { event: "queryAnswer", id, error: "The user has disconnected." });
  }

  #tabsOf(userId: string): Tab[] {
    return [...this.#tabs].filter((tab) => tab.userId === userId);
  }

  #others(tab: Tab): Tab[] {
    return [...this.#tabs].filter((other) => other !== tab);
  }

  #send(tabs: Iterable<Tab>, message: ServerMessage): void {
    const frame = JSON.stringify(message);
    for (const { link } of tabs) link.send(frame);
  }

  #receive(tab: Tab, message: ClientMessage): void {
    if (message.event === "write") this.#write(tab, message);
    else if (message.event === "emit") this.#emit(tab, message);
    else if (message.event === "query") this.#query(tab, message);
    else if (message.event === "queryAnswer") this.#answer(tab, message);
    else this.#send(this.#others(tab), { ...message, userId: tab.userId });
  }

  #write(tab: Tab, { id, operations: asked }: Message<"write">): void {
    try {
      const user = this.#store.world.find("User", tab.userId);
      if (!user) throw new Error("This user has been deleted.");
      if (asked.length > 1 && this.#generation < 14) throw new Error("Batches need Foundry v14.");
      const operations = new WriteCheck(this.#store.world, this.#cleaner, user.source).resolve(asked);
      this.#store.commit(operations);
      this.#send([tab], { event: "writeReply", id, operations });
      this.#send(this.#others(tab), { event: "written", userId: tab.userId, operations });
    } catch (error) {
      this.#send([tab], { event: "writeReply", id, error: messageOf(error) });
    }
  }

  #emit(tab: Tab, { channel, data, recipients }: Message<"emit">): void {
    const relayed =
      channel === "reload"
        ? isGM(this.#store.world.find("User", tab.userId)?.source ?? {})
        : this.#manifest.socket && channel === `system.${this.#manifest.id}`;
    if (!relayed) return;
    // Only v14 is known to honour recipients, so on v13 everyone hears.
    const only = this.#generation >= 14 ? recipients : undefined;
    const tabs = this.#others(tab).filter(({ userId }) => !only || only.includes(userId));
    this.#send(tabs, { event: "emit", userId: tab.userId, channel, data });
  }

  #query(asker: Tab, { id, userId, name, data, timeout }: Message<"query">): void {
    const tabs = this.#tabsOf(userId);
    if (!tabs.length)
      return this.#send([asker], { event: "queryReply", id, error: `User [${userId}] is not active.` });
    this.#queries.set(++this.#lastQuery, { asker, id, userId });
    this.#send(tabs, { event: "query", id: this.#lastQuery, userId: asker.userId, name, data, timeout });
  }

  /** Every tab of the user is asked, and the first answer wins. */
  #answer(tab: Tab, { id, result, error }: Message<"queryAnswer">): void {
    const query = this.#queries.get(id);
    if (query?.userId !== tab.userId) return;
    this.#queries.delete(id);
    this.#send([query.asker], { event: "queryReply", id: query.id, result, error });
  }
}
