import { messageOf, type Data } from "../../common/data.ts";
import { escapeHTML } from "../../common/utils.ts";
import { label } from "../labels.ts";
import { classOf } from "../model.ts";
import { Document } from "./document.ts";
import type { User } from "./user.ts";
import { resolveDrop } from "./uuid.ts";

const AsyncFunction = classOf<FunctionConstructor>(async (): Promise<void> => {});

async function runScript(macro: Macro, { speaker: asked, actor, token, ...scope }: Data): Promise<unknown> {
  const speaker = asked ?? CONFIG.ChatMessage.documentClass.getSpeaker(Object({ actor, token }));
  const ids: Data = Object(speaker);
  const placed = token ?? (canvas.ready ? canvas.tokens.get(ids.token) : null) ?? null;
  const names = {
    speaker,
    actor: actor ?? Reflect.get(Object(placed), "actor") ?? game.actors.get(ids.actor) ?? null,
    token: placed,
    character: game.user.character,
    scope,
    ...scope,
  };
  return new AsyncFunction(...Object.keys(names), `{${macro.command}\n}`).apply(macro, Object.values(names));
}

export class Macro extends Document {
  static override documentName = "Macro";
  declare author: User | null;
  declare img: string | null;
  declare command: string;

  static fromDropData(data: Data): Promise<Document> {
    return resolveDrop(this.implementation, data);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  override _initializeSource(data: object): Data {
    const source = super._initializeSource(data);
    source.author ??= game.userId;
    return source;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications.warn(label("noMacro"));
    try {
      return await (this.type === "script" ? runScript(this, scope) : ui.chat.processMessage(this.command));
    } catch (error) {
      return void ui.notifications.error(escapeHTML(messageOf(error)));
    }
  }
}
