import { drivenBy } from "../../../rulesets/soda6/vehicle.ts";
import { gaugeView } from "../../applications/actor-sheet.ts";
import { bindCards } from "../../hand/gestures.ts";
import { submit } from "../../referee/channel.ts";
import { templatePath } from "../../system.ts";
import { termName } from "../../text.ts";
import { actorByKey, actorKey } from "../../world/keys.ts";
import { identify } from "../../world/names.ts";
import { owns } from "../../world/sight.ts";
import { sceneInPlay } from "../../world/tokens.ts";
import { catalogueCard } from "../hand/cards.ts";
import { faceOf } from "../hand/face.ts";
import { DRIVING } from "../hand/pages.ts";
import { degreesOf } from "../map/zone-map.ts";
import { boardFor } from "../world/stage.ts";
import { Soda6ActorSheet } from "./actor-sheet.ts";

/** A dashboard: speed, facing, armor, the seats, and the driver's cards. */
export class VehicleSheet extends Soda6ActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 560 },
    actions: {
      seat(this: VehicleSheet, _event: PointerEvent, button: HTMLElement): void {
        this.seat(button.dataset.do ?? "", button.dataset.by ?? "");
      },
    },
  };

  static override PARTS = { sheet: { template: templatePath("sheets/vehicle"), scrollable: [""] } };

  /** The GM seats anybody from anywhere. A player's character boards by the rules. */
  seat(action: string, by: string): void {
    const options = game.user.isGM ? { force: true } : {};
    void submit({ steps: [{ by, do: action, targets: [actorKey(this.actor)], with: options }] });
  }

  get #driver(): Actor.Implementation | undefined {
    const [key = ""] = this.actor.isOfType("vehicle") ? this.actor.system.occupants : [];
    return owns(key) && drivenBy(boardFor([key]).state, key) ? actorByKey(key) : undefined;
  }

  protected override view(): object {
    const { actor } = this;
    if (!actor.isOfType("vehicle")) return {};
    const { armor, occupants, _source: stored } = actor.system;
    const { facing = "n" } = boardFor([]).state.get("actors", actorKey(actor)) ?? {};
    const driver = this.#driver;
    return {
      ...super.view(),
      gauges: [gaugeView("armor", termName("armor"), stored.armor, armor)],
      facing: { name: termName(facing), degrees: degreesOf(facing) },
      seats: occupants.filter(actorByKey).map((key, place) => ({
        key,
        ...identify(key, sceneInPlay()),
        drives: place === 0,
        mine: owns(key),
      })),
      cards: driver ? DRIVING.map((id) => faceOf(catalogueCard(id), driver)) : [],
    };
  }

  /** Whoever may see the sheet may board and drive with their own character, without owning the vehicle. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override _attachPartListeners(partId: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(partId, element, options);
    const driver = this.#driver;
    if (driver) bindCards(element, [driver]);
  }

  /** An actor from the directory stands for its selected tokens, or else for its first on the scene. */
  protected override _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    const tokens = (canvas.tokens?.placeables ?? []).filter(({ document }) => document.actorId === actor.id);
    const selected = tokens.filter(({ controlled }) => controlled);
    const boarders = (selected.length > 0 ? selected : tokens.slice(0, 1)).flatMap(
      (token) => token.actor ?? [],
    );
    for (const boarder of boarders.length > 0 ? boarders : [actor]) this.seat("board", actorKey(boarder));
    return Promise.resolve(null);
  }
}
