import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "./actors.ts";
import type { Plan } from "./book.ts";
import { metresBetween } from "./geometry.ts";
import type { At, Board, BookGame, Stage } from "./model.ts";

// For a book whose map is in metres.

type Walking = BookGame & { options: { way?: At[] } };

/** How far apart two actors are, and what stands between them. Nothing if either is off the map. */
export function gapOf<G extends BookGame>(
  { state, stage }: Board<G>,
  a: string,
  b: string,
): { metres: number; obstacle: ReturnType<Stage["obstacle"]> } | undefined {
  const [from, to] = [actorOf(state, a).at, actorOf(state, b).at];
  return from && to ? { metres: metresBetween(from, to), obstacle: stage.obstacle(from, to) } : undefined;
}

/** Refuses a way that leaves the battlefield or crosses an obstacle. */
export function requireClearWay(stage: Stage, actor: string, from: At, way: readonly At[]): void {
  if (way.some((to, i) => !stage.contains(to) || stage.obstacle(way[i - 1] ?? from, to) !== "none"))
    refuse("blocked", { actor });
}

/** The `aim` of a move: straight to where its card is dropped. */
export function aimWay<G extends Walking>(_board: Board<G>, plan: Plan<G>, at: At): Plan<G> {
  return { ...plan, targets: [], options: { ...plan.options, way: [at] } };
}

/** The `drag` of a book whose move takes a way. */
export function dragWay(
  _board: unknown,
  by: string,
  way: At[],
): { by: string; do: string; with: { way: At[] } } {
  return { by, do: "move", with: { way } };
}
