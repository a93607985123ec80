import * as v from "valibot";
import { CardModel } from "../data/card.ts";
import { press } from "../hand/arming.ts";
import type { CardRef } from "../hand/card.ts";
import { endTurn, handActors, loadItem, play } from "../hand/gestures.ts";
import { loadLexicon } from "../hand/lexicon.ts";
import { fold } from "../hand/matching.ts";
import { heldBy, judged } from "../hand/spread.ts";
import { oddsOf, type Forecast } from "../odds/forecast.ts";
import { submit } from "../referee/channel.ts";
import { rulesetOf } from "../rulesets.ts";
import { t, turnDown } from "../text.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { act, misreadingText } from "./command.ts";
import { Misreading } from "./parse.ts";
import { typeableCards } from "./vocabulary.ts";

// Macros are untyped, so every argument is checked. docs/api.md describes these functions.

const anything = v.optional(v.unknown());
const WHO = { actor: anything, actors: anything };
const Who = v.optional(v.strictObject(WHO), {});
const How = v.optional(
  v.strictObject({
    ...WHO,
    targets: anything,
    point: v.optional(v.object({ x: v.pipe(v.number(), v.finite()), y: v.pipe(v.number(), v.finite()) })),
    options: v.optional(v.record(v.string(), v.unknown())),
    ask: v.optional(v.boolean(), false),
  }),
  {},
);

/** A mistake in a macro's arguments. */
class ArgumentError extends TypeError {}

function checked<S extends v.GenericSchema>(schema: S, given: unknown, name: string): v.InferOutput<S> {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new ArgumentError(t("Api.Argument", { name: v.getDotPath(issue) ?? name, detail: issue.message }));
}

/** An actor, or its token, or the id or uuid of either. */
function actorFrom(given: unknown, name: string): Actor.Implementation {
  let thing = given;
  if (typeof given === "string")
    thing = given.includes(".")
      ? foundry.utils.fromUuidSync(given, { strict: false })
      : (game.actors.get(given) ?? sceneInPlay()?.tokens.get(given));
  const actor: unknown =
    thing instanceof CONFIG.Actor.documentClass ? thing : Reflect.get(Object(thing), "actor");
  if (actor instanceof CONFIG.Actor.documentClass && !actor.pack && rulesetOf(actor)) return actor;
  throw new ArgumentError(t("Api.NoActor", { name, value: String(given) }));
}

function actorsFrom(given: unknown, name: string): Actor.Implementation[] {
  const all: unknown[] = Array.isArray(given) || given instanceof Set ? [...given] : [given];
  return [...new Set(all.map((one) => actorFrom(one, name)))];
}

/** Those who act: the hand's, unless others are named. Their cards tell their numbers, so they have to be the user's. */
function acting({ actor, actors = actor }: v.InferOutput<typeof Who>): Actor.Implementation[] {
  const all = actors === undefined ? handActors() : actorsFrom(actors, "actor");
  for (const each of all) {
    if (!each.isOwner) throw new ArgumentError(t("Api.NotYours"));
    if (rulesetOf(each) !== rulesetOf(all[0])) throw new ArgumentError(t("Api.Mixed"));
  }
  return all;
}

/** A card by its id, by a name in any language, or as an Item or its uuid. */
async function cardFrom(given: unknown, actors: Actor.Implementation[]): Promise<CardRef> {
  if (given instanceof CONFIG.Item.documentClass && ["action", "house"].includes(given.type)) return given;
  const name = checked(v.pipe(v.string(), v.nonEmpty(), v.maxLength(500)), given, "card");
  if (actors.some((actor) => heldBy(actor).some(({ id }) => id === name))) return name;
  const item = /^[\w.-]*\bItem\.\w{16}$/.test(name) && (await loadItem(name));
  if (item) return cardFrom(item, actors);
  await loadLexicon();
  const cards = typeableCards(actors);
  const called = (most: number): string | undefined =>
    cards.find(({ names }) => names.slice(0, most).some((each) => fold(each) === fold(name)))?.id;
  const id = called(2) ?? called(Infinity);
  if (id) return id;
  throw new ArgumentError(misreadingText(new Misreading("Action", name, cards)));
}

async function send<Result>(
  gesture: (...given: Parameters<typeof play>) => Promise<Result>,
  card: unknown,
  how: unknown,
): Promise<Result | false> {
  const { targets, actor, actors: several, ...aim } = checked(How, how, "how");
  const actors = acting({ actor, actors: several });
  const binding = rulesetOf(actors[0]);
  if (!binding) return turnDown(t("Hand.SelectToken"));
  checked(v.object({ options: v.optional(binding.options) }), aim, "options");
  const aimed = targets === undefined ? aim.point && [] : actorsFrom(targets, "targets");
  return gesture(await cardFrom(card, actors), actors, { ...aim, targets: aimed });
}

export const API = {
  play: (card: unknown, how?: unknown): Promise<boolean> => send(play, card, how),

  odds: (card: unknown, how?: unknown): Promise<Forecast | undefined | false> =>
    send(async (held, [actor], aim) => actor && oddsOf(held, actor, aim), card, how),

  /** A hotbar's macro calls this, so a mistake is told to the user. */
  press: (card: unknown, how?: unknown): Promise<boolean> =>
    send(press, card, how).catch((error: unknown) => {
      if (error instanceof ArgumentError) return turnDown(error.message);
      throw error;
    }),

  act: async (line: unknown, who?: unknown): Promise<boolean> =>
    act(checked(v.string(), line, "line"), acting(checked(Who, who, "who"))),

  endTurn: async (who?: unknown): Promise<boolean> => endTurn(acting(checked(Who, who, "who"))),

  /** Takes back the action on a chat card, or else the user's latest. */
  async undo(card?: unknown): Promise<boolean> {
    const latest = (): unknown =>
      game.messages.contents.findLast(
        ({ system, isAuthor, speaker }) =>
          system instanceof CardModel && !system.undone && isAuthor && speaker.actor,
      );
    const id: unknown = typeof card === "string" ? card : Reflect.get(Object(card ?? latest()), "id");
    const message = game.messages.get(String(id));
    if (message?.system instanceof CardModel)
      return submit({ undo: message.id }, { scene: message.system.scene });
    if (card === undefined) return turnDown(t("Api.NothingToUndo"));
    throw new ArgumentError(t("Api.NoCard", { value: String(card) }));
  },

  cards(whose?: unknown): object[] {
    const [actor] = acting({ actor: whose });
    if (!actor) return [];
    return heldBy(actor).map(({ id, name, detail, action, face }) => {
      const { category, barred, reason } = judged(actor, face());
      return { id, name, detail, action, category, usable: !barred, reason };
    });
  },
};
