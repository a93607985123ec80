import { drawCard, isBlankFor } from "../chat/card.ts";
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

  /** Foundry draws the frame and handles privacy. The card fills the content of those that the user may read. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector(".message-content");
    if (content && this.system instanceof CardModel && this.isContentVisible)
      await drawCard(this, this.system, content);
    return element;
  }
}
