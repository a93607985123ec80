import { asData, type Data } from "../../common/data.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { Token } from "../canvas/token.ts";
import { Roll } from "../dice/roll.ts";
import { element, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../labels.ts";
import type { Veto } from "../model.ts";
import { applyMode, modeSetting } from "../roll-modes.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene;
  actor?: Actor | null;
  token?: TokenDocument | Token | null;
  alias?: string;
}

async function renderCard(message: ChatMessage): Promise<HTMLElement> {
  const open = message.isContentVisible;
  const names = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const header = element(
    "header",
    "message-header",
    element("h4", "message-sender", open ? message.alias : (message.author?.name ?? "")),
    element(
      "span",
      "message-metadata",
      element("time", "message-timestamp", time),
      game.user.isGM && iconButton("trash", label("delete"), () => message.delete()),
    ),
    open && names !== "" && element("span", "whisper-to", `${label("whisperTo")} ${names}`),
  );
  const flavor = open ? message.flavor : label("privateRoll");
  if (flavor) header.insertAdjacentHTML("beforeend", `<span class="flavor-text">${flavor}</span>`);
  const content = element("div", "message-content");
  if (open && message.content) {
    const actor = message.speakerActor;
    const options = {
      rollData: (): unknown => actor?.getRollData(),
      secrets: actor?.isOwner ?? game.user.isGM,
    };
    content.innerHTML = await TextEditor.enrichHTML(message.content, options);
  }
  if (message.isRoll && !content.childElementCount) {
    content.innerHTML = (
      await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate: !open })))
    ).join("");
  }
  const card = element("li", "chat-message message flexcol", header, content);
  card.classList.toggle("whisper", message.whisper.length > 0);
  card.classList.toggle("blind", message.blind);
  card.dataset.messageId = message.id ?? "";
  return card;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare content: string;
  declare flavor: string;
  declare timestamp: number;

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    let placed = token instanceof Token ? token.document : (token ?? actor?.token);
    const drawn = canvas.ready ? canvas.tokens.placeables : [];
    if (!placed && !actor) placed = drawn.find(({ controlled }) => controlled)?.document;
    const speaking = placed?.actor ?? actor ?? game.user.character;
    placed ??= speaking && drawn.find((other) => other.actor === speaking)?.document;
    return {
      scene: (placed?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: speaking?.id ?? null,
      token: placed?.id ?? null,
      alias: alias ?? placed?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter(({ isGM }) => isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
    );
  }

  get alias(): string {
    return this.speaker.alias || this.speakerActor?.name || (this.author?.name ?? "");
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whisper that holds rolls is visible to everyone, as a stub. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override _initializeSource(data: object): Data {
    const source = super._initializeSource(data);
    source.author ??= game.userId;
    return source;
  }

  override prepareDerivedData(): void {
    this.rolls = this.rolls.map((roll) => (roll instanceof Roll ? roll : Roll.fromData(asData(roll))));
  }

  override async _preCreate(data: Data, options: Data, user: User): Veto {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = options[modeSetting()];
    if (mode) this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    // A model that renders replaces the whole card, with its frame and its handling of privacy.
    const { renderHTML }: Data = Object(this.system);
    const card: HTMLElement =
      typeof renderHTML === "function" ? await renderHTML.call(this.system, options) : await renderCard(this);
    Hooks.callAll("renderChatMessageHTML", this, card, {
      message: this.toObject(false),
      user: game.user,
      author: this.author,
    });
    return card;
  }
}
