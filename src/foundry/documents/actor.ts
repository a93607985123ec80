import { artPath } from "../system.ts";

export class Soda6Actor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork({ type }: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = artPath(type === "vehicle" ? "vehicle" : "character");
    return { img, texture: { src: img } };
  }

  isOfType<Type extends Actor.SubType>(type: Type): this is Actor.OfType<Type> {
    const own: string = this.type;
    return own === type;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // A copy or an import keeps the token that it came with.
    if (data.prototypeToken) return;
    this.updateSource({
      prototypeToken: {
        displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
        displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
        ...(data.type === "vehicle" && { bar1: { attribute: "armor" }, bar2: { attribute: null } }),
        ...(!user.isGM && playerToken()),
      },
    });
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    // Handing an actor to a player links its tokens, or its wounds and experience would stay on one map.
    const granted = Object.entries(changed.ownership ?? {});
    const toPlayer = granted.some(
      ([id, level]) => level === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER && !game.users.get(id)?.isGM,
    );
    if (toPlayer && !this.isToken && !this.hasPlayerOwner) changed.prototypeToken ??= playerToken();
  }
}

function playerToken(): { actorLink: true; disposition: CONST.TOKEN_DISPOSITIONS } {
  return { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
}
