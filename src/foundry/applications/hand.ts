import { Play } from "../../engine/play.ts";
import { turnIsOver } from "../../engine/order.ts";
import { turnOf } from "../../rulesets/soda6/actors.ts";
import { soda6 } from "../../rulesets/soda6/rules.ts";
import { answerFrom, choicesFor } from "../chat/reactions.ts";
import { deedName } from "../chat/entries.ts";
import { cardsOf } from "../hand/cards.ts";
import { faceOf } from "../hand/face.ts";
import { bindCards, handActors } from "../hand/gestures.ts";
import { settingFor } from "../referee/referee.ts";
import { templatePath } from "../system.ts";
import { t } from "../text.ts";
import { actorByKey, actorKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { mayKnow, viewedProgress } from "../world/progress.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  questions: object[];
  holder?: object;
}

/** Each defender of this user's that is being asked, with all the hits that its one answer covers. */
function questions(): object[] {
  const { asked, state } = viewedProgress();
  const play = new Play(settingFor(state.venue));
  const { scene } = state.venue;
  return [...asked].flatMap(([actor, hits]) => {
    const defender = actorByKey(actor);
    // The GM is asked for players who are away, and can answer for the others on the card.
    const playerPresent = game.users.some(
      (user) => user.active && !user.isGM && defender?.testUserPermission(user, "OWNER") === true,
    );
    if (!defender?.isOwner || (game.user.isGM && playerPresent)) return [];
    const energy = state.get("actors", actor)?.energy.value;
    return {
      actor,
      scene: scene?.id,
      title: t("Hand.Asked", { actor: identify(actor, scene).name }),
      hits: hits.map(([hit, waiting]) => {
        const known = mayKnow(waiting);
        const { offers = [] } = soda6.foresee(play, waiting.hit);
        // The amount that would just stop a private roll would give that roll away.
        const shown = known ? offers : offers.map(({ action, most }) => ({ action, most: most && energy }));
        return {
          name: deedName(waiting.hit.deed, waiting.hit.line),
          damage: known ? waiting.hit.forecast : 0,
          choices: choicesFor({ actor, hit, scene: waiting.scene }, shown),
        };
      }),
    };
  });
}

function holder(actors: Actor.Implementation[]): object | undefined {
  const [actor] = actors;
  if (!actor?.isOfType("character")) return undefined;
  const key = actorKey(actor);
  const { state, acting } = viewedProgress();
  const turn = turnOf(state, key);
  const actions = turn && acting.has(key) && !turnIsOver(state, turn) ? turn.actions : 0;
  const { life, armor, energy } = actor.system;
  return {
    keys: actors.map(actorKey),
    ...identify(key, canvas.scene),
    others: actors.length - 1,
    stats: { life: life.value, armor: armor.value, energy: energy.value },
    turn: turn && t(actions > 0 ? "Hand.Actions" : "Hand.FreeOnly", { actions }),
    waiting: turn !== undefined && actions < 1,
    cards: cardsOf(actor).map((card) => faceOf(card, actor)),
  };
}

/** The bar of cards above the hotbar, and the place where a defender is asked. */
export class Hand extends HandlebarsApplicationMixin(ApplicationV2)<Context> {
  static override DEFAULT_OPTIONS = {
    id: "soda6-hand",
    tag: "section",
    classes: ["soda6"],
    window: { frame: false, positioned: false },
    actions: { answer: (_event: PointerEvent, button: HTMLElement): void => void answerFrom(button) },
  };

  static override PARTS = { hand: { template: templatePath("hand"), scrollable: [".soda6-cards"] } };

  #shown = "";

  /** Draws the hand again only if it would look different, so that others' actions do not disturb a drag. */
  refresh(): void {
    if (this.#shown !== JSON.stringify(this.#view())) void this.render({ force: true });
  }

  #view(): Context {
    return { questions: questions(), holder: holder(handActors()) };
  }

  protected override _prepareContext(): Promise<Context> {
    const view = this.#view();
    this.#shown = JSON.stringify(view);
    return Promise.resolve(view);
  }

  protected override _insertElement(element: HTMLElement): void {
    document.getElementById("ui-bottom")?.prepend(element);
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    bindCards(this.element, handActors());
  }
}
