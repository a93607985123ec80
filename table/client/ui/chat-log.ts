import { messageOf } from "../../common/data.ts";
import { escapeHTML, Semaphore } from "../../common/utils.ts";
import { welcome } from "../connection.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { watchDocuments } from "../documents/responses.ts";
import { byId, element, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../labels.ts";
import { MODES, modeName, modeSetting } from "../roll-modes.ts";

/** How many messages are drawn on joining. */
const BACKLOG = 100;

const queue = new Semaphore();

/** Searching the page for each new message would take longer with every one. */
const cards = new WeakMap<ChatMessage, HTMLElement>();

async function draw(message: ChatMessage): Promise<void> {
  const [old, card] = [cards.get(message), await message.renderHTML()];
  cards.set(message, card);
  if (old?.isConnected) old.replaceWith(card);
  else byId("chat-log").append(card);
}

function isDrawn(message: ChatMessage): boolean {
  return cards.get(message)?.isConnected ?? false;
}

export class ChatLog {
  get element(): HTMLElement {
    return byId("chat");
  }

  async postOne(message: ChatMessage): Promise<void> {
    await queue.add(async () => {
      if (message.visible && !isDrawn(message)) await draw(message);
    });
  }

  async updateMessage(message: ChatMessage): Promise<void> {
    await queue.add(async () => {
      if (!message.visible || !game.messages.has(String(message.id))) cards.get(message)?.remove();
      else if (isDrawn(message) || game.messages.contents.slice(-BACKLOG).includes(message))
        await draw(message);
    });
  }

  /** The log is laid out from its end, where the scroll position is 0. */
  async scrollBottom(): Promise<void> {
    byId("chat-scroll").scrollTop = 0;
  }

  async processMessage(text: string): Promise<unknown> {
    const { documentClass } = CONFIG.ChatMessage;
    const speaker = documentClass.getSpeaker();
    const given = welcome.generation >= 14 ? `<p>${escapeHTML(text)}</p>` : text;
    if (!Hooks.call("chatMessage", this, given, { user: game.userId, speaker })) return undefined;
    const [, formula, flavor = ""] = /^\/r(?:oll)?\s+([^#]+)(?:#(.*))?$/i.exec(text) ?? [];
    if (formula) {
      const actor = documentClass.getSpeakerActor(speaker);
      return Roll.create(formula, Object(actor?.getRollData())).toMessage({
        speaker,
        flavor: escapeHTML(flavor.trim()),
      });
    }
    if (text.startsWith("/")) throw new Error(`${label("badCommand")} ${text}`);
    return documentClass.create({ speaker, content: escapeHTML(text).replaceAll("\n", "<br>") });
  }
}

export async function startChat(chat: ChatLog): Promise<void> {
  const modes = element("select", "", ...MODES.map((mode) => new Option(label(mode), modeName(mode))));
  Object.assign(modes, {
    id: "roll-mode",
    ariaLabel: label("mode"),
    value: game.settings.get("core", modeSetting()),
  });
  modes.addEventListener("change", () => void game.settings.set("core", modeSetting(), modes.value));
  const box = Object.assign(element("textarea"), {
    id: "chat-message",
    rows: 1,
    placeholder: label("chatBox"),
    ariaLabel: label("chat"),
  });
  box.addEventListener("keydown", (event) => {
    // Enter also confirms a word in a Chinese input method.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const text = box.value.trim();
    if (!text) return;
    box.value = "";
    chat.processMessage(text).then(chat.scrollBottom, (error: unknown) => {
      box.value ||= text;
      ui.notifications.error(escapeHTML(messageOf(error)), { console: false });
    });
  });
  byId("chat-controls").append(box, modes);
  if (game.user.isGM)
    byId("chat-controls").append(
      Object.assign(
        iconButton("broom", label("clearChat"), () => game.messages.flush()),
        { id: "chat-flush" },
      ),
    );
  watchDocuments(({ action, document }) => {
    if (document instanceof ChatMessage)
      void (action === "create" && !isDrawn(document)
        ? chat.postOne(document)
        : chat.updateMessage(document));
  });
  await Promise.all(
    game.messages.contents.slice(-BACKLOG).map((message) => chat.postOne(message).catch(console.error)),
  );
}
