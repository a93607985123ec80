import type * as v from "valibot";
import type { Change } from "../engine/change.ts";
import type { Beat, GameRecord, Offer } from "../engine/record.ts";
import type { Game, Ruleset, Step } from "../engine/ruleset.ts";
import type { Pending } from "../engine/state.ts";
import type { OddsRules } from "../rulesets/shared/odds.ts";
import type { Control } from "./applications/form.ts";
import type { Aim, CardRef, Face, Held, Reach, Stat } from "./hand/card.ts";
import type { Entry } from "./referee/journal.ts";
import type { Write } from "./version.ts";
import type { Progress } from "./world/progress.ts";
import type { DocumentState } from "./world/state.ts";
import type { MaybeScene, Point } from "./world/tokens.ts";
import type { Venue } from "./world/venue.ts";

/** How the referee reads and writes one ruleset's documents. */
export interface Keeping {
  /** `steps` are those about to be played, if any. */
  state(venue: Venue, steps?: readonly Step<Game>[]): DocumentState;
  stage(scene: MaybeScene): object;
  /** Refuses the options that this sender may not set. */
  requireAllowed(step: Step<Game>, sender: User.Stored): void;
  /** What has to be worked out, while the documents are as they were, for any GM to write the record later. */
  prepare(
    record: GameRecord,
    state: DocumentState,
    steps: readonly Step<Game>[],
  ): Promise<Pick<Entry, "caption" | "items" | "moves">>;
  /** An actor's stored `system` after a record's changes, if it is not stored as the rules see it. */
  changed?(
    actor: Actor.Implementation,
    before: Record<string, unknown>,
    changes: Change[],
    record: GameRecord,
  ): Record<string, unknown>;
  /** Puts to the GM the secrets that a state has found it cannot read. */
  recover?(unread: readonly string[]): Promise<void>;
  /** Its writes besides those to cards, actors, tokens, items and the combat. */
  writes?(entry: Entry): Write[];
  /** The world time that these beats take. */
  seconds(beats: Beat[]): number;
}

/** What this user is shown of one ruleset's actors and actions. */
export interface Showing {
  isDead(state: DocumentState, key: string): boolean;
  /** False for an actor who hides from all of the user's characters. */
  perceives?(key: string): boolean;
  /** Whether an actor is still in hiding after these beats, so that their card must not name it. */
  staysHidden?(actor: Actor.Implementation, beats: readonly Beat[]): boolean;
  /** Whether the rules let the user know the numbers of an actor whose sheet they may not read. */
  knowsNumbers(key: string): boolean;
  /** The name of something besides an actor or an item that a note refers to. */
  thingName?(state: DocumentState, key: string): string | undefined;
  /** An action's icon and colour, and the texts of one that a GM has made. */
  look(action: string): { icon?: string; category?: string; name?: string; hint?: string };
  stats(state: DocumentState, key: string): Stat[];
  /** What is written on a token. */
  labels(progress: Progress, key: string, hover: boolean): string[];
  /** What the `tracker-row` partial adds to a combatant's name. */
  row(progress: Progress, key: string): object;
  /** What the tracker shows around its rows. */
  tracker(progress: Progress): object;
  /** Opens a window of tools for the GM. */
  openTools?(): void;
  /** Draws on the map what changes with play. */
  draw(): void;
}

/** How a user is asked about a pending row. */
export interface Asking {
  /** The ways of taking up one offer that get a button each. */
  buttons(offer: Offer): [label: string, options: object][];
  /** The label of the button that answers "no", unless one of the offers is that answer. */
  declineLabel(offers: readonly Offer[]): string | undefined;
  /** `known` is false if the roll behind the question was private. */
  question(
    state: DocumentState,
    hit: Pending,
    offers: Offer[],
    known: boolean,
  ): { offers: Offer[]; struck: boolean; name?: string };
  /** Opens an answer's options. Returns false if it has none. */
  refine(step: Step<Game> & { by: string }, scene: string | undefined): boolean;
}

/** One ruleset's cards. */
export interface Dealing {
  holdsCards(actor: Actor.Implementation): boolean;
  pages(actor: Actor.Implementation): readonly string[];
  faces(actor: Actor.Implementation, page: string): Face[];
  /** The cards of all pages, each once. */
  cards(actor: Actor.Implementation): Held[];
  /** `options` are choices made over the card's own. */
  reach(card: CardRef, actor: Actor.Implementation, options?: object): Reach;
  /** What there is to choose about a card that is so aimed, besides its targets. A chat command takes its words from these. */
  controls(card: CardRef, actor: Actor.Implementation, aim: Aim): Control[];
  /** What the actor has left of its turn, if it is in a fight. `left` itemises it, and with `ends` the hand has a button to end it. */
  turn(
    progress: Progress,
    key: string,
  ): { text: string; waiting: boolean; ends?: boolean; left?: string[] } | undefined;
  /** Resolves to whether the action went ahead. One that opens its options first has not. */
  play(card: CardRef, actors: readonly Actor.Implementation[], aim: Aim): Promise<boolean>;
  /** The step that playing the card would send, if no dialog came up. */
  step(card: CardRef, actor: Actor.Implementation, aim: Aim): Step<Game> | undefined;
  /** Draws on the map what the card would cover if it were dropped now, or with no aim rubs that out. */
  preview?(card: CardRef, actor: Actor.Implementation, aim?: Aim): void;
  /** A click on the die at the card's foot. */
  turnDie?(card: string, actors: Actor.Implementation[]): Promise<void>;
  /** The face and the form of a card that is an Item, and the update to its `system` that the form's values stand for. */
  recipe(item: Item.OfType<"action">): { face: Face; controls: Control[] };
  revise(item: Item.OfType<"action">, values: Record<string, unknown>): object;
  /** Turns a token's drag into a request, if the rules have a say in it. Returns whether they have. */
  drag(token: TokenDocument.Implementation, movement: TokenDocument.PreMovementOptions): boolean;
  /** The same for turning a token. */
  rotate?(token: TokenDocument.Implementation, rotation: number): boolean;
  /** Handles a drop on the map that is no card. Returns whether it did. */
  drop?(data: unknown, target: Actor.Implementation | undefined, point: Point): boolean;
}

/** All that the shared code knows of a ruleset. */
export interface Binding {
  id: string;
  rules: Ruleset<Game>;
  options: v.GenericSchema<unknown, object>;
  odds: OddsRules<Game>;
  actorTypes: readonly string[];
  itemTypes: readonly string[];
  /** Registers its data models, sheets, settings and hooks. Runs at `init`. */
  register(): void;
  /** The picture and the token bars of a new actor or item of one of its types. */
  newcomer(type: string): { art: string; bars?: readonly string[] };
  keeping: Keeping;
  showing: Showing;
  asking: Asking;
  dealing: Dealing;
}

/** A ruleset as the shared code holds it. */
export function anyRules<G extends Game>(
  rules: Ruleset<G>,
  odds: OddsRules<G>,
): Pick<Binding, "rules" | "odds"> {
  // It is only ever handed the state, stage and options that its own binding makes.
  return { rules, odds } as unknown as Pick<Binding, "rules" | "odds">;
}
