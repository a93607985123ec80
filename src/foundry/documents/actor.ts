import { isBranch } from "../../engine/change.ts";
import { editResource } from "../referee/edits.ts";
import { history } from "../referee/journal.ts";
import { newcomerOf, rulesetOf, worldRuleset } from "../rulesets.ts";
import { artPath } from "../system.ts";

/** Actors that no player owned when this client last asked to update them. */
const unowned = new WeakSet<object>();

export class Soda6Actor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork({ type }: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = artPath(newcomerOf(type).art);
    return { img, texture: { src: img } };
  }

  /** Only the types of the world's ruleset are offered. Those of the others go on working. */
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    const offered: object = { types: worldRuleset().actorTypes, ...options };
    return super.createDialog(data, createOptions, offered);
  }

  /** What is typed into a token's bar joins the referee's queue, as a difference. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    if (!rulesetOf(this)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await editResource(
      this,
      path,
      Math.round(isDelta ? value : value - Number(foundry.utils.getProperty(this.system, path))),
      isBar,
    );
    return this;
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
    if (this.hasPlayerOwner) unowned.delete(this);
    else unowned.add(this);
    // An update that replaces whole objects, such as an import, brings its own ledger.
    if (options.recursive !== false) this.#noteTypedXp(changed);
  }

  /** Experience that is typed in gets its line in the ledger too. The referee's own writes carry a stamp. */
  #noteTypedXp(changed: Actor.UpdateData): void {
    const system: unknown = changed.system;
    if (
      !this.isOfType("character") ||
      !isBranch(system) ||
      typeof system.xp !== "number" ||
      "stamp" in system ||
      "ledger" in system
    )
      return;
    const xp = system.xp - this.system._source.xp;
    const since = history().at(-1)?.seq ?? 0;
    if (xp !== 0)
      Object.assign(system, { ledger: { [foundry.utils.randomID()]: { xp, why: "typedIn", since } } });
  }

  /**
   * Handing an actor to a player links its tokens, or its wounds and experience would stay on one map.
   * This is an update of its own, because Foundry's ownership form replaces whatever is sent with it.
   */
  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const handedOver = unowned.delete(this) && userId === game.userId && this.hasPlayerOwner;
    if (handedOver && !this.isToken) void this.update({ prototypeToken: playerToken() });
  }
}

function playerToken(): { actorLink: true; disposition: CONST.TOKEN_DISPOSITIONS } {
  return { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
}
