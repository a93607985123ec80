import { age } from "../chat/ageing.ts";
import { drawCard, isBlankFor } from "../chat/card.ts";
import { revealed } from "../chat/entries.ts";
import { awaitDice } from "../chat/suspense.ts";
import { CardModel } from "../data/card.ts";

export class Soda6Message<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Foundry tells everybody that a private roll was made. A secret action does not even say that. */
  override get visible(): boolean {
    if (!(this.system instanceof CardModel)) return super.visible;
    // The GM can reveal it from Foundry's own menu, which empties the list.
    if (this.system.secret && this.whisper.length > 0)
      return this.isAuthor || this.whisper.includes(game.userId);
    return super.visible && !isBlankFor(this.system);
  }

  /** Foundry may keep only a blind Roll from its author, and a card need not hold one. */
  override get isContentVisible(): boolean {
    const blinded = this.system instanceof CardModel && this.blind && !this.whisper.includes(game.userId);
    return !blinded && super.isContentVisible;
  }

  /** Revealing a secret card from Foundry's own menu unseals it, or nobody else could read it. */
  protected override async _preUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const reveals = Array.isArray(changed.whisper) && changed.whisper.length === 0;
    if (reveals && this.system instanceof CardModel && this.system.secret)
      Object.assign(changed, { system: revealed(this.system) });
  }

  protected override _onCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.OnCreateOperation,
    userId: string,
  ): void {
    if (this.system instanceof CardModel) awaitDice(this);
    super._onCreate(data, options, userId);
  }

  protected override _onUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.OnUpdateOperation,
    userId: string,
  ): void {
    if (this.system instanceof CardModel && changed.rolls) awaitDice(this);
    super._onUpdate(changed, options, userId);
  }

  /** Foundry draws the frame and handles privacy. The card fills the content of those that the user may read. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector(".message-content");
    if (content && this.system instanceof CardModel && this.isContentVisible)
      await drawCard(this, this.system, content);
    age(this, element);
    return element;
  }
}
