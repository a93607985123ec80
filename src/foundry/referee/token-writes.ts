import { SYSTEM } from "../system.ts";
import type { Write } from "../version.ts";
import type { Entry } from "./journal.ts";

/** The rules have already said where a token goes, so no wall may stop it halfway. */
export const UNCONSTRAINED = { ignoreWalls: true, ignoreCost: true };

/** Where a record puts one token, and where it stood before, so that undo can put it back exactly. */
export interface TokenMove {
  id: string;
  from?: string;
  to: { x?: number; y?: number; elevation?: number; rotation?: number };
}

export function tokenWrites({ moves, scene, seq }: Entry): Write[] {
  const parent = game.scenes.get(scene);
  const updates = moves.flatMap(({ id, to }) => {
    const token = parent?.tokens.get(id);
    return token && token.getFlag(SYSTEM, "stamp") !== seq
      ? { _id: id, ...to, [`flags.${SYSTEM}.stamp`]: seq }
      : [];
  });

  return [{ action: "update", documentName: "Token", parent, updates, constrainOptions: UNCONSTRAINED }];
}

export function isRefereeWrite(changed: object): boolean {
  return foundry.utils.hasProperty(changed, `flags.${SYSTEM}.stamp`);
}
