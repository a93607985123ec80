import type { Aim, CardRef } from "../hand/card.ts";
import type { Point } from "../world/tokens.ts";
import type { Recorded } from "./recorded.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "soda6.prePlay": (card: CardRef, actors: readonly Actor.Implementation[], aim: Aim) => boolean | void;
      "soda6.action": (action: Recorded) => void;
      /** `where` is on the screen. */
      "soda6.aim": (card: CardRef, actor: Actor.Implementation, aim: Aim | undefined, where: Point) => void;
    }
  }
}
