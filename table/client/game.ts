import { messageOf, type Data } from "../common/data.ts";
import type { Manifest, ServerMessage } from "../common/protocol.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { showTargets } from "./canvas/token.ts";
import { Collection, DocumentCollection } from "./collection.ts";
import { send, welcome } from "./connection.ts";
import type { Actor, Item } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { Macro } from "./documents/macro.ts";
import { applyOperations } from "./documents/responses.ts";
import type { Scene } from "./documents/scene.ts";
import type { Folder, JournalEntry } from "./documents/simple.ts";
import type { User } from "./documents/user.ts";
import { WorldCollection } from "./documents/world-collection.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { ClientKeybindings, heldModifiers, modifierName } from "./keybindings.ts";
import { label } from "./labels.ts";
import { loadPacks, type CompendiumCollection } from "./packs.ts";
import { ClientSettings } from "./settings.ts";
import { strict } from "./strict.ts";
import { GameTime } from "./time.ts";
import { ToursCollection } from "./tours.ts";

class Users extends DocumentCollection<User> {
  get players(): User[] {
    return this.filter(({ isGM }) => !isGM);
  }

  /** The same on every client: the connected GM with the highest role, then the lowest id. */
  get activeGM(): User | null {
    const candidates = this.filter(({ active, isGM }) => active && isGM);
    return candidates.sort((a, b) => b.role - a.role || (String(a.id) < String(b.id) ? -1 : 1))[0] ?? null;
  }
}

class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  get viewed(): Scene | undefined {
    return canvas.scene ?? undefined;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

class CombatEncounters extends DocumentCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find(({ active }) => active);
  }

  get viewed(): Combat | null {
    return ui.combat?.viewed ?? null;
  }
}

class ChatMessages extends WorldCollection<ChatMessage> {
  /** Asks first, as Foundry does. */
  async flush(): Promise<unknown> {
    const callback = (): unknown => CONFIG.ChatMessage.documentClass.deleteDocuments([], { deleteAll: true });
    return DialogV2.confirm({
      window: { title: label("clearChat") },
      content: `<p>${label("deleteAsk")}</p>`,
      yes: { callback },
    });
  }
}

type SocketListener = (data: unknown, senderId: string) => void;

const channels = new Map<string, SocketListener[]>();
let held: string[] = [];

for (const type of ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "drop"] as const)
  addEventListener(type, (event) => void (held = heldModifiers(event)), true);

function isModifierActive(modifier: string): boolean {
  return held.includes(modifierName(modifier));
}

function activeModules(): Collection<Data> {
  const modules = new Collection<Data>();
  for (const { id, title = id } of welcome.modules) modules.set(id, { id, title, active: true });
  return modules;
}

export class Game {
  ready = false;
  readonly userId = welcome.userId;
  readonly system: Manifest & Data = { ...welcome.manifest };
  readonly release = strict("game.release", { generation: welcome.generation });
  readonly version = welcome.generation >= 14 ? "14.367" : "13.347";
  readonly modules = activeModules();
  readonly keybindings = strict("game.keybindings", new ClientKeybindings());
  readonly tours = new ToursCollection();
  readonly i18n = strict("game.i18n", bound(new Localization()));
  readonly settings = strict("game.settings", bound(new ClientSettings()));
  readonly time = strict("game.time", new GameTime());
  readonly keyboard = strict("game.keyboard", { isModifierActive });
  readonly socket = strict("game.socket", {
    on(channel: string, listener: SocketListener): void {
      channels.set(channel, [...(channels.get(channel) ?? []), listener]);
    },
    off(channel: string, listener: SocketListener): void {
      channels.set(
        channel,
        (channels.get(channel) ?? []).filter((other) => other !== listener),
      );
    },
    emit(channel: string, data: unknown, options?: { recipients?: string[] }): void {
      send({ event: "emit", channel, data, recipients: options?.recipients });
    },
  });

  // Foundry has no world collections until after `init`, so reading one early throws here.
  declare users: Users;
  declare folders: DocumentCollection<Folder>;
  declare actors: WorldCollection<Actor>;
  declare items: WorldCollection<Item>;
  declare scenes: Scenes;
  declare combats: CombatEncounters;
  declare journal: DocumentCollection<JournalEntry>;
  declare macros: WorldCollection<Macro>;
  declare messages: ChatMessages;
  declare packs: Collection<CompendiumCollection>;

  get user(): User {
    const user = this.users?.get(this.userId);
    if (!user) throw new Error("There is no game.user until the setup hook.");
    return user;
  }

  get combat(): Combat | null {
    return this.combats?.viewed ?? null;
  }
}

/** Private members cannot be reached through a proxy, so methods are tied to the object behind it. */
function bound<T extends object>(object: T): T {
  const members = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object));
  for (const [name, { value }] of Object.entries(members)) {
    if (name !== "constructor" && typeof value === "function") Reflect.set(object, name, value.bind(object));
  }
  return object;
}

export function createCollections(): void {
  Object.assign(game, {
    users: new Users(),
    scenes: new Scenes(),
    combats: new CombatEncounters(),
    messages: new ChatMessages(),
    packs: loadPacks(),
  });
  for (const key of ["folders", "actors", "items", "journal", "macros"])
    Reflect.set(game, key, new WorldCollection());
}

async function answer({
  id,
  name,
  data,
  userId,
  timeout,
}: Extract<ServerMessage, { event: "query" }>): Promise<void> {
  try {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`The query "${name}" is not registered.`);
    const context = welcome.generation >= 14 ? { timeout, user: game.users.get(userId) } : { timeout };
    send({ event: "queryAnswer", id, result: await handler(data, context) });
  } catch (error) {
    send({ event: "queryAnswer", id, error: messageOf(error) });
  }
}

export function receive(message: ServerMessage): void {
  if (message.event === "written") applyOperations(message.operations, message.userId);
  else if (message.event === "query") void answer(message);
  else if (message.event === "emit" && message.channel === "reload") location.reload();
  else if (message.event === "emit")
    for (const listener of channels.get(message.channel) ?? []) listener(message.data, message.userId);
  else if (message.event === "targets" || message.event === "presence") {
    const user = game.users.get(message.userId);
    if (!user) return;
    showTargets(user, message.event === "targets" ? message.ids : []);
    if (message.event === "targets") return;
    user.active = message.active;
    Hooks.callAll("userConnected", user, message.active);
  }
}
