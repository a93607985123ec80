export type MaybeScene = Scene.Implementation | null | undefined;

export interface Point {
  x: number;
  y: number;
}

/** The middle of a token that stands, or would stand, with its top left corner at `corner`. */
export function centreOf(token: TokenDocument.Implementation, corner: Point = token._source): Point {
  const { x, y } = token.getCenterPoint({ x: corner.x, y: corner.y });
  return { x, y };
}

/** Players' actors are one side whatever their tokens say, since Foundry makes new tokens hostile. */
export function sideOf(actor: Actor.Implementation, token: TokenDocument.Implementation | undefined): string {
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = token ?? actor.prototypeToken;
  if (actor.hasPlayerOwner || disposition === FRIENDLY) return "party";
  return disposition === NEUTRAL ? "neutral" : "foes";
}

/** A GM who holds Alt moves and turns any token freely. */
export function placesFreely(): boolean {
  // Foundry takes the modifier's value, as dnd5e passes it, though its types ask for the name.
  return game.user.isGM && game.keyboard.isModifierActive("Alt" as "ALT");
}

/** The scene in view. A user who has switched the canvas off plays where the others do. */
export function sceneInPlay(): Scene.Implementation | undefined {
  return (
    canvas.scene ??
    (game.settings.get("core", "noCanvas") ? (game.combat?.scene ?? game.scenes.active) : undefined) ??
    undefined
  );
}
